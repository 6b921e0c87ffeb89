package main

import (
	"fmt"
	"slices"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/script"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

// scoreFigures says whose scores they are, since a win with the coach's help adds to neither.
func scoreFigures(s store.Stats, variant string) []script.Figure {
	figures := []script.Figure{script.Count("best", "Best unaided score", s.Best(variant)), script.Count("average", "Average unaided score", s.Average())}
	for i := range figures {
		if s.Scored == 0 {
			figures[i].Shown = "none yet"
		}
	}
	return figures
}

// scoreScreen shows the game as ended. It is counted only when the player goes on,
// so Escape can still return to it.
func scoreScreen(s snapshot) ui.Intent {
	stats, p, winnable := s.Stats.With(s.IfLeft...), s.Position, s.Options.Winnable
	title, verdict := "End of the game", fmt.Sprintf("Cards in sequence: %d of 52.", p.InSequence())
	if p.Won() {
		title, verdict = "Congratulations!", s.Congratulation()
	}
	wins := fmt.Sprint(stats.Wins)
	if stats.Assisted > 0 {
		wins = fmt.Sprintf("%d, and %d assisted", stats.Wins, stats.Assisted)
	}
	figures := []ui.Row{{Text: verdict}, {Term: "Score", Text: fmt.Sprint(p.Score())},
		{Term: "Games played", Text: fmt.Sprint(stats.Games())}, {Term: "Wins", Text: wins}}
	for _, f := range scoreFigures(stats, "") {
		figures = append(figures, ui.Row{Term: f.Label, Text: f.Shown})
	}
	rows := func() []ui.Row {
		return append(slices.Clip(figures), ui.Rule(), ui.Row{Text: "Only two deals in five can be won. The solver can pick those."},
			ui.Row{Text: "Winnable deals only (W)", Value: words.YesNo(winnable.On()), Key: 'w', Step: func(int) ui.Intent { return view.Toggle(winnable) }})
	}
	leave := func(way play.Way) ui.Intent { return view.Leave{Way: way, Consent: s.Consent} }
	return view.Show{Dialog: &ui.Dialog{Title: title, Width: 480, Rows: rows, Buttons: []ui.Choice{
		{Label: "New deal (N)", Intent: leave(play.NewDeal), Keys: []scene.Code{'n'}},
		{Label: "Replay (R)", Intent: leave(play.SameDeal), Keys: []scene.Code{'r'}},
		{Label: "Quit (Q)", Intent: view.Series{leave(play.Out), view.Quit}, Keys: []scene.Code{'q'}},
		{Label: "Back (Esc)"},
	}}}
}
