// Package rule holds the rules that more than one card game has.
package rule

import (
	"errors"

	"xparlor/game"
	"xparlor/game/card"
)

var errKingsOnly = errors.New("only a king goes on an empty pile")

// InSuit reports why c may not go on p where piles are built down in suit from
// a king, or nil if it may.
func InSuit(c card.Card, p card.Pile) error {
	switch top := p.Top(); {
	case top == card.None && c.Rank() != card.King:
		return errKingsOnly
	case top != card.None && !c.Precedes(top):
		return game.Errorf("%v does not go on %v", c, top)
	}
	return nil
}

// Exists reports why a place is not one of the piles, or nil if it is.
func Exists(piles []card.Pile, at card.Place) error {
	if at < 0 || int(at) >= len(piles) {
		return game.Errorf("there is no pile %v", at)
	}
	return nil
}

// Lift returns what a move leaves of its pile, and what it takes.
func Lift(piles []card.Pile, m card.Move) (left, lifted card.Pile, err error) {
	if m.From == card.Pack {
		return nil, nil, errors.New("there is no pack to deal from")
	}
	if m.From == card.Unseen {
		return nil, nil, errors.New("no card is waiting to be named")
	}
	if err := Exists(piles, m.From); err != nil {
		return nil, nil, err
	}
	left, lifted = piles[m.From].Cut(m.Card)
	switch {
	case len(lifted) == 0:
		err = game.Errorf("%v is not in pile %v", m.Card, m.From)
	case m.To == m.From:
		err = game.Errorf("%v is in pile %v already", m.Card, m.To)
	}
	return left, lifted, err
}

// Legal returns those of the moves that p allows.
func Legal[P game.Position[P, card.Move]](p P, moves []card.Move) []card.Move {
	legal := moves[:0]
	for _, m := range moves {
		if _, err := p.Apply(m); err == nil {
			legal = append(legal, m)
		}
	}
	return legal
}

// circleLimit bounds GoesInCircles, which runs after every move. Play with more
// room than this is taken to be no dead end.
const circleLimit = 1000

// GoesInCircles reports whether all play from p only shifts cards to and fro,
// and never reaches a position that is ahead.
func GoesInCircles[P game.Position[P, card.Move]](p P, ahead func(P) bool) bool {
	seen, tried := map[string]bool{p.String(): true}, 0
	for queue := []P{p}; len(queue) > 0; queue = queue[1:] {
		for _, m := range queue[0].Moves() {
			next, _ := queue[0].Apply(m)
			tried++
			if tried > circleLimit || ahead(next) {
				return false
			}
			if key := next.String(); !seen[key] {
				seen[key] = true
				queue = append(queue, next)
			}
		}
	}
	return true
}
