package main

import (
	"fmt"
	"time"

	"xparlor/cmd/internal/ui"
	"xparlor/x11/scene"
)

// showScore shows the game as ended. It is counted only when the player goes on,
// so Escape can still return to it.
func (v *view) showScore() {
	v.scoreAt = time.Time{}
	stats, p, winnable := v.StatsIfLeft(), v.Position(), v.WinnableOnly()
	title, verdict := "End of the game", fmt.Sprintf("%d of the 52 cards are in sequence.", p.InSequence())
	if p.Won() {
		title, verdict = "Congratulations!", "You won in "+v.Played()+"."
	}
	rows := func() []ui.Row {
		return []ui.Row{
			{Text: verdict},
			{Term: "Score", Text: fmt.Sprint(p.Score())},
			{Term: "Games played", Text: fmt.Sprint(stats.Games())},
			{Term: "Wins", Text: fmt.Sprint(stats.Wins)},
			{Term: "Best score", Text: fmt.Sprint(stats.Best(""))},
			{Term: "Average score", Text: fmt.Sprint(stats.Average())},
			ui.Rule(),
			{Text: "Most deals cannot be won. The solver can leave those out."},
			{Text: "Winnable deals only (W)", Value: ui.YesNo(winnable.On()), Step: func(int) { v.Toggle(winnable) }},
		}
	}
	v.Show(&ui.Dialog{Title: title, Width: 480, Rows: rows,
		Key: func(key scene.Key) bool {
			if key.Code == 'w' {
				v.Toggle(winnable)
			}
			return key.Code == 'w'
		},
		Buttons: []ui.Choice{
			{Label: "New deal (N)", Do: v.EndAndDeal, Keys: []scene.Code{'n'}},
			{Label: "Replay (R)", Do: v.Replay, Keys: []scene.Code{'r'}},
			{Label: "Quit (Q)", Do: v.EndAndQuit, Keys: []scene.Code{'q'}},
			{Label: "Back (Esc)"},
		}})
}
