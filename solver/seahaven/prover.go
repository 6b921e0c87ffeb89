package seahaven

// The prover takes every card to be in its place if it has one, since that move
// can be taken back. A position is then a stage and a seating.
//
// A lift is quiet if its cards only fill cells, and it uncovers neither the next
// card to go home, nor a place for a card in a cell, nor the base of the pile.
// Putting a quiet lift off until something needs it leaves more cells free
// meanwhile, so it loses no win. What remains are digs of two kinds: lifts from
// one pile up to the first that is not quiet; and quiet lifts from two piles that
// uncover a card and its place, followed by the move of the one to the other.
//
// The table holds, for each stage, the seatings that are proved lost.

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"xparlor/game/seahaven"
	"xparlor/solver"
)

// One early mistake can hide a win behind a large search. So the prover starts
// again in a slightly different order, after a quota of visits that grows each
// time. What it has proved lost stays proved.
const (
	firstQuota   = 100
	quotaGrowth  = 4 // each quota is a quarter more than the last
	seatingsBits = 16
)

// prover is one goroutine's search for any win.
type prover struct {
	*worker
	layout    *layout
	options   []option  // those still to try, at every depth
	digs      []cardSet // the win, last dig first
	restartAt int       // in visits
	salt      uint64    // varies the order
}

// option is a dig and its outcome.
type option struct {
	stage    stage
	dug      cardSet
	seatings seatings
	trouble  int32
}

// prove returns the verdict and, for a win, the fixed cards that each dig lifts.
func prove(ctx context.Context, l *layout, o solver.Options) (verdict solver.Verdict, digs []cardSet) {
	runWorkers(ctx, o, seatingsBits, func(w *worker) {
		p := prover{worker: w, layout: l, options: make([]option, 0, 64), salt: uint64(w.id) << 32 * hashMultiplier}
		if v := p.run(); w.leads() {
			verdict, digs = v, p.digs
		}
	})
	slices.Reverse(digs)
	return verdict, digs
}

func (p *prover) run() solver.Verdict {
	for quota := firstQuota; ; quota += quota / quotaGrowth {
		// Once helpers fill the table, where a quota ends is a matter of chance.
		p.restartAt = p.visits + quota
		if p.leads() && p.restartAt >= helpAfter {
			p.restartAt = math.MaxInt
		}
		switch {
		case p.wins(p.layout.start, p.layout.startSeatings()):
			return solver.Solved
		case p.stopped:
			return solver.Undecided
		case !p.cutShort():
			return solver.Impossible
		}
		p.options, p.salt = p.options[:0], (p.salt+1)*hashMultiplier
	}
}

func (p *prover) cutShort() bool { return p.stopped || p.visits > p.restartAt }

// wins reports whether it finds a win from a stage under any of the seatings.
func (p *prover) wins(s stage, have seatings) bool {
	if s.key == 0 {
		return true
	}
	lost := p.get(uint64(s.key))
	have &^= seatings(lost)
	if have == 0 {
		return false
	}
	p.visit(lost)
	if p.cutShort() {
		return false
	}
	have = s.reseated(have)
	first := len(p.options)
	for seated := have.among(seatingOf(s.loose() & kings)); seated != 0; seated &= seated - 1 {
		p.listDigs(s, seated.first())
	}
	for last := len(p.options) - 1; last >= first; last-- {
		best := last
		for i := first; i < last; i++ {
			if p.options[i].trouble < p.options[best].trouble {
				best = i
			}
		}
		o := p.options[best]
		p.options[best] = p.options[last]
		p.options = p.options[:last]
		if p.wins(o.stage, o.seatings) {
			p.digs = append(p.digs, o.dug)
			return true
		}
		if p.cutShort() {
			return false
		}
	}
	p.put(uint64(s.key), lost|uint64(have))
	return false
}

// listDigs offers every dig that is possible while certain loose kings are seated.
func (p *prover) listDigs(s stage, seated seating) {
	l, loose := p.layout, s.loose()
	carried := loose + (s.heads|seated.seats())<<1
	places, cells := carried&^loose, carried&loose
	if bits.OnesCount8(uint8(seated)) < int(s.vacant) {
		places |= kings
	}
	free := seahaven.WorkStacks - cells.len()
	goals := s.nextHome() | cells>>1
	var pairs pairing
	for heads := s.diggable(loose, places, free); heads != 0; heads &= heads - 1 {
		head := heads & -heads
		onTop := bits.TrailingZeros64(^uint64(loose >> 1 >> heads.first()))
		// A place on top of this very pile is gone by the time its card is out.
		places := places &^ (head << 1 << (onTop & 63))
		for dug := head; onTop <= free; dug |= head {
			if head&places != 0 {
				p.offer(s, dug, seated|seatingOf(head&kings))
				break
			}
			pairs.addCard(head, onTop)
			if onTop == free {
				break
			}
			bed := &l.under[head.first()]
			if bed.head == 0 || bed.tip&(goals|dug>>1) != 0 {
				p.offer(s, dug, seated)
				break
			}
			pairs.addPlace(bed.tip, onTop+1)
			head, onTop = bed.head, onTop+int(bed.size)
		}
	}
	for cards := pairs.within(free); cards != 0; cards &= cards - 1 {
		if dug := l.pairDig(s, cards.first()); dug != 0 {
			p.offer(s, dug, seated)
		}
	}
}

// offer adds a dig to the options, unless it is known to lose.
func (p *prover) offer(s stage, dug cardSet, seated seating) {
	l := p.layout
	next := l.dig(s, dug)
	seated |= seatingOf(l.baseKings & s.fixed &^ next.fixed)
	have := filled[next.vacant][seated]
	if have&^seatings(p.get(uint64(next.key))) == 0 {
		return
	}
	noise := int(uint64(dug) * p.salt >> 59)
	trouble := l.trouble(next, have.first()) + fitted[liftedCard]*(dug&next.live).len() + noise
	p.options = append(p.options, option{next, dug, have, int32(trouble)})
}
