package spider

// A blockade is a loss that needs no search. Suppose that a card, once it could
// move, were never in the way again, and could take any number of others. Then no
// move would do harm, and one pass through the deals finds every card that can ever
// move. If even so no pile is emptied and no suit comes together, the game is lost.

import (
	"slices"

	"xparlor/game/card"
	"xparlor/game/spider"
)

type blockade struct {
	fixed [][]span // by pile, base first: the cards that cannot have moved
	loose cardSet  // the others
}

func isBlockaded(p spider.Position) bool {
	b := blockade{fixed: make([][]span, len(p.Piles()))}
	for pile := range b.fixed {
		b.fixed[pile] = spansOf(p, pile)
	}
	if b.gives() {
		return false
	}
	for row := range slices.Chunk(p.Pack(), len(b.fixed)) {
		b.deal(row)
		if b.gives() {
			return false
		}
	}
	return true
}

func (b *blockade) deal(row card.Pile) {
	for pile, c := range row {
		if last := &b.fixed[pile][len(b.fixed[pile])-1]; c.Precedes(last.low) {
			last.low = c
		} else {
			b.fixed[pile] = append(b.fixed[pile], span{c, c})
		}
	}
}

// gives loosens all that can move, and reports whether that frees a pile or a suit.
func (b *blockade) gives() bool {
	for moved := true; moved; {
		places, inReach := b.loose, b.loose
		for _, runs := range b.fixed {
			if len(runs) == 0 {
				return true
			}
			last := runs[len(runs)-1]
			places, inReach = places|setOf(last.low), inReach|last.cards()
		}
		if inReach.hasWholeSuit() {
			return true
		}
		moved = false
		for pile := range b.fixed {
			moved = b.loosen(pile, places.ranks()>>rankStep) || moved
		}
	}
	return false
}

// loosen frees as much of a pile's last run as can move, and reports whether any can.
func (b *blockade) loosen(pile int, placeable cardSet) bool {
	runs := b.fixed[pile]
	last := &runs[len(runs)-1]
	for c := last.high; c >= last.low; c -= rankStep {
		if !placeable.has(c) {
			continue
		}
		b.loose |= span{c, last.low}.cards()
		last.low = c + rankStep
		if c == last.high {
			b.fixed[pile] = runs[:len(runs)-1]
		}
		return true
	}
	return false
}
