package playtest

import (
	"image"
	"math/rand/v2"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/xtest"
	"xparlor/game"
	"xparlor/x11/scene"
)

// monkey is a source of random input.
type monkey struct{ *rand.Rand }

// monkeyKeys has the keys that play more often than those that end a game.
var monkeyKeys = strings.Fields(strings.Repeat("Left Right Up Down Return space 1 2 3 4 5 6 7 ", 4) +
	"u r z o s c h y n w ? Tab Next F1 F2 F3 F4 F10 ctrl+z ctrl+z ctrl+y ctrl+r ctrl+n ctrl+g ctrl+t ctrl+h ctrl+h ctrl+h ctrl+l ctrl+b ctrl+p")

func (m monkey) key() string { return monkeyKeys[m.IntN(len(monkeyKeys))] }

func (m monkey) point(size image.Point) image.Point { return image.Pt(m.IntN(size.X), m.IntN(size.Y)) }

func (m monkey) size() image.Point { return image.Pt(50, 50).Add(m.point(image.Pt(900, 700))) }

// whole checks that every card or tile is in its place exactly once, by the
// reader that refuses any position where that is not so.
func (s Subject[P, M]) whole(t *testing.T, position string) {
	t.Helper()
	lines, _ := game.ReadText(strings.NewReader(position))
	if p, err := s.New().Parse(lines); err != nil || p.String() != position {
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

func (s Subject[P, M]) testMonkey(t *testing.T) {
	AtHome(t)
	m, events := monkey{rand.New(rand.NewPCG(1, 1))}, sized(100_000, 300_000)
	open := func() *Alone[P, M] { return s.Open(t, with(s.Resume, "-time", "1ms", "-jobs", "1")...) }
	a, moves := open(), 0
	var early uint64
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
			if legal := a.Position().Moves(); len(legal) > 0 && a.Dialog() == nil {
				a.Drag(s.Aim(a.Position(), legal[m.IntN(len(legal))], a.Size(), a.Zoom()))
				moves++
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
			a.Settle()
		default:
			a.Send(scene.Resize{Size: m.size()})
		}
		if i%100 == 0 {
			s.whole(t, a.Position().String())
		}
		if a.Quitting() {
			a.Close()
			Expect(t, a.Stderr.Len() == 0, "event %d: %s", i, &a.Stderr)
			*a = Alone[P, M]{closed: true} // the test's clean-up would keep it all alive
			a = open()
		}
		if i == events/5 {
			early = liveHeap()
		}
	}
	a.Settle()
	late := liveHeap()
	Expect(t, moves > events/200 && late < early+12<<20, "%d moves; the heap went from %d to %d", moves, early, late)
}

func (s Subject[P, M]) testWindowMonkey(t *testing.T) {
	const maxResources, maxMemory = 600, 64 << 20
	x, player, m := xtest.Start(t, "1600x1400x24"), NewPlayer(t), monkey{rand.New(rand.NewPCG(2, 2))}
	open := func() *xtest.App {
		return player.Open(x, with(s.Resume, "-time", "5ms", "-jobs", "1", "-geometry", "+0+0")...)
	}
	a := open()
	size := a.Size()
	for range sized(5_000, 20_000) {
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
	if time.Sleep(time.Second); a.Gone() {
		a = open()
	}
	a.Keys("x") // ends any celebration, or the solver's play
	a.Move(image.Pt(-1, -1))
	shown := a.Rest()
	size = a.Size()
	a.Resize(size.Add(image.Pt(1, 1))) // a new size repaints everything
	a.Rest()
	a.Resize(size)
	a.Until("a full repaint to equal what was shown", func() bool { return xtest.Same(a.Picture(), shown) })
	Expect(t, a.Resources() < maxResources && a.Resident() < maxMemory, "%d server resources, %d bytes", a.Resources(), a.Resident())
	if saved := player.Saved(s.Resume...); saved != "" {
		s.whole(t, saved)
	}
}

// FuzzSave opens saved games. Whatever the file holds, there is a whole game to play.
func (s Subject[P, M]) FuzzSave(f *testing.F) {
	samples, _ := filepath.Glob("testdata/format-1/state/*.game")
	Expect(f, len(samples) == 1, "samples: %v", samples)
	f.Add(ReadFile(f, samples[0]))
	f.Fuzz(func(t *testing.T, save string) {
		AtHome(t).Write(".local/state/xparlor/"+filepath.Base(samples[0]), save)
		a := s.Open(t, s.Resume...)
		a.Keys("ctrl+z ctrl+t")
		a.Frame(a.now)
		s.whole(t, a.Position().String())
	})
}
