package michaels

import (
	"context"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/michaels"
	"xparlor/solver"
)

// scaled returns n, or many times n in a soak run.
func scaled(n int) int {
	if os.Getenv("XPARLOR_SOAK") != "" {
		return 50 * n
	}
	return n
}

// solve returns the verdict, once any win has replayed through the rules.
func solve(t *testing.T, start michaels.Position) solver.Verdict {
	t.Helper()
	result, p := Solve(t.Context(), start, solver.Options{}), start
	for _, m := range result.Moves {
		var err error
		if p, err = p.Apply(m); err != nil {
			t.Fatalf("%v: %v, from\n%v", m, err, start)
		}
	}
	if result.Verdict == solver.Undecided || p.Won() != (result.Verdict == solver.Solved) {
		t.Fatalf("%v with the moves %v, from\n%v", result.Verdict, result.Moves, start)
	}
	return result.Verdict
}

func positionOf(piles []card.Pile) michaels.Position {
	var text game.Text
	for _, pile := range piles {
		text += game.Text(":" + pile.String() + "\n")
	}
	p, err := michaels.Parse(text)
	if err != nil {
		panic(err)
	}
	return p
}

func wonPiles() []card.Pile {
	piles := make([]card.Pile, michaels.Piles)
	for _, c := range slices.Backward(card.Deck()) {
		piles[c.Suit()] = append(piles[c.Suit()], c)
	}
	return piles
}

func TestListedDeals(t *testing.T) {
	text, err := os.ReadFile("testdata/unwinnable-1-5000.txt")
	if err != nil {
		t.Fatal(err)
	}
	unwinnable := map[string]bool{}
	for word := range strings.FieldsSeq(string(text)) {
		unwinnable[word] = true
	}
	for n := 1; n <= 5000; n++ {
		if v := solve(t, michaels.Deal(game.Deal(n))); (v == solver.Impossible) != unwinnable[strconv.Itoa(n)] {
			t.Errorf("deal %d: %v", n, v)
		}
	}
}

// naive tries every legal move that keeps the piles within a limit. It is
// undecided if there are too many positions.
func naive(p michaels.Position, limit int, seen map[string]bool) solver.Verdict {
	if p.Won() {
		return solver.Solved
	}
	key := strings.Join(slices.Sorted(strings.Lines(p.String())), "")
	if seen[key] || longest(p) > limit {
		return solver.Impossible
	}
	seen[key] = true
	if len(seen) > 400 {
		return solver.Undecided
	}
	for _, m := range p.Moves() {
		next, _ := p.Apply(m)
		if v := naive(next, limit, seen); v != solver.Impossible {
			return v
		}
	}
	return solver.Impossible
}

// midGames are deals after some random play.
var midGames = rapid.Custom(func(t *rapid.T) michaels.Position {
	p := michaels.Deal(game.Deal(rapid.IntRange(1, 1e6).Draw(t, "deal")))
	for range 30 + rapid.IntRange(0, 15).Draw(t, "moves") {
		if moves := p.Moves(); len(moves) > 0 {
			p, _ = p.Apply(rapid.SampledFrom(moves).Draw(t, "move"))
		}
	}
	return p
})

// scattered cuts a won game into runs and deals those, to the first pile until it
// holds at least crowd cards.
func scattered(crowd int) *rapid.Generator[michaels.Position] {
	return rapid.Custom(func(t *rapid.T) michaels.Position {
		// Even odds make harder positions than rapid's small numbers do.
		dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), rapid.Uint64().Draw(t, "stream")))
		var runs []card.Pile
		for _, suit := range wonPiles() {
			for len(suit) > 0 {
				n := min(1+dice.IntN(6), len(suit))
				runs, suit = append(runs, suit[:n]), suit[n:]
			}
		}
		piles := make([]card.Pile, michaels.Piles)
		for _, i := range dice.Perm(len(runs)) {
			to := 0
			for len(piles[to]) >= crowd && to == 0 || len(piles[to])+len(runs[i]) > michaels.MaxPile {
				to = 1 + dice.IntN(michaels.Piles-1)
			}
			piles[to] = append(piles[to], runs[i]...)
		}
		return positionOf(piles)
	})
}

// A win is its own proof, so only the losses need the naive search.
func TestLossesAgreeWithNaiveSearch(t *testing.T) {
	for name, positions := range map[string]*rapid.Generator[michaels.Position]{
		"mid-game": midGames, "scattered": scattered(1), "crowded": scattered(33),
	} {
		t.Run(name, func(t *testing.T) {
			confirmed := 0
			for seed := range scaled(300) {
				if p := positions.Example(seed); solve(t, p) == solver.Impossible && confirmLoss(t, p, michaels.MaxPile) {
					confirmed++
				}
			}
			if confirmed < 15 {
				t.Errorf("only %d losses confirmed", confirmed)
			}
		})
	}
}

// confirmLoss fails the test if the naive search wins, and reports whether it finished.
func confirmLoss(t *testing.T, p michaels.Position, limit int) bool {
	t.Helper()
	v := naive(p, limit, map[string]bool{})
	if v == solver.Solved {
		t.Fatalf("impossible, but there is a win for\n%v", p)
	}
	return v == solver.Impossible
}

// Rings explain most losses, and the real limit hardly any. This test seeks out
// the rest, with a limit that bites.
func TestLossesThatNeedSearch(t *testing.T) {
	positions, byOrder, byLimit := scattered(1), 0, 0
	for seed := range scaled(1500) {
		p := positions.Example(seed)
		limit := max(longest(p), int(card.King))
		var s search
		s.board.load(p)
		if !s.chains.trace(&s.board) {
			continue
		}
		if s.run(t.Context(), limit) == solver.Solved {
			for _, m := range s.line {
				p, _ = p.Apply(m)
				if longest(p) > limit {
					t.Fatalf("seed %d: %v passes the limit of %d", seed, m, limit)
				}
			}
		} else if confirmLoss(t, p, limit) {
			if solve(t, p) == solver.Solved {
				byLimit++
			} else {
				byOrder++
			}
		}
	}
	if byOrder < 5 || byLimit < 5 {
		t.Errorf("confirmed only %d losses by the order of moves and %d by the limit alone", byOrder, byLimit)
	}
}

func longest(p michaels.Position) (n int) {
	for i := range michaels.Piles {
		n = max(n, len(p.Pile(i)))
	}
	return n
}

func TestWonPosition(t *testing.T) {
	if r := Solve(t.Context(), positionOf(wonPiles()), solver.Options{}); r.Verdict != solver.Solved || len(r.Moves) > 0 {
		t.Errorf("got %v", r)
	}
}

func TestEndedContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if r := Solve(ctx, michaels.Deal(1), solver.Options{}); r.Verdict != solver.Undecided {
		t.Errorf("got %v", r)
	}
}

func TestSameLineForEveryCaller(t *testing.T) {
	var want [100][]card.Move
	for i := range want {
		want[i] = Solve(t.Context(), michaels.Deal(game.Deal(i+1)), solver.Options{}).Moves
	}
	var callers sync.WaitGroup
	for range 4 {
		callers.Go(func() {
			for i, line := range slices.Backward(want[:]) {
				got := Solve(t.Context(), michaels.Deal(game.Deal(i+1)), solver.Options{Goal: solver.BestLine})
				if !slices.Equal(got.Moves, line) {
					t.Errorf("deal %d: got %v, want %v", i+1, got.Moves, line)
				}
			}
		})
	}
	callers.Wait()
}

func BenchmarkDeals(b *testing.B) {
	for n := 0; b.Loop(); n++ {
		Solve(b.Context(), michaels.Deal(game.Deal(n%5000+1)), solver.Options{Jobs: 1})
	}
}
