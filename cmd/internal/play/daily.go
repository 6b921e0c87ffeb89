package play

import (
	"cmp"
	"fmt"
	"time"

	"xparlor/game"
)

// dealsADay is how many numbers each day has to itself.
const dealsADay = 100

// Daily is how a game chooses the deal of a day. With the zero value that is number
// YYYYMMDD00, in whatever variant the player has chosen.
type Daily[P any] struct {
	// Variant, if set, is the only one that has a day's deal.
	Variant string
	// Winnable, if set, makes it the first number from there that can be won. It must
	// be exact, or the deal would depend on the machine.
	Winnable func(P) bool
}

// DealOfDay returns a day's deal, for a player who has chosen a variant.
func (r Rules[P, M]) DealOfDay(day time.Time, chosen string) Origin {
	first := Origin{Variant: cmp.Or(r.Daily.Variant, chosen), Deal: game.Deal(day.Year()*10000+int(day.Month())*100+day.Day()) * dealsADay}
	variant, _ := r.Variant(first.Variant)
	for o := first; r.Daily.Winnable != nil && o.Deal < first.Deal+dealsADay; o.Deal++ {
		if r.Daily.Winnable(variant.Deal(o.Deal)) {
			return o
		}
	}
	return first
}

// DayOfNumber returns the day that a deal's number belongs to, or "". It needs no search, but not all of a day's numbers are its deal.
func DayOfNumber(n game.Deal) Date {
	day, err := time.Parse("20060102", fmt.Sprintf("%08d", n/dealsADay))
	if err != nil {
		return ""
	}
	return DateOf(day)
}

// dayOf returns the day whose deal a start is, or "".
func (r Rules[P, M]) dayOf(o Origin) Date {
	day := DayOfNumber(o.Deal)
	if day == "" || r.DealOfDay(day.Time(), o.Variant) != o {
		return ""
	}
	return day
}
