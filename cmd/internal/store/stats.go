package store

import (
	"cmp"
	"errors"
	"io"
	"maps"
	"slices"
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

// Outcome returns how a recent game is counted, or "" if it is not.
func (s Stats) Outcome(id string) Outcome {
	if i := s.find(id); i >= 0 {
		return s.Recent[i].Outcome
	}
	return ""
}

// With returns the statistics with results counted. One that is counted already
// changes nothing, but that a loss may turn out to have been hopeless.
func (s Stats) With(results ...Result) Stats {
	s.Recent, s.HighScores = slices.Clone(s.Recent), maps.Clone(s.HighScores)
	for _, r := range results {
		i := s.find(r.ID)
		if r.Hopeless && (i < 0 || !s.Recent[i].Hopeless) {
			s.Hopeless++
		}
		if i < 0 {
			s.count(r)
		} else if r.Hopeless {
			s.Recent[i].Hopeless = true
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
	if r.Score == nil {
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
