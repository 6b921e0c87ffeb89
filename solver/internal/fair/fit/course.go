package main

import (
	"slices"

	"xparlor/game/spider"
	"xparlor/solver/internal/fair"
)

// course says how the networks of one specialty are fitted.
type course struct {
	name      string
	specialty fair.Specialty
	finishes  bool // it goes on from the networks of a novice course
	games     int
	headStart int              // the age that its plan starts from
	slowness  int              // the games that it takes to age by one
	timetable []spider.Variant // in the order in which they come round
}

// resumesFrom returns the networks that the course goes on from, if any.
func (c *course) resumesFrom() (_ fair.Specialty, resumes bool) {
	if c.finishes {
		return c.specialty, true
	}
	return fair.FourSuits, c.specialty != fair.FourSuits
}

// reportEvery returns the number of games to a line of progress, and to a member of the blend.
func (c *course) reportEvery() int {
	if c.finishes {
		return 400
	}
	return 4000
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
	{name: "four", specialty: fair.FourSuits, games: 88_000, slowness: 1, timetable: []spider.Variant{
		four, four, two, four, four, one, four, four, two, four, four, four, two, four, four, one, four, four, two, mini(4),
	}},
	{name: "two", specialty: fair.TwoSuits, games: 216_000, headStart: 28_000, slowness: 6, timetable: mostlyNormal(2)},
	{name: "one", specialty: fair.OneSuit, games: 216_000, headStart: 28_000, slowness: 6, timetable: mostlyNormal(1)},
	{name: "finish-four", specialty: fair.FourSuits, finishes: true, games: 12_000, timetable: mostlyNormal(4)},
	{name: "finish-two", specialty: fair.TwoSuits, finishes: true, games: 4800, timetable: mostlyNormal(2)},
}

func mostlyNormal(suits int) []spider.Variant {
	return append(slices.Repeat([]spider.Variant{normal(suits)}, 19), mini(suits))
}
