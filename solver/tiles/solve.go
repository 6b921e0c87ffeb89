// Package tiles finds high scores in X-Tiles, and lines that clear the board.
//
// Points grow with the square of a group, so a good game saves up one colour,
// the prime colour, spends the others to bring it together, and still clears
// the board. The search for such a game is many beams, led by a small neural
// network. The package internal/beam explains a beam, internal/rating the network,
// and internal/fit how it learns by playing.
//
// A greedy line comes first, so that any budget gets a whole game. Then each
// core runs beams of its own:
//
//  1. Ever wider ones, for clearing and for score by turns, until one clears the
//     board or proves that none can. On a large board the end of each line is
//     searched again, far wider. A search for any win ends here.
//  2. Scouts: narrow beams from the start, each with its own choice of the prime
//     and the second colour, of how hard to save them, and of how much to
//     give up for a clear. Scouts end far apart in score.
//  3. Revisions: beams from points along the most promising lines of all cores,
//     narrow at first and wider as they fail. Each takes for its second colour one
//     that its line gathers well, and is drawn towards the columns that the line
//     passes through. So it can change one part of the board, and keep what went
//     well in the rest.
//
// The number of beams and their widths follow the clock. When memory limits the
// widths, steps 2 and 3 repeat.
//
// A beam that never had to drop a position has seen the whole game: its line is
// optimal, and if no line could clear the board, that is impossible. So it is
// when a colour has a single tile.
package tiles

import (
	"context"
	"slices"
	"sync"

	"xparlor/game/tiles"
	"xparlor/solver"
	"xparlor/solver/tiles/internal/beam"
	"xparlor/solver/tiles/internal/grid"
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
	start := grid.New(p)
	r := newRecord(start, o.Goal, stop)
	r.submit(findings{
		best:       ending{Line: beam.Line{Score: beam.NoScore}},
		optimal:    p.Over(),
		impossible: p.DeadEnd() != nil || slices.Contains(start.Census[grid.Prime:], 1),
	})

	var workers sync.WaitGroup
	n := min(o.Cores(), max(1, o.Memory()/workerMemory))
	for id := range n {
		workers.Go(func() { newWorker(ctx, id, start, r, o.Memory()/n).work() })
	}
	workers.Wait()
	return r.result()
}

// An ending is a line from the start to the end of the game.
type ending struct {
	beam.Line
	plan *grid.Board // the first position, with the roles that the line was found under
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
	pool     pool

	mu                  sync.Mutex
	best                ending
	optimal, impossible bool
	cleared             bool // by any line, even if not the best
}

// newRecord returns a record that holds a greedy line.
func newRecord(start *grid.Board, goal solver.Goal, settle func()) *record {
	r := &record{clearing: goal != solver.BestLine, settle: settle, best: ending{Line: beam.Line{Score: beam.NoScore}}}
	r.submit(findings{best: greedy(start)})
	return r
}

func (r *record) submit(f findings) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if f.best.Beats(r.best.Line, r.clearing) {
		r.best = f.best
	}
	r.optimal, r.impossible = r.optimal || f.optimal, r.impossible || f.impossible
	r.cleared = r.cleared || f.best.Clears
	if r.optimal || r.clearing && (r.best.Clears || r.impossible) {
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
	for _, move := range r.best.Moves {
		result.Moves = append(result.Moves, move.Cell())
	}
	switch {
	case r.best.Clears:
		result.Verdict = solver.Solved
	case r.impossible:
		result.Verdict = solver.Impossible
	}
	return result
}
