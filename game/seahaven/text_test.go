package seahaven

import (
	"strings"
	"testing"

	"xparlor/game/internal/ruletest"
)

func TestShapes(t *testing.T) {
	shapes := ruletest.CardShapes()
	shapes["no foundations"] = ruletest.Shape{Loads: 99, Write: func(s ruletest.Sheet) string { return strings.TrimPrefix(s.Text, s.Head[0]) }}
	shapes["PySolFC"] = ruletest.Shape{Loads: 99, Write: func(s ruletest.Sheet) string { return s.Labels() + s.Bare("") }}
	rules.CheckShapes(t, shapes)
}

const fromSolvitaire = `{"tableau piles": [[], ["4S", "7s", "6S", "5S"], ["10H", "8S"], ["12C", "KS"], [], ["JH", "9S", "QS"], ["10S", "JS", "KC"], [], [], []],
	"cells": ["", "QH", "", "KH"], "foundations": ["AS", "2S", "3S", "9H", "KD", "JC"]}`

func TestCardsAtHomeMayBeLeftOut(t *testing.T) {
	text := ruletest.File(t, "no-foundations.txt")
	if got := rules.Must(t, text).String(); !strings.HasPrefix(got, "Foundations: H-4 D-0 C-2 S-A\nFreecells: TD KH - -\n: JD 6C") {
		t.Errorf("got\n%s", got)
	}
	rules.CheckReadings(t, map[string]string{fromSolvitaire: printed, "Foundations:" + printed[strings.Index(printed, "/"):]: printed})
	rules.CheckRefusals(t, map[string]string{
		strings.Replace(text, " 6C", "", 1):     "6C missing",
		"Foundations: H-4 D-0 C-0 S-A/" + text:  "AC missing",
		strings.Repeat(":/", Piles):             "AC missing",
		strings.Replace(text, "JD 6C", "6C", 1): "JD missing",
	})
}

func TestOtherOrders(t *testing.T) {
	rules.CheckRefusals(t, map[string]string{
		"FC: - 2H 6H -/JD 2D 9H JC 5D 7H 7C 5H KD KC//9S 5S AD QC KH 3H 2S KS 9D QD//JS AS AH 3C 4C 5C TS QH 4H AC//" +
			"4D 7S 3S TD 4S TH 8H 2C JH 7D//6D 8S 8D QS 6C 3D 8C TC 6S 9C//": "line 2: these lines look like rows",
		// One move has made a pile of six, which tells its free end.
		"FC: - 2H 6H -/6D 4D JS 9S JD/8S 7S AS 5S 2D/8D 3S AH AD 9H/QS TD 3C QC JC/6C 4S 4C KH 5D/3D TH 5C 3H 7H/" +
			"8H TS 2S 7C/TC 2C QH KS 5H/6S JH 4H 9D KD/8C 9C 7D AC QD KC": "line 2: these piles look as if they start at the free end",
	})
}

var floods = map[string]ruletest.Flood{
	"solver's words":  {Piece: "Move a card from stack 0 to freecell 0\nMove a card from freecell 0 to freecell 3\n"},
	"solver's boards": {Piece: Deal(1).String()},
	"standard":        {Start: "1a", Piece: " ad da"},
	"columns":         {Start: inColumns[:strings.Index(inColumns, "     4S")], Piece: " AS\n"},
	"work stacks":     {Start: "Freecells:", Piece: "  AS"},
	"to and fro":      {Start: "6D 1 w1\n", Piece: "6D w1 w4\n6D w4 w1\n"},
}

func TestFloods(t *testing.T)       { rules.CheckFloods(t, floods) }
func BenchmarkReading(b *testing.B) { rules.BenchmarkFloods(b, floods) }
func FuzzText(f *testing.F) {
	rules.Fuzz(f, inColumns, withGaps, fromPySol, fromSolvitaire, ruletest.File(f, "no-foundations.txt"))
}
