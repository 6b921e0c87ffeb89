package spider

// A game falls into stretches, each of which ends with a new card. Within a stretch
// nothing is learned, so the chance can only fall, and only at a move that cannot be
// taken back. The start of a stretch is searched first, and then its end is valued.
// Only if the two differ are the positions between them searched, to find
// the moves that did the harm.

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"xparlor/game/card"
	"xparlor/solver"
	"xparlor/solver/internal/fair"
)

// LeastCost is the smallest fall in the chance that counts as a cost. The fair player
// cannot tell a smaller one from the noise of its own search.
const LeastCost Chance = 4

// Step is a legal move, and the view in which it was made.
type Step struct {
	View View
	Move card.Move
}

// Judgement is what the fair player makes of a step. One step's After differs from
// the next step's Before only if the move showed new cards: that is their luck.
type Judgement struct {
	// Before and After are the chances before the move, and after it but before any
	// new card is seen. After is never the greater.
	Before, After Chance
	// Cost is Before less After, or 0 if that is under [LeastCost].
	Cost Chance
	// Better is a line to play in place of a move with a cost, up to the next new
	// card. It saves at least three quarters of the cost.
	Better []card.Move
}

// Review judges each step of a game, or of any unbroken part of one. A judgement
// depends on no card that was unseen at its step. The only error is that of ctx.
func Review(ctx context.Context, steps []Step, o solver.Options) ([]Judgement, error) {
	judgements := make([]Judgement, len(steps))
	var stretches []stretch
	first := 0
	for i := range steps {
		if end := i + 1; end == len(steps) || steps[i].effect() == fair.Revealing {
			stretches, first = append(stretches, stretch{steps[first:end], judgements[first:end]}), end
		}
	}
	// The last stretches take the longest, so they should not be left to the end.
	slices.Reverse(stretches)
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(o.Cores(), len(stretches)) {
		workers.Go(func() {
			a := assessor{newFairPlayer(steps[0].View, 1), fair.DefaultEffort}
			for i := int(taken.Add(1)) - 1; i < len(stretches) && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
				stretches[i].judge(ctx, a)
			}
		})
	}
	workers.Wait()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return judgements, nil
}

func (s *Step) effect() fair.Effect { return s.View.seen.EffectOf(s.Move) }

// stretch is the steps up to a new card, and room for their judgements.
type stretch struct {
	steps      []Step
	judgements []Judgement
}

func (s stretch) judge(ctx context.Context, a assessor) {
	best, last := a.assess(ctx, s.steps[0].View.seen), &s.steps[len(s.steps)-1]
	after, missed := best.Chance, make([]Assessment, len(s.steps))
	if stray, _ := s.strayFrom(0, best); stray < len(s.steps) {
		after = a.chanceAfter(ctx, last.View.seen, last.Move)
	}
	// missed gets what was still to be had at each step that strays.
	for from, plan := 0, best; after < best.Chance; {
		stray, rest := s.strayFrom(from, plan)
		if stray == len(s.steps) {
			break
		}
		missed[stray], from = Assessment{plan.Chance, rest}, stray+1
		if from == len(s.steps) || best.Chance-after < LeastCost {
			break
		}
		plan = a.assess(ctx, s.steps[from].View.seen)
	}
	// Going backwards, a search that overlooked something is put right by any later one that found it.
	for i := len(s.steps) - 1; i >= 0; i-- {
		j := Judgement{Before: max(min(missed[i].Chance, best.Chance), after), After: after}
		if j.Before-after >= LeastCost {
			j.Cost = j.Before - after
			j.Better = s.steps[i].plainLine(ctx, a, missed[i].Line, j)
		}
		s.judgements[i], after = j, j.Before
	}
}

// strayFrom returns the first step from some step on that leaves a plan for good, or else the
// number of steps. The moves are what could be played in its place, to carry out the plan.
func (s stretch) strayFrom(from int, plan Assessment) (stray int, instead []card.Move) {
	rest := plan.Line
	for from < len(s.steps) && len(rest) > 0 && s.steps[from].Move == rest[0] {
		from, rest = from+1, rest[1:]
	}
	stray = from
	for stray < len(s.steps) && s.steps[stray].effect() == fair.Reversible {
		stray++
	}
	return stray, append(undoing(s.steps[from:stray]), rest...)
}

// plainLine returns a line that saves at least three quarters of a step's cost, and is as easy
// to follow as can be found. The missed line may take moves back and then tidy up at length,
// whereas a small search from the step itself finds only short lines.
func (s *Step) plainLine(ctx context.Context, a assessor, missed []card.Move, j Judgement) []card.Move {
	var tried []card.Move
	for e := solver.MinEffort; e < solver.DefaultEffort; e++ {
		line, _, _ := a.player.Assess(ctx, s.View.seen, effortOf(solver.Options{Effort: e}))
		if len(line) == 0 || len(line) >= len(missed) || line[0] == s.Move || slices.Equal(line, tried) {
			continue
		}
		if a.chanceAtEnd(ctx, s.View.seen, line) >= j.Before-j.Cost/4 {
			return line
		}
		tried = line
	}
	return missed
}

// chanceAtEnd returns the chance after a line, before any new card is seen.
func (a assessor) chanceAtEnd(ctx context.Context, v fair.View, line []card.Move) Chance {
	last := len(line) - 1
	for _, m := range line[:last] {
		v = v.After(m)
	}
	return a.chanceAfter(ctx, v, line[last])
}

// undoing returns the moves that take back some reversible steps, without their circles.
func undoing(steps []Step) (moves []card.Move) {
	for i := len(steps) - 1; i >= 0; i-- {
		reached := steps[i].View.seen.After(steps[i].Move)
		if first := slices.IndexFunc(steps[:i], func(s Step) bool { return s.View.seen == reached }); first >= 0 {
			i = first
			continue
		}
		m := steps[i].Move
		moves = append(moves, card.Move{Card: m.Card, From: m.To, To: m.From})
	}
	return moves
}
