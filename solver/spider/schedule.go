package spider

// How time and memory are shared out, round by round. At first each attempt has twice the
// budget of the last. Then come late rounds, most of them short, in which the longest
// attempts go on growing slowly. So does the proof's share of the time, as a loss gets
// likelier. If the proof outgrows its memory, the attempts go on alone.

import (
	"math/rand/v2"

	"xparlor/game/spider"
)

const (
	firstBudget = 400 // doubled at each level
	leastBudget = 16  // however little memory there is
	retryBudget = 5000
	lateLevel   = 4
	lastLevel   = 10 // by now the budgets fill the memory
	slowing     = 16 // how many times as many rounds a late level lasts
)

// Of so many late rounds, so many start afresh: one with the level's budget, and the
// others with a share of it. The rest retry a near miss.
const lateLots, freshLots, freshShare = 64, 16, 8

// Percentages of the memory. What is not usable covers the tables of fixed size.
const (
	usablePercent = 92
	proofPercent  = 60
	keptPercent   = 8 // for losses, from one search to the next
)

// The moves and sketches that the proof tries for each node of an attempt's budget: at
// first, and more for each late level.
const firstProofWork, moreProofWork = 12, 15

type schedule struct {
	start         spider.Position
	cores, memory int
	seed          uint64
}

func (s schedule) percent(n int) (bytes int) { return s.memory / 100 * n }

// round is an attempt, and the proof's turn after it.
type round struct {
	plan
	largest   int  // budget that a searcher has the memory for
	retries   bool // the attempt starts along the line of a near miss
	proofWork int
}

// planRound returns the nth round's work, counting over all cores.
func (s schedule) planRound(n int, proving bool) round {
	// Many cores make several attempts of each size, rather than leap to the largest.
	level := n / ((s.cores + 1) / 2)
	late := level >= lateLevel
	if late {
		level = min(lateLevel+(level-lateLevel)/slowing, lastLevel)
	}
	percent := usablePercent
	if proving {
		percent -= proofPercent
	}
	random := rand.New(rand.NewPCG(s.seed, uint64(n)))
	largest := max(largestBudget(s.start, s.percent(percent)/s.cores), leastBudget)
	budget, retries := min(firstBudget<<level, largest), false
	if late {
		// Some hard wins need one long search, but more need the luck of many short ones.
		switch lot := random.IntN(lateLots); {
		case lot >= freshLots:
			budget, retries = min(budget, retryBudget), true
		case lot > 0:
			budget = max(budget/freshShare, leastBudget)
		}
	}
	work := firstProofWork + moreProofWork*max(level-lateLevel, 0)
	return round{plan: planAttempt(n, budget, random), largest: largest, retries: retries, proofWork: budget * work * s.cores}
}

// planAttempt starts with the weights that give the shortest line, goes on to
// those that win soonest, and then mixes all the kinds.
func planAttempt(n, budget int, random *rand.Rand) plan {
	const easyRounds, shakePerRound, mostShake = 3, 3, 24
	pl := plan{budget: budget, weights: quickWeights, seed: random.Uint64()}
	if n == 0 {
		pl.weights = shortWeights
	} else if n >= easyRounds {
		pl.weights = *oneOf(random, &quickWeights, &hardWeights, &hardWeights)
		pl.thorough, pl.sieve = n%2 != 0, n > 2*easyRounds && oneOf(random, true, true, false)
		pl.spread = oneOf[cost](random, 0, 1, 2, 2, 3)
		pl.noise = oneOf[cost](random, 0, runCost/3, runCost/3, runCost)
		pl.toll = oneOf[cost](random, 0, runCost/2, runCost/2, runCost)
		pl.thoroughEnd = pl.thorough && oneOf(random, true, false, false, false)
	}
	pl.weights = pl.weights.shaken(random.Uint64(), cost(min(n*shakePerRound, mostShake)))
	return pl
}

func oneOf[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }
