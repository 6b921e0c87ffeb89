package main

import (
	"fmt"
	"strings"
	"testing"

	"xparlor/cmd/internal/dev/playtest"
	"xparlor/cmd/internal/ui"
	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
)

func TestEscapeQuitsOnlyTheOriginalAndOnlyWithNothingSaid(t *testing.T) {
	a := open(t, "-load testdata/stuck.txt")
	expect(t, strings.HasPrefix(a.Notice(), "No useful move is left."), "%q", a.Notice())
	a.Keys("Escape Escape Escape")
	expect(t, !a.Quitting(), "Escape quit the modern look")
	a.Keys("F9 ctrl+u Escape")
	expect(t, a.Notice() == "" && !a.Quitting(), "Escape did not first clear %q", a.Notice())
	a.Keys("Escape")
	expect(t, a.Quitting(), "Escape did not quit the original look")
}

func TestAClickJoinsTheLongestRunAndLeavesAMark(t *testing.T) {
	a := open(t, "-load testdata/click.txt")
	ace := a.Find("Pile 3").Children[0].Bounds
	a.Click(ui.Centered(ace, 1, 1).Min)
	expect(t, endsInSuit(a.Position(), 0) && len(a.Position().Piles()[3]) == 4, "the ace went astray:\n%v", a.Position())
	run := a.Find("Pile 1").Children
	expect(t, count(a, run[len(run)-1].Bounds, modernTheme.blue) > 10, "nothing shows where it went")
}

func TestCarryingARunPastAPileIsOneMove(t *testing.T) {
	const table = "Removed: S S\n: <4S> <3S> <AS> AS\n: KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S\n: <7S> <6S> 5S\n: <TS> <9S> <8S> <KS> <QS> <JS> 2S\n"
	for look, moves := range map[string]int{"modern": 1, "original": 2} {
		a := subject.Open(t, "-look", look, "-load", playtest.AtHome(t).Write("table", table))
		a.Keys("Return Right Right")
		expect(t, a.Snapshot().Moves == moves && a.Position().Piles()[3].Top().Rank() == card.Ace, "%s: %d moves to\n%v", look, a.Snapshot().Moves, a.Position())
	}
}

func TestDigitsChoosePilesAndDDeals(t *testing.T) {
	a, h := open(t, "-deal 3"), game.NewHistory(spider.Variant{Decks: 2, Piles: 10, Deals: 5, Suits: 4}.Deal(3))
	for i := range 12 {
		moves := h.Position().Moves()
		m, keys := moves[i%len(moves)], "d"
		if m.From != card.Pack {
			keys = fmt.Sprintf("%d %d", int(m.From+1)%10, int(m.To+1)%10)
		}
		h.Play(m)
		a.Keys(keys)
		expect(t, a.Is(h.Position()), "%s did not play %v", keys, m)
	}
	expect(t, a.Find("Score 488") != nil, "no score of 488")
}

func TestCrowdedFaceDownCardsAreCounted(t *testing.T) {
	const table = "Removed: S S\n: <4S> <3S> <AS> <2S> <9S> KS QS JS TS 8S 7S 6S 5S 4S 3S 2S AS 7S 6S 5S TS 9S 8S KS QS\n: JS\n"
	a := subject.Open(t, "-load", playtest.AtHome(t).Write("table", table))
	pile, band := a.Find("Pile 1").Bounds, a.Find("5")
	expect(t, band != nil && band.Bounds.In(pile) && band.Bounds.Dy() >= 6, "the count is %+v", band)
}
