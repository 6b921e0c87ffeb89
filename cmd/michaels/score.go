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
	title, verdict := "End of the game", fmt.Sprintf("Cards in sequence: %d of 52.", p.InSequence())
	if p.Won() {
		title, verdict = "Congratulations!", v.Congratulation()
	}
	wins := fmt.Sprint(stats.Wins)
	if stats.Assisted > 0 {
		wins += fmt.Sprintf(", and %d assisted", stats.Assisted)
	}
	rows := func() []ui.Row {
		return []ui.Row{
			{Text: verdict},
			{Term: "Score", Text: fmt.Sprint(p.Score())},
			{Term: "Games played", Text: fmt.Sprint(stats.Games())},
			{Term: "Wins", Text: wins},
			{Term: "Best score", Text: fmt.Sprint(stats.Best(""))},
			{Term: "Average score", Text: fmt.Sprint(stats.Average())},
			ui.Rule(),
			{Text: "Only two deals in five can be won. The solver can pick those."},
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
