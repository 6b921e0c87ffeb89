package spider

// An attempt plays a game through, stage by stage. Each stage spends its budget
// of nodes, then deals from its best positions, and these are the roots of the
// next. Should they all run into dead ends, more are fetched. All else is given
// up, so an attempt that fails says nothing.

import (
	"context"
	"slices"

	"xparlor/game/card"
	"xparlor/game/spider"
)

// stepID is an index into a trail.
type stepID int32

const noStep stepID = -1

type step struct {
	before stepID
	move   move
}

// trail is the tree of all moves made in an attempt. It outlives the stages.
type trail []step

func (t *trail) add(before stepID, m move) stepID {
	*t = append(*t, step{before, m})
	return stepID(len(*t) - 1)
}

func (t trail) lineTo(at stepID) (line []card.Move) {
	for ; at != noStep; at = t[at].before {
		line = append(line, t[at].move.unpack())
	}
	slices.Reverse(line)
	return line
}

// outcome is the best line that an attempt found, with the deals and runs that
// it leaves.
type outcome struct {
	line        []card.Move
	deals, runs int
}

func (o outcome) won() bool { return o.deals == 0 && o.runs == 0 }

// beats prefers fewer deals left, then fewer runs, but not at any length.
func (o outcome) beats(other outcome) bool {
	const movesPerRun = 16
	return o.deals < other.deals ||
		o.deals == other.deals && movesPerRun*o.runs+len(o.line) < movesPerRun*other.runs+len(other.line)
}

// plan is how one attempt differs from another.
type plan struct {
	budget  int // nodes for a stage
	weights weights
	beam    bool // search each stage with a beam, which finds shorter lines

	// Whether to try the moves that seldom help, before the last deal and after it.
	// There they mostly swamp the search.
	thorough, thoroughEnd bool

	// A hard win hangs on leaving just the right cards free, and the cost cannot tell
	// which. These are for such wins.
	spread cost   // crowding counts so many times more
	noise  cost   // the largest random price on a card at a pile's end
	seed   uint64 // of those prices
	toll   cost   // for each doubling of the times that a move has been played
	sieve  bool   // pass over last deals whose outlines are lost
}

const (
	nodesPerRoot = 12 // of a stage's budget, for each root in a batch
	endingShare  = 4  // the final stage has the most to do, and this many budgets
)

// What a sieve may spend: on a batch, about as long as the stage's search takes.
const (
	sketchesPerNode = 4
	sketchesPerRoot = 1 << 13
)

// copied is where a pile of the last stage is found in this one, without and
// with its dealt card, or 0.
type copied struct{ plain, dealt runID }

// searcher makes attempts on one position, and reuses their memory.
type searcher struct {
	start     spider.Position
	stages    [2]stage // for an even and an odd number of deals left
	now, last *stage
	copies    []copied // by the last stage's run
	trail     trail
	sieving   bool // whether this stage's roots go through the sieve
	outline   outline
	budget    int // the largest that its memory may have grown for
}

// shrinkTo lets go of memory that is too much for the budget.
func (s *searcher) shrinkTo(budget int) {
	if budget < s.budget {
		*s = searcher{start: s.start}
	}
	s.budget = budget
}

func dealsLeft(p spider.Position) int { return len(p.Pack()) / len(p.Piles()) }

// played returns where a legal line leads.
func played(p spider.Position, line []card.Move) spider.Position {
	for _, m := range line {
		p, _ = p.Apply(m)
	}
	return p
}

// withFillings returns the capacity of a stage that ends in a deal.
func withFillings(budget int) int { return budget + budget/2 }

// steps returns the most nodes that an attempt makes, each with its step.
func steps(p spider.Position, budget int) int {
	return dealsLeft(p)*withFillings(budget) + endingShare*budget
}

// largestBudget returns the budget at which a searcher fills so many bytes.
func largestBudget(p spider.Position, memory int) int {
	const sample = 2 // the least budget that withFillings does not round
	piles, dealing := len(p.Piles()), withFillings(sample)
	bytes := (dealing+endingShare*sample)*bytesPerNode(piles) +
		dealing*(2*exitsPerNode*sizeOf[offer]()+runsPerNode(piles)*sizeOf[copied]()) +
		steps(p, sample)*sizeOf[step]()
	return memory / bytes * sample
}

func (s *searcher) attempt(ctx context.Context, pl plan) (best outcome) {
	pack, piles := s.start.Pack(), len(s.start.Piles())
	s.trail = emptied(s.trail, steps(s.start, pl.budget))
	var table rankCount
	for _, pile := range s.start.Piles() {
		table.add(pile)
	}
	for dealt := card.Pile(nil); ; dealt, pack = pack[:piles], pack[piles:] {
		deals, budget, capacity, thorough := len(pack)/piles, pl.budget, withFillings(pl.budget), pl.thorough
		if deals == 0 {
			budget, capacity, thorough = endingShare*budget, endingShare*budget, pl.thoroughEnd
		}
		table.add(dealt)
		s.last, s.now = s.now, &s.stages[deals%2]
		s.now.setting = setting{piles: piles, pack: pack, thorough: thorough, spread: pl.spread, toll: pl.toll, budget: budget, capacity: capacity, trail: &s.trail}
		s.now.prices.set(&pl.weights, &table, pack, piles)
		if pl.noise != 0 {
			s.now.prices.addNoise(pl.noise, mix(pl.seed+uint64(deals)), piles)
		}
		s.now.weight[crowding] *= 1 + pl.spread
		s.now.weight[exitCrowding] *= 1 + pl.spread
		s.sieving = pl.sieve && deals == 0
		s.now.reset()
		if dealt == nil {
			s.loadStart()
		} else {
			s.copies = zeroed(s.copies, s.last.runLimit())
			clear(s.last.visits)
			if !s.deal(ctx, dealt) {
				return best
			}
		}
		var n nodeID
		if pl.beam {
			n = s.now.sweep(ctx, max(pl.budget/beamLayers, 1))
		} else {
			n = s.search(ctx, dealt)
		}
		best = outcome{s.trail.lineTo(s.now.nodes[n].step), deals, s.now.runsOf(n)}
		if deals == 0 || ctx.Err() != nil {
			return best
		}
	}
}

func (s *searcher) loadStart() {
	for pile := range s.now.piles {
		top := runID(pile)
		for _, sp := range spansOf(s.start, pile) {
			top = s.now.lay(top, sp)
		}
		s.now.tops = append(s.now.tops, top)
	}
	s.now.addRoot(noStep, 0)
}

// search spends the stage's budget, and returns a win or else the cheapest node.
func (s *searcher) search(ctx context.Context, dealt card.Pile) (best nodeID) {
	now := s.now
	for i := 1; now.canSearch() && (i%pollEvery != 0 || ctx.Err() == nil); i++ {
		n, c := now.next(&now.moves, crowding)
		switch {
		case n == noNode:
			if dealt == nil || !s.deal(ctx, dealt) {
				return best
			}
		case now.expand(n):
			return n
		case c < now.nodes[best].cost:
			best = n
		}
	}
	return best
}

// deal turns a batch of the last stage's exits into roots, and reports whether
// there were any.
func (s *searcher) deal(ctx context.Context, dealt card.Pile) bool {
	now, roots, sketches := s.now, 0, s.now.budget*sketchesPerNode
	for roots <= now.budget/nodesPerRoot && sketches > 0 && now.canSearch() && ctx.Err() == nil {
		exit := s.last.nextExit()
		if exit == noNode {
			break
		}
		for pile, top := range s.last.topsOf(exit) {
			known := &s.copies[top].dealt
			if *known == 0 {
				*known = now.lay(now.join(s.carry(top), span{dealt[pile], dealt[pile]}))
			}
			now.tops = append(now.tops, *known)
		}
		if s.sieving {
			root := nodeID(len(now.nodes))
			now.trace(root, &s.outline)
			lost := s.outline.isLost(ctx, sketchesPerRoot)
			sketches -= s.outline.work()
			if lost {
				now.tops = now.tops[:int(root)*now.piles]
				continue
			}
		}
		roots++
		from := &s.last.nodes[exit]
		now.addRoot(s.trail.add(from.step, dealMove), from.length+1)
	}
	return roots > 0
}

// carry copies a pile of the last stage into this one, at this one's prices.
func (s *searcher) carry(top runID) runID {
	if s.last.isFloor(top) {
		return top
	}
	known := &s.copies[top].plain
	if *known == 0 {
		r := &s.last.runs[top]
		*known = s.now.lay(s.carry(r.below), r.span)
	}
	return *known
}
