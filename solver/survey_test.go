package solver

import (
	"context"
	"runtime"
	"testing"

	"xparlor/game"
)

func TestSurveyAnswersInOrder(t *testing.T) {
	for _, jobs := range []int{1, 0} {
		next := game.MaxDeal - 2000
		for n, answer := range Survey(t.Context(), next, game.MaxDeal, Options{Jobs: jobs}, func(_ context.Context, n game.Deal, _ Options) game.Deal {
			for range n % 7 {
				runtime.Gosched()
			}
			return n / 2
		}) {
			if n != next || answer != n/2 {
				t.Fatalf("jobs %d: got %d for deal %d, when %d was due", jobs, answer, n, next)
			}
			next++
		}
		if next != game.MaxDeal+1 {
			t.Errorf("jobs %d: stopped before %d", jobs, next)
		}
	}
}

func TestSurveyLeavesOutWhatWasCutShort(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	last := game.Deal(0)
	for n := range Survey(ctx, 1, game.MaxDeal, Options{}, func(ctx context.Context, n game.Deal, _ Options) bool {
		if n > 10 {
			<-ctx.Done()
		}
		return true
	}) {
		last = n
		if n == 10 {
			cancel()
		}
	}
	if last != 10 {
		t.Errorf("the last deal reported is %d", last)
	}
}

func TestSurveyHandsOnTheGoalAndTheEffort(t *testing.T) {
	asked := Options{Goal: BestLine, Effort: 3}
	for n, got := range Survey(t.Context(), 1, 3, asked, func(_ context.Context, _ game.Deal, o Options) Options { return o }) {
		if got.Goal != asked.Goal || got.Effort != asked.Effort {
			t.Errorf("deal %d was asked with %+v", n, got)
		}
	}
}
