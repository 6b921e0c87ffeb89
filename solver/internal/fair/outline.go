package fair

// The features of how the piles fit together. Unlike a pile's own, they must be
// found anew for every position, so they come from a few words for each pile.

import (
	"math/bits"

	"xparlor/game/card"
	"xparlor/game/spider"
)

// outline is what a pile offers to the others, and what it needs of them.
type outline struct {
	end    cardSet // the last card
	wanted cardSet // the card that the last run would join
	near   cardSet // the cards of the last ladder
	long   cardSet // the cards of runs of three or more, in the last two ladders
	// needsBy is four rankSets. The one for the last run's footing holds need.
	needsBy uint64
	open    rankSet // the last card's rank
	need    rankSet // the rank that the last ladder could move to
	covered rankSet // the rank that would then be open
	needs   rankSet // the same as need, for all ladders
	empty   uint8
	digging uint8 // the part of tableDig that depends on this pile alone
	digs
}

func outlineOf(p *pile) outline {
	if p.isBase() {
		// Needing every rank keeps it out of tableDig.
		return outline{empty: uint8(count(p.isEmpty())), needs: ^rankSet(0)}
	}
	o := outline{end: 1 << p.low, wanted: 1 << (p.high + rankStep), open: 1 << p.low.Rank()}
	ladders, changes := 0, 0
	for r := p; !r.isBase(); r = r.below {
		if ladders == 0 {
			o.near |= r.run.cards()
		}
		o.digs.add(r, ladders)
		if ladders < 2 && r.size() >= 3 {
			o.long |= r.run.cards()
		}
		if r.footing == offSuit {
			changes++
			continue
		}
		o.needs |= 2 << r.high.Rank()
		ladders++
		if ladders == 1 {
			o.need, o.covered = o.needs, 1<<r.below.low.Rank()&^1
		}
	}
	o.needsBy = uint64(o.need) << (16 * p.footing)
	o.digging = uint8((min(int(p.faceDown), 3)*3+min(ladders, 3)-1)*3 + min(changes, 2))
	return o
}

// tableFeatures is the features of one layout, with room to spare.
type tableFeatures [5 + 4 + 2*spider.MaxPiles + 13 + 8 + 3]Feature

func (s *setting) tableFeatures(f *tableFeatures, l layout, q question) []Feature {
	var ends, wanted, near cardSet
	var needsBy uint64
	var open rankSet
	empties := 0
	for _, p := range l {
		ends, wanted, near = ends|p.end, wanted|p.wanted, near|p.near
		needsBy, open, empties = needsBy|p.needsBy, open|p.open, empties+int(p.empty)
	}
	needs := func(f footing) rankSet { return rankSet(needsBy >> (16 * f)) }
	placed := func(f footing) int { return bits.OnesCount16(uint16(needs(f) & open)) }
	nearOf := func(suit card.Suit) int { return bits.OnesCount64(uint64(near & (clubs << suit))) }
	lacking := (needs(onTable) | needs(onFaceDown) | needs(onBreak)) &^ open
	f[0] = Feature(tableRoom + (min(empties, 4)*3+min(placed(onTable), 2))*4 + min(placed(onFaceDown), 3))
	f[1] = Feature(tableMoves + (min(placed(onBreak), 3)*4+min(placed(offSuit), 3))*3 + min(empties, 2))
	f[2] = Feature(tableLuck + s.chance(open>>1)*9 + s.chance(lacking))
	f[3] = Feature(tableJoins + (min(bits.OnesCount64(uint64(ends&wanted)), 2)*4+min(empties, 3))*6 + s.stage)
	f[4] = Feature(tableSuit + max(nearOf(0), nearOf(1), nearOf(2), nearOf(3))*3 + min(empties, 2))
	if q == promise {
		// The rest would slow the search more than they help it.
		return f[:5]
	}

	var long cardSet
	soon := open // the ranks that are open, or one move from it
	for _, p := range l {
		long |= p.long
		soon |= p.covered & -rankSet(count(p.need&open != 0))
	}
	for suit, missing := range s.missing {
		f[5+suit] = Feature(tableLong + bits.OnesCount64(uint64(long&(clubs<<suit)))*3 + min(missing, 2))
	}
	n, first := 5+4, tableDig+min(empties, 2)*4*3*3
	for _, p := range l {
		stuck := bits.OnesCount16(uint16(p.needs &^ soon))
		f[n] = Feature(first + stuck*3*4*3*3 + int(p.digging))
		n += count(stuck < 2)
	}
	return s.prospectFeatures(f[:n], l, q)
}
