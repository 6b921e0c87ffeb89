package playtest

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/ui"
	"xparlor/game"
	"xparlor/solver"
	"xparlor/x11/scene"
)

// These tests are the ways in which a player could lose a game, a record or a file.

func testGivingUp[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	h, a := s.Winning(t), s.Open(t, with(s.Deal, "-time", "1m")...)
	a.Make(h.Moves()[0])
	a.Keys("ctrl+p")
	Expect(t, a.Dialog() != nil, "Ctrl-P did not ask")
	a.Keys("Escape ctrl+p Return Escape")
	a.Rest()
	Expect(t, a.Is(h.At(1)) && !a.CanRedo() && !a.Quitting() && a.Record() == [3]int{}, "cancelled twice: %v", a.Record())

	// With nothing left to decide, it is a plain win.
	last := h.Cursor() - 1
	a.Make(h.Moves()[1:last]...)
	if s.New().Rules.ForcedWin(a.Position()) != nil {
		a.Keys("ctrl+p")
	} else {
		a.Make(h.Moves()[last])
	}
	a.Rest()
	Expect(t, a.Record() == [3]int{1, 0, 0}, "finishing: %v", a.Record())

	if a.Dialog() != nil {
		a.Keys("Escape")
	}
	a.Keys("ctrl+r ctrl+p")
	Expect(t, a.Dialog() != nil, "the moves of a won game would be replaced unasked")
	a.Keys("Return")
	a.Settle()
	before := a.Frame(a.now)
	shown := boundsOf(before.Still)
	a.Keys("Return")
	Expect(t, !a.Snapshot().PlayingOn && a.Is(s.Start), "Return did not stop the solver")
	a.Keys("ctrl+p")
	a.Settle()
	Expect(t, a.Dialog() == nil && slices.Equal(shown, boundsOf(a.Frame(a.now).Still)), "the key that stopped the solver did more")
}

func testStranded[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player, h := AtHome(t), s.Winning(t)
	first := s.Open(t, s.Resume...)
	first.Settle()
	second := s.Open(t, s.Deal...)
	second.Make(h.Moves()[0])
	second.Close()
	first.Close()
	Expect(t, player.Saved(s.Resume...) == h.At(1).String(), "-print does not show the game last played")
	a := s.Open(t, with(s.Deal, s.Resume...)...)
	Expect(t, a.Is(h.At(1)), "the second window's game did not resume")

	other := s.Open(t, s.Resume...)
	a.Close()
	other.Pick("Take up")
	Expect(t, other.Is(h.At(1)) && other.Record() == [3]int{}, "the menu did not lead to the waiting game")
}

func testUnsaved[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player, h := AtHome(t), s.Winning(t)
	a, last := s.Open(t, s.Deal...), h.Cursor()-1
	a.Make(h.Moves()[:last]...)
	a.Settle()
	// A file in the folder's place fails every write, as a full disk does.
	folder := player.Home + "/.local/state/xparlor"
	Expect(t, errors.Join(os.Rename(folder, folder+"-away"), os.WriteFile(folder, nil, 0o600)) == nil, "the folder is still there")
	a.Make(h.Moves()[last])
	a.Settle()
	a.Keys("ctrl+z")
	a.Settle()
	Expect(t, a.Snapshot().Unsaved && strings.Contains(a.Notice(), "not being saved"), "no mark, or no warning: %q", a.Notice())

	Expect(t, errors.Join(os.Remove(folder), os.Rename(folder+"-away", folder)) == nil, "the folder is not back")
	a.Keys("ctrl+z")
	a.Settle()
	Expect(t, !a.Snapshot().Unsaved && player.Stats(s.Resume...)["wins"] == 1, "the next move did not save the win")
	a.Frame(a.now.Add(time.Minute))
	a.Keys("x")
	Expect(t, !strings.Contains(a.Notice(), "saved"), "the warning stays for ever")
}

// testLocked would hang if the window waited for the lock or the pipe.
func testLocked[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player, h := AtHome(t), s.Winning(t)
	stalled, pipe := io.Pipe()
	a := s.openIn(t, app.World{Chance: rand.New(rand.NewPCG(1, 1)), Now: time.Now()}, pipe, s.Deal)
	g := s.New()
	path := filepath.Join(player.Home, ".local/state/xparlor", g.Files(a.Origin().Variant)+".stats.lock")
	os.MkdirAll(filepath.Dir(path), 0o700)
	lock := flock.New(path)
	Expect(t, lock.Lock() == nil, "no lock")
	a.Make(h.Moves()...)
	a.Keys("ctrl+n")
	Expect(t, !a.CanUndo() && a.Record() == [3]int{1, 0, 0} && player.Stats(s.Resume...)["wins"] == 0, "while locked: %v", a.Record())
	lock.Unlock()
	stalled.Close()
	a.Close()
	Expect(t, player.Stats(s.Resume...)["wins"] == 1, "the win was not counted at the end")
}

func testSettingsFile[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player, name := AtHome(t), s.New().Name
	target := player.Write("dotfiles/mine", "# my settings\nlight no # at work\nspeedups 3\n")
	link := player.Write(".config/xparlor/"+name+".settings", "")
	Expect(t, errors.Join(os.Remove(link), os.Symlink(target, link)) == nil, "no link")
	a := s.Open(t, s.Deal...)
	a.Keys("ctrl+l")
	a.Close()
	_, notLink := os.Readlink(link)
	Expect(t, notLink == nil && strings.HasPrefix(ReadFile(t, target), "# my settings\nlight true # at work\nspeedups 3\n"), "%v:\n%s", notLink, ReadFile(t, target))
	Expect(t, strings.Contains(a.Stderr.String(), `no setting "speedups"`), "said %q", &a.Stderr)
}

func testClock[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	a := s.Open(t, s.Deal...)
	wait := func(d time.Duration) { a.Frame(a.now.Add(d)) }
	wait(time.Minute)
	Expect(t, a.Snapshot().Played == 0 && !a.Snapshot().Ticking, "the clock runs before the first move")
	a.Make(s.Winning(t).Moves()[0])
	first := a.Snapshot().Played
	wait(3 * time.Second)
	a.Keys("ctrl+t")
	wait(10 * time.Second)
	a.Keys("Escape")
	a.Send(scene.Placement{Size: a.Size(), Hidden: true})
	wait(10 * time.Second)
	a.Send(scene.Placement{Size: a.Size()})
	Expect(t, (a.Snapshot().Played-first).Round(time.Second) == 3*time.Second, "played %v", a.Snapshot().Played)
	a.Keys("x")
	wait(time.Hour)
	Expect(t, (a.Snapshot().Played-first).Round(time.Second) == 303*time.Second, "after an hour away, played %v", a.Snapshot().Played)
}

func testLightLeftOn[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	for keys, want := range map[string][3]int{"ctrl+l": {1, 0, 0}, "": {0, 0, 1}} {
		h := s.Winning(t)
		AtHome(t).Write(".config/xparlor/"+s.New().Name+".settings", "light true\n")
		a := s.Open(t, with(s.Deal, "-time", "50ms")...)
		a.Settle()
		Expect(t, strings.Contains(a.Notice(), "light is on"), "said %q", a.Notice())
		a.Keys(keys)
		a.Make(h.Moves()...)
		lamps := a.Snapshot().Lamps(ui.Modern)
		Expect(t, a.Record() == want && (keys != "" || lamps[0].Wordings[0].String() == s.New().Words.Won[0].String()), "after %q: %v, %v", keys, a.Record(), lamps)
		a.Close()
	}
}

// testNumbers holds Ctrl-G to the command line.
func testNumbers[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player := AtHome(t)
	for _, number := range []string{"12345678901234567890", "-5", "0", "2147483647"} {
		a := s.Open(t, s.Deal...)
		a.Keys("ctrl+g " + strings.Join(strings.Split(number, ""), " ") + " Return")
		want, _, status := player.Run(with(s.Deal[:len(s.Deal)-1], number, "-print")...)
		Expect(t, status != 0 && a.Dialog() != nil || a.Position().String() == want, "%s led to %+v", number, a.Origin())
		a.Close()
	}

	a := s.Open(t, s.Deal...)
	a.Keys("ctrl+g" + strings.Repeat(" €", 30))
	shown := a.Dialog().Rows()[1].Value
	Expect(t, shown.String() == strings.Repeat("€", 22)+"|", "a long text shows as %q", shown)
	a.Keys("Escape ctrl+g é BackSpace 7 Return")
	Expect(t, a.Dialog() == nil && a.Origin().Deal == 7, "BackSpace left part of a letter: %+v", a.Origin())
}

// testUnchecked uses a solver that proves the first deals impossible, and then thinks for ever.
func testUnchecked[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	h, real, impossible := s.Winning(t), s.New, make(chan string, 3)
	s.New = func() *app.Game[P, M] {
		g := real()
		g.Solve = func(ctx context.Context, p P, _ solver.Options) solver.Result[M] {
			select {
			case impossible <- p.String():
				return solver.Result[M]{Verdict: solver.Impossible}
			default:
				<-ctx.Done()
				return solver.Result[M]{}
			}
		}
		return g
	}
	a := s.Open(t, with(s.Deal, "-winnable")...)
	a.Make(h.Moves()[0])
	a.Keys("ctrl+n Return")
	for range cap(impossible) {
		<-a.News()
		a.Collect(a.now)
	}
	a.Keys("Return")
	for range cap(impossible) {
		Expect(t, !a.CanUndo() && a.Position().String() != <-impossible, "the unchecked deal is a proved loss")
	}
	a.Make(a.Position().Moves()[0])
	a.Keys("ctrl+n Return Escape")
	Expect(t, a.CanUndo() && a.Dialog() == nil && a.Record() == [3]int{0, 1, 0}, "a cancelled search: %v", a.Record())
}
