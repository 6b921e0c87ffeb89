package main

// Forecasts set what the player said beside what it then did. They are the data
// from which chances are calibrated, and by which they are checked.

import (
	"context"
	"math/rand/v2"
	"slices"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver/internal/fair"
)

// forecast is the value that the player gave a view, and how it fared from there.
type forecast struct {
	view  fair.View
	value fair.Value
	won   float32 // 1 or 0
	luck  float32 // of all the cards that it went on to see
}

func (f *forecast) percent(c *fair.Calibration) int { return c.CurveOf(&f.view).Percent(f.value) }

func (f *forecast) tenth(c *fair.Calibration) int { return f.percent(c) / 10 }

// isOpen reports whether the end is not yet in sight. Other forecasts cannot be wrong.
func (f *forecast) isOpen() bool { return f.value != fair.Won && f.value != fair.Lost }

// dealer returns the next cards to be seen after a line from a view.
type dealer func(v *fair.View, line []card.Move) []card.Card

// From a value of safeValue up, a chance of 98%, there is too little luck to be worth measuring.
const safeValue fair.Value = 4 * fair.One

// playOut plays a game to its end, and returns the open forecasts of the start and after each new card.
func playOut(p *fair.Player, v fair.View, deal dealer, random *rand.Rand) (forecasts []forecast) {
	scout := fair.NewPlayer(fair.Fitted(&v), 1)
	for {
		line, value, _ := p.Assess(context.Background(), v, fair.DefaultEffort)
		f := forecast{view: v, value: value}
		if !f.isOpen() {
			if value == fair.Won {
				for i := range forecasts {
					forecasts[i].won = 1
				}
			}
			return forecasts
		}
		forecasts = append(forecasts, f)
		next, last := deal(&v, line), line[len(line)-1]
		for _, m := range line[:len(line)-1] {
			v = v.After(m)
		}
		if value < safeValue {
			gift := luck(scout, v, last, next, random)
			for i := range forecasts {
				forecasts[i].luck += gift
			}
		}
		v = v.Reveal(last, next)
	}
}

func fittedFor(v spider.Variant) *fair.Networks { return fair.Fitted(new(fair.See(v.Deal(1)))) }

// ownGames returns the forecasts of each of the player's games of some deals.
func ownGames(v spider.Variant, first game.Deal, games int) [][]forecast {
	return onAllCores(fittedFor(v), games, func(p *fair.Player, n int) []forecast {
		deal := first + game.Deal(n)
		at := v.Deal(deal)
		return playOut(p, fair.See(at), func(_ *fair.View, line []card.Move) []card.Card {
			before := at
			at = mustApply(at, line...)
			return fair.NextCards(before, at)
		}, rand.New(rand.NewPCG(uint64(deal), 5)))
	})
}

// tenths has a count for each tenth of the scale.
type tenths [10]int

// gamesPerPlace is how many careless games are played for each view that a tenth may take.
const gamesPerPlace = 100

// carelessViews returns one view from each of some careless games. With one suit few are in
// trouble, and with four few are not, so a quick search picks up to so many for each tenth of its scale.
func carelessViews(v spider.Variant, first game.Deal, wanted tenths) (views []fair.View) {
	p, taken := fair.NewPlayer(fittedFor(v), 1), [11]int{}
	for deal := first; deal < first+game.Deal(gamesPerPlace*slices.Max(wanted[:])); deal++ {
		random := rand.New(rand.NewPCG(uint64(deal), 4))
		positions := carelessGame(p, v.Deal(deal), random)
		view := fair.See(positions[random.IntN(len(positions))])
		if chance := quickChance(p, view, 50); chance > 0 && taken[int(10*chance)] < wanted[min(int(10*chance), 9)] {
			taken[int(10*chance)]++
			views = append(views, view)
		}
	}
	return views
}

// playOuts plays out so many of the starts in each tenth of c's scale, and some of them again
// if there are too few. The unseen cards are drawn afresh, so how a start was found cannot bias its result.
func playOuts(starts []forecast, wanted tenths, c *fair.Calibration) [][]forecast {
	const mostRepeats = 4
	var byTenth [10][]fair.View
	for _, i := range rand.New(rand.NewPCG(1, 6)).Perm(len(starts)) {
		tenth := starts[i].tenth(c)
		byTenth[tenth] = append(byTenth[tenth], starts[i].view)
	}
	var views []fair.View
	for tenth, found := range byTenth {
		for i := 0; i < min(wanted[tenth], mostRepeats*len(found)); i++ {
			views = append(views, found[i%len(found)])
		}
	}
	return onAllCores(fair.Fitted(&starts[0].view), len(views), func(p *fair.Player, n int) []forecast {
		random := rand.New(rand.NewPCG(uint64(n), uint64(starts[0].value)))
		return playOut(p, views[n], func(v *fair.View, _ []card.Move) []card.Card { return shuffled(v, random) }, random)
	})
}

// carelessGames returns so many play-outs of careless positions for each tenth of the scale.
// That is the scale before calibration, so that no fit depends on the one before it.
func carelessGames(v spider.Variant, first game.Deal, wanted tenths) [][]forecast {
	var plain fair.Calibration
	for stage := range fair.Stages {
		plain[fair.SpecialtyOf(v.Suits)][stage].Slope = fair.One
	}
	views := carelessViews(v, first, wanted)
	starts := onAllCores(fittedFor(v), len(views), func(p *fair.Player, n int) forecast {
		_, value, _ := p.Assess(context.Background(), views[n], fair.DefaultEffort)
		return forecast{view: views[n], value: value}
	})
	starts = slices.DeleteFunc(starts, func(f forecast) bool { return !f.isOpen() })
	return playOuts(starts, wanted, &plain)
}
