package main

import (
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"xparlor/solver/internal/fair"
)

const (
	// term is how many games are played between changes to the player.
	term = 200
	// replays is how often a lesson is learned from, on average.
	replays = 2
)

// school plays games and learns from them.
type school struct {
	course    *course
	played    int
	chance    *rand.Rand
	learners  [fair.Roles]*learner
	networks  fair.Networks
	pupils    []pupil
	records   []record // of the latest term, not yet learned from
	lessons   recent[lesson]
	contrasts recent[contrast]
}

func newSchool(c *course, cores int) *school {
	s := &school{course: c, chance: rand.New(rand.NewPCG(1, 2))}
	rater, guide := newLearner(s.chance), newLearner(s.chance)
	// A novice has too few lessons about deals for them to have a network of their own.
	s.learners = [...]*learner{fair.Rater: rater, fair.Guide: guide, fair.Dealer: rater}
	if c.finishes {
		s.learners[fair.Dealer] = newLearner(s.chance)
	}
	s.publish()
	for range cores {
		s.pupils = append(s.pupils, pupil{fair.NewPlayer(&s.networks, 1), fair.NewPlayer(&s.networks, 1)})
	}
	return s
}

// resume makes the school go on from networks that are already fitted.
func (s *school) resume(m *fair.Networks) {
	for role, l := range s.learners {
		l.adopt(&m[role])
	}
	s.publish()
}

// wins returns how many games of the latest term were won.
func (s *school) wins() (n int) {
	for _, r := range s.records {
		if r.won {
			n++
		}
	}
	return n
}

// holdTerm plays a term's games while it learns from those of the term before.
// The player changes only between terms, so the number of cores does not matter.
func (s *school) holdTerm(p plan, games int) {
	records := make([]record, games)
	var taken atomic.Int32
	var busy sync.WaitGroup
	for i, pupil := range s.pupils {
		busy.Go(func() {
			if i == 0 {
				s.learn(p)
			}
			for n := int(taken.Add(1)) - 1; n < games; n = int(taken.Add(1)) - 1 {
				records[n] = pupil.play(s.course, s.played+n, p)
			}
		})
	}
	busy.Wait()
	s.records, s.played = records, s.played+games
	// Lines are worth copying only once the rater knows something, so until then it serves as the guide too.
	if p.tutoring > 0 {
		s.learners[fair.Guide].weights = s.learners[fair.Rater].weights
	}
	s.publish()
}

func (s *school) publish() {
	for role, l := range s.learners {
		if first := slices.Index(s.learners[:], l); first < role {
			s.networks[role] = s.networks[first]
		} else {
			l.publish(&s.networks[role])
		}
	}
}

func (s *school) learn(p plan) {
	guide := s.learners[fair.Guide]
	lessons, contrasts := s.lessons.added, s.contrasts.added
	for _, r := range s.records {
		for _, l := range r.lessons {
			s.learners[l.exits[0].Role].count(&l.exits[0])
			s.lessons.add(l)
		}
		for _, c := range r.contrasts {
			guide.count(&c.on)
			s.contrasts.add(c)
		}
	}
	s.learners[fair.Rater].pace(p.rate)
	s.learners[fair.Dealer].pace(p.rate)
	guide.pace(2 * p.rate)
	for range replays * (s.lessons.added - lessons) {
		l := s.lessons.any(s.chance)
		s.learners[l.exits[0].Role].learnChances(l.exits, l.targets, p.mostGap)
	}
	for range s.contrasts.added - contrasts {
		c := s.contrasts.any(s.chance)
		guide.learnOrder(&c.on, &c.off, p.step)
	}
}

// recent holds the latest lessons. They are learned in random order, since those
// of one game are too much alike.
type recent[T any] struct {
	ring  [1 << 15]T
	added int
}

func (r *recent[T]) add(item T) {
	r.ring[r.added%len(r.ring)] = item
	r.added++
}

func (r *recent[T]) any(chance *rand.Rand) *T { return &r.ring[chance.IntN(min(r.added, len(r.ring)))] }
