package main

import (
	"log"
	"math"
	"math/rand/v2"

	"xparlor/game"
	"xparlor/game/tiles"
	"xparlor/solver/tiles/internal/grid"
	"xparlor/solver/tiles/internal/rating"
)

// A course says how one network is fitted.
type course struct {
	judge   rating.Judge
	variant func(random *rand.Rand, done float32) tiles.Variant // done is the share of the course that is over
	samples int
	width   int     // of the player's beam at the end; it starts at 1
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
	if c.judge == rating.Clearing {
		return 0
	}
	return float32(tiles.Worth(size))
}

const (
	// firstSeed is the lowest seed of a board that is fitted on. Figures come from lower ones.
	firstSeed = 1 << 20
	batchSize = 256
	// mostRemembered is how many of the latest samples a batch may be drawn from.
	mostRemembered = 1 << 17
	reports        = 10
)

// deal returns a board for the course. The solver tries several colours as prime
// and second, so they are not always the commonest here either.
func (c *course) deal(random *rand.Rand, done float32) *grid.Board {
	b := grid.New(c.variant(random, done).Deal(game.Deal(firstSeed + random.IntN(1<<31-firstSeed))))
	ranks := random.Perm(max(b.Colors(), 2))
	switch {
	case c.judge == rating.Clearing || random.IntN(8) == 0:
		return b.Cast(ranks[0], ranks[1])
	case random.IntN(2) == 0:
		return b.Cast(0, max(ranks[0], 1))
	}
	return b
}

// spread returns the size of an ordinary error in rating the boards that follow
// from start, which grows with the worth of a prime tile.
func (c *course) spread(start *grid.Board) float32 {
	if c.judge == rating.Clearing {
		return c.bonus
	}
	return 4 * float32(start.Census[grid.Prime]+20)
}

// run fits w, playing and learning by turns, and reports its progress.
func (c *course) run(w *rating.Network, random *rand.Rand, progress *log.Logger) {
	p := &player{course: c, targets: map[uint64]float32{}}
	l := newLearner(c.judge, w)
	memory := make([]sample, min(c.samples, mostRemembered))
	var played, studied int
	for report := 1; report <= reports; report++ {
		var games, scores, hopes, lessons, misses float64
		for studied < c.samples*report/reports {
			done := float32(studied) / float32(c.samples)
			start := c.deal(random, done)
			samples := p.play(w, start, 1+int(done*float32(c.width)))
			for _, s := range samples {
				s.spread = c.spread(start)
				memory[played%len(memory)] = s
				played++
			}
			games, scores, hopes = games+1, scores+float64(p.best), hopes+float64(samples[0].target)
			// Early targets come from a poor network, and are soon forgotten.
			remembered := min(played, len(memory), 16*batchSize+played/16)
			for ; studied+batchSize <= played; studied += batchSize {
				for range batchSize {
					misses += math.Abs(float64(l.study(&memory[(played-1-random.IntN(remembered))%len(memory)], c.caution)))
				}
				lessons += batchSize
				l.step(c.rate * (1 - done))
			}
		}
		progress.Printf("%3d%%, mean score %.0f, expected %.0f, error %.1f", 100*report/reports, scores/games, hopes/games, misses/lessons)
	}
}
