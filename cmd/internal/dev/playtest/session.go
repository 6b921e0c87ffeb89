package playtest

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/view"
	"xparlor/game"
	"xparlor/solver"
	"xparlor/x11/scene"
)

// Expect fails the test if a claim is false.
func Expect(t testing.TB, claim bool, format string, args ...any) {
	t.Helper()
	if !claim {
		t.Fatalf(format, args...)
	}
}

func testCounting[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	h, a := s.Winning(t), s.Open(t, s.Deal...)
	origin := a.Origin()
	a.Make(h.Moves()...)
	Expect(t, a.Record() == [3]int{1, 0, 0} && strings.Contains(a.Notice(), " in 0:"), "a win: %v, %q", a.Record(), a.Notice())
	a.Keys("ctrl+z ctrl+y ctrl+r")
	Expect(t, a.Is(s.Start), "Restart did not restart")
	a.Keys(strings.Repeat("ctrl+y ", h.Cursor()) + "ctrl+n")
	Expect(t, a.Record() == [3]int{1, 0, 0} && a.Origin() != origin, "the same win again, and a new game: %v", a.Record())

	a.Keys("ctrl+g 9 BackSpace " + strings.Join(strings.Split(fmt.Sprint(origin.Deal), ""), " ") + " Return")
	Expect(t, a.Is(s.Start) && a.Record() == [3]int{1, 0, 0}, "leaving an untouched game by number: %v", a.Record())
	a.Rest()
	a.Make(h.Moves()[0])
	a.Keys("ctrl+t Down Return")
	Expect(t, a.Is(h.At(1)) && a.Record() == [3]int{1, 0, 0}, "the statistics led away from the game that they name: %v", a.Record())

	a.Close()
	a = s.Open(t, s.Resume...)
	Expect(t, a.Is(h.At(1)) && a.Record() == [3]int{1, 0, 0}, "quitting and resuming: %v", a.Record())
}

func testSlip[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	h, a := s.Winning(t), s.Open(t, s.Deal...)
	a.Make(h.Moves()[:5]...)
	a.Keys("ctrl+n Escape ctrl+z ctrl+y")
	Expect(t, a.Is(h.At(5)) && a.Record() == [3]int{}, "New Game, cancelled: %v", a.Record())
	a.Close()
	if g := s.New(); g.Resume == nil {
		a = s.Open(t, s.Deal...)
		Expect(t, a.Is(h.At(5)) && a.Dialog() == nil, "naming the saved deal did not resume it")
		a.Close()
	}
	a = s.Open(t, s.Resume...)
	a.Keys("ctrl+n Return ctrl+held+n")
	Expect(t, !a.CanUndo() && a.Record() == [3]int{0, 1, 0}, "New Game, confirmed: %v", a.Record())
}

func testPractice[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player, h := AtHome(t), s.Winning(t)
	a := s.Open(t, s.Deal...)
	a.Make(h.Moves()[0])
	a.Close()
	last := h.Cursor() - 1
	a = s.Open(t, with(s.Resume, "-load", player.Write("p", h.At(2).String()), "-moves", player.Write("m", text(h.Moves()[2:last])))...)
	beside := s.Open(t, s.Resume...)
	Expect(t, beside.Is(h.At(1)), "a practice window keeps the saved game from another")
	beside.Close()
	a.Keys("ctrl+z")
	Expect(t, a.Is(h.At(last-1)), "Undo does not step through -moves")
	a.Make(h.Moves()[last-1:]...)
	Expect(t, a.Position().Won(), "the practice game was not won")
	a.Keys("ctrl+n")
	Expect(t, a.Dialog() == nil && !a.Snapshot().Practice, "no new game followed the practice")
	a.Close()
	a = s.Open(t, with(s.Deal, s.Resume...)...)
	Expect(t, a.Is(h.At(1)) && a.Record() == [3]int{}, "practice was counted or saved: %v", a.Record())
}

func testCoaching[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	h, a := s.losing(t), s.Open(t, with(s.Deal, "-time", "1m")...)
	a.Make(h.Moves()...)
	a.Keys("ctrl+h")
	a.Rest()
	Expect(t, strings.Contains(a.Notice(), "cannot be") || strings.Contains(a.Notice(), "No useful move"), "a hint when lost: %q", a.Notice())
	if s.New().Rules.Counting.Stuck == nil {
		a.Keys("ctrl+p Return")
		a.Rest()
		Expect(t, a.Record() == [3]int{}, "a loss, though the solver played nothing")
	}
	a.Keys("ctrl+b")
	a.Rest()
	mark := a.Snapshot().Mark
	Expect(t, a.Is(h.At(h.Cursor()-1)) && mark.Kind == view.MistakeMark && mark.Move == h.Moves()[h.Cursor()-1], "going back: %q", a.Notice())

	// An answer about the old position must not become a hint for the new.
	a.Keys("ctrl+r ctrl+h ctrl+y")
	a.Rest()
	Expect(t, a.Snapshot().Mark.Kind == view.NoMark, "a hint outlived its position")

	a.Keys("ctrl+r")
	for seen := map[string]bool{}; !a.Position().Won(); a.Keys("ctrl+h") {
		Expect(t, !seen[a.Position().String()], "hints go round: %q", a.Notice())
		seen[a.Position().String()] = true
		a.Keys("ctrl+h")
		a.Settle()
	}
	Expect(t, strings.Contains(a.Notice(), "assisted"), "a win by hints: %q", a.Notice())
	stats := a.Stats()
	Expect(t, a.Record() == [3]int{0, 0, 1} && stats.Streak == 0 && len(stats.HighScores) == 0, "a win by hints: %+v", stats)
}

func testPlayOn[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	a := s.Open(t, with(s.Deal, "-time", "1m")...)
	a.Keys("ctrl+p ctrl+held+p")
	a.Settle()
	a.Keys("ctrl+held+p")
	Expect(t, a.Snapshot().PlayingOn, "the solver does not play: %q", a.Notice())
	a.Keys("x")
	a.Rest()
	Expect(t, !a.Position().Won() && a.CanRedo(), "a key did not stop the solver")
	a.Keys("ctrl+p")
	a.Rest()
	Expect(t, a.Position().Won() && a.Record() == [3]int{0, 1, 0}, "after playing on: %v", a.Record())
}

func testWinnable[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	a, g := s.Open(t, with(s.Deal, "-winnable")...), s.New()
	const deals = 50
	for range deals {
		a.Keys("ctrl+n")
		a.Settle()
		Expect(t, a.Dialog() == nil && s.solve(a.Position()).Verdict == solver.Solved, "offered %+v", a.Origin())
	}
	losses := 0
	if g.Rules.Counting.Untouched {
		losses = deals
	}
	Expect(t, a.Record() == [3]int{0, losses, 0}, "skipped deals were counted: %v", a.Record())
}

// testNoWinnable uses a solver that never knows.
func testNoWinnable[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	h := s.Winning(t)
	s = s.withSolver(neverAnswers[P, M])
	a := s.Open(t, with(s.Deal, "-winnable", "-time", "60ms")...)
	a.Make(h.Moves()[0])
	a.Keys("ctrl+h")
	a.Rest()
	Expect(t, strings.HasPrefix(a.Notice(), "Only a guess"), "an undecided hint: %q", a.Notice())
	a.Keys("ctrl+n Return")
	Expect(t, a.Dialog() != nil && a.Dialog().Title.String() == "Dealing…", "no word of the search")
	a.Close()

	a = s.Open(t, with(s.Resume, "-winnable", "-time", "60ms")...)
	Expect(t, a.Is(h.At(1)) && a.Record() == [3]int{}, "quitting in the search lost the game: %v", a.Record())
	a.Keys("ctrl+n Return")
	a.Frame(a.now.Add(5 * time.Second))
	a.Settle()
	Expect(t, a.Dialog().Title.String() == "None found", "after five seconds: %q", a.Dialog().Title)
	a.Keys("Return")
	Expect(t, !a.CanUndo() && a.Dialog() == nil && a.Record() == [3]int{0, 1, 0}, "an unchecked deal: %v", a.Record())
}

// testHaste gives input faster than cards can fly.
func testHaste[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	h, a := s.Winning(t), s.Open(t, with(s.Deal, "-speedup", "1")...)
	a.Send(scene.Motion{At: image.Pt(-1, -1)})
	n := h.Cursor() - 1
	a.Make(h.Moves()[:n]...)
	for i := range 20 {
		a.Send(scene.Press{At: image.Pt(30*i, 150), Button: scene.MiddleButton}, scene.Cancel{})
	}
	a.Keys(strings.Repeat("ctrl+z ", 5))
	Expect(t, a.Is(h.At(n-5)), "input was dropped")
	a.Make(h.Moves()[n-5])
	a.Send(scene.Motion{At: image.Pt(-1, -1)})
	still := boundsOf(a.Rest().Still)
	a.Close()
	Expect(t, slices.Equal(still, boundsOf(s.Open(t, s.Resume...).Rest().Still)), "the table is not drawn as it is")
}

func boundsOf(items []scene.Item) (all []image.Rectangle) {
	for _, item := range items {
		all = append(all, item.Bounds)
	}
	return all
}

func testIdle[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	a := s.Open(t, s.Deal...)
	for _, keys := range []string{"", "?", "Escape ctrl+t", "Escape F10"} {
		a.Keys(keys)
		a.Frame(a.now)
		_, due := a.Due()
		Expect(t, !due, "a timer runs after %q", keys)
	}
}

// stored returns the one file of a kind that the player has.
func stored(t *testing.T, player *Player, pattern string) string {
	t.Helper()
	files, _ := filepath.Glob(player.Home + "/.local/state/xparlor/" + pattern)
	Expect(t, len(files) == 1, "files like %s: %v", pattern, files)
	return files[0]
}

func testDamage[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	h := s.Winning(t)
	for name, damage := range map[string]func(string) string{
		"empty":   func(string) string { return "" },
		"half":    func(text string) string { return text[:len(text)/2] },
		"illegal": func(text string) string { return strings.Replace(text, `"moves": [`, `"moves": ["99 99",`, 1) },
		"newer":   func(text string) string { return strings.Replace(text, `"format": 2`, `"format": 3`, 1) },
	} {
		for _, kind := range []string{"*.game", "*.stats"} {
			if name == "illegal" && kind == "*.stats" {
				continue
			}
			player, a := AtHome(t), s.Open(t, s.Deal...)
			a.Make(h.Moves()...)
			a.Keys("ctrl+z")
			a.Close()
			path := stored(t, player, kind)
			bad := damage(ReadFile(t, path))
			os.WriteFile(path, []byte(bad), 0o600)

			a = s.Open(t, s.Resume...)
			a.Rest()
			Expect(t, a.Position().Moves() != nil && a.Notice() != "", "%s %s: no game to play, or no notice", name, kind)
			Expect(t, kind == "*.stats" || a.Record() == [3]int{1, 0, 0}, "%s %s: the record is %v", name, kind, a.Record())
			a.Keys("ctrl+p Return")
			a.Settle()
			a.Close()
			said, word := a.Stderr.String(), "newer version"
			if name != "newer" {
				path, word = stored(t, player, kind+".damaged-1"), "damaged"
			}
			Expect(t, strings.Count(said, "\n") == 1 && strings.Contains(said, word), "%s %s: said %q", name, kind, said)
			Expect(t, ReadFile(t, path) == bad, "%s %s: the file was not kept", name, kind)
		}
	}
}

// toAndFro returns two moves that lead back to p, if there are any.
func toAndFro[P game.Position[P, M], M game.Move](p P) []M {
	for _, there := range p.Moves() {
		q, _ := p.Apply(there)
		for _, back := range q.Moves() {
			if r, _ := q.Apply(back); r.String() == p.String() {
				return []M{there, back}
			}
		}
	}
	return nil
}

// longGame leaves a saved game of 10,000 moves, or of as many as the game can have.
func longGame[P game.Position[P, M], M game.Move](t testing.TB, s Subject[P, M]) (end P, made int) {
	const length = 10_000
	a, h := s.Open(t, s.Deal...), s.Winning(t)
	line := h.Moves()[:h.Cursor()-1]
	for n := range line {
		if loop := toAndFro(h.At(n)); loop != nil {
			line = append(line[:n:n], slices.Repeat(loop, length)...)[:length]
			break
		}
	}
	a.Make(line[0])
	a.Close()
	h.Seek(0)
	for _, m := range line {
		Expect(t, h.Play(m) == nil, "%v is refused", m)
	}
	paths, _ := filepath.Glob(os.Getenv("HOME") + "/.local/state/xparlor/*.game")
	moves, _ := json.Marshal(strings.Split(strings.TrimSpace(text(line)), "\n"))
	long := regexp.MustCompile(`(?s)"cursor": 1,(.*)"moves": \[.*\]`).ReplaceAllString(ReadFile(t, paths[0]), fmt.Sprintf(`"cursor": %d,${1}"moves": %s`, len(line), moves))
	Expect(t, os.WriteFile(paths[0], []byte(long), 0o600) == nil, "the game was not written")
	return h.Position(), len(line)
}

func testLongGame[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	end, moves := longGame(t, s)
	a := s.Open(t, s.Resume...)
	Expect(t, a.Is(end) && a.Snapshot().Moves == moves, "a game of %d moves came back with %d", moves, a.Snapshot().Moves)
}

func testDismissedHint[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	a := s.Open(t, with(s.Deal, "-time", "50ms")...)
	a.Keys("ctrl+h")
	a.Rest()
	a.Keys("F10 Escape")
	Expect(t, a.Snapshot().Mark.Kind == view.HintMark, "closing the menu took the hint away")
	a.Keys("Escape held+Escape")
	Expect(t, a.Snapshot().Mark.Kind == view.NoMark && a.Notice() == "" && !a.Quitting(), "Escape left %q, or quit", a.Notice())
	a.Keys("ctrl+h")
	a.Rest()
	Expect(t, a.Is(s.Start) && a.Snapshot().Mark.Kind == view.HintMark, "a hint that was put away was played")
}
