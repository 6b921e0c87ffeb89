package playtest

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/coach/grade"
	"xparlor/cmd/internal/dev/xtest"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/review"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/solver"
	"xparlor/x11/scene"
)

// testReview loses a game on a real window, finds the mistake, tries again and wins.
func testReview[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x, player, h := xtest.Start(t, Screen), NewPlayer(t), s.losing(t)
	mistake := h.Cursor() - 1
	a := player.Open(x, with(s.Deal, "-time", "200ms")...)
	a.Focus(true)
	s.Play(a, h, 0)
	s.Reaches(a, player, h.Position())
	size := a.Size()
	a.Move(image.Pt(-1, -1))
	a.Keys("ctrl+e")
	timeline := image.Rect(0, size.Y-review.Height+30, size.X, size.Y-70)
	marked := func() bool {
		picture := a.Picture()
		return xtest.Count(picture.SubImage(timeline), ui.Bad, 0) > 60
	}
	a.Until("the mistake on the timeline", marked)
	a.Keys("Home End Up")
	for range h.Cursor() - 1 - mistake { // any later slip comes first
		a.Keys("Up")
	}
	a.Keys("Return")
	a.Until("the review to close", func() bool { return !marked() })
	a.Rest()

	retry := game.NewHistory(h.At(mistake))
	for _, m := range s.solve(h.At(mistake)).Moves {
		retry.Play(m)
	}
	s.Play(a, retry, 0)
	a.Rest()
	// Only a won game's review is all good, and a practice game shows nowhere else.
	a.Keys("ctrl+e")
	a.Until("a review with no mistake", func() bool {
		return !marked() && xtest.Count(a.Picture().SubImage(timeline.Add(image.Pt(size.X*8/10, 0))), ui.Good, 0) > 4
	})
	Expect(t, player.Saved(s.Resume...) == h.Position().String() && player.Stats(s.Resume...)["games"] == 0, "trying again changed the player's own game")
}

func testTryingAgain[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	h, a := s.losing(t), s.Open(t, with(s.Deal, "-time", "100ms")...)
	mistake, book := h.Cursor()-1, s.New().Words
	a.Make(h.Moves()...)
	a.Keys("ctrl+e")
	a.Rest()
	Expect(t, a.Snapshot().Reviewing && a.Is(h.At(mistake)) && a.Snapshot().Mark.Kind == view.MistakeMark, "the review did not go to the mistake, but to move %d of %d, marked %v", a.Snapshot().Moves+1, h.Cursor(), a.Snapshot().Mark.Kind)

	better, _ := h.At(mistake).Apply(a.Snapshot().Better.Move)
	Expect(t, len(a.Snapshot().Marks()) == 2 && s.solve(better).Verdict == solver.Solved, "the look is not told of a better move")
	timeline := ui.Centered(a.Find("Moves made").Bounds, 1, 1).Min
	a.Send(scene.Press{At: timeline, Button: scene.LeftButton}, scene.Motion{At: image.Pt(-5, 0)}, scene.Release{Button: scene.LeftButton})
	Expect(t, a.Is(s.Start), "a drag on the timeline did not lead to the start")
	a.Keys("Escape")
	Expect(t, a.Is(h.Position()) && a.Snapshot().Moves == h.Cursor() && !a.CanRedo(), "the review changed the game")

	a.Keys("ctrl+e End Left Return")
	a.Rest()
	a.Make(h.Moves()[mistake])
	a.Rest()
	Expect(t, a.Snapshot().Practice && (strings.HasPrefix(a.Notice(), book.CannotWin.String()) || a.Position().DeadEnd() != nil), "the same mistake again: %q", a.Notice())
	a.Keys("ctrl+z")
	for i, m := range s.solve(h.At(mistake)).Moves {
		a.Activate(view.Move[M]{Move: m})
		a.Settle()
		Expect(t, i > 0 || a.Position().Won() || strings.HasPrefix(a.Notice(), book.KeepsTheWin.String()), "a good move: %q", a.Notice())
	}
	Expect(t, a.Position().Won() && a.Record() == [3]int{}, "the win in practice: %v", a.Record())
	a.Close()

	// Reviewing an open game was help.
	a = s.Open(t, s.Resume...)
	Expect(t, a.Is(h.Position()), "the player's own game was not kept")
	a.Keys("ctrl+z")
	a.Make(s.solve(h.At(mistake)).Moves...)
	Expect(t, a.Record() == [3]int{0, 0, 1}, "a win after a review: %v", a.Record())
}

// testShelf leaves a retry in each way, where nothing can be saved and where it can.
func testShelf[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player, h := AtHome(t), s.Winning(t)
	retry := func(args ...string) *Alone[P, M] {
		a := s.Open(t, with(args, "-time", "20ms")...)
		a.Make(h.Moves()[:2]...)
		a.Keys("ctrl+e Home Return")
		Expect(t, a.Is(s.Start) && a.Snapshot().Practice, "%q: no retry began", args)
		return a
	}
	a := retry(s.Deal...)
	a.Keys("ctrl+n")
	Expect(t, a.Dialog() != nil, "a new game did not ask about the one on the shelf")
	a.Keys("Escape ctrl+n y")
	Expect(t, a.Record() == [3]int{0, 1, 0} && !a.Snapshot().Practice && a.Stats().Recent[0].Moves == 2, "after it: %v", a.Record())
	a.Close()

	start := player.Write("start", s.Start.String())
	t.Setenv("HOME", "")
	for _, args := range [][]string{s.Deal, {"-load", start}} {
		a := retry(args...)
		a.Pick("Back to my game")
		Expect(t, a.Is(h.At(2)) && a.Snapshot().Moves == 2, "%q: the game did not come back", args)
	}
}

func testPastGames[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player := AtHome(t)
	h, a := s.Winning(t), s.Open(t, with(s.Deal, "-time", "20ms")...)
	a.Make(h.Moves()...)
	a.Settle()
	a.Keys("ctrl+n")
	fresh := a.Position()
	a.Keys("ctrl+t e Down Return End")
	Expect(t, a.Snapshot().Reviewing && a.Position().Won(), "the past game is not under review")
	a.Keys("Escape")
	best := a.Stats().Bests[a.Stats().Recent[0].Variant]
	Expect(t, a.Is(fresh) && a.Record() == [3]int{1, 0, 0} && best.Moves.Value == h.Cursor(), "after it: %v, %+v", a.Record(), best)

	a.Settle()
	old := ReadFile(t, stored(t, player, "*.record"))
	a.Keys("ctrl+t Left Return n")
	Expect(t, a.Record() == [3]int{1, 0, 0}, "the reset did not ask")
	a.Keys("ctrl+t Left Return y")
	a.Close()
	Expect(t, player.Stats(s.Resume...)["games"] == 0 && strings.HasPrefix(ReadFile(t, stored(t, player, "*.record")), old), "the reset, or the old results")
}

func testGradedDeals[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player := AtHome(t)
	budget := "1m"
	if s.New().Rules.Counting.Stuck != nil { // a search for score uses all its time
		budget = "300ms"
	}
	for i, name := range grade.Names[grade.Easy:] {
		world := app.World{Chance: rand.New(rand.NewPCG(uint64(i), 7)), Now: time.Now()}
		a := s.openIn(t, world, nil, with(s.Deal, "-difficulty", name, "-time", "1m"))
		a.Keys("ctrl+n")
		a.Settle()
		variant := slices.DeleteFunc(slices.Clone(s.Deal[:len(s.Deal)-1]), func(arg string) bool { return arg == "-deal" })
		line, _, _ := player.Run(with(variant, "-survey", fmt.Sprint(a.Origin().Deal), "-grade", "-time", budget)...)
		Expect(t, strings.HasSuffix(line, " "+name+"\n"), "asked for %s, and got %q", name, line)
		a.Close()
	}
}

func testPause[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	a := s.Open(t, s.Deal...)
	a.Send(scene.Key{Code: scene.Pause})
	frame, picture := a.Frame(a.now.Add(time.Minute)), image.NewRGBA(image.Rectangle{Max: a.Size()})
	new(scene.Painter).Paint(picture, slices.Concat(frame.Still, frame.Moving))
	covered := xtest.Count(picture, ui.Modern.Notice.Face, 0)
	Expect(t, a.Dialog().Rows()[0].Text.String() == a.Snapshot().Status().String(), "the curtain does not name the game, or shows a hidden clock")
	a.Keys("ctrl+n")
	Expect(t, covered > len(picture.Pix)/4/2 && a.Dialog() == nil && a.Is(s.Start) && a.Snapshot().Played < time.Second, "%d pixels covered; played %v", covered, a.Snapshot().Played)
}

// testLongReview opens and leaves the review of a game of 10,000 moves, with a solver that never answers.
func testLongReview[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	end, _ := longGame(t, s)
	real, cancelled := s.New, make(chan struct{})
	s.New = func() *app.Game[P, M] {
		g := real()
		g.Solve = func(ctx context.Context, _ P, _ solver.Options) solver.Result[M] {
			<-ctx.Done()
			close(cancelled)
			return solver.Result[M]{}
		}
		return g
	}
	a := s.Open(t, with(s.Resume, "-time", "1h")...)
	a.Keys("ctrl+e End Left")
	Expect(t, len(a.Frame(a.now).Still) < 5000, "the timeline has an item for every move")
	time.Sleep(50 * time.Millisecond) // for the search to start
	a.Keys("Escape")
	<-cancelled
	Expect(t, a.Is(end), "the game is not back")
}

// naive knows the truth about small positions, by trying every move.
type naive[P game.Position[P, M], M game.Move] struct {
	winnable map[string]bool
}

func (n naive[P, M]) wins(start P) bool {
	seen, todo := map[string]bool{start.String(): true}, []P{start}
	for len(todo) > 0 {
		p := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if p.Won() || n.winnable[p.String()] {
			n.winnable[start.String()] = true
			return true
		}
		for _, m := range p.Moves() {
			if next, _ := p.Apply(m); !seen[next.String()] {
				seen[next.String()], todo = true, append(todo, next)
			}
		}
	}
	return false
}

// TestReviews holds -review to a naive search, on random play from small
// positions that can be won. Where wins have a measure, remaining returns what the best line from a
// position costs, and price what a move does.
func TestReviews[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], small func(*rand.Rand) P, remaining func(P) int, price func(P, M) int) {
	t.Parallel()
	player, random, truth, seen := NewPlayer(t), rand.New(rand.NewPCG(4, 4)), naive[P, M]{map[string]bool{}}, map[string]bool{}
	playsOn := s.New().Rules.Counting.Stuck != nil
	for range sized(25, 300) {
		h := game.NewHistory(small(random))
		for !truth.wins(h.Position()) {
			h = game.NewHistory(small(random))
		}
		for moves := h.Position().Moves(); len(moves) > 0 && h.Cursor() < 8; moves = h.Position().Moves() {
			h.Play(moves[random.IntN(len(moves))])
		}
		start := player.Write("start", h.At(0).String())
		verdicts, stderr, _ := player.Run("-load", start, "-moves", player.Write("moves", text(h.Moves())), "-review", "-time", "1m")
		again, _, _ := player.Run("-load", start, "-moves", player.Write("review", verdicts), "-print")
		lines := strings.Split(strings.TrimSpace(strings.TrimSuffix(verdicts, "# "+words.Peeked.String()+"\n")), "\n")[1:]
		Expect(t, again == h.Position().String() && len(lines) == h.Cursor(), "%s%s does not replay", stderr, verdicts)
		for i, m := range h.Moves() {
			before, after := h.At(i), h.At(i+1)
			want, cost := "good", 0
			if remaining != nil && (playsOn || truth.wins(after)) {
				cost = price(before, m) + remaining(after) - remaining(before)
			}
			switch {
			case !truth.wins(before) && !playsOn:
				want = "lost"
			case truth.wins(before) && !truth.wins(after):
				want = "mistake"
			case cost > 0:
				want = fmt.Sprint("costs ", cost)
			}
			verdict, better, hasBetter := strings.Cut(lines[i], "; better: ")
			Expect(t, verdict == fmt.Sprint(m, " # ", want) && hasBetter == (want == "mistake" || cost > 0), "move %d is %s, in\n%v%s", i+1, want, h.At(0), verdicts)
			seen[want[:4]] = true
			if hasBetter {
				move, _ := s.New().Rules.ParseMove(better)
				next, err := before.Apply(move)
				Expect(t, err == nil && (want == "mistake" && truth.wins(next) || want != "mistake" && price(before, move)+remaining(next) == remaining(before)),
					"%s is no better, in\n%v%s", better, h.At(0), verdicts)
			}
		}
	}
	Expect(t, seen["good"] && seen["mist"] && seen["lost"] != playsOn && seen["cost"] == (remaining != nil), "only these came up: %v", seen)
}

// Late returns a position some moves before the solver wins the subject's deal.
func (s Subject[P, M]) Late(t testing.TB, least, most int) func(*rand.Rand) P {
	h := s.Winning(t)
	return func(random *rand.Rand) P { return h.At(max(h.Cursor()-least-random.IntN(most-least+1), 0)) }
}

// benchmarkReview times whole reviews of the solver's wins of the first deals, from the program's start.
func benchmarkReview[P game.Position[P, M], M game.Move](b *testing.B, s Subject[P, M]) {
	if s.New().Fair != nil || s.New().Rules.Counting.Stuck != nil {
		b.Skip("its reviews take as long as they are given")
	}
	var times []time.Duration
	player := NewPlayer(b)
	for _, start := range s.New().WinnableStarts(1, 100) {
		args := []string{"-review", "-load", player.Write("start", start.String()), "-moves", player.Write("moves", text(s.solve(start).Moves))}
		began := time.Now()
		verdicts, _, _ := player.Run(args...)
		times = append(times, time.Since(began))
		Expect(b, strings.Contains(verdicts, "# good") && !strings.Contains(verdicts, "unknown"), "%s", verdicts)
	}
	Report(b, map[string]float64{"ms-median": Percentile(times, 0.5), "ms-worst": Percentile(times, 1)})
}

// testReviewSize wants a review to leave the original's table as large as it was: on a
// laptop's screen, and in a window that the player has enlarged.
func testReviewSize[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	original, first := s.InOriginal(), s.Winning(t).Moves()[0]
	for _, c := range []struct {
		screen image.Point
		times  int
	}{{image.Pt(1366, 736), 1}, {image.Pt(2560, 1440), 2}} {
		AtHome(t)
		original.screen = c.screen
		a := original.Open(t, with(original.Deal, "-time", "20ms")...)
		size, design := a.Size().Mul(c.times), s.Original.Design
		a.Send(scene.Resize{Size: size}, scene.Placement{Size: size})
		a.Rest()
		a.Make(first)
		a.Keys("ctrl+e")
		rows := a.Snapshot().Size.Y + review.Height
		Expect(t, a.Snapshot().Reviewing && a.Size().X == size.X && a.Size().Y/rows == size.Y/design.Y && a.Size().Y < c.screen.Y,
			"on a screen of %v, a review of %d rows takes a window from %v to %v", c.screen, rows, size, a.Size())
		a.Keys("Escape")
		Expect(t, a.Size() == size, "after the review the window is %v, not %v", a.Size(), size)
		a.Close()
	}
}

// testLastingResult wants all of a result, with its par, to come back after a review and for a hint, and to outlast a click.
func testLastingResult[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	h, a := s.Winning(t), s.Open(t, with(s.Deal, "-time", "50ms")...)
	a.Make(h.Moves()...)
	a.Settle()
	result := a.Notice()
	for _, keys := range []string{"ctrl+e Escape", "ctrl+h"} {
		a.Keys(keys)
		Expect(t, a.Notice() == result, "after %s the result is %q, not %q", keys, a.Notice(), result)
	}
	a.Rest()
	a.Click(image.Pt(1, a.Size().Y/2)) // at the edge, clear of the result's buttons
	Expect(t, a.Notice() == result, "a stray click left %q", a.Notice())
	a.Keys("ctrl+z")
	Expect(t, !strings.Contains(a.Notice(), "solver's"), "the par outlived the game's end: %q", a.Notice())
}

// testBareReview wants a review to look the same whether or not the keyboard's cursor was in use.
func testBareReview[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	a := s.Open(t, with(s.Deal, "-time", "20ms")...)
	a.Make(s.Winning(t).Moves()[0])
	table := func() []image.Rectangle {
		a.Keys("ctrl+e End")
		defer a.Keys("Escape")
		a.Send(scene.Motion{At: image.Pt(-1, -1)})
		frame, tableEnd := a.Rest(), a.Snapshot().Size.Y // the panel's verdicts may differ
		return slices.DeleteFunc(boundsOf(slices.Concat(frame.Still, frame.Moving)), func(r image.Rectangle) bool { return r.Min.Y >= tableEnd })
	}
	byMouse := table()
	a.Keys("Up Up Up Up")
	Expect(t, slices.Equal(byMouse, table()), "the keyboard's cursor shows in the review")
}
