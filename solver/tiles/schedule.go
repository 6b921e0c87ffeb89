// The schedule chooses each beam: from where, how wide, and with which plan. It runs
// on one goroutine, uses only integers and seeded random numbers, and never sees a clock.

package tiles

import (
	"math/rand/v2"

	"xparlor/game/tiles"
	"xparlor/solver"
	"xparlor/solver/tiles/internal/beam"
	"xparlor/solver/tiles/internal/grid"
	"xparlor/solver/tiles/internal/rating"
)

const (
	// narrow is the width up to which trials for score keep up with those for clearing.
	narrow = 256
	// endTiles is the size of the end that is searched again, not counting the prime colour and the tiles that split it.
	endTiles = 160

	// scoutSlack is how many points below the best line a scout's is still worth having.
	scoutSlack = 600
	// revisionShare is how many times the scouts' work the revisions get.
	revisionShare = 2
	// guidance is how many penalties a revision takes off a position for each column that its line also has.
	guidance = 5

	// trialCaution is the caution of the first beams, which are too narrow to clear the board without it.
	trialCaution = 2 * rating.One
	// mostScoutCaution keeps scouts bolder than revisions, since a revision can often make a bold line clear.
	mostScoutCaution = 4 * rating.One
	// A beam's extra saving of the second colour is drawn at random, up to this.
	mostSecondSaving = 0.25 * rating.One

	// Each beam's share of the penalty is drawn at random, so that no two take the same course.
	leastPenalty, mostPenalty = 0.75 * rating.One, 1.25 * rating.One
	// A wide beam for clearing has variety enough, and pays less. These shares clear about
	// as many boards, but not the same ones.
	leastWidePenalty, mostWidePenalty = 0.15 * rating.One, 0.6 * rating.One
)

// cuts are the shares of the tiles from which a line's revisions start in turn.
var cuts = [...]rating.Factor{rating.One, 0.7 * rating.One, 0.85 * rating.One, 0.55 * rating.One}

type schedule struct {
	findings
	start   *grid.Board
	scoring rating.Model
	primes  primes
	memory  int64 // for each beam
	random  *rand.Rand

	done      beam.Work // by the jobs recorded
	committed beam.Work // that, and the most that the other jobs may cost

	trials int
	ends   []*job // of trials' lines, which go before any other job
	drafts drafts
	owed   beam.Work // to revisions, before the next scout
}

func newSchedule(p tiles.Position, goal solver.Goal, memory int64) *schedule {
	start := grid.New(p)
	s := &schedule{
		findings: firstFindings(p, start, goal), start: start, scoring: rating.ForScore(start.Colors()),
		primes: primesOf(start), memory: memory, random: rand.New(rand.NewPCG(0, 0)),
	}
	s.drafts.add(s.best, trialCaution)
	return s
}

// next returns the next job. Every goal begins with the same trials, so a search for
// score misses no clear that a search for any win would find.
func (s *schedule) next() *job {
	switch {
	case len(s.ends) > 0:
		j := s.ends[0]
		s.ends = s.ends[1:]
		return j
	case !s.decided():
		return s.trial()
	case s.owed > 0:
		return s.revision()
	}
	return s.scout()
}

// commit notes that a job is to run.
func (s *schedule) commit(j *job) { s.committed += j.pass.Work() }

// record takes in the outcome of a job.
func (s *schedule) record(j *job) {
	s.done += j.outcome.Work
	s.committed += j.outcome.Work - j.pass.Work()
	j.then(s.add(j.opening, j.outcome))
}

// newJob completes a pass whose start follows from the opening, and whose score to beat is that of a whole line.
func (s *schedule) newJob(opening line, p beam.Pass, then func(line)) *job {
	p.Fit(s.memory)
	share := s.between(leastPenalty, mostPenalty)
	if p.Model == rating.Clearing && p.Width > narrow {
		share = s.between(leastWidePenalty, mostWidePenalty)
	}
	p.Penalty = rating.Times(beam.PenaltyFor(opening.plan, p.Model), share)
	p.ToBeat -= opening.Score
	return &job{opening: opening, pass: p, then: then, done: make(chan struct{})}
}

func (s *schedule) between(least, most rating.Factor) rating.Factor {
	return least + rating.Factor(s.random.Int32N(int32(most-least)))
}

// trial returns a beam that costs as much as all before it.
func (s *schedule) trial() *job {
	p := beam.Pass{Width: s.done.Width(s.start.Tiles()), ToBeat: s.best.Score}
	if s.trials%2 == 0 {
		// A clear that narrow beams have missed is seldom found by one for score.
		p.Model, p.Start, p.Width = s.scoring, s.primes[s.trials/2%len(s.primes)].plans[0], max(min(p.Width, narrow), p.Width/4)
	} else {
		// Any plan will do, and the network makes other mistakes with each.
		ranks := s.random.Perm(max(s.start.Colors(), 2))
		p.Model, p.Start = rating.Clearing, s.start.WithRoles(ranks[0], ranks[1])
	}
	p.Adjustment = p.Model.Adjusted(trialCaution)
	if p.Model == rating.ManyColors && p.Width >= narrow {
		// Such a board seldom clears, so its trials never end, and caution would only cost points.
		p.Adjustment.Caution = 0
	}
	s.trials++
	return s.newJob(line{plan: p.Start}, p, func(l line) {
		s.drafts.add(l, trialCaution)
		s.retryEnd(l, p)
	})
}

// retryEnd has the end of a trial's line searched again, if the board is large. That is
// where a line goes wrong, and there half the trial's work buys a far wider beam.
func (s *schedule) retryEnd(l line, trial beam.Pass) {
	if l.Score == beam.NoScore {
		l = s.best
	}
	left := endTiles
	if trial.Model.Saves() != grid.NoTile {
		left += int(l.plan.Census[grid.Prime]) * 4 / 3
	}
	if 3*left > 2*l.plan.Tiles() || s.decided() {
		return
	}
	opening, b := l.until(left)
	s.ends = append(s.ends, s.newJob(opening, beam.Pass{
		Start: b, Model: trial.Model, Adjustment: trial.Model.Adjusted(trialCaution), Width: (trial.Work() / 2).Width(b.Tiles()), ToBeat: s.best.Score,
	}, func(l line) { s.drafts.add(l, trialCaution) }))
}

// scoutWork returns the size of a scout. More work goes partly to more beams, by its cube
// root, but mostly to wider ones.
func (s *schedule) scoutWork() beam.Work {
	width, parts := s.done.Width(s.start.Tiles()), 1
	for parts*parts*parts < width {
		parts++
	}
	return max(s.done/beam.Work(parts), beam.Pass{Start: s.start, Width: 1}.Work())
}

// adjustment returns one with the given caution, and a saving of the second colour that is drawn at random.
func (s *schedule) adjustment(caution rating.Factor) rating.Adjustment {
	a := s.scoring.Adjusted(caution)
	if s.scoring.Saves() == grid.Prime { // otherwise both are saved anyway, or neither can be
		// The larger the board, the less of a second colour can be gathered.
		stretch := rating.Stretch(s.start.Tiles())
		a.Second = s.between(0, mostSecondSaving) * rating.One / rating.Times(stretch, stretch)
	}
	return a
}

// scout returns a beam that adds a draft.
func (s *schedule) scout() *job {
	p, work := s.primes.pick(s.drafts), s.scoutWork()
	plan := p.plans[p.scouts%len(p.plans)]
	caution := rating.Times(p.caution, s.between(0.5*rating.One, 1.5*rating.One))
	p.scouts, p.work, s.owed = p.scouts+1, p.work+work, s.owed+revisionShare*work
	return s.newJob(line{plan: plan}, beam.Pass{
		Start: plan, Model: s.scoring, Adjustment: s.adjustment(caution), Width: work.Width(plan.Tiles()), ToBeat: s.best.Score - scoutSlack,
	}, func(l line) {
		s.drafts.add(l, cautionAfter(l, caution))
		p.caution = min(cautionAfter(l, p.caution), mostScoutCaution)
	})
}

// revision returns a beam that follows a draft for a while, and searches on from there.
func (s *schedule) revision() *job {
	scout := s.scoutWork()
	d := s.drafts.pick(beam.PenaltyFor(s.start, s.scoring), scout)
	l, work := line{d.line.Line, s.primes.of(d.line).planToRevise(d.line, s.random)}, rating.Times(scout, d.share)
	cut := cuts[d.revisions%len(cuts)] - s.between(0, 0.1*rating.One)
	// A large board is revised from later on, as its opening matters less.
	later := rating.Times(rating.Stretch(s.start.Tiles()).Sqrt()-rating.One, 0.57*rating.One)
	cut -= rating.Times(cut-rating.Times(cut, cut), later)
	opening, b := l.until(rating.Times(s.start.Tiles(), cut))
	d.revisions, d.work, s.owed = d.revisions+1, d.work+work, s.owed-work
	return s.newJob(opening, beam.Pass{
		Start: b, Model: s.scoring, Adjustment: s.adjustment(d.caution), Width: work.Width(b.Tiles()),
		Guide: beam.NewGuide(l.plan, l.Moves, guidance), ToBeat: l.Score,
	}, d.improve)
}
