// Package spider is the rules of Spider Arachnid.
//
// A run in one suit moves onto any card of the next higher rank, or to an empty
// pile. An uncovered card is turned up. The pack deals a card to every pile, but
// not while one is empty. A whole suit from king to ace may be removed, which is
// a move like any other, and the game is won when no card is left. A [Position]
// knows its face-down cards as a rule, and hiding them is for whoever shows it. One
// that follows a game played elsewhere has unknown cards, which unknown.go explains.
package spider

import (
	"errors"
	"slices"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/rule"
)

var (
	errPackUsedUp = errors.New("the pack is used up")
	errEmptyPile  = errors.New("fill every empty pile before you deal")
	errTooFew     = errors.New("too few cards remain to fill the piles, so no deal is possible: undo is needed")
	errIncomplete = errors.New("only complete suits can be removed")
)

// Position is the table at one moment.
type Position struct {
	piles    []card.Pile
	faceDown [MaxPiles]uint8
	pack     card.Pile
	removed  []card.Suit
	suits    int // in the game; 0 unless some cards are unknown, since otherwise the cards tell
}

// Piles returns the piles. The caller must not change them.
func (p Position) Piles() []card.Pile { return p.piles }

// FaceDown returns how many cards at the base of a pile are hidden.
func (p Position) FaceDown(pile int) int { return int(p.faceDown[pile]) }

// Run returns the cards of a pile that can move as one.
func (p Position) Run(pile int) card.Pile { return p.piles[pile][p.faceDown[pile]:].Run() }

// Pack returns the undealt cards, the next one first. The caller must not
// change them.
func (p Position) Pack() card.Pile { return p.pack }

// Removed returns the suits taken off the table, the earliest first. The caller
// must not change them.
func (p Position) Removed() []card.Suit { return p.removed }

func (p Position) onTable() int {
	n := 0
	for _, pile := range p.piles {
		n += len(pile)
	}
	return n
}

// Won reports whether every card is removed.
func (p Position) Won() bool { return len(p.pack)+p.onTable() == 0 }

// Apply moves a run, removes a suit or deals.
func (p Position) Apply(m card.Move) (Position, error) {
	if pile, waits := p.Unnamed(); waits {
		return p.name(m, pile)
	} else if m.From == card.Pack {
		return p.deal()
	}
	left, lifted, err := rule.Lift(p.piles, m)
	if err == nil {
		err = p.refuses(lifted, m)
	}
	if err != nil {
		return p, err
	}
	p.piles = slices.Clone(p.piles)
	p.piles[m.From] = left
	p.turnUp(int(m.From))
	if m.To == card.Out {
		p.removed = append(slices.Clip(p.removed), m.Card.Suit())
	} else {
		p.piles[m.To] = slices.Concat(p.piles[m.To], lifted)
	}
	return p, nil
}

// Movable reports why the card at an index of a pile cannot be moved, or nil if
// it can. A [card.Move] cannot name such a card if its twin lies above it.
func (p Position) Movable(pile, index int) error {
	switch {
	case index < p.FaceDown(pile):
		return errors.New("a face-down card cannot move")
	case index < len(p.piles[pile])-len(p.Run(pile)):
		return game.Errorf("%v and the cards on it are not a run in one suit", p.piles[pile][index])
	}
	return nil
}

// refuses reports why the lifted cards may not go where m takes them.
func (p Position) refuses(lifted card.Pile, m card.Move) error {
	switch err := p.Movable(int(m.From), len(p.piles[m.From])-len(lifted)); {
	case err != nil:
		return err
	case m.To == card.Out && len(lifted) < int(card.King):
		return errIncomplete
	case m.To == card.Out:
		return nil
	}
	if err := rule.Exists(p.piles, m.To); err != nil {
		return err
	}
	if top := p.piles[m.To].Top(); !accepts(top, m.Card) {
		return game.Errorf("%v does not go on %v", m.Card, top)
	}
	return nil
}

func accepts(top, c card.Card) bool { return top == card.None || top.Rank() == c.Rank()+1 }

func (p *Position) turnUp(pile int) {
	p.faceDown[pile] = uint8(min(p.FaceDown(pile), max(len(p.piles[pile])-1, 0)))
}

func (p Position) firstEmpty() int {
	return slices.IndexFunc(p.piles, func(pile card.Pile) bool { return len(pile) == 0 })
}

// dealRefusal reports why the pack may not be dealt, or nil if it may.
func (p Position) dealRefusal() error {
	switch {
	case len(p.pack) == 0:
		return errPackUsedUp
	case p.onTable() < len(p.piles):
		return errTooFew
	case p.firstEmpty() >= 0:
		return errEmptyPile
	}
	return nil
}

func (p Position) deal() (Position, error) {
	if err := p.dealRefusal(); err != nil {
		return p, err
	}
	p.piles = slices.Clone(p.piles)
	for i, pile := range p.piles {
		p.piles[i] = append(slices.Clip(pile), p.pack[i])
	}
	p.pack = p.pack[len(p.piles):]
	return p, nil
}

// Moves lists the legal moves. Once the pack is used up, one pile is as good as
// another, so runs go to the first empty pile only, and never as a whole pile.
func (p Position) Moves() []card.Move {
	if pile, waits := p.Unnamed(); waits {
		return p.namings(pile)
	}
	var moves []card.Move
	if p.dealRefusal() == nil {
		moves = append(moves, card.Move{From: card.Pack})
	}
	empty := p.firstEmpty()
	for from, pile := range p.piles {
		run := p.Run(from)
		if len(run) == int(card.King) {
			moves = append(moves, card.Move{Card: run[0], From: card.Place(from), To: card.Out})
		}
		for i, c := range run {
			wholePile := len(run)-i == len(pile)
			for to, target := range p.piles {
				mirrors := len(p.pack) == 0 && len(target) == 0 && (to != empty || wholePile)
				if to != from && accepts(target.Top(), c) && !mirrors {
					moves = append(moves, card.Move{Card: c, From: card.Place(from), To: card.Place(to)})
				}
			}
		}
	}
	return moves
}
