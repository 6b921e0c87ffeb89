// Package solver says what every game's solver is, and runs one over many deals.
//
// A solver is a [Func]. It searches until it knows or its context ends, stays
// within the memory that its [Options] allow, and gives a [Verdict]: solved,
// with moves that replay through the rules; impossible, which is a proof; or
// undecided. Running out of time or memory is never "impossible".
package solver

import (
	"context"
	"runtime"
)

// Goal is what the asker needs.
type Goal uint8

// The goals.
const (
	// AnyWin asks for a winning line, as soon as one is found.
	AnyWin Goal = iota
	// BestLine asks for the best line by the game's own measure: in Seahaven the
	// fewest single-card moves, in Spider the fewest moves, in X-Tiles the highest
	// score. A solver that cannot prove its line the best gives the best that it
	// has found when its context ends. In a game with no measure it is the same as
	// AnyWin.
	BestLine
	// VerdictOnly lets the solver leave the moves out.
	VerdictOnly
)

// Effort is the size of a search, counted in positions and never by the clock. So a
// search with an effort gives the same answer on every run and machine, on any
// number of cores, unless its context ends first.
type Effort int

// The efforts.
const (
	MinEffort     Effort = 1
	DefaultEffort Effort = 5
	MaxEffort     Effort = 9
)

// Options tune one search. The zero value asks for any win, on all cores.
type Options struct {
	Goal   Goal
	Effort Effort // where X-Tiles' solver stops, with 0 for no limit; the strength of Spider's fair player, with 0 for the default
	Jobs   int    // cores to use; 0 for all
	Share  int    // how many searches run side by side and share the memory; 0 for one
}

// Cores returns how many cores the search may use.
func (o Options) Cores() int {
	if o.Jobs > 0 {
		return min(o.Jobs, runtime.GOMAXPROCS(0))
	}
	return runtime.GOMAXPROCS(0)
}

// Memory returns how many bytes the search may keep alive. It leaves the
// garbage collector room to keep the process under 512 MB.
func (o Options) Memory() int { return 200 << 20 / max(o.Share, 1) }

// Result is a solver's answer.
type Result[M any] struct {
	Verdict Verdict
	// Moves wins if the verdict is Solved. Otherwise it is the most promising
	// line found, if any; in X-Tiles that line always runs to the game's end.
	Moves []M
	// Optimal says that no line is better by the game's own measure.
	Optimal bool
}

// Func is a solver for positions of type P. It returns within 50 ms of the end
// of its context.
type Func[P, M any] func(context.Context, P, Options) Result[M]
