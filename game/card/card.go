// Package card is the playing cards that three of the games share.
//
// A [Card] is one byte. A [Pile] lists cards from the buried end to the free
// end and is never changed in place, so positions can share piles. A [Move]
// takes a card, with all that lies on it, from one [Place] to another.
// [Shuffle] is Microsoft FreeCell's, which gives deals their numbers. Each type
// prints in the games' text form, and reads that form as people type it.
package card

import (
	"slices"
	"strings"

	"xparlor/game"
)

// Suit is a suit, in the order of the unshuffled deck.
type Suit uint8

// The suits.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

// Rank runs from Ace, which is 1, to King. Zero is the rank of no card.
type Rank uint8

// The ranks that have names.
const (
	Ace   Rank = 1
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

// Card is a playing card: four times its rank, plus its suit.
type Card uint8

const (
	// None stands where there is no card.
	None Card = 0
	// Unknown is a card that nobody has seen. No card is next to it in rank.
	Unknown = Card(King+2) << 2
)

const (
	suitLetters = "CDHS"
	rankLetters = "0A23456789TJQK"
)

// New returns the card of a rank and suit, or None for a rank that no card has.
func New(r Rank, s Suit) Card {
	if r < Ace || r > King {
		return None
	}
	return Card(r)<<2 | Card(s)
}

// Rank returns the card's rank.
func (c Card) Rank() Rank { return Rank(c >> 2) }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c & 3) }

// Higher returns the next higher card of the suit, or None for a king.
func (c Card) Higher() Card { return New(c.Rank()+1, c.Suit()) }

// Lower returns the next lower card of the suit, or None for an ace.
func (c Card) Lower() Card { return New(c.Rank()-1, c.Suit()) }

// Precedes reports whether d is the next higher card of c's suit.
func (c Card) Precedes(d Card) bool { return c != None && d == c+4 }

// String returns the suit's letter.
func (s Suit) String() string { return suitLetters[s : s+1] }

// String returns the rank's letter or digit.
func (r Rank) String() string { return rankLetters[r : r+1] }

// String returns the card as in "TH", or "-" for None, or "??" for Unknown.
func (c Card) String() string {
	switch c {
	case None:
		return "-"
	case Unknown:
		return "??"
	}
	return c.Rank().String() + c.Suit().String()
}

// plain respells what people write for ranks and suits. Emoji keyboards put a
// variation selector after a suit symbol.
var plain = strings.NewReplacer(
	"10", "T", "1", "A", "♣", "C", "♦", "D", "♥", "H", "♠", "S",
	"♧", "C", "♢", "D", "♡", "H", "♤", "S", "\ufe0f", "", "\ufe0e", "")

func letterIn(letters, text string) (int, bool) {
	text = strings.ToUpper(plain.Replace(text))
	i := strings.Index(letters, text)
	return i, len(text) == 1 && i >= 0
}

// ParseSuit reads a suit's letter or symbol.
func ParseSuit(text string) (Suit, error) {
	if i, ok := letterIn(suitLetters, text); ok {
		return Suit(i), nil
	}
	return 0, game.Errorf("%.20q is not a suit", text)
}

// ParseRank reads a rank, or "0" for the rank of no card.
func ParseRank(text string) (Rank, error) {
	if i, ok := letterIn(rankLetters, text); ok {
		return Rank(i), nil
	}
	return 0, game.Errorf("%.20q is not a rank", text)
}

// Parse reads a card as [Named] does, and says what is wrong with any other word.
func Parse(text string) (Card, error) {
	if c, ok := Named(text); ok {
		return c, nil
	}
	return None, game.Errorf("%.20q is not a card", text)
}

// Named returns the card that a word such as "TH", "10h", "10♥" or "H10" names. An ace may be a 1.
func Named(text string) (Card, bool) {
	if letters := strings.ToUpper(plain.Replace(text)); len(letters) == 2 {
		for rankAt := range letters {
			r, s := strings.IndexByte(rankLetters, letters[rankAt]), strings.IndexByte(suitLetters, letters[len(letters)-1-rankAt])
			if r > 0 && s >= 0 {
				return New(Rank(r), Suit(s)), true
			}
		}
	}
	return None, false
}

// IsUnknown reports whether a word stands for [Unknown].
func IsUnknown(word string) bool {
	return slices.Contains([]string{"??", "?", "xx", "xxx"}, strings.ToLower(word))
}
