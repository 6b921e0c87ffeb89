package michaels

import (
	"context"

	"xparlor/game/card"
	"xparlor/game/michaels"
	"xparlor/solver"
)

// cause says that no position is on a winning line in which some cards have
// moved and some others have not.
type cause struct{ moved, unmoved cardSet }

func (c cause) holds(moved cardSet) bool { return c.moved&^moved|c.unmoved&moved == 0 }

const pollEvery = 256

var Nodes, Learned int

type search struct {
	board   board
	chains  chains
	lessons [64][]cause
	line    []card.Move
	limit   int
	tallest int
	ctx     context.Context
	visits  int
	verdict solver.Verdict
	stopped bool
}

func (s *search) run(ctx context.Context) solver.Verdict {
	for i := range s.lessons {
		s.lessons[i] = s.lessons[i][:0]
	}
	s.ctx = ctx
	defer func() { s.ctx = nil }()
	board, next := s.board, s.chains.next
	for _, s.limit = range [...]int{52, michaels.MaxPile} {
		s.board, s.chains.next = board, next
		s.line, s.visits, s.verdict, s.stopped, s.tallest = s.line[:0], 0, solver.Impossible, false, 0
		s.explore()
		if s.verdict != solver.Solved || s.tallest <= michaels.MaxPile {
			break
		}
	}
	return s.verdict
}

func (s *search) explore() cause {
	b, ch := &s.board, &s.chains
	Nodes++
	if b.unmoved == 0 {
		s.verdict, s.stopped = solver.Solved, true
		return cause{}
	}
	if s.visits%pollEvery == 0 && s.ctx.Err() != nil {
		s.verdict, s.stopped = solver.Undecided, true
		return cause{}
	}
	s.visits++
	var (
		failed chainSet
		blames [maxChains]cardSet
		needs  [maxChains]chainSet
	)
	for wanted := ch.holding(b.unmoved); ; {
		i := wanted.first()
		c := ch.next[i]
		why := s.advance(i)
		if s.stopped || !why.moved.has(c) {
			return why
		}
		failed |= 1 << i
		blames[i], needs[i] = why.moved&^ch.cards[i], ch.holding(why.unmoved)

		why = cause{}
		wanted = 1 << i
		for seen := chainSet(0); wanted&failed&^seen != 0; {
			j := (wanted & failed &^ seen).first()
			seen |= 1 << j
			wanted |= needs[j]
			why.moved |= blames[j]
			why.unmoved |= only(ch.next[j])
		}
		if wanted &^= failed; wanted == 0 {
			s.learn(why)
			return why
		}
	}
}

func (s *search) learn(why cause) {
	Learned++
	for set := s.chains.holding(why.moved); set != 0; set &= set - 1 {
		in := why.moved & s.chains.cards[set.first()]
		for m := in; m != 0; m &= m - 1 {
			c := m.first()
			last := true
			for d := s.chains.after[c]; d != card.None && last; d = s.chains.after[d] {
				last = !in.has(d)
			}
			if last {
				s.lessons[c] = append(s.lessons[c], why)
			}
		}
	}
}

func (s *search) advance(i int) cause {
	b, ch := &s.board, &s.chains
	c := ch.next[i]
	moved := b.moved | only(c)
	to, ok := b.destination(c)
	if !ok {
		return cause{moved & kings, b.bases &^ moved}
	}
	from, lifted := b.lift(c)
	if from == to {
		return cause{lifted & moved, lifted & b.unmoved &^ moved}
	}
	pile := lifted | b.piles[to]
	if pile.len() > s.limit {
		return cause{pile & moved, pile & b.unmoved &^ moved}
	}
	known := s.lessons[c]
	for j := len(known) - 1; j >= 0; j-- {
		if known[j].holds(moved) {
			return known[j]
		}
	}
	b.shift(c, lifted, from, to)
	ch.next[i] = ch.after[c]
	s.line = append(s.line, card.Move{Card: c, From: from, To: to})
	why := s.explore()
	if s.stopped {
		s.tallest = max(s.tallest, pile.len())
		return why
	}
	s.line = s.line[:len(s.line)-1]
	ch.next[i] = c
	b.shift(c, lifted, to, from)
	return why
}
