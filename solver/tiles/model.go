// A model is a weight for each feature. Weights are given for four stages of the
// game and blended between them. They are the logarithm of the odds, in 1024ths,
// that a position lies on a beam's best line, fitted on seeded boards with more
// heed paid to the games that ended well.

package tiles

import "math/rand/v2"

const stages = 4

// stageTiles is the number of tiles left at each stage.
var stageTiles = [stages]int{0, 50, 120, 220}

// staged holds a weight for each stage.
type staged [stages]int16

// coarseness is how many of a model's units make one unit of a rating. It lets
// the weight of the tallest column fit in 16 bits.
const coarseness = 16

type model struct {
	shapes  shapes[staged]
	tallies [tallies][kinds]staged
	ceiling staged // of the score plus every colour's promise, in point units
	crowded staged // of a position's commonness in its layer
}

// A blend places a number of tiles between a stage and the next.
type blend struct {
	stage int
	next  float32 // the share of the next stage
}

func blendAt(tiles int) blend {
	stage := 0
	for stage < stages-2 && tiles > stageTiles[stage+1] {
		stage++
	}
	return blend{stage, min(1, float32(tiles-stageTiles[stage])/float32(stageTiles[stage+1]-stageTiles[stage]))}
}

// at returns the weight with so many tiles left, in units of a rating.
func (s staged) at(tiles int) float32 {
	b := blendAt(tiles)
	return ((1-b.next)*float32(s[b.stage]) + b.next*float32(s[b.stage+1])) / coarseness
}

// varied returns m with the weight of each colour's shapes changed by up to a
// sixteenth, so that no two beams take the same course.
func (m model) varied(random *rand.Rand) *model {
	for i := range m.shapes.color {
		change := random.IntN(33) - 16
		for kind := range kinds {
			for stage, weight := range m.shapes.color[i][kind] {
				m.shapes.color[i][kind][stage] += int16(int(weight) * change / 256)
			}
		}
	}
	return &m
}

// largeBoard is the number of tiles above which a model must be enlarged.
const largeBoard = 280

// modelFor returns the model for a beam from start.
func modelFor(start *board, clearing bool) model {
	m := gathering
	if clearing {
		m = sweeping
	}
	if start.tiles() > largeBoard {
		m.enlarge(clearing)
	}
	return m
}

// enlarge adapts the opening stage to boards larger than the model was fitted on.
func (m *model) enlarge(clearing bool) {
	const opening = stages - 1
	// These grow faster than a column does, and would drown the rest.
	for kind := range kinds {
		for _, shape := range [...]int{crowding, flanking, altitude, singleHeight, underPrime} {
			m.shapes.color[shape][kind][opening] = 0
		}
	}
	for _, shape := range [...]int{tall, spendable, primeRuns} {
		m.shapes.column[shape][opening] = 0
	}
	if clearing {
		return
	}
	// With so much room nearly every prime tile can be gathered, so none is to be
	// spent, and what holds them apart is to go first.
	m.tallies[promise][prime.kind()][opening] += 6 << 10
	m.shapes.color[underPrime][second.kind()][opening] = -300
	m.shapes.color[underPrime][minor.kind()][opening] = -300
}
