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
		if got := fmt.Sprint(summary(words.Seeds, judged, true)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAFairSummaryPartsPlayFromLuck(t *testing.T) {
	for want, moves := range map[string][][2]int{
		"You gave nothing away. Luck added 3.":                                       {{0, 8}, {0, -5}},
		"You gave away 12 points of chance, at move 2. Bad luck took 20.":            {{0, -20}, {12, 0}},
		"You gave away 40 points of chance, most at moves 4, 1, 3. Bad luck took 1.": {{10, 0}, {4, 0}, {6, -1}, {20, 0}},
	} {
		var judged []coach.Judgement[int]
		for _, m := range moves {
			judged = append(judged, coach.Judgement[int]{Cost: m[0], Odds: &coach.Odds{Luck: m[1]}})
		}
		if got := fmt.Sprint(summary(words.Deals, judged, true)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
