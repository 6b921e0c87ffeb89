package app

import (
	"maps"
	"slices"
	"time"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/script"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/solver"
	"xparlor/x11/scene"
)

const listedGames = 20

// statsDialog shows the record, the progress, and games to play again.
func statsDialog[P game.Position[P, M], M game.Move](g *Game[P, M], s view.Snapshot[P, M]) *ui.Dialog {
	variant, _ := g.Rules.Variant(s.Origin.Variant)
	title, rows := words.Text("Statistics"), figureRows(g, s)
	if g.SeparateVariants {
		title = words.Text("Statistics: %v", variant.Title)
	} else if !variant.Title.IsZero() {
		rows = append(rows, ui.Rule(), ui.Row{Text: words.Text("Time and moves: %v. The rest: all sizes.", variant.Title)})
	}
	recent := newestFirst(s.Stats)
	rows = slices.Concat(trendRows(s.Stats, play.DateOf(s.Now)), rows, trainingRows(s.Stats, play.DateOf(s.Now)))
	if len(recent) > 0 {
		rows = append(rows, ui.Heading(words.Text("Click a game to play it again")))
	}
	for _, r := range recent[:min(len(recent), listedGames)] {
		rows = append(rows, resultRow(g, r))
	}
	reset := view.Confirm(words.Text("Reset the statistics?"), words.Text("They start again from nothing. The old results stay in the file."), words.Text("Reset"), view.ResetStats).Safely()
	return &ui.Dialog{Title: title, Width: 520, Rows: ui.Fixed(rows...), Buttons: slices.Concat([]ui.Choice{{Label: words.Text("Close")}}, g.Tables,
		[]ui.Choice{{Label: words.Text("Review a game…"), Intent: view.ShowPastGames, Keys: []scene.Code{'e'}}, {Label: words.Text("Reset…"), Intent: reset}})}
}

// figureRows sets the totals beside the records, or above them in a narrow window.
func figureRows[P game.Position[P, M], M game.Move](g *Game[P, M], s view.Snapshot[P, M]) (rows []ui.Row) {
	var totals, streaks []script.Figure
	for _, f := range g.AllFigures(s.Stats, s.Origin.Variant, play.DateOf(s.Now)) {
		if f.OfStreaks {
			streaks = append(streaks, f)
		} else if !f.Label.IsZero() {
			totals = append(totals, f)
		}
	}
	columns := [][]script.Figure{append(totals, moreTotals(s.Stats)...), append(streaks, moreRecords(s.Stats, s.Origin.Variant)...)}
	if float64(s.Size.X) < 420*max(s.Zoom, 0.9*s.Scale) {
		columns = [][]script.Figure{slices.Concat(columns...)}
	}
	for line := range max(len(columns[0]), len(columns[len(columns)-1])) {
		figures := make([]ui.Figure, len(columns))
		for i, column := range columns {
			if line < len(column) {
				figures[i] = ui.Figure{Label: column[line].Label, Value: column[line].Shown}
			}
		}
		rows = append(rows, ui.Row{Figures: figures})
	}
	return rows
}

// moreTotals are those that scripts are not given.
func moreTotals(s *play.Record) []script.Figure {
	figures := []script.Figure{{Label: words.Text("Share of wins"), Shown: words.NoneYet}}
	if decided := s.Wins + s.Losses; decided > 0 {
		figures[0].Shown = words.Text("%d%%", (100*s.Wins+decided/2)/decided)
	}
	if s.Pars > 0 {
		figures = append(figures, script.Figure{Label: words.Text("Games at par"), Shown: words.Text("%d of %d", s.ParsMet, s.Pars)},
			script.Figure{Label: words.Text("Behind par, on average"), Shown: words.Data("%.1f", float64(s.BehindPar)/float64(s.Pars))})
	}
	return figures
}

// moreRecords are those that scripts are not given.
func moreRecords(s *play.Record, variant string) []script.Figure {
	fastest, fewest := words.NoneYet, words.NoneYet
	if best, has := s.Bests[variant]; has {
		fastest, fewest = words.Clock(time.Duration(best.Seconds.Value)*time.Second), words.Number(best.Moves.Value)
	}
	return []script.Figure{{Label: words.Text("Best time"), Shown: fastest}, {Label: words.Text("Fewest moves"), Shown: fewest}}
}

// pastGamesDialog lists the games whose moves are kept. One is replayed only when it is chosen.
func pastGamesDialog[P game.Position[P, M], M game.Move](g *Game[P, M], s view.Snapshot[P, M]) *ui.Dialog {
	rows := []ui.Row{{Text: words.Text("Choose a game to go through it with the solver.")}}
	for _, r := range newestFirst(s.Stats) {
		if row := resultRow(g, r); r.Reviewable() {
			row.Intent = view.Recall(r.ID)
			rows = append(rows, row)
		}
	}
	if len(rows) == 1 {
		rows[0].Text = words.Text("No game has been finished yet whose moves are kept.")
	}
	return &ui.Dialog{Title: words.Text("Review a game"), Width: 500, Rows: ui.Fixed(rows...), Buttons: []ui.Choice{{Label: words.Text("Close")}}}
}

func resultRow[P game.Position[P, M], M game.Move](g *Game[P, M], r play.Result) ui.Row {
	row := replayRow(outcomeOf(r).With(view.Label(g.Words, r.Origin)), r)
	if r.Found.Grade != grade.Any {
		row.Text = words.List(row.Text, words.Grades[r.Found.Grade])
	}
	if r.Score.Known {
		row.Text = words.Series(row.Text, words.Number(r.Score.Value))
	}
	if variant, known := g.Rules.Variant(r.Variant); known && !g.SeparateVariants && !variant.Title.IsZero() {
		row.Note = variant.Title
	}
	return row
}

// outcomeOf returns how a result is listed, after its deal.
func outcomeOf(r play.Result) words.Message {
	switch won := r.Outcome == play.Win; {
	case r.Outcome == play.Unfinished:
		return words.Text("%v: unfinished")
	case r.Replay && won && r.Helped:
		return words.Text("%v: replay, assisted")
	case r.Replay && won:
		return words.Text("%v: replay, won")
	case r.Replay:
		return words.Text("%v: replay, lost")
	case won && r.Helped:
		return words.Text("%v: assisted")
	case won:
		return words.Text("%v: won")
	case r.Found.Verdict == solver.Impossible:
		return words.Text("%v: lost, unwinnable")
	}
	return words.Text("%v: lost")
}

func newestFirst(r *play.Record) []play.Result {
	results := slices.Clone(r.Recent)
	slices.Reverse(results)
	return results
}

// highScoresDialog shows a table for each variant, the one on the table first.
func highScoresDialog[P game.Position[P, M], M game.Move](g *Game[P, M], s view.Snapshot[P, M]) *ui.Dialog {
	tables := s.Stats.HighScores
	variants := slices.Sorted(maps.Keys(tables))
	if i := slices.Index(variants, s.Origin.Variant); i > 0 {
		variants = slices.Concat(variants[i:i+1], variants[:i], variants[i+1:])
	}
	rows := []ui.Row{{Text: words.Text("Games finished without the coach. Click one to play it again.")}}
	for _, name := range variants {
		variant, _ := g.Rules.Variant(name)
		rows = append(rows, ui.Heading(variant.Title))
		for i, r := range tables[name] {
			rows = append(rows, replayRow(words.Data("%d.  %d, %v", i+1, r.Score.Value, view.Label(g.Words, r.Origin)), r))
		}
	}
	return &ui.Dialog{Title: words.Text("High scores"), Width: 440, Rows: ui.Fixed(rows...), Buttons: []ui.Choice{{Label: words.Text("Close")}}}
}

func replayRow(text words.Message, r play.Result) ui.Row {
	return ui.Row{Text: text, Note: words.List(words.Clock(time.Duration(r.Seconds)*time.Second), words.Data("%s", r.Date.Add(0))),
		Intent: view.Leave{Way: play.Elsewhere, Origin: r.Origin}}
}
