// Package seahaven is the rules of Seahaven Towers.
//
// Ten piles are built down in suit, from a king where they are empty. Four work
// stacks hold one card each. Cards go to the four ace stacks by themselves, so a
// [Position] is always one in which no card can go there, and a move is one of
// the player's together with all the automatic ones that follow it.
package seahaven

import (
	"errors"
	"slices"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/rule"
)

// The size of the table.
const (
	Piles      = 10
	WorkStacks = 4
)

// dealtDepth is how many cards a deal gives each pile.
const dealtDepth = 5

// Position is the table at one moment.
type Position struct {
	piles [Piles]card.Pile
	work  [WorkStacks]card.Card
	home  [4]card.Rank // the top of each suit's ace stack
	laid  *Position    // for a start, the table before its automatic moves: other programs solve from there
}

// Deal returns the numbered deal, after its automatic moves.
func Deal(n game.Deal) Position {
	return dealt(card.Shuffle(card.Deck(), uint32(n))).started()
}

// Lay deals a deck that is in a given order, and makes the automatic moves.
func Lay(deck card.Pile) (Position, error) {
	if !slices.Equal(slices.Sorted(slices.Values(deck)), card.Deck()) {
		return Position{}, game.Errorf("these %d cards are not a whole deck", len(deck))
	}
	return dealt(deck).started(), nil
}

// dealt lays out a whole deck: five rows, then the two middle work stacks.
func dealt(deck card.Pile) Position {
	piles, spare := deck.DealRows(slices.Repeat([]int{dealtDepth}, Piles))
	return Position{piles: [Piles]card.Pile(piles), work: [WorkStacks]card.Card{1: spare[0], 2: spare[1]}}
}

// Pile returns a pile, counted from 0. The caller must not change it.
func (p Position) Pile(i int) card.Pile { return p.piles[i] }

// Work returns the card on each work stack, or None.
func (p Position) Work() [WorkStacks]card.Card { return p.work }

// Home returns the rank on top of a suit's ace stack, or 0.
func (p Position) Home(s card.Suit) card.Rank { return p.home[s] }

// Won reports whether all cards are on the ace stacks.
func (p Position) Won() bool {
	return p.home == [4]card.Rank{card.King, card.King, card.King, card.King}
}

// Apply makes a move and the automatic moves that follow it.
func (p Position) Apply(m card.Move) (Position, error) {
	next, err := p.shift(m)
	if err != nil {
		return p, err
	}
	return next.settled(), nil
}

// Steps returns the table after a move and after each automatic move that
// follows it, for showing them one by one. Only the last is a position to play
// from. An illegal move has no steps.
func (p Position) Steps(m card.Move) []Position {
	var steps []Position
	next, err := p.shift(m)
	for moved := err == nil; moved; moved = next.sendOneHome() {
		steps = append(steps, next)
	}
	return steps
}

// Cost returns the number of single-card moves that a legal move stands for. A
// run passes through the work stacks, so all its cards but one move twice.
func (p Position) Cost(m card.Move) int {
	lifted, _ := p.lift(m)
	if isWork(m.To) {
		return len(lifted)
	}
	return 2*len(lifted) - 1
}

func isWork(at card.Place) bool { return at >= card.Work1 && at <= card.Work }

func (p Position) freeWork() int {
	n := 0
	for _, c := range p.work {
		if c == card.None {
			n++
		}
	}
	return n
}

// shift makes the player's part of a move.
func (p Position) shift(m card.Move) (Position, error) {
	p.laid = nil
	free := p.freeWork()
	lifted, err := p.lift(m)
	if err != nil {
		return p, err
	}
	if isWork(m.To) {
		err = p.park(lifted, m, free)
	} else {
		err = p.build(lifted, m.To, free)
	}
	return p, err
}

func (p *Position) lift(m card.Move) (card.Pile, error) {
	if !isWork(m.From) {
		left, lifted, err := rule.Lift(p.piles[:], m)
		if err == nil {
			p.piles[m.From] = left
		}
		return lifted, err
	}
	i := slices.Index(p.work[:], m.Card)
	switch at := card.Work1 + card.Place(i); {
	case i < 0 || m.Card == card.None:
		return nil, game.Errorf("%v is not on a work stack", m.Card)
	case m.From != card.Work && m.From != at:
		return nil, game.Errorf("%v is on work stack %v, not %v", m.Card, at, m.From)
	case m.To == card.Work || m.To == at:
		return nil, game.Errorf("%v is on that work stack already", m.Card)
	}
	p.work[i] = card.None
	return card.Pile{m.Card}, nil
}

// park puts cards on the work stacks, the uppermost first.
func (p *Position) park(cards card.Pile, m card.Move, free int) error {
	switch {
	case free == 0:
		return errors.New("the work stacks are full")
	case len(cards) > free:
		return game.Errorf("%d cards need %d free work stacks, not %d", len(cards), len(cards), free)
	}
	if m.To != card.Work {
		named := &p.work[m.To-card.Work1]
		if *named != card.None {
			return game.Errorf("work stack %v holds %v", m.To, *named)
		}
		*named, cards = cards[0], cards[1:]
	}
	for _, c := range slices.Backward(cards) {
		p.work[slices.Index(p.work[:], card.None)] = c
	}
	return nil
}

func (p *Position) build(cards card.Pile, to card.Place, free int) error {
	if err := rule.Exists(p.piles[:], to); err != nil {
		return err
	}
	if len(cards.Run()) < len(cards) {
		return game.Errorf("%v and the cards on it are not a run in one suit", cards[0])
	}
	if err := rule.InSuit(cards[0], p.piles[to]); err != nil {
		return err
	}
	if len(cards) > free+1 {
		return game.Errorf("a run of %d needs %d of the work stacks free, not %d", len(cards), len(cards)-1, free)
	}
	p.piles[to] = slices.Concat(p.piles[to], cards)
	return nil
}

// started makes the automatic moves of a table that has just been laid.
func (p Position) started() Position {
	start := p.settled()
	if start.home != p.home {
		start.laid = &p
	}
	return start
}

func (p Position) settled() Position {
	for p.sendOneHome() {
	}
	return p
}

func (p *Position) sendOneHome() bool {
	for i, c := range p.work {
		if p.takesHome(c) {
			p.work[i] = card.None
			return true
		}
	}
	for i, pile := range &p.piles {
		if p.takesHome(pile.Top()) {
			p.piles[i] = pile[:len(pile)-1]
			return true
		}
	}
	return false
}

// takesHome puts c on its ace stack if it is the next card there.
func (p *Position) takesHome(c card.Card) bool {
	if c.Rank() != p.home[c.Suit()]+1 {
		return false
	}
	p.home[c.Suit()]++
	return true
}

// Moves lists the legal moves, but for changing work stacks, parking several
// cards at once, and moving a whole pile to an empty one.
func (p Position) Moves() []card.Move {
	var moves []card.Move
	toPile := func(c card.Card, from card.Place, wholePile bool) {
		to := slices.IndexFunc(p.piles[:], func(pile card.Pile) bool { return pile.Top() == c.Higher() })
		if to >= 0 && !(wholePile && c.Rank() == card.King) {
			moves = append(moves, card.Move{Card: c, From: from, To: card.Place(to)})
		}
	}
	for _, c := range p.work {
		if c != card.None {
			toPile(c, card.Work, false)
		}
	}
	for i, pile := range p.piles {
		if run := pile.Run(); len(run) > 0 {
			toPile(run[0], card.Place(i), len(run) == len(pile))
			moves = append(moves, card.Move{Card: pile.Top(), From: card.Place(i), To: card.Work})
		}
	}
	return rule.Legal(p, moves)
}

// DeadEnd says so if no play can send a card home or lift one that lies out of
// sequence.
func (p Position) DeadEnd() error {
	toDo := p.toDo()
	if !p.Won() && rule.GoesInCircles(p, func(q Position) bool { return q.toDo() < toDo }) {
		return game.ErrDeadEnd
	}
	return nil
}

// toDo counts the cards that are not home and, once more, those out of sequence.
// No move raises it.
func (p Position) toDo() int {
	n := WorkStacks - p.freeWork()
	for _, pile := range p.piles {
		n += 2*len(pile) - pile.InSequence()
	}
	return n
}
