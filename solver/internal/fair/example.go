package fair

// What the fitter learns from: positions of the latest search, as the networks saw them.

import (
	"math/rand/v2"
	"slices"

	"xparlor/game/card"
)

// Example is a question about a position.
type Example struct {
	Inputs  []Feature
	Outputs [4]Feature
	// Cost is what the search takes off the guide's answer, for the moves to the position.
	Cost int
}

// describe reuses the memory of e.
func (p *Player) describe(e *Example, q question, l layout) {
	f := append(p.gameFeatures(e.Inputs[:0]), p.askFeature(q))
	for _, pile := range l {
		pile.outline = outlineOf(pile)
		f = p.pileFeatures(f, pile, q.role())
	}
	*e = Example{Inputs: append(f, p.tableFeatures(&p.table, l, q.role())...), Outputs: p.outputs(q)}
}

// Exit describes the end of the latest line. If that is a deal, it may instead
// describe a step in filling the empty piles, since the rater judges those too.
func (p *Player) Exit(e *Example, chance *rand.Rand) {
	l, moves := slices.Clone(p.layoutOf(p.best.from)), []card.Move{p.best.move}
	if p.best.question == afterDeal {
		moves = p.fillings(p.best.from)
		moves = moves[:chance.IntN(len(moves)+1)]
	}
	for _, m := range moves {
		p.apply(l, m)
	}
	p.describe(e, p.best.question, l)
}

// Contrast describes a position on the latest line, and one off it that was queued
// before the first was expanded. It reports whether it found such a pair.
func (p *Player) Contrast(on, off *Example, chance *rand.Rand) bool {
	var line []nodeID
	for id := p.best.from; id != root; id = p.nodes[id].parent {
		line = append(line, id)
	}
	if len(line) == 0 {
		return false
	}
	right := line[chance.IntN(len(line))]
	queued := int(right) + 1
	for queued < len(p.nodes) && p.nodes[queued].parent != right {
		queued++
	}
	// Half the time, look for a rival on which the search wasted some of its budget.
	const tries = 30
	var wrong nodeID
	for range 1 + tries*chance.IntN(2) {
		wrong = root + 1 + nodeID(chance.IntN(queued-int(root)-1))
		if p.nodes[wrong].counted && !slices.Contains(line, wrong) {
			break
		}
	}
	if slices.Contains(line, wrong) || p.nodes[wrong].bettered {
		return false
	}
	p.describeNode(on, right)
	p.describeNode(off, wrong)
	return true
}

func (p *Player) describeNode(e *Example, id nodeID) {
	n := p.nodes[id]
	l := slices.Clone(p.layoutOf(n.parent))
	p.apply(l, n.move)
	p.describe(e, promise, l)
	e.Cost = int(stepCost) * int(n.moves)
}
