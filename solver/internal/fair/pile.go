package fair

import "xparlor/game/card"

// rankStep is the difference between neighbours in a run.
const rankStep = 4

// cardCodes is more than any card.
const cardCodes = 64

// cardSet has a bit for each card, and rankSet one for each rank.
type (
	cardSet uint64
	rankSet uint16
)

// clubs has the ace to the king. Shifted by a suit, it is that suit.
const clubs cardSet = 0x11111111111110

// run is cards that descend in one suit. The zero run has none.
type run struct{ high, low card.Card }

func (r run) size() int { return int(r.high-r.low)/rankStep + 1 }

func (r run) cards() cardSet { return (2<<r.high - 1<<r.low) & (clubs << r.low.Suit()) }

// footing is what a run rests on.
type footing uint8

const (
	onTable    footing = iota
	onFaceDown         // moving it turns a card
	onBreak            // a card that is not of the next rank
	offSuit            // the next rank, in another suit
)

// pile is a run on a shorter pile, or else a base: face-down cards, or nothing. A
// base with face-down cards is about to have one turned. Equal piles are one pile.
type pile struct {
	vectors [Roles]Vector // the sum of its features
	outline
	hash     uint64
	likeness likeness
	below    *pile // nil in a base
	cards    cardSet
	run
	footing  footing
	faceDown uint8
	summed   [Roles]bool // whether the vector is set, and so the outline
}

func (p *pile) isBase() bool { return p.below == nil }

func (p *pile) isEmpty() bool { return p.below == nil && p.faceDown == 0 }

func (p *pile) isTurning() bool { return p.below == nil && p.faceDown > 0 }

// appendCards appends the face-up cards, the deepest first.
func (p *pile) appendCards(cards []byte) []byte {
	if p.isBase() {
		return cards
	}
	cards = p.below.appendCards(cards)
	for c := p.high; c >= p.low; c -= rankStep {
		cards = append(cards, byte(c))
	}
	return cards
}

// stock holds the piles of one search.
type stock struct {
	piles  []*pile // those from used on are free
	used   int
	byHash index
}

func (s *stock) reset() {
	s.used = 0
	s.byHash.reset()
}

// mix is the finaliser of SplitMix64.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// intern returns the pile with a hash, and whether the caller must fill it in.
func (s *stock) intern(hash uint64) (p *pile, isNew bool) {
	at := s.byHash.find(hash)
	if at.number != 0 {
		return s.piles[at.number-1], false
	}
	if s.used == len(s.piles) {
		s.piles = append(s.piles, new(pile))
	}
	p = s.piles[s.used]
	p.hash, p.summed = hash, [Roles]bool{}
	s.used++
	s.byHash.fill(at, hash, int32(s.used))
	return p, true
}

func (s *stock) base(faceDown uint8) *pile {
	p, isNew := s.intern(mix(uint64(faceDown) + 1))
	if isNew {
		p.below, p.cards, p.run, p.faceDown, p.likeness = nil, 0, run{}, faceDown, 0
	}
	return p
}

// lay returns a pile with a run laid on it.
func (s *stock) lay(on *pile, r run) *pile {
	if r.high.Precedes(on.low) {
		on, r.high = on.below, on.high
	}
	p, isNew := s.intern(mix(on.hash + uint64(r.high)<<8 + uint64(r.low)))
	if !isNew {
		return p
	}
	p.below, p.cards, p.run, p.faceDown = on, on.cards|r.cards(), r, on.faceDown
	switch {
	case on.isEmpty():
		p.footing = onTable
	case on.isBase():
		p.footing = onFaceDown
	case on.low.Rank() == r.high.Rank()+1:
		p.footing = offSuit
	default:
		p.footing = onBreak
	}
	p.likeness = likenessOf(p)
	return p
}

// lift returns a pile without a card of its last run, and what lies on that card.
func (s *stock) lift(from *pile, c card.Card) *pile {
	if c == from.high {
		return from.below
	}
	return s.lay(from.below, run{from.high, c + rankStep})
}

// build returns the pile of some face-up cards on some face-down ones.
func (s *stock) build(faceDown uint8, faceUp string) *pile {
	p := s.base(faceDown)
	for i := 0; i < len(faceUp); {
		r := run{card.Card(faceUp[i]), card.Card(faceUp[i])}
		for i++; i < len(faceUp) && card.Card(faceUp[i]).Precedes(r.low); i++ {
			r.low -= rankStep
		}
		p = s.lay(p, r)
	}
	return p
}

// layout is the piles of a position.
type layout []*pile

// hash ignores the order of the piles, which does not matter while the pack is unseen.
func (l layout) hash() (h uint64) {
	for _, p := range l {
		h += p.hash
	}
	return h
}

func (l layout) firstEmpty() int {
	for i, p := range l {
		if p.isEmpty() {
			return i
		}
	}
	return -1
}

// apply makes a move other than a deal.
func (s *stock) apply(l layout, m card.Move) {
	from := l[m.From]
	l[m.From] = s.lift(from, m.Card)
	if m.To != card.Out {
		l[m.To] = s.lay(l[m.To], run{m.Card, from.low})
	}
}
