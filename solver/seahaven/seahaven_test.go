package seahaven

import (
	"context"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/seahaven"
	"xparlor/solver"
)

// quickOr returns the first number, or the second in a soak run.
func quickOr(quick, soak int) int {
	if os.Getenv("XPARLOR_SOAK") != "" {
		return soak
	}
	return quick
}

// readList returns the deals in a file, each with the number after it, if any.
func readList(t *testing.T, name string) map[int]int {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	list := map[int]int{}
	for line := range strings.Lines(string(text)) {
		first, second, _ := strings.Cut(strings.TrimSpace(line), " ")
		deal, _ := strconv.Atoi(first)
		list[deal], _ = strconv.Atoi(second)
	}
	return list
}

func deal(n int) seahaven.Position { return seahaven.Deal(game.Deal(n)) }

func oneCore(g solver.Goal) solver.Options { return solver.Options{Goal: g, Jobs: 1} }

// solve returns the result, once any win has replayed through the rules.
func solve(ctx context.Context, t *testing.T, start seahaven.Position, o solver.Options) solver.Result[card.Move] {
	t.Helper()
	result, p := Solve(ctx, start, o), start
	for _, m := range result.Moves {
		next, err := p.Apply(m)
		if err != nil {
			t.Fatalf("%v: %v, from\n%v", m, err, start)
		}
		if o.Goal == solver.BestLine && p.Cost(m) != 1 {
			t.Fatalf("%v moves more than one card, from\n%v", m, start)
		}
		p = next
	}
	if p.Won() != (result.Verdict == solver.Solved) {
		t.Fatalf("%v with the moves %v, from\n%v", result.Verdict, result.Moves, start)
	}
	return result
}

func TestListedVerdicts(t *testing.T) {
	unsolvable := readList(t, "unsolvable-1-32000.txt")
	for n := 1; n <= 32000; n++ {
		want := solver.Solved
		if _, listed := unsolvable[n]; listed {
			want = solver.Impossible
		}
		if got := Solve(t.Context(), deal(n), oneCore(solver.VerdictOnly)).Verdict; got != want {
			t.Errorf("deal %d: %v, want %v", n, got, want)
		}
	}
}

func TestListedLengths(t *testing.T) {
	shortest := readList(t, "shortest-1-300.txt")
	for n := 1; n <= quickOr(100, 300); n++ {
		want, solvable := shortest[n]
		if r := solve(t.Context(), t, deal(n), oneCore(solver.BestLine)); len(r.Moves) != want || r.Optimal != solvable {
			t.Errorf("deal %d: %d moves, optimal %v; want %d", n, len(r.Moves), r.Optimal, want)
		}
	}
}

// The two share their digs, but not their rules for passing a position over. Late
// in a game the kings are short of piles, which is where those rules could err.
func TestFrontierAgreesWithDeepening(t *testing.T) {
	for n := 1; n <= quickOr(100, 4000); n++ {
		p := deal(n)
		line := Solve(t.Context(), p, oneCore(solver.AnyWin)).Moves
		if len(line) == 0 {
			continue
		}
		for _, m := range line[:len(line)*(1+n%3)/5] {
			p, _ = p.Apply(m)
		}
		l := newLayout(p)
		steps, _ := planDeepening(t.Context(), planner{layout: l, knots: newKnots(l)}, 0, oneCore(solver.BestLine))
		if got, want := solve(t.Context(), t, p, oneCore(solver.BestLine)).Moves, spell(p, steps, false); len(got) != len(want) {
			t.Errorf("%d moves, want %d, from\n%v", len(got), len(want), p)
		}
	}
}

func TestLinesReplay(t *testing.T) {
	for n := 1; n <= quickOr(1000, 100000); n++ {
		solve(t.Context(), t, deal(n), oneCore(solver.AnyWin))
	}
}

func TestFreshHintsWin(t *testing.T) {
	for n := 1; n <= quickOr(60, 5000); n++ {
		p := deal(n)
		for moves := 0; !p.Won(); moves++ {
			r := Solve(t.Context(), p, oneCore(solver.AnyWin))
			if moves == 0 && r.Verdict == solver.Impossible {
				break
			}
			if r.Verdict != solver.Solved || moves > 200 {
				t.Fatalf("deal %d: %v after %d hints", n, r.Verdict, moves)
			}
			p, _ = p.Apply(r.Moves[0])
		}
	}
}

func TestWonPosition(t *testing.T) {
	p := deal(2)
	for _, m := range Solve(t.Context(), p, solver.Options{}).Moves {
		p, _ = p.Apply(m)
	}
	if r := Solve(t.Context(), p, oneCore(solver.BestLine)); r.Verdict != solver.Solved || len(r.Moves) > 0 || !r.Optimal {
		t.Errorf("got %v", r)
	}
}

// countdown is a context that ends when it has been asked a number of times.
type countdown struct {
	context.Context
	left atomic.Int64
}

func endingAfter(looks int64) context.Context {
	c := &countdown{Context: context.Background()}
	c.left.Store(looks)
	return c
}

func (c *countdown) Err() error {
	if c.left.Add(-1) < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

// Deals whose searches are long enough to call in helpers.
const hardToRefute, hardToShorten = 10663, 83

func TestTinyBudgetIsUndecided(t *testing.T) {
	for _, goal := range []solver.Goal{solver.VerdictOnly, solver.AnyWin, solver.BestLine} {
		for looks := range int64(10) {
			if r := solve(endingAfter(looks), t, deal(hardToRefute), oneCore(goal)); r.Verdict != solver.Undecided {
				t.Errorf("goal %d, %d looks: %v", goal, looks, r.Verdict)
			}
		}
	}
}

func TestShortBudgetGivesLongerLine(t *testing.T) {
	for _, looks := range []int64{10, 20, 40} {
		r := solve(endingAfter(looks), t, deal(hardToShorten), solver.Options{Goal: solver.BestLine})
		if r.Verdict != solver.Solved || r.Optimal {
			t.Errorf("%d looks: %v, optimal %v", looks, r.Verdict, r.Optimal)
		}
	}
}

// With little memory the frontier gives way to deepening.
func TestLittleMemoryChangesNoLength(t *testing.T) {
	shortest := readList(t, "shortest-1-300.txt")
	for n := 1; n <= quickOr(9, 300); n++ {
		want, solvable := shortest[n]
		o := solver.Options{Goal: solver.BestLine, Share: 400}
		if r := solve(t.Context(), t, deal(n), o); len(r.Moves) != want || r.Optimal != solvable {
			t.Errorf("deal %d: %d moves, optimal %v; want %d", n, len(r.Moves), r.Optimal, want)
		}
	}
}

func TestCoresChangeNoLine(t *testing.T) {
	var callers sync.WaitGroup
	for n, goal := range map[int]solver.Goal{hardToRefute: solver.AnyWin, 19977: solver.AnyWin, 10: solver.BestLine} {
		for _, o := range []solver.Options{{Goal: goal}, {Goal: goal, Share: 100}} {
			want := solve(t.Context(), t, deal(n), solver.Options{Goal: goal, Jobs: 1, Share: o.Share})
			callers.Go(func() {
				if got := Solve(t.Context(), deal(n), o); got.Verdict != want.Verdict || !slices.Equal(got.Moves, want.Moves) {
					t.Errorf("deal %d with %+v: got %v, want %v", n, o, got, want)
				}
			})
		}
	}
	callers.Wait()
}

func benchmark(b *testing.B, goal solver.Goal, deals int) {
	for n := 0; b.Loop(); n++ {
		Solve(b.Context(), deal(n%deals+1), oneCore(goal))
	}
}

func BenchmarkVerdict(b *testing.B)  { benchmark(b, solver.VerdictOnly, 1000) }
func BenchmarkAnyWin(b *testing.B)   { benchmark(b, solver.AnyWin, 1000) }
func BenchmarkBestLine(b *testing.B) { benchmark(b, solver.BestLine, 300) }
