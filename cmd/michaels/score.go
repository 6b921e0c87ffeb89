package main

import (
	"slices"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/script"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/solver"
	"xparlor/x11/scene"
)

// scoreFigures says whose scores they are, since a win with the coach's help adds to neither.
func scoreFigures(s *play.Record) []script.Figure {
	figures := []script.Figure{script.Count("best", words.Text("Best unaided score"), s.BestScore("")), script.Count("average", words.Text("Average unaided score"), s.Average())}
	for i := range figures {
		if s.Scored == 0 {
			figures[i].Shown = words.NoneYet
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
	title, verdict := words.Text("End of the game"), words.Text("Cards in sequence: %d of 52.", p.InSequence())
	if p.Won() {
		title, verdict = words.Text("Congratulations!"), s.Congratulation()
	} else if best := s.Result.Score; !s.Counted && best.Value > p.Score() {
		verdict = words.Paragraph(verdict, words.Text("Before you went back you scored %d, and that is what counts.", best.Value))
	}
	if s.Found.Verdict == solver.Impossible {
		verdict = words.Paragraph(verdict, s.Words.Hopeless)
	} else if s.Found.Grade != grade.Any {
		title = words.List(title, s.GradedName())
	}
	wins := words.Number(stats.Wins)
	if stats.Assisted > 0 {
		wins = words.Text("%d, and %d assisted", stats.Wins, stats.Assisted)
	}
	record := append([]script.Figure{{Label: words.Text("Games played"), Shown: words.Number(stats.Games())}, {Label: words.Text("Wins"), Shown: wins}}, scoreFigures(stats)...)
	figures := []ui.Row{{Text: verdict}}
	if score := words.Number(p.Score()); s.Original {
		record = slices.Insert(record, 0, script.Figure{Label: words.Text("Score"), Shown: score})
	} else {
		figures = slices.Insert(figures, 0, ui.FigureRow(append([]ui.Figure{{Label: words.Text("Score"), Value: score}}, s.Figures()...)))
	}
	for _, f := range record {
		figures = append(figures, ui.Row{Figures: []ui.Figure{{Label: f.Label, Value: f.Shown}}})
	}
	figures = append(figures, ui.Rule())
	if s.Moves > 0 {
		figures = append(figures, ui.Row{Text: words.Text("Review this game"), Shortcut: ui.Ctrl('e'), Key: 'e', Intent: view.Review})
	}
	if copied := s.CopyDaily(); copied != nil {
		figures = append(figures, ui.Row{Text: words.Text("Copy today's result"), Intent: copied})
	}
	rows := func() []ui.Row {
		return append(slices.Clip(figures),
			ui.Row{Text: words.WithKey(s.Words.WinnableOnly, ui.KeyName(ui.Plain('w'))), Value: words.YesNo(winnable.On()), Key: 'w', Step: func(int) ui.Intent { return view.Toggle(winnable) }},
			ui.Row{Text: words.Text("Only two deals in five can be won.")})
	}
	leave := func(way play.Way) ui.Intent { return view.Leave{Way: way, Consent: play.Consent(s.ID)} }
	button := func(key scene.Code, label, brief words.Message, intent ui.Intent) ui.Choice {
		if s.Original { // it has forty letters for all four
			return ui.Choice{Label: words.Data("%v:%v", ui.KeyName(ui.Plain(key)), brief), Intent: intent, Keys: []scene.Code{key}}
		}
		return ui.Choice{Label: label, Key: ui.Plain(key), Intent: intent, Keys: []scene.Code{key}}
	}
	return &ui.Dialog{Title: title, Width: 410, Aside: p.Won() && !s.Original, Rows: rows, Buttons: []ui.Choice{
		button('n', words.Text("New deal"), words.Text("new"), leave(play.NewDeal)),
		button('r', words.Text("Replay"), words.Text("replay"), leave(play.SameDeal)),
		button('q', words.Text("Quit"), words.Text("quit"), view.Series{leave(play.Out), view.Quit}),
		button(scene.Escape, words.Text("Back"), words.Text("back"), nil),
	}}
}
