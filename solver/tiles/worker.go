// A worker decides which beams one core runs: from where, how wide, and with
// which plans. Workers meet only at the record.

package tiles

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"xparlor/game/tiles"
	"xparlor/solver/tiles/internal/beam"
	"xparlor/solver/tiles/internal/grid"
	"xparlor/solver/tiles/internal/rating"
)

const (
	// widening is the ratio of each trial beam's width to the one before.
	widening = 4
	// narrow is the width up to which trials for score keep up with those for clearing.
	narrow = 256
	// trialGap is how many times the last trial's width a scout may have.
	trialGap = 8
	// mendedTiles is how many tiles a mended end has, beside a prime colour and what parts it.
	mendedTiles = 160
	// anyWidth leaves a beam's width to time and memory.
	anyWidth = 1 << 28

	// mostScouts is the most scouts that a worker sends out in one round.
	mostScouts = 24
	// scoutSlack is how many points below the best line a scout's is still worth having.
	scoutSlack = 600
	// revisionShare is how many times the scouts' time the revisions get.
	revisionShare = 2
	// pull is how many tolls a revision lets off for a column of its line.
	pull = 4

	// trialCaution is that of the first beams, which are too narrow to clear without it.
	trialCaution = 2
	// mostScoutCaution is less than a revision may have, which can often make a bold line clear.
	mostScoutCaution = 4

	// whim is how far each beam's toll is changed by lot, so that no two take the same course.
	whim = 0.25
	// A wide beam for clearing has variety enough, and pays between these shares of the toll.
	// They clear about as many boards, but not the same ones.
	leastWideToll, mostWideToll = 0.15, 0.6
)

// mostThrift bounds a beam's thrift, which is drawn by lot.
var mostThrift = rating.Leaning{Prime: 0.05, Second: 0.4}

// cuts are the shares of the tiles from which a line's revisions start in turn.
var cuts = [...]float64{1, 0.7, 0.85, 0.55}

type worker struct {
	ctx      context.Context
	deadline time.Time // zero for none
	id       int
	start    *grid.Board
	record   *record
	memory   int
	random   *rand.Rand
	searcher beam.Searcher
	scoring  rating.Judge
	plans    []*grid.Board
	caution  float32 // the mean of the next scout's
}

func newWorker(ctx context.Context, id int, start *grid.Board, r *record, memory int) *worker {
	deadline, _ := ctx.Deadline()
	return &worker{
		ctx: ctx, deadline: deadline, id: id, start: start, record: r, memory: memory,
		random:  rand.New(rand.NewPCG(uint64(id), 0)),
		scoring: rating.ForScore(start.Colors()),
		caution: firstCaution(start),
	}
}

// firstCaution returns the first scouts' caution. A board that is small, or has few
// colours, is easily cleared.
func firstCaution(start *grid.Board) float32 {
	const least, hardTiles = 0.8, 225
	if start.Colors() < 5 {
		return least
	}
	size := min(1, float32(start.Tiles())/hardTiles)
	return max(least, trialCaution*size*size)
}

// stopped reads the clock too, since a context's timer is late on a busy machine.
func (w *worker) stopped() bool {
	return w.ctx.Err() != nil || !w.deadline.IsZero() && !time.Now().Before(w.deadline)
}

// after returns the moment when a share of the remaining time is gone, or zero
// if there is no deadline.
func (w *worker) after(share float64) time.Time {
	if w.deadline.IsZero() {
		return w.deadline
	}
	now := time.Now()
	return now.Add(time.Duration(share * float64(w.deadline.Sub(now))))
}

func (w *worker) work() {
	if w.stopped() {
		return
	}
	w.plans = plans(w.start, w.scoring, new(rating.Rater))
	w.warmUp(w.hunt())
	w.record.pool.add(strain{line: w.record.leader(), caution: trialCaution})
	for !w.stopped() {
		scouts, left := w.schedule()
		for ; scouts > 0 && !w.stopped(); scouts, left = scouts-1, left-1 {
			w.scout(w.finishBy(1, left))
		}
		for left > 0 && !w.stopped() {
			s := w.record.pool.pick(w.scoring)
			w.revise(s, w.finishBy(s.next, left))
			left -= s.next
		}
	}
}

// schedule divides the time left into turns: one for each scout, and the rest for
// revisions. More time goes partly to more beams, but mostly to wider ones.
func (w *worker) schedule() (scouts int, all turns) {
	width := w.searcher.Meter.Affords(w.start.Tiles(), w.deadline)
	scouts = min(max(1, int(math.Cbrt(float64(width))/2.3)), mostScouts)
	return scouts, turns(scouts + revisionShare*(scouts+1))
}

// finishBy returns when a beam that has some of the turns left is to end. It gets more
// than its share, since most beams end early, once they cannot beat their line.
func (w *worker) finishBy(own, left turns) time.Time {
	return w.after(float64(min(1, 1.2*own/left)))
}

// hunt runs ever wider beams, for clearing and for score by turns, until it is
// known whether the board can be cleared. Every goal begins so, and a search for
// score therefore misses no clear that a search for any win would find. It
// returns the last width.
func (w *worker) hunt() int {
	width := 1
	for round := 0; w.hunting(); round++ {
		w.try(rating.Clearing, w.id+round, width)
		// A clear that narrow beams have missed is seldom found by one for score.
		w.try(w.scoring, w.id+round, max(min(width, narrow), width/widening))
		if w.hunting() {
			width = min(width*widening, anyWidth)
		}
	}
	return width
}

func (w *worker) hunting() bool { return !w.stopped() && !w.record.decided() }

// try runs a trial with the plan of a rank and mends its line, unless the hunt is over.
func (w *worker) try(j rating.Judge, rank, width int) {
	if !w.hunting() {
		return
	}
	p := w.trial(j, width)
	if j == rating.ManyColors && width >= narrow {
		// Such a board seldom clears, so its hunt never ends, and caution would only cost points.
		p.Leaning.Caution = 0
	}
	w.mend(w.explore(rank, p), j, width)
}

// trial returns a pass of a set width, which has at most half of the time left.
func (w *worker) trial(j rating.Judge, width int) beam.Pass {
	return beam.Pass{Judge: j, Leaning: rating.Leaning{Caution: trialCaution}, Width: width, ToBeat: w.record.leader().Score, FinishBy: w.after(0.5)}
}

// mend searches the end of a trial's line again, if the board is large. That is
// where a line goes wrong, and there half the trial's time buys a far wider beam.
func (w *worker) mend(line ending, j rating.Judge, width int) {
	if line.Score == beam.NoScore {
		line = w.record.leader()
	}
	all, left := line.plan.Tiles(), mendedTiles
	if j.Saves() != grid.NoTile {
		left += int(line.plan.Census[grid.Prime]) * 4 / 3
	}
	if 3*left > 2*all || !w.hunting() {
		return
	}
	gain := float64(all*all) / float64(2*left*left)
	opening, b := line.until(left)
	p := w.trial(j, int(min(gain*float64(width), anyWidth)))
	p.Start = b
	w.search(opening, p)
}

// warmUp runs ever wider beams for score, while they take little of the time.
// They prove easy positions, and set the meter.
func (w *worker) warmUp(width int) {
	for limit := beam.Widest(w.start, w.memory); width < limit && !w.stopped(); width *= widening {
		if _, all := w.schedule(); w.searcher.Meter.Affords(w.start.Tiles(), w.finishBy(1, all)) < trialGap*width/widening {
			return
		}
		w.explore(w.id, w.trial(w.scoring, width))
	}
}

// leaning returns one with the given caution, and a thrift that is drawn by lot.
func (w *worker) leaning(caution float32) rating.Leaning {
	l := rating.Leaning{Caution: caution}
	if w.scoring.Saves() == grid.Prime { // otherwise both are saved anyway, or neither can be
		l.Prime, l.Second = mostThrift.Prime*w.random.Float32(), mostThrift.Second*w.random.Float32()
	}
	return l
}

// scout adds to the pool a line for the next plan.
func (w *worker) scout(finishBy time.Time) {
	caution := w.caution * (0.5 + w.random.Float32())
	line := w.explore(w.record.pool.nextScout(), beam.Pass{
		Judge: w.scoring, Leaning: w.leaning(caution), Width: anyWidth, ToBeat: w.record.leader().Score - scoutSlack, FinishBy: finishBy,
	})
	w.record.pool.add(strain{line: line, caution: cautionAfter(line, caution)})
	w.caution = min(cautionAfter(line, w.caution), mostScoutCaution)
}

// explore runs a beam from the start, with the plan of a rank. Ranks wrap round. For
// clearing any plan will do, and the network makes other mistakes with each.
func (w *worker) explore(rank int, p beam.Pass) ending {
	p.Start = w.plans[rank%len(w.plans)]
	if p.Judge == rating.Clearing {
		ranks := w.random.Perm(max(w.start.Colors(), 2))
		p.Start = w.start.Cast(ranks[0], ranks[1])
	}
	clear(w.searcher.Guide[:])
	return w.search(ending{plan: p.Start}, p)
}

// revise follows a strain's line for a while, and searches on from there.
func (w *worker) revise(s strain, finishBy time.Time) {
	plan := recast(s.line, w.plans, w.random)
	s.line.plan = plan
	w.searcher.Guide.Follow(plan, s.line.Moves, pull)
	// A large board is revised from later on, as its opening matters less.
	cut := math.Pow(cuts[s.revisions%len(cuts)]-0.1*w.random.Float64(), math.Cbrt(float64(rating.Stretch(plan.Tiles()))))
	opening, b := s.line.until(int(float64(plan.Tiles()) * cut))
	w.record.pool.improve(s.id, w.search(opening, beam.Pass{
		Start: b, Judge: w.scoring, Leaning: w.leaning(s.caution), Width: anyWidth, ToBeat: s.line.Score, FinishBy: finishBy,
	}))
}

// until returns as much of e as leaves so many tiles, and at least one, and the board after it.
func (e ending) until(left int) (ending, *grid.Board) {
	b, opening := *e.plan, ending{plan: e.plan}
	var g grid.Group
	for _, move := range e.Moves {
		b.Link(grid.Margin, b.End)
		b.Flood(&g, move)
		if b.Tiles()-g.Size < max(left, 1) {
			break
		}
		b.Zap(&g)
		opening.Moves, opening.Score = append(opening.Moves, move), opening.Score+tiles.Worth(g.Size)
	}
	return opening, &b
}

// search runs a beam whose start follows from the opening, and submits and returns
// the whole line that it finds. The score to beat is that of a whole line too.
func (w *worker) search(opening ending, p beam.Pass) ending {
	p.Width = min(p.Width, beam.Widest(p.Start, w.memory))
	if afforded := w.searcher.Meter.Affords(p.Start.Tiles(), p.FinishBy); afforded < p.Width {
		p.Width = min(p.Width, afforded+afforded/2) // room for the pace to pick up
	}
	p.Toll = beam.TollFor(opening.plan, p.Judge) * w.tollShare(p)
	p.ToBeat, p.Stopped = p.ToBeat-opening.Score, w.stopped
	found, whole := w.searcher.Search(p), len(opening.Moves) == 0
	e := ending{found.Line, opening.plan}
	if e.Score != beam.NoScore {
		e.Moves, e.Score = slices.Concat(opening.Moves, e.Moves), opening.Score+e.Score
	}
	w.record.submit(findings{best: e, optimal: whole && found.Optimal, impossible: whole && found.Impossible})
	return e
}

// tollShare draws the factor for a pass's toll.
func (w *worker) tollShare(p beam.Pass) float32 {
	if p.Judge == rating.Clearing && p.Width > narrow {
		return leastWideToll + (mostWideToll-leastWideToll)*w.random.Float32()
	}
	return 1 + whim*(2*w.random.Float32()-1)
}
