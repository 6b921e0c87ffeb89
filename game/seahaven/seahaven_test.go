package seahaven

import (
	"slices"
	"strings"
	"testing"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/ruletest"
)

var rules = ruletest.Rules[Position, card.Move]{Deal: Deal, Parse: Parse, ParseMoves: ParseMoves, ParseMove: card.ParseMove}

const ending = "Foundations: H-9 D-K C-J S-3/Freecells: KH QH - -/: 4S 7S 6S 5S/: TH 8S/: QC KS/: JH 9S QS/: TS JS KC/:/:/:/:/:"

func TestRules(t *testing.T) {
	rules.CheckMoves(t, ending, map[string]string{
		"7S 1 2":   "ok H-T D-K C-J S-8",
		"5S 1 w":   "ok Freecells: KH QH 5S -/: 4S 7S 6S/",
		"5S 1 w4":  "ok Freecells: KH QH - 5S/",
		"9S 4 w":   "ok Freecells: KH QH QS 9S/",
		"KH w 6":   "ok Freecells: - QH - -",
		"KH w1 w3": "ok Freecells: - QH KH -",
		"QS 4 3":   "ok : QC KS QS/: JH 9S/",
		"KS 3 7":   "ok C-K",
		"7S 1 w":   "3 cards need 3 free work stacks, not 2",
		"5S 1 w1":  "work stack w1 holds KH",
		"5S 1 2":   "5S does not go on 8S",
		"QH w 3":   "QH does not go on KS",
		"QH w 6":   "only a king",
		"JS 5 4":   "not a run",
		"KH w2 6":  "on work stack w1, not w2",
		"5S 2 w":   "5S is not in pile 2",
		"5S 1 11":  "no pile 11",
		"5S 1 out": "no pile out",
		"deal":     "no pack",
	})
	tight := strings.NewReplacer("KH QH - -", "KH QH KC -", " JS KC", " JS").Replace(ending)
	rules.CheckMoves(t, tight, map[string]string{"7S 1 2": "a run of 3 needs 2 of the work stacks free, not 1"})
}

func TestStepsAndCost(t *testing.T) {
	p := rules.Must(t, ending)
	for text, want := range map[string][2]int{"7S 1 2": {5, 7}, "9S 4 w": {2, 1}, "5S 1 w": {1, 1}} {
		m, _ := card.ParseMove(text)
		next, _ := p.Apply(m)
		steps := p.Steps(m)
		if got := [2]int{p.Cost(m), len(steps)}; got != want || steps[len(steps)-1].String() != next.String() {
			t.Errorf("%s: cost and steps %v, want %v", text, got, want)
		}
	}
}

func TestDeadEnd(t *testing.T) {
	for text, dead := range map[string]bool{
		// The run can grow, and shrink again, which leads nowhere.
		"Foundations: H-K D-K C-K S-3/Freecells: 5S 6S 7S 8S/: 4S QS JS TS 9S/: KS/:/:/:/:/:/:/:/:": true,
		ending: false,
	} {
		if got := rules.Must(t, text).DeadEnd(); (got == game.ErrDeadEnd) != dead {
			t.Errorf("%s: %v", text, got)
		}
	}
}

func TestBadPositions(t *testing.T) {
	swap := func(old, new string) string { return strings.Replace(ending, old, new, 1) }
	rules.CheckRefusals(t, map[string]string{
		"":                          "no piles",
		swap(" 6S", ""):             "6S missing",
		swap("9S", "6S"):            "line 6: 6S is doubled (it is on line 3 too), and 9S is missing",
		swap("9S", "9X"):            `line 6: "9X" is not a card`,
		swap("S-3", "S-4"):          "line 3: 4S is doubled",
		swap("H-9", "H9"):           "line 1",
		swap("- -", "- - -"):        "line 2: more than 4 work stacks",
		swap("/:/:", "/:"):          "only 9 piles of 10",
		ending + "/:":               "line 13: one pile too many",
		ending + "/FC: - - - -":     "line 13: a second Freecells line",
		swap("Freecells", "Spares"): "line 2",
	})
}

func TestReadsFreecellSolversSpelling(t *testing.T) {
	theirs := strings.NewReplacer("Foundations: H-9 D-K", "Founds: D-K H-9", "Freecells: KH QH - -", "FC: KH QH").Replace(ending)
	if got, want := rules.Must(t, theirs), rules.Must(t, ending); got.String() != want.String() {
		t.Errorf("got\n%vwant\n%v", got, want)
	}
}

func TestLayWantsAWholeDeck(t *testing.T) {
	deck := card.Shuffle(card.Deck(), 1)
	if p, err := Lay(deck); err != nil || p.String() != Deal(1).String() {
		t.Errorf("got %v, %v", p, err)
	}
	if _, err := Lay(slices.Concat(deck[1:], deck[1:2])); err == nil {
		t.Error("a doubled card was taken")
	}
}

func TestRandomPlay(t *testing.T) { rules.CheckRandomPlay(t) }
