package app

import (
	"image"
	"slices"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
)

// chartedGames is the most that the trend shows, and lately is how many of them stand for the player's present form.
const chartedGames, lately = 40, 5

// skilled returns the last results that tell how well the player played, the oldest first.
func skilled(r *play.Record) []play.Result {
	all := slices.DeleteFunc(slices.Clone(r.Recent), func(r play.Result) bool { return !r.Counts() || r.Helped || !r.Found.Skill.Known })
	return all[max(len(all)-chartedGames, 0):]
}

func meanSkill(results []play.Result) (sum int) {
	for _, r := range results {
		sum += r.Found.Skill.Value
	}
	return (sum + len(results)/2) / max(len(results), 1)
}

// encouragement says one good thing that is true, and one thing to do next.
func encouragement(r *play.Record, today play.Date) words.Message {
	games := skilled(r)
	split := max(len(games)-lately, (len(games)+1)/2)
	before, now := meanSkill(games[:split]), meanSkill(games[split:])
	const worthPraise = 50
	best := 0
	for _, g := range games {
		best = max(best, g.Found.Skill.Value)
	}
	var good words.Message
	switch {
	case len(games) >= 3 && now >= before+5:
		good = words.Text("You are playing better: %d out of 100 lately, and %d before.", now, before)
	case r.Streak > 1:
		good = words.Plural("You have won %d game in a row.", "You have won %d games in a row.").With(r.Streak)
	case r.Hopeless > 0 && 3*r.Hopeless >= r.Losses:
		good = words.Plural("Nobody could have won %d of the games that you lost.", "Nobody could have won %d of the games that you lost.").With(r.Hopeless)
	case best >= worthPraise:
		good = words.Text("Your best recent game was rated %d out of 100.", best)
	case r.Games() > 0:
		good = words.Text("You have made a start.")
	default:
		return words.Text("Finish a game or two, and this page will show how you are getting on.")
	}
	next, easy := words.Text("A few puzzles a day will sharpen your eye."), r.ByGrade[grade.Easy]
	switch due := len(r.Due(today)); {
	case due > 0:
		next = words.Plural("To improve, learn from the %d mistake that has been kept for you.", "To improve, learn from the %d mistakes that have been kept for you.").With(due)
	case r.Wins == 0:
		next = words.Text("For a first win, choose the easy difficulty under New.")
	case easy.Wins >= 3 && 4*easy.Wins >= 3*easy.Games && r.ByGrade[grade.Hard].Games < easy.Games:
		next = words.Text("You win most easy games: try a harder difficulty under New.")
	}
	return words.Paragraph(good, next)
}

// trendRows says how the player is getting on, and shows it.
func trendRows(r *play.Record, today play.Date) []ui.Row {
	rows := []ui.Row{{Text: encouragement(r, today)}}
	if games := skilled(r); len(games) > 0 {
		var skills []words.Message
		for _, g := range games[max(len(games)-lately, 0):] {
			skills = append(skills, words.Number(g.Found.Skill.Value))
		}
		rows = append(rows, ui.Heading(words.Text("How well you played")),
			ui.Row{Text: words.Text("Your last games, out of 100: %v.", words.Series(skills...)), Height: 74, Paint: func(c *ui.Canvas, area image.Rectangle) { drawTrend(c, area, games) }})
	}
	return append(rows, ui.Rule())
}

// trainingRows has the results by grade, and the ways to train.
func trainingRows(r *play.Record, today play.Date) []ui.Row {
	var grades []ui.Figure
	for g := grade.Easy; g <= grade.Hard; g++ {
		grades = append(grades, ui.Figure{Label: words.Grades[g], Value: words.Data("%d/%d", r.ByGrade[g].Wins, r.ByGrade[g].Games)})
	}
	return []ui.Row{ui.Heading(words.Text("Wins by grade")), ui.Row{Figures: grades}, ui.Rule(),
		ui.Row{Text: words.Text("Learn from my mistakes"), Note: words.Plural("%d waiting", "%d waiting").With(len(r.Due(today))), Intent: view.NextMistake},
		ui.Row{Text: words.Text("Puzzle"), Note: words.Text("%d of %d solved", r.Solved, r.Puzzles), Intent: view.NextPuzzle},
		ui.Row{Text: words.Text("Calendar…"), Note: words.Text("play a day that you missed"), Intent: view.ShowCalendar}}
}

// drawTrend draws a bar for each game: filled for a win, and hollow for a loss.
func drawTrend(c *ui.Canvas, area image.Rectangle, games []play.Result) {
	style := ui.Style{Size: 10.5, Color: c.Theme.Muted}
	line := c.Font(style).LineHeight()
	c.Text(ui.Box(area.Min.X, area.Max.Y-line, area.Dx(), line), words.Text("Out of 100. Losses are hollow."), style)
	area.Max.Y -= line + c.Px(2)
	c.Fill(ui.Box(area.Min.X, area.Min.Y, area.Dx(), 1), c.Theme.Rule)
	c.Fill(ui.Box(area.Min.X, area.Max.Y, area.Dx(), 1), c.Theme.Muted)
	pitch := min(area.Dx()/len(games), c.Px(40))
	for i, g := range games {
		height := max(area.Dy()*g.Found.Skill.Value/100, 3)
		bar, ink := ui.Box(area.Min.X+i*pitch, area.Max.Y-height, max(pitch*4/5, 1), height), c.Theme.Panel.Ink
		if c.Frame(bar, max(c.Px(1), 1), c.Theme.Accent); g.Outcome == play.Win {
			ink = c.Theme.Panel.Face
			c.Fill(bar, c.Theme.Accent)
		}
		number, label := ui.Style{Size: 10.5, Color: ink, Align: ui.Center}, ui.Box(bar.Min.X, bar.Min.Y+c.Px(1), bar.Dx(), line)
		if height < line+c.Px(2) {
			number.Color, label = c.Theme.Panel.Ink, label.Sub(image.Pt(0, line+c.Px(1)))
		}
		if c.Width(words.Number(100), number) < bar.Dx() {
			c.Text(label, words.Number(g.Found.Skill.Value), number)
		}
	}
}
