package fair

import "xparlor/solver"

// Effort is the size of a player's searches: how many different positions one may
// expand early in a game.
type Effort struct {
	Positions int // for a line
	Foresight int // for each look beyond an exit in the last heat; 0 for no looks
}

// Efforts is the range that users choose from, the least first.
var Efforts = [...]Effort{{15, 0}, {50, 0}, {250, 0}, {1000, 16}, {5000, 48}, {10_000, 64}, {16_000, 96}, {25_000, 160}, {40_000, 256}}

// DefaultEffort is the effort that chances are calibrated for.
var DefaultEffort = Efforts[solver.DefaultEffort-solver.MinEffort]

const (
	// An exit rated at safeScore, a chance of 97%, is good enough. Such positions
	// are the roomiest, and so the dearest to search.
	safeScore score = 7 * One / 2
	// mostReached bounds the memory and time of a search, however many moves a position has.
	mostReached = 500_000
)

// budget is how many positions a search may expand, by what it has found.
type budget struct{ noExit, anyExit, safeExit int }

// budgetOf spends the most late in a game, where good lines are long and a search gains the most.
// With fewer suits positions are roomier, and a large search costs more and gains less.
func budgetOf(v *View, positions int) budget {
	const large = 1000
	if positions > large {
		positions = large + (positions-large)*v.suits/4
	}
	usual := positions * [...]int{6, 4, 2, 1}[min(v.deals, 3)]
	return budget{noExit: max(4*usual, 3000), anyExit: usual, safeExit: min(positions, large)}
}

// scoutBudgetOf leans further that way, since after the last deal any line may lead to a dead end.
// A scout that finds no exit calls the game lost, so it does not give up soon.
func scoutBudgetOf(v *View, positions int) budget {
	usual := positions * [...]int{8, 4, 2, 1}[min(v.deals, 3)]
	return budget{noExit: max(2*usual, 300), anyExit: usual, safeExit: positions}
}

// isOver reports whether to stop, before expanding a new position.
func (s *search) isOver(spent int, b budget) bool {
	limit := b.anyExit
	if s.best.score == noScore {
		limit = b.noExit
	} else if s.safe {
		limit = b.safeExit
	}
	return spent >= limit || s.reached.used >= mostReached
}
