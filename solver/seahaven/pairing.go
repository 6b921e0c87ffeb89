package seahaven

// pairing matches fixed cards with their places, where both lie near enough to
// the tops of their piles for the cells to take all that covers them.
type pairing struct {
	// By the number of cards on top: the cards, and those whose place it is.
	cards, places [8]cardSet
}

func (p *pairing) addCard(c cardSet, onTop int)  { p.cards[onTop&7] |= c }
func (p *pairing) addPlace(c cardSet, onTop int) { p.places[onTop&7] |= c << 1 }

// within returns the cards that can be brought together with a covered place,
// given a number of free cells.
func (p *pairing) within(free int) (paired cardSet) {
	var cards cardSet
	for onTop := range free {
		cards |= p.cards[onTop&7]
		paired |= cards & p.places[(free-onTop)&7]
	}
	return paired
}

// pairDig returns the fixed cards that move when a fixed card goes to its covered
// place, or none if the two are in one pile.
func (l *layout) pairDig(s stage, at slot) cardSet {
	from, to := l.above[at&63]&s.fixed, l.above[(at-1)&63]&s.fixed
	if from&to != 0 {
		return 0
	}
	return from | to&^(at-1).set()
}
