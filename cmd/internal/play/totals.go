package play

import (
	"xparlor/cmd/internal/coach/grade"
	"xparlor/solver"
)

// Totals are the counts and streaks. Only a deal's first result adds to them.
type Totals struct {
	Wins           int `json:"wins"` // with no help
	Losses         int `json:"losses"`
	Assisted       int `json:"assisted,omitempty"`
	Hopeless       int `json:"hopeless,omitempty"` // losses of deals that nobody could win
	Streak         int `json:"streak"`             // wins in a row, or minus the losses in a row
	LongestWinning int `json:"longestWinning"`
	LongestLosing  int `json:"longestLosing"`
	Scored         int `json:"scored,omitempty"` // how many results had a score, with no help
	ScoreSum       int `json:"scoreSum,omitempty"`

	// Of the games that had a par: how many, how many met it, and by how much the others fell short.
	Pars      int `json:"pars,omitempty"`
	ParsMet   int `json:"parsMet,omitempty"`
	BehindPar int `json:"behindPar,omitempty"`

	// No earlier version kept these, so no file has them.
	Replays         int                                       `json:"-"`
	WinsWithoutUndo int                                       `json:"-"`
	ByGrade         [grade.Hard + 1]struct{ Wins, Games int } `json:"-"` // with no help
}

// Games returns the number of deals counted.
func (t Totals) Games() int { return t.Wins + t.Losses + t.Assisted }

// Average returns the mean score, to the nearest point.
func (t Totals) Average() int {
	if t.ScoreSum < 0 {
		return -Totals{ScoreSum: -t.ScoreSum, Scored: t.Scored}.Average()
	}
	return (t.ScoreSum + t.Scored/2) / max(t.Scored, 1)
}

func (t *Totals) count(r Result) {
	switch {
	case r.Outcome == Unfinished:
		return
	case r.Replay:
		t.Replays++
		return
	case r.Outcome != Win:
		t.Losses, t.Streak = t.Losses+1, min(t.Streak, 0)-1
	case r.Helped:
		t.Assisted++
	default:
		t.Wins, t.Streak = t.Wins+1, max(t.Streak, 0)+1
		if r.Undos == Known(0) {
			t.WinsWithoutUndo++
		}
	}
	t.LongestWinning, t.LongestLosing = max(t.LongestWinning, t.Streak), max(t.LongestLosing, -t.Streak)
	if r.Score.Known && !r.Helped {
		t.Scored, t.ScoreSum = t.Scored+1, t.ScoreSum+r.Score.Value
	}
}

// countFinding adds what could not be known when a result was counted.
func (t *Totals) countFinding(r Result) {
	if !r.Counts() {
		return
	}
	if r.Found.Verdict == solver.Impossible {
		t.Hopeless++
	}
	if of := &t.ByGrade[r.Found.Grade]; !r.Helped {
		if of.Games++; r.Outcome == Win {
			of.Wins++
		}
	}
	if behind := r.Behind(); behind.Known && !r.Helped {
		t.Pars, t.BehindPar = t.Pars+1, t.BehindPar+behind.Value
		if behind.Value == 0 {
			t.ParsMet++
		}
	}
}
