package spider

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver"
)

var oneCore = solver.Options{Jobs: 1}

// quickOr returns the first number, or the second in a soak run.
func quickOr(quick, soak int) int {
	if os.Getenv("XPARLOR_SOAK") != "" {
		return soak
	}
	return quick
}

// failer is what the helpers need of a plain test and of a property test.
type failer interface {
	Helper()
	Fatalf(string, ...any)
}

func parse(t failer, text string) spider.Position {
	t.Helper()
	lines, err := game.ReadText(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v", err)
	}
	p, err := spider.Parse(lines)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return p
}

// parseLine reads moves that are parted by commas or line ends.
func parseLine(t failer, text string) (line []card.Move) {
	t.Helper()
	for words := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == '\n' }) {
		m, err := card.ParseMove(words)
		if err != nil {
			t.Fatalf("%v", err)
		}
		line = append(line, m)
	}
	return line
}

func after(t failer, p spider.Position, line []card.Move) spider.Position {
	t.Helper()
	for _, m := range line {
		var err error
		if p, err = p.Apply(m); err != nil {
			t.Fatalf("%v: %v", m, err)
		}
	}
	return p
}

// check replays an answer: its moves are legal, repeat no position, and win if
// and only if it says so.
func check(t failer, start spider.Position, r solver.Result[card.Move]) {
	t.Helper()
	p, seen := start, map[string]bool{start.String(): true}
	for i, m := range r.Moves {
		var err error
		if p, err = p.Apply(m); err != nil {
			t.Fatalf("move %d, %v: %v, from\n%v", i+1, m, err, start)
		}
		key := p.String()
		if seen[key] {
			t.Fatalf("move %d, %v, repeats a position, from\n%v", i+1, m, start)
		}
		seen[key] = true
	}
	if p.Won() != (r.Verdict == solver.Solved) {
		t.Fatalf("%v, but the line ends in\n%v", r.Verdict, p)
	}
}

// solveWithin returns a checked answer.
func solveWithin(t failer, budget time.Duration, p spider.Position, o solver.Options) solver.Result[card.Move] {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), budget)
	defer cancel()
	r := Solve(ctx, p, o)
	check(t, p, r)
	return r
}

// expect solves an easy position, with all the time that it could need.
func expect(t failer, want solver.Verdict, p spider.Position, o solver.Options) []card.Move {
	t.Helper()
	r := solveWithin(t, 2*time.Minute, p, o)
	if r.Verdict != want {
		t.Fatalf("%v, want %v, for\n%v", r.Verdict, want, p)
	}
	return r.Moves
}

func TestWinsDeals(t *testing.T) {
	for _, v := range []spider.Variant{normal, mini} {
		for _, v.Suits = range []int{1, 2, 4} {
			for n := game.Deal(1001); n <= 1004; n++ {
				if line := expect(t, solver.Solved, v.Deal(n), oneCore); len(line) > 150*v.Decks {
					t.Errorf("%v, deal %d: %d moves", v, n, len(line))
				}
			}
		}
	}
}

// With many piles the hard part is to fill the empty ones before each deal.
func TestWinsWithManyPiles(t *testing.T) {
	for decks := 1; decks <= spider.MaxDecks; decks++ {
		p := spider.Variant{Decks: decks, Piles: spider.MaxPiles, Deals: spider.MaxDeals, Suits: 1}.Deal(1001)
		if found := (&searcher{start: p}).attempt(t.Context(), plan{budget: 4 * firstBudget, weights: shortWeights}); !found.won() {
			t.Errorf("%d decks: %d deals and %d runs are left", decks, found.deals, found.runs)
		}
	}
}

func TestWinsFromAlongItsLine(t *testing.T) {
	p := normal.Deal(1002)
	for i, m := range expect(t, solver.Solved, p, oneCore) {
		p, _ = p.Apply(m)
		if i%20 == 0 {
			expect(t, solver.Solved, p, oneCore)
		}
	}
	if line := expect(t, solver.Solved, p, oneCore); len(line) != 0 {
		t.Errorf("a won position takes %v", line)
	}
}

func TestBestLineIsShort(t *testing.T) {
	p := normal.Deal(1001)
	quick := expect(t, solver.Solved, p, oneCore)
	r := Solve(t.Context(), p, solver.Options{Goal: solver.BestLine, Jobs: 1, Share: 100})
	check(t, p, r)
	if r.Verdict != solver.Solved || r.Optimal || len(r.Moves) > len(quick)-10 {
		t.Errorf("%v in %d moves, optimal %v; any win takes %d", r.Verdict, len(r.Moves), r.Optimal, len(quick))
	}
}

func TestBestLineEndsWithoutDeadline(t *testing.T) {
	for text, want := range map[string]struct {
		moves   int
		optimal bool
	}{
		"Removed: C D H\n: KS QS JS TS 9S 8S 7S\n: 6S 5S 4S 3S 2S AS\n:": {2, true},
		"Removed: C D H\n: 6S 5S 4S 3S 2S AS KS QS JS TS 9S 8S 7S\n:":    {3, false},
	} {
		p := parse(t, text)
		r := Solve(t.Context(), p, solver.Options{Goal: solver.BestLine, Share: 200})
		check(t, p, r)
		if len(r.Moves) != want.moves || r.Optimal != want.optimal {
			t.Errorf("got %v for\n%v", r, p)
		}
	}
}

func TestSolverFollowsItsWin(t *testing.T) {
	p, solve := normal.Deal(1001), NewSolver()
	line := solve(t.Context(), p, oneCore).Moves
	for range 10 {
		p, _ = p.Apply(line[0])
		r := solve(t.Context(), p, oneCore)
		check(t, p, r)
		if r.Verdict != solver.Solved || len(r.Moves) >= len(line) {
			t.Fatalf("%v in %d moves, after a win in %d", r.Verdict, len(r.Moves), len(line))
		}
		line = r.Moves
	}
	other := mini.Deal(1001)
	check(t, other, solve(t.Context(), other, oneCore))
}

func TestRejoin(t *testing.T) {
	const table = "Removed: C D H\n: KS QS JS TS 9S\n: 8S 7S\n: 6S 5S 4S\n: 3S 2S AS\n:"
	win := parseLine(t, "8S 2 1, 6S 3 1, 3S 4 1, KS 1 out")
	for played, want := range map[string]int{"8S 2 1": 3, "8S 2 1, 6S 3 1": 2, "AS 4 5": 5, "3S 4 3": 3} {
		p := after(t, parse(t, table), parseLine(t, played))
		line, wins := rejoin(t.Context(), p, win)
		check(t, p, solver.Result[card.Move]{Verdict: solver.Solved, Moves: line})
		if !wins || len(line) != want {
			t.Errorf("after %s: got %v", played, line)
		}
	}
}

func TestSolverTakesOverlappingCalls(t *testing.T) {
	solve := NewSolver()
	ctx, cancel := context.WithCancel(t.Context())
	var callers sync.WaitGroup
	defer callers.Wait()
	callers.Go(func() { solve(ctx, plspiderGame(t, stubbornGame), solver.Options{}) })
	callers.Go(cancel)
	p := normal.Deal(1001)
	r := solve(t.Context(), p, solver.Options{})
	check(t, p, r)
	if r.Verdict != solver.Solved {
		t.Error(r.Verdict)
	}
}

func TestProvesLostDeals(t *testing.T) {
	for _, n := range []game.Deal{1094, 1130, 1306} {
		expect(t, solver.Impossible, mini.Deal(n), solver.Options{})
	}
}

func TestSmallPositions(t *testing.T) {
	const spades = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
	for name, c := range map[string]struct {
		text string
		want solver.Verdict
	}{
		"a whole suit must stay, to fill the piles for the deal": {
			"Pack: 3H 2H AH\nRemoved: C D\n: " + spades + "\n: KH QH JH TH 9H 8H 7H 6H 5H 4H\n:", solver.Solved},
		"too few cards to deal on": {
			"Pack: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S\nRemoved: C D H\n: AS\n:\n:", solver.Impossible},
		"a face-down card is no part of a run": {
			"Removed: C D H\n: <KS> " + spades[3:], solver.Impossible},
		"a spare pile turns it": {
			"Removed: C D H\n: <KS> " + spades[3:] + "\n:", solver.Solved},
	} {
		t.Run(name, func(t *testing.T) { expect(t, c.want, parse(t, c.text), oneCore) })
	}
}

func TestEndedContextIsUndecided(t *testing.T) {
	for _, p := range []spider.Position{normal.Deal(1001), mini.Deal(1306), parse(t, "Removed: C D H S\n:")} {
		ctx, cancel := context.WithCancel(context.Background())
		cancel()
		if r := Solve(ctx, p, solver.Options{}); r.Verdict != solver.Undecided || len(r.Moves) > 0 {
			t.Errorf("got %v", r)
		}
	}
}

// countdown is a context that ends after so many looks, on any machine.
type countdown struct {
	context.Context
	looks int
}

func (c *countdown) Err() error {
	c.looks--
	if c.looks < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestAttemptCutShortLeavesAGuess(t *testing.T) {
	p := normal.Deal(1001)
	for looks := range 100 {
		found := (&searcher{start: p}).attempt(&countdown{t.Context(), looks}, plan{budget: firstBudget, weights: quickWeights})
		check(t, p, solver.Result[card.Move]{Moves: found.line})
		if len(found.line) == 0 {
			t.Fatalf("no guess after %d looks", looks)
		}
	}
}

// stubbornGame is one of plspider's that takes many seconds to win.
const stubbornGame = 28399

func TestTinyBudgetIsUndecided(t *testing.T) {
	for _, c := range []struct {
		budget time.Duration
		share  int
	}{{time.Millisecond, 1}, {100 * time.Millisecond, 200}, {20 * time.Millisecond, 1 << 30}} {
		if r := solveWithin(t, c.budget, plspiderGame(t, stubbornGame), solver.Options{Share: c.share}); r.Verdict != solver.Undecided {
			t.Errorf("%v with %v and 1/%d of the memory", r.Verdict, c.budget, c.share)
		}
	}
}

func TestSearcherKeepsToItsMemory(t *testing.T) {
	const memory, fixedTables = 8 << 20, 1 << 19
	live := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	for _, v := range []spider.Variant{mini, normal, {Decks: 4, Piles: 20, Deals: 10, Suits: 4}} {
		before, s := live(), &searcher{start: v.Deal(1001)}
		s.attempt(t.Context(), plan{budget: largestBudget(s.start, memory), weights: hardWeights, thorough: true, thoroughEnd: true})
		if used := live() - before; used > memory+fixedTables {
			t.Errorf("%v: %d bytes", v, used)
		}
		runtime.KeepAlive(s)
	}
}

func TestSideBySide(t *testing.T) {
	results := make([]solver.Result[card.Move], 4)
	var all sync.WaitGroup
	for i := range results {
		all.Go(func() { results[i] = Solve(t.Context(), normal.Deal(game.Deal(1001+i)), solver.Options{Share: 4}) })
	}
	all.Wait()
	for i, r := range results {
		check(t, normal.Deal(game.Deal(1001+i)), r)
	}
}

func TestCustomSettings(t *testing.T) {
	const settings = spider.MaxDecks * spider.MaxPiles * spider.MaxDeals
	stride, budget := quickOr(17, 1), time.Duration(quickOr(20, 100))*time.Millisecond
	verdicts := map[solver.Verdict]int{}
	for i := 0; i < settings; i += stride {
		v := spider.Variant{
			Decks: 1 + i/(spider.MaxPiles*spider.MaxDeals),
			Piles: 1 + i/spider.MaxDeals%spider.MaxPiles,
			Deals: 1 + i%spider.MaxDeals,
			Suits: 1 << (i % 3),
		}
		verdicts[solveWithin(t, budget, v.Deal(game.Deal(1001+i)), solver.Options{}).Verdict]++
	}
	t.Log(verdicts)
}

func BenchmarkSolve(b *testing.B) {
	for _, v := range []spider.Variant{normal, mini} {
		b.Run(fmt.Sprint(v.Piles, "piles"), func(b *testing.B) {
			deals, wins := 0, 0
			for ; b.Loop(); deals++ {
				ctx, cancel := context.WithTimeout(b.Context(), time.Second)
				if Solve(ctx, v.Deal(game.Deal(1+deals%100)), oneCore).Verdict == solver.Solved {
					wins++
				}
				cancel()
			}
			b.ReportMetric(100*float64(wins)/float64(deals), "%won")
		})
	}
}
