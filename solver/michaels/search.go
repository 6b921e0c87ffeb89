package michaels

// A move is refused because of a few cards: those between the card and the end
// of its own pile, those in a pile that would be too long, or the kings and the
// bases when no pile is empty. Each of them lies where it does because it has
// moved or because it has not, and the move is refused in every position in which
// the same is true. That is a cause.
//
// Causes add up. Take some chains whose next moves all fail, each by a cause
// whose unmoved cards are all in those same chains. A win must advance one of
// them first, and that cause would still hold when it did. So the position is
// lost whatever the other chains do, and they need not be tried. The cause of
// this loss is that those next cards have not moved, and that the moved cards of
// the single causes have. It holds for the position before too, unless it names
// the move that led here, so the search backs up until it does.

import (
	"context"

	"xparlor/game/card"
	"xparlor/solver"
)

// cause says that no winning line reaches a position in which some cards have
// moved while some others have not.
type cause struct{ moved, unmoved cardSet }

func (c cause) holds(moved cardSet) bool { return c.moved&^moved|c.unmoved&moved == 0 }

const (
	pollEvery  = 256 // positions between looks at the context
	maxLessons = 256
	noLimit    = 52
)

// search is one game being solved. It has a fixed size of a few kilobytes.
type search struct {
	ctx     context.Context
	board   board
	chains  chains
	limit   int // the longest pile allowed
	line    []card.Move
	tallest int            // the longest pile that a winning line makes
	verdict solver.Verdict // Impossible for as long as the search must go on
	visits  int
	lessons [maxLessons]cause // the latest causes of lost positions
	learned int
}

// run searches first as if piles could be of any length. A loss without the limit
// is a loss with it, and so are the lessons.
func (s *search) run(ctx context.Context, maxPile int) solver.Verdict {
	s.ctx, s.visits, s.learned = ctx, 0, 0
	start, firsts := s.board, s.chains.next
	for _, s.limit = range [...]int{noLimit, maxPile} {
		s.board, s.chains.next = start, firsts
		s.line, s.tallest, s.verdict = s.line[:0], 0, solver.Impossible
		s.explore()
		if s.verdict != solver.Solved || s.tallest <= maxPile {
			break
		}
	}
	s.ctx = nil
	return s.verdict
}

func (s *search) over() bool { return s.verdict != solver.Impossible }

// explore returns why the position is lost, unless the search is over.
func (s *search) explore() cause {
	if s.board.unmoved == 0 {
		s.verdict = solver.Solved
	} else if s.visits%pollEvery == 0 && s.ctx.Err() != nil {
		s.verdict = solver.Undecided
	}
	s.visits++
	if s.over() {
		return cause{}
	}
	ch := &s.chains
	var tried failures
	for wanted := ch.holding(s.board.unmoved); ; {
		i := wanted.first()
		why := s.advance(i)
		if s.over() || !why.moved.has(ch.next[i]) {
			return why
		}
		// The chain's own earlier cards have always moved by then.
		tried.add(i, why.moved&^ch.cards[i], ch.holding(why.unmoved))
		why, wanted = tried.sum(i, ch)
		if wanted == 0 {
			s.lessons[s.learned%maxLessons] = why
			s.learned++
			return why
		}
	}
}

// advance makes a chain's next move. It returns why the position after it is
// illegal or lost, unless the search is over.
func (s *search) advance(chain int) cause {
	b, ch := &s.board, &s.chains
	c := ch.next[chain]
	moved, unmoved := b.moved|only(c), b.unmoved&^only(c)
	to, ok := b.destination(c)
	if !ok {
		return cause{kings & moved, b.bases & unmoved}
	}
	from, lifted := b.lift(c)
	if from == to {
		return cause{lifted & moved, lifted & unmoved}
	}
	pile := lifted | b.piles[to]
	if pile.len() > s.limit {
		return cause{pile & moved, pile & unmoved}
	}
	for _, lesson := range s.lessons[:min(s.learned, maxLessons)] {
		if lesson.holds(moved) {
			return lesson
		}
	}
	b.shift(c, lifted, from, to)
	ch.next[chain] = ch.after[c]
	s.line = append(s.line, card.Move{Card: c, From: from, To: to})
	why := s.explore()
	if s.over() {
		s.tallest = max(s.tallest, pile.len())
		return why
	}
	s.line = s.line[:len(s.line)-1]
	ch.next[chain] = c
	b.shift(c, lifted, to, from)
	return why
}

// failures is why the chains tried so far cannot advance from one position.
type failures struct {
	chains chainSet
	moved  [maxChains]cardSet  // the moved cards of each one's cause
	awaits [maxChains]chainSet // the chains that hold its unmoved cards
}

func (f *failures) add(chain int, moved cardSet, awaits chainSet) {
	f.chains |= 1 << chain
	f.moved[chain], f.awaits[chain] = moved, awaits
}

// sum adds up the causes of a chain and of all that it awaits, directly or not.
// It returns those of them that are still untried: if none is, the sum is the
// cause of a lost position.
func (f *failures) sum(chain int, ch *chains) (sum cause, untried chainSet) {
	var added chainSet
	awaited := chainSet(1) << chain
	for todo := awaited; todo != 0; todo = awaited & f.chains &^ added {
		i := todo.first()
		added |= 1 << i
		awaited |= f.awaits[i]
		sum.moved |= f.moved[i]
		sum.unmoved |= only(ch.next[i])
	}
	return sum, awaited &^ added
}
