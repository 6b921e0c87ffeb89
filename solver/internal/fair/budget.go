package fair

// Effort is the size of a player's searches: how many different positions one may
// expand early in a game.
type Effort struct {
	Positions int // for a line
	Foresight int // for each look beyond an exit; 0 for no looks
}

// Efforts is the range that users choose from, the least first.
var Efforts = [...]Effort{{15, 0}, {50, 0}, {250, 0}, {1000, 10}, {4000, 30}, {6000, 50}, {9000, 80}, {14_000, 130}, {20_000, 200}}

const (
	// An exit rated at safeScore, a chance of 97%, is good enough. Such positions
	// are the roomiest, and so the dearest to search.
	safeScore score = 7 * One / 2
	// mostReached bounds the memory and time of a search, however many moves a position has.
	mostReached = 600_000
)

// budget is how many positions a search may expand, by what it has found.
type budget struct{ noExit, anyExit, safeExit int }

// budgetOf spends the most late in a game, where good lines are long and a search gains the most.
func budgetOf(v *View, positions int) budget {
	usual := positions * [...]int{6, 4, 2, 1}[min(v.deals, 3)]
	return budget{noExit: max(4*usual, 3000), anyExit: usual, safeExit: min(positions, 1000)}
}

// scoutBudgetOf leans further that way, since after the last deal any line may lead to a dead end.
func scoutBudgetOf(v *View, positions int) budget {
	usual := positions * [...]int{16, 4, 2, 1}[min(v.deals, 3)]
	return budget{noExit: 3 * usual, anyExit: usual, safeExit: positions}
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
