package seahaven

import (
	"slices"

	"xparlor/game/card"
	"xparlor/game/seahaven"
)

// line is a list of moves, and the position that they lead to.
type line struct {
	position seahaven.Position
	moves    []card.Move
}

// spell turns steps into moves: of single cards or, if runs is set, of whole
// runs where that comes to the same.
func spell(p seahaven.Position, steps []step, runs bool) []card.Move {
	l := line{position: p}
	var early cardSet // still to be unloaded by the steps, but carried along already
	for i, s := range steps {
		for cards := s.unloaded &^ early; cards != 0; cards &= cards - 1 {
			l.place(cards.first().card())
		}
		early &^= s.unloaded
		if runs && s.placed&^s.parked != 0 {
			if tail := l.tailOf(s.placed.first().card()); rejoins(s.placed, tail, steps[i+1:]) {
				s.parked &^= tail
				early |= tail
			}
		}
		l.park(s.parked)
		if s.placed != 0 {
			l.place(s.placed.first().card())
		}
	}
	return l.moves
}

// rejoins reports whether the later steps put all of a tail back on its head
// before they disturb either. Doing so at once only frees cells.
func rejoins(head, tail cardSet, later []step) bool {
	apart := tail
	for _, s := range later {
		apart &^= s.unloaded
		if apart == 0 || (s.parked|s.placed)&(head|tail) != 0 {
			break
		}
	}
	return apart == 0
}

// tailOf returns the cards that lie in sequence on c.
func (l *line) tailOf(c card.Card) (tail cardSet) {
	if at := l.placeOf(c); at != card.Work {
		_, lifted := l.position.Pile(int(at)).Cut(c)
		for i := 1; i < len(lifted) && lifted[i].Precedes(lifted[i-1]); i++ {
			tail |= slotOf(lifted[i]).set()
		}
	}
	return tail
}

// park moves cards from the tops of their piles to the work stacks.
func (l *line) park(cards cardSet) {
	for i := range seahaven.Piles {
		for _, c := range slices.Backward(l.position.Pile(i)) {
			if cards&slotOf(c).set() == 0 {
				break
			}
			l.play(card.Move{Card: c, From: card.Place(i), To: card.Work})
		}
	}
}

// place moves a card to the next higher one, or a king to an empty pile.
func (l *line) place(c card.Card) {
	l.play(card.Move{Card: c, From: l.placeOf(c), To: l.placeOf(c.Higher())})
}

func (l *line) play(m card.Move) {
	next, err := l.position.Apply(m)
	if err != nil {
		panic("the Seahaven solver broke a rule: " + err.Error())
	}
	l.position, l.moves = next, append(l.moves, m)
}

// placeOf returns where a card lies, or for None the first empty pile.
func (l *line) placeOf(c card.Card) card.Place {
	for i := range seahaven.Piles {
		if pile := l.position.Pile(i); pile.Top() == c || slices.Contains(pile, c) {
			return card.Place(i)
		}
	}
	return card.Work
}
