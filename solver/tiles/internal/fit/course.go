package main

import (
	"log"
	"math/rand/v2"

	"xparlor/game"
	"xparlor/game/tiles"
	"xparlor/solver/tiles/internal/grid"
	"xparlor/solver/tiles/internal/rating"
)

// A course says how one network is fitted.
type course struct {
	model   rating.Model
	variant func(random *rand.Rand, played int) tiles.Variant // after so many turns
	turns   int
	batch   int     // turns to a step
	rate    float32 // of learning, at the start; it ends at 0
	// caution is how much a rating that is too high counts, against one too low. The
	// solver's beam is far wider than the player's, and gets the better outcomes.
	caution float32

	// A game ends with the bonus if it clears, or else a penalty for each tile.
	bonus, penalty float32
	// Unless the fee is 0, a player that is short of moves may pay it to take a lone tile.
	fee float32
}

// gain returns what the course counts for zapping so many tiles.
func (c *course) gain(size int) float32 {
	if c.model == rating.Clearing {
		return 0
	}
	return float32(tiles.Worth(size))
}

const (
	// firstSeed is the lowest seed of a board that is fitted on. Figures come from lower ones.
	firstSeed = 1 << 20
	reports   = 10
)

// deal returns a board for the course. The solver tries several colours as prime
// and second, so they are not always the commonest here either.
func (c *course) deal(random *rand.Rand, played int) *grid.Board {
	b := grid.New(c.variant(random, played).Deal(game.Deal(firstSeed + random.IntN(1<<31-firstSeed))))
	ranks := random.Perm(max(b.Colors(), 2))
	switch {
	case c.model == rating.Clearing || random.IntN(8) == 0:
		return b.WithRoles(ranks[0], ranks[1])
	case random.IntN(2) == 0:
		return b.WithRoles(0, max(ranks[0], 1))
	}
	return b
}

// spread returns the size of an ordinary error in rating the boards that follow
// from start, which grows with the worth of a prime tile.
func (c *course) spread(start *grid.Board) float32 {
	if c.model == rating.Clearing {
		return c.bonus
	}
	return 4 * float32(start.Census[grid.Prime]+20)
}

// hindsight is how much of each later surprise a rating is blamed for, against the one before.
const hindsight = 0.6

// blame sets each turn's slope. The loss is Huber's, so a rare disaster pulls no
// harder than an ordinary error.
func (c *course) blame(turns []turn, spread float32) {
	var miss float32
	for i := len(turns) - 1; i >= 0; i-- {
		miss = hindsight*miss - turns[i].surprise
		turns[i].slope = min(max(miss/spread, -1), 1)
		if miss > 0 {
			turns[i].slope *= c.caution
		}
	}
}

// run returns what w becomes by playing and learning in turn, and reports its progress.
func (c *course) run(w *weights, random *rand.Rand, progress *log.Logger) *rating.Network {
	network := new(rating.Network)
	publish(w, network)
	p, l, o := &player{course: c}, newLearner(network), new(optimiser)
	for played, report := 0, 1; report <= reports; report++ {
		var games, scores float64
		for played < c.turns*report/reports {
			rate := c.rate * (1 - float32(played)/float32(c.turns))
			for end := played + c.batch; played < end; {
				start := c.deal(random, played)
				turns, score := p.play(network, start)
				c.blame(turns, c.spread(start))
				l.study(turns)
				played, games, scores = played+len(turns), games+1, scores+float64(score)
			}
			o.step(w, l.gradient, rate)
			publish(w, network)
			l.refresh()
		}
		progress.Printf("%3d%%, mean score %.0f", 100*report/reports, scores/games)
	}
	return network
}
