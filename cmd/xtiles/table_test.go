package main

import (
	"image/color"
	"strings"
	"testing"

	"xparlor/cmd/internal/dev/playtest"
	"xparlor/game/tiles"
)

func TestSelectThenZap(t *testing.T) {
	playtest.AtHome(t)
	a, moves := subject.Open(t, append(subject.Deal, "-select")...), subject.Start.Moves()
	a.Make(moves[0], moves[1])
	expect(t, !a.CanUndo(), "a first click zapped")
	a.Make(moves[1])
	after, _ := subject.Start.Apply(moves[1])
	expect(t, a.Is(after), "a second click did not zap")
}

func TestParAsATargetIsNoHelp(t *testing.T) {
	player := playtest.AtHome(t)
	a := subject.Open(t, append(subject.Deal, "-target")...)
	a.Settle()
	line, _, _ := player.Run(append(subject.Deal, "-solve", "-effort", "5")...)
	expect(t, a.Find("0 · par "+strings.Fields(line)[2]) != nil, "par is not that of %.20q", line)
	a.Make(subject.Winning(t).Moves()...)
	expect(t, a.Record() == [3]int{1, 0, 0}, "%v", a.Record())
}

func TestANoticeKeepsOffASmallBoard(t *testing.T) {
	for _, s := range []playtest.Subject[position, tiles.Cell]{subject, subject.InOriginal()} {
		playtest.AtHome(t)
		a := s.Open(t, append(s.Deal, "-time", "50ms")...)
		a.Keys("ctrl+h")
		a.Rest()
		board, notice := a.Outline().Children[0].Bounds, a.Find("Hint: ").Bounds
		expect(t, notice.Intersect(board).Dy() < tileSide/4, "the notice at %v hides the board at %v", notice, board)
	}
}

func TestEachModernTileHasItsShape(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, "12", "12", "12", "1")
	in, shapes := a.View.Input.(*input), map[int]bool{}
	for kind := range tiles.Color(tiles.MaxColors) {
		inks := inksOf(in.coloring(a.Snapshot()), kind+1)
		grey := func(c color.Color) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }
		shapes[inks.Symbol] = true
		expect(t, max(grey(inks.Face)-grey(inks.Engraving), grey(inks.Engraving)-grey(inks.Face)) >= 24, "the mark on %v is too faint", inks.Face)
	}
	expect(t, len(shapes) == tiles.MaxColors, "%d shapes", len(shapes))
}

func TestBlackAndWhiteIsOnlyForTheOriginalsTiles(t *testing.T) {
	playtest.AtHome(t)
	inks := map[color.NRGBA]bool{}
	for _, item := range subject.Open(t, "-look", "original", "-bw").Rest().Still {
		if inks[item.Color] = true; item.Sprite != nil {
			for _, layer := range item.Sprite.Items {
				inks[layer.Color] = true
			}
		}
	}
	expect(t, inks[originalGrey] && inks[originalSmiley], "the colours are %v", inks)
}
