package grade

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestFitPartsStartsMostNearlyIntoThirds(t *testing.T) {
	// A start is the number of wins that it has left to give.
	player := func(_ context.Context, left *int, _ *rand.Rand) bool {
		*left--
		return *left >= 0
	}
	var starts []*int
	for _, wins := range []int{0, 0, 1, 2, 2, 3, 4, 6, 6, 6} {
		starts = append(starts, &wins)
	}
	got := Scale[*int]{Player: player, PlayOuts: 6}.Fit(t.Context(), starts)
	if !strings.HasSuffix(got, "3 were hard, 3 medium and 4 easy.\nconst mediumWins, easyWins = 2, 4\n") {
		t.Error(got)
	}
}
