package main

import (
	"math"
	"testing"

	"xparlor/solver/internal/fair"
)

func TestPlainGoFitsTheSameWeights(t *testing.T) {
	fit := func() *school {
		s := newSchool()
		for range term {
			s.learnFrom(variants[s.played%len(variants)])
		}
		return s
	}
	fast := fit()
	if fast.mind == newSchool().mind {
		t.Error("nothing was learned")
	}
	fastGather, fastScatter := gather, scatter
	defer func() { gather, scatter = fastGather, fastScatter }()
	gather, scatter = plainGather, plainScatter
	for role, plain := range fit().learners {
		if plain.weights != fast.learners[role].weights {
			t.Errorf("the weights of role %d differ", role)
		}
	}
}

func TestLearnerReachesItsTargets(t *testing.T) {
	l := newSchool().learners[fair.Rater]
	outputs := [4]fair.Feature{fair.FirstOutput, fair.FirstOutput + 1, fair.FirstOutput + 2, fair.FirstOutput + 3}
	a := &fair.Example{Inputs: []fair.Feature{0, fair.FirstOfGame}, Outputs: outputs}
	b := &fair.Example{Inputs: []fair.Feature{1, fair.FirstOfGame}, Outputs: outputs}
	l.pace(0.01)
	for range 1000 {
		l.learnChance(a, 0.2)
		l.learnChance(b, 0.9)
	}
	if math.Abs(float64(l.chance(a))-0.2) > 0.01 || math.Abs(float64(l.chance(b))-0.9) > 0.01 {
		t.Errorf("the chances are %v and %v, want 0.2 and 0.9", l.chance(a), l.chance(b))
	}
	for range 1000 {
		l.learnOrder(a, b)
	}
	if l.chance(a) <= l.chance(b) {
		t.Errorf("%v is not ahead of %v", l.chance(a), l.chance(b))
	}
}
