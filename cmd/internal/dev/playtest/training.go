package playtest

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/coach/grade"
	"xparlor/cmd/internal/dev/xtest"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/view"
	"xparlor/game"
	"xparlor/solver"
)

// blundering returns a game whose last move is its first grave mistake, as the game's usual coach sees it.
func (s Subject[P, M]) blundering(t *testing.T) *game.History[P, M] {
	if s.New().Fair == nil {
		return s.losing(t)
	}
	method := coach.FairMethod[P, M]{Solvers: coach.Solvers[P, M]{Fair: s.New().Fair}}
	for random := rand.New(rand.NewPCG(3, 3)); ; {
		h := game.NewHistory(s.Start)
		for moves := s.Start.Moves(); len(moves) > 0 && h.Cursor() < 8; moves = h.Position().Moves() {
			h.Play(moves[random.IntN(len(moves))])
		}
		if grave := slices.Sorted(maps.Keys(method.Mistakes(t.Context(), h))); len(grave) > 0 {
			h.Seek(grave[0] + 1)
			return h
		}
	}
}

// testMistakeComesBack loses a game on a real window, meets its mistake, misses it, and meets it the next day.
func testMistakeComesBack[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x, player, h := xtest.Start(t, Screen), NewPlayer(t), s.blundering(t)
	question, wrong := h.At(h.Cursor()-1), h.Moves()[h.Cursor()-1]
	due := func(a *xtest.App, n int) {
		a.Until(fmt.Sprint(n, " mistakes due"), func() bool { return player.Stats(s.Resume...)["mistakes-due"] == n })
	}
	player.DaysLater(0)
	a := player.Open(x, s.Deal...)
	a.Focus(true)
	s.Play(a, h, 0)
	s.Reaches(a, player, h.Position())
	a.Keys("ctrl+n y")
	due(a, 1)
	for day := range 2 {
		a.Keys("ctrl+k")
		s.shows(a, question)
		a.Keys("Escape") // for the notice
		a.Rest()
		s.move(a, question, wrong, 1)
		due(a, 0)
		a.Keys("ctrl+q")
		expectCleanEnd(t, a)
		player.DaysLater(day + 1)
		a = player.Open(x, s.Resume...)
		a.Focus(true)
		due(a, 1)
	}
	figures := player.Stats(s.Resume...)
	Expect(t, figures["games"] == 1 && figures["losses"] == 1, "the questions touched the record: %v", figures)
}

// testPuzzles answers one puzzle wrongly and one rightly, while a game waits.
func testPuzzles[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player, h := AtHome(t), s.Winning(t)
	a, g := s.Open(t, s.Deal...), s.New()
	a.Make(h.Moves()[0])
	next := func() coach.Puzzle[P, M] {
		a.Keys("ctrl+x")
		a.Settle()
		p := g.Puzzle(t.Context(), a.Snapshot().Quiz.Puzzle)
		Expect(t, a.Is(p.Position) && a.Snapshot().Practice && a.Snapshot().Mark.Kind == view.NoMark, "%+v is not on the table, or gives itself away", a.Snapshot().Quiz)
		return p
	}
	answer := func(moves ...M) (change int) {
		before := a.Stats().Rating()
		for _, m := range moves {
			a.Activate(view.Move[M]{Move: m})
			a.Settle()
		}
		return a.Stats().Rating() - before
	}
	Expect(t, answer(next().Tempting) < 0 && a.Find("Next puzzle") != nil, "the tempting move: %q", a.Notice())
	a.Keys("ctrl+z")
	Expect(t, answer(s.answer(a.Position())...) == 0, "a second try counted")
	Expect(t, answer(s.answer(next().Position)...) > 0 && strings.HasPrefix(a.Notice(), "Right!"), "the right move: %q", a.Notice())
	next()
	a.Press("Show the answer")
	a.Settle()
	Expect(t, a.Snapshot().Mark.Kind != view.NoMark && a.Stats().Puzzles == 3 && a.Stats().Solved == 1, "after the answer: %+v", a.Stats().Training)
	a.Pick("Back to my game")
	Expect(t, a.Is(h.At(1)), "the game did not wait")
	a.Make(h.Moves()[1:]...)
	Expect(t, a.Record() == [3]int{1, 0, 0}, "puzzles touched the record: %v", a.Record())
	rating := a.Stats().Rating()
	a.Close()
	printed, _, _ := player.Run("-puzzle", "7", "-print", "-jobs", "1")
	Expect(t, player.Stats(s.Resume...)["puzzle-rating"] == rating && printed == g.Puzzle(t.Context(), 7).Position.String(), "the rating, or puzzle 7:\n%s", printed)
}

// answer returns the moves that solve a puzzle.
func (s Subject[P, M]) answer(p P) []M {
	if fair := s.New().Fair; fair != nil {
		return fair.Assess(context.Background(), p, solver.Options{}).Line
	}
	return s.solve(p).Moves[:1]
}

// testLines steps into the better line and the player's own, from a mistake that was taken back.
func testLines[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	h, a := s.losing(t), s.Open(t, with(s.Deal, "-time", "100ms")...)
	before, wrong := h.At(h.Cursor()-1), h.Moves()[h.Cursor()-1]
	a.Make(h.Moves()[:h.Cursor()]...)
	a.Keys("ctrl+z")
	a.Make(s.solve(before).Moves...)
	a.Settle()
	a.Keys("ctrl+e")
	a.Rest()
	Expect(t, a.Is(before) && a.Snapshot().Mark == view.Mark[M]{Move: wrong, Kind: view.MistakeMark}, "the review is at move %d, not at the undone mistake", a.Snapshot().Moves+1)
	a.Keys("y")
	Expect(t, a.Is(h.Position()), "the player's own line starts with\n%v", a.Position())
	a.Keys("End")
	Expect(t, !a.Position().Won(), "the player's own line wins")
	a.Keys("Escape b End")
	Expect(t, a.Position().Won(), "the better line ends with\n%v", a.Position())
	a.Press("Back")
	Expect(t, a.Is(before) && a.Snapshot().Reviewing, "the way back")
	a.Keys("Escape")
	Expect(t, a.Position().Won() && a.Record() == [3]int{1, 0, 0}, "after the review: %v", a.Record())
}

// testProgress wants words after three games, and a missed day's deal from the calendar.
func testProgress[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	a := s.Open(t, s.Deal...)
	a.Make(s.Winning(t).Moves()...)
	for range 2 {
		a.Keys("ctrl+n y")
		a.Activate(view.Move[M]{Move: a.Position().Moves()[0]})
	}
	a.Keys("ctrl+n y")
	a.Settle()
	a.Keys("ctrl+t")
	Expect(t, a.Stats().Games() == 3 && a.Find("Your last games, out of 100") != nil && a.Find("Wins by grade") != nil, "after three games: %q", a.dialogText())
	a.Activate(a.Find("Calendar").Intent)
	a.Keys("Left Left")
	a.Keys("Return")
	missed := s.New().Rules.DealOfDay(a.now.AddDate(0, 0, -2), a.Origin().Variant)
	Expect(t, a.Origin().Deal == missed.Deal && a.Dialog() == nil, "the calendar led to %+v, not %+v", a.Origin(), missed)
	a.Activate(view.Move[M]{Move: a.Position().Moves()[0]})
	a.Keys("ctrl+n y")
	Expect(t, !a.Stats().PlayedDay(play.DateOf(a.now).Add(-2)), "a day that was made up counts as played on the day")
}

// TestPuzzles holds some puzzles to their promises, by the solver with no limit on its effort.
func TestPuzzles[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	t.Parallel()
	levels := map[int]bool{}
	for n := range game.Deal(sized(10, 200)) {
		p := s.New().Puzzle(t.Context(), n+1)
		moves := p.Position.Moves()
		right := slices.DeleteFunc(slices.Clone(moves), func(m M) bool { return !s.keepsTheWin(p.Position, m) })
		Expect(t, len(right) > 0 && 2*len(right) <= len(moves) && slices.Contains(moves, p.Tempting) && !slices.Contains(right, p.Tempting),
			"puzzle %d: %v of %v win, and %v tempts", n+1, right, moves, p.Tempting)
		levels[p.Level] = true
	}
	hint, _, _ := NewPlayer(t).Run("-puzzle", "4", "-hint")
	lines := strings.Split(strings.TrimSpace(hint), "\n")
	m, err := s.New().Rules.ParseMove(lines[len(lines)-1])
	Expect(t, err == nil && s.keepsTheWin(s.New().Puzzle(t.Context(), 4).Position, m), "the hint is no answer: %s", hint)
	Expect(t, len(levels) == play.Levels, "only the levels %v came up", levels)
}

func (s Subject[P, M]) keepsTheWin(p P, m M) bool {
	next, _ := p.Apply(m)
	return s.New().Solve(context.Background(), next, solver.Options{Goal: solver.VerdictOnly, Jobs: 1}).Verdict == solver.Solved
}

// Solves returns how often a player solves a puzzle.
func (s Subject[P, M]) Solves(player grade.Planner[P, M]) func(P, *rand.Rand) float64 {
	const tries = 8
	return func(p P, chance *rand.Rand) (share float64) {
		for range tries {
			if line := player.Line(p, chance); len(line) > 0 && s.keepsTheWin(p, line[0]) {
				share += 1.0 / tries
			}
		}
		return share
	}
}

// BenchmarkPuzzles times the first so many puzzles, and lets another player try them.
func BenchmarkPuzzles[P game.Position[P, M], M game.Move](b *testing.B, s Subject[P, M], puzzles game.Deal, solves func(P, *rand.Rand) float64) {
	var set, solved [play.Levels + 1]float64
	var times []time.Duration
	chance := rand.New(rand.NewPCG(1, 1))
	for n := range puzzles {
		start := time.Now()
		p := s.New().Puzzle(b.Context(), n+1)
		times = append(times, time.Since(start))
		set[p.Level]++
		solved[p.Level] += solves(p.Position, chance)
	}
	figures := map[string]float64{"ms-median": Percentile(times, 0.5), "ms-95%": Percentile(times, 0.95), "ms-worst": Percentile(times, 1)}
	for level := 1; level <= play.Levels; level++ {
		figures[fmt.Sprint("set-", level)], figures[fmt.Sprintf("%%-solved-%d", level)] = set[level], 100*solved[level]/set[level]
	}
	Report(b, figures)
}
