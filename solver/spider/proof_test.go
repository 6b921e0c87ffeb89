package spider

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver"
)

// naiveVerdict tries every card on every pile through the rules alone. It gives
// up after so many positions.
func naiveVerdict(start spider.Position, limit int) solver.Verdict {
	seen := map[string]bool{start.String(): true}
	for stack := []spider.Position{start}; len(stack) > 0; {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if p.Won() {
			return solver.Solved
		}
		if len(seen) > limit {
			return solver.Undecided
		}
		moves := []card.Move{{From: card.Pack}}
		for from := range p.Piles() {
			for _, c := range p.Run(from) {
				if c.Rank() == card.King {
					moves = append(moves, card.Move{Card: c, From: card.Place(from), To: card.Out})
				}
				for to, pile := range p.Piles() {
					if len(pile) == 0 || pile.Top().Rank() == c.Rank()+1 {
						moves = append(moves, card.Move{Card: c, From: card.Place(from), To: card.Place(to)})
					}
				}
			}
		}
		for _, m := range moves {
			if q, err := p.Apply(m); err == nil {
				if key := q.String(); !seen[key] {
					seen[key] = true
					stack = append(stack, q)
				}
			}
		}
	}
	return solver.Impossible
}

// smallPosition cuts one or two suits into pieces and strews them over a few
// piles and a pack, some face down.
func smallPosition(t *rapid.T) spider.Position {
	table := rapid.SampledFrom([]struct {
		suits   []card.Suit
		removed string
	}{
		{[]card.Suit{card.Spades}, "C D H"},
		{[]card.Suit{card.Spades, card.Spades}, "S S"},
		{[]card.Suit{card.Spades, card.Hearts}, "C D"},
	}).Draw(t, "suits")
	var cards card.Pile
	for _, suit := range table.suits {
		for r := card.King; r >= card.Ace; r-- {
			cards = append(cards, card.New(r, suit))
		}
	}
	piles := make([]card.Pile, rapid.IntRange(1, 4).Draw(t, "piles"))
	var pack card.Pile
	for range len(piles) * rapid.IntRange(0, 2).Draw(t, "deals") {
		i := rapid.IntRange(0, len(cards)-1).Draw(t, "card")
		pack = append(pack, cards[i])
		cards = slices.Delete(cards, i, i+1)
	}
	var pieces []card.Pile
	for len(cards) > 0 {
		n := min(rapid.IntRange(1, suitSize).Draw(t, "size"), len(cards))
		pieces, cards = append(pieces, cards[:n]), cards[n:]
	}
	for _, piece := range rapid.Permutation(pieces).Draw(t, "pieces") {
		pile := &piles[rapid.IntRange(0, len(piles)-1).Draw(t, "pile")]
		*pile = append(*pile, piece...)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "Pack:%v\nRemoved: %s", pack, table.removed)
	for _, pile := range piles {
		text.WriteString("\n:")
		hidden := min(rapid.IntRange(0, 3).Draw(t, "hidden"), len(pile))
		for _, c := range pile[:hidden] {
			fmt.Fprintf(&text, " <%v>", c)
		}
		text.WriteString(pile[hidden:].String())
	}
	return parse(t, text.String())
}

// strayedPosition is where random play leads in a deal with few piles.
func strayedPosition(t *rapid.T) spider.Position {
	p := spider.Variant{
		Decks: 1,
		Piles: rapid.IntRange(3, 7).Draw(t, "piles"),
		Deals: rapid.IntRange(1, 4).Draw(t, "deals"),
		Suits: 1 << rapid.IntRange(0, 2).Draw(t, "suits"),
	}.Deal(1001)
	for _, choice := range rapid.SliceOfN(rapid.IntRange(0, 99), 10, 40).Draw(t, "play") {
		if moves := p.Moves(); len(moves) > 0 {
			p, _ = p.Apply(moves[choice%len(moves)])
		}
	}
	return p
}

func TestAgreesWithNaiveSearch(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	for name, draw := range map[string]func(*rapid.T) spider.Position{"small": smallPosition, "strayed": strayedPosition} {
		t.Run(name, func(t *testing.T) {
			verdicts := map[solver.Verdict]int{}
			rapid.Check(t, func(t *rapid.T) {
				p := draw(t)
				want := naiveVerdict(p, 1500)
				if verdicts[want]++; want == solver.Undecided {
					return
				}
				expect(t, want, p, oneCore)

				// An attempt usually wins first, which would hide a proof that misses wins.
				proved := newProof(p).advance(t.Context(), 100_000, math.MaxInt)
				check(t, p, proved)
				if proved.Verdict != want && (want == solver.Impossible || proved.Verdict == solver.Impossible) {
					t.Fatalf("the proof says %v, want %v, for\n%v", proved.Verdict, want, p)
				}
			})
			t.Log(verdicts)
		})
	}
}

func TestProofNeverDeniesAWin(t *testing.T) {
	p := mini.Deal(1001)
	for _, m := range expect(t, solver.Solved, p, oneCore) {
		r := newProof(p).advance(t.Context(), 5000, math.MaxInt)
		if check(t, p, r); r.Verdict == solver.Impossible {
			t.Fatalf("impossible:\n%v", p)
		}
		p, _ = p.Apply(m)
	}
}

func TestRowSetKeepsRowsApart(t *testing.T) {
	s := rowSet{width: 2}
	for _, wantNew := range []bool{true, false} {
		for i := range uint32(100_000) {
			if n, isNew := s.add([]uint32{i % 300, i / 300}); n != i || isNew != wantNew {
				t.Fatalf("row %d: got %d, %v", i, n, isNew)
			}
		}
	}
}
