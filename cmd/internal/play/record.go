package play

import (
	"cmp"
	"maps"
	"slices"
)

const (
	// RecentResults is how many of the last results a record lists.
	RecentResults = 1000
	maxHighScores = 10
)

// Record is all that follows from a player's facts. Its size hardly grows with
// their number. The zero value is that of someone who has never played.
type Record struct {
	Totals
	Bests      map[string]Bests    // by variant
	HighScores map[string][]Result // by variant, the best first
	Recent     []Result            // the oldest first
	Days       []Date              // on which the day's deal was played, in order
	Counted    DealSet
	Helped     DealSet
	Training
}

// Best is the least of something in a win with no help, and the game that took it.
type Best struct {
	Value int    `json:"value"`
	ID    string `json:"id"`
}

// Bests are a variant's best time and fewest moves.
type Bests struct {
	Seconds Best `json:"seconds"`
	Moves   Best `json:"moves"`
}

// BestScore returns a variant's highest score, or 0.
func (r *Record) BestScore(variant string) int {
	if table := r.HighScores[variant]; len(table) > 0 {
		return table[0].Score.Value
	}
	return 0
}

func (r *Record) index(id string) int {
	for i := len(r.Recent) - 1; i >= 0; i-- {
		if r.Recent[i].ID == id {
			return i
		}
	}
	return -1
}

// Find returns the result of a recent game, if it has one.
func (r *Record) Find(id string) (Result, bool) {
	if i := r.index(id); i >= 0 {
		return r.Recent[i], true
	}
	return Result{}, false
}

// PlayedDay reports whether a day's deal was played on that day.
func (r *Record) PlayedDay(day Date) bool {
	_, found := slices.BinarySearch(r.Days, day)
	return found
}

// DaysInARow returns the daily streak as of a day. It lasts until a whole day is missed.
func (r *Record) DaysInARow(today Date) (days int) {
	if !r.PlayedDay(today) {
		today = today.Add(-1)
	}
	for ; r.PlayedDay(today); today = today.Add(-1) {
		days++
	}
	return days
}

// Has reports whether a fact would change nothing. A kill may bring one twice.
func (r *Record) Has(f Fact) bool {
	switch {
	case f.Result != nil:
		mayBeListed := r.Counted.Has(f.Result.Origin) || f.Result.Outcome == Unfinished
		return mayBeListed && r.index(f.Result.ID) >= 0
	case f.Finding != nil:
		i := r.index(f.Finding.ID)
		return i < 0 || !r.Recent[i].Unexamined()
	case f.Helped != nil:
		return r.Helped.Has(*f.Helped)
	case f.Mistake != nil, f.Answer != nil:
		return r.Training.has(f)
	case f.Day != "":
		return r.PlayedDay(f.Day) || f.Day.Add(0) != f.Day
	}
	return f.Reset == ""
}

// With returns the record after more facts, and leaves this one as it is.
func (r *Record) With(facts ...Fact) *Record {
	if !slices.ContainsFunc(facts, func(f Fact) bool { return !r.Has(f) }) {
		return r
	}
	next := &Record{r.Totals, maps.Clone(r.Bests), maps.Clone(r.HighScores), slices.Clone(r.Recent), slices.Clone(r.Days), r.Counted, r.Helped, r.Training}
	for _, f := range facts {
		next.Add(f)
	}
	return next
}

// Add takes one more fact into a record that nobody else holds yet.
func (r *Record) Add(f Fact) {
	switch {
	case r.Has(f):
	case f.Result != nil:
		result := *f.Result
		// Another window may have counted the deal, or helped with it, a moment before.
		result.Replay = result.Replay || r.Counted.Has(result.Origin)
		result.Helped = result.Helped || result.Outcome == Win && r.Helped.Has(result.Origin)
		result.Line = nil
		r.count(result)
		r.list(result)
	case f.Finding != nil:
		result := &r.Recent[r.index(f.Finding.ID)]
		result.Found = *f.Finding
		r.countFinding(*result)
	case f.Helped != nil:
		r.Helped.add(*f.Helped)
	case f.Mistake != nil, f.Answer != nil:
		r.Training = r.Training.with(f)
	case f.Day != "":
		at, _ := slices.BinarySearch(r.Days, f.Day)
		r.Days = slices.Insert(r.Days, at, f.Day)
	default: // what the player has been told about a deal, a reset cannot make them forget; nor what they have yet to learn
		*r = Record{Helped: r.Helped, Training: Training{Mistakes: r.Mistakes}}
	}
}

// list gives a result its place among the recent ones, the bests and the high scores.
func (r *Record) list(result Result) {
	r.Recent = append(r.Recent[max(len(r.Recent)+1-RecentResults, 0):], result)
	if result.Outcome == Unfinished {
		return
	}
	r.Counted.add(result.Origin)
	if result.Helped {
		return
	}
	if result.Outcome == Win {
		best, has := r.Bests[result.Variant]
		if !has || result.Seconds < best.Seconds.Value {
			best.Seconds = Best{result.Seconds, result.ID}
		}
		if !has || result.Moves < best.Moves.Value {
			best.Moves = Best{result.Moves, result.ID}
		}
		put(&r.Bests, result.Variant, best)
	}
	table := r.HighScores[result.Variant]
	if result.Score.Known && (len(table) < maxHighScores || result.Score.Value > table[len(table)-1].Score.Value) {
		table = append(slices.Clip(table), result)
		slices.SortStableFunc(table, func(a, b Result) int { return cmp.Compare(b.Score.Value, a.Score.Value) })
		put(&r.HighScores, result.Variant, table[:min(len(table), maxHighScores)])
	}
}

func put[V any](byVariant *map[string]V, variant string, value V) {
	if *byVariant == nil {
		*byVariant = map[string]V{}
	}
	(*byVariant)[variant] = value
}
