package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver/internal/fair"
)

// lesson is the end of a line that was played, and then those of its rivals.
type lesson struct {
	exits   []fair.Example
	targets []float32 // until the game ends, what the scout found beyond each
	found   float32   // what the scout found beyond the first, with the real cards
	rated   float32   // the player's chance of a win at the first
	thumb   float32   // the rule of thumb's
}

// contrast is a position on a line that was played, and one off it.
type contrast struct{ on, off fair.Example }

// record is what one game teaches.
type record struct {
	lessons   []lesson
	contrasts []contrast
	won       bool
}

// pupil plays games on one goroutine. Its scout looks one line beyond exits.
type pupil struct{ player, scout *fair.Player }

const (
	// firstDeal is far above any deal whose result is reported.
	firstDeal game.Deal = 1_000_000
	// No rival is worth a search unless the chance of a win is between these.
	hopeless, certain = 0.04, 0.998
)

// play plays a course's nth game.
func (p pupil) play(c *course, n int, plan plan) (r record) {
	chance := rand.New(rand.NewPCG(uint64(n), 3))
	start := c.timetable[n%len(c.timetable)].Deal(firstDeal + game.Deal(n))
	before := start
	if !c.finishes {
		p.player.BeNovice(plan.reluctance)
		p.scout.BeNovice(plan.reluctance)
	}
	end, _ := p.player.Play(context.Background(), start, fair.Effort{Positions: plan.positions}, func(after spider.Position, line []card.Move) {
		l := p.study(fair.NextCards(before, after), plan, plan.consolation*progress(start, after), chance)
		l.thumb = ruleOfThumb(after)
		r.lessons, before = append(r.lessons, l), after
		for range min(plan.contrasts, len(line)-1) {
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

// study makes a lesson of the latest search. The scout looks beyond each exit with the
// real cards, and beyond deals with other packs too. If it finds no line, the exit is worth lost.
func (p pupil) study(next []card.Card, plan plan, lost float32, chance *rand.Rand) lesson {
	endings := []fair.Ending{p.player.Chosen()}
	l := lesson{rated: fair.Logistic(p.player.Rating()), exits: []fair.Example{p.player.Describe(endings[0], chance)}}
	if plan.rivals == 0 || l.rated <= hopeless || l.rated >= certain {
		l.targets = []float32{0}
		return l
	}
	for _, rival := range p.player.Rivals(plan.rivals, chance) {
		endings, l.exits = append(endings, rival), append(l.exits, p.player.Describe(rival, chance))
	}
	l.targets = make([]float32, len(endings))
	draws := 1
	if endings[0].IsDeal() {
		draws = plan.packs
	}
	for draw := range draws {
		if draw > 0 {
			chance.Shuffle(len(next), func(i, j int) { next[i], next[j] = next[j], next[i] })
		}
		for i, ending := range endings {
			found, v := lost, p.player.Beyond(ending, next)
			if line, _ := p.scout.Line(context.Background(), &v, fair.Effort{Positions: plan.scouting}); len(line) > 0 {
				found = fair.Logistic(p.scout.Rating())
			}
			l.targets[i] += found / float32(draws)
			if draw == 0 && i == 0 {
				l.found = found
			}
		}
	}
	return l
}

// setTargets works back from a game's result to its first exit. Each exit's target differs
// from that of the real line and cards by as much as the scout's findings did.
func (r *record) setTargets(result float32, plan plan) {
	for _, l := range slices.Backward(r.lessons) {
		real := towards(result, l.thumb, plan.tutoring*plan.tutoring)
		for i := 1; i < len(l.targets); i++ {
			l.targets[i] += real - l.found
		}
		l.targets[0] = real + (l.targets[0] - l.found)
		result = towards(l.rated, l.targets[0], plan.lambda)
	}
}
