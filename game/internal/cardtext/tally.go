package cardtext

import (
	"strings"

	"xparlor/game"
	"xparlor/game/card"
)

// maxCopies is the most of one card that any game has: four decks of one suit.
const maxCopies = 16

// Tally counts the cards of a text, and knows their lines.
type Tally struct {
	lines map[card.Card][]int // as far as the first copy that no game has
}

func (t *Tally) add(c card.Card, l game.Line) {
	if t.lines == nil {
		t.lines = map[card.Card][]int{}
	}
	if t.Count(c) <= maxCopies {
		t.lines[c] = append(t.lines[c], l.Number)
	}
}

// Count returns how often a card was counted.
func (t *Tally) Count(c card.Card) int { return len(t.lines[c]) }

// Empty reports whether no card was counted.
func (t *Tally) Empty() bool { return len(t.lines) == 0 }

// Card reads one word of a line and counts the card.
func (t *Tally) Card(l game.Line, word string) (card.Card, error) {
	c, err := card.Parse(word)
	if err != nil {
		return c, l.Errorf("%w", err)
	}
	t.add(c, l)
	return c, nil
}

// Cards reads a line of cards and counts them.
func (t *Tally) Cards(l game.Line) (card.Pile, error) {
	var pile card.Pile
	for word := range strings.FieldsSeq(l.Text) {
		c, err := t.Card(l, word)
		if err != nil {
			return nil, err
		}
		pile = append(pile, c)
	}
	return pile, nil
}

// Imply counts a card that the text leaves out.
func (t *Tally) Imply(c card.Card) { t.add(c, game.Line{}) }

// CountSuit counts the cards of a suit up to top, which a line only implies.
func (t *Tally) CountSuit(l game.Line, top card.Card) {
	for c := top; c != card.None; c = c.Lower() {
		t.add(c, l)
	}
}

// check names the last line for a card that is only missing.
func (t *Tally) check(deck card.Pile, last game.Line) error {
	want := map[card.Card]int{}
	for _, c := range deck {
		want[c]++
	}
	var extra, missing card.Card
	for _, c := range card.Deck() {
		if extra == card.None && t.Count(c) > want[c] {
			extra = c
		}
		if missing == card.None && t.Count(c) < want[c] {
			missing = c
		}
	}
	if extra == card.None && missing == card.None {
		return nil
	} else if extra == card.None {
		return last.Errorf("the position ends with %v missing", missing)
	}
	copies, lines := want[extra], t.lines[extra]
	switch l := (game.Line{Number: lines[copies]}); {
	case copies == 1 && missing == card.None:
		return l.Errorf("%v is doubled (it is on line %d too)", extra, lines[0])
	case copies == 1:
		return l.Errorf("%v is doubled (it is on line %d too), and %v is missing", extra, lines[0], missing)
	case missing == card.None:
		return l.Errorf("one %v too many for a deck with %d", extra, copies)
	default:
		return l.Errorf("one %v too many for a deck with %d, and %v is missing", extra, copies, missing)
	}
}
