package spider

// The fair player, which sees only what a person would. Its method is explained
// in package solver/internal/fair.

import (
	"context"
	"runtime"

	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver/internal/fair"
)

// View is what a player sees of a position. It cannot hold a face-down card or
// one of the pack. Positions that look alike have equal views.
type View struct{ seen fair.View }

// See returns the view of a position.
func See(p spider.Position) View { return View{fair.See(p)} }

// Effort is the fair player's strength. It is counted in positions, never by the
// clock, so a view and an effort give the same moves on every machine. An effort
// out of range counts as the nearest in range.
type Effort int

// The range of efforts, and the usual one.
const (
	MinEffort     Effort = 1
	DefaultEffort Effort = 5
	MaxEffort     Effort = 9
)

func (e Effort) size() fair.Effort { return fair.Efforts[min(max(e, MinEffort), MaxEffort)-MinEffort] }

// FairLine returns the fair player's next moves. The last of them, and no other,
// turns a card, deals or removes a suit. There are none if the game is won or the
// player resigns. A caller may play only the first and ask again: at one effort,
// that never leads in a circle. It uses all cores. The only error is that of ctx.
func FairLine(ctx context.Context, v View, e Effort) ([]card.Move, error) {
	return fair.NewPlayer(fair.Fitted(&v.seen)).OnCores(runtime.GOMAXPROCS(0)).Line(ctx, &v.seen, e.size())
}

// PlayFair plays one [FairLine] after another until the game is won or the player
// resigns. If ctx ends first, it returns the moves so far and the error of ctx.
func PlayFair(ctx context.Context, p spider.Position, e Effort) (moves []card.Move, won bool, err error) {
	v := fair.See(p)
	p, err = fair.NewPlayer(fair.Fitted(&v)).Play(ctx, p, e.size(), func(_ spider.Position, line []card.Move) {
		moves = append(moves, line...)
	})
	return moves, p.Won(), err
}
