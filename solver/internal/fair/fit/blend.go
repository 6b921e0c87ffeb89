package main

import (
	"math"

	"xparlor/solver/internal/fair"
)

// blend is the mean of several networks of one school, which has less of their luck than any.
type blend struct {
	sums  [fair.Roles][fair.Features][fair.Width]int32
	count int
}

func (b *blend) add(m *fair.Networks) {
	b.count++
	for role := range m {
		for f := range fair.Features {
			for i, w := range &m[role][f] {
				b.sums[role][f][i] += int32(w)
			}
		}
	}
}

func (b *blend) mean() *fair.Networks {
	m := new(fair.Networks)
	for role := range m {
		for f := range fair.Features {
			for i, sum := range &b.sums[role][f] {
				m[role][f][i] = int16(math.Round(float64(sum) / float64(b.count)))
			}
		}
	}
	return m
}
