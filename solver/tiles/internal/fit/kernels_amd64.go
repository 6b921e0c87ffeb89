package main

import (
	"golang.org/x/sys/cpu"

	"xparlor/solver/tiles/internal/rating"
)

//lint:ignore U1000 The assembly code reads it.
const pairs = rating.Pairs

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		kernels = kernelSet{backOneLayerAVX2, backToTilesFast, addVectorsAVX2, adamAVX2, roundAVX2}
	}
}

func backToTilesFast(gradient *tileTable, t *rating.Trace, toPool *vector) {
	backToTilesAVX2(gradient, &t.Pattern.Tiles[0][0], t.Tiles[:t.Pattern.Height], toPool)
}

//go:noescape
func backOneLayerAVX2(gradient, transpose *matrix, in, toOut, toIn *vector)

//go:noescape
func backToTilesAVX2(gradient *tileTable, patterns *[2]uint16, tiles []rating.Row, toPool *vector)

//go:noescape
func addVectorsAVX2(to, from []vector)

// adamAVX2 needs lengths that are multiples of 8.
//
//go:noescape
func adamAVX2(weights, gradient, mean, square []float32, u *update)

// roundAVX2 needs a length that is a multiple of 16.
//
//go:noescape
func roundAVX2(to []int16, from []float32, scale float32)
