package spider

// The benchmarks behind the figures in docs/solvers.md. Each is one pass, so run
// them with -benchtime 1x.

import (
	"context"
	"flag"
	"fmt"
	"os"
	"testing"
	"time"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver"
)

var dealRange = flag.String("deals", "", "the deals of a benchmark, as FIRST-LAST, if not its usual ones")

// dealsUpTo returns the deals from 1 to last, unless -deals names others.
func dealsUpTo(b *testing.B, last game.Deal) (deals []game.Deal) {
	first := game.Deal(1)
	if _, err := fmt.Sscanf(*dealRange, "%d-%d", &first, &last); err != nil && *dealRange != "" {
		b.Fatal("-deals: ", err)
	}
	for n := first; n <= last; n++ {
		deals = append(deals, n)
	}
	return deals
}

// BenchmarkShortWins counts moves as other Spiders do, which remove a suit unasked.
func BenchmarkShortWins(b *testing.B) {
	for _, suits := range []int{1, 2, 4} {
		b.Run(fmt.Sprint(suits, "suits"), func(b *testing.B) {
			v, deals, moves := normal, dealsUpTo(b, 20), 0
			v.Suits = suits
			for _, n := range deals {
				r := solveWithin(b, 10*time.Second, v.Deal(n), solver.Options{Goal: solver.BestLine})
				if r.Verdict != solver.Solved {
					b.Fatalf("deal %d is %v", n, r.Verdict)
				}
				for _, m := range r.Moves {
					if m.To != card.Out {
						moves++
					}
				}
			}
			b.ReportMetric(float64(moves)/float64(len(deals)), "moves")
		})
	}
}

// BenchmarkPlspider gives each of plspider's games a minute.
func BenchmarkPlspider(b *testing.B) {
	var verdicts tally
	for _, n := range dealsUpTo(b, 32_000) {
		verdicts.add(b, fmt.Sprint("game ", n), plspiderGame(b, n), time.Minute)
	}
	verdicts.report(b)
}

// BenchmarkGreedyGames asks after each deal of a greedy game, and starts afresh
// each time.
func BenchmarkGreedyGames(b *testing.B) {
	var verdicts tally
	for _, n := range dealsUpTo(b, 40) {
		for i, p := range afterGreedyDeals(normal.Deal(n)) {
			verdicts.add(b, fmt.Sprintf("game %d, deal %d", n, i+1), p, 10*time.Second)
		}
	}
	verdicts.report(b)
}

// BenchmarkStubbornPositions asks about three positions, each named for its deal,
// that a proof by listing alone leaves undecided.
func BenchmarkStubbornPositions(b *testing.B) {
	var verdicts tally
	for _, n := range []game.Deal{2, 12, 13} {
		moves, err := os.ReadFile(fmt.Sprintf("testdata/greedy-%d.moves", n))
		if err != nil {
			b.Fatal(err)
		}
		verdicts.add(b, fmt.Sprint("deal ", n), after(b, normal.Deal(n), parseLine(b, string(moves))), 10*time.Second)
	}
	verdicts.report(b)
}

// tally counts checked verdicts, and their time by the clock.
type tally struct {
	count          [solver.Impossible + 1]int
	total, slowest time.Duration // the slowest that was decided
}

// add prints the positions that take a tenth of their time or more.
func (t *tally) add(b *testing.B, name string, p spider.Position, budget time.Duration) {
	ctx, cancel := context.WithTimeout(b.Context(), budget)
	defer cancel()
	start := time.Now()
	r := Solve(ctx, p, solver.Options{})
	took := time.Since(start)
	if after(b, p, r.Moves).Won() != (r.Verdict == solver.Solved) {
		b.Fatalf("%s is %v, with the moves %v", name, r.Verdict, r.Moves)
	}
	t.count[r.Verdict]++
	t.total += took
	if r.Verdict != solver.Undecided {
		t.slowest = max(t.slowest, took)
	}
	if took >= budget/10 {
		fmt.Printf("%s: %v after %.2f s\n", name, r.Verdict, took.Seconds())
	}
}

func (t *tally) report(b *testing.B) {
	for verdict, count := range t.count {
		b.ReportMetric(float64(count), solver.Verdict(verdict).String())
	}
	b.ReportMetric(t.total.Seconds(), "s")
	b.ReportMetric(t.slowest.Seconds(), "slowest-s")
}
