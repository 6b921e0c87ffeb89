package app

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
)

const (
	chartedGames = 40
	listedGames  = 20
)

// ShowStats shows the record, a chart of recent results, and games to play again.
func (s *Session[P, M]) ShowStats() {
	s.store.Refresh()
	stats := s.Stats()
	var rows []ui.Row
	columns := 2
	if float64(s.Size().X) < 420*s.frame.OverlayZoom() {
		columns = 1
	}
	for figures := range slices.Chunk(s.game.figures(stats, s.play.origin.Variant), columns) {
		rows = append(rows, ui.Row{Height: 19, Paint: func(c *ui.Canvas, r image.Rectangle) { drawFigures(c, r, stats, figures, columns) }})
	}
	if len(stats.Recent) > 0 {
		rows = append(rows, ui.Heading("Recent results: wins up, losses down"),
			ui.Row{Height: 40, Paint: func(c *ui.Canvas, r image.Rectangle) { drawChart(c, r, stats.Recent) }},
			ui.Heading("Click a game to play it again"))
	}
	for _, r := range stats.Recent[:min(len(stats.Recent), listedGames)] {
		outcome := map[store.Outcome]string{store.Win: "won", store.Loss: "lost", store.Assisted: "assisted"}[r.Outcome]
		if r.Hopeless {
			outcome += ", unwinnable"
		}
		if r.Score != nil {
			outcome += fmt.Sprint(", ", *r.Score)
		}
		row := s.replayRow(capitalized(s.game.label(r.Origin))+": "+outcome, r)
		row.Note = cmp.Or(s.game.variant(r.Variant).Title, row.Note)
		rows = append(rows, row)
	}
	buttons := []ui.Choice{{Label: "Close"}}
	if s.game.PlaysForScore {
		buttons = append(buttons, ui.Choice{Label: "High scores", Do: s.ShowHighScores})
	}
	s.Show(&ui.Dialog{Title: "Statistics", Width: 500, Rows: ui.Fixed(rows...), Buttons: buttons})
}

// ShowHighScores shows a table for each variant, the one on the table first.
func (s *Session[P, M]) ShowHighScores() {
	s.store.Refresh()
	tables, current := s.Stats().HighScores, s.play.origin.Variant
	variants := slices.SortedFunc(maps.Keys(tables), func(a, b string) int {
		return cmp.Compare(strings.TrimPrefix(a, current), strings.TrimPrefix(b, current))
	})
	rows := []ui.Row{{Text: "Games finished without the coach. Click one to play it again."}}
	for _, variant := range variants {
		rows = append(rows, ui.Heading(s.game.variant(variant).Title))
		for i, r := range tables[variant] {
			rows = append(rows, s.replayRow(fmt.Sprintf("%d.  %d, %s", i+1, *r.Score, s.game.label(r.Origin)), r))
		}
	}
	s.Show(&ui.Dialog{Title: "High scores", Width: 440, Rows: ui.Fixed(rows...), Buttons: []ui.Choice{{Label: "Close"}}})
}

func (s *Session[P, M]) replayRow(text string, r store.Result) ui.Row {
	return ui.Row{Text: text, Note: clock(time.Duration(r.Seconds)*time.Second) + " · " + r.Date, Do: func() { s.goTo(r.Origin) }}
}

func drawFigures(c *ui.Canvas, r image.Rectangle, stats store.Stats, figures []figure, columns int) {
	gap := r.Dx() / 20
	width := (r.Dx()+gap)/columns - gap
	for i, f := range figures {
		cell, value := ui.Box(r.Min.X+i*(width+gap), r.Min.Y, width, r.Dy()), strconv.Itoa(f.value)
		if f.name == "streak" {
			value = Streak(stats)
		}
		style := ui.Style{Size: 13, Bold: true, Color: ui.Ink, Align: ui.Right}
		c.Text(cell, value, style)
		cell.Max.X -= c.Width(value, style) + c.Px(4)
		c.Text(cell, f.label, ui.Style{Size: 13, Color: ui.Ink})
	}
}

// drawChart draws a bar for each game, the newest at the right. An assisted win
// is half as tall as a win.
func drawChart(c *ui.Canvas, r image.Rectangle, recent []store.Result) {
	recent = recent[:min(len(recent), chartedGames)]
	pitch, half := r.Dx()/chartedGames, r.Dy()/2-1
	middle := r.Min.Y + half
	c.Fill(ui.Box(r.Min.X, middle, r.Dx(), 1), ui.Muted)
	for i, result := range recent {
		x, width := r.Min.X+(len(recent)-1-i)*pitch, max(pitch*3/4, 1)
		switch result.Outcome {
		case store.Win:
			c.Fill(ui.Box(x, middle-half, width, half), ui.Good)
		case store.Assisted:
			c.Fill(ui.Box(x, middle-half/2, width, half/2), ui.Accent)
		case store.Loss:
			c.Fill(ui.Box(x, middle+1, width, half), ui.Bad)
		}
	}
}
