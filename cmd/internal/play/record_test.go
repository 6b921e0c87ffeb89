package play

import (
	"encoding/json"
	"fmt"
	"testing"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/game"
	"xparlor/solver"
)

func result(n int, outcome Outcome) Fact {
	return Fact{Result: &Result{ID: fmt.Sprint(n), Origin: Origin{Deal: game.Deal(n)}, Outcome: outcome, Score: Known(n - 5)}}
}

func TestTotalsFollowFromFacts(t *testing.T) {
	r := &Record{}
	for i, outcome := range []Outcome{Win, Win, Win, Win, Loss, Loss, Unfinished, Win, Loss} {
		if i == 2 {
			r = r.With(Fact{Helped: &Origin{Deal: 2}}) // in another window
		}
		r = r.With(result(i, outcome))
	}
	before := r
	r = r.With(Fact{Finding: &Finding{ID: "8", Verdict: solver.Impossible, Par: Known(3)}}, Fact{Finding: &Finding{ID: "7", Par: Known(9)}})
	want := Totals{Wins: 4, Losses: 3, Assisted: 1, Hopeless: 1, Streak: -1, LongestWinning: 3, LongestLosing: 2, Scored: 7, ScoreSum: -7, Pars: 2, ParsMet: 1, BehindPar: 7}
	want.ByGrade[grade.Any].Wins, want.ByGrade[grade.Any].Games = 1, 2
	if r.Totals != want || r.BestScore("") != 3 || r.Average() != -1 || len(r.Recent) != 9 {
		t.Errorf("got %+v, want %+v", r.Totals, want)
	}
	if before.Pars != 0 || !before.Recent[8].Unexamined() {
		t.Error("a record changed after it was handed out")
	}
}

func TestADealCountsOnceHoweverLongAgo(t *testing.T) {
	r := &Record{}
	for n := range 3 * RecentResults {
		r.Add(result(n, Win))
	}
	again := result(1, Loss)
	again.Result.ID = "again"
	if r.Add(again); r.Streak != 3*RecentResults || r.Replays != 1 || len(r.Recent) != RecentResults || len(r.HighScores[""]) != maxHighScores {
		t.Errorf("%+v, with %d results listed", r.Totals, len(r.Recent))
	}
}

func TestAnEarlierRecordGoesOn(t *testing.T) {
	var e Earlier
	err := json.Unmarshal([]byte(`{"wins": 40, "losses": 9, "assisted": 1, "streak": 3, "longestWinning": 7, "longestLosing": 2,
		"dailyStreak": 12, "dailyDate": "2026-12-24", "bests": {"": {"seconds": {"value": 30, "id": "x"}, "moves": {"value": 20, "id": "y"}}},
		"recent": [{"id": "b", "deal": 2, "outcome": "assisted", "line": "1;2"}, {"id": "a", "deal": 1, "outcome": "win", "seconds": 50, "moves": 9, "score": 5}],
		"highScores": {"": [{"id": "old", "deal": 9, "outcome": "win", "seconds": 90, "moves": 30, "score": 70}, {"id": "a", "deal": 1, "outcome": "win", "score": 5}]}}`), &e)
	if err != nil {
		t.Fatal(err)
	}
	r := e.Record().With(Fact{Day: "2026-12-25"}, result(9, Win), result(3, Win))
	got := fmt.Sprint(r.Wins, r.Streak, r.Replays, r.DaysInARow("2026-12-25"), r.Bests[""].Seconds.Value, len(r.HighScores[""]), r.BestScore(""),
		r.Helped.Has(Origin{Deal: 2}), r.Recent[2].Line, r.Recent[2].Unexamined())
	if want := "41 4 1 13 0 4 70 true [1 2] false"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if best := e.Record().Bests[""]; best.Seconds.ID != "x" || best.Moves.ID != "a" {
		t.Errorf("the bests are %+v", best)
	}
}
