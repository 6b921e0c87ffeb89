package rating

import "xparlor/solver/tiles/internal/grid"

// lateTiles is the number of tiles from which down caution counts.
const lateTiles = 150

// An Adjustment changes a network's ratings. The zero value leaves them as they are.
type Adjustment struct {
	// Second and Minor add a share of the worth of zapping each such colour whole, so
	// that a beam saves it up more than its network would.
	Second, Minor Factor
	// Caution gives the network more weight against the points in hand as the end
	// draws near, when a flaw can no longer be mended and costs the whole bonus.
	Caution Factor
}

// Adjusted returns the adjustment that suits m in a beam, with the given caution. A share for
// the minor colours has a beam use up one before another, which leaves larger groups.
func (m Model) Adjusted(caution Factor) Adjustment {
	if m == Clearing {
		return Adjustment{Caution: caution}
	}
	return Adjustment{Minor: 0.09 * One, Caution: caution}
}

// Standing returns the share of a group's points that a beam counts before it is zapped. A
// network cannot know how large a group is, as it sees three columns at a time. The share is
// small for a colour that is saved up, whose points are counted already, and smaller on a large board.
func (m Model) Standing(r grid.Role, tiles int) Factor {
	if r <= m.Saves() {
		return 0.055 * One
	}
	return 0.45 * One * One / Stretch(tiles).Sqrt()
}

// Weight returns the factor for the network's output with so many tiles left.
func (a Adjustment) Weight(tiles int) Factor {
	return One + a.Caution*Factor(max(0, lateTiles-tiles))/lateTiles
}

// saved returns what n tiles of a role add to a rating, beside the network's output.
// If the model expects to save them up, that is the worth of zapping them at once, and
// the network has only to tell how far a board departs from that.
func (a Adjustment) saved(m Model, r grid.Role, n int) Rating {
	share := [Kinds]Factor{0, a.Second, a.Minor}[Kind(r)]
	if r <= m.Saves() {
		share += One
	}
	return Times(Rating(MostPoints(n))*Point, share)
}
