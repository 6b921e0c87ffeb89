package coach

import (
	"context"
	"testing"
	"time"

	"xparlor/game/card"
	"xparlor/game/michaels"
	"xparlor/solver"
	search "xparlor/solver/michaels"
)

// counting returns a coach whose solver needs a budget of a minute, and its count of searches.
func counting() (*Coach[michaels.Position, card.Move], *int) {
	searches := new(int)
	return New(func(ctx context.Context, p michaels.Position, o solver.Options) (r solver.Result[card.Move]) {
		*searches++
		if deadline, _ := ctx.Deadline(); time.Until(deadline) > time.Minute {
			r = search.Solve(ctx, p, o)
		}
		return r
	}, 1), searches
}

func ask(c *Coach[michaels.Position, card.Move], p michaels.Position, budget time.Duration) Finding[michaels.Position, card.Move] {
	for {
		if f, known := c.Need(p, solver.AnyWin, budget); known {
			return f
		}
		c.Learn(<-c.Answers())
	}
}

func TestAKnownLineIsFollowedWithoutSearching(t *testing.T) {
	c, searches := counting()
	for p := michaels.Deal(1); !p.Won(); {
		p, _ = p.Apply(ask(c, p, time.Hour).Moves[0])
	}
	if *searches != 1 || c.Thinking() {
		t.Errorf("%d searches", *searches)
	}
}

func TestMoreTimeReopensOnlyWhatIsUndecided(t *testing.T) {
	c, searches := counting()
	for _, step := range []struct {
		budget   time.Duration
		verdict  solver.Verdict
		searches int
	}{{time.Second, solver.Undecided, 1}, {time.Second, solver.Undecided, 1}, {time.Hour, solver.Solved, 2}, {2 * time.Hour, solver.Solved, 2}} {
		if got := ask(c, michaels.Deal(1), step.budget).Verdict; got != step.verdict || *searches != step.searches {
			t.Errorf("with %v: %v after %d searches", step.budget, got, *searches)
		}
	}
}
