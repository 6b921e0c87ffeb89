package main

import (
	"math"
	"math/rand/v2"

	"xparlor/solver/internal/fair"
)

const (
	// rivalry is how much the error in the difference between two exits weighs, beside their own.
	rivalry = 3
	// forgetting makes the average mostly of the latest twelfth of all the learning.
	forgetting = 12
	// adoptedTerms is how many terms an adopted network counts for in the average.
	adoptedTerms = 60
)

// learner is a network in floating point, fitted by stochastic gradient descent.
type learner struct {
	weights, average rows
	averaged         int
	rates            [fair.Features]float32
	uses             [fair.Features]int
	examples         int
	passes           [1 + mostRivals]pass
	step             row
}

// pass is what the network worked out for one example.
type pass struct{ hidden, output row }

// newLearner starts the hidden units unlike one another, but with almost no
// opinion of any layout.
func newLearner(chance *rand.Rand) *learner {
	l := new(learner)
	for f := range fair.FirstOutput + 1 {
		spread := float32(0.004)
		if f == fair.FirstOutput {
			spread = 0.3
		} else if f >= fair.FirstOfGame {
			spread = 0.03
		}
		for i := range l.weights[f] {
			l.weights[f][i] = spread * float32(chance.IntN(2001)-1000) / 1000
		}
	}
	return l
}

// adopt undoes publish.
func (l *learner) adopt(n *fair.Network) {
	for f := range n {
		for i, w := range &n[f] {
			l.weights[f][i] = float32(w) / fair.One
		}
	}
	l.averaged = adoptedTerms
	l.average = l.weights
}

// count notes an example's features, for pace.
func (l *learner) count(e *fair.Example) {
	l.examples++
	for _, f := range e.Inputs {
		l.uses[f]++
	}
}

// pace sets the rate of learning. A rare input takes longer steps, since it gets fewer.
func (l *learner) pace(rate float32) {
	const rarest = 0.003
	for f := range l.rates {
		l.rates[f] = rate
		if f < fair.FirstOutput {
			share := float64(l.uses[f])/float64(l.examples+1) + rarest
			l.rates[f] /= float32(math.Sqrt(math.Sqrt(share)))
		}
	}
}

func (l *learner) answer(p *pass, e *fair.Example) (answer float32) {
	gather(&p.hidden, &l.weights, e.Inputs)
	gather(&p.output, &l.weights, e.Outputs[:])
	for i, h := range &p.hidden {
		p.hidden[i] = ifPositive(h, h)
		answer += float32(p.hidden[i] * p.output[i])
	}
	return answer
}

// ifPositive returns x if test is above zero, and else 0. A branch would be
// mispredicted half the time.
func ifPositive(test, x float32) float32 {
	mask := -max(int32(math.Float32bits(test)), 0) >> 31
	return math.Float32frombits(math.Float32bits(x) & uint32(mask))
}

// raise moves the answer to an example up, or down for a negative amount.
func (l *learner) raise(p *pass, e *fair.Example, amount float32) {
	for i, h := range &p.hidden {
		l.step[i] = ifPositive(h, amount*p.output[i])
	}
	scatter(&l.step, &l.weights, e.Inputs, &l.rates)
	for i, h := range &p.hidden {
		l.step[i] = amount * h
	}
	scatter(&l.step, &l.weights, e.Outputs[:], &l.rates)
}

// strideAt lengthens the steps near chances of 0 and 1, where the errors are small but the choices still matter.
func strideAt(chance float32) float32 {
	const even, floor = 0.25, 0.025
	return (even + floor) / (float32(chance*(1-chance)) + floor)
}

// learnChances moves the chances of some exits of one search towards their targets. Only their
// differences decide play, and those hold less luck, so they weigh more. No difference
// counts for more than mostGap.
func (l *learner) learnChances(exits []fair.Example, targets []float32, mostGap float32) {
	var misses [len(l.passes)]float32
	var total float32
	for i := range exits {
		chance := fair.Logistic(l.answer(&l.passes[i], &exits[i]))
		misses[i], total = targets[i]-chance, total+chance
	}
	n := float32(len(exits))
	for i := range exits {
		var gaps float32
		for _, other := range misses[:len(exits)] {
			gaps += min(max(misses[i]-other, -mostGap), mostGap)
		}
		l.raise(&l.passes[i], &exits[i], (float32(misses[i]/n)+float32(rivalry*gaps))*strideAt(total/n))
	}
}

// learnOrder moves one example ahead of another in the search's queue.
func (l *learner) learnOrder(first, second *fair.Example, step float32) {
	a, b := &l.passes[0], &l.passes[1]
	lead := l.answer(a, first) - l.answer(b, second) - float32(float32(first.Moves-second.Moves)*step)
	doubt := fair.Logistic(-lead)
	l.raise(a, first, doubt)
	l.raise(b, second, -doubt)
}

// publish brings the average up to date, and writes it as the player's integers.
func (l *learner) publish(n *fair.Network) {
	share := forgetting / float32(l.averaged+forgetting)
	l.averaged++
	for f := range n {
		for i, w := range &l.weights[f] {
			l.average[f][i] = towards(l.average[f][i], w, share)
			n[f][i] = int16(math.RoundToEven(float64(l.average[f][i] * fair.One)))
		}
	}
}

func towards(from, to, share float32) float32 { return from + float32(share*(to-from)) }
