package spider

// The fair player, which sees only what a person would. Its method is explained
// in package solver/internal/fair. Its work is counted in positions, never by the
// clock, so every answer here is the same on any machine and any number of cores.

import (
	"cmp"
	"context"

	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver"
	"xparlor/solver/internal/fair"
)

// View is what a player sees of a position. It cannot hold a face-down card or
// one of the pack. Positions that look alike have equal views.
type View struct{ seen fair.View }

// See returns the view of a position, whose face-up cards must all be known.
func See(p spider.Position) View { return View{fair.See(p)} }

// Calibrated reports whether the view's chances have been checked against wins, as
// they have for two decks on ten piles. Otherwise they are only a rough guide.
func (v View) Calibrated() bool { return v.seen.IsUsual() }

func newFairPlayer(v View, workers int) *fair.Player {
	return fair.NewPlayer(fair.Fitted(&v.seen), workers)
}

// effortOf takes no effort for the default, and one out of range for the nearest in range.
func effortOf(o solver.Options) fair.Effort {
	e := min(max(cmp.Or(o.Effort, solver.DefaultEffort), solver.MinEffort), solver.MaxEffort)
	return fair.Efforts[e-solver.MinEffort]
}

// FairLine returns the fair player's next moves, at the effort of o or else the default.
// The last of them, and no other, turns a card, deals or removes a suit. There are none
// if the game is won or the player resigns. A caller should play them all, since to play
// only the first and ask again could lead in a circle. The only error is that of ctx.
func FairLine(ctx context.Context, v View, o solver.Options) ([]card.Move, error) {
	return newFairPlayer(v, o.Cores()).Line(ctx, &v.seen, effortOf(o))
}

// PlayFair plays one [FairLine] after another until the game is won or the player
// resigns. If ctx ends first, it returns the moves so far and the error of ctx.
func PlayFair(ctx context.Context, p spider.Position, o solver.Options) (moves []card.Move, won bool, err error) {
	p, err = newFairPlayer(See(p), o.Cores()).Play(ctx, p, effortOf(o), func(_ spider.Position, line []card.Move) {
		moves = append(moves, line...)
	})
	return moves, p.Won(), err
}
