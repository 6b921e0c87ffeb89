package solver

import (
	"context"
	"iter"
	"sync"

	"xparlor/game"
)

// surveyAhead is how many deals a survey may run ahead of the next one to report,
// for each core. It keeps the cores busy past a slow deal, and bounds memory.
const surveyAhead = 256

// Survey calls ask for every deal from first to last, one deal to a core, and
// yields the answers in order. When ctx ends it stops, and leaves out the
// answers that were cut short.
func Survey[A any](ctx context.Context, first, last game.Deal, o Options,
	ask func(context.Context, game.Deal, Options) A) iter.Seq2[game.Deal, A] {

	workers := min(o.Cores(), int(last-first)+1)
	each := Options{Goal: o.Goal, Effort: o.Effort, Jobs: o.Cores() / workers, Share: workers}
	return func(yield func(game.Deal, A) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var running sync.WaitGroup
		defer running.Wait()
		defer cancel()

		answer := func(n game.Deal) A { return ask(ctx, n, each) }
		if workers > 1 {
			answer = inParallel(ctx, &running, workers, first, last, answer)
		}
		for n := first; n <= last; n++ {
			if a := answer(n); ctx.Err() != nil || !yield(n, a) {
				return
			}
		}
	}
}

// inParallel starts workers that answer ahead of need. The function that it
// returns must be called for each deal in order.
func inParallel[A any](ctx context.Context, running *sync.WaitGroup, workers int,
	first, last game.Deal, answer func(game.Deal) A) func(game.Deal) A {

	ahead := game.Deal(surveyAhead * workers)
	slots, todo := make([]chan A, ahead), make(chan game.Deal, ahead)
	for i := range slots {
		slots[i] = make(chan A, 1)
	}
	for range workers {
		running.Go(func() {
			for ctx.Err() == nil {
				select {
				case n := <-todo:
					slots[n%ahead] <- answer(n)
				case <-ctx.Done():
				}
			}
		})
	}
	queued := first
	return func(n game.Deal) (a A) {
		for ; queued <= last && queued-n < ahead; queued++ {
			todo <- queued
		}
		select {
		case a = <-slots[n%ahead]:
		case <-ctx.Done():
		}
		return a
	}
}
