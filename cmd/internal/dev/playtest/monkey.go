package playtest

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/dev/xtest"
	"xparlor/game"
	"xparlor/solver"
	"xparlor/x11/scene"
)

// monkey is a source of random input.
type monkey struct{ *rand.Rand }

// monkeyKeys has the keys that play more often than those that end a game.
var monkeyKeys = strings.Fields(strings.Repeat("Left Right Up Down Return space 1 2 3 4 5 6 7 ", 4) +
	"u r z o s c h y n w ? Tab Next F1 F2 F3 F4 F10 ctrl+z ctrl+z ctrl+y ctrl+r ctrl+n ctrl+g ctrl+t ctrl+h ctrl+h ctrl+h ctrl+l ctrl+b ctrl+p F9 ctrl+e ctrl+d ctrl+c ctrl+v Escape")

func (m monkey) key() string { return monkeyKeys[m.IntN(len(monkeyKeys))] }

func (m monkey) point(size image.Point) image.Point { return image.Pt(m.IntN(size.X), m.IntN(size.Y)) }

func (m monkey) size() image.Point { return image.Pt(50, 50).Add(m.point(image.Pt(900, 700))) }

// whole checks that every card or tile is in its place exactly once, by the
// reader that refuses any position where that is not so.
func whole[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], position string) {
	t.Helper()
	lines, _ := game.ReadText(strings.NewReader(position))
	if p, err := s.New().Rules.Parse(lines); err != nil || p.String() != position {
		t.Fatalf("%v in\n%s", err, position)
	}
}

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// shortSighted is a solver that counts positions and not time, so it always gives the same answer.
func shortSighted[P game.Position[P, M], M game.Move](_ context.Context, start P, _ solver.Options) solver.Result[M] {
	const patience = 40
	seen := map[string]bool{}
	var line []M
	var wins func(P) bool
	wins = func(p P) bool {
		if text := p.String(); p.Won() || seen[text] || len(seen) == patience {
			return p.Won()
		} else {
			seen[text] = true
		}
		for _, m := range p.Moves() {
			next, _ := p.Apply(m)
			line = append(line, m)
			if wins(next) {
				return true
			}
			line = line[:len(line)-1]
		}
		return false
	}
	switch {
	case wins(start):
		return solver.Result[M]{Verdict: solver.Solved, Moves: line}
	case len(seen) < patience:
		return solver.Result[M]{Verdict: solver.Impossible}
	}
	return solver.Result[M]{}
}

func testMonkey[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	events := sized(30_000, 300_000)
	run := loose(t, s, 1, events)
	Expect(t, run.moves > events/400 && run.lateHeap < run.earlyHeap+12<<20, "%d moves; the heap went from %d to %d", run.moves, run.earlyHeap, run.lateHeap)
}

func testMonkeyReplays[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	first, again, other := loose(t, s, 2, 4000), loose(t, s, 2, 4000), loose(t, s, 3, 4000)
	Expect(t, slices.Equal(first.trail, again.trail) && !slices.Equal(first.trail, other.trail), "a seed does not settle the run")
}

// rampage is what a monkey did.
type rampage struct {
	moves               int
	trail               []string // how things stood, now and then
	earlyHeap, lateHeap uint64
}

// loose sets a monkey on a session. The seed settles all: its input, the deals and the coach's answers.
func loose[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], seed uint64, events int) (run rampage) {
	AtHome(t)
	m := monkey{rand.New(rand.NewPCG(seed, 1))}
	s = s.withSolver(shortSighted[P, M])
	open := func(now time.Time) *Alone[P, M] {
		return s.openIn(t, app.World{Chance: m.Rand, Now: now}, nil, s.Resume)
	}
	a := open(time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC))
	for i := range events {
		at, button := m.point(a.Size().Add(image.Pt(20, 20))).Sub(image.Pt(10, 10)), scene.Button(max(m.IntN(8)-4, 1))
		switch n := m.IntN(1000); {
		case n < 350:
			a.Send(scene.Motion{At: at})
		case n < 500:
			a.Send(scene.Press{At: at, Button: button, Double: m.IntN(4) == 0})
		case n < 650:
			a.Send(scene.Release{At: at, Button: button})
		case n < 720:
			a.Click(at)
		case n < 900:
			a.Keys(m.key())
		case n < 930:
			if legal := a.Position().Moves(); len(legal) > 0 && a.Dialog() == nil && a.Snapshot().Original == (s.look != nil) {
				a.Drag(s.Aim(a.Position(), legal[m.IntN(len(legal))], a.Size(), a.Zoom()))
				run.moves++
			}
		case n < 950:
			a.Send(scene.Wheel{Down: n%2 == 0}, scene.Cancel{})
		case n < 975:
			if a.Dialog() != nil {
				a.Keys("Escape")
			}
		case n < 996:
			a.now = a.now.Add(time.Duration(m.IntN(400)) * time.Millisecond)
			a.Frame(a.now)
		case n < 999:
			a.answer()
		default:
			a.Send(scene.Resize{Size: m.size()})
		}
		if i%100 == 0 {
			whole(t, s, a.Position().String())
			run.trail = append(run.trail[max(len(run.trail)-100, 0):], fmt.Sprint(a.Origin(), a.Position(), a.Record(), a.Notice()))
		}
		if a.Quitting() {
			a.Close()
			Expect(t, a.Stderr.String() == "", "event %d: %s", i, &a.Stderr)
			now := a.now
			*a = Alone[P, M]{closed: true} // the test's clean-up would keep it all alive
			a = open(now)
		}
		if i == events/5 {
			run.earlyHeap = liveHeap()
		}
	}
	run.lateHeap = liveHeap()
	a.Close()
	return run
}

// answer lets the coach answer its questions. A search for a deal runs out of time first.
func (a *Alone[P, M]) answer() {
	a.now = a.now.Add(coach.SearchTime)
	a.Settle()
}

func testWindowMonkey[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	const maxResources, maxMemory = 600, 64 << 20
	x, player, m := xtest.Start(t, "1600x1400x24"), NewPlayer(t), monkey{rand.New(rand.NewPCG(2, 2))}
	open := func() *xtest.App {
		return player.Open(x, with(s.Resume, "-time", "5ms", "-jobs", "1", "-geometry", "+0+0")...)
	}
	a := open()
	size := a.Size()
	for range sized(2_500, 20_000) {
		if a.Gone() {
			Expect(t, a.Wait() == 0 && a.Stderr.String() == "", "the game ended: %s", &a.Stderr)
			a = open()
			a.Resize(size)
		}
		switch n, button := m.IntN(200), byte(max(m.IntN(10)-4, 1)); {
		case n < 80:
			a.Move(m.point(size))
		case n < 110:
			a.Press(m.point(size), button)
		case n < 140:
			a.Release(m.point(size), button)
		case n < 160:
			a.Click(m.point(size))
		case n < 199:
			a.Keys(m.key())
		default:
			size = m.size()
			a.Resize(size)
		}
	}
	for button := range byte(5) {
		a.Release(image.Pt(0, 0), button+1)
	}
	time.Sleep(time.Second)
	if a.Gone() {
		a = open()
	}
	a.Keys("x") // ends any celebration, or the solver's play
	a.Move(image.Pt(-1, -1))
	a.IdleFor(time.Second) // each game that the monkey has ended is still to get its par
	shown := a.Rest()
	size = a.Size()
	a.Resize(size.Add(image.Pt(1, 1))) // a new size repaints everything
	a.Rest()
	a.Resize(size)
	a.Until("a full repaint to equal what was shown", func() bool { return xtest.Same(a.Picture(), shown) })
	Expect(t, a.Resources() < maxResources && a.Resident() < maxMemory, "%d server resources, %d bytes", a.Resources(), a.Resident())
	if saved := player.Saved(s.Resume...); saved != "" {
		whole(t, s, saved)
	}
}

// FuzzSave opens saved games. Whatever the file holds, there is a whole game to play.
func FuzzSave[P game.Position[P, M], M game.Move](f *testing.F, s Subject[P, M]) {
	samples, _ := filepath.Glob("testdata/format-1/state/*.game")
	Expect(f, len(samples) == 1, "samples: %v", samples)
	f.Add(ReadFile(f, samples[0]))
	f.Fuzz(func(t *testing.T, save string) {
		AtHome(t).Write(".local/state/xparlor/"+filepath.Base(samples[0]), save)
		a := s.Open(t, s.Resume...)
		a.Keys("ctrl+z ctrl+t")
		a.Frame(a.now)
		whole(t, s, a.Position().String())
	})
}
