package spider

// How time and memory are shared out, round by round. At first the attempts
// have most of both, and their budgets grow to fill the memory. Once a few of
// the largest have failed, a loss is likelier than a win, and the proof has most
// of both. If it outgrows the memory too, the attempts go on alone.

import "xparlor/game/spider"

const (
	firstBudget = 400 // doubled at each level
	leastBudget = 16  // however little memory there is
	lateLevel   = 14  // by now the budgets have filled the memory for some rounds
)

// Percentages of the memory. What is not usable covers the tables of fixed size.
const (
	usablePercent     = 92
	earlyProofPercent = 10
	lateProofPercent  = 80
)

// Moves that the proof tries for each node of an attempt's budget.
const (
	earlyProofMoves = 6
	lateProofMoves  = 100
)

type schedule struct {
	start         spider.Position
	cores, memory int
}

// proofTurn is what the proof may use in a round.
type proofTurn struct {
	moves, memory int
	isLate        bool // no later turn has more memory
}

// planRound returns the nth round's work, counting over all cores.
func (s schedule) planRound(n int, proving bool) (plan, proofTurn) {
	// Many cores make several attempts of each size, rather than leap to the largest.
	level := n / ((s.cores + 1) / 2)
	late := level >= lateLevel
	percent, moves := earlyProofPercent, earlyProofMoves
	switch {
	case !proving:
		percent = 0
	case late:
		percent, moves = lateProofPercent, lateProofMoves
	}
	largest := max(largestBudget(s.start, s.memory/100*(usablePercent-percent)/s.cores), leastBudget)
	budget := min(firstBudget<<min(level, lateLevel), largest)
	return planAttempt(n, budget), proofTurn{budget * moves * s.cores, s.memory / 100 * percent, late}
}

// planAttempt starts with the weights that give the shortest line, goes on to
// those that win soonest, and then mixes all the kinds.
func planAttempt(n, budget int) plan {
	const easyRounds, shakePerRound, mostShake = 3, 3, 24
	w, isHard := &brisk, n >= easyRounds
	if n == 0 {
		w = &terse
	} else if isHard && n%3 != 0 {
		w = &dogged
	}
	shake := cost(min(n*shakePerRound, mostShake))
	return plan{budget: budget, weights: w.shaken(mix(uint64(n)), shake), thorough: isHard && n%2 != 0}
}
