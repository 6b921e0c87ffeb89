package play

import (
	"encoding/json"
	"time"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/game"
	"xparlor/solver"
)

// Fact is one thing that has happened to a player. It has exactly one field set.
// Facts are all that is kept, and a [Record] is worked out from them.
type Fact struct {
	Result  *Result  `json:"result,omitempty"`
	Finding *Finding `json:"finding,omitempty"`
	Day     Date     `json:"day,omitempty"`     // a move was made on this day, in its deal
	Helped  *Origin  `json:"helped,omitempty"`  // the coach has spoken about this deal
	Mistake *Mistake `json:"mistake,omitempty"` // it is to be set as a question
	Answer  *Answer  `json:"answer,omitempty"`
	Reset   Date     `json:"reset,omitempty"` // the totals start again from nothing
}

// Origin is how a game starts: as a variant's numbered deal, or else from a
// position in text form.
type Origin struct {
	Variant string    `json:"variant,omitempty"`
	Deal    game.Deal `json:"deal"`
	Layout  string    `json:"layout,omitempty"`
}

// Numbered reports whether the start is a numbered deal.
func (o Origin) Numbered() bool { return o.Layout == "" }

// Date is a local day, as in 2026-12-25.
type Date string

// DateOf returns the day of a time, in that time's zone.
func DateOf(t time.Time) Date { return Date(t.Format(time.DateOnly)) }

// Time returns the start of the day, in UTC.
func (d Date) Time() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d))
	return t
}

// Add returns the date some days later. What is no date gives "".
func (d Date) Add(days int) Date {
	t, err := time.Parse(time.DateOnly, string(d))
	if err != nil {
		return ""
	}
	return DateOf(t.AddDate(0, 0, days))
}

// Outcome is how a game ended.
type Outcome string

// The outcomes.
const (
	Win        Outcome = "win"
	Loss       Outcome = "loss"
	Unfinished Outcome = "unfinished" // it had to make room for other games, and is not counted
)

// Result is a game's first ending.
type Result struct {
	ID string `json:"id"`
	Origin
	Outcome Outcome `json:"outcome"`
	Date    Date    `json:"date"`
	Day     Date    `json:"day,omitempty"`    // it was played as the deal of this day
	Helped  bool    `json:"helped,omitempty"` // a move was made after the coach had spoken about the deal
	Replay  bool    `json:"replay,omitempty"` // the deal was counted before
	Moves   int     `json:"moves"`
	Seconds int     `json:"seconds"`
	Undos   Number  `json:"undos,omitzero"`
	Score   Number  `json:"score,omitzero"`
	Steps   Number  `json:"steps,omitzero"` // of a win, in a game where the fewest are best

	// Line is the moves. They are stored apart, so a record's results lack them.
	Line []string `json:"line,omitempty"`
	// Found is what the record has been told about the deal since.
	Found Finding `json:"-"`
	// Earlier says that it comes from format 1, which knew less.
	Earlier bool `json:"-"`
}

// Unexamined reports whether the record still waits for a finding about the deal.
func (r Result) Unexamined() bool { return r.Found.ID == "" && !r.Earlier && r.Outcome != Unfinished }

// Reviewable reports whether there are moves, and they are kept.
func (r Result) Reviewable() bool { return r.Moves > 0 && (!r.Earlier || r.Line != nil) }

// Counts reports whether the result goes into the wins, losses and streaks.
func (r Result) Counts() bool { return !r.Replay && r.Outcome != Unfinished }

// Behind returns how far the result fell short of par, if it has one.
func (r Result) Behind() Number {
	switch par := r.Found.Par; {
	case par.Known && r.Steps.Known:
		return Known(max(r.Steps.Value-par.Value, 0))
	case par.Known && r.Score.Known:
		return Known(max(par.Value-r.Score.Value, 0))
	}
	return Number{}
}

// Finding is what the solver says of a result's deal. It takes a while, so it is a fact of its own.
type Finding struct {
	ID      string         `json:"id"` // the result's
	Verdict solver.Verdict `json:"verdict"`
	Grade   grade.Grade    `json:"grade,omitempty"`
	Par     Number         `json:"par,omitzero"`
	Skill   Number         `json:"skill,omitzero"` // how well the game was played, out of 100
}

// For returns the finding as a result's. A win settles what the solver could not.
func (f Finding) For(r Result) Finding {
	if f.ID = r.ID; r.Outcome == Win {
		f.Verdict = solver.Solved
	}
	return f
}

// Number is a figure that not every result has.
type Number struct {
	Value int
	Known bool
}

// Known returns a figure that is there.
func Known(value int) Number { return Number{value, true} }

// MarshalJSON writes the bare number.
func (n Number) MarshalJSON() ([]byte, error) { return json.Marshal(n.Value) }

// UnmarshalJSON reads a bare number, or null for none.
func (n *Number) UnmarshalJSON(text []byte) error {
	n.Known = string(text) != "null"
	return json.Unmarshal(text, &n.Value)
}
