package grade

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"xparlor/game"
)

// mostPlans ends a play-out that only shuffles cards about.
const mostPlans = 60

// Planner plays as a person does who thinks a few moves ahead. It follows the most
// promising moves in its head, misjudging each position a little, plays to the
// best position that it has seen, and thinks again. It never undoes.
type Planner[P game.Position[P, M], M game.Move] struct {
	// Rate returns how good a position looks. Where moves can lead round in a
	// circle it also returns a key that tells positions apart, and otherwise 0.
	Rate  func(P) (value int, key uint64)
	Looks int // how many positions it follows up for each plan
	Noise int // by how much it may overrate one
}

// idea is a position that a planner has thought of.
type idea[P, M any] struct {
	position P
	value    int
	from     *idea[P, M] // nil at the start
	move     M
}

func (i *idea[P, M]) line() []M {
	if i.from == nil {
		return nil
	}
	return append(i.from.line(), i.move)
}

// ideas yields positions in the order in which the planner follows them up, the start first.
func (pl Planner[P, M]) ideas(start P, seen map[uint64]bool, chance *rand.Rand) iter.Seq[*idea[P, M]] {
	return func(yield func(*idea[P, M]) bool) {
		for open := []*idea[P, M]{{position: start}}; len(open) > 0; {
			best := slices.MaxFunc(open, func(a, b *idea[P, M]) int { return a.value - b.value })
			if !yield(best) {
				return
			}
			open = slices.DeleteFunc(open, func(i *idea[P, M]) bool { return i == best })
			for _, m := range best.position.Moves() {
				next, _ := best.position.Apply(m)
				if value, key := pl.Rate(next); !seen[key] {
					seen[key] = key != 0
					open = append(open, &idea[P, M]{next, value + chance.IntN(pl.Noise), best, m})
				}
			}
		}
	}
}

// plan returns where the planner means to go, or nil if it has seen that nothing leads on.
func (pl Planner[P, M]) plan(p P, seen map[uint64]bool, chance *rand.Rand) *idea[P, M] {
	looks := 0
	for i := range pl.ideas(p, seen, chance) {
		if looks++; looks > pl.Looks || i.position.Won() {
			return i
		}
	}
	return nil
}

// Play is a [Player].
func (pl Planner[P, M]) Play(ctx context.Context, p P, chance *rand.Rand) bool {
	seen := map[uint64]bool{}
	for plans := 0; plans < mostPlans && ctx.Err() == nil; plans++ {
		goal := pl.plan(p, seen, chance)
		if goal == nil || goal.position.Won() {
			return goal != nil
		}
		p = goal.position
	}
	return false
}

// seenOnly returns the memory of a planner who has met one position.
func (pl Planner[P, M]) seenOnly(p P) map[uint64]bool {
	_, key := pl.Rate(p)
	return map[uint64]bool{key: key != 0}
}

// Line returns the planner's next few moves, or none if it has seen that nothing leads on.
func (pl Planner[P, M]) Line(p P, chance *rand.Rand) []M {
	if goal := pl.plan(p, pl.seenOnly(p), chance); goal != nil {
		return goal.line()
	}
	return nil
}

// Furthest returns a line that gets about as far as a lost position allows.
func (pl Planner[P, M]) Furthest(p P) []M {
	const enough = 300
	pl.Noise = 1
	best, looks := &idea[P, M]{}, 0
	for i := range pl.ideas(p, pl.seenOnly(p), rand.New(rand.NewPCG(0, 0))) {
		if best.from == nil || i.value >= best.value {
			best = i
		}
		if looks++; looks == enough {
			break
		}
	}
	return best.line()
}
