package words

import (
	"strings"

	"xparlor/game/card"
)

var (
	// ofSuit names a card by its rank's name.
	ofSuit = [...]Message{card.Clubs: Name("%v of clubs"), card.Diamonds: Name("%v of diamonds"), card.Hearts: Name("%v of hearts"), card.Spades: Name("%v of spades")}
	ranks  = [...]Message{card.Ace: Name("ace"), Name("two"), Name("three"), Name("four"), Name("five"), Name("six"), Name("seven"),
		Name("eight"), Name("nine"), Name("ten"), Name("jack"), Name("queen"), Name("king")}
)

// Card returns a card's name. That is as it looks on the table, such as 10♥, unless it is spoken.
func Card(c card.Card) Message { return Data("%v", c) }

// Run names cards of one suit that follow each other, from the first to the last.
func Run(first, last card.Card) Message {
	return ofSuit[first.Suit()].With(Name("%v to %v", ranks[first.Rank()], ranks[last.Rank()]).As("the ranks of a run, as in nine to five"))
}

func (v voice) card(c card.Card) string {
	switch {
	case c == card.None, c == card.Unknown:
		return c.String()
	case v.aloud:
		return ofSuit[c.Suit()].With(ranks[c.Rank()]).in(v)
	}
	return strings.Replace(c.Rank().String(), "T", "10", 1) + [...]string{"♣", "♦", "♥", "♠"}[c.Suit()]
}

// Rank returns a rank's name.
func Rank(r card.Rank) Message { return ranks[r] }

// Suit returns a suit's name.
func Suit(s card.Suit) Message {
	return [...]Message{card.Clubs: Name("clubs"), card.Diamonds: Name("diamonds"), card.Hearts: Name("hearts"), card.Spades: Name("spades")}[s]
}
