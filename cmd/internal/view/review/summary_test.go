package review

import (
	"fmt"
	"testing"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/words"
)

func TestTheSummaryCountsRightly(t *testing.T) {
	for want, costs := range map[string][]int{
		"No mistake, but 1 move was costly. That is 1 point short of par.":    {1},
		"No mistake, but 1 move was costly. That is 7 points short of par.":   {7},
		"No mistake, but 2 moves were costly. That is 2 points short of par.": {1, 1},
	} {
		var judged []coach.Judgement[int]
		for _, cost := range costs {
			judged = append(judged, coach.Judgement[int]{Word: coach.Costs, Cost: cost})
		}
		if got := fmt.Sprint(Teller[int, int]{Book: words.Seeds}.summary(judged, true)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
