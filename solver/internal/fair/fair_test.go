package fair

import (
	"bytes"
	"context"
	"slices"
	"testing"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
)

func normalWith(suits int) spider.Variant {
	return spider.Variant{Decks: 2, Piles: 10, Deals: 5, Suits: suits}
}

func fittedFor(suits int) *Networks { return Fitted(&View{suits: suits}) }

func wins(m *Networks, v spider.Variant, deals game.Deal, e Effort) (won int) {
	p := NewPlayer(m, 1)
	for n := range deals {
		end, _ := p.Play(context.Background(), v.Deal(n+1), e, nil)
		won += count(end.Won())
	}
	return won
}

// A change to the features needs a new fit.
func TestWeightsMatchTheFeatures(t *testing.T) {
	for s := range specialties {
		data, _ := files.ReadFile("weights/" + s.File())
		if m, err := Decode(data); err != nil || !bytes.Equal(m.Bytes(), data) {
			t.Fatalf("%v does not encode as its file: %v", s, err)
		}
	}
	if won := wins(fittedFor(4), normalWith(4), 100, Efforts[1]); won < 15 {
		t.Errorf("won %d of 100 with four suits", won)
	}
}

func TestMoreEffortWinsMore(t *testing.T) {
	if low, high := wins(fittedFor(4), normalWith(4), 60, Efforts[0]), wins(fittedFor(4), normalWith(4), 60, Efforts[2]); low >= high {
		t.Errorf("won %d at effort 1, and %d at effort 3", low, high)
	}
}

func TestCrowdingFindsBetterLines(t *testing.T) {
	var varied, plain int
	p, other := NewPlayer(fittedFor(4), 1), NewPlayer(fittedFor(4), 1)
	for n := range game.Deal(40) {
		p.Play(t.Context(), normalWith(4).Deal(n+1), Efforts[0], func(spider.Position, []card.Move) {
			if p.view.deals > 2 {
				return
			}
			best := func(crowding score) int {
				other.crowding = crowding
				other.Line(t.Context(), p.view, Effort{Positions: 100})
				return other.best.rating.chance()
			}
			varied, plain = varied+best(usualManner.crowding), plain+best(0)
		})
	}
	if varied <= plain {
		t.Errorf("the chances add up to %d, and to %d without crowding", varied, plain)
	}
}

// Otherwise a review would find a cost in the player's own lines.
func TestALineIsWorthWhatItsLastMoveIs(t *testing.T) {
	p, e, ctx := NewPlayer(fittedFor(4), 1), Effort{100, 4}, t.Context()
	for n := range game.Deal(3) {
		for at := normalWith(4).Deal(n + 1); ; {
			line, want, _ := p.Assess(ctx, See(at), e)
			if want == Won || want == Lost {
				break
			}
			var before spider.Position
			for _, m := range line {
				before = at
				at, _ = at.Apply(m)
			}
			if got, _ := p.AssessReveal(ctx, See(before), line[len(line)-1], e); got != want {
				t.Fatalf("%v is worth %d, but its last move %d, in\n%v", line, want, got, before)
			}
		}
	}
}

func TestCoresChangeNoChoice(t *testing.T) {
	played := func(cores int) (moves []card.Move) {
		p := NewPlayer(fittedFor(4), cores)
		p.Play(context.Background(), normalWith(4).Deal(1), Effort{200, 5}, func(_ spider.Position, line []card.Move) { moves = append(moves, line...) })
		return moves
	}
	if one, many := played(1), played(20); len(one) == 0 || !slices.Equal(one, many) {
		t.Errorf("one core plays %v, and twenty play %v", one, many)
	}
}
