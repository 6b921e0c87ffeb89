// Package playtest is the tests that every game must pass.
//
// A command's own tests describe it as a [Subject] and call [Test] and [TestAlone]. Those
// play the real program on real X servers, break its files, and set a monkey
// on it. With XPARLOR_SOAK set, the random tests run at full length.
package playtest

import (
	"context"
	"fmt"
	"image"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/dev/xtest"
	"xparlor/game"
	"xparlor/solver"
)

// Screen is the usual test screen.
const Screen = "1280x1024x24"

// program is the path of the command under test.
var program string

// Main builds the command in the current folder, and runs the tests.
func Main(m *testing.M, name string) {
	folder, err := os.MkdirTemp("", "playtest")
	if err == nil {
		defer os.RemoveAll(folder)
		program = filepath.Join(folder, name)
		build := exec.Command("go", "build", "-ldflags=-s -w", "-o", program, ".")
		build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
		err = build.Run()
	}
	if err != nil {
		panic(err)
	}
	stopIgnoringSignals()
	m.Run()
}

// stopIgnoringSignals catches and drops the signals that nohup or a shell has told us to ignore.
// The programs that we start would inherit an ignored signal, but a caught one works in them as usual.
func stopIgnoringSignals() {
	for _, sig := range []os.Signal{syscall.SIGHUP, syscall.SIGINT} {
		if signal.Ignored(sig) {
			signal.Notify(make(chan os.Signal, 1), sig)
		}
	}
}

func sized(quick, soak int) int {
	if os.Getenv("XPARLOR_SOAK") != "" {
		return soak
	}
	return quick
}

// Subject describes a game to the tests.
type Subject[P game.Position[P, M], M game.Move] struct {
	New func() *app.Game[P, M]
	// Start is a deal that can be won, and lost; Deal is the arguments that name it.
	Start P
	Deal  []string
	// Resume is the arguments that take up that game again.
	Resume []string
	// Mouse makes moves in the modern look.
	Mouse[P, M]
	// Original is how the other look differs.
	Original Original[P, M]

	look       []string    // the arguments that choose it
	screen     image.Point // of a session with no server, if not the usual
	greeted    bool        // no resource turns the welcome off
	noMenus    bool        // a tour leaves them out
	roomy      bool        // no scale is asked for
	composited bool        // the desktop can show through a window
}

func (s Subject[P, M]) solve(p P) solver.Result[M] {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	return s.New().Solve(ctx, p, solver.Options{Jobs: 1})
}

// Winning returns a game that is won from Start.
func (s Subject[P, M]) Winning(t testing.TB) *game.History[P, M] {
	t.Helper()
	h := game.NewHistory(s.Start)
	for _, m := range s.solve(s.Start).Moves {
		if err := h.Play(m); err != nil {
			t.Fatal(err)
		}
	}
	if !h.Position().Won() {
		t.Fatal("the subject's deal was not won")
	}
	return h
}

// losing returns a game from Start that its last move, and none before, has lost.
// The later that move, the sooner it is proved, so other openings are tried while it comes early.
func (s Subject[P, M]) losing(t *testing.T) *game.History[P, M] {
	won := s.Winning(t)
	length, lost := won.Cursor(), s.spoil(won)
	for _, opening := range s.Start.Moves() {
		if lost.Cursor() > length/2 {
			break
		}
		h := game.NewHistory(s.Start)
		h.Play(opening)
		for _, m := range s.solve(h.Position()).Moves {
			h.Play(m)
		}
		if !h.Position().Won() {
			continue
		}
		if other := s.spoil(h); other.Cursor() > lost.Cursor() {
			lost = other
		}
	}
	Expect(t, lost.Cursor() > 0, "the subject's deal cannot be lost")
	return lost
}

// spoil turns a won game into one that is lost as late as it can be, or into one with no move.
func (s Subject[P, M]) spoil(h *game.History[P, M]) *game.History[P, M] {
	for n := h.Cursor() - 1; n >= 0; n-- {
		h.Seek(n)
		for _, m := range h.Position().Moves() {
			next, _ := h.Position().Apply(m)
			if !s.New().Rules.Over(next) && s.solve(next).Verdict == solver.Impossible { // lost, but not ended
				h.Play(m)
				return h
			}
		}
	}
	return h
}

// Reaches waits until a window has saved a position.
func (s Subject[P, M]) Reaches(a *xtest.App, player *Player, p P) {
	player.t.Helper()
	a.Until("this position to be saved:\n"+p.String(), func() bool { return player.Saved(s.Resume...) == p.String() })
}

func text[M game.Move](moves []M) string {
	var b strings.Builder
	for _, m := range moves {
		fmt.Fprintln(&b, m)
	}
	return b.String()
}

func with(args []string, more ...string) []string { return slices.Concat(args, more) }
