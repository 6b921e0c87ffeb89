package main

import (
	"context"
	"math/rand/v2"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver/internal/fair"
)

// lesson is the end of a line that was played, and perhaps of one that was not.
type lesson struct {
	exit, rival fair.Example // a rival without inputs is none
	target      float32
	rivalTarget float32
	rated       float32 // the player's chance of a win at the exit
	thumb       float32 // the rule of thumb's
}

func (l *lesson) hasRival() bool { return len(l.rival.Inputs) > 0 }

// contrast is a position on a line that was played, and one off it.
type contrast struct{ on, off fair.Example }

// record is what one game teaches.
type record struct {
	lessons   []lesson
	contrasts []contrast
	won       bool
}

// pupil plays games on one goroutine. Its scout looks one line beyond each rival.
type pupil struct{ player, scout *fair.Player }

const (
	// firstDeal is far above any deal whose result is reported.
	firstDeal game.Deal = 1_000_000
	// No rival is worth a search unless the chance of a win is between these.
	hopeless, certain = 0.04, 0.998
	// contrastsPerLine is how many the guide is offered of each search.
	contrastsPerLine = 3
)

// play plays a course's nth game.
func (p pupil) play(c *course, n int, plan plan) (r record) {
	chance := rand.New(rand.NewPCG(uint64(n), 3))
	start := c.timetable[n%len(c.timetable)].Deal(firstDeal + game.Deal(n))
	before, effort := start, fair.Effort{Positions: plan.positions}
	p.player.Hurry(plan.reluctance)
	p.scout.Hurry(plan.reluctance)
	end, _ := p.player.Play(context.Background(), start, effort, func(after spider.Position, line []card.Move) {
		l := lesson{rated: fair.Logistic(p.player.Rating()), thumb: ruleOfThumb(after)}
		p.player.Exit(&l.exit, chance)
		if plan.rivals && hopeless < l.rated && l.rated < certain {
			if v, ok := p.player.Rival(&l.rival, fair.NextCards(before, after), chance); ok {
				l.rivalTarget = plan.consolation * progress(start, after)
				if line, _ := p.scout.Line(context.Background(), &v, effort); len(line) > 0 {
					l.rivalTarget = fair.Logistic(p.scout.Rating())
				}
			}
		}
		r.lessons, before = append(r.lessons, l), after
		for range min(contrastsPerLine, len(line)-1) {
			if c := (contrast{}); p.player.Contrast(&c.on, &c.off, chance) {
				r.contrasts = append(r.contrasts, c)
			}
		}
	})
	result := float32(1)
	r.won = end.Won()
	if !r.won {
		result = plan.consolation * progress(start, end)
	}
	r.setTargets(result, plan)
	return r
}

// setTargets works back from a game's result to its first exit. A rival's target
// differs from the exit's by as much as the ratings differed one line later.
func (r *record) setTargets(result float32, plan plan) {
	nextRated := result
	for i := len(r.lessons) - 1; i >= 0; i-- {
		l := &r.lessons[i]
		l.target = towards(result, l.thumb, plan.tutoring*plan.tutoring)
		l.rivalTarget += l.target - nextRated
		result, nextRated = towards(l.rated, l.target, plan.lambda), l.rated
	}
}
