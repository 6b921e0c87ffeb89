package main

import (
	"context"
	"math/rand/v2"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver/internal/fair"
)

const (
	// firstDeal is far above any deal whose result is reported.
	firstDeal game.Deal = 1_000_000
	// tutored is how many games pass while the rule of thumb fades.
	tutored = 3000
	// lambda is how much of an exit's target comes from beyond the next exit. More
	// would bring in more luck than truth.
	lambda = 0.4
	// replays is how often an exit is learned from, on average.
	replays = 2
	// term is how many games are played between changes to the player.
	term = 64
)

// school plays games and learns from them.
type school struct {
	played    int
	chance    *rand.Rand
	learners  [fair.Roles]*learner
	mind      fair.Mind
	player    *fair.Player
	exits     recent[exit]
	contrasts recent[contrast]
}

// exit is the end of a line that was played.
type exit struct {
	fair.Example
	rated  float32 // the rater's chance of a win
	thumb  float32 // the rule of thumb's
	target float32
}

// contrast is a position on a line that was played, and one off it.
type contrast struct{ on, off fair.Example }

func newSchool() *school {
	s := &school{chance: rand.New(rand.NewPCG(1, 2))}
	for role := range s.learners {
		s.learners[role] = newLearner(s.chance)
		s.learners[role].publish(&s.mind[role])
	}
	s.player = fair.NewPlayer(&s.mind)
	return s
}

// positions grows: quick games teach the most at first, but the ratings should
// end as those of a player who searches well.
func (s *school) positions() int {
	if s.played >= 180_000 {
		return 500
	}
	return 30 + s.played/1500
}

func (s *school) rate() float32 { return s.waning(0.0012, 50_000) }

// consolation is the most that a lost game is worth.
func (s *school) consolation() float32 { return 0.03 + s.waning(0.3, 5000) }

// waning returns a number that has fallen to half after so many games, and to a third after twice as many.
func (s *school) waning(first float32, games int) float32 {
	return first * float32(games) / float32(games+s.played)
}

// learnFrom plays the next deal, and reports whether it was won.
func (s *school) learnFrom(v spider.Variant) bool {
	exits, contrasts := s.exits.added, s.contrasts.added
	start := v.Deal(firstDeal + game.Deal(s.played))
	end, _ := s.player.Play(context.Background(), start, s.positions(), s.note)
	result := float32(1)
	if !end.Won() {
		result = s.consolation() * progress(start, end)
	}
	s.setTargets(exits, result)

	if s.played%term == 0 {
		for _, l := range s.learners {
			l.pace(s.rate())
		}
	}
	for range replays * (s.exits.added - exits) {
		e := s.exits.any(s.chance)
		s.learners[fair.Rater].learnChance(&e.Example, e.target)
	}
	for range s.contrasts.added - contrasts {
		c := s.contrasts.any(s.chance)
		s.learners[fair.Guide].learnOrder(&c.on, &c.off)
	}
	if s.played++; s.played%term == 0 {
		s.publish()
	}
	return end.Won()
}

// note keeps what the latest search can teach.
func (s *school) note(after spider.Position, _ []card.Move) {
	rater, e := s.learners[fair.Rater], s.exits.next()
	s.player.Exit(&e.Example, s.chance)
	e.rated, e.thumb = rater.chance(&e.Example), ruleOfThumb(after)
	rater.count(&e.Example)
	s.exits.added++
	if c := s.contrasts.next(); s.player.Contrast(&c.on, &c.off, s.chance) {
		s.learners[fair.Guide].count(&c.on)
		s.contrasts.added++
	}
}

// setTargets works back from a game's result to its first exit.
func (s *school) setTargets(first int, result float32) {
	tutoring := float32(max(tutored-s.played, 0)) / tutored
	for i := s.exits.added - 1; i >= first; i-- {
		e := s.exits.at(i)
		e.target = towards(result, e.thumb, tutoring*tutoring)
		result = towards(e.rated, e.target, lambda)
	}
}

// publish gives the player what has been learned. Lines are worth copying only
// once the rater knows something, so until then it serves as the guide too.
func (s *school) publish() {
	if s.played < tutored {
		s.learners[fair.Guide].weights = s.learners[fair.Rater].weights
	}
	for role, l := range s.learners {
		l.publish(&s.mind[role])
	}
}

// recent holds the latest lessons. They are learned in random order, since those
// of one game are too much alike.
type recent[T any] struct {
	ring  [1 << 14]T
	added int
}

func (r *recent[T]) at(i int) *T { return &r.ring[i%len(r.ring)] }

// next returns the place to fill before adding one.
func (r *recent[T]) next() *T { return r.at(r.added) }

func (r *recent[T]) any(chance *rand.Rand) *T { return r.at(chance.IntN(min(r.added, len(r.ring)))) }
