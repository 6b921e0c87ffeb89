package app

import (
	"image"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
)

var weekdays = []words.Message{words.Text("Mon"), words.Text("Tue"), words.Text("Wed"), words.Text("Thu"), words.Text("Fri"), words.Text("Sat"), words.Text("Sun")}

const calendarWeeks = 5

// calendar is the days' deals, of which one is chosen.
type calendar struct {
	record        *play.Record
	today, chosen play.Date
	late          map[play.Date]bool // its deal has a result, whenever it was played
}

// calendarDialog lets the player take up the deal of any past day.
func calendarDialog[P game.Position[P, M], M game.Move](_ *Game[P, M], s view.Snapshot[P, M]) *ui.Dialog {
	k := &calendar{record: s.Stats, today: play.DateOf(s.Now), late: map[play.Date]bool{}}
	for _, r := range s.Stats.Recent {
		k.late[play.DayOfNumber(r.Deal)] = r.Numbered()
	}
	for k.chosen = k.today; k.record.PlayedDay(k.chosen) || k.late[k.chosen]; {
		k.chosen = k.chosen.Add(-1)
	}
	d := &ui.Dialog{Title: words.Text("Calendar"), Width: 380, Focus: 1, Buttons: []ui.Choice{{Label: words.Text("Play that day")}, {Label: words.Text("Close")}}}
	d.Rows = func() []ui.Row {
		d.Buttons[0].Intent = view.PlayDay(k.chosen)
		return []ui.Row{{Text: words.Text("Day"), Note: k.standing(k.chosen), Value: words.Data("%s", k.chosen), Step: func(by int) ui.Intent {
			k.chosen = min(k.chosen.Add(by), k.today)
			return nil
		}}, {Height: 30*calendarWeeks + 26, Paint: k.draw},
			{Text: words.Text("A tick is a day played on the day, and a dot one made up later. Only the first kind adds to your days in a row.")}}
	}
	return d
}

func (k *calendar) standing(day play.Date) words.Message {
	switch {
	case k.record.PlayedDay(day):
		return words.Text("played")
	case k.late[day]:
		return words.Text("made up")
	}
	return words.Text("not played")
}

// draw shows the weeks up to today's, or earlier ones if the chosen day is among those.
func (k *calendar) draw(c *ui.Canvas, area image.Rectangle) {
	const days = 7 * calendarWeeks
	first := k.today.Add(7 - days - (int(k.today.Time().Weekday())+6)%7)
	for first > k.chosen {
		first = first.Add(-days)
	}
	head := c.Px(22)
	size := image.Pt(area.Dx()/7, (area.Dy()-head-c.Px(4))/calendarWeeks)
	for i, name := range weekdays {
		c.Text(ui.Box(area.Min.X+i*size.X, area.Min.Y, size.X, head), name, ui.Style{Size: 11, Color: c.Theme.Muted, Align: ui.Center})
	}
	for i := 0; i < days && first.Add(i) <= k.today; i++ {
		day, cell, face := first.Add(i), ui.Box(area.Min.X+i%7*size.X, area.Min.Y+head+i/7*size.Y, size.X, size.Y).Inset(c.Px(1)), c.Theme.Field
		if face.Edge = c.Theme.Rule; day == k.chosen {
			face = c.Theme.Focus
		}
		c.Plate(cell, c.Radius(4), face)
		half := ui.Box(cell.Min.X, cell.Min.Y, cell.Dx()*3/5, cell.Dy())
		c.Text(half, words.Number(day.Time().Day()), ui.Style{Size: 12, Bold: day == k.today, Color: face.Ink, Align: ui.Center})
		half, side := image.Rect(half.Max.X, cell.Min.Y, cell.Max.X-c.Px(2), cell.Max.Y), min(cell.Dy()/2, cell.Dx()/3)
		if k.record.PlayedDay(day) {
			c.Sign(bitmaps.Check, half, side, c.Theme.Good)
		} else if k.late[day] {
			c.Round(ui.Centered(half, side/2, side/2), side, c.Theme.Accent)
		}
		c.Spot(cell, ui.Choice{Label: words.Series(words.Data("%s", day), k.standing(day)), Intent: view.Series{view.Show{}, view.PlayDay(day)}})
	}
}
