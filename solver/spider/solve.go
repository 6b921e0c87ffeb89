// Package spider solves Spider Arachnid, seeing all cards.
//
// A few games are lost by a blockade, which shows without a search: cards that can never
// move pin every pile. For the rest, two searches take turns.
//
// An attempt looks for a win. It searches the play between two deals, a stage, best
// first, and carries only its best positions over the deal. It is guided by a weighted
// count of runs, what each rests on and buries, free places, and how the next deal fits
// the ends of the piles. Removing a suit is a move like any other. The budget of
// positions doubles after each of the first failures, and later attempts differ at
// random: in their weights, in how soon they tire of shuffling or of one move, and in
// whether they try the moves that seldom help. Most of those are short, and start part
// of the way along a line that nearly won; a few grow until they fill the memory. Each
// core makes its own. Attempts drop most positions, so they never show that a game is lost.
//
// That is the job of the proof, which accounts for every position that can be
// reached and compares them by their whole contents. Two things spare it most of
// them. After the last deal it first searches an outline of the game, which is easier
// to win and far smaller. And it remembers a loss by the upper runs that it had to
// see, so that one loss stands for all that differ only further down. Its share
// of the time is small at first, and grows as the attempts fail. A lost position
// stays undecided if its outline can be won and millions of others follow it, or if
// it has millions of ways to deal.
//
// A winning line is tidied before it is returned: each move that it can win
// without is dropped. For the shortest win, attempts go on as beam searches, which
// compare positions that are equally many moves from the start.
//
// The weights come from the evolution strategy in fit.go.
package spider

import (
	"context"
	"slices"

	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver"
)

// pollEvery is the number of positions between looks at the context.
const pollEvery = 64

// Solve looks for a win, or a proof that there is none. For [solver.BestLine] it
// then looks for shorter wins until ctx ends, or for a few seconds if ctx has no
// deadline. If it is undecided, its moves are the line that came closest.
func Solve(ctx context.Context, p spider.Position, o solver.Options) solver.Result[card.Move] {
	return new(experience).solve(ctx, p, o)
}

// NewSolver returns a [Solve] that keeps what it learns for the next position: its
// last win, and up to 16 MB of proved losses. It may be given any position of any
// game. Calls that overlap take turns.
func NewSolver() solver.Func[spider.Position, card.Move] {
	idle := make(chan *experience, 1)
	idle <- new(experience)
	return func(ctx context.Context, p spider.Position, o solver.Options) solver.Result[card.Move] {
		select {
		case e := <-idle:
			defer func() { idle <- e }()
			return e.solve(ctx, p, o)
		case <-ctx.Done():
			return solver.Result[card.Move]{}
		}
	}
}

// experience is what one search leaves to the next. It holds for any position.
type experience struct {
	win    []card.Move // the latest
	rounds int         // so that a search does not repeat the attempts of the last

	// The losses, by the deals left, are of games with so many piles that end with
	// this pack.
	losses []*losses
	piles  int
	pack   card.Pile
}

// lossesFor returns the losses that are known to lie ahead of p, by the deals left.
func (e *experience) lossesFor(p spider.Position) []*losses {
	piles, pack := len(p.Piles()), p.Pack()
	shorter := min(len(pack), len(e.pack))
	if piles != e.piles || !slices.Equal(pack[len(pack)-shorter:], e.pack[len(e.pack)-shorter:]) {
		e.losses, e.piles, e.pack = nil, piles, nil
	}
	if len(pack) > len(e.pack) {
		e.pack = pack
	}
	for len(e.losses) <= dealsLeft(p) {
		e.losses = append(e.losses, newLosses())
	}
	return e.losses[:dealsLeft(p)+1]
}

func (e *experience) solve(ctx context.Context, p spider.Position, o solver.Options) (r solver.Result[card.Move]) {
	if ctx.Err() != nil {
		return r
	}
	if line, wins := rejoin(ctx, p, e.win); wins {
		r = solver.Result[card.Move]{Verdict: solver.Solved, Moves: line}
	} else {
		r = e.search(ctx, p, o)
	}
	if r.Verdict != solver.Solved {
		return r
	}
	r.Moves = tidy(ctx, p, r.Moves)
	if o.Goal == solver.BestLine {
		r.Moves = shorten(ctx, p, r.Moves, o)
	}
	r.Optimal, e.win = wastesNoMove(p, r.Moves), slices.Clone(r.Moves)
	return r
}

// search finds a win or a proof, if it can before ctx ends.
func (e *experience) search(ctx context.Context, p spider.Position, o solver.Options) solver.Result[card.Move] {
	if isBlockaded(p) {
		return solver.Result[card.Move]{Verdict: solver.Impossible}
	}
	known := e.lossesFor(p)
	w := &workers{schedule: schedule{p, o.Cores(), o.Memory(), uint64(e.rounds)}, known: known, proof: newProof(p, known)}
	r := w.run(ctx)
	e.rounds += w.rounds
	forget(e.losses, w.percent(keptPercent))
	return r
}
