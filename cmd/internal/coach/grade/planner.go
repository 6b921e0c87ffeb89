package grade

import (
	"context"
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

// Play is a [Player].
func (pl Planner[P, M]) Play(ctx context.Context, p P, chance *rand.Rand) bool {
	type idea struct {
		position P
		value    int
	}
	seen := map[uint64]bool{}
	for plans := 0; plans < mostPlans && ctx.Err() == nil; plans++ {
		ideas := []idea{{position: p}}
		for look := 0; look <= pl.Looks && len(ideas) > 0; look++ {
			best := 0
			for i := range ideas {
				if ideas[i].value > ideas[best].value {
					best = i
				}
			}
			p = ideas[best].position
			if p.Won() {
				return true
			} else if look == pl.Looks {
				break
			}
			ideas = slices.Delete(ideas, best, best+1)
			for _, m := range p.Moves() {
				next, _ := p.Apply(m)
				if value, key := pl.Rate(next); !seen[key] {
					seen[key] = key != 0
					ideas = append(ideas, idea{next, value + chance.IntN(pl.Noise)})
				}
			}
		}
		if len(ideas) == 0 {
			return false
		}
	}
	return false
}
