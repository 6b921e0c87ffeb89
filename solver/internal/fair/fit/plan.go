package main

import (
	"math"

	"xparlor/solver/internal/fair"
)

// plan is how the games of one term are played and learned from.
type plan struct {
	positions   int     // of the player's searches
	scouting    int     // of the scout's
	rivals      int     // for each line
	packs       int     // for each deal
	contrasts   int     // that the guide is offered of each search
	mostGap     float32 // keeps the rare disaster of one rival from outweighing all else
	step        float32 // what the guide learns that a move costs
	rate        float32 // the rater's rate of learning; the guide's is twice that
	lambda      float32 // how much of an exit's target comes from beyond the next exit
	reluctance  float32 // to deal: a beginner who deals early never learns what turning cards is worth
	consolation float32 // the most that a lost game is worth
	tutoring    float32 // how far the rule of thumb stands in for results
}

// mostRivals is the most that any plan has.
const mostRivals = 7

// finishing is the plan of a finishing course. Its searches are large enough to teach the
// guide long lines, and each is spread over many rivals. A guide that learns to
// overcome a steeper step than the search's own goes deeper, and finds more.
var finishing = plan{
	positions: 600, scouting: 30, rivals: mostRivals, packs: 4, contrasts: 8,
	mostGap: 0.08, step: 0.5, rate: 0.0001, lambda: 0.65, consolation: 0.01,
}

// tutored is how many games pass while the rule of thumb fades.
const tutored = 3000

// searchSizes is the size of the searches, from some age on. Quick games teach the
// most at first, but the ratings should end as those of a player who searches well.
var searchSizes = [...]struct{ from, positions int }{{0, 20}, {24_000, 40}, {48_000, 100}}

// planAt returns the plan for when the course has played so many games.
func (c *course) planAt(played int) plan {
	if c.finishes {
		return finishing
	}
	age := c.headStart + played/c.slowness
	// waning has fallen to half at that age, and to a third at twice that.
	waning := func(first float32, half int) float32 { return first * float32(half) / float32(half+age) }
	p := plan{
		packs:       1,
		step:        float32(fair.One/5) / fair.One,
		contrasts:   3,
		mostGap:     math.MaxFloat32,
		rate:        waning(0.0008, 16_000),
		lambda:      0.6 + waning(0.35, 12_000),
		reluctance:  0.125 + waning(1, 6000),
		consolation: 0.01 + waning(0.3, 4000),
		tutoring:    float32(max(tutored-age, 0)) / tutored,
	}
	if age >= tutored {
		p.rivals = 1
	}
	for _, size := range searchSizes {
		if age >= size.from {
			p.positions, p.scouting = size.positions, size.positions
		}
	}
	return p
}
