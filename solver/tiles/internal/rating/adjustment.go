package rating

import "xparlor/solver/tiles/internal/grid"

// lateTiles is the number of tiles from which down caution counts.
const lateTiles = 150

// An Adjustment changes a network's ratings. The zero value leaves them as they are.
type Adjustment struct {
	// Prime and Second add a share of the worth of zapping that colour whole, so
	// that a beam saves it up more than its network would.
	Prime, Second Factor
	// Caution gives the network more weight against the points in hand as the end
	// draws near, when a flaw can no longer be mended and costs the whole bonus.
	Caution Factor
}

// Weight returns the factor for the network's output with so many tiles left.
func (a Adjustment) Weight(tiles int) Factor {
	return One + a.Caution*Factor(max(0, lateTiles-tiles))/lateTiles
}

// saved returns what n tiles of a role add to a rating, beside the network's output.
// If the model expects to save them up, that is the worth of zapping them at once, and
// the network has only to tell how far a board departs from that.
func (a Adjustment) saved(m Model, r grid.Role, n int) Rating {
	share := [Kinds]Factor{a.Prime, a.Second, 0}[Kind(r)]
	if r <= m.Saves() {
		share += One
	}
	return Times(Rating(MostPoints(n))*Point, share)
}
