package play

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"xparlor/solver"
)

// longestStreak bounds the days that an edited file can claim.
const longestStreak = 50_000

// Earlier is a record from before there were facts: the statistics of format 1, or
// the totals of the 1991 Seahaven. It is kept as it was, and the facts go on from it.
type Earlier struct {
	Totals
	DailyStreak int                        `json:"dailyStreak,omitempty"` // days in a row, up to DailyDate
	DailyDate   Date                       `json:"dailyDate,omitempty"`
	Bests       map[string]Bests           `json:"bests,omitempty"`
	Recent      []EarlierResult            `json:"recent,omitempty"` // the newest first
	HighScores  map[string][]EarlierResult `json:"highScores,omitempty"`
}

// EarlierResult is a result in format 1.
type EarlierResult struct {
	ID string `json:"id"`
	Origin
	Outcome  string `json:"outcome"` // win, loss or assisted
	Date     Date   `json:"date"`
	Moves    int    `json:"moves"`
	Seconds  int    `json:"seconds"`
	Score    Number `json:"score,omitzero"`
	Hopeless bool   `json:"hopeless,omitempty"`
	Daily    bool   `json:"daily,omitempty"`
	Behind   Number `json:"behind,omitzero"`
	Line     string `json:"line,omitempty"` // with semicolons between the moves
}

// Check returns what makes the record impossible, if anything does.
func (e Earlier) Check() error {
	if min(e.Wins, e.Losses, e.Assisted, e.Hopeless, e.Scored) < 0 {
		return errors.New("a count is negative")
	}
	for _, table := range e.HighScores {
		if slices.ContainsFunc(table, func(r EarlierResult) bool { return !r.Score.Known }) {
			return errors.New("a high score is missing")
		}
	}
	return nil
}

// Record returns the record that the facts go on from. The results that were
// kept are listed, but they are in the totals already.
func (e Earlier) Record() *Record {
	r := &Record{Totals: e.Totals, Bests: maps.Clone(e.Bests)}
	for back := min(e.DailyStreak, longestStreak) - 1; back >= 0; back-- {
		r.Add(Fact{Day: e.DailyDate.Add(-back)})
	}
	var results []EarlierResult
	for _, variant := range slices.Sorted(maps.Keys(e.HighScores)) {
		for _, high := range e.HighScores[variant] {
			if !slices.ContainsFunc(e.Recent, func(recent EarlierResult) bool { return recent.ID == high.ID }) {
				results = append(results, high)
			}
		}
	}
	slices.SortStableFunc(results, func(a, b EarlierResult) int { return strings.Compare(string(a.Date), string(b.Date)) })
	for _, old := range slices.Backward(e.Recent) {
		results = append(results, old)
	}
	for _, old := range results {
		facts := old.Facts()
		result := *facts[0].Result
		result.Earlier = true
		if old.Hopeless {
			result.Found.Verdict = solver.Impossible
		}
		r.list(result) // with its moves, which have no file of their own
		for _, f := range facts[1:] {
			r.Add(f)
		}
	}
	return r
}

// Facts returns the result, and then what follows from it.
func (old EarlierResult) Facts() []Fact {
	r := &Result{ID: old.ID, Origin: old.Origin, Outcome: Win, Date: old.Date, Moves: old.Moves, Seconds: old.Seconds, Score: old.Score}
	facts := []Fact{{Result: r}}
	if old.Line != "" {
		r.Line = strings.Split(old.Line, ";")
	}
	switch old.Outcome {
	case "loss":
		r.Outcome = Loss
	case "assisted":
		r.Helped = true
		facts = append(facts, Fact{Helped: &old.Origin})
	}
	if old.Daily {
		r.Day = old.Date
		facts = append(facts, Fact{Day: old.Date})
	}
	return facts
}
