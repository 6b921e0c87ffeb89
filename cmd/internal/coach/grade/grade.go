// Package grade says how hard a deal is for a person.
//
// A [Player] is fallible: it weighs moves much as a person would, looks only a
// little way ahead, and now and then slips. A deal's grade is how often such a
// player wins it. The play-outs are seeded and counted in whole numbers, so a
// deal has the same grade on every machine.
package grade

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
)

// Grade is how hard a deal that can be won is.
type Grade uint8

// The grades. Any is none in particular.
const (
	Any Grade = iota
	Easy
	Medium
	Hard
)

// Names are the grades as flags and output have them.
var Names = []string{"any", "easy", "medium", "hard"}

func (g Grade) String() string { return Names[g] }

// Player plays a game out, and reports whether it won.
type Player[P any] func(ctx context.Context, start P, chance *rand.Rand) bool

// Scale turns a player's wins into grades.
type Scale[P any] struct {
	Player   Player[P]
	PlayOuts int
	// Medium and Easy are the fewest wins for those grades. They part the winnable
	// deals of the default variant into thirds, as "make fit-grades" finds them.
	Medium, Easy int
}

// Wins returns how many of some seeded play-outs a player wins.
func (play Player[P]) Wins(ctx context.Context, start P, playOuts int) (wins int) {
	for n := 0; n < playOuts && ctx.Err() == nil; n++ {
		if play(ctx, start, rand.New(rand.NewPCG(uint64(n), 0))) {
			wins++
		}
	}
	return wins
}

// Of returns the grade of a deal that can be won. It means nothing if ctx has ended.
func (s Scale[P]) Of(ctx context.Context, start P) Grade {
	switch wins := s.Player.Wins(ctx, start, s.PlayOuts); {
	case wins >= s.Easy:
		return Easy
	case wins >= s.Medium:
		return Medium
	}
	return Hard
}

// MarshalText writes the grade's name.
func (g Grade) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads a grade's name.
func (g *Grade) UnmarshalText(name []byte) error {
	i := slices.Index(Names, string(name))
	if i < 0 {
		return fmt.Errorf("%.20q is not a grade", name)
	}
	*g = Grade(i)
	return nil
}
