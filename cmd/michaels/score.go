package main

import (
	"fmt"
	"image"
	"slices"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/script"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

// scoreFigures says whose scores they are, since a win with the coach's help adds to neither.
func scoreFigures(s *play.Record) []script.Figure {
	figures := []script.Figure{script.Count("best", "Best unaided score", s.BestScore("")), script.Count("average", "Average unaided score", s.Average())}
	for i := range figures {
		if s.Scored == 0 {
			figures[i].Shown = "none yet"
		}
	}
	return figures
}

// scoreScreen shows the game as ended. It is counted only when the player goes on,
// so Escape can still return to it.
func scoreScreen(s snapshot) *ui.Dialog {
	stats, p, winnable := s.Stats, s.Position, s.Options.Winnable
	if s.Result.ID != "" {
		stats = stats.With(play.Fact{Result: &s.Result})
	}
	title, verdict := "End of the game", fmt.Sprintf("Cards in sequence: %d of 52.", p.InSequence())
	if p.Won() {
		title, verdict = "Congratulations!", s.Congratulation()
	} else if best := s.Result.Score; !s.Counted && best.Value > p.Score() {
		verdict = words.Paragraph(verdict, fmt.Sprintf("Before you went back you scored %d, and that is what counts.", best.Value))
	}
	wins := fmt.Sprint(stats.Wins)
	if stats.Assisted > 0 {
		wins = fmt.Sprintf("%d, and %d assisted", stats.Wins, stats.Assisted)
	}
	record := append([]script.Figure{{Label: "Games played", Shown: fmt.Sprint(stats.Games())}, {Label: "Wins", Shown: wins}}, scoreFigures(stats)...)
	figures, labels := []ui.Row{{Text: verdict}}, [...]string{"New deal (N)", "Replay (R)", "Quit (Q)", "Back (Esc)"}
	if score := fmt.Sprint(p.Score()); s.Original {
		record, labels = slices.Insert(record, 0, script.Figure{Label: "Score", Shown: score}), [...]string{"N:new", "R:replay", "Q:quit", "Esc:back"}
	} else {
		figures = slices.Insert(figures, 0, ui.FigureRow(append([]ui.Figure{{Label: "Score", Value: score}}, s.Figures()...)))
	}
	for _, f := range record {
		figures = append(figures, ledgerRow(f))
	}
	figures = append(figures, ui.Rule())
	if s.Moves > 0 {
		figures = append(figures, ui.Row{Text: "Review this game", Note: "Ctrl-E", Key: 'e', Intent: view.Review})
	}
	if copied := s.CopyDaily(); copied != nil {
		figures = append(figures, ui.Row{Text: "Copy today's result", Intent: copied})
	}
	rows := func() []ui.Row {
		return append(slices.Clip(figures),
			ui.Row{Text: "Winnable deals only (W)", Value: words.YesNo(winnable.On()), Key: 'w', Step: func(int) ui.Intent { return view.Toggle(winnable) }},
			ui.Row{Text: "Only two deals in five can be won."})
	}
	leave := func(way play.Way) ui.Intent { return view.Leave{Way: way, Consent: play.Consent(s.ID)} }
	return &ui.Dialog{Title: title, Width: 410, Aside: p.Won() && !s.Original, Rows: rows, Buttons: []ui.Choice{
		{Label: labels[0], Intent: leave(play.NewDeal), Keys: []scene.Code{'n'}},
		{Label: labels[1], Intent: leave(play.SameDeal), Keys: []scene.Code{'r'}},
		{Label: labels[2], Intent: view.Series{leave(play.Out), view.Quit}, Keys: []scene.Code{'q'}},
		{Label: labels[3]},
	}}
}

// ledgerRow has a figure's label at the left, and its value at the right.
func ledgerRow(f script.Figure) ui.Row {
	return ui.Row{Term: f.Label, Text: f.Shown, Height: 19, Paint: func(c *ui.Canvas, r image.Rectangle) {
		c.Text(r, f.Label, ui.Style{Size: 13, Color: c.Theme.Panel.Ink})
		c.Text(r, f.Shown, ui.Style{Size: 13, Bold: true, Color: c.Theme.Panel.Ink, Align: ui.Right})
	}}
}
