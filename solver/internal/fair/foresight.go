package fair

// The rater only guesses what the next search will find. For the few exits that
// contend, a scout finds out: it makes that search for each card that may be turned.

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"xparlor/game/card"
)

const (
	// mostGain is the most that foresight adds to a score. With that cap, passing over
	// a contender that is further behind never changes the choice.
	mostGain score = One / 8
	// trust is the scout's share of the say, in eighths. The rater has the rest.
	trust = 7
	// Only exits rated between these, chances of 2% and 99.3%, are worth a look.
	hopelessScore, sureScore score = -4 * One, 5 * One
	// lostScore is the rating of a position in which the scout finds no exit.
	lostScore score = -5 * One
)

// contenders returns, the best first, the exits that were the best of their kind
// when they were found. A kind is the card that the last move takes, and so the
// pile that it uncovers. A deal must have been the best of all, or be the root's.
func (s *search) contenders() (contenders []exit) {
	record, records := noScore, slices.Repeat([]score{noScore}, cardCodes)
	for rest := s.exits; len(rest) > 0; {
		// The exits of one node count as found at once, since their order is that of the piles.
		n := 0
		for ; n < len(rest) && rest[n].from == rest[0].from; n++ {
			e := rest[n]
			record, records[e.move.Card] = max(record, e.score), max(records[e.move.Card], e.score)
		}
		for _, e := range rest[:n] {
			contends := e.score == records[e.move.Card]
			if e.question == afterDeal {
				contends = e.score == record || e.from == root
			}
			if contends {
				contenders = append(contenders, e)
			}
		}
		rest = rest[n:]
	}
	slices.SortStableFunc(contenders, func(a, b exit) int { return cmp.Compare(b.score, a.score) })
	return contenders
}

// foresee makes the best exit the contender that scores the most with foresight.
func (p *Player) foresee(ctx context.Context, positions int) error {
	contenders, best := p.contenders(), noScore
	if len(contenders) < 2 || p.best.rating == winScore {
		return nil
	}
	seen := map[uint64]bool{}
	for _, e := range contenders {
		if e.score+mostGain <= best {
			break
		}
		// Many lines end alike. They have one gain, so the first and shortest is the best.
		end := p.exitLayout(e).hash() + uint64(e.question)
		if seen[end] {
			continue
		}
		seen[end] = true
		gain := min(p.gain(ctx, e, positions), mostGain)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if e.score+gain > best {
			p.best, best = e, e.score+gain
		}
	}
	return nil
}

// gain returns what foresight adds to an exit's score, which depends only on the
// exit's position. Deals get none: it would take too many samples to tell two apart.
func (p *Player) gain(ctx context.Context, e exit, positions int) score {
	if e.question == afterDeal || e.rating >= sureScore || e.rating <= hopelessScore {
		return 0
	}
	l := p.exitLayout(e)
	slices.SortFunc(l, func(a, b *pile) int { return cmp.Compare(a.hash, b.hash) })
	draws := []draw{{weight: 1}}
	if slices.ContainsFunc(l, (*pile).isTurning) {
		draws = p.view.draws()
	}
	var taken, chances, weights atomic.Int64
	work := func(scout *search) {
		for i := int(taken.Add(1)) - 1; i < len(draws); i = int(taken.Add(1)) - 1 {
			v := p.view.after(l, e, []card.Card{draws[i].card})
			chances.Add(int64(draws[i].weight * scout.rate(ctx, &v, positions).chance()))
			weights.Add(int64(draws[i].weight))
		}
	}
	var others sync.WaitGroup
	for _, scout := range p.scouts[1:min(len(p.scouts), len(draws))] {
		others.Go(func() { work(scout) })
	}
	work(p.scouts[0])
	others.Wait()
	return (ratingOf(int(chances.Load()/weights.Load())) - e.rating) * trust / 8
}

// rate returns the rating of the best exit that a scout finds. It means nothing if ctx has ended.
func (s *search) rate(ctx context.Context, v *View, positions int) score {
	s.begin(v)
	if s.run(ctx, scoutBudgetOf(v, positions)) != nil || s.best.score == noScore {
		return lostScore
	}
	return s.best.rating
}
