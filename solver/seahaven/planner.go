package seahaven

// The planner searches positions: a stage, and which of its loose cards are
// in cells. Putting a move off until another needs it never makes a line longer,
// so it is enough to try the prover's two kinds of dig, with these changes, since
// here a card in a cell is not the same as one in its place:
//
//   - Cards leave the cells only to make room for a dig or to be the place of its
//     card, and every smallest set that does so is tried.
//   - A card that has a place may be parked in a cell all the same, on the way to
//     a deeper card.
//   - A dig that uncovers the place of a card in a cell puts it there at once.
//   - Parking a seated king's pile is a dig too, if kings are short of piles.
//
// The lower bound counts the blockers, the cards in runs on them, and separate
// knots. The frontier orders the search at first. After that it is IDA*, and the table
// holds the better bounds that failed searches have proved.

import (
	"context"
	"math/bits"
	"slices"

	"xparlor/game/seahaven"
	"xparlor/solver"
)

const (
	lengthBits = 12
	never      = 1<<lengthBits - 1 // the length of a line that does not exist
	// stride is how far a round looks beyond the proved bound. One move more adds
	// few positions, so single steps would spend most of the time on repeats.
	stride = 4
)

// step is a dig, with the moves that make room for it.
type step struct {
	unloaded cardSet // go from the cells to their places
	parked   cardSet // then go from the piles to the cells
	placed   cardSet // then goes to its place, if there is such a card
}

// planner is one goroutine's search for the shortest win.
type planner struct {
	*worker
	layout   *layout
	knots    *knots
	frontier *frontier // nil while deepening
	digs     []cardSet // if any, the only ones allowed, in order
	steps    []step    // this round's win, last step first; nil until there is one
}

// plan returns the shortest win from a position that has one, by the given digs
// if there are any. If ctx ends first, it returns the shortest that it has seen,
// or nil.
func plan(ctx context.Context, l *layout, digs []cardSet, o solver.Options) (steps []step, shortest bool) {
	knots, atLeast := newKnots(l), 0
	if digs == nil {
		steps, atLeast = spread(ctx, l, knots, o.Memory()/2)
		if steps != nil {
			return steps, true
		}
	}
	return planDeepening(ctx, planner{layout: l, knots: knots, digs: digs}, atLeast, o)
}

// planDeepening gives each core a copy of a planner, and returns what plan does.
func planDeepening(ctx context.Context, first planner, atLeast int, o solver.Options) (steps []step, shortest bool) {
	runWorkers(ctx, o, lengthBits, func(w *worker) {
		p := first
		p.worker = w
		if best := p.deepen(atLeast); w.leads() {
			steps, shortest = best, !w.stopped
		}
	})
	slices.Reverse(steps)
	return steps, shortest
}

// deepen raises the budget until a win fits, then lowers it until none does.
func (p *planner) deepen(atLeast int) (best []step) {
	l := p.layout
	for atMost := never; atLeast < atMost && !p.stopped; {
		p.steps = nil
		length := p.search(l.start, l.cells, p.knots.all, min(atLeast+stride, atMost-1))
		if p.steps == nil {
			atLeast = length
		} else {
			atMost, best = length, p.steps
		}
	}
	return best
}

func (p *planner) over() bool { return p.steps != nil || p.stopped }

// positionKey names the stage and the cards in the four cells.
func positionKey(s stage, cells cardSet) uint64 {
	b := cells & (cells - 1)
	c := b & (b - 1)
	d := c & (c - 1)
	return uint64(s.key)<<24 | uint64(cells.first())<<18 | uint64(b.first())<<12 | uint64(c.first())<<6 | uint64(d.first())
}

// node is a position whose digs are being tried.
type node struct {
	stage
	cells   cardSet
	stacked cardSet // the loose cards that are on piles
	barred  cardSet // the fixed cards that may not be lifted yet
	tied    knotSet
	knots   int // separate ones among the tied
	free    int // cells
	empty   int // piles
	budget  int // moves
	least   int // the lowest bound on a line through the digs tried so far

	unloads [16]cardSet // the sets of cards that can leave the cells; the first is empty
	bySize  [8]uint16   // for each size, a bit for each of those sets
}

// search returns the length of the first win that fits the budget, and leaves it
// in p.steps. If none fits, it returns a lower bound that is over the budget.
func (p *planner) search(s stage, cells cardSet, tied knotSet, budget int) int {
	if s.key == 0 {
		p.steps = []step{}
		return 0
	}
	key := positionKey(s, cells)
	known := p.get(key)
	if int(known) > budget {
		return int(known)
	}
	for cards := s.shuttles(cells); cards != 0; cards &= cards - 1 {
		if nearby := int(p.get(positionKey(s, cells^cards&-cards))); nearby-1 > budget {
			return nearby - 1
		}
	}
	p.visit(known)
	if p.stopped {
		return never
	}
	length := p.expand(s, cells, tied, budget)
	if !p.over() {
		p.put(key, uint64(length))
	}
	return length
}

// shuttles returns cards that can go from a cell to their place, or the reverse.
// That changes the length of the shortest win by one at most.
func (s stage) shuttles(cells cardSet) cardSet {
	stacked := s.loose() &^ cells
	cards := cells & ((s.heads | stacked) << 1)
	if cells.len() < seahaven.WorkStacks {
		cards |= stacked &^ (stacked >> 1)
	}
	return cards
}

// expand tries every dig and returns what search does, or gives them to the frontier.
func (p *planner) expand(s stage, cells cardSet, tied knotSet, budget int) int {
	var n node
	n.stage, n.cells, n.stacked, n.tied = s, cells, s.loose()&^cells, tied
	n.free, n.empty = seahaven.WorkStacks-cells.len(), int(s.vacant)-(n.stacked&kings).len()
	n.knots, n.budget, n.least = p.knots.separate(tied), budget, never
	for _, dig := range p.digs {
		if dig&s.fixed != 0 {
			n.barred = s.fixed &^ dig
			break
		}
	}
	places := n.listUnloads()
	room := n.free + (places & cells).len()

	var pairs pairing
	turn := 23 * p.id // each helper starts with a different pile
	for heads := cardSet(bits.RotateLeft64(uint64(s.diggable(n.stacked, places, room)), -turn)); heads != 0; heads &= heads - 1 {
		p.digPile(&n, (heads.first() + slot(turn)).set(), places, room, &pairs)
	}
	for cards := pairs.within(room); cards != 0; cards &= cards - 1 {
		if dug := p.layout.pairDig(s, cards.first()); dug != 0 {
			c := cards & -cards
			p.try(&n, dug&^c|n.stacked.runsOn(dug&s.heads), c)
		}
	}
	if ((cells | s.fixed&^p.layout.baseKings) & kings).len() > n.empty {
		for seated := n.stacked & kings; seated != 0; seated &= seated - 1 {
			if pile := n.stacked.runsOn(seated & -seated >> 1); pile.len() <= room {
				p.try(&n, pile, 0)
			}
		}
	}
	return n.least
}

// listUnloads fills in n.unloads, and returns the cards whose place is on a pile
// or can be put there.
func (n *node) listUnloads() (places cardSet) {
	anchors := n.heads | n.stacked
	if n.empty > 0 {
		anchors |= seats
	}
	movable := n.cells.runsOn(anchors)
	n.bySize[0] = 1
	for i, u := 1, movable&-movable; u != 0; u = (u - movable) & movable {
		if u&^((anchors|u)<<1) == 0 && (u&kings).len() <= n.empty {
			n.unloads[i&15] = u
			n.bySize[u.len()&7] |= 1 << (i & 15)
			i++
		}
	}
	return (anchors | movable) << 1
}

// digPile tries the digs in one pile, and notes what it passes for pairing.
func (p *planner) digPile(n *node, head, places cardSet, room int, pairs *pairing) {
	parked := n.stacked.runsOn(head)
	for onTop := parked.len(); onTop <= room && head&n.barred == 0; {
		if head&places&^(parked<<1) != 0 {
			p.try(n, parked, head)
		}
		pairs.addCard(head, onTop)
		if onTop == room {
			return
		}
		parked |= head
		bed := &p.layout.under[head.first()]
		if bed.head == 0 || bed.tip&n.nextHome() != 0 {
			p.try(n, parked, 0)
			return
		}
		if waiting := bed.tip << 1 & (n.cells | parked); waiting != 0 {
			p.try(n, parked, waiting)
		}
		pairs.addPlace(bed.tip, onTop+1)
		head, onTop, parked = bed.head, onTop+int(bed.size), parked|bed.tail
	}
}

// try searches on from a dig, after each way of making room for it.
func (p *planner) try(n *node, parked, placed cardSet) {
	if p.over() {
		return
	}
	// The cards in cells that lead up to the place must leave, room or no room.
	var support cardSet
	for c := placed >> 1; c&n.cells != 0; c >>= 1 {
		support |= c
	}
	lifted := parked | placed&n.fixed
	count := max(parked.len()-n.free, support.len())
	choices := n.bySize[count&7]
	if choices == 0 {
		return
	}
	cost := count + parked.len() + placed.len()
	blockers := p.layout.blockers & n.fixed &^ lifted
	tied := p.knots.without(n.tied, lifted)
	knots := n.knots
	if tied != n.tied {
		knots = p.knots.separate(tied)
	}
	var next stage
	dug := false
	for ; choices != 0; choices &= choices - 1 {
		u := n.unloads[bits.TrailingZeros16(choices)&15]
		if u&(lifted<<1)|support&^u != 0 || ((u|placed)&kings).len() > n.empty {
			continue
		}
		rest := knots + (blockers | ((n.stacked|u)&^parked | placed).runsOn(blockers)).len()
		if p.frontier != nil {
			p.frontier.push(step{u, parked, placed}, cost, rest)
			continue
		}
		if cost+rest <= n.budget {
			if !dug {
				next, dug = p.layout.dig(n.stage, lifted), true
			}
			rest = p.search(next, (n.cells&^u|parked)&^placed&next.live, tied, n.budget-cost)
		}
		n.least = min(n.least, cost+rest)
		if p.over() {
			if !p.stopped {
				p.steps = append(p.steps, step{u, parked, placed})
			}
			return
		}
	}
}
