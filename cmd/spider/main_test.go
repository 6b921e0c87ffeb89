package main

import (
	"cmp"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"xparlor/cmd/internal/dev/playtest"
	"xparlor/cmd/internal/dev/xtest"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/spider/internal/period"
	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/x11/scene"
)

var subject = playtest.Subject[position, card.Move]{
	New: newGame, Start: spider.Variant{Decks: 1, Piles: 7, Deals: 4, Suits: 4}.Deal(2),
	Deal: []string{"-variation", "mini", "-deal", "2"}, Resume: []string{"-variation", "mini"},
	Mouse: playtest.Mouse[position, card.Move]{Drags: true, Aim: func(p position, m card.Move, size image.Point, zoom float64) (from, to image.Point) {
		return aim(layModern(p, tableArea(view.Surroundings{Size: size, Zoom: zoom}), false), m)
	}},
	Original: playtest.Original[position, card.Move]{
		Design: design,
		Aim: func(p position, m card.Move) (from, to image.Point) {
			return aim(layOriginal(p, design, false, cursor{}), m)
		},
		Prepare: func(_ position, m card.Move) int { // a click on the frame brings the pack in
			if m.From == card.Pack {
				return 1
			}
			return 0
		},
	},
}

func aim(l table.Layout, m card.Move) (from, to image.Point) {
	from, to = playtest.AimCards(l, m)
	switch {
	case m.From == card.Pack:
		from = image.Pt(packBox(l).Min.X+packBox(l).Dx()/2, 0)
		return from, from
	case m.To == card.Out:
		from.X -= l.CardSize.X / 3 // apart from any press before it, lest they make a double click
		return from, from
	}
	return from, to
}

var expect = playtest.Expect

func TestMain(m *testing.M) { playtest.Main(m, "spider") }

func TestAsEveryGame(t *testing.T)      { playtest.Test(t, subject) }
func TestAsEveryGameAlone(t *testing.T) { playtest.TestAlone(t, subject) }
func FuzzSave(f *testing.F)             { playtest.FuzzSave(f, subject) }
func BenchmarkWindow(b *testing.B)      { playtest.Benchmark(b, subject) }

func TestWinByRemoteControlAlone(t *testing.T) {
	t.Parallel()
	x, h, player, at := xtest.Start(t, playtest.Screen), subject.Winning(t), playtest.NewPlayer(t), 0
	a := player.Open(x, subject.Deal...)
	sideways := func(n int) string { return strings.Repeat("Right ", max(n, 0)) + strings.Repeat("Left ", max(-n, 0)) }
	for i, m := range h.Moves() {
		p, from := h.At(i), int(m.From)
		if m.From == card.Pack {
			a.Keys("Up Return Down")
			continue
		}
		a.Keys(sideways(from-at) + "Return " + strings.Repeat("Down ", slices.Index(p.Run(from), m.Card)))
		at = from
		if m.To == card.Out {
			a.Keys("Up")
			continue
		}
		// The cards stop at every pile on the way that takes them.
		for to, by := from, min(max(int(m.To)-from, -1), 1); to != int(m.To); {
			to += by
			if _, err := p.Apply(card.Move{Card: m.Card, From: m.From, To: card.Place(to)}); err == nil {
				a.Keys(sideways(by))
			}
		}
		a.Keys("space")
		at = int(m.To)
	}
	subject.Reaches(a, player, h.Position())
	a.Keys("Return")
	a.Until("a new game", func() bool { return strings.Contains(player.Saved(subject.Resume...), "<") })
	a.Keys("XF86Back")
	expect(t, a.Wait() == 0 && player.Stats(subject.Resume...)["wins"] == 1, "%v", player.Stats(subject.Resume...))
}

// traceTable returns a position with a trace's piles. The rest of the deck lies
// face down under the pile with the index under, where it changes nothing.
func traceTable(piles string, under int) string {
	rest, text := card.Deck(), ""
	for _, word := range regexp.MustCompile(`\w\w`).FindAllString(piles, -1) {
		c, _ := card.Parse(word)
		rest = slices.DeleteFunc(rest, func(d card.Card) bool { return c == d })
	}
	for i, pile := range strings.Split(piles, " | ") {
		text += ":"
		if i == under {
			text += regexp.MustCompile(`\w\w`).ReplaceAllString(rest.String(), "<$0>")
		}
		text += " " + regexp.MustCompile(`#(..)`).ReplaceAllString(strings.Trim(pile, "-"), "<$1>") + "\n"
	}
	return text
}

func TestKeyTracesOfTheOriginal(t *testing.T) {
	player, keys := playtest.AtHome(t), map[string]string{"Ok": "Return", "UpRep": "held+Up"}
	line := regexp.MustCompile(`(?m)^  (\w+) +(.*?)   cursor=(\d) selected=(\d+)( on-pack)?( +\(message\))?$`)
	steps := line.FindAllStringSubmatch(playtest.ReadFile(t, "testdata/key-traces.md"), -1)
	expect(t, len(steps) == 47, "%d steps", len(steps))
	var a *playtest.Alone[position, card.Move]
	under := 0
	for _, step := range steps {
		key, piles := step[1], step[2]
		if key == "start" {
			under = strings.Count(piles, "|")
			if strings.HasPrefix(piles, "#2c") {
				under = 0
			}
			a = subject.Open(t, "-look", "original", "-load", player.Write("table", traceTable(piles, under)))
			a.Keys(strings.Repeat("Right ", int(step[3][0]-'0')))
		} else {
			a.Keys(cmp.Or(keys[key], key))
		}
		want, _, _ := player.Run("-print", "-load", player.Write("want", traceTable(piles, under)))
		_, want, _ = strings.Cut(want, "\n:")
		_, got, _ := strings.Cut(a.Position().String(), "\n:")
		k := a.View.Input.(*input).cursor
		if removed := len(a.Position().Removed()) > 0; removed {
			got, want = regexp.MustCompile(` <..>`).ReplaceAllString(got, ""), regexp.MustCompile(` <..>`).ReplaceAllString(want, "")
		}
		expect(t, got == want && fmt.Sprint(k.pile, k.selected, k.onPack) == fmt.Sprint(step[3], " ", step[4], " ", step[5] != ""),
			"%s: %+v\n%s", step[0], k, got)
		expect(t, step[6] == "" || a.Notice() != "", "%s: no message", step[0])
	}
}

func TestEverySettingDealsDrawsAndPlays(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t)
	v := a.View.Input.(*input)
	for n := range spider.MaxDecks * spider.MaxPiles * spider.MaxDeals {
		for i, value := range map[item]int{variation: custom, deckCount: 1 + n%4, pileCount: 1 + n/4%20, dealCount: 1 + n/80} {
			v.setup[i].Put(value)
		}
		a.Keys("F1 Return") // saving the form goes to the variant
		a.Keys("ctrl+r Up Return")
		a.Rest()
		expect(t, a.CanUndo(), "%s: no deal: %s", a.Origin().Variant, a.Notice())
		l := v.table.Layout()
		for pile := range l.Piles {
			expect(t, l.Bounds(l.End(pile)).In(tableArea(a.Snapshot().Surroundings)), "%s: pile %d ends at %v", a.Origin().Variant, pile, l.Bounds(l.End(pile)))
		}
	}
}

func TestMouse(t *testing.T) {
	player := playtest.AtHome(t)
	long := strings.NewReplacer("<", "", ">", "").Replace(traceTable("8c | 9d 7h 6h | 8h | - | Ks", 4))
	a := subject.Open(t, "-geometry", "800x600", "-load", player.Write("table", long))
	v := a.View.Input.(*input)
	click := func(pile int) {
		a.Rest()
		l := v.table.Layout()
		expect(t, l.Bounds(l.End(pile)).In(tableArea(a.Snapshot().Surroundings)), "pile %d leaves the window", pile)
		a.Click(playtest.On(l, l.End(pile)))
	}
	top := func(pile int) string { return a.Position().Run(pile).String() }
	click(1)
	expect(t, top(2) == " 8H 7H 6H", "a run did not go to its own suit:\n%v", a.Position())
	click(0)
	expect(t, top(1) == " 8C", "a card did not go to another suit:\n%v", a.Position())
	click(4)
	expect(t, top(0) == " KS", "the end of a long pile did not go to an empty one:\n%v", a.Position())

	a.Click(packBox(v.table.Layout()).Min.Add(image.Pt(9, 30)))
	expect(t, a.Notice() == "The pack is used up.", "%q", a.Notice())
}

func TestABuriedCardIsNotTakenForItsTwin(t *testing.T) {
	table := "Removed: S S\n: 7S 2S 7S\n: 8S\n:" + strings.Repeat(" AS 3S 4S 5S 6S 9S TS JS QS KS", 2) + " 2S 8S\n"
	a := subject.Open(t, "-load", playtest.AtHome(t).Write("table", table))
	l := a.View.Input.(*input).table.Layout()
	buried := l.Piles[0].Cards[0].At.Add(image.Pt(9, 3))
	a.Drag(buried, playtest.On(l, l.End(1)))
	a.Click(buried)
	expect(t, !a.CanUndo() && strings.Contains(a.Notice(), "not a run"), "%q\n%v", a.Notice(), a.Position())
}

func TestFewerPilesWhileAButtonIsHeld(t *testing.T) {
	a := subject.Open(t, "-variation", "mini", "-load", playtest.AtHome(t).Write("table", spider.Variant{Decks: 2, Piles: 10, Deals: 5, Suits: 4}.Deal(1).String()))
	l := a.View.Input.(*input).table.Layout()
	a.Send(scene.Press{At: playtest.On(l, l.End(9)), Button: scene.RightButton})
	a.Keys("Blue")
	a.Rest()
	expect(t, len(a.Position().Piles()) == 7, "%v", a.Position())
}

func TestHintsEndInADeadPosition(t *testing.T) {
	a := subject.Open(t, "-load", playtest.AtHome(t).Write("table", traceTable("6h 5c | 6s", 0)))
	expect(t, a.Notice() == "No useful move is left.", "on opening: %q", a.Notice())
	a.Keys("ctrl+h ctrl+h")
	a.Rest()
	expect(t, a.Notice() == "No useful move is left." && !a.CanUndo(), "a hint: %q", a.Notice())
}

func TestVariationsCountApart(t *testing.T) {
	player, h := playtest.AtHome(t), subject.Winning(t)
	a := subject.Open(t, subject.Deal...)
	a.Make(h.Moves()...)
	expect(t, a.Position().Won(), "not won: %q\n%v", a.Notice(), a.Position())
	a.Keys("Red Right Return Up Return Blue Return")
	normal := a.Position()
	a.Keys("F1 Left Return")
	expect(t, a.Position().Won(), "Mini's game was not kept")
	a.Keys("F1 Right Return Back")
	expect(t, a.Is(normal) && a.Quitting(), "Normal's game was not kept")
	a.Close()
	for flags, want := range map[string][2]int{"-variation mini": {1, 0}, "": {0, 1}, "-pilecount 9": {0, 0}, "-suits 2": {0, 0}} {
		stats := player.Stats(strings.Fields(flags)...)
		expect(t, [2]int{stats["wins"], stats["losses"]} == want, "%q: %v", flags, stats)
	}
}

func TestSetupForm(t *testing.T) {
	player := playtest.AtHome(t)
	a := subject.Open(t, "-left", "7")
	settings := func() string {
		a.Flush() // another goroutine writes them
		return playtest.ReadFile(t, player.Home+"/.config/xparlor/spider.settings")
	}
	a.Keys("F1 Down 9 Return")
	expect(t, a.Dialog() != nil && len(a.Position().Piles()) == 10, "a deck count of 9 was taken")
	a.Keys("Escape F1 Down 3 Down 1 2 5 BackSpace Down Down Down Down Down 5 0 3 Return")
	expect(t, len(a.Position().Piles()) == 12 && a.Size() == image.Pt(500, 486), "%s at %v", a.Origin().Variant, a.Size())
	expect(t, settings() == "format 1\ndeckcount 3\npilecount 12\nvariation custom\nwidth 500\n", "remembered:\n%s", settings())
	a.Keys("F1 F1 n Escape")
	expect(t, a.Size().X == 500, "Reset did not ask")
	a.Keys("F1 Red y")
	expect(t, a.Size() == design && a.Origin().Variant == "2-10-5-4" && !strings.Contains(settings(), "left"), "after Reset:\n%s", settings())
}

func TestOSD(t *testing.T) {
	t.Parallel()
	x, player := xtest.Start(t, "800x700x24"), playtest.NewPlayer(t)
	for flags, want := range map[string]image.Rectangle{
		"":                                      image.Rect(48, 45, 672, 531),
		"-left 5 -top 6 -width 103 -height 101": image.Rect(5, 6, 105, 107),
		"-left 10 -top 20 -width 200 -height 150 -scale 2": image.Rect(20, 40, 420, 340),
		"-scale 2":                               image.Rect(96, 90, 720, 576), // twice the size would not fit
		"-geometry 300x200+1+2":                  image.Rect(1, 2, 301, 202),
		"-osdmemory 151632":                      image.Rect(48, 45, 672, 531),
		"-osdmemory 100000":                      image.Rect(48, 129, 672, 447),
		"-osdmemory 100000 -compensation width":  image.Rect(156, 45, 564, 531),
		"-osdmemory 100000 -compensation both":   image.Rect(100, 97, 620, 479),
		"-osdmemory 100000 -compensation colors": image.Rect(48, 45, 672, 531),
	} {
		a := player.Open(x, strings.Fields("-look original "+flags)...)
		a.Keys("Return")
		picture, colors := a.Rest(), map[string]bool{}
		for c := range slices.Chunk(picture.Pix, 4) {
			colors[string(c)] = true
		}
		reduced := strings.HasSuffix(flags, "colors")
		expect(t, a.Bounds() == want && (!reduced || len(colors) == 4), "%q: at %v in %d colours", flags, a.Bounds(), len(colors))
		above := picture.SubImage(image.Rect(0, 0, want.Dx(), want.Dy()/2))
		expect(t, want.Dx() < 600 || (xtest.Count(above, period.Yellow, 0) > 50) != reduced, "%q: the hand's colour is wrong", flags)
		a.Kill()
	}
	player.Refused("OSD memory of 9000 bytes is too small", "-display", x.Display, "-osdmemory", "9000")
}

func BenchmarkSolverWins(b *testing.B) {
	for _, flags := range []string{"-time=10s", "-time=3s", "-time=3s -suits=2", "-time=3s -suits=1",
		"-time=1s -variation=mini", "-time=1s -variation=mini -suits=2", "-time=1s -variation=mini -suits=1"} {
		b.Run(flags, func(b *testing.B) {
			out, cpu := playtest.CPU(b, playtest.NewPlayer(b).Command(strings.Fields(flags+" -survey 1-100")...))
			playtest.Report(b, map[string]float64{"won": float64(strings.Count(out, "solved")),
				"impossible": float64(strings.Count(out, "impossible")), "cpu-s/deal": cpu.Seconds() / 100})
		})
	}
}

func TestEscapeEndsASelectionBeforeItQuits(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, subject.InOriginal().Deal...)
	a.Keys("Return Escape")
	expect(t, !a.Quitting() && a.View.Input.(*input).selected == 0, "Escape did not just end the selection")
	a.Keys("Escape")
	expect(t, a.Quitting(), "Escape did not quit")
}

func TestCompleteSuitsAreOfferedToFinish(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, "-load", "testdata/nothing-left-to-decide.txt")
	expect(t, a.Notice() == "Nothing is left to decide.", "%q", a.Notice())
	a.Keys("ctrl+p")
	a.Rest()
	expect(t, a.Position().Won() && strings.HasPrefix(a.Notice(), "You won"), "%q", a.Notice())
}

func TestResetGivesTheModernWindowItsRoomBack(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Roomy().Open(t)
	roomy := a.Size()
	a.Keys("F1 " + strings.Repeat("Down ", int(osdWidth)) + "5 0 0 Return")
	expect(t, a.Size().X == 500 && roomy.X > design.X, "from %v to %v", roomy, a.Size())
	a.Keys("F1 F1 Return Return")
	a.Close()
	again := subject.Roomy().Open(t).Size()
	expect(t, a.Size() == roomy && again == roomy, "after Reset %v, and at the next start %v, not %v", a.Size(), again, roomy)
}
