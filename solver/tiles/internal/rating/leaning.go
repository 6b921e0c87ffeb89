package rating

import "xparlor/solver/tiles/internal/grid"

// lateTiles is the number of tiles from which down caution counts.
const lateTiles = 150

// A Leaning bends a network's ratings. The zero value leaves them as they are.
type Leaning struct {
	// Prime and Second add a share of the worth of zapping that colour whole, so
	// that a beam saves it up more than its network would.
	Prime, Second float32
	// Caution gives the network more say against the points in hand as the end
	// draws near, when a flaw can no longer be mended and costs the whole bonus.
	Caution float32
}

// Say returns the factor for the network's output with so many tiles left.
func (l Leaning) Say(tiles int) float32 {
	return 1 + l.Caution*max(0, 1-float32(tiles)/lateTiles)
}

// thrift returns what n tiles of a role add to a rating.
func (l Leaning) thrift(r grid.Role, n int) float32 {
	return [Kinds]float32{l.Prime, l.Second, 0}[Kind(r)] * float32(Promise(n))
}
