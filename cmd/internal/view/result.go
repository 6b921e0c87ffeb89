package view

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
)

// Figures returns a finished game's time and moves, each beside the
// best of the player's own games of that variant.
func (r Record) Figures() []ui.Figure {
	best, has := r.Stats.BestsOf(r.Origin.Variant)
	beside := func(label string, value int, best store.Best, text func(int) string) ui.Figure {
		figure := ui.Figure{Label: label, Value: text(value)}
		switch {
		case !has:
		case best.ID == r.ID && r.Stats.Wins > 1:
			figure.Note, figure.Record = "a new best", true
		case best.ID != r.ID:
			figure.Note = fmt.Sprintf("best %s", text(best.Value))
		}
		return figure
	}
	clock := func(seconds int) string { return words.Clock(time.Duration(seconds) * time.Second) }
	return []ui.Figure{beside("Time", int(r.Played.Seconds()), best.Seconds, clock), beside("Moves", r.Moves, best.Moves, strconv.Itoa)}
}

// CopyDaily returns the intent to put the game's result on the clipboard as one
// line, if it was the deal of its day; and otherwise nil.
func (r Record) CopyDaily() ui.Intent {
	result, _ := r.Stats.Find(r.ID)
	if !result.Daily {
		return nil
	}
	outcome := map[store.Outcome]string{store.Win: "%s, %s: won", store.Loss: "%s, %s: lost", store.Assisted: "%s, %s: won with help"}[result.Outcome]
	parts := []string{fmt.Sprintf(outcome, r.Title, result.Date), words.Clock(time.Duration(result.Seconds) * time.Second), words.Moves.With(result.Moves)}
	if result.Score != nil {
		parts = append(parts, fmt.Sprintf("score %d", *result.Score))
	}
	line := strings.Join(append(parts, words.Plural{One: "%d day in a row", Other: "%d days in a row"}.With(r.Stats.DailyStreak)), " · ")
	return Series{Copy(line), Say{Text: fmt.Sprintf("Copied: %s", line)}}
}
