//go:build desktops

package main

import (
	"testing"

	"xparlor/cmd/internal/dev/playtest"
	"xparlor/cmd/internal/dev/xtest"
)

func TestOnDesktops(t *testing.T) { playtest.TestDesktops(t, subject) }

func TestSoundOnDesktops(t *testing.T) {
	for name, start := range map[string]func(testing.TB) *xtest.Tape{"PipeWire": xtest.PipeWire, "PulseAudio": xtest.PulseAudio} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			testSound(t, start(t))
		})
	}
}

func testSound(t *testing.T, tape *xtest.Tape) {
	x, h, player := xtest.Start(t, playtest.Screen), subject.Winning(t), playtest.NewPlayer(t)
	player.Env = append(player.Env, tape.Env)
	proxy := x.Proxy(0, false)
	var a *xtest.App
	open := func(args ...string) { a = player.Open(x, append(args, "-deal", "3", "-display", proxy.Display)...) }
	move := func() {
		made := 0
		for player.Saved() != h.At(made).String() {
			made++
		}
		h.Seek(made + 1)
		subject.Play(a, h, made)
		subject.Reaches(a, player, h.Position())
		a.Rest()
	}
	tape.Hears("the deal", func() { open() })
	tape.Hears("a move", move)
	tape.HearsNothing("a move after F3", func() { a.Keys("F3"); move() })
	a.Kill()
	tape.HearsNothing("the next run after F3", func() { open(); move() })
	tape.Hears("a move after F3 again", func() { a.Keys("F3"); move() })
	a.Kill()
	tape.HearsNothing("-sound=false", func() { open("-sound=false"); move() })
	for _, speed := range []string{"3", "5"} { // each gives the deal's sound another length
		tape.Hears("another deal", func() {
			other := playtest.NewPlayer(t)
			other.Env = append(other.Env, tape.Env)
			t.Cleanup(other.Open(xtest.Start(t, playtest.Screen), "-speedup", speed).Kill)
		})
	}
	expect(t, tape.Samples() == 2, "the server keeps %d samples, want a move's and the last deal's", tape.Samples())
	expect(t, proxy.Seen().Bells == 0, "the bell rang with a sound server there")

	a.Keys("F3")
	move()
	tape.Stop()
	a.Until("the bell, once the server has died", func() bool { move(); return proxy.Seen().Bells > 0 })
}

func TestOrcaOnDesktops(t *testing.T) { playtest.TestOrca(t, subject, "en") }
