package fair

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
)

// The rater only guesses what the next search will find. For the few exits that
// contend, a scout finds out: it makes that search for each card that may be turned,
// or for some packs that may be dealt. The exits run in heats, and each heat looks
// harder at fewer of them.

const (
	// Only exits rated between these, chances of 2% and 99.8%, are worth a look.
	hopelessScore, sureScore score = -4 * One, 6 * One
	// lostScore is the rating of a position in which the scout finds no exit.
	lostScore score = -5 * One
	// mostAlike is how many contenders may be of one kind.
	mostAlike = 3
	// foreseenDeals is how many of the last deals get foresight. The rater knows the earlier ones well.
	foreseenDeals = 2
	// The rater's say counts for so many of a deal's packs, and for so many eighths beside all of a turn's cards.
	raterPacks, raterEighths = 32, 1
)

// heats has, for each, how many exits may run, how far behind the best they may be,
// and what the effort's foresight is divided by.
var heats = [...]struct {
	runners int
	behind  score
	share   int
}{{10, One / 3, 16}, {4, One / 4, 4}, {2, One / 10, 1}}

// runner is an exit that contends. Its hope is its score, as the latest heat has corrected it.
type runner struct {
	Ending
	hope   score
	looked int // the size of the latest look
}

// runners returns the best exits that are deals, or that are not, with no two the same and few of one kind.
func (s *search) runners(deals bool) (runners []runner) {
	exits := slices.DeleteFunc(slices.Clone(s.exits), func(e exit) bool {
		return (e.question == afterDeal) != deals || e.score < s.best.score-heats[0].behind
	})
	slices.SortStableFunc(exits, func(a, b exit) int { return cmp.Compare(b.score, a.score) })
	kinds, seen := map[uint64]int{}, map[uint64]bool{}
	for _, e := range exits {
		// Turns are of a kind if they take the same card, and deals if the piles end in the same ranks.
		kind := uint64(e.move.Card)
		if deals {
			kind = uint64(uint32(s.layoutOf(e.from).likeness()))
		}
		if kinds[kind] == mostAlike {
			continue
		}
		if l := s.exitLayout(e); !seen[l.hash()] {
			seen[l.hash()], runners = true, append(runners, runner{Ending: Ending{e, l}, hope: e.score})
			kinds[kind]++
		}
		if len(runners) == heats[0].runners {
			break
		}
	}
	return runners
}

// foresee makes the best exit the one that does best with foresight. Only the rater can
// set a deal against a turn, since a few packs have more luck in them than the two differ by.
func (p *Player) foresee(ctx context.Context, positions int) error {
	if p.best.score == noScore || !p.best.isOpen() {
		return nil
	}
	turns, deals := p.runners(false), p.runners(true)
	if len(turns) > 0 {
		turns = p.race(ctx, turns, positions, len(deals) > 0)
	}
	if len(turns) > 0 && (len(deals) == 0 || turns[0].hope >= deals[0].hope) {
		p.best, p.winner = turns[0].exit, turns[0]
	} else if p.view.deals <= foreseenDeals {
		p.best = p.race(ctx, deals, positions, false)[0].exit
	} else {
		p.best = deals[0].exit
	}
	return ctx.Err()
}

func (e exit) isOpen() bool { return hopelessScore < e.rating && e.rating < sureScore }

// race returns the runners of the last heat, the best first. A lone runner skips the heats, but runs
// the last if its hope is wanted: the small searches of the early ones find less than the player will.
func (p *Player) race(ctx context.Context, runners []runner, positions int, toTheEnd bool) []runner {
	for n, heat := range heats {
		least := runners[0].hope - heat.behind
		runners = slices.DeleteFunc(runners[:min(len(runners), heat.runners)], func(r runner) bool { return r.hope < least })
		if len(runners) == 1 && (!toTheEnd || n < len(heats)-1) {
			continue
		}
		size := max(positions/heat.share, 1)
		for i, r := range runners {
			runners[i].hope, runners[i].looked = r.score-r.rating+p.foreseen(ctx, r.exit, r.layout, size), size
		}
		slices.SortStableFunc(runners, func(a, b runner) int { return cmp.Compare(b.hope, a.hope) })
	}
	return runners
}

// foreseen returns an exit's rating, as foresight of some size corrects it. For all but a
// deal, that does not depend on the order of the piles.
func (p *Player) foreseen(ctx context.Context, e exit, l layout, size int) score {
	if e.question == afterDeal {
		// All deals get the same packs, pile for pile, so that they share most of their luck.
		const positions = 10
		packs := p.view.packs(2 * size)
		return ratingOf((len(packs)*p.meanChance(ctx, e, l, packs, positions) + raterPacks*e.rating.chance()) / (len(packs) + raterPacks))
	}
	l = slices.SortedFunc(slices.Values(l), func(a, b *pile) int { return cmp.Compare(a.hash, b.hash) })
	draws := []draw{{weight: 1}}
	if slices.ContainsFunc(l, (*pile).isTurning) {
		draws = p.view.draws()
	}
	return ratingOf(((8-raterEighths)*p.meanChance(ctx, e, l, draws, size) + raterEighths*e.rating.chance()) / 8)
}

// meanChance has the scouts search beyond an exit, for each of some draws.
func (p *Player) meanChance(ctx context.Context, e exit, l layout, draws []draw, positions int) int {
	var taken, chances, weights atomic.Int64
	work := func(scout *search) {
		for i := int(taken.Add(1)) - 1; i < len(draws); i = int(taken.Add(1)) - 1 {
			v := p.view.after(l, e, draws[i].cards)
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
	return int(chances.Load() / weights.Load())
}

// rate returns the rating of the best exit that a scout finds. It means nothing if ctx has ended.
func (s *search) rate(ctx context.Context, v *View, positions int) score {
	s.begin(v)
	if s.run(ctx, scoutBudgetOf(v, positions)) != nil || s.best.score == noScore {
		return lostScore
	}
	return s.best.rating
}
