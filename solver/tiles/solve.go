// Package tiles finds high scores in X-Tiles, and lines that clear the board.
//
// Points grow with the square of a group, so a good game saves up one colour,
// the prime colour, spends the others to bring it together, and still clears
// the board. The search for such a game is a beam. Positions are sorted into
// layers by the number of tiles left, and only the best of each layer are
// expanded. "Best" is a rating: a weighted count of shapes, such as lone tiles
// and touching pairs, less a toll for being like the rest of the layer.
//
// Each core runs beams of its own: narrow ones first, which settle easy
// positions and choose the prime colour, then one as wide as time and memory
// allow, then more from points along the best line that any core has found. A
// beam that never had to drop a position has seen the whole game, and its answer
// is a proof.
package tiles

import (
	"context"
	"slices"
	"sync"

	"xparlor/game/tiles"
	"xparlor/solver"
)

// workerMemory is the least memory that makes another worker worth its share.
const workerMemory = 16 << 20

// Solve returns a line from p to the end of the game, however soon ctx ends.
//
// For [solver.BestLine] it is the line with the highest final score found, and
// the search goes on until that is proved optimal or ctx ends. For other goals
// it ends with the first line that clears the board, or a proof that none does.
// The verdict is Solved if the line clears the board, and Impossible if no line
// does.
func Solve(ctx context.Context, p tiles.Position, o solver.Options) solver.Result[tiles.Cell] {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	start := newBoard(p).ledBy(0)
	r := &record{clearing: o.Goal != solver.BestLine, settle: stop, best: ending{score: noScore}}
	r.submit(findings{
		best:       greedy(*start),
		optimal:    p.Over(),
		impossible: p.DeadEnd() != nil || slices.Contains(start.census[prime:], 1),
	})

	var workers sync.WaitGroup
	n := min(o.Cores(), max(1, o.Memory()/workerMemory))
	for id := range n {
		workers.Go(func() { newWorker(ctx, id, start, r, o.Memory()/n).work() })
	}
	workers.Wait()
	return r.result()
}

// An ending is a line to the end of the game, and the points that it adds.
type ending struct {
	moves  []spot
	score  int
	clears bool
}

// beats reports whether e is the better answer, when the aim is clearing or not.
func (e ending) beats(other ending, clearing bool) bool {
	if e.clears != other.clears && (clearing || e.score == other.score) {
		return e.clears
	}
	return e.score > other.score
}

// findings are a line and what has been proved about the position.
type findings struct {
	best       ending
	optimal    bool // no line scores more than the best submitted so far
	impossible bool // no line clears the board
}

// A record holds the findings of all workers.
type record struct {
	clearing bool
	settle   func() // ends the search

	mu                  sync.Mutex
	best                ending
	optimal, impossible bool
	cleared             bool // by any line, even if not the best
}

func (r *record) submit(f findings) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if f.best.beats(r.best, r.clearing) {
		r.best = f.best
	}
	r.optimal, r.impossible = r.optimal || f.optimal, r.impossible || f.impossible
	r.cleared = r.cleared || f.best.clears
	if r.optimal || r.clearing && (r.best.clears || r.impossible) {
		r.settle()
	}
}

// decided reports whether it is known if the board can be cleared.
func (r *record) decided() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.cleared || r.impossible
}

func (r *record) leader() ending {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.best
}

func (r *record) result() solver.Result[tiles.Cell] {
	result := solver.Result[tiles.Cell]{Optimal: r.optimal}
	for _, move := range r.best.moves {
		result.Moves = append(result.Moves, move.cell())
	}
	switch {
	case r.best.clears:
		result.Verdict = solver.Solved
	case r.impossible:
		result.Verdict = solver.Impossible
	}
	return result
}
