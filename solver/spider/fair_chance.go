package spider

import (
	"context"

	"xparlor/game/card"
	"xparlor/solver"
	"xparlor/solver/internal/fair"
)

// Chance is how many games in 100 the fair player would win, at the default effort.
// It is 100 only if the win needs no new card, and 0 only if the player would resign
// before it saw one.
type Chance int

// Assessment is what the fair player makes of a view.
type Assessment struct {
	Chance Chance
	// Line is the best play up to the next new card: its last move, and no other,
	// turns a card or deals. If the chance is 100 it wins instead, and if the chance
	// is 0 it is as far as the player gets, which may be no move at all.
	Line []card.Move
}

// Assess returns a view's chance and best line. Like all that gives chances, it works
// at the default effort, whatever o says. The only error is that of ctx.
func Assess(ctx context.Context, v View, o solver.Options) (Assessment, error) {
	a := assessor{newFairPlayer(v, o.Cores()), fair.DefaultEffort}.assess(ctx, v.seen)
	return a, ctx.Err()
}

// RoughCost guesses what a move gives away, in a few hundredths of the time that [Review] takes to know.
func RoughCost(ctx context.Context, v View, m card.Move) Chance {
	a := assessor{newFairPlayer(v, 1), effortOf(solver.Options{Effort: solver.MinEffort + 1})}
	return a.assess(ctx, v.seen).Chance - a.chanceAfter(ctx, v.seen, m)
}

// assessor gives chances on one goroutine. They mean nothing once ctx has ended.
type assessor struct {
	player *fair.Player
	effort fair.Effort
}

func (a assessor) assess(ctx context.Context, v fair.View) Assessment {
	line, value, _ := a.player.Assess(ctx, v, a.effort)
	return Assessment{chanceOf(&v, value), line}
}

// chanceAfter returns the chance after a move, before any new card is seen.
func (a assessor) chanceAfter(ctx context.Context, v fair.View, m card.Move) Chance {
	if v.EffectOf(m) != fair.Revealing {
		return a.assess(ctx, v.After(m)).Chance
	}
	value, _ := a.player.AssessReveal(ctx, v, m, a.effort)
	return chanceOf(&v, value)
}

func chanceOf(v *fair.View, value fair.Value) Chance {
	return Chance(fair.FittedCalibration().CurveOf(v).Percent(value))
}
