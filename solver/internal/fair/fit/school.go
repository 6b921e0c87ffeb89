package main

import (
	"math/rand/v2"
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
	for role := range s.learners {
		s.learners[role] = newLearner(s.chance)
		s.learners[role].publish(&s.networks[role])
	}
	for range cores {
		s.pupils = append(s.pupils, pupil{fair.NewPlayer(&s.networks, 1), fair.NewPlayer(&s.networks, 1)})
	}
	return s
}

// resume makes the school go on from networks that are already fitted.
func (s *school) resume(m *fair.Networks) {
	for role, l := range s.learners {
		l.adopt(&m[role])
		l.publish(&s.networks[role])
	}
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
	for role, l := range s.learners {
		l.publish(&s.networks[role])
	}
}

func (s *school) learn(p plan) {
	rater, guide := s.learners[fair.Rater], s.learners[fair.Guide]
	lessons, contrasts := s.lessons.added, s.contrasts.added
	for _, r := range s.records {
		for _, l := range r.lessons {
			rater.count(&l.exit)
			s.lessons.add(l)
		}
		for _, c := range r.contrasts {
			guide.count(&c.on)
			s.contrasts.add(c)
		}
	}
	rater.pace(p.rate)
	guide.pace(2 * p.rate)
	for range replays * (s.lessons.added - lessons) {
		if l := s.lessons.any(s.chance); l.hasRival() {
			rater.learnRivals(&l.exit, &l.rival, l.target, l.rivalTarget)
		} else {
			rater.learnChance(&l.exit, l.target)
		}
	}
	for range s.contrasts.added - contrasts {
		c := s.contrasts.any(s.chance)
		guide.learnOrder(&c.on, &c.off)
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
