package seahaven

import (
	"math/bits"
	"slices"

	"xparlor/game/card"
	"xparlor/game/seahaven"
)

// spell turns steps into moves.
func spell(p seahaven.Position, steps []step) []card.Move {
	var moves []card.Move
	play := func(at slot, toPile bool) {
		m := card.Move{Card: at.card(), From: placeOf(p, at.card()), To: card.Work}
		if toPile {
			m.To = placeOf(p, m.Card.Higher())
		}
		next, err := p.Apply(m)
		if err != nil {
			panic("seahaven: the solver broke a rule: " + err.Error())
		}
		p, moves = next, append(moves, m)
	}
	for _, s := range steps {
		for cards := s.unloaded; cards != 0; cards &= cards - 1 {
			play(cards.first(), true)
		}
		head := s.run.first()
		for at := slot(bits.Len64(uint64(s.run)) - 1); at > head && !s.whole; at-- {
			play(at, false)
		}
		play(head, s.direct)
	}
	return moves
}

// placeOf returns where a card lies, or for None the first empty pile.
func placeOf(p seahaven.Position, c card.Card) card.Place {
	for i := range seahaven.Piles {
		if pile := p.Pile(i); pile.Top() == c || slices.Contains(pile, c) {
			return card.Place(i)
		}
	}
	return card.Work
}

// joinRuns marks each run that comes together again on its head to move whole.
// Bringing its cards back early only frees cells, so the other steps stay legal.
func joinRuns(steps []step) {
	for i := range steps {
		s, later := &steps[i], steps[i+1:]
		tail := s.run & (s.run - 1)
		apart := tail
		for j := 0; s.direct && j < len(later) && later[j].run&s.run == 0; j++ {
			if apart &^= later[j].unloaded; apart == 0 {
				s.whole = true
				for k := range j + 1 {
					later[k].unloaded &^= tail
				}
				break
			}
		}
	}
}
