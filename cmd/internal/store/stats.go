package store

import (
	"cmp"
	"errors"
	"io"
	"maps"
	"slices"
	"time"
)

const (
	maxRecent     = 100
	maxHighScores = 10
)

// Outcome is how a game counts.
type Outcome string

// The outcomes.
const (
	Win      Outcome = "win"
	Loss     Outcome = "loss"
	Assisted Outcome = "assisted" // a win with the coach's help
)

// Result is a game's first ending.
type Result struct {
	ID string `json:"id"`
	Origin
	Outcome  Outcome `json:"outcome"`
	Date     string  `json:"date"`
	Moves    int     `json:"moves"`
	Seconds  int     `json:"seconds"`
	Score    *int    `json:"score,omitempty"`    // only if the player made it unaided
	Hopeless bool    `json:"hopeless,omitempty"` // a loss of a deal that nobody could win
	Daily    bool    `json:"daily,omitempty"`    // it was that day's deal
	Behind   *int    `json:"behind,omitempty"`   // how far it fell short of par, if it has one
	Line     string  `json:"line,omitempty"`     // its moves, with semicolons between
}

// Best is the least of something in an unaided win, and the game that took it.
type Best struct {
	Value int    `json:"value"`
	ID    string `json:"id"`
}

// Bests are a variant's best time and fewest moves.
type Bests struct {
	Seconds Best `json:"seconds"`
	Moves   Best `json:"moves"`
}

// Stats is a player's record.
type Stats struct {
	Wins           int `json:"wins"`
	Losses         int `json:"losses"`
	Assisted       int `json:"assisted"`
	Hopeless       int `json:"hopeless"`
	Streak         int `json:"streak"` // wins in a row, or minus the losses in a row
	LongestWinning int `json:"longestWinning"`
	LongestLosing  int `json:"longestLosing"`
	Scored         int `json:"scored"` // how many results had a score
	ScoreSum       int `json:"scoreSum"`

	// Of the games that had a par: how many, how many met it, and by how much the others fell short.
	Pars      int `json:"pars,omitempty"`
	ParsMet   int `json:"parsMet,omitempty"`
	BehindPar int `json:"behindPar,omitempty"`

	DailyStreak int    `json:"dailyStreak,omitempty"` // days in a row, up to DailyDate
	DailyDate   string `json:"dailyDate,omitempty"`

	Bests      map[string]Bests    `json:"bests,omitempty"`      // by variant
	Recent     []Result            `json:"recent"`               // newest first
	HighScores map[string][]Result `json:"highScores,omitempty"` // by variant, best first
}

// Games returns the number of games counted.
func (s Stats) Games() int { return s.Wins + s.Losses + s.Assisted }

// Average returns the mean score, to the nearest point.
func (s Stats) Average() int {
	if s.ScoreSum < 0 {
		return -Stats{ScoreSum: -s.ScoreSum, Scored: s.Scored}.Average()
	}
	return (s.ScoreSum + s.Scored/2) / max(s.Scored, 1)
}

// Best returns a variant's highest score, or 0.
func (s Stats) Best(variant string) int {
	if table := s.HighScores[variant]; len(table) > 0 {
		return *table[0].Score
	}
	return 0
}

func (s Stats) find(id string) int {
	return slices.IndexFunc(s.Recent, func(r Result) bool { return r.ID == id })
}

// Find returns a recent game's result, if it is counted.
func (s Stats) Find(id string) (Result, bool) {
	if i := s.find(id); i >= 0 {
		return s.Recent[i], true
	}
	return Result{}, false
}

// Counted reports whether a recent game is counted.
func (s Stats) Counted(id string) bool { return s.find(id) >= 0 }

// BestsOf returns a variant's bests, if it has been won. Recent wins count even
// if they are from a version that kept no bests.
func (s Stats) BestsOf(variant string) (best Bests, has bool) {
	best, has = s.Bests[variant]
	for _, r := range slices.Backward(s.Recent) {
		if r.Outcome != Win || r.Variant != variant {
			continue
		}
		if !has || r.Seconds < best.Seconds.Value {
			best.Seconds = Best{r.Seconds, r.ID}
		}
		if !has || r.Moves < best.Moves.Value {
			best.Moves = Best{r.Moves, r.ID}
		}
		has = true
	}
	return best, has
}

// DaysInARow returns the daily streak, which lasts until a whole day is missed.
func (s Stats) DaysInARow(today time.Time) int {
	if s.DailyDate < today.AddDate(0, 0, -1).Format(time.DateOnly) {
		return 0
	}
	return s.DailyStreak
}

// With returns the statistics with results counted. One that is counted already
// changes nothing, but for what is found out later: that it was hopeless, and its par.
func (s Stats) With(results ...Result) Stats {
	s.Recent, s.HighScores, s.Bests = slices.Clone(s.Recent), maps.Clone(s.HighScores), maps.Clone(s.Bests)
	for _, r := range results {
		i := s.find(r.ID)
		if i < 0 {
			first := r
			first.Hopeless, first.Behind, i = false, nil, 0
			s.count(first)
		}
		if counted := &s.Recent[i]; r.Hopeless && !counted.Hopeless {
			counted.Hopeless = true
			s.Hopeless++
		}
		if counted := &s.Recent[i]; r.Behind != nil && counted.Behind == nil {
			counted.Behind, s.Pars, s.BehindPar = r.Behind, s.Pars+1, s.BehindPar+*r.Behind
			s.ParsMet += 1 - min(*r.Behind, 1)
		}
	}
	return s
}

func (s *Stats) count(r Result) {
	switch r.Outcome {
	case Win:
		s.Wins, s.Streak = s.Wins+1, max(s.Streak, 0)+1
	case Loss:
		s.Losses, s.Streak = s.Losses+1, min(s.Streak, 0)-1
	case Assisted:
		s.Assisted++
	}
	s.LongestWinning, s.LongestLosing = max(s.LongestWinning, s.Streak), max(s.LongestLosing, -s.Streak)
	s.Recent = append([]Result{r}, s.Recent[:min(len(s.Recent), maxRecent-1)]...)
	if best, has := s.BestsOf(r.Variant); has {
		if s.Bests == nil {
			s.Bests = map[string]Bests{}
		}
		s.Bests[r.Variant] = best
	}
	if day, err := time.Parse(time.DateOnly, r.Date); r.Daily && err == nil && r.Date > s.DailyDate {
		s.DailyStreak, s.DailyDate = s.DaysInARow(day)+1, r.Date
	}
	r.Line = ""
	if r.Score == nil { // only recent games keep their moves
		return
	}
	s.Scored, s.ScoreSum = s.Scored+1, s.ScoreSum+*r.Score
	table := append(slices.Clone(s.HighScores[r.Variant]), r)
	slices.SortStableFunc(table, func(a, b Result) int { return cmp.Compare(*b.Score, *a.Score) })
	if s.HighScores == nil {
		s.HighScores = map[string][]Result{}
	}
	s.HighScores[r.Variant] = table[:min(len(table), maxHighScores)]
}

func (s Stats) check() error {
	if min(s.Wins, s.Losses, s.Assisted, s.Hopeless, s.Scored) < 0 {
		return errors.New("a count is negative")
	}
	for _, table := range s.HighScores {
		if slices.ContainsFunc(table, func(r Result) bool { return r.Score == nil }) {
			return errors.New("a high score is missing")
		}
	}
	return nil
}

func statsFile(name string) file { return stateFile(name + ".stats") }

// ReadStats returns the named game's statistics, or first if there are none.
func ReadStats(name string, first Stats) (Stats, error) {
	var stats Stats
	found, err := statsFile(name).read(func(r io.Reader) (err error) {
		if stats, err = decodeJSON[Stats](r); err != nil {
			return err
		}
		return stats.check()
	})
	if !found {
		return first, err
	}
	return stats, nil
}
