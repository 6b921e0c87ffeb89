package spider

import (
	"math/rand/v2"
	"slices"
	"testing"

	"xparlor/game/card"
	"xparlor/solver"
)

func TestMissesTakeTurns(t *testing.T) {
	// Each line repeats a move that names its miss.
	lineOf := func(runs int) []card.Move { return slices.Repeat([]card.Move{{To: card.Place(runs)}}, 100) }
	var all misses
	all.add(outcome{line: lineOf(1), deals: 1, runs: 1})
	for i := range 60 {
		runs := 10 + i%30
		all.add(outcome{line: lineOf(runs), runs: runs})
	}
	if len(all) != 30 {
		t.Fatalf("%d misses are kept, want one for each number of runs after the last deal", len(all))
	}
	random, draws := rand.New(rand.NewPCG(1, 2)), map[card.Place]int{}
	for range 1000 {
		if opening := all.opening(random); len(opening) > 0 {
			draws[opening[0].To]++
		}
	}
	if nearest, farthest := draws[10], draws[39]; farthest == 0 || nearest <= farthest {
		t.Errorf("the nearest was drawn %d times, and the farthest %d", nearest, farthest)
	}
}

func TestLateRoundsLeaveAGuessWithoutCircles(t *testing.T) {
	p := afterGreedyDeals(normal.Deal(200_001))[1]
	// So little memory brings on the late rounds at once.
	w := &workers{schedule: schedule{start: p, cores: 1, memory: 1 << 20}, closest: outcome{deals: 1}, stop: func() {}}
	for s := new(searcher); w.rounds < 200; {
		w.work(t.Context(), s, true)
		check(t, p, solver.Result[card.Move]{Moves: w.closest.line})
	}
	if !slices.ContainsFunc(w.misses, func(m miss) bool { return m.retries > 0 }) {
		t.Error("no miss was retried")
	}
}
