// The layers in plain Go. The assembly code computes the same, but for rounding.

package rating

import "math"

// A sum is terms added up, in units of 1/TermScale. Its last two numbers mean nothing.
type sum [16]int32

// A change is the board's units after a move, as a sum of parts.
type change struct {
	plus  [4]*sum
	minus [2]*sum
	terms []Term

	primes, seconds float32 // over CountScale
}

func (w *Network) weighPlain(t *Trace, term *Term) {
	p := &t.Pattern
	var pool [Width]int32
	for y := range p.Height {
		var sum Row
		for n := 0; n < Pairs; n += 2 {
			first, next := p.Tiles[n][y], p.Tiles[n+1][y]
			a, b, c, d := &w.Tile[first[0]], &w.Tile[first[1]], &w.Tile[next[0]], &w.Tile[next[1]]
			for i := range sum {
				sum[i] += a[i] + b[i] + c[i] + d[i]
			}
		}
		for i, unit := range &sum {
			t.Tiles[y][i] = max(unit, 0)
			pool[i] += int32(max(unit, 0))
		}
	}
	for i, units := range &pool {
		t.Pool[i] = float32(min(units, math.MaxUint16)) / TileScale
	}
	a, b, c, d := &w.Outline[p.Outline[0]], &w.Outline[p.Outline[1]], &w.Outline[p.Outline[2]], &w.Outline[p.Outline[3]]
	for i := 0; i < Width; i += 4 {
		var s0, s1, s2, s3 float32
		for j, in := range &t.Pool {
			mix := (*[4]float32)(w.Mix[j][i:])
			s0, s1, s2, s3 = s0+in*mix[0], s1+in*mix[1], s2+in*mix[2], s3+in*mix[3]
		}
		for k, s := range [...]float32{s0, s1, s2, s3} {
			t.Column[i+k] = max(s+a[i+k]+b[i+k]+c[i+k]+d[i+k], 0)
		}
	}
	var head Head
	for j, in := range &t.Column {
		if in > 0 {
			for i := range BoardUnits {
				head[i] += in * w.Project[j][i]
			}
		}
	}
	for i := range BoardUnits {
		term.Units[i] = int16(min(max(math.RoundToEven(float64(head[i]*TermScale)), math.MinInt16), math.MaxInt16))
	}
}

// accumulatePlain sets each sum after the first to the one before plus a term.
func accumulatePlain(sums []sum, terms []Term) {
	for x := range terms {
		for i, unit := range &terms[x].Units {
			sums[x+1][i] = sums[x][i] + int32(unit)
		}
	}
}

// outputPlain returns the network's output times TermScale.
func (w *Network) outputPlain(c *change) (output float32) {
	for i := range BoardUnits {
		unit := c.plus[0][i] + c.plus[1][i] + c.plus[2][i] + c.plus[3][i] - c.minus[0][i] - c.minus[1][i]
		for x := range c.terms {
			unit += int32(c.terms[x].Units[i])
		}
		if i >= LinearUnits {
			unit = max(unit, 0)
		}
		output += float32(unit) * (w.Out[0][i] + c.primes*w.Out[1][i] + c.seconds*w.Out[2][i])
	}
	return output
}
