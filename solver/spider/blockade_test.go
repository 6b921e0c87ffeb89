package spider

import (
	"testing"

	"pgregory.net/rapid"

	"xparlor/game"
	"xparlor/solver"
)

func TestBlockades(t *testing.T) {
	const table = "Removed: C D H\n"
	for name, c := range map[string]struct {
		text string
		want bool
	}{
		"both sixes lie under what needs them": {
			"Removed: C D\n: 6S 6H AS 2S 3S 4S 7S 8S 9S TS JS QS KS 5S\n: AH 2H 3H 4H 7H 8H 9H TH JH QH KH 5H", true},
		"a pile can be emptied": {
			table + ": KS QS JS TS 9S 8S 7S AS 2S 3S 4S 6S\n: 5S", false},
		"a suit is whole": {
			table + ": KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS", false},
		"a deal completes it": {
			"Pack: 2S AS\n" + table + ": KS QS JS TS 9S 8S 7S 6S 5S 4S 3S", false},
		"a face-down card does not": {
			"Pack: 2S AS\n" + table + ": <KS> QS JS TS 9S 8S 7S 6S 5S 4S 3S", true},
		"the pack brings a place": {
			"Pack: 6S 4S\n" + table + ": KS AS 2S 3S 7S 8S 9S TS JS QS\n: 5S", false},
		"it brings a king too, which buries the card that needs the place": {
			"Pack: 6S KS\n" + table + ": 4S AS 2S 3S 7S 8S 9S TS JS QS\n: 5S", true},
		"part of a run escapes a king": {
			"Pack: KS TH 8H\nRemoved: C D\n: AS 2S 3S 7S 8S 9S TS JS QS 6S 5S\n: AH 2H 3H 4H 5H 7H JH QH KH 6H\n: 4S 9H", false},
	} {
		if got := isBlockaded(parse(t, c.text)); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

// In 1748 every six is face down, and a king or a five lies over some card of each pile.
func TestBlockadeSettlesWholeGames(t *testing.T) {
	for _, n := range []game.Deal{1748, 14934} {
		expect(t, solver.Impossible, plspiderGame(t, n), oneCore)
	}
}

func TestBlockadeHidesNoWin(t *testing.T) {
	seedRapid(t)
	blockades := 0
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			p := rapid.OneOf(rapid.Custom(smallPosition), rapid.Custom(strayedPosition)).Draw(t, "position")
			if !isBlockaded(p) {
				continue
			}
			blockades++
			for least := range explore(p, 2000) {
				for pile := range p.Piles() {
					if least[pile] == 0 {
						t.Fatalf("play empties pile %d of\n%v", pile+1, p)
					}
				}
			}
		}
	})
	if blockades == 0 {
		t.Error("no position was blockaded")
	}
}
