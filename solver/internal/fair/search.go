package fair

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"xparlor/game/card"
	"xparlor/game/spider"
)

const (
	// moveCost is what a move costs an exit: enough to drop moves that gain nothing.
	moveCost score = One / 256
	// stepCost is what a move costs a position in the queue. It keeps the search
	// from trying every way to shuffle cards to and fro.
	stepCost score = One / 5
	// patience is how far a position's place in the queue may be out of date. Moving it
	// at every change in the crowd would take most of the time.
	patience score = One / 2
	// pollEvery is the number of positions between looks at the context.
	pollEvery = 256

	winScore score = math.MaxInt32
	noScore  score = math.MinInt32
)

// manner is what a search holds against its positions and deals.
type manner struct {
	crowding score // for each doubling of the expanded positions that share a trait
	// reluctance is taken off a deal's score. A line that turns a card can still deal
	// afterwards, so where the two are rated nearly alike, the turn is the safer.
	reluctance score
}

var usualManner = manner{crowding: One / 2, reluctance: 3 * One / 16}

type nodeID int32

// The root is node 1, so that 0 can stand for none.
const root nodeID = 1

// node is a way to reach a position.
type node struct {
	parent   nodeID
	layout   int32 // where its piles are in search.layouts, once it is expanded
	promise  score
	traits   traits
	moves    uint16
	move     card.Move
	counted  bool // the position has been charged to the budget
	bettered bool // a shorter way is known
}

// exit is how a line ends: a last move from a node, or a deal with what it needs first.
type exit struct {
	score    score // the rating, less what the line costs
	rating   score
	from     nodeID
	move     card.Move
	question question
}

// Ending is an exit of the latest search, with the layout that it is rated by.
type Ending struct {
	exit
	layout layout
}

// search looks for the best exit from a view.
type search struct {
	judge
	stock
	manner
	nodes      []node
	layouts    []*pile
	reached    index // the best node for each position
	queue      queue
	exits      []exit // in the order found
	best       exit
	safe       bool // some exit all but wins
	crowd      crowd
	dealAnswer score // the best so far, before any piles are filled
}

func (s *search) begin(v *View) {
	s.judge.set(v)
	s.stock.reset()
	s.reached.reset()
	s.layouts, s.exits, s.best, s.safe = s.layouts[:0], s.exits[:0], exit{score: noScore}, false
	for i := range v.piles {
		s.layouts = append(s.layouts, s.build(v.faceDown[i], v.faceUp[i]))
	}
	s.nodes = append(s.nodes[:0], node{}, node{})
	s.queue = append(s.queue[:0], waiting{node: root})
	hash := s.layoutOf(root).hash()
	s.reached.fill(s.reached.find(hash), hash, int32(root))
}

func (s *search) layoutOf(id nodeID) layout { return s.layouts[s.nodes[id].layout:][:s.view.piles] }

// run expands positions until the budget is spent.
func (s *search) run(ctx context.Context, b budget) error {
	s.crowd.reset(b.anyExit)
	for spent, turn := 0, 0; len(s.queue) > 0; turn++ {
		if turn%pollEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		first := s.queue[0].precedence
		id := s.queue.pop()
		n := &s.nodes[id]
		if n.bettered {
			continue
		}
		if !n.counted {
			if due := s.due(n); id != root && due < first.score()-patience {
				s.queue.push(waiting{first.with(due), id})
				continue
			}
			if s.isOver(spent, b) {
				break
			}
			n.counted = true
			s.crowd.add(&n.traits)
			spent++
		}
		if id != root {
			n.layout = int32(len(s.layouts))
			s.layouts = append(s.layouts, s.layoutOf(n.parent)...)
			s.apply(s.layoutOf(id), n.move)
		}
		s.expand(id)
	}
	return nil
}

// due returns the score by which a node now waits.
func (s *search) due(n *node) score {
	return n.promise - stepCost*score(n.moves) - s.crowding*s.crowd.doublings(&n.traits)
}

// expand tries a node's moves. It splits a run only to continue another in suit,
// since other splits are many and seldom help.
func (s *search) expand(id nodeID) {
	l := s.layoutOf(id)
	var endingIn [16]uint32 // sets of piles, by the last card's rank
	var ends cardSet
	for i, p := range l {
		endingIn[p.low.Rank()&15] |= 1 << i
		ends |= 1 << (p.low & 63)
	}
	firstEmpty, hash := endingIn[0]&-endingIn[0], l.hash()
	for from, p := range l {
		if p.isBase() {
			continue
		}
		if p.size() == suitSize {
			s.tryRemoval(id, from)
		}
		targets := endingIn[(p.high.Rank()+1)&15]
		if p.footing != onTable {
			targets |= firstEmpty
		}
		for ; targets != 0; targets &= targets - 1 {
			s.try(id, l, hash, card.Move{Card: p.high, From: card.Place(from), To: card.Place(bits.TrailingZeros32(targets))})
		}
		for joins := ends & p.run.cards() &^ (1 << p.low); joins != 0; joins &= joins - 1 {
			end := card.Card(bits.TrailingZeros64(uint64(joins)))
			for to, target := range l {
				if target.low == end {
					s.try(id, l, hash, card.Move{Card: end - rankStep, From: card.Place(from), To: card.Place(to)})
				}
			}
		}
	}
	if s.view.deals > 0 && s.onTable >= len(l) {
		s.tryDeal(id)
	}
}

// try makes a move in a node's layout, offers the result as an exit or queues it, and takes the move back.
func (s *search) try(id nodeID, l layout, hash uint64, m card.Move) {
	from, to := l[m.From], l[m.To]
	s.apply(l, m)
	if m.Card == from.high && from.footing == onFaceDown {
		s.offer(exit{rating: s.ask(afterTurn, l), from: id, move: m, question: afterTurn}, 0)
	} else {
		s.reach(id, m, l, hash-from.hash-to.hash+l[m.From].hash+l[m.To].hash)
	}
	l[m.From], l[m.To] = from, to
}

// reach queues a position, unless as short a way to it is known.
func (s *search) reach(parent nodeID, m card.Move, l layout, hash uint64) {
	id, n := nodeID(len(s.nodes)), node{parent: parent, move: m, moves: s.nodes[parent].moves + 1}
	if at := s.reached.find(hash); at.number == 0 {
		n.promise = s.ask(promise, l)
		s.reached.fill(at, hash, int32(id))
	} else if old := &s.nodes[at.number]; n.moves < old.moves {
		n.promise, n.counted = old.promise, old.counted
		old.bettered, at.number = true, int32(id)
	} else {
		return
	}
	n.traits = traitsOf(l, m)
	s.nodes = append(s.nodes, n)
	s.queue.push(waiting{precedenceOf(s.due(&n), hash), id})
}

func (s *search) tryRemoval(id nodeID, from int) {
	var room [spider.MaxPiles]*pile
	l := layout(append(room[:0], s.layoutOf(id)...))
	m := card.Move{Card: l[from].high, From: card.Place(from), To: card.Out}
	switch left := s.onTable - suitSize; {
	case s.view.deals > 0 && left < len(l):
		// The pack could never be dealt.
	case left == 0:
		s.offer(exit{rating: winScore, from: id, move: m, question: afterRemoval}, 0)
	default:
		s.apply(l, m)
		s.offer(exit{rating: s.ask(afterRemoval, l), from: id, move: m, question: afterRemoval}, 0)
	}
}

// offer scores an exit, charging it for the moves to its node and any other cost.
func (s *search) offer(e exit, cost score) {
	// Deals do not count, since there is no mending a game that a deal has blocked.
	s.safe = s.safe || e.rating >= safeScore && e.question != afterDeal
	e.score = e.rating - cost - moveCost*score(s.nodes[e.from].moves)
	s.exits = append(s.exits, e)
	if e.score > s.best.score {
		s.best = e
	}
}

func (s *search) bestLine() []card.Move {
	if s.best.score == noScore {
		return nil
	}
	line := make([]card.Move, 0, s.nodes[s.best.from].moves+1)
	for id := s.best.from; id != root; id = s.nodes[id].parent {
		line = append(line, s.nodes[id].move)
	}
	slices.Reverse(line)
	if s.best.question == afterDeal {
		line = append(line, s.fillings(s.best.from)...)
	}
	return append(line, s.best.move)
}

// lastMoves returns the moves from an exit's node to the layout that is rated.
func (s *search) lastMoves(e exit) []card.Move {
	if e.question == afterDeal {
		return s.fillings(e.from)
	}
	return []card.Move{e.move}
}

func (s *search) layoutAfter(id nodeID, moves []card.Move) layout {
	l := slices.Clone(s.layoutOf(id))
	for _, m := range moves {
		s.apply(l, m)
	}
	return l
}

// exitLayout returns the layout that an exit is rated by.
func (s *search) exitLayout(e exit) layout { return s.layoutAfter(e.from, s.lastMoves(e)) }
