package spider

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"xparlor/game"
	"xparlor/game/card"
)

func sample(t *testing.T, name string) Position {
	t.Helper()
	text, _ := os.ReadFile("testdata/" + name)
	p, err := Parse(game.Text(text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestUnknownCardsAsPeopleWriteThem(t *testing.T) {
	marked, _ := os.ReadFile("testdata/hidden-marked.txt")
	want := strings.Replace(string(marked), "\n", "\nRemoved:\n", 1)
	counted, _ := os.ReadFile("testdata/hidden-counted.txt")
	for name, text := range map[string]string{
		"marked":       string(marked),
		"counted":      string(counted),
		"in digits":    strings.NewReplacer("four", "4", "five", "5", "Stock = ", "Pack: ", "-", ", ").Replace(string(counted)),
		"with a title": "My game (two decks)\r\n" + strings.ReplaceAll(string(counted), "\n", "\r\n"),
		"no brackets":  strings.NewReplacer("<??>", "XX", "??", "?").Replace(string(marked)),
		"no colons":    strings.NewReplacer("<??>", "xxx", "\n: ", "\n").Replace(string(marked)),
	} {
		if p, err := Parse(game.Text(text)); err != nil || p.String() != want || len(p.Suits()) != 4 {
			t.Errorf("%s: %v\n%v", name, err, p)
		}
	}
	if got := sample(t, "hidden-three.txt").String(); got != "Pack:\nRemoved: C D H\n: <??> <??> 8S 7S 6S 5S\n: <??> 3S 2S\n: KS QS JS TS\n:\n" {
		t.Errorf("three unknown cards:\n%s", got)
	}
}

func TestUnknownCardsThatMakeNoGame(t *testing.T) {
	counted, _ := os.ReadFile("testdata/hidden-counted.txt")
	for _, c := range []struct {
		old, new string
		suits    int
		want     string
	}{
		{"Th-8c", "Th-8s", 0, "line 10: pile 10: the game has no other 8S"},
		{"(two)", "(three)", 0, "line 10: pile 10 ends the count at 105 cards"},
		{"(two)", "(2000)", 0, "line 3: pile 3 has more face-down cards"},
		{"40", "4", 0, "line 11: a pack of 4 does not make whole deals"},
		{"7s-6s-8s", "7s-xx-8s", 0, `line 1: "xx" is face down on a face-up card`},
		{"", "", 2, "line 3: pile 3: the game has no suit for 8C"},
		{"(four) 7s-6s-8s\n(five) Qh-Ks", "(one) 7s\n(zero)", 0, "but a game has 52"},
		{"(four) 7s-6s-8s\n(five) Qh-Ks", "(zero) 7s\n(zero)", 0, "whole suits are missing"},
	} {
		_, err := ParseWithSuits(game.Text(strings.Replace(string(counted), c.old, c.new, 1)), c.suits)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q as %q: %v, want %q", c.old, c.new, err, c.want)
		}
	}
	for text, want := range map[game.Text]string{
		"(1) AS\n(2) 2S\n(3) 3S\n(4) 4S\n":                               "could number the piles",
		game.Text(strings.Repeat("?? ?? ?? ??\n", 12) + "AS 2S 3S 4S\n"): "look like rows",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

func TestACardThatComesIntoSightMustBeNamed(t *testing.T) {
	p := sample(t, "hidden-three.txt")
	for _, step := range [][2]string{
		{"see 9S 1", "no card is waiting to be named"},
		{"3S 2 4", ""},
		{"8S 1 4", "the card at the end of pile 2 must be named first"},
		{"see 9S 1", "pile 1 does not end in an unknown card"},
		{"see KS 2", "the game has no other KS"},
		{"see 4H 2", "the game has no other 4H"},
		{"see 4S 2", ""},
		{"3S 4 2", ""},
	} {
		m, _ := card.ParseMove(step[0])
		next, err := p.Apply(m)
		if m.String() != step[0] || fmt.Sprint(err) != cmp.Or(step[1], "<nil>") {
			t.Fatalf("%v: %v, want %q", m, err, step[1])
		}
		if p = next; step[0] == "3S 2 4" && (fmt.Sprint(p.Moves()) != "[see AS 2 see 4S 2 see 9S 2]" || p.DeadEnd() != nil) {
			t.Errorf("the card could be %v", p.Moves())
		}
	}
}

// A companion that is told each card of a real game stays equal to what its player sees.
func TestACompanionFollowsAnyGame(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for deal := range game.Deal(30) {
		v := Variant{Decks: 2, Piles: 10, Deals: 5, Suits: []int{1, 2, 4}[deal%3]}
		start := v.Deal(deal + 1)
		real, companion := start, v.Blank(false)
		for range 80 {
			for pile, waits := companion.Unnamed(); waits; pile, waits = companion.Unnamed() {
				again, err := Parse(game.Text(companion.String()))
				if err != nil || again.String() != companion.String() || len(again.Suits()) != v.Suits {
					t.Fatalf("%v in\n%v", err, companion)
				}
				if companion, err = companion.Apply(card.Move{Card: real.piles[pile].Top(), From: card.Unseen, To: card.Place(pile)}); err != nil {
					t.Fatal(err)
				}
			}
			filled, fits := companion.FilledFrom(start)
			_, fitsAnother := companion.FilledFrom(v.Deal(deal + 100))
			if companion.String() != real.Masked().String() || !fits || filled.String() != real.String() || fitsAnother {
				t.Fatalf("the companion has\n%v\nfor\n%v", companion, real)
			}
			moves := real.Moves()
			if len(moves) == 0 {
				break
			}
			m := moves[random.IntN(len(moves))]
			real, _ = real.Apply(m)
			companion, _ = companion.Apply(m)
		}
	}
}
