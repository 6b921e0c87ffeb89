package main

import (
	"golang.org/x/sys/cpu"

	"xparlor/solver/tiles/internal/rating"
)

//lint:ignore U1000 The assembly code reads it.
const pairs = rating.Pairs

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		kernels = kernelSet{backOneLayerAVX2, backToTilesFast, addVectorsAVX2, adamAVX2, roundFast}
	}
}

func backToTilesFast(gradient *tileTable, t *rating.Trace, toPool *rating.Vector) {
	backToTilesAVX2(gradient, &t.Pattern.Tiles[0][0], t.Tiles[:t.Pattern.Height], toPool)
}

func roundFast(to *[rating.TilePatterns]rating.Row, from *tileTable) {
	roundAVX2(to[:], from, rating.TileScale)
}

//go:noescape
func backOneLayerAVX2(gradient, transpose *matrix, in, toOut, toIn *rating.Vector)

//go:noescape
func backToTilesAVX2(gradient *tileTable, patterns *[2]uint16, tiles []rating.Row, toPool *rating.Vector)

//go:noescape
func addVectorsAVX2(to, from []rating.Vector)

// adamAVX2 needs lengths that are multiples of 8.
//
//go:noescape
func adamAVX2(weights, gradient, mean, square []float32, u *update)

//go:noescape
func roundAVX2(to []rating.Row, from *tileTable, scale float32)
