package spider

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver"
)

func freshProof(p spider.Position) *proof { return newProof(p, new(experience).lossesFor(p)) }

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

// seedRapid makes property tests repeatable, unless -rapid.seed is given.
func seedRapid(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAgreesWithNaiveSearch(t *testing.T) {
	seedRapid(t)
	for name, draw := range map[string]func(*rapid.T) spider.Position{"small": smallPosition, "strayed": strayedPosition} {
		t.Run(name, func(t *testing.T) {
			verdicts := map[solver.Verdict]int{}
			rapid.Check(t, func(t *rapid.T) {
				p := draw(t)
				want := naiveVerdict(p, 1500)
				verdicts[want]++
				if want == solver.Undecided {
					return
				}
				expect(t, want, p, oneCore)

				// An attempt usually wins first, which would hide a proof that misses wins.
				proved := freshProof(p).advance(t.Context(), 100_000, math.MaxInt)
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
		r := freshProof(p).advance(t.Context(), 5000, math.MaxInt)
		check(t, p, r)
		if r.Verdict == solver.Impossible {
			t.Fatalf("impossible:\n%v", p)
		}
		p, _ = p.Apply(m)
	}
}

// listedVerdict lists every position, with no outline and no losses. It gives up
// after so many.
func listedVerdict(p spider.Position, limit uint32) solver.Verdict {
	g := newCatalogue(p)
	reached := rowSet{width: g.width + 1}
	reach := func(_ move, l layout) {
		g.key(&l)
		reached.add(l[:g.width+1])
	}
	reach(stay, g.layoutOf(p))
	for row := uint32(0); row < reached.count; row++ {
		var l layout
		copy(l[:], reached.row(row))
		if l == (layout{}) {
			return solver.Solved
		} else if reached.count > limit {
			return solver.Undecided
		}
		g.successors(l, reach)
	}
	return solver.Impossible
}

// Careless play gives the narrow wins that a wrong proof would miss. The losses
// are kept along each game, and it is asked about backwards, so that what was lost
// later could hide an earlier win.
func TestLossesHideNoWin(t *testing.T) {
	verdicts := map[solver.Verdict]int{}
	for n := range game.Deal(quickOr(12, 3000)) {
		v := spider.Variant{Decks: 1 + int(n%5/4), Piles: 5 + int(n%4), Deals: 1 + int(n%3), Suits: 1 << (n % 7 % 3)}
		p, known := v.Deal(1001+n), new(experience)
		line := greedyGame(p)
		for made := len(line); made >= 0; made -= 3 {
			q := played(p, line[:made])
			proved := newProof(q, known.lossesFor(q)).advance(t.Context(), 5000, math.MaxInt)
			check(t, q, proved)
			if proved.Verdict != solver.Impossible {
				continue
			}
			verdict := listedVerdict(q, 500)
			if verdict == solver.Undecided && (&searcher{start: q}).attempt(t.Context(), plan{budget: 200, weights: hardWeights, thorough: true, thoroughEnd: true}).won() {
				verdict = solver.Solved
			}
			verdicts[verdict]++
			if verdict == solver.Solved {
				t.Fatalf("impossible, but it can be won:\n%v", q)
			}
		}
	}
	if verdicts[solver.Impossible] == 0 || verdicts[solver.Undecided] == 0 {
		t.Errorf("the positions are too alike: %v", verdicts)
	}
}

// explore lists up to so many positions, with the piles kept in their places. For
// each it returns the fewest cards that each pile has had on the way.
func explore(p spider.Position, limit uint32) map[heights]bool {
	g, found := newCatalogue(p), map[heights]bool{}
	reached := rowSet{width: g.width + 1}
	var byRow []heights
	reach := func(l layout, least heights) {
		if _, isNew := reached.add(l[:g.width+1]); isNew {
			for pile, id := range l[:g.width] {
				least.lower(pile, g.size(id))
			}
			byRow, found[least] = append(byRow, least), true
		}
	}
	reach(g.layoutOf(p), heights(slices.Repeat([]uint8{maxCards}, maxPiles)))
	for row := uint32(0); row < reached.count && reached.count < limit; row++ {
		var l layout
		copy(l[:], reached.row(row))
		g.successors(l, func(_ move, next layout) { reach(next, byRow[row]) })
	}
	return found
}

// digsAsDeep reports whether some sketch has lifted all the runs that play has.
func (o *outline) digsAsDeep(least heights) bool {
	return slices.ContainsFunc(o.seen, func(s sighting) bool {
		for pile, runs := range o.runs[:o.piles] {
			lifts, buried := int(s.lifts/o.weight[pile]%uint64(len(runs)+1)), 0
			for i, run := range runs[:len(runs)-lifts] {
				if buried >= int(least[pile]) {
					return false
				}
				buried += run.size()
				if i < int(o.unseen[pile]) && buried >= int(least[pile]) {
					return false
				}
			}
		}
		return true
	})
}

func TestPlayGoesNoFurtherThanAProof(t *testing.T) {
	outlines, lists := 0, 0
	for n := range game.Deal(quickOr(36, 900)) {
		v := []spider.Variant{mini, normal, {Decks: 3, Piles: 9, Deals: 2}}[n%3]
		v.Suits = 4 >> (n % 4 / 3)
		for _, p := range afterGreedyDeals(v.Deal(1001 + n)) {
			f := freshProof(p)
			if dealsLeft(p) > 2 || f.advance(t.Context(), 3000, math.MaxInt).Verdict != solver.Impossible {
				continue
			}
			top := &f.levels[dealsLeft(p)]
			for least := range explore(p, 2000) {
				if top.reached.count == 0 {
					outlines++
					if !f.outline.digsAsDeep(least) {
						t.Fatalf("play leaves %v, which the outline never does, from\n%v", least, p)
					}
					continue
				}
				lists++
				for pile, unseen := range top.unseen {
					if unseen > 0 && least[pile] <= unseen {
						t.Fatalf("play leaves %v, and the proof never saw %v, of\n%v", least, top.unseen, p)
					}
				}
			}
		}
	}
	if outlines == 0 || lists == 0 {
		t.Errorf("%d outlines and %d lists were tested", outlines, lists)
	}
}

func TestOutlineSettlesWhatListingCannot(t *testing.T) {
	p := afterGreedyDeals(normal.Deal(202))[4]
	if listed, proved := listedVerdict(p, 10_000), freshProof(p).advance(t.Context(), 0, math.MaxInt); listed != solver.Undecided || proved.Verdict != solver.Impossible {
		t.Errorf("listing says %v, and the proof %v", listed, proved.Verdict)
	}
}

func TestLossesServeTheNextMove(t *testing.T) {
	const little = 2000
	p, known := afterGreedyDeals(normal.Deal(216))[3], new(experience)
	if r := newProof(p, known.lossesFor(p)).advance(t.Context(), 100*little, math.MaxInt); r.Verdict != solver.Impossible {
		t.Fatal(r.Verdict)
	}
	p, _ = p.Apply(p.Moves()[1])
	afresh := freshProof(p).advance(t.Context(), little, math.MaxInt)
	again := newProof(p, known.lossesFor(p)).advance(t.Context(), little, math.MaxInt)
	if afresh.Verdict != solver.Undecided || again.Verdict != solver.Impossible {
		t.Errorf("%v afresh, and %v with the losses", afresh.Verdict, again.Verdict)
	}
	if other := known.lossesFor(normal.Deal(217)); other[0].answers.count > 0 {
		t.Error("the losses of another pack are kept")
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
