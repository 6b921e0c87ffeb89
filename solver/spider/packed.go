package spider

import (
	"math/bits"

	"xparlor/game/card"
	"xparlor/game/spider"
)

const (
	maxPiles = spider.MaxPiles
	maxCards = 52 * spider.MaxDecks
	suitSize = int(card.King)
	rankStep = 4 // between a card and the next higher one of its suit
)

// span is cards of one suit in order, from the highest down to the lowest.
type span struct{ high, low card.Card }

func (s span) size() int { return int((s.high-s.low)/rankStep) + 1 }

func (s span) cards() cardSet { return oneSuit << (s.low & cardMask) & (2<<(s.high&cardMask) - 1) }

// spansOf cuts a pile into the runs that will move as one, base first. Nothing
// joins a card while it is face down, so the cuts say all that matters about
// which cards are hidden.
func spansOf(p spider.Position, pile int) (spans []span) {
	for i, c := range p.Piles()[pile] {
		if last := len(spans) - 1; i > p.FaceDown(pile) && c.Precedes(spans[last].low) {
			spans[last].low = c
		} else {
			spans = append(spans, span{c, c})
		}
	}
	return spans
}

// cardSet has a bit for each card, so four for each rank. Equal cards of different decks share a bit.
type cardSet uint64

const oneSuit cardSet = 0x1111_1111_1111_1111

func setOf(c card.Card) cardSet { return 1 << (c & cardMask) }

func (s cardSet) has(c card.Card) bool { return s&setOf(c) != 0 }
func (s cardSet) first() card.Card     { return card.Card(bits.TrailingZeros64(uint64(s))) }

// ranks adds the other suits of each card.
func (s cardSet) ranks() cardSet {
	s |= s >> 1
	return (s | s>>2) & oneSuit * 0b1111
}

func (s cardSet) hasWholeSuit() bool {
	for suit := range card.Spades + 1 {
		if whole := (span{card.New(card.King, suit), card.New(card.Ace, suit)}).cards(); s&whole == whole {
			return true
		}
	}
	return false
}

// pileSet has a bit for each pile.
type pileSet uint32

func (s pileSet) first() int { return bits.TrailingZeros32(uint32(s)) }
func (s pileSet) count() int { return bits.OnesCount32(uint32(s)) }

// move is a [card.Move] in 16 bits.
type move uint16

const (
	out           = 31 // the pile number that a removed suit goes to
	dealMove move = 0
)

func newMove(c card.Card, from, to int) move { return move(c)<<10 | move(from)<<5 | move(to) }

func (m move) card() card.Card { return card.Card(m >> 10) }
func (m move) from() int       { return int(m >> 5 & 31) }
func (m move) to() int         { return int(m & 31) }

func (m move) unpack() card.Move {
	switch {
	case m == dealMove:
		return card.Move{From: card.Pack}
	case m.to() == out:
		return card.Move{Card: m.card(), From: card.Place(m.from()), To: card.Out}
	}
	return card.Move{Card: m.card(), From: card.Place(m.from()), To: card.Place(m.to())}
}

const goldenRatio = 0x9e3779b97f4a7c15

// mix scrambles x, and maps no two values to the same.
func mix(x uint64) uint64 {
	x *= goldenRatio
	x ^= x >> 32
	x *= 0xd6e8feb86659fd93
	return x ^ x>>29
}
