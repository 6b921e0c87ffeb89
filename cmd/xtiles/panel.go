package main

import (
	"image"
	"slices"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/cmd/xtiles/internal/soft"
	"xparlor/game/tiles"
	"xparlor/x11/scene"
)

// column is room that is used up from the top.
type column struct{ image.Rectangle }

func (r *column) take(height int) image.Rectangle {
	r.Min.Y += height
	return ui.Box(r.Min.X, r.Min.Y-height, r.Dx(), height)
}

// drawPanel draws, beside the board, the score, how many tiles of each colour are left,
// and the best scores at this size. It returns the heights at which it may be cut short.
func (k *modernLook) drawPanel(c *ui.Canvas, panel image.Rectangle, b board, s snapshot) (breaks []int) {
	drawTray(c, panel, c.Px(12))
	room := column{panel.Inset(c.Px(15))}
	take := func(height float64) image.Rectangle { return room.take(c.Px(height)) }
	small, figure := ui.Style{Size: 12, Color: modernTheme.faint}, ui.Style{Size: 15, Bold: true, Color: ui.White}
	heading := func(text words.Message) {
		breaks = append(breaks, room.Min.Y)
		c.Fill(ui.Centered(take(19), room.Dx(), max(int(c.Zoom), 1)), modernTheme.rule)
		c.Text(take(20), text, small)
	}
	title := words.Text("Score")
	if b.position.Over() {
		title = words.Text("Final score")
	}
	k.drawSmiley(c, ui.Box(room.Max.X-c.Px(34), room.Min.Y+c.Px(2), c.Px(34), c.Px(34)), s)
	c.Text(take(16), title, small)
	c.Text(take(46), words.Number(b.position.Score()), ui.Style{Size: 38, Bold: true, Color: ui.White})
	if par, shown := k.hand.par(s); shown {
		c.Text(take(18), par, ui.Style{Size: 13, Color: modernTheme.gain})
		track := ui.Centered(take(10), room.Dx(), c.Px(5))
		c.Round(track, c.Px(2), modernTheme.rule)
		track.Max.X = track.Min.X + track.Dx()*min(max(b.position.Score(), 0), max(s.Found.Par.Value, 1))/max(s.Found.Par.Value, 1)
		c.Round(track, c.Px(2), modernTheme.gain)
	}
	if b.position.Over() {
		for _, part := range reckoning(b.position) {
			line, value := take(22), figure
			value.Align = ui.Right
			c.Text(line, part.Label, ui.Style{Size: 13, Color: modernTheme.faint})
			c.Text(line, part.Value, value)
		}
	} else {
		heading(words.Text("Tiles left"))
		k.drawCounts(c, take(float64((k.hand.variant.Colors+1)/2*countHeight)), b, figure)
	}
	if room.Dy() < c.Px(64) {
		return append(breaks, room.Min.Y)
	}
	name := variantName(k.hand.variant)
	variant, _ := variantNamed(name)
	heading(words.Text("Best at %v", variant.Title))
	table, from := s.Stats.HighScores[name], room.Min.Y
	if len(table) == 0 {
		none := words.Text("None yet")
		if slices.ContainsFunc(s.Stats.Recent, func(r play.Result) bool { return r.Variant == name && r.Score.Known }) {
			none = words.Text("None yet without help")
		}
		c.Text(take(22), none, ui.Style{Size: 13, Color: ui.White})
	}
	for i := 0; i < len(table) && room.Dy() >= c.Px(22); i++ {
		line, score, date := take(22), figure, small
		date.Align = ui.Right
		when := words.Data("%s", table[i].Date.Add(0))
		if table[i].ID == s.ID {
			score.Color, when = modernTheme.gain, words.Text("this game")
		}
		c.Text(line, words.Number(table[i].Score.Value), score)
		c.Text(line, when, date)
		breaks = append(breaks, room.Min.Y)
	}
	c.Spot(image.Rect(room.Min.X-c.Px(6), from, room.Max.X+c.Px(6), room.Min.Y), ui.Choice{Label: highScores.Label, Intent: ui.If(len(table) > 0 && s.Notice.IsZero(), highScores.Intent)})
	return append(breaks, room.Min.Y)
}

// drawSmiley draws the original's button that undoes.
func (k *modernLook) drawSmiley(c *ui.Canvas, box image.Rectangle, s snapshot) {
	c.Add(scene.Place(k.smileys.Get(smiley{box.Dx(), moodOf(s.Position)}, func(s smiley) *scene.Sprite {
		return ui.Sprite(bitmaps.Smiley(s.size, s.mood, modernTheme.smiley), image.Pt(s.size, s.size))
	}), box.Min))
	c.Spot(box, ui.Choice{Label: words.Text("The smiley"), Intent: view.Undo})
}

// reckoning returns the two parts of a final score.
func reckoning(p position) []ui.Figure {
	left := tilesLeft(p)
	label, change := words.Plural("%d tile left", "%d tiles left").With(left), -left
	if p.Won() {
		label, change = words.Text("A clear board"), tiles.ClearBonus
	}
	return []ui.Figure{{Label: words.Text("Groups"), Value: words.Number(p.Score() - change)}, {Label: label, Value: words.Data("%+d", change)}}
}

// countHeight is that of a line of two counts, at scale 1.
const countHeight = 30

func (k *modernLook) drawCounts(c *ui.Canvas, area image.Rectangle, b board, style ui.Style) {
	var left [tiles.MaxColors + 1]int
	for _, kind := range tilesOf(b.position) {
		left[kind]++
	}
	for i := range k.hand.variant.Colors {
		swatch := ui.Box(area.Min.X+i%2*area.Dx()/2, area.Min.Y+c.Px(float64(i/2*countHeight+4)), c.Px(24), c.Px(24))
		k.drawSwatch(c, swatch, b, tiles.Color(i+1))
		c.Text(ui.Box(swatch.Max.X+c.Px(7), swatch.Min.Y, area.Dx()/2-c.Px(31), swatch.Dy()), words.Number(left[i+1]), style)
	}
}

// drawSwatch draws one tile of a kind.
func (k *modernLook) drawSwatch(c *ui.Canvas, box image.Rectangle, b board, kind tiles.Color) {
	switch {
	case b.coloring.bw:
		c.Add(k.pattern(box, b, kind))
		c.Frame(box, 1, ui.White)
	case k.hand.flat():
		c.Fill(box, b.coloring.face[kind])
	default:
		c.Add(scene.Place(k.sets.Get(box.Dx(), soft.NewSet).Tile(0, inksOf(b.coloring, kind)), box.Min))
	}
	plates, marks := k.symbol(nil, nil, box, b, kind)
	c.Add(append(plates, marks...)...)
}

// drawInPanel sets a notice at the foot of the panel, where it hides no tile and none
// of the picture. It reports false, and draws nothing, if the notice is too long.
func drawInPanel(c *ui.Canvas, panel image.Rectangle, breaks []int, n ui.Notice) bool {
	pad, figure, button := c.Px(9), c.Px(40), c.Px(32)
	room, body := panel.Inset(c.Px(6)), ui.Style{Size: 13, Color: ui.White}
	lines, lineHeight := ui.Wrap(c.Font(body), n.Text, room.Dx()-2*pad), c.Font(body).LineHeight()
	height := 2*pad + len(n.Figures)*figure + len(lines)*lineHeight + len(n.Choices)*button
	card := ui.Box(room.Min.X, room.Max.Y-height, room.Dx(), height)
	above, _ := slices.BinarySearch(breaks, card.Min.Y)
	if above == 0 {
		return false
	}
	n.Frame(c, card, func() {
		c.Fill(image.Rect(room.Min.X, breaks[above-1], room.Max.X, card.Min.Y+pad), modernTheme.seam)
		c.Plate(card, c.Px(8), modernTheme.notice)
		rest := column{card.Inset(pad)}
		for _, f := range n.Figures {
			line, note := rest.take(figure), ui.Style{Size: 11.5, Color: modernTheme.faint}
			label := ui.Box(line.Min.X, line.Min.Y, line.Dx()/2, figure*2/5)
			beside := label
			if f.Note.IsZero() {
				beside.Max.Y += label.Dy()
			}
			c.Text(beside, f.Label, ui.Style{Size: 13, Color: ui.White})
			if f.Record {
				note.Bold, note.Color = true, c.Theme.Praise
			}
			c.Text(label.Add(image.Pt(0, label.Dy())), f.Note, note)
			c.Text(ui.Box(label.Max.X, line.Min.Y, label.Dx(), 2*label.Dy()), f.Value, ui.Style{Size: 24, Bold: true, Color: ui.White, Align: ui.Right})
		}
		for _, text := range lines {
			c.Text(rest.take(lineHeight), text, body)
		}
		for _, choice := range n.Choices {
			rest.take(c.Px(6))
			c.Button(rest.take(button-c.Px(6)), choice)
		}
	})
	return true
}
