package main

import (
	"golang.org/x/sys/cpu"

	"xparlor/solver/tiles/internal/rating"
)

func propagateColumn(g *rating.Network, unmix *matrix, t *rating.Trace, slope, total *rating.Vector) {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		propagateColumnPlain(g, unmix, t, slope, total)
		return
	}
	var toColumn, toPool rating.Vector
	gateAVX2(&toColumn, total, slope, &t.Column)
	mixBackAVX2(&g.Mix, unmix, &t.Pool, &toColumn, &toPool)
	scatterAVX2(&g.Outline[0], &t.Pattern.Outline[0], len(t.Pattern.Outline), &t.Column, 1, &toColumn)
	scatterAVX2(&g.Tile[0], &t.Pattern.Tiles[0][0], len(t.Pattern.Tiles[0]), &t.Tiles[0], t.Pattern.Height, &toPool)
}

func adam(weights, gradient, mean, square []float32, u *update) {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		adamPlain(weights, gradient, mean, square, u)
		return
	}
	adamAVX2(&weights[0], &gradient[0], &mean[0], &square[0], len(weights), u)
}

// gateAVX2 sets gated to the slope where a unit is active, and adds the units to total.
//
//go:noescape
func gateAVX2(gated, total, slope, units *rating.Vector)

// mixBackAVX2 adds to the gradient of Mix, and sets the slope of the pool.
//
//go:noescape
func mixBackAVX2(gradient, unmix *matrix, pool, toColumn, toPool *rating.Vector)

// scatterAVX2 takes count vectors of units, with so many patterns each. It adds
// the slope, where a unit is active, to each pattern's row of the table.
//
//go:noescape
func scatterAVX2(table *rating.Vector, patterns *uint16, each int, units *rating.Vector, count int, slope *rating.Vector)

// adamAVX2 needs a count that is a multiple of 8.
//
//go:noescape
func adamAVX2(weights, gradient, mean, square *float32, count int, u *update)
