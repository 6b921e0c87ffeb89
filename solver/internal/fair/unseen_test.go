package fair

import (
	"context"
	"slices"
	"testing"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
)

func TestWhatIsForeseenFollowsTheRules(t *testing.T) {
	p := NewPlayer(fittedFor(4), 1)
	for _, variant := range []spider.Variant{normalWith(4), normalWith(2), normalWith(1), {Decks: 1, Piles: 7, Deals: 4, Suits: 4}} {
		for n := range game.Deal(5) {
			before := variant.Deal(n + 1)
			p.Play(context.Background(), before, Efforts[0], func(after spider.Position, line []card.Move) {
				cards := NextCards(before, after)
				if got := p.view.Unseen(); !slices.Equal(got, slices.Sorted(slices.Values(cards))) {
					t.Fatalf("counted %v as unseen, in\n%v", got, before)
				}
				weights := 0
				for _, d := range p.view.draws() {
					weights += d.weight
					if !slices.Contains(cards, d.cards[0]) {
						t.Fatalf("drew %v, in\n%v", d.cards, before)
					}
				}
				for _, pack := range p.view.packs(2 * min(p.view.deals, 1)) {
					left := slices.Clone(cards)
					for _, c := range pack.cards {
						if i := slices.Index(left, c); i >= 0 {
							left = slices.Delete(left, i, i+1)
						}
					}
					if len(left) != len(cards)-p.view.piles {
						t.Fatalf("dealt %v, in\n%v", pack.cards, before)
					}
				}
				if weights != len(cards) {
					t.Fatalf("the draws stand for %d cards, in\n%v", weights, before)
				}
				if got := p.view.after(p.exitLayout(p.best), p.best, cards); got != See(after) {
					t.Fatalf("foresaw %+v after %v, in\n%v", got, line, before)
				}
				before = after
			})
		}
	}
}

func TestViewsFollowMoves(t *testing.T) {
	p := NewPlayer(fittedFor(4), 1)
	for _, suits := range []int{4, 2, 1} {
		at := normalWith(suits).Deal(1)
		p.Play(context.Background(), at, Efforts[0], func(_ spider.Position, line []card.Move) {
			for _, m := range line {
				checkMoves(t, at)
				at, _ = at.Apply(m)
			}
		})
	}
}

// checkMoves compares what a view says of each legal move with what the rules do.
func checkMoves(t *testing.T, at spider.Position) {
	v := See(at)
	for _, m := range at.Moves() {
		next, _ := at.Apply(m)
		var got View
		effect := v.EffectOf(m)
		if effect == Revealing {
			got = v.Reveal(m, NextCards(at, next))
		} else {
			got = v.After(m)
		}
		undone := false
		if m.From != card.Pack && m.To != card.Out {
			back, err := next.Apply(card.Move{Card: m.Card, From: m.To, To: m.From})
			undone = err == nil && See(back) == v
		}
		if got != See(next) || undone != (effect == Reversible) {
			t.Fatalf("%v has effect %d and gives %+v, in\n%v", m, effect, got, at)
		}
	}
}

func TestRatingOfUndoesChance(t *testing.T) {
	for s := lostScore; s <= sureScore; s += 37 {
		if got := ratingOf(s.chance()); got != s {
			t.Errorf("%d came back as %d", s, got)
		}
	}
}
