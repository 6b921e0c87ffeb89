// A worker decides which beams one core runs: from where, how wide, and for
// which prime colour. Workers meet only at the record.

package tiles

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"xparlor/game/tiles"
)

const (
	// widening is the ratio of each trial beam's width to the one before.
	widening = 4
	// trialGap is how many times the last trial's width the main beam may have.
	trialGap = 50
	// mainShare is the main beam's part of the time that the trials leave.
	mainShare = 0.5
)

// revisions lists the shares of the tiles from which the best line is searched again.
var revisions = []float64{0.75, 0.6, 0.5, 0.4}

type worker struct {
	ctx      context.Context
	deadline time.Time // zero for none
	start    *board
	record   *record
	memory   int
	random   *rand.Rand
	meter    meter
	clearing bool // the aim of the next beam
}

func newWorker(ctx context.Context, id int, start *board, r *record, memory int) *worker {
	deadline, _ := ctx.Deadline()
	return &worker{ctx: ctx, deadline: deadline, start: start, record: r, memory: memory, random: rand.New(rand.NewPCG(uint64(id), 0))}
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
	w.hunt()
	start := w.audition()
	for !w.stopped() {
		w.search(start, ending{}, widest(start, w.memory), w.after(mainShare))
		for i, share := range revisions {
			w.revise(share, w.after(1/float64(len(revisions)-i)))
		}
	}
}

// hunt runs ever wider beams, for clearing and for score by turns, until it is
// known whether the board can be cleared. Every goal begins so, and a search for
// score therefore misses no clear that a search for any win would find.
func (w *worker) hunt() {
	limit := widest(w.start, w.memory)
	for width := 1; !w.stopped() && !w.record.decided(); width = min(limit, width*widening) {
		w.clearing = true
		w.search(w.start, ending{}, width, w.after(mainShare))
		if w.clearing = false; !w.record.decided() {
			w.search(w.start, ending{}, width, w.after(mainShare))
		}
	}
}

// audition runs ever wider trial beams for each colour that might be prime,
// until it is time for the main beam. It returns the start with the colour that
// did best as prime.
func (w *worker) audition() *board {
	starts := []*board{w.start}
	for rank := 1; rank < 3; rank++ {
		if n := w.start.census[prime:]; n[rank] > 0 && 14*int(n[0]-n[rank]) <= int(n[0]) {
			starts = append(starts, w.start.ledBy(rank))
		}
	}
	merits := make([]int, len(starts))
	for width, limit := 1, widest(w.start, w.memory); width < limit && !w.stopped(); width *= widening {
		for i, start := range starts {
			// Wider trials count for more. The bonus is left out as mostly luck.
			merits[i] = merits[i]/2 + w.search(start, ending{}, width, w.after(mainShare)).points()
		}
		if w.meter.affords(w.start.tiles(), w.after(mainShare)) < trialGap*width*len(starts) {
			break
		}
	}
	return starts[slices.Index(merits, slices.Max(merits))]
}

// points returns the score without the bonus for clearing.
func (e ending) points() int {
	if e.clears {
		return e.score - clearBonus
	}
	return max(e.score, 0)
}

// revise follows the best line until about a share of the tiles is left, and
// searches on from there.
func (w *worker) revise(share float64, finishBy time.Time) {
	b, line := *w.start, w.record.leader().moves
	left := int(float64(b.tiles()) * (share + 0.1*(w.random.Float64()-0.5)))
	var opening ending
	var g group
	for _, move := range line {
		b.link(margin, b.end)
		if b.flood(&g, move); b.tiles()-g.size < left {
			break
		}
		b.zap(&g)
		opening.moves, opening.score = append(opening.moves, move), opening.score+tiles.Worth(g.size)
	}
	start := b.ledBy(0)
	w.search(start, opening, widest(start, w.memory), finishBy)
}

// search runs one beam from start, which follows from the opening, and submits
// and returns what it finds.
func (w *worker) search(start *board, opening ending, width int, finishBy time.Time) ending {
	if w.stopped() {
		return ending{}
	}
	afforded := w.meter.affords(start.tiles(), finishBy)
	if afforded < width {
		width = min(width, afforded+afforded/2) // room for the pace to pick up
	}
	b := newBeam(pass{
		start:    start,
		model:    modelFor(start, w.clearing).varied(w.random),
		width:    width,
		clearing: w.clearing,
		toBeat:   w.record.leader().score - opening.score,
		meter:    &w.meter,
		finishBy: finishBy,
		stopped:  w.stopped,
	})
	proof := b.run() && len(opening.moves) == 0
	f := findings{best: b.best, optimal: proof && !b.clearing, impossible: proof && !b.mayClear}
	if f.best.score != noScore {
		f.best.moves, f.best.score = slices.Concat(opening.moves, f.best.moves), opening.score+f.best.score
	}
	w.record.submit(f)
	return f.best
}
