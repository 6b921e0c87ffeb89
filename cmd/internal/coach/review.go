package coach

import (
	"cmp"
	"context"
	"time"

	"xparlor/game"
	"xparlor/solver"
)

// Word is what a review says of a move. They are in order of how much they matter.
type Word uint8

// The words.
const (
	Pending Word = iota // not looked at yet
	Lost                // it was made in a position already proved lost
	Good
	Unknown
	Costs
	Blunder // it turned a position that can be won into one that cannot
)

// String returns the word as scripts read it.
func (w Word) String() string {
	return [...]string{"unknown", "lost", "good", "unknown", "costs", "mistake"}[w]
}

// Judgement is what a review knows of a move, and of the position that it was made in.
type Judgement[M any] struct {
	Word   Word
	Cost   int   // against the best line
	Better []M   // the line to have taken, after Costs or Blunder
	Own    []M   // likewise, the move itself and what it runs into
	Undone bool  // the move was taken back
	Reach  *int  // the best final score found from that position, in a game played for score
	Odds   *Odds // in a fair review
}

// Reviewer judges a game's moves up to its cursor, and only reads the history. It reports each
// judgement as it is found, and again if more is learned. It returns when all are final, or ctx has ended.
type Reviewer[P game.Position[P, M], M game.Move] interface {
	Review(ctx context.Context, h *game.History[P, M], report func(move int, j Judgement[M]))
	// Mistakes returns the judgements of only those moves that threw the game, or much of its chance, away.
	Mistakes(context.Context, *game.History[P, M]) map[int]Judgement[M]
}

// Method is how a game's positions are asked about.
type Method[P game.Position[P, M], M game.Move] struct {
	aim     Aim[P, M]
	solvers Solvers[P, M]
	limit   limit // for each position
}

// reviewEffort is for each position of a game played for score. It has a default board reviewed within ten seconds.
const reviewEffort solver.Effort = 3

// NewMethod returns the method that gives each position the chosen time, or with none
// the usual. But a score is then found by counted searches, so that it is the same on every run.
func NewMethod[P game.Position[P, M], M game.Move](aim Aim[P, M], solvers Solvers[P, M], usual, chosen time.Duration) Method[P, M] {
	if by, measured := aim.(measuring[P, M]); measured && by.playsOn() && chosen == 0 {
		return Method[P, M]{aim, solvers, limit{effort: reviewEffort}}
	}
	return Method[P, M]{aim, solvers, limit{time: cmp.Or(chosen, usual)}}
}

// standing is what is known of one position of a game.
type standing[M any] struct {
	tried   bool
	verdict solver.Verdict
	win     []M // nil if it is known to be winnable only by what was played from it

	measured, exact bool
	remaining       int // what the best line from here still costs; a score counts as less than nothing
	best            []M
}

// reviewer judges the moves of one game.
type reviewer[P game.Position[P, M], M game.Move] struct {
	Method[P, M]
	game   *game.History[P, M]
	known  knowledge[P, M]
	at     []standing[M] // one more than there are moves
	report func(move int, j Judgement[M])
}

// Review makes it a [Reviewer].
//
// What follows a lost position is lost, and what leads to a winnable one is
// winnable. So halving finds the turning point in a few searches. Where wins have
// a measure, the best lines are then sought from the end backwards.
func (m Method[P, M]) Review(ctx context.Context, h *game.History[P, M], report func(move int, j Judgement[M])) {
	r := m.findTurn(ctx, h, report)
	measure, measured := m.aim.(measuring[P, M])
	for i := len(r.at) - 1; measured && i >= 0 && ctx.Err() == nil; i-- {
		r.settle(ctx, i)
		if i > 0 || !measure.playsOn() {
			r.measure(ctx, i, bestLine, measure)
		} else {
			r.holdToPar(ctx, measure)
		}
	}
	for i := 0; i < len(r.at) && ctx.Err() == nil; i++ {
		r.settle(ctx, i)
	}
}

// findTurn begins a review, and goes as far as the last position that is known to be winnable.
func (m Method[P, M]) findTurn(ctx context.Context, h *game.History[P, M], report func(move int, j Judgement[M])) *reviewer[P, M] {
	r := &reviewer[P, M]{m, h, knowledge[P, M]{}, make([]standing[M], h.Cursor()+1), report}
	good, bad := -1, len(r.at)
	for probe := bad - 1; good+1 < bad && ctx.Err() == nil; probe = (good + bad) / 2 {
		if r.settle(ctx, probe) == solver.Solved {
			good = probe
		} else {
			bad = probe
		}
	}
	return r
}

// Mistakes makes it a [Reviewer]. A line has one at most.
func (m Method[P, M]) Mistakes(ctx context.Context, h *game.History[P, M]) map[int]Judgement[M] {
	found := map[int]Judgement[M]{}
	m.findTurn(ctx, h, func(move int, j Judgement[M]) {
		if j.Word == Blunder {
			found[move] = j
		}
	})
	return found
}

// onward returns the best line that is known from a position. As far as the game's own moves were as good, it is those.
func (r *reviewer[P, M]) onward(i int) (line []M) {
	for ; i+1 < len(r.at) && len(r.at[i].best) == 0 && r.at[i+1].measured; i++ {
		line = append(line, r.game.Moves()[i])
	}
	if line = append(line, r.at[i].best...); len(line) == 0 && r.solvers.Furthest != nil {
		return r.solvers.Furthest(r.game.At(i))
	}
	return line
}

func (r *reviewer[P, M]) ask(ctx context.Context, i int, g goal) finding[P, M] {
	if g == parLine {
		return r.known.ask(ctx, r.solvers, r.game.At(i), g, parLimit)
	}
	return r.known.ask(ctx, r.solvers, r.game.At(i), g, r.limit)
}

// settle finds out whether a position can be won, unless that has been tried.
func (r *reviewer[P, M]) settle(ctx context.Context, i int) solver.Verdict {
	if !r.at[i].tried {
		if f := r.ask(ctx, i, anyWin); ctx.Err() == nil {
			r.conclude(i, f)
		}
	}
	return r.at[i].verdict
}

// conclude notes a position's verdict, and spreads it as far as it holds.
func (r *reviewer[P, M]) conclude(i int, f finding[P, M]) {
	first, last := i, i
	for f.Verdict == solver.Solved && first > 0 && r.at[first-1].verdict != solver.Solved {
		first--
	}
	for f.Verdict == solver.Impossible && last+1 < len(r.at) && r.at[last+1].verdict != solver.Impossible {
		last++
	}
	for j := first; j <= last; j++ {
		r.at[j].tried, r.at[j].verdict = true, f.Verdict
	}
	if f.Verdict == solver.Solved {
		r.at[i].win = f.Moves
	}
	r.judge(first-1, last)
}

// measure finds the best line from a position. The move that was played is one way on.
func (r *reviewer[P, M]) measure(ctx context.Context, i int, g goal, by measuring[P, M]) {
	s := &r.at[i]
	if s.verdict == solver.Impossible && !by.playsOn() {
		return
	}
	f := r.ask(ctx, i, g)
	if ctx.Err() != nil {
		return
	}
	if s.verdict == solver.Undecided && f.Verdict != solver.Undecided {
		r.conclude(i, f)
	}
	s.remaining, s.measured = by.remaining(f)
	s.best, s.exact = f.Moves, f.Optimal || by.playsOn()
	last := i
	if i+1 < len(r.at) && r.at[i+1].measured {
		if played := by.price(r.game.At(i), r.game.Moves()[i]) + r.at[i+1].remaining; !s.measured || played < s.remaining {
			s.remaining, s.measured, s.best = played, true, nil
		}
		// A better line that starts as the game did is better for those positions too.
		for ; last+1 < len(r.at) && r.follows(last); last++ {
			here, next := r.at[last], &r.at[last+1]
			rest := here.remaining - by.price(r.game.At(last), here.best[0])
			if rest >= next.remaining {
				break
			}
			next.remaining, next.best = rest, here.best[1:]
		}
	}
	r.judge(i, last)
}

// holdToPar measures the start by its par. A search from a later position may beat that
// by luck, but the player is not held to such a line: the costs add up to what they fell short of par.
func (r *reviewer[P, M]) holdToPar(ctx context.Context, by measuring[P, M]) {
	r.measure(ctx, 0, parLine, by)
	if ctx.Err() != nil {
		return
	}
	par, _ := by.remaining(r.ask(ctx, 0, parLine))
	own, _ := by.remaining(finding[P, M]{end: r.game.Position()})
	for i := range r.at {
		r.at[i].remaining = max(r.at[i].remaining, min(par, own))
	}
	r.judge(0, len(r.at))
}

// follows reports whether the best line from a position leads to the game's next.
func (r *reviewer[P, M]) follows(i int) bool {
	if len(r.at[i].best) == 0 {
		return false
	}
	next, err := r.game.At(i).Apply(r.at[i].best[0])
	return err == nil && next.String() == r.game.At(i+1).String()
}

func (r *reviewer[P, M]) judge(first, last int) {
	for i := max(first, 0); i <= min(last, len(r.at)-2); i++ {
		r.report(i, r.judgement(i))
	}
}

func (r *reviewer[P, M]) judgement(i int) (j Judgement[M]) {
	before, after := r.at[i], r.at[i+1]
	by, measured := r.aim.(measuring[P, M])
	playsOn, compared := measured && by.playsOn(), before.measured && after.measured
	if compared && after.exact {
		j.Cost = by.price(r.game.At(i), r.game.Moves()[i]) + after.remaining - before.remaining
	}
	if playsOn && before.measured {
		j.Reach = new(-before.remaining)
	}
	switch {
	case before.verdict == solver.Impossible && !playsOn:
		j.Word = Lost
	case before.verdict == solver.Solved && after.verdict == solver.Impossible:
		j.Word, j.Better = Blunder, before.win
	case j.Cost > 0:
		j.Word, j.Better = Costs, before.best
	case playsOn && compared, !playsOn && after.verdict == solver.Solved:
		j.Word = Good
	case before.tried && after.tried && !playsOn:
		j.Word = Unknown
	}
	if j.Word >= Costs {
		j.Own = append([]M{r.game.Moves()[i]}, r.onward(i+1)...)
	}
	return j
}
