package main

import (
	"image"
	"slices"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view/modern"
	"xparlor/cmd/internal/words"
	"xparlor/game/seahaven"
)

// tally is one line of the modern score.
type tally struct{ label, value words.Message }

const (
	tallyLetters      = 0.135 // their size, in widths of a card
	leastTallyLetters = 10    // in pixels
	leastTallyWidth   = 54    // which "Worst" and a streak take at that size
	tallyLabelAlpha   = 0xe0
)

// drawTallies prints the score on the cloth, in the two gaps of the upper row.
// It reports whether they were wide enough for that.
func drawTallies(c *ui.Canvas, g grid, s *play.Record, cloth modern.Cloth) bool {
	pixels := max(tallyLetters*float64(g.card.X), leastTallyLetters)
	if g.card.X < leastTallyWidth {
		return false
	}
	games := []tally{{words.Text("Wins"), words.Number(s.Wins)}, {words.Text("Losses"), words.Number(s.Losses)}, {words.Text("Games"), words.Number(s.Games())}}
	if s.Assisted > 0 {
		games = slices.Insert(games, 1, tally{words.Text("Assisted"), words.Number(s.Assisted)})
	}
	streaks := []tally{{words.Text("Now"), words.Streak(s.Streak)}, {words.Text("Best"), words.Streak(s.LongestWinning)}, {words.Text("Worst"), words.Streak(-s.LongestLosing)}}
	plain := ui.Style{Size: pixels / c.Zoom, Color: ui.Faded(cloth.Ink, tallyLabelAlpha)}
	strong := ui.Style{Size: plain.Size, Color: cloth.Ink, Bold: true}
	draw := func(column int, heading words.Message, tallies []tally) {
		at, inset := g.at(column, g.upper), max(g.card.X-int(6.4*pixels), 0)/2
		line := ui.Box(at.X+inset, at.Y+g.card.Y/16, g.card.X-2*inset, g.card.Y/6)
		c.Text(line, heading, strong)
		c.Fill(ui.Box(line.Min.X, line.Max.Y, line.Dx(), max(g.card.X/110, 1)), cloth.Edge)
		line = line.Add(image.Pt(0, g.card.Y/24))
		value := plain
		value.Align, value.Color = ui.Right, cloth.Ink
		for _, t := range tallies {
			line = line.Add(image.Pt(0, line.Dy()))
			c.Text(line, t.value, value)
			c.Text(ui.Box(line.Min.X, line.Min.Y, line.Dx()-c.Width(t.value, value)-2, line.Dy()), t.label, plain)
		}
	}
	draw(workLeft-1, words.Text("Score").As("wins and losses"), games)
	draw(workLeft+seahaven.WorkStacks, words.Text("Streaks"), streaks)
	return true
}
