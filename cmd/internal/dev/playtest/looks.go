package playtest

import (
	"image"
	"slices"
	"testing"
	"time"

	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/dev/xtest"
	"xparlor/cmd/internal/ui"
	"xparlor/game"
	"xparlor/x11/scene"
)

// steadyResources keep a window at its design's size, and still while nothing is played.
// They give Spider the coach that the other games have.
const steadyResources = "*scale: 1\n*clock: false\n*welcome: false\n*peek: true\n"

// Original describes a subject's original look. Its fields are as those of [Mouse].
type Original[P game.Position[P, M], M game.Move] struct {
	Design  image.Point
	Slack   int
	Aim     func(P, M) (from, to image.Point) // on the design
	Prepare func(P, M) int
}

// InOriginal returns the subject as it is with -look original.
func (s Subject[P, M]) InOriginal() Subject[P, M] {
	o := s.Original
	s.look = []string{"-look", "original"}
	s.Deal, s.Resume, s.Prepare = with(s.look, s.Deal...), with(s.look, s.Resume...), o.Prepare
	s.Aim = func(p P, m M, size image.Point, _ float64) (from, to image.Point) {
		from, to = o.Aim(p, m)
		shown := shell.Shown(o.Design, o.Slack, size)
		return shell.Outward(from, shown, size), shell.Outward(to, shown, size)
	}
	return s
}

// Roomy returns the subject of a player who has asked for no scale.
func (s Subject[P, M]) Roomy() Subject[P, M] {
	s.roomy = true
	return s
}

// testSwitching changes the look in mid-game, on a real window.
func testSwitching[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x, original := xtest.Start(t, "1920x1080x24"), s.InOriginal()
	a, player, h := opened(t, s, x, "-geometry", "+0+0")
	a.Focus(true)
	modern, classic := image.Pt(900, 700), original.design(t)
	a.Resize(modern)
	a.Ping()
	a.Rest()
	a.Keys("F9")
	a.Until("the original's size", func() bool { return a.Size() == classic })
	a.Rest()
	original.move(a, h.At(1), h.Moves()[1], 1)
	s.Reaches(a, player, h.At(2))
	a = reopen(t, s, a, player)
	Expect(t, a.Size() == classic, "the look was not remembered: the window is %v", a.Size())
	a.Focus(true)
	noRoom := classic.Y+s.Original.Design.Y > 1000
	a.Keys("ctrl+=")
	a.Until("a whole step", func() bool { return a.Size().Y%s.Original.Design.Y == 0 && a.Size() != classic || noRoom })
	a.Keys("ctrl+- F9")
	a.Until("the modern look's own size", func() bool { return a.Size() == modern || noRoom && a.Size() != classic })
	for flag, names := range map[string]string{"-look": "modern or original", "-table": "linen or contrast"} {
		player.Refused(names, flag, "plaid")
	}
}

// testFirstStart has a player with no settings or resources at all.
func testFirstStart[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x, player := xtest.Start(t, "1920x1080x24"), NewPlayer(t)
	player.Resources("")
	proxy := x.Proxy(0, false)
	a := player.Open(x, "-display", proxy.Display, "-welcome") // which the tests' other flags would turn off
	Expect(t, a.Size().Y > 770 && a.Size().Y < 850, "the first window is %v", a.Size())
	a.Keys("Return ctrl+h") // the first is for the welcome
	a.Until("a hint", func() bool { return xtest.Count(a.Picture(), ui.Gold, 0) > 50 })
	a.Keys("ctrl+h") // the clock starts at the first move
	for range 3 {
		before := proxy.Quiet(400 * time.Millisecond)
		a.Until("the clock to tick", func() bool { return proxy.Seen().Bytes > before.Bytes })
	}
}

// testWelcome wants the goal told at a first start with no flags, and one key to be rid of it at no cost.
func testWelcome[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	s.greeted = true
	for _, c := range []struct {
		args    []string
		keys    string
		greeted bool
	}{{nil, "Return", true}, {nil, "Escape", true}, {[]string{"-display", ":9"}, "space", true}, {[]string{"-clock"}, "", false}, {s.Deal, "", false}} {
		AtHome(t)
		a := s.Open(t, c.args...)
		dealt := a.Origin()
		Expect(t, (a.Find(s.New().Help.Goal.English()) != nil) == c.greeted, "with %q: %q", c.args, a.Session.Frame().Written)
		a.Keys(c.keys)
		Expect(t, a.Dialog() == nil && a.Origin() == dealt && a.Record() == [3]int{}, "%s did more or less than dismiss it", c.keys)
		a.Close()
		a = s.Open(t, c.args...)
		Expect(t, a.Dialog() == nil, "a second start was greeted")
		a.Close()
	}
	AtHome(t)
	a := s.Open(t)
	a.Activate(a.Find(s.New().Words.WinnableOnly.English()).Actions[1].Intent)
	a.Press("Play")
	a.Settle()
	Expect(t, a.Snapshot().Options.Winnable.On() && a.Dialog() == nil && a.Record() == [3]int{}, "choosing winnable deals: %v", a.Record())
}

// testFinale wants pieces in the air after a win, and then the result; or with no animation, the result at once.
func testFinale[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	for speed, animated := range map[string]bool{"6": true, "1000": false} {
		AtHome(t)
		a := s.Open(t, with(s.Deal, "-speedup", speed, "-time", "50ms")...)
		a.Make(s.Winning(t).Moves()...)
		most := 0
		for ; a.Snapshot().Celebrating; a.now = a.now.Add(50 * time.Millisecond) {
			moving := slices.DeleteFunc(slices.Clone(a.Frame(a.now).Moving), func(item scene.Item) bool { return item.Sprite == nil })
			most = max(most, len(moving))
		}
		a.Rest()
		Expect(t, most >= 20 == animated && (a.Notice() != "" || a.Dialog() != nil), "at speed %s: %d pieces, then %q", speed, most, a.Notice())
		a.Close()
	}
}
