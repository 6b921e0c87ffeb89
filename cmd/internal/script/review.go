package script

import (
	"bytes"
	"context"
	"fmt"

	"xparlor/cmd/internal/coach"
)

// Review is -review: the game's moves, each with a comment, so that -moves can read them.
func (c Command[P, M]) Review(ctx context.Context, aim coach.Aim[P, M], solvers coach.Solvers[P, M]) error {
	g, err := c.question(ctx)
	if err != nil {
		return err
	}
	judged := make([]coach.Judgement[M], g.Cursor())
	method := coach.NewMethod(aim, solvers, c.Game.Flags.Budget, c.Options.Budget)
	method.Review(ctx, g.History, func(move int, j coach.Judgement[M]) { judged[move] = j })

	var out bytes.Buffer
	fmt.Fprintf(&out, "# review of %d moves\n", len(judged))
	for i, j := range judged {
		fmt.Fprintf(&out, "%v # %v", g.Moves()[i], j.Word)
		if j.Word == coach.Costs {
			fmt.Fprintf(&out, " %d", j.Cost)
		}
		if len(j.Better) > 0 {
			fmt.Fprintf(&out, "; better: %v", j.Better[0])
		}
		fmt.Fprintln(&out)
	}
	if _, err = out.WriteTo(c.Out); err == nil && ctx.Err() != nil {
		return ErrInterrupted
	}
	return err
}
