package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/dev/playtest"
	"xparlor/game/tiles"
)

func TestTodaysBoardHasOneSize(t *testing.T) {
	player := playtest.AtHome(t)
	player.Write(".config/xparlor/xtiles.settings", "colors 3\ncolumns 4\nlines 4\n")
	for _, c := range []struct {
		args, keys, variant string
		daily               bool
	}{{"", "ctrl+d", "4-10-10", true}, {"", "ctrl+d n", "3-4-4", false}, {"-daily today", "", "4-10-10", true}, {"-daily today 3 5", "", "3-5-5", false}} {
		a := subject.Open(t, strings.Fields(c.args)...)
		a.Keys(c.keys)
		expect(t, a.Origin().Variant == c.variant && a.Snapshot().Todays == c.daily, "%q, %q: %+v", c.args, c.keys, a.Origin())
		a.Close()
	}
}

func TestDailyResumes(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, "-daily", "today")
	a.Make(a.Position().Moves()[0])
	a.Close()
	expect(t, subject.Open(t, "-daily", "today").Is(a.Position()), "today's board was dealt afresh")
}

// TestThereIsOnePar compares the result, the record, the solver's game, -effort and the review.
func TestThereIsOnePar(t *testing.T) {
	player, board := playtest.AtHome(t), []string{"4", "8", "8", "8"}
	solved, _, _ := player.Run(append(board, "-solve", "-effort", "5", "-jobs", "1")...)
	var par int
	fmt.Sscanf(solved, "# score %d", &par)
	for range 2 {
		a := subject.Open(t, append(board, "-speedup", "1000")...)
		for !a.Position().Over() {
			a.Make(a.Position().Moves()[0])
		}
		a.Settle()
		score, recorded := a.Position().Score(), a.Stats().Recent[len(a.Stats().Recent)-1].Found.Par.Value
		expect(t, strings.Contains(a.Notice(), fmt.Sprintf("the solver's is %d.", par)) && recorded == par, "par is %d, but %d is recorded after %q", par, recorded, a.Notice())

		reviewed, _, _ := player.Run("-review")
		again, _, _ := player.Run("-review", "-jobs", "1")
		expect(t, reviewed == again && strings.Contains(reviewed, "costs"), "two reviews:\n%s%s", reviewed, again)
		g := newGame()
		past, _ := g.Rules.Replay(a.Origin(), regexp.MustCompile(`(?m)^\d+ \d+`).FindAllString(reviewed, -1))
		judged, costs := make([]coach.Judgement[tiles.Cell], past.Cursor()), 0
		coach.NewMethod(g.Aim, coach.Solvers[position, tiles.Cell]{Solve: g.Solve}, budget, 0).Review(t.Context(), past.History,
			func(move int, j coach.Judgement[tiles.Cell]) { judged[move] = j })
		for _, j := range judged {
			costs += j.Cost
		}
		expect(t, *judged[0].Reach == par && costs == par-score, "the review starts at %d, and its costs are %d, for a score of %d and a par of %d", *judged[0].Reach, costs, score, par)

		a.Keys("ctrl+r ctrl+p Return")
		a.Rest()
		expect(t, a.Position().Score() == par, "the solver's game scores %d", a.Position().Score())
		a.Close()
	}
}
