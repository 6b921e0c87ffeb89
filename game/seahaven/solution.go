package seahaven

// Freecell Solver's moves name places and not cards, and it sends cards home later
// than we do. So its solution is played on two tables: its own, which tells the
// card, and ours, where a move of a card that is home already is passed over.
// Nothing else can differ, because only lower cards of its suit go on such a card.

import (
	"errors"
	"slices"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/movetext"
)

// step is a move of Freecell Solver's, or one of the boards that it shows.
type step struct {
	line     *game.Line
	from, to card.Place // to is Out for the ace stacks
	cards    int        // 0 if the places must tell
	board    *Position
}

// ParseMoves reads a file of moves, which must be legal from start. It may instead be a
// solution as Freecell Solver prints it: in words, in standard notation or as boards.
func ParseMoves(start Position, text game.Text) ([]card.Move, error) {
	lines := text.Content()
	if !isSolution(lines) {
		return movetext.Cards[Position]().Read(start, lines)
	}
	steps, err := readSteps(lines)
	if err != nil || len(steps) == 0 {
		return nil, err
	}
	first := steps[0]
	if first.board == nil {
		return followUnseen(start, steps)
	}
	if got := first.board.settled(); got.home != start.home || !samePiles(got, start) {
		return nil, first.line.Errorf("this solution starts from another position")
	}
	moves, _, err := follow(start, *first.board, steps)
	return moves, err
}

// followUnseen follows moves that do not say what the solver was given: our start or
// the table before its automatic moves, and with or without the gaps in the work stacks.
func followUnseen(start Position, steps []step) ([]card.Move, error) {
	tables := []Position{start}
	if start.laid != nil {
		tables = append(tables, *start.laid)
	}
	var fitting [][]card.Move
	var fault error
	furthest := -1
	for _, theirs := range tables {
		moves, done, err := follow(start, theirs, steps)
		if err == nil {
			fitting = append(fitting, moves)
			continue
		}
		if done > furthest {
			furthest, fault = done, err
		}
		if moves, _, err := follow(start, theirs.withoutGaps(), steps); err == nil && wins(start, moves) {
			return moves, nil
		}
	}
	switch {
	case len(fitting) == 0:
		return nil, fault
	case len(fitting) > 1 && !slices.Equal(fitting[0], fitting[1]):
		return nil, steps[0].line.Errorf("these moves could start before or after the automatic ones: give the whole solution")
	}
	return fitting[0], nil
}

func (p Position) withoutGaps() Position {
	cards := slices.DeleteFunc(slices.Clone(p.work[:]), func(c card.Card) bool { return c == card.None })
	clear(p.work[copy(p.work[:], cards):])
	return p
}

func wins(p Position, moves []card.Move) bool {
	for _, m := range moves {
		p, _ = p.Apply(m)
	}
	return p.Won()
}

func samePiles(p, q Position) bool { return slices.EqualFunc(p.piles[:], q.piles[:], slices.Equal) }

func sameTable(p, q Position) bool { return p.work == q.work && p.home == q.home && samePiles(p, q) }

// follow returns our moves, or else how many steps it could follow.
func follow(ours, theirs Position, steps []step) (moves []card.Move, done int, err error) {
	for i, s := range steps {
		if s.board != nil && sameTable(*s.board, theirs) {
			continue
		}
		m, next, err := s.takeOn(theirs)
		if err == nil && m.Card.Rank() > ours.home[m.Card.Suit()] {
			m = ours.naming(m)
			if !isWork(m.From) || m.To != card.Work {
				ours, err = ours.Apply(m)
				moves = append(moves, m)
			}
		}
		if err != nil {
			return nil, i, s.line.Errorf("%w", err)
		}
		theirs = next
	}
	return moves, len(steps), nil
}

// naming returns a move with the work stacks that it has on this table.
func (p Position) naming(m card.Move) card.Move {
	if isWork(m.From) {
		m.From = card.Work
	}
	if isWork(m.To) && p.work[m.To-card.Work1] != card.None {
		m.To = card.Work
	}
	return m
}

// takeOn makes the step on Freecell Solver's table, which has no automatic moves.
func (s step) takeOn(p Position) (m card.Move, next Position, err error) {
	if s.board != nil {
		return moveBetween(p, *s.board)
	}
	source := p.cardsAt(s.from)
	switch tooFew := len(source) < max(s.cards, 1); {
	case tooFew && isWork(s.from):
		return m, p, game.Errorf("freecell %d has too few cards for this move", int(s.from-card.Work1))
	case tooFew:
		return m, p, game.Errorf("stack %d has too few cards for this move", int(s.from))
	}
	m = card.Move{Card: source[len(source)-max(s.cards, 1)], From: s.from, To: s.to}
	if s.cards == 0 && s.to < Piles {
		run, onto := source.Run(), p.piles[s.to].Top()
		if i := slices.IndexFunc(run, func(c card.Card) bool { return c.Higher() == onto }); i >= 0 {
			m.Card = run[i]
		}
	}
	switch _, lifted := source.Cut(m.Card); {
	case s.to >= Piles && len(lifted) > 1:
		return m, p, errors.New("only one card at a time goes to a freecell or the foundations")
	case s.to != card.Out:
		next, err = p.shift(m)
		return m, next, err
	case !p.takesHome(m.Card):
		return m, p, game.Errorf("%v is not the next card for its ace stack", m.Card)
	}
	_, err = p.lift(m)
	return m, p, err
}

func (p Position) cardsAt(at card.Place) card.Pile {
	switch {
	case !isWork(at):
		return p.piles[at]
	case p.work[at-card.Work1] == card.None:
		return nil
	}
	return card.Pile{p.work[at-card.Work1]}
}

func moveBetween(p, q Position) (card.Move, Position, error) {
	s := step{to: card.Out}
	for at := card.Place(0); at < card.Work; at++ {
		if at == Piles {
			at = card.Work1
		}
		if lost := len(p.cardsAt(at)) - len(q.cardsAt(at)); lost > 0 {
			s.from, s.cards = at, lost
		} else if lost < 0 {
			s.to = at
		}
	}
	m, next, err := s.takeOn(p)
	if err == nil && !sameTable(next, q) {
		err = errors.New("no one move leads to this board")
	}
	return m, next, err
}
