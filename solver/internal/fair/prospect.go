package fair

// What the next search will find is most of what an exit is worth. These features
// guess at it, by moving whole ladders for a few rounds with no thought of suits.

import (
	"math/bits"

	"xparlor/game/card"
	"xparlor/game/spider"
)

// reach is how many of a pile's ladders the guess may move.
const reach = 3

// ladder is what it takes to move runs that descend without a break, and what that gains.
type ladder struct {
	need    rankSet // the rank that it could move to; none if there is no ladder
	joints  rankSet // the ranks that its runs must rest on meanwhile
	covers  rankSet // the rank that would then be open
	needs   rankSet // need, for this ladder and all under it
	knots   rankSet // joints, likewise
	footing footing
	left    uint8 // this ladder and those under it, up to three
}

// digs is what the guess needs to know of a pile.
type digs struct {
	links   cardSet           // the cards that lie on their next card
	shallow cardSet           // the cards of the last two ladders
	ladders [reach + 1]ladder // from the last down
}

// add takes in a pile's last run, which lies under so many whole ladders.
func (o *digs) add(r *pile, depth int) {
	o.links |= r.run.cards() &^ (1 << r.high)
	if depth < 2 {
		o.shallow |= r.run.cards()
	}
	need := rankSet(2) << r.high.Rank()
	for i := range min(depth, reach) + 1 {
		if d := &o.ladders[i]; r.footing == offSuit {
			d.knots |= need
		} else {
			d.needs, d.left = d.needs|need, min(d.left+1, 3)
		}
	}
	if depth > reach {
		return
	}
	if d := &o.ladders[depth]; r.footing == offSuit {
		d.joints |= need
	} else {
		d.need, d.covers, d.footing = need, 1<<r.below.low.Rank()&^1, r.footing
	}
}

// prospect is a layout after the guess.
type prospect struct {
	open, twice rankSet // the ranks at the ends of one pile or more, and of two or more
	empties     int
	gained      [offSuit]int // ladders moved, by footing
	moved       [spider.MaxPiles]uint8
}

func ranksIn(r rankSet) int { return bits.OnesCount16(uint16(r)) }

// canMove reports whether a ladder's runs have enough places to rest on. Each empty pile doubles them.
func (g *prospect) canMove(d *ladder) bool { return ranksIn(d.joints&^g.open)>>g.empties == 0 }

// advance moves at once every ladder that has a place, so that the order of the
// piles does not matter. It reports whether any had.
func (g *prospect) advance(l layout) bool {
	var used, usedTwice, bared rankSet
	var usedBy [offSuit]rankSet
	for i, p := range l {
		if d := &p.ladders[g.moved[i]]; d.need&g.open != 0 && g.moved[i] < reach && g.canMove(d) {
			g.moved[i]++
			usedTwice |= used & d.need
			used, bared = used|d.need, bared|d.covers
			usedBy[d.footing] |= d.need
		}
	}
	for f, ranks := range usedBy {
		g.gained[f] += ranksIn(ranks)
	}
	left := g.open&^used | g.twice&^usedTwice
	g.open, g.twice = left|bared, g.twice&^used|left&bared
	g.empties += ranksIn(usedBy[onTable])
	return used != 0
}

// spread gives each rank of a set four bits, so that one sum counts for all ranks at once.
func spread(set rankSet) uint64 {
	return uint64(spreadBytes[set&255]) | uint64(spreadBytes[set>>8])<<32
}

var spreadBytes = func() (table [256]uint32) {
	for set := 1; set < len(table); set++ {
		table[set] = table[set/2]<<4 | uint32(set&1)
	}
	return table
}()

func (s *setting) prospectFeatures(f []Feature, l layout, q question) []Feature {
	var g prospect
	var links, near, shallow cardSet
	for _, p := range l {
		g.twice |= g.open & p.open
		g.open, g.empties = g.open|p.open, g.empties+int(p.empty)
		links, near, shallow = links|p.links, near|p.near, shallow|p.shallow
	}
	open, twice, empties, deal := g.open, g.twice, g.empties, count(q == afterDeal)
	for round := 0; round < reach && g.advance(l); round++ {
	}
	room := min(g.empties, 2)
	var prize, wish, needs rankSet // ranks that would free a pile's last ladder, any ladder at an end, any at all
	for i, p := range l {
		d := &p.ladders[g.moved[i]]
		needs |= d.needs
		if g.canMove(d) {
			wish |= d.need
			prize |= d.need & -rankSet(count(d.footing != onBreak))
		}
		cost := (min(ranksIn(d.needs&^g.open), 2)*3+min(ranksIn(d.knots&^g.open), 2))*4 + int(d.left)
		f = append(f, Feature(hopePile+((cost*4+min(int(p.faceDown), 3))*3+room)*2+deal))
	}
	supply := spread(open|g.open) + spread(open) + spread(twice)
	for r, kinds := 1, supply*4+spread(needs)+spread(wish)+spread(prize); r <= suitSize; r++ {
		kinds >>= 4
		f = append(f, Feature(hopeRank+(int(kinds&15)*9+s.plenty[r]*3+s.plenty[r-1])*2+deal))
	}
	for suit, missing := range s.missing {
		of := func(cards cardSet) int { return bits.OnesCount64(uint64(cards & (clubs << card.Suit(suit)))) }
		f = append(f, Feature(hopeLinks+(of(links)*3+min(missing, 2))*3+min(s.stage, 2)))
		if missing == 0 {
			f = append(f, Feature(hopeSuit+((min(suitSize-of(shallow), 2)*5+min(suitSize-of(near), 4))*4+max(of(links)-5, 0)/2)*3+room))
		}
	}
	return append(f,
		Feature(hopeRoom+((min(g.empties, 4)*3+min(empties, 2))*4+min(g.gained[onFaceDown], 3))*2+deal),
		Feature(hopeMends+((min(g.gained[onBreak], 4)*3+room)*6+s.stage)*2+deal),
		Feature(hopeLuck+((s.chance(g.open>>1)*5+min(s.chance(prize), 4))*3+room)*2+deal))
}
