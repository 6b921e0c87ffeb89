package fair

// Empty piles must be filled before a deal. That makes a position look worse, so
// the search would not come to it. Instead the piles are filled greedily, from
// every position whose deal might be the best exit.

import (
	"math"
	"slices"

	"xparlor/game/card"
	"xparlor/game/spider"
)

// fillingSlack is the most that a deal may score above the answers on the way to
// it. With that cap, giving up on a filling early never loses the best exit.
const fillingSlack score = One / 8

// dealMargin is how far a turn must lead every deal so far for a search to rate no more deals.
const dealMargin score = One / 4

func (s *search) tryDeal(id nodeID) {
	if id != root && s.best.score > s.dealAnswer-s.reluctance+dealMargin {
		return
	}
	var room [spider.MaxPiles]*pile
	l := layout(append(room[:0], s.layoutOf(id)...))
	answer, limit, cost := s.ask(afterDeal, l), winScore, s.reluctance
	if id == root || answer > s.dealAnswer {
		s.dealAnswer = answer
	}
	for to := l.firstEmpty(); to >= 0; to = l.firstEmpty() {
		limit, cost = min(limit, answer+fillingSlack), cost+moveCost
		if limit-cost-moveCost*score(s.nodes[id].moves) <= s.best.score {
			return
		}
		_, answer = s.fill(l, to)
		if answer == noScore {
			return
		}
	}
	s.offer(exit{rating: answer, from: id, move: card.Move{From: card.Pack}, question: afterDeal}, cost+answer-min(answer, limit))
}

// fill makes the best move to an empty pile that neither turns a card nor empties
// another. The answer is noScore if there is none.
func (s *search) fill(l layout, to int) (best card.Move, answer score) {
	empty, first := l[to], precedence(math.MinInt64)
	answer = noScore
	for from, p := range l {
		if p.isBase() {
			continue
		}
		for c := p.low; c < p.high || c == p.high && !p.below.isBase(); c += rankStep {
			m := card.Move{Card: c, From: card.Place(from), To: card.Place(to)}
			s.apply(l, m)
			a := s.ask(afterDeal, l)
			if rank := precedenceOf(a, l.hash()); rank > first {
				best, answer, first = m, a, rank
			}
			l[from], l[to] = p, empty
		}
	}
	if answer != noScore {
		s.apply(l, best)
	}
	return best, answer
}

// fillings returns the moves between a node and its deal.
func (s *search) fillings(id nodeID) (moves []card.Move) {
	l := slices.Clone(s.layoutOf(id))
	for to := l.firstEmpty(); to >= 0; to = l.firstEmpty() {
		m, _ := s.fill(l, to)
		moves = append(moves, m)
	}
	return moves
}
