package michaels

import (
	"strings"
	"testing"

	"xparlor/game/card"
	"xparlor/game/internal/ruletest"
)

var rules = ruletest.Rules[Position, card.Move]{Deal: Deal, Parse: Parse, ParseMoves: ParseMoves, ParseMove: card.ParseMove}

// suits returns whole suits in order, from the king down to a rank.
func suits(letters, ranks string) (text string) {
	for _, s := range letters {
		for _, r := range ranks {
			text += " " + string(r) + string(s)
		}
	}
	return text
}

const all = "KQJT98765432A"

func TestRules(t *testing.T) {
	position := ":" + suits("CD", all) + " KH QH JH TH/: 9H 8H 7H 6H 5H 4H/: 3H 2H AH KS 2S/: QS JS 3S/: TS 9S 8S 7S 6S 5S 4S/: AS/:"
	rules.CheckMoves(t, position, map[string]string{
		"2S 3 4": "ok : 3H 2H AH KS/: QS JS 3S 2S/",
		"3H 3 2": "ok 4H 3H 2H AH KS 2S/:/",
		"KS 3 7": "ok /: AS/: KS 2S/",
		"KC 1 7": "ok :/: 9H",
		"9H 2 1": "at most 35 cards, and that would make 36",
		"AS 6 7": "only a king",
		"3H 3 5": "3H does not go on 4S",
		"AS 5 3": "AS is not in pile 5",
		"AS 6 6": "already",
		"AS 6 8": "no pile 8",
		"AS 6 w": "no pile w",
	})
	rules.CheckMoves(t, strings.NewReplacer(" 4H/", "/", "/: AS", "/: 4H AS").Replace(position), map[string]string{"9H 2 1": "ok TH 9H 8H 7H 6H 5H/:/"})
}

func TestScoreAndEndings(t *testing.T) {
	three := ":" + suits("C", all) + "/:" + suits("D", all) + "/:" + suits("H", all)
	for _, c := range []struct {
		rest      string
		score     int
		won, dead bool
	}{
		{"/:/:" + suits("S", all) + "/:/:", 1000, true, false},
		{"/: AS/:" + suits("S", all[:12]) + "/:/:", 510, false, false},
		{"/:" + suits("S", "KQJT987654A23") + "/:/:/:", 490, false, true}, // kings could hop, to no use
	} {
		if p := rules.Must(t, three+c.rest); p.Score() != c.score || p.Won() != c.won || (p.DeadEnd() != nil) != c.dead {
			t.Errorf("%s: score %d, won %v, dead end %v", c.rest, p.Score(), p.Won(), p.DeadEnd())
		}
	}
}

func TestBadPositions(t *testing.T) {
	rules.CheckRefusals(t, map[string]string{
		":" + suits("CDH", all) + "/:" + suits("S", all) + "/:/:/:/:/:": "line 1: a pile holds at most 35 cards, not 39",
		strings.Replace(Deal(1).String(), "9C", "", 1):                  "9C missing",
	})
}

func TestRandomPlay(t *testing.T) { rules.CheckRandomPlay(t) }
func FuzzText(f *testing.F)       { rules.Fuzz(f) }
