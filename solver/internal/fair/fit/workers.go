package main

import (
	"runtime"
	"sync"
	"sync/atomic"

	"xparlor/solver/internal/fair"
)

// onAllCores returns the results of so many jobs, in order. Each core has a player of its own.
func onAllCores[T any](networks *fair.Networks, jobs int, do func(p *fair.Player, job int) T) []T {
	results := make([]T, jobs)
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			p := fair.NewPlayer(networks, 1)
			for job := int(taken.Add(1)) - 1; job < jobs; job = int(taken.Add(1)) - 1 {
				results[job] = do(p, job)
			}
		})
	}
	workers.Wait()
	return results
}
