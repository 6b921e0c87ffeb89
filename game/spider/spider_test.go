package spider

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/ruletest"
)

var rules = ruletest.Rules[Position, card.Move]{Parse: Parse, ParseMoves: ParseMoves, ParseMove: card.ParseMove, Deal: func(n game.Deal) Position {
	i := int(n)
	return Variant{1 + i%MaxDecks, 1 + i/4%MaxPiles, 1 + i/80%MaxDeals, 1 << (i / 800 % 3)}.Deal(n)
}}

func TestLayoutsAreTheOriginals(t *testing.T) {
	data, err := os.ReadFile("testdata/layouts.tsv")
	if err != nil {
		t.Fatal(err)
	}
	settings := 0
	for line := range strings.Lines(string(data)) {
		v, given, want := Variant{Suits: 4}, 0, ""
		fmt.Sscan(line, &v.Decks, &v.Piles, &v.Deals, &given, &want)
		if want == "" { // the original crashes; our one spare card goes to the first pile
			given = min(v.Deals, 52*v.Decks/v.Piles-1)
			size := 52*v.Decks/v.Piles - given
			want = fmt.Sprint(size+1) + strings.Repeat(fmt.Sprint(",", size), v.Piles-1)
		}
		p := v.Deal(7)
		var sizes []string
		for i, pile := range p.Piles() {
			sizes = append(sizes, fmt.Sprint(len(pile)))
			if p.FaceDown(i) != len(pile)-1 {
				t.Errorf("%+v: pile %d has %d face down", v, i, p.FaceDown(i))
			}
		}
		if got := strings.Join(sizes, ","); got != want || v.DealsGiven() != given || len(p.Pack()) != given*v.Piles {
			t.Errorf("%+v: piles %s and a pack of %d, want %s and %d deals", v, got, len(p.Pack()), want, given)
		}
		settings++
	}
	if settings != MaxDecks*MaxPiles*MaxDeals {
		t.Errorf("%d settings", settings)
	}
}

func TestFewerSuits(t *testing.T) {
	four := Variant{2, 10, 5, 4}.Deal(9).String()
	for suits, fold := range map[int][]string{2: {"C", "S", "D", "H"}, 1: {"C", "S", "D", "S", "H", "S"}} {
		if got := (Variant{2, 10, 5, suits}).Deal(9).String(); got != strings.NewReplacer(fold...).Replace(four) {
			t.Errorf("%d suits:\n%s", suits, got)
		}
	}
}

const table = "Pack: AH 2H 3H 4H/Removed: C D/: <5H> KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS/: <9H> 8H 7H/: KH 6H QH/: JH TH"

func TestRules(t *testing.T) {
	rules.CheckMoves(t, table, map[string]string{
		"KS 1 out": "ok Removed: C D S/: 5H/",
		"6S 1 2":   "ok 7S/: <9H> 8H 7H 6S 5S 4S 3S 2S AS/",
		"JH 4 3":   "ok QH JH TH/:/",
		"deal":     "ok Pack:/Removed: C D/: <5H> KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS AH/: <9H> 8H 7H 2H/",
		"QS 1 out": "only complete suits",
		"9H 2 4":   "face-down",
		"6H 3 2":   "not a run",
		"7H 2 4":   "7H does not go on TH",
		"7H 2 5":   "no pile 5",
	})
	withEmpty := strings.Replace(table, "QH/: JH TH", "QH JH TH/:", 1)
	rules.CheckMoves(t, withEmpty, map[string]string{"deal": "fill every empty pile", "8H 2 4": "ok : 9H/: KH 6H QH JH TH/: 8H 7H/"})
	rules.CheckMoves(t, "Removed: C D S/: AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH", map[string]string{"deal": "used up"})
}

func TestDeadEnds(t *testing.T) {
	for text, want := range map[string]string{
		table: "<nil>",
		"Pack: AH 2H 3H 4H 5H 6H 7H 8H 9H TH/Removed: C C D D S S H/: KH QH JH/:/:/:/:/:/:/:/:/:": "too few cards remain",
		// A five that can only go to and fro between two sixes.
		"Removed: C D/: <AH> <2H> <3H> <4H> <5H> <7H> <8H> <9H> <TH> <JH> <QH> <KH> 6H 5S" +
			"/: <AS> <2S> <3S> <4S> <7S> <8S> <9S> <TS> <JS> <QS> <KS> 6S": "no useful move",
	} {
		if got := fmt.Sprint(rules.Must(t, text).DeadEnd()); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestAnySuitsInAnyOrder(t *testing.T) {
	for suits, swaps := range map[int][]string{1: {"SC", "SD", "SH"}, 2: {"SC", "SD", "HC", "HD", "SCHD"}} {
		for _, swap := range swaps {
			text := strings.NewReplacer(strings.Split(swap, "")...).Replace(Variant{2, 10, 5, suits}.Deal(4).String())
			suitFirst := regexp.MustCompile(`\b(\w)([CDHS])\b`).ReplaceAllString(text, "$2$1")
			for _, typed := range []string{text, suitFirst, strings.ReplaceAll(text, "Pack:", "Pack")} {
				if got := rules.Must(t, typed).String(); got != text {
					t.Errorf("%s\nreads as\n%s", typed, got)
				}
			}
		}
	}
}

func TestBadPositions(t *testing.T) {
	swap := func(old, new string) string { return strings.Replace(table, old, new, 1) }
	rules.CheckRefusals(t, map[string]string{
		swap("8H 7H", "8H <7H>"):         `line 4: "<7H>" is face down on a face-up card`,
		"7H or so they say/" + table:     `line 1: "or" is not a card`,
		swap("C D", "C X"):               `line 2: "X" is not a suit`,
		swap("6H", "QH"):                 "line 5: QH is doubled",
		swap(" 6H", ""):                  "6H missing",
		table + "/:":                     "line 1: a pack of 4 does not make whole deals for 5 piles",
		table + strings.Repeat("/:", 17): "line 23: more than 20 piles",
	})
}

func TestRandomPlay(t *testing.T) { rules.CheckRandomPlay(t) }

func TestEmptyPilesDifferUntilTheLastDeal(t *testing.T) {
	for text, want := range map[string]string{
		"Pack: 4S 3S 2S AS/Removed: S S S/: KS QS JS TS 9S 8S 7S 5S/: 6S/:/:": "[5S 1 2 5S 1 3 5S 1 4 6S 2 3 6S 2 4]",
		"Removed: S S S/: KS QS JS TS 9S 8S 7S 4S 3S 2S AS 5S/: 6S/:/:":       "[5S 1 2 5S 1 3]",
	} {
		if got := fmt.Sprint(rules.Must(t, text).Moves()); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}
