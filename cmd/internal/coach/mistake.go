package coach

import (
	"time"

	"xparlor/game"
	"xparlor/solver"
)

// Mistake is where a game went wrong.
type Mistake struct {
	// LastGood is the number of moves after which the game was last known to be
	// winnable, or -1 if it never was.
	LastGood int
	// Proved says that the position after that one certainly cannot be won.
	Proved bool
}

// FindMistake halves the history until it finds the mistake. It reports false
// while it needs an answer; call it again when one has come.
func (c *Coach[P, M]) FindMistake(h *game.History[P, M], budget time.Duration) (Mistake, bool) {
	found, bad := Mistake{LastGood: -1}, h.Cursor()+1
	for probe := h.Cursor(); found.LastGood+1 < bad; probe = (found.LastGood + bad) / 2 {
		f, known := c.Need(h.At(probe), solver.AnyWin, budget)
		switch {
		case !known:
			return found, false
		case f.Verdict == solver.Solved:
			found.LastGood = probe
		default:
			bad, found.Proved = probe, f.Verdict == solver.Impossible
		}
	}
	return found, true
}
