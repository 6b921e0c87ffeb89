package card

import (
	"fmt"
	"strconv"
	"strings"

	"xparlor/game"
)

// Place is where cards lie: a pile, counted from 0, or one of the named places.
// Each game refuses the places that it does not have.
type Place int8

// The named places.
const (
	Work1 Place = 100 + iota // Seahaven's work stacks are Work1 to Work1+3
	_
	_
	_
	Work   // whichever work stack holds the card, or the leftmost free one
	Pack   // Spider's undealt cards
	Out    // Spider's removed suits
	Unseen // where a card comes from that was unknown until the player named it
)

// String returns the place as moves name it: piles count from 1.
func (p Place) String() string {
	switch {
	case p == Work:
		return "w"
	case p == Pack:
		return "pack"
	case p == Out:
		return "out"
	case p >= Work1:
		return fmt.Sprint("w", int(p-Work1)+1)
	}
	return strconv.Itoa(int(p) + 1)
}

// ParsePlace reads what [Place.String] writes, but for the pack.
func ParsePlace(text string) (Place, error) {
	if n, err := strconv.Atoi(text); err == nil && n >= 1 && n <= int(Work1) {
		return Place(n - 1), nil
	}
	for p := Work1; p <= Out; p++ {
		if p != Pack && strings.EqualFold(text, p.String()) {
			return p, nil
		}
	}
	return 0, game.Errorf("%.20q is not a pile", text)
}

// Move takes Card, with all that lies on it, from one place to another.
// Dealing from the pack is the move with no card and From set to Pack. A move from
// Unseen only says what the unknown card at the end of a pile is.
type Move struct {
	Card     Card
	From, To Place
}

// String returns the move as in "7H 2 5", "deal" or "see 7H 5".
func (m Move) String() string {
	switch m.From {
	case Pack:
		return "deal"
	case Unseen:
		return "see " + m.Card.String() + " " + m.To.String()
	}
	return m.Card.String() + " " + m.From.String() + " " + m.To.String()
}

// ParseMove reads what [Move.String] writes.
func ParseMove(text string) (m Move, err error) {
	words := strings.Fields(text)
	if len(words) == 1 && strings.EqualFold(words[0], "deal") {
		return Move{From: Pack}, nil
	}
	if len(words) != 3 {
		return m, game.Errorf("%.40q is not a move such as 7H 2 5", text)
	}
	if strings.EqualFold(words[0], "see") {
		m.From = Unseen
		m.Card, err = Parse(words[1])
	} else if m.Card, err = Parse(words[0]); err == nil {
		m.From, err = ParsePlace(words[1])
	}
	if err != nil {
		return m, err
	}
	m.To, err = ParsePlace(words[2])
	return m, err
}
