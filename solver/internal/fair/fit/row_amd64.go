package main

import (
	"golang.org/x/sys/cpu"

	"xparlor/solver/internal/fair"
)

var gather, scatter = plainGather, plainScatter

func init() {
	if cpu.X86.HasAVX2 {
		gather, scatter = gatherAVX2, scatterAVX2
	}
}

//go:noescape
func gatherAVX2(total *row, from *rows, features []fair.Feature)

//go:noescape
func scatterAVX2(step *row, to *rows, features []fair.Feature, rates *[fair.Features]float32)
