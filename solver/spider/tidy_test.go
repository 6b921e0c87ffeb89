package spider

import (
	"testing"

	"xparlor/game/card"
	"xparlor/solver"
)

func TestTidy(t *testing.T) {
	p := parse(t, "Removed: C D H\n: KS QS JS TS 9S 8S 7S\n: 6S 5S 4S 3S 2S AS\n:\n:")
	for name, text := range map[string]string{
		"nothing to do":   "6S 2 1, KS 1 out",
		"there and back":  "6S 2 3, 6S 3 2, 6S 2 1, KS 1 out",
		"a stop on route": "6S 2 3, 6S 3 4, 6S 4 1, KS 1 out",
		"a needless move": "KS 1 4, 6S 2 4, KS 4 out",
		"a needless cut":  "3S 2 3, 6S 2 1, 3S 3 1, KS 1 out",
	} {
		line := tidy(t.Context(), p, parseLine(t, text))
		check(t, p, solver.Result[card.Move]{Verdict: solver.Solved, Moves: line})
		if len(line) != 2 {
			t.Errorf("%s: got %v", name, line)
		}
	}
}
