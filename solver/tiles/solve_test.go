package tiles

import (
	"context"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"xparlor/game"
	"xparlor/game/tiles"
	"xparlor/solver"
	"xparlor/solver/tiles/internal/beam"
	"xparlor/solver/tiles/internal/grid"
	"xparlor/solver/tiles/internal/rating"
)

// TestMain fixes the seed of the property tests. The command line can still set another.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

var goals = []solver.Goal{solver.AnyWin, solver.BestLine, solver.VerdictOnly}

func parse(t rapid.TB, rows ...string) tiles.Position {
	t.Helper()
	lines, err := game.ReadText(strings.NewReader(strings.Join(rows, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	p, err := tiles.Parse(lines)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func deal(colors, columns, rows int, seed game.Deal) tiles.Position {
	return tiles.Variant{Colors: colors, Columns: columns, Rows: rows}.Deal(seed)
}

// replay plays moves through the rules, and requires that they end the game.
func replay(t rapid.TB, p tiles.Position, moves []tiles.Cell) tiles.Position {
	t.Helper()
	for i, move := range moves {
		next, err := p.Apply(move)
		if err != nil {
			t.Fatalf("move %d, %v: %v\n%v", i+1, move, err, p)
		}
		p = next
	}
	if !p.Over() {
		t.Fatalf("the line stops short of the end:\n%v", p)
	}
	return p
}

// solve returns the result, checked against the rules, and its last position.
func solve(ctx context.Context, t rapid.TB, p tiles.Position, o solver.Options) (solver.Result[tiles.Cell], tiles.Position) {
	t.Helper()
	r := Solve(ctx, p, o)
	end := replay(t, p, r.Moves)
	if end.Won() != (r.Verdict == solver.Solved) {
		t.Fatalf("%v, but the line ends at\n%v", r.Verdict, end)
	}
	return r, end
}

type truth struct {
	score     int
	clearable bool
}

// exhaust tries every line through the rules.
func exhaust(p tiles.Position, known map[string]truth) truth {
	if p.Over() {
		return truth{p.Score(), p.Won()}
	}
	key := p.String()
	best, ok := known[key]
	if ok {
		return best
	}
	best.score = math.MinInt
	for _, move := range p.Moves() {
		next, _ := p.Apply(move)
		after := exhaust(next, known)
		best = truth{max(best.score, after.score), best.clearable || after.clearable}
	}
	known[key] = best
	return best
}

func checkAgainstExhaustion(t *rapid.T, p tiles.Position) {
	want := exhaust(p, map[string]truth{})
	for _, goal := range goals {
		r, end := solve(context.Background(), t, p, solver.Options{Goal: goal, Jobs: rapid.IntRange(1, 2).Draw(t, "jobs")})
		if goal == solver.BestLine && !r.Optimal || r.Optimal && end.Score() != want.score {
			t.Fatalf("goal %d: score %d, optimal %t; the best is %d\n%v", goal, end.Score(), r.Optimal, want.score, p)
		}
		if (r.Verdict == solver.Impossible) == want.clearable || goal != solver.BestLine && r.Verdict == solver.Undecided {
			t.Fatalf("goal %d: %v, but clearable is %t\n%v", goal, r.Verdict, want.clearable, p)
		}
	}
}

func TestSmallBoardsAreSolvedExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		columns := rapid.IntRange(1, 20).Draw(t, "columns")
		rows := make([]string, rapid.IntRange(1, 22/columns).Draw(t, "rows"))
		letters := rapid.RuneFrom([]rune("lakb")[:rapid.IntRange(1, 4).Draw(t, "colors")])
		for i := range rows {
			rows[i] = rapid.StringOfN(letters, columns, columns, -1).Draw(t, "row")
		}
		checkAgainstExhaustion(t, parse(t, rows...))
	})
}

func TestLateBoardsAreSolvedExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := deal(rapid.IntRange(2, 6).Draw(t, "colors"), rapid.IntRange(4, 7).Draw(t, "columns"),
			rapid.IntRange(4, 7).Draw(t, "rows"), game.Deal(rapid.IntRange(0, 1e6).Draw(t, "seed")))
		for moves := p.Moves(); len(moves) > 5; moves = p.Moves() {
			p, _ = p.Apply(rapid.SampledFrom(moves).Draw(t, "move"))
		}
		checkAgainstExhaustion(t, p)
	})
}

func TestAnyBoardAndBudgetGiveAWholeLine(t *testing.T) {
	boards := []tiles.Position{
		parse(t, "a"), parse(t, "."), parse(t, "aa"),
		parse(t, strings.Repeat("abbac", 8)),
		parse(t, strings.Split(strings.Repeat("abbac", 8), "")...),
		deal(2, 40, 40, 1), deal(4, 40, 40, 2), deal(12, 40, 40, 3),
		deal(3, 4, 40, 4), deal(5, 40, 4, 5), deal(5, 15, 16, 6), deal(5, 15, 17, 7),
	}
	for i, p := range boards {
		for _, budget := range []time.Duration{0, 30 * time.Millisecond} {
			t.Run(fmt.Sprint(i, "/", budget), func(t *testing.T) {
				for _, o := range []solver.Options{{Goal: solver.AnyWin}, {Goal: solver.BestLine}, {Goal: solver.BestLine, Effort: solver.MaxEffort}} {
					ctx, cancel := context.WithTimeout(t.Context(), budget)
					solve(ctx, t, p, o)
					cancel()
				}
			})
		}
	}
}

func TestConcurrentCalls(t *testing.T) {
	var calls sync.WaitGroup
	var results [4]solver.Result[tiles.Cell]
	p := deal(4, 10, 10, 1)
	for i := range results {
		calls.Go(func() { results[i] = Solve(t.Context(), p, solver.Options{Share: len(results)}) })
	}
	calls.Wait()
	for _, r := range results {
		if r.Verdict != solver.Solved || !replay(t, p, r.Moves).Won() {
			t.Errorf("%v, want a line that clears", r.Verdict)
		}
	}
}

// A beam too wide for its trail to hold every board has to play old ones out again.
func TestBeamScoresAgreeWithTheRules(t *testing.T) {
	for _, p := range []tiles.Position{deal(3, 12, 12, 1), deal(4, 6, 24, 2), deal(2, 20, 20, 3), deal(12, 9, 9, 4)} {
		line := fixedBeam(p, 40)
		var moves []tiles.Cell
		for _, move := range line.Moves {
			moves = append(moves, move.Cell())
		}
		if end := replay(t, p, moves); end.Score() != line.Score || end.Won() != line.Clears {
			t.Errorf("the beam claims %d, clearing %t, for a line that ends at\n%v", line.Score, line.Clears, end)
		}
	}
}

// With little memory the widest beam is soon reached.
func TestBeamsThatMemoryNarrowsProveNothing(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if r, _ := solve(ctx, t, deal(4, 12, 12, 1), solver.Options{Goal: solver.BestLine, Share: 150}); r.Optimal {
		t.Error("a narrow beam claims a proof")
	}
}

// Narrow beams for score are apt to end the first game with tiles left, a thousand points short.
func TestTheBestLineIsNoWorseThanAnyWin(t *testing.T) {
	p := parse(t,
		".......b.......",
		".......a.......",
		"......ad.......",
		".c....de...cb..",
		".a....bcc..ce..",
		".d...babaceaa..",
		".e..acbdeeeee..",
		".dc.cbbeeeeea..",
		".deceeebdbacd..",
		"cabceceaaecbe..",
		"dacecebabaadb..",
		"# score 160",
	)
	for _, p := range []tiles.Position{p, deal(5, 15, 15, 1), deal(6, 15, 15, 1), deal(3, 20, 20, 3)} {
		l := limitsOf(solver.Options{Effort: solver.MaxEffort})
		won := search(t.Context(), p, solver.AnyWin, l)
		if end := replay(t, p, won.result().Moves); !end.Won() {
			t.Fatalf("no clear found:\n%v", end)
		}
		l.work = won.committed
		if best := search(t.Context(), p, solver.BestLine, l).best; best.Score < won.best.Score {
			t.Errorf("the best line scores %d, but any win %d\n%v", best.Score, won.best.Score, p)
		}
	}
}

// runJob runs one job of a schedule, and returns its whole line.
func runJob(t *testing.T, s *schedule, j *job) line {
	j.run(t.Context())
	s.record(j)
	return new(findings).add(j.opening, j.outcome)
}

func TestRevisionsRaiseAScoutsScore(t *testing.T) {
	var scouted, revised int
	for seed := range game.Deal(4) {
		p := deal(5, 12, 12, seed)
		s := newSchedule(p, solver.BestLine, workerMemory)
		s.done = beam.Pass{Start: s.start, Width: 200}.Work()
		runJob(t, s, s.scout())
		scouted += s.best.Score
		for range 2 * len(cuts) {
			runJob(t, s, s.revision())
		}
		if end := replay(t, p, s.result().Moves); end.Score() != s.best.Score {
			t.Errorf("a line said to score %d ends at\n%v", s.best.Score, end)
		}
		revised += s.best.Score
	}
	if revised <= scouted {
		t.Errorf("a total of %d before the revisions, and %d after", scouted, revised)
	}
}

func TestARevisionsSecondColourIsOneThatItsLineGathers(t *testing.T) {
	for seed := range game.Deal(4) {
		start := grid.New(deal(5, 15, 15, seed))
		gathered := start.WithRoles(0, 3)
		l := line{beamFrom(start.WithRoles(3, 0), 20), start}
		p := prime{plans: []*grid.Board{start, gathered, start.WithRoles(0, 2)}}
		got := p.planToRevise(l, rand.New(rand.NewPCG(0, 0)))
		if got != gathered {
			t.Errorf("seed %d: the second colour's largest group has %d tiles, not %d", seed, largestSecond(got, l.Moves), largestSecond(gathered, l.Moves))
		}
	}
}

func TestRetryingTheEndRaisesALargeBoardsScore(t *testing.T) {
	var tried, retried int
	for seed := range game.Deal(6) {
		p := deal(5, 26, 26, seed)
		s := newSchedule(p, solver.BestLine, workerMemory)
		trial := s.next()
		l := runJob(t, s, trial)
		tried += s.best.Score
		trial.pass.Width, s.ends = 16, nil
		s.retryEnd(l, trial.pass)
		runJob(t, s, s.next())
		retried += replay(t, p, s.result().Moves).Score()
	}
	if retried <= tried {
		t.Errorf("a total of %d before the ends were retried, and %d after", tried, retried)
	}
}

func TestOnlyTheCommonestColorsArePrime(t *testing.T) {
	for _, p := range []tiles.Position{deal(5, 15, 15, 1), deal(4, 40, 40, 1), deal(12, 40, 40, 1)} {
		start := grid.New(p)
		for _, prime := range primesOf(start) {
			plan := prime.plans[0]
			if most := start.Census[grid.Prime]; plan.Census[grid.Prime] < most-mostBehind || plan.Tiles() != start.Tiles() {
				t.Errorf("a plan with the colours %v, for a board with %v", plan.Census, start.Census)
			}
		}
	}
}

func TestScoutsGoMostlyToTheBestPrimeButToEveryOne(t *testing.T) {
	start := grid.New(parse(t, "aabbcc", "aabbcc"))
	for _, c := range []struct {
		scores, want []int // of each prime's best line, and its share of 100 scouts
	}{
		{[]int{3000, 3000, 3000}, []int{34, 33, 33}},
		{[]int{2700, 3000, 2700}, []int{24, 53, 23}},
		{[]int{100, 100, 3000}, []int{14, 13, 73}},
	} {
		all := primesOf(start)
		var d drafts
		for i, p := range all {
			d.add(line{beam.Line{Score: c.scores[i]}, p.plans[1]}, 0)
		}
		got := make([]int, len(all))
		for range 100 {
			p := all.pick(d)
			p.scouts, p.work = p.scouts+1, p.work+1000
			got[slices.Index(all, p)]++
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("primes that scored %v got %v of the scouts, want %v", c.scores, got, c.want)
		}
	}
}

func TestThePenaltyOnCommonColumnsRaisesTheScore(t *testing.T) {
	var with, without int
	for seed := range game.Deal(12) {
		p := passFrom(grid.New(deal(5, 15, 15, seed)), 64)
		with += beam.Search(p, never).Score
		p.Penalty = 0
		without += beam.Search(p, never).Score
	}
	if with <= without {
		t.Errorf("a total of %d with the penalty, and %d without", with, without)
	}
}

func TestWiderBeamsScoreMore(t *testing.T) {
	total := func(width int) (sum int) {
		for seed := range game.Deal(8) {
			sum += fixedBeam(deal(5, 15, 15, seed), width).Score
		}
		return sum
	}
	if narrow, wide := total(1), total(64); wide <= narrow || wide < 8*2300 {
		t.Errorf("totals of %d at width 1 and %d at width 64", narrow, wide)
	}
}

func TestFinishedPositions(t *testing.T) {
	for board, want := range map[string]solver.Verdict{".": solver.Solved, "a": solver.Impossible, "abab": solver.Impossible} {
		for _, goal := range goals {
			if r := Solve(t.Context(), parse(t, board), solver.Options{Goal: goal}); r.Verdict != want || len(r.Moves) > 0 || !r.Optimal {
				t.Errorf("%q, goal %d: %+v, want %v", board, goal, r, want)
			}
		}
	}
}

func fixedBeam(p tiles.Position, width int) beam.Line { return beamFrom(grid.New(p), width) }

func beamFrom(start *grid.Board, width int) beam.Line {
	return beam.Search(passFrom(start, width), never).Line
}

func passFrom(start *grid.Board, width int) beam.Pass {
	m := rating.ForScore(start.Colors())
	return beam.Pass{
		Start: start, Model: m, Adjustment: m.Adjusted(trialCaution),
		Width: width, Penalty: beam.PenaltyFor(start, m), ToBeat: beam.NoScore,
	}
}

func never() bool { return false }
