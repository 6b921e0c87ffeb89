package seahaven

import (
	"context"
	"slices"

	"xparlor/game/seahaven"
	"xparlor/solver"
)

type prover struct {
	*worker
	layout *layout
	lifts  []slot
}

func (l *layout) decide(ctx context.Context, o solver.Options) (verdict solver.Verdict, lifts []slot) {
	finished := runCrew(ctx, o, 16, func(w *worker) {
		p := prover{worker: w, layout: l}
		if won := p.wins(&l.start, l.startSeatings()); w.id == 0 {
			verdict, lifts = solver.Impossible, p.lifts
			if won {
				verdict = solver.Solved
			}
		}
	})
	if !finished {
		return solver.Undecided, nil
	}
	slices.Reverse(lifts)
	return verdict, lifts
}

type option struct {
	stage    stage
	seatings seatings
	head     slot
	score    int32
}

var W = [12]int32{4, 4, 1, 1}

func (p *prover) wins(s *stage, have seatings) bool {
	lost := seatings(p.get(uint64(s.key)))
	if have &^= lost; have == 0 || !p.visit() {
		return false
	}
	have = s.reseated(have)
	var liftable [16]cardSet
	var heads cardSet
	for set := have; set != 0; set &= set - 1 {
		k := set.first()
		liftable[k], _ = s.liftable(k)
		heads |= liftable[k]
	}
	var options [seahaven.Piles]option
	n := 0
	for ; heads != 0; heads &= heads - 1 {
		o := &options[n]
		o.stage, o.head, o.seatings = *s, heads.first(), 0
		p.layout.lift(&o.stage, o.head)
		if o.stage.key == 0 {
			p.lifts = append(p.lifts, o.head)
			return true
		}
		uncovered := seatingOf(p.layout.baseKings & s.fixed &^ o.stage.fixed)
		for set := have; set != 0; set &= set - 1 {
			if k := set.first(); liftable[k]&o.head.set() != 0 {
				o.seatings |= filled[o.stage.vacant][k|uncovered]
			}
		}
		loose := o.stage.loose()
		used := (loose &^ loose.runsOn(o.stage.heads|o.seatings.first().seats())).len()
		o.score = W[0]*int32(used) + W[2]*int32(o.stage.live.len())
		n++
	}
	for ; n > 0; n-- {
		best := 0
		for i := 1; i < n; i++ {
			if options[i].score < options[best].score {
				best = i
			}
		}
		o := &options[best]
		if p.wins(&o.stage, o.seatings) {
			p.lifts = append(p.lifts, o.head)
			return true
		}
		if p.stopped {
			return false
		}
		*o = options[n-1]
	}
	p.put(uint64(s.key), uint64(lost|have))
	return false
}
