package main

import (
	"slices"

	"xparlor/game/spider"
	"xparlor/solver/internal/fair"
)

// course says how one pair of networks is fitted.
type course struct {
	specialty fair.Specialty
	games     int
	headStart int              // the age that its plan starts from
	slowness  int              // the games that it takes to age by one
	timetable []spider.Variant // in the order in which they come round
}

func normal(suits int) spider.Variant {
	return spider.Variant{Decks: 2, Piles: 10, Deals: 5, Suits: suits}
}

func mini(suits int) spider.Variant {
	return spider.Variant{Decks: 1, Piles: 7, Deals: 4, Suits: suits}
}

var one, two, four = normal(1), normal(2), normal(4)

// A beginner learns sooner with some easier games among those of four suits.
var courses = []course{
	{specialty: fair.FourSuits, games: 88_000, slowness: 1, timetable: []spider.Variant{
		four, four, two, four, four, one, four, four, two, four, four, four, two, four, four, one, four, four, two, mini(4),
	}},
	{specialty: fair.TwoSuits, games: 216_000, headStart: 28_000, slowness: 6, timetable: mostlyNormal(2)},
	{specialty: fair.OneSuit, games: 216_000, headStart: 28_000, slowness: 6, timetable: mostlyNormal(1)},
}

func mostlyNormal(suits int) []spider.Variant {
	return append(slices.Repeat([]spider.Variant{normal(suits)}, 19), mini(suits))
}
