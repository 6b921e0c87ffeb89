// Package playtest is the tests that every game must pass.
//
// A command's own tests describe it as a [Subject] and call [Subject.Test]. That
// plays the real program on real X servers, breaks its files, and sets a monkey
// on it. With XPARLOR_SOAK set, the random tests run at full length.
package playtest

import (
	"bytes"
	"context"
	"errors"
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
	// Aim returns where to press and release the left button to make a move.
	Aim func(p P, m M, size image.Point, zoom float64) (from, to image.Point)
	// Prepare, if set, returns how many clicks must come before that drag, where it starts.
	Prepare func(P, M) int
	// Shifts, if set, tells the moves after which the table takes a moment to settle.
	Shifts func(M) bool
	// Drags says that moves are drags, and not clicks.
	Drags bool
	// Original is how the other look differs.
	Original Original[P, M]

	look       []string    // the arguments that choose it
	screen     image.Point // of a session with no server, if not the usual
	roomy      bool        // no scale is asked for
	composited bool        // the desktop can show through a window
}

// Test runs all the tests.
func (s Subject[P, M]) Test(t *testing.T) {
	for name, test := range s.withOriginal(map[string]func(*testing.T){
		"Transcripts": s.testTranscripts, "TypedFiles": s.testTypedFiles, "ManPage": s.testManPage, "Interrupt": s.testInterrupt,
		"Win": s.testWin, "Coach": s.testCoach, "Keyboards": s.testKeyboards,
		"Depths": s.testDepths, "Cookies": s.testCookies, "BadServers": s.testBadServers,
		"NoManager": s.testNoManager, "Sizes": s.testSizes, "Resources": s.testResources,
		"Monitors": s.testMonitors, "Hints": s.testHints, "Protocols": s.testProtocols, "Xrm": s.testXrm, "ColdStart": s.testColdStart,
		"Wire": s.testWire, "SlowLink": s.testSlowLink,
		"Kills": s.testKills, "Signals": s.testSignals, "TwoWindows": s.testTwoWindows, "Unwritable": s.testUnwritable,
		"WindowMonkey": s.testWindowMonkey, "Switching": s.testSwitching, "Review": s.testReview,
		"Clipboard": s.testClipboard, "OtherGames": s.testOtherGames, "FirstStart": s.testFirstStart, "Week": s.testWeek,
	}, func(s Subject[P, M]) map[string]func(*testing.T) {
		return map[string]func(*testing.T){"Win": s.testWin, "NoManager": s.testNoManager, "Sizes": s.testSizes, "Wire": s.testWire, "WindowMonkey": s.testWindowMonkey}
	}) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t)
		})
	}
}

// TestAlone runs the tests that need no X server. They change the environment,
// so they cannot run beside others.
func (s Subject[P, M]) TestAlone(t *testing.T) {
	for name, test := range s.withOriginal(map[string]func(*testing.T){
		"Counting": s.testCounting, "Slip": s.testSlip, "Practice": s.testPractice, "Coaching": s.testCoaching,
		"PlayOn": s.testPlayOn, "Winnable": s.testWinnable, "NoWinnable": s.testNoWinnable, "Haste": s.testHaste, "Idle": s.testIdle,
		"GivingUp": s.testGivingUp, "Stranded": s.testStranded, "Unsaved": s.testUnsaved, "Locked": s.testLocked,
		"SettingsFile": s.testSettingsFile, "Clock": s.testClock, "LightLeftOn": s.testLightLeftOn, "Numbers": s.testNumbers,
		"Unchecked": s.testUnchecked, "WinByOutline": s.testWinByOutline, "OutlineInBothLooks": s.testOutlineInBothLooks, "EveryIntent": s.testEveryIntent, "PseudoLanguage": s.testPseudoLanguage, "MonkeyReplays": s.testMonkeyReplays,
		"Damage": s.testDamage, "Formats": s.testFormats, "LongGame": s.testLongGame, "Monkey": s.testMonkey,
		"TryingAgain": s.testTryingAgain, "PastGames": s.testPastGames, "GradedDeals": s.testGradedDeals,
		"Streaks": s.testStreaks, "TodayCostsNothing": s.testTodayCostsNothing, "HelpBelongsToTheDeal": s.testHelpBelongsToTheDeal, "Replays": s.testReplays,
		"WholeResults": s.testWholeResults, "NoStartOverwrites": s.testNoStartOverwrites,
		"Shelf": s.testShelf, "Pasting": s.testPasting, "Pause": s.testPause, "LongReview": s.testLongReview, "Welcome": s.testWelcome, "Finale": s.testFinale,
		"ReviewSize": s.testReviewSize, "DismissedHint": s.testDismissedHint, "LastingResult": s.testLastingResult, "WholeLabels": s.testWholeLabels, "MenuStates": s.testMenuStates, "Statistics": s.testStatistics, "BareReview": s.testBareReview,
	}, func(s Subject[P, M]) map[string]func(*testing.T) {
		return map[string]func(*testing.T){"WinByOutline": s.testWinByOutline, "PseudoLanguage": s.testPseudoLanguage, "TryingAgain": s.testTryingAgain, "Counting": s.testCounting, "Coaching": s.testCoaching, "PlayOn": s.testPlayOn, "Idle": s.testIdle, "Monkey": s.testMonkey,
			"WholeLabels": s.testWholeLabels, "Statistics": s.testStatistics, "BareReview": s.testBareReview}
	}) {
		t.Run(name, test)
	}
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

// Play makes moves with the mouse in a window of the usual size, from move
// number first to the cursor.
func (s Subject[P, M]) Play(a *xtest.App, h *game.History[P, M], first int) {
	for i := first; i < h.Cursor(); i++ {
		s.move(a, h.At(i), h.Moves()[i], 1)
	}
}

func (s Subject[P, M]) gesture(p P, m M, size image.Point, zoom float64, drag func(from, to image.Point)) {
	from, to := s.Aim(p, m, size, zoom)
	for i := 0; s.Prepare != nil && i < s.Prepare(p, m); i++ {
		aside := from.Add(image.Pt(i%2*10-20, 0)) // so that no two make a double click
		drag(aside, aside)
	}
	drag(from, to)
}

func (s Subject[P, M]) move(a *xtest.App, p P, m M, zoom float64) {
	size := a.Size()
	s.gesture(p, m, size, zoom, a.Drag)
	if s.Shifts != nil && s.Shifts(m) {
		a.Move(size.Div(2))
		a.Rest()
	}
}

// Player is somebody's home folder, and the program as they run it.
type Player struct {
	Home string
	Env  []string

	t         testing.TB
	resources string
}

// NewPlayer returns a player who has never played.
func NewPlayer(t testing.TB) *Player {
	home := t.TempDir()
	p := &Player{Home: home, t: t, resources: filepath.Join(t.TempDir(), "resources")}
	p.Env = []string{"HOME=" + home, "XENVIRONMENT=" + p.resources}
	p.Resources(steadyResources)
	return p
}

// Resources replaces the player's own X resources, which at first keep the window steady.
func (p *Player) Resources(text string) {
	if err := os.WriteFile(p.resources, []byte(text), 0o600); err != nil {
		p.t.Fatal(err)
	}
}

// Command returns the program with arguments.
func (p *Player) Command(args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env, cmd.Dir = slices.Clone(p.Env), p.Home
	return cmd
}

// Open starts the program on a server, with brisk animation.
func (p *Player) Open(x *xtest.Server, args ...string) *xtest.App {
	p.t.Helper()
	return x.Run(p.Command(append([]string{"-display", x.Display, "-speedup", "60"}, args...)...))
}

// Run runs the program to its end.
func (p *Player) Run(args ...string) (stdout, stderr string, status int) {
	p.t.Helper()
	var out, errs bytes.Buffer
	cmd := p.Command(args...)
	cmd.Stdout, cmd.Stderr = &out, &errs
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		p.t.Fatal(err)
	}
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

// Refused checks that the program fails with one line that has some words in it.
func (p *Player) Refused(words string, args ...string) {
	p.t.Helper()
	stdout, stderr, status := p.Run(args...)
	if status != 1 || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, words) {
		p.t.Errorf("%q: status %d, stdout %q, stderr %q; want 1 and a line with %q", args, status, stdout, stderr, words)
	}
}

// Stats returns the figures of -stats.
func (p *Player) Stats(args ...string) map[string]int {
	p.t.Helper()
	stdout, stderr, status := p.Run(append(slices.Clone(args), "-stats")...)
	if status != 0 {
		p.t.Fatalf("-stats: %s", stderr)
	}
	figures := map[string]int{}
	for line := range strings.Lines(stdout) {
		var name string
		var value int
		fmt.Sscan(line, &name, &value)
		figures[name] = value
	}
	return figures
}

// Saved returns the saved position, or "".
func (p *Player) Saved(args ...string) string {
	stdout, _, _ := p.Run(append(slices.Clone(args), "-print")...)
	return stdout
}

// Write writes a file in the home folder, and returns its path.
func (p *Player) Write(name, text string) string {
	p.t.Helper()
	path := filepath.Join(p.Home, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		p.t.Fatal(err)
	}
	return path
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
