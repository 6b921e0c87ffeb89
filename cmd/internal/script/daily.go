package script

import (
	"context"
	"time"

	"xparlor/game"
	"xparlor/solver"
)

// dealsADay is how many numbers each day has to itself.
const dealsADay = 100

func firstOfDay(day time.Time) game.Deal {
	return game.Deal(day.Year()*10000+int(day.Month())*100+day.Day()) * dealsADay
}

// DealOfDay returns a day's deal: number YYYYMMDD00, or where that is the game's
// rule, the first from there that can be won.
func (g *Game[P, M]) DealOfDay(day time.Time) game.Deal {
	first := firstOfDay(day)
	variant, _ := g.Rules.Variant(g.Variant())
	for n := first; g.WinnableDays && n < first+dealsADay; n++ {
		// These solvers are exact, and take milliseconds. A limit could only make the day's deal depend on the machine.
		if g.Report().Survey(context.Background(), variant.Deal(n), Limits{Budget: time.Hour}).Verdict == solver.Solved {
			return n
		}
	}
	return first
}

// IsDealOfDay reports whether a deal is a day's. It searches only if the number is one of that day's.
func (g *Game[P, M]) IsDealOfDay(n game.Deal, day time.Time) bool {
	return n-n%dealsADay == firstOfDay(day) && n == g.DealOfDay(day)
}
