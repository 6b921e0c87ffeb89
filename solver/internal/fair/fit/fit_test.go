package main

import (
	"math"
	"testing"

	"xparlor/solver/internal/fair"
)

// One fit is in assembly on one core, and the other in plain Go on three.
func TestEveryMachineFitsTheSameWeights(t *testing.T) {
	fit := func(cores int) *school {
		s := newSchool(&courses[0], cores)
		for range 2 {
			p := s.course.planAt(s.played)
			p.positions, p.scouting, p.rivals, p.packs = 1, 1, 2, 2
			s.holdTerm(p, len(s.course.timetable))
		}
		return s
	}
	fast := fit(1)
	if fast.networks == newSchool(&courses[0], 1).networks {
		t.Error("nothing was learned")
	}
	fastGather, fastScatter := gather, scatter
	defer func() { gather, scatter = fastGather, fastScatter }()
	gather, scatter = plainGather, plainScatter
	for role, plain := range fit(3).learners {
		if plain.weights != fast.learners[role].weights {
			t.Errorf("the weights of role %d differ", role)
		}
	}
}

func TestASchoolResumesWithTheNetworksThatItIsGiven(t *testing.T) {
	s, m := newSchool(&courses[len(courses)-1], 1), fair.Fitted(new(fair.See(four.Deal(1))))
	s.resume(m)
	if s.networks != *m {
		t.Error("the networks have changed")
	}
}

func TestLearnerReachesItsTargets(t *testing.T) {
	l := newSchool(&courses[0], 1).learners[fair.Rater]
	outputs := [4]fair.Feature{fair.FirstOutput, fair.FirstOutput + 1, fair.FirstOutput + 2, fair.FirstOutput + 3}
	a := &fair.Example{Inputs: []fair.Feature{0, fair.FirstOfGame}, Outputs: outputs}
	b := &fair.Example{Inputs: []fair.Feature{1, fair.FirstOfGame}, Outputs: outputs}
	chance := func(e *fair.Example) float32 { return fair.Logistic(l.answer(new(pass), e)) }
	l.pace(0.01)
	for range 1000 {
		l.learnChances([]fair.Example{*a}, []float32{0.2}, 1)
		l.learnChances([]fair.Example{*b}, []float32{0.9}, 1)
	}
	if math.Abs(float64(chance(a))-0.2) > 0.01 || math.Abs(float64(chance(b))-0.9) > 0.01 {
		t.Errorf("the chances are %v and %v, want 0.2 and 0.9", chance(a), chance(b))
	}
	for range 1000 {
		l.learnChances([]fair.Example{*a, *b}, []float32{0.4, 0.5}, 0.08)
	}
	if gap := chance(b) - chance(a); math.Abs(float64(gap)-0.1) > 0.01 {
		t.Errorf("the rivals differ by %v, want 0.1", gap)
	}
	for range 1000 {
		l.learnOrder(a, b, 0)
	}
	if chance(a) <= chance(b) {
		t.Errorf("%v is not ahead of %v", chance(a), chance(b))
	}
}

func TestBlendRoundsTheMean(t *testing.T) {
	b, m := new(blend), new(fair.Networks)
	for _, v := range []fair.Vector{{30000, -1, 4}, {30000, -4, 0}, {30001, 0, 0}} {
		m[fair.Guide][7] = v
		b.add(m)
	}
	if got, want := b.mean()[fair.Guide][7], (fair.Vector{30000, -2, 1}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
