package spider

// A beam searches a stage for short lines. It takes the positions in layers, by
// the moves made since the attempt began, and keeps the cheapest few of each.
// Rivals have then paid alike, so the cost need only say which is nearer to a win,
// and the first win is the shortest that the beam holds.

import (
	"cmp"
	"context"
	"math"
	"slices"
)

const (
	// beamLayers is how many full layers a stage's budget pays for.
	beamLayers = 40
	// spentMargin is how much worse than the best position a whole layer may be,
	// before the beam gives up waiting for a better place to deal: a run and a half.
	spentMargin = runCost * 3 / 2
)

// sweep runs a beam from the stage's roots, and returns a win or else the
// cheapest node.
func (s *stage) sweep(ctx context.Context, width int) (best nodeID) {
	roots := s.rootsByLength()
	layer := make([]nodeID, 0, width)
	s.moves.clear()
	for length := s.nodes[roots[0]].length; s.canSearch(); length++ {
		for ; len(roots) > 0 && s.nodes[roots[0]].length == length; roots = roots[1:] {
			s.moves.push(roots[0], stay, s.nodes[roots[0]].cost, 0)
		}
		least := cost(math.MaxInt32)
		for layer = layer[:0]; len(layer) < width && s.canSearch(); {
			n, c := s.next(&s.moves, crowding)
			if n == noNode {
				break
			}
			layer, least = append(layer, n), min(least, c)
			if c < s.nodes[best].cost {
				best = n
			}
		}
		s.moves.clear()
		for _, n := range layer {
			if s.expand(n) {
				return n
			}
		}
		spent := len(layer) == 0 || len(s.pack) > 0 && least > s.nodes[best].cost+spentMargin
		if spent && len(roots) == 0 || ctx.Err() != nil {
			break
		}
	}
	return best
}

// rootsByLength lists the nodes of a stage that has only its roots yet.
func (s *stage) rootsByLength() []nodeID {
	roots := make([]nodeID, len(s.nodes))
	for i := range roots {
		roots[i] = nodeID(i)
	}
	slices.SortFunc(roots, func(a, b nodeID) int {
		return cmp.Or(cmp.Compare(s.nodes[a].length, s.nodes[b].length), cmp.Compare(a, b))
	})
	return roots
}
