// The layers in plain Go. The assembly code computes exactly the same.

package rating

import "math"

// A sum is terms added up, in units of 1/TermScale. Its last two numbers mean nothing.
type sum [HeadSize]int32

// A change is the board's units after a move, as a sum of parts.
type change struct {
	plus   [4]*sum
	minus  [2]*sum
	terms  []Term
	counts [2]int16 // of the prime and the second colour
}

// rounded returns n with so many low bits rounded off, as near as an int16 comes.
func rounded(n int32, bits uint) int16 {
	return int16(min(max((n+1<<(bits-1))>>bits, math.MinInt16), math.MaxInt16))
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
		t.Pool[i] = int16(min(units, math.MaxUint16) >> (tileBits - columnBits))
	}
	a, b, c, d := &w.Outline[p.Outline[0]], &w.Outline[p.Outline[1]], &w.Outline[p.Outline[2]], &w.Outline[p.Outline[3]]
	for i := 0; i < Width; i += 4 {
		var s0, s1, s2, s3 int32
		for j, unit := range &t.Pool {
			in, mix := int32(unit), (*[4]int16)(w.Mix[j][i:])
			s0, s1, s2, s3 = s0+in*int32(mix[0]), s1+in*int32(mix[1]), s2+in*int32(mix[2]), s3+in*int32(mix[3])
		}
		for k, s := range [...]int32{s0, s1, s2, s3} {
			outline := int32(a[i+k]+b[i+k]+c[i+k]+d[i+k]) << columnBits
			t.Column[i+k] = max(rounded(s+outline, weightBits), 0)
		}
	}
	var head sum
	for j, in := range &t.Column {
		if in > 0 {
			for i := range BoardUnits {
				head[i] += int32(in) * int32(w.Project[j][i])
			}
		}
	}
	for i := range BoardUnits {
		term.Units[i] = rounded(head[i], columnBits+weightBits-termBits)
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

// outputPlain returns the network's output, in units of 1/outputScale.
func (w *Network) outputPlain(c *change) (output int64) {
	for i := range BoardUnits {
		unit := c.plus[0][i] + c.plus[1][i] + c.plus[2][i] + c.plus[3][i] - c.minus[0][i] - c.minus[1][i]
		for x := range c.terms {
			unit += int32(c.terms[x].Units[i])
		}
		if i >= LinearUnits {
			unit = max(unit, 0)
		}
		worth := w.outBase[i] + int32(c.counts[0])*int32(w.Out[1][i]) + int32(c.counts[1])*int32(w.Out[2][i])
		output += int64(unit) * int64(worth)
	}
	return output
}
