package main

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/dev/playtest"
	"xparlor/cmd/internal/dev/xtest"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/cmd/xtiles/internal/scenery"
	"xparlor/game"
	"xparlor/game/tiles"
	"xparlor/x11/scene"
)

// painted returns the window as it is at a time.
func painted(a *playtest.Alone[position, tiles.Cell], after time.Duration) *image.RGBA {
	frame, picture := a.Frame(a.Now().Add(after)), image.NewRGBA(image.Rectangle{Max: a.Size()})
	new(scene.Painter).Paint(picture, slices.Concat(frame.Still, frame.Moving))
	return picture
}

func colorAt(picture *image.RGBA, x, y int) color.NRGBA { return color.NRGBA(picture.RGBAAt(x, y)) }

// extent returns the box round the pixels of a colour in part of a picture.
func extent(picture *image.RGBA, part image.Rectangle, of color.NRGBA) (box image.Rectangle) {
	for n := range part.Dx() * part.Dy() {
		if x, y := part.Min.X+n%part.Dx(), part.Min.Y+n/part.Dx(); colorAt(picture, x, y) == of {
			box = box.Union(ui.Box(x, y, 1, 1))
		}
	}
	return box
}

func TestTheOriginalsMeasures(t *testing.T) {
	player := playtest.AtHome(t)
	a := subject.Open(t, "-look", "original", "-load", player.Write("board", "abcd\nabcd\nabdc\nbadc\n"))
	plain, strip := painted(a, 0), ui.Box(0, 140, 100, 40)
	expect(t, a.Size() == image.Pt(140, 180), "the window is %v", a.Size())
	hue := slices.IndexFunc(plainHues, func(hex uint32) bool { return ui.RGB(hex) == colorAt(plain, 17, 17) })
	expect(t, hue >= 0, "the face is %v", colorAt(plain, 17, 17))
	face, light, dark := ui.RGB(plainHues[hue]), ui.RGB(lighterHues[hue]), ui.RGB(darkerHues[hue])
	across := func(picture *image.RGBA) (all [4]color.NRGBA) {
		for i, x := range []int{1, 2, 32, 33} {
			all[i] = colorAt(picture, x, 35)
		}
		return all
	}
	expect(t, across(plain) == [4]color.NRGBA{light, face, face, dark}, "across a slab: %v", across(plain))
	expect(t, extent(plain, strip, ui.Black) == image.Rect(10, 144, 17, 155), "the score is at %v", extent(plain, strip, ui.Black))
	expect(t, extent(plain, strip, ui.White) == image.Rect(11, 145, 18, 156).Intersect(extent(plain, strip, ui.White)) && colorAt(plain, 17, 150) == ui.White, "the score has no white copy")
	expect(t, colorAt(plain, 50, 140) == ui.RGB(0xbcbcbc), "the strip has a line")
	button := ui.Box(100, 140, 40, 40)
	expect(t, extent(plain, button, ui.White) == button && extent(plain, button, ui.Black).Size() == image.Pt(30, 30) &&
		extent(plain, button, ui.RGB(0xffff00)).Size() == image.Pt(28, 28), "the smiley is not as it was")

	a.Send(scene.Motion{At: image.Pt(17, 17)})
	lit := painted(a, 0)
	expect(t, across(lit) == [4]color.NRGBA{dark, face, face, light} && differs(plain, lit, strip), "three under the pointer: %v", across(lit))
	a.Send(scene.Motion{At: image.Pt(87, 17)})
	expect(t, !differs(plain, painted(a, 0), strip), "a pair shows its worth")
	a.Click(image.Pt(17, 17))
	expect(t, xtest.Same(painted(a, 0), painted(a, time.Second)), "a zap is animated")
}

func TestTheOriginalAsksInItsStripAndEndsWithALine(t *testing.T) {
	playtest.AtHome(t)
	original := subject.InOriginal()
	a := original.Open(t, original.Deal...)
	before := painted(a, 0)
	a.Keys("q")
	expect(t, a.Dialog() == nil && differs(before, painted(a, 0), ui.Box(0, 175, 100, 20)), "the question is not in the score's place")
	a.Keys("n")
	expect(t, !a.Quitting() && a.Is(subject.Start) && xtest.Same(before, painted(a, 0)), "n did more than decline")
	a.Make(subject.Winning(t).Moves()...)
	a.Click(image.Pt(20, 7)) // replay
	expect(t, a.Is(subject.Start), "the first choice did not replay")
	a.Keys("q")
	a.Click(image.Pt(20, 204)) // yes
	expect(t, a.Quitting(), "a click did not confirm")
}

func TestTheRightButtonZapsTilesAndOpensTheMenuElsewhere(t *testing.T) {
	for _, s := range []playtest.Subject[position, tiles.Cell]{subject, subject.InOriginal()} {
		playtest.AtHome(t)
		a, h := s.Open(t, s.Deal...), s.Winning(t)
		tile, _ := s.Aim(h.At(0), h.Moves()[0], a.Size(), 1)
		for _, at := range []image.Point{tile, {70, 180}} {
			a.Send(scene.Press{At: at, Button: scene.RightButton}, scene.Release{At: at, Button: scene.RightButton})
			expect(t, a.Is(h.At(1)) && (a.Dialog() == nil) == (at == tile), "%q: a click at %v", s.Deal, at)
		}
		a.Close()
	}
}

func TestTheOriginalsHuesFollowFromTheSeed(t *testing.T) {
	choices := map[[tiles.MaxColors + 1]int]bool{}
	for seed := range game.Deal(50) {
		l := scheme{colors: 4, seed: seed}.choose(nil)
		choices[l.hue] = true
		expect(t, l.background == ui.RGB(0xbcbcbc), "seed %d takes grey", seed)
	}
	expect(t, len(choices) > 35, "%d choices in 50 seeds", len(choices))
}

func TestALargePictureSetsTheOriginalsWindow(t *testing.T) {
	player := playtest.AtHome(t)
	for size, want := range map[image.Point]image.Point{{500, 400}: {500, 480}, {256, 256}: {350, 390}, {1500, 300}: {1000, 380}, {1500, 1500}: {350, 390}} {
		var file strings.Builder
		png.Encode(&file, image.NewGray(image.Rectangle{Max: size}))
		a := subject.Open(t, "-look", "original", "4", "10", "10", "1", player.Write("picture", file.String()))
		expect(t, a.Size() == want, "a picture of %v gives %v", size, a.Size())
		start := a.Position()
		next, _ := start.Apply(tiles.Cell{Column: 6, Row: 7})
		a.Click(image.Pt(want.X*65/100, (want.Y-40)*25/100))
		expect(t, a.Is(next), "in %v a click missed its tile", want)
		a.Close()
	}
}

func TestTheMenusSizeServesOnlyStartsWithNoArguments(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t)
	a.Press("New")
	a.Press("Size and colours…")
	a.Keys("Down Right Right Right Right Right Return")
	a.Settle()
	expect(t, a.Origin().Variant == "4-15-10", "the form dealt %q", a.Origin().Variant)
	a.Close()
	for args, want := range map[string]string{"": "4-15-10", "-pastel": "4-15-10", "5": "5-10-10", "3 6": "3-6-6", "-columns 8": "4-8-8", "4 10 5 1 -lines 9": "4-10-5"} {
		a = subject.Open(t, strings.Fields(args)...)
		expect(t, a.Origin().Variant == want, "%q deals %q", args, a.Origin().Variant)
		a.Close()
	}
}

func TestTheMenusColourModeGivesWayToAFlag(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, subject.Deal...)
	a.Pick("Tiles…")
	a.Keys("Left Return")
	a.Close()
	for flag, mono := range map[string]bool{"-symbols": true, "-pastel": false} {
		a = subject.Open(t, flag)
		picture := painted(a, 0)
		expect(t, xtest.Count(picture, ui.Black, 0)+xtest.Count(picture, ui.White, 0) == len(picture.Pix)/4 == mono, "with %s", flag)
		a.Close()
	}
}

func TestAZapShowsItsPointsAndUncoversThePicture(t *testing.T) {
	player, seen := playtest.AtHome(t), map[string]bool{}
	board := player.Write("board", "aaaa\naaaa\naaaa\nbbcc\n")
	for _, name := range append([]string{"none"}, words.InEnglish(scenery.Names)...) {
		a := subject.Open(t, "-load", board, "-picture", name, "-geometry", "140x180", "-columns", "4")
		sky := ui.Box(0, 0, 140, 105)
		a.Click(image.Pt(70, 80))
		expect(t, !extent(painted(a, burstTime/2), sky, ui.White).Empty(), "%s: no points", name)
		rested := painted(a, burstTime)
		expect(t, extent(rested, sky, ui.White).Empty(), "%s: the points stay", name)
		seen[pixels(rested, sky)] = true
		a.Close()
	}
	expect(t, len(seen) == 1+len(scenery.Names), "%d different pictures", len(seen))
}

func TestTheModernLayoutFitsEveryWindow(t *testing.T) {
	for _, p := range append(presets, tiles.Variant{Columns: 4, Rows: 40}, tiles.Variant{Columns: 40, Rows: 4}) {
		design := roomyDesign(p)
		for _, size := range []image.Point{design, ui.ScaledSize(design, 1.42), {200, 200}, {1366, 768}, {1920, 1080}, {3840, 2160}} {
			l := newLayout(p, view.Surroundings{Size: size, Zoom: shell.ZoomFor(design, size, 1)})
			expect(t, l.tray.In(l.field()) && l.panel.In(l.field()) && !l.panel.Overlaps(l.tray), "%v in %v: %+v", p, size, l)
			expect(t, size != design || !l.panel.Empty(), "%v has no panel in its own window", p)
		}
	}
}

func TestADroppedPictureLiesBehindTheTiles(t *testing.T) {
	player, teal := playtest.AtHome(t), ui.RGB(0x01a0a1)
	picture, file := image.NewRGBA(image.Rect(0, 0, 8, 8)), new(strings.Builder)
	draw.Draw(picture, picture.Rect, image.NewUniform(teal), image.Point{}, draw.Src)
	expect(t, png.Encode(file, picture) == nil, "no PNG")
	for _, look := range []string{"modern", "original"} {
		a := subject.Open(t, "-look", look, "-load", player.Write("board", "a...\na...\nab..\nabbb"))
		for name, want := range map[string]string{"cut.png": "That cannot be opened: cut.png: cannot read this PNG", "whole.png": ""} {
			a.Send(scene.Paste{Path: player.Write(name, file.String()[:file.Len()-min(len(want), 20)])})
			a.Settle()
			expect(t, strings.HasPrefix(a.Notice(), want), "%s: %q", name, a.Notice())
		}
		shown := image.NewRGBA(image.Rectangle{Max: a.Size()})
		new(scene.Painter).Paint(shown, a.Frame(a.Now()).Still)
		expect(t, xtest.Count(shown, teal, 0) > 2000, "the %s look does not show the picture", look)
	}
}

func TestThePanelReckonsUpAFinalScore(t *testing.T) {
	for board, want := range map[string]string{"aaaa\naaaa": "Groups 36, A clear board +1000, ", "aaaa\nabcb": "Groups 9, 3 tiles left -3, "} {
		lines, _ := game.ReadText(strings.NewReader(board))
		p, _ := tiles.Parse(lines)
		p, _ = p.Apply(tiles.Cell{})
		got := ""
		for _, part := range reckoning(p) {
			got += fmt.Sprintf("%v %v, ", part.Label, part.Value)
		}
		expect(t, got == want, "%q: %q", board, got)
	}
}

func TestTheLandscapeIsSentBeforeTheFirstZap(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, "4", "10", "10", "1")
	shown := func(items []scene.Item) *scene.Sprite {
		for _, item := range items {
			if item.Sprite != nil && item.Sprite.Size == image.Pt(350, 350) {
				return item.Sprite
			}
		}
		return nil
	}
	at, _ := subject.Aim(a.Position(), a.Position().Moves()[0], a.Size(), a.Zoom())
	a.Send(scene.Motion{At: at})
	expect(t, shown(slices.Concat(a.Rest().Still, a.Rest().Soon)) == nil, "a hover sends it")
	before := painted(a, 0)
	a.Send(scene.Press{At: at, Button: scene.LeftButton})
	early := shown(a.Frame(a.Now()).Soon)
	expect(t, xtest.Same(before, painted(a, 0)), "it shows through a full board")
	a.Send(scene.Release{At: at, Button: scene.LeftButton})
	expect(t, early != nil && early == shown(a.Rest().Still), "the zap shows a picture that is new")
}
