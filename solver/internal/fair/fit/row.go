package main

import "xparlor/solver/internal/fair"

// row is a vector of the network while it is being fitted. Every product here is
// rounded before it is added, so that no machine fuses the two and all agree.
type row [fair.Width]float32

type rows [fair.Features]row

func plainGather(total *row, from *rows, features []fair.Feature) {
	*total = row{}
	for _, f := range features {
		for i, w := range &from[f] {
			total[i] += w
		}
	}
}

// plainScatter adds step to some rows, each at its own rate.
func plainScatter(step *row, to *rows, features []fair.Feature, rates *[fair.Features]float32) {
	for _, f := range features {
		for i, s := range step {
			to[f][i] += float32(s * rates[f])
		}
	}
}
