package spider

// The fitter is an evolution strategy: two attempts play one position, with the weights nudged
// at random in opposite directions, and the weights then move towards the side that did better.

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"strings"
	"sync"

	"xparlor/game"
	"xparlor/game/spider"
)

// No figure is reported for a deal as high as these. The weights learn from the
// first range, and are judged on the second.
const firstToLearn, firstToJudge game.Deal = 100_000, 900_000

var (
	normal = spider.Variant{Decks: 2, Piles: 10, Deals: 5, Suits: 4}
	mini   = spider.Variant{Decks: 1, Piles: 7, Deals: 4, Suits: 4}
)

// guess is where a fit starts: few runs, open piles and no shuffling are good.
var guess = weights{
	anyRun:       {runCost, runCost, runCost},
	runPairs:     {-50, -50, -50},
	emptyPile:    {-30, -30, -30},
	openRank:     {-30, -30, -30},
	anyMove:      {10, 10, 10},
	crowding:     {70, 70, 70},
	exitCrowding: {70, 70, 70},
}

// course is how one set of weights is fitted.
type course struct {
	plan     plan // with the weights to start from
	position func(game.Deal) spider.Position
	pairs    int
	// An attempt loses so much for each move, for failing, and for each run it leaves.
	perMove, perFailure, perRun float64
}

func quickCourse() course {
	position := func(n game.Deal) spider.Position {
		if n%4 == 0 {
			return mini.Deal(n)
		}
		return normal.Deal(n)
	}
	return course{plan{budget: firstBudget, weights: guess}, position, 32_000, 0.1, 25, 1}
}

// hardCourse takes the positions that quickWeights do not win, among Normal
// and Mini deals and the positions two deals into greedy games.
func hardCourse() course {
	const budget, candidates = 3 * firstBudget, 3
	position := func(n game.Deal) (p spider.Position) {
		for s, try := new(searcher), n*candidates; try < (n+1)*candidates; try++ {
			p = normal.Deal(try)
			if n%3 == 0 {
				p = mini.Deal(try)
			} else if n%3 == 1 {
				p = afterGreedyDeals(p)[1]
			}
			s.start = p
			if !s.attempt(context.Background(), plan{budget: firstBudget, weights: quickWeights}).won() {
				break
			}
		}
		return p
	}
	return course{plan{budget: budget, weights: quickWeights, thorough: true, thoroughEnd: true}, position, 10_000, 0.02, 25, 1}
}

// shortCourse minds a failure little, since the beams in use are far wider than
// those that it can afford, and fail less.
func shortCourse() course {
	const width = 32
	start := quickWeights
	start[anyMove], start[pastMove] = [phases]cost{50, 50, 50}, [phases]cost{50, 50, 50}
	position := func(n game.Deal) spider.Position {
		v := normal
		if n%4 == 0 {
			v.Suits = 2
		}
		return v.Deal(n)
	}
	return course{plan{budget: width * beamLayers, weights: start, beam: true}, position, 20_000, 1, 5, 2}
}

func (c course) loss(s *searcher, w weights) float64 {
	c.plan.weights = w
	o := s.attempt(context.Background(), c.plan)
	loss := c.perMove * float64(len(o.line))
	if !o.won() {
		loss += c.perFailure + c.perRun*float64(o.runs+o.deals*len(s.start.Piles()))
	}
	return loss
}

// meanLoss judges weights on positions that they have not learned from.
func (c course) meanLoss(w weights, positions game.Deal) (mean float64) {
	s := new(searcher)
	for n := range positions {
		s.start = c.position(firstToJudge + n)
		mean += c.loss(s, w) / float64(positions)
	}
	return mean
}

// vector is weights before rounding.
type vector [features][phases]float64

func (v *vector) add(u *vector, times float64) {
	for f := range features {
		for phase := range phases {
			v[f][phase] += float64(u[f][phase] * times) // unfused, to round alike on all machines
		}
	}
}

// nudged returns w moved by v, with no move or crowding rewarded.
func nudged(w weights, v vector) weights {
	for f := range features {
		for phase := range phases {
			w[f][phase] += cost(math.Round(v[f][phase]))
			if f >= anyMove {
				w[f][phase] = max(w[f][phase], 1)
			}
		}
	}
	return w
}

// direction draws a nudge of about 1 to each weight but the unit. Half of it is
// common to a feature's phases, which mostly want the same.
func direction(seed game.Deal) (v vector) {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	for f := anyRun + 1; f < features; f++ {
		common := random.NormFloat64()
		for phase := range phases {
			if phase > 0 || !f.needsPack() {
				v[f][phase] = (common + random.NormFloat64()) / math.Sqrt2
			}
		}
	}
	return v
}

func (f feature) needsPack() bool { return f >= dealtInSuit && f <= exitEmpty || f == exitCrowding }

// fit gives the same weights on any number of cores.
func (c course) fit() weights {
	const (
		batch     = 16  // pairs between steps
		reach     = 14  // of a nudge
		firstRate = 0.2 // of learning; it falls evenly to nothing
		largeGain = 20  // a larger one is luck, and counts for no more
	)
	var learned vector
	searchers := make([]searcher, min(runtime.GOMAXPROCS(0), batch))
	for done := 0; done < c.pairs; done += batch {
		var directions [batch]vector
		var gains [batch]float64
		var workers sync.WaitGroup
		for first := range searchers {
			workers.Go(func() {
				for s, i := &searchers[first], first; i < batch; i += len(searchers) {
					n := firstToLearn + game.Deal(done+i)
					s.start, directions[i] = c.position(n), direction(n)
					along, against := learned, learned
					along.add(&directions[i], reach)
					against.add(&directions[i], -reach)
					gains[i] = c.loss(s, nudged(c.plan.weights, against)) - c.loss(s, nudged(c.plan.weights, along))
				}
			})
		}
		workers.Wait()
		rate := firstRate * float64(c.pairs-done) / float64(c.pairs)
		for i, gain := range gains {
			learned.add(&directions[i], rate*max(-1, min(gain/largeGain, 1)))
		}
	}
	return nudged(c.plan.weights, learned)
}

// weightSets are fitted in this order, since the later ones start from the first.
var weightSets = []struct {
	name, purpose string
	weights       *weights
	course        func() course
}{
	{"quickWeights", "win ordinary deals soonest", &quickWeights, quickCourse},
	{"hardWeights", "win where quickWeights do not, and mind long lines less", &hardWeights, hardCourse},
	{"shortWeights", "lead a beam to short wins", &shortWeights, shortCourse},
}

// Fit returns the text of fitted.go. It replaces the weights in use, so no other search may run meanwhile.
func Fit() (string, error) {
	for _, set := range weightSets {
		c := set.course()
		*set.weights = c.fit()
		if before, after := c.meanLoss(c.plan.weights, 400), c.meanLoss(*set.weights, 400); after >= before {
			return "", fmt.Errorf("%s learned nothing: its loss went from %.1f to %.1f", set.name, before, after)
		}
	}
	return fittedSource(), nil
}

func fittedSource() string {
	names := strings.Fields(`anyRun runPairs offSuit breakGap breakScarcity breakWaste breakRank kingBreak breakOnAce secondRun runDepth overOwnRank
		overOwnSuit onFloor kingOnFloor removedSuit emptyPile anyEmptyPile openRank openAce dealtInSuit dealtInRank dealtPlace
		dealtSuitPlace exitInRank exitMobile exitEmpty anyMove pastMove crowding exitCrowding`)
	text := "// Code generated by make fit-spider. DO NOT EDIT.\n\npackage spider\n"
	for _, set := range weightSets {
		text += fmt.Sprintf("\n// %s %s.\nvar %[1]s = weights{\n", set.name, set.purpose)
		for f, w := range set.weights {
			text += fmt.Sprintf("\t%-15s {%d, %d, %d},\n", names[f]+":", w[0], w[1], w[2])
		}
		text += "}\n"
	}
	return text
}
