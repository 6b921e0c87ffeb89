package fair

// Positions returns the budget of an effort from 1 to 9: how many different
// positions a search may expand.
func Positions(effort int) int {
	return [...]int{30, 150, 700, 4_000, 20_000, 35_000, 55_000, 85_000, 120_000}[effort-1]
}

const (
	// patience is how many budgets the search spends before it resigns.
	patience = 4
	// With an exit rated at safeScore, a chance of 97%, it spends at most safeBudget.
	// Such positions are the roomiest, and so the dearest to search.
	safeScore  score = 7 * One / 2
	safeBudget       = 1000
	// mostReached bounds the memory and time of a search, however many moves a position has.
	mostReached = 1_000_000
)

// isOver reports whether to stop, before expanding a new position.
func (s *search) isOver(spent, budget int) bool {
	switch {
	case s.best.score == noScore:
		budget *= patience
	case s.safe:
		budget = min(budget, safeBudget)
	}
	return spent >= budget || s.reached.used >= mostReached
}
