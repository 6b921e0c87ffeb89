package fair

// What the fitter learns from: positions of the latest search, as the networks saw them.

import (
	"math/rand/v2"
	"slices"

	"xparlor/game/card"
	"xparlor/game/spider"
)

// Example is a question about a position.
type Example struct {
	Inputs  []Feature
	Outputs [4]Feature
	// Cost is what the search takes off the guide's answer, for the moves to the position.
	Cost int
}

func (p *Player) describe(e *Example, q question, l layout) {
	f := append(p.gameFeatures(make([]Feature, 0, 512)), p.askFeature(q))
	for _, pile := range l {
		if pile.summed == [Roles]bool{} {
			pile.outline = outlineOf(pile)
		}
		f = p.pileFeatures(f, pile, q.role())
	}
	*e = Example{Inputs: slices.Concat(f, p.tableFeatures(&p.table, l, q)), Outputs: p.outputs(q)}
}

// Exit describes the end of the latest line.
func (p *Player) Exit(e *Example, chance *rand.Rand) { p.describeExit(e, p.best, chance) }

// describeExit may describe, for a deal, a step in filling the empty piles, since the rater judges those too.
func (p *Player) describeExit(e *Example, x exit, chance *rand.Rand) {
	moves := p.lastMoves(x)
	if x.question == afterDeal && chance.IntN(2) == 0 {
		moves = moves[:chance.IntN(len(moves)+1)]
	}
	p.describe(e, x.question, p.layoutAfter(x.from, moves))
}

// Rating returns the log-odds of a win at the end of the latest line.
func (p *Player) Rating() float32 { return float32(p.best.rating) / One }

// Rival describes a good exit that the latest search passed over, and returns the
// view that it leads to if the next cards to be seen are those given.
func (p *Player) Rival(e *Example, next []card.Card, chance *rand.Rand) (after View, ok bool) {
	// Most exits differ from the best in some detail, so half the time those are left out.
	unlike, blur := chance.IntN(2) == 0, One/8<<chance.IntN(4)
	rival := exit{score: noScore}
	for _, x := range p.exits {
		if x == p.best || x.rating == p.best.rating || x.rating == winScore {
			continue
		}
		if !unlike || x.move.From != p.best.move.From {
			x.score += 4 * One * score(count(unlike))
		}
		x.score += score(chance.IntN(blur))
		if x.score > rival.score {
			rival = x
		}
	}
	if rival.score == noScore {
		return View{}, false
	}
	p.describeExit(e, rival, chance)
	return p.view.after(p.exitLayout(rival), rival, next), true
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
	p.describe(e, promise, p.layoutAfter(n.parent, []card.Move{n.move}))
	e.Cost = int(stepCost) * int(n.moves)
}

// Hurry makes the player quicker, but its lines must then be played to their ends.
// It takes reluctance off the log-odds of every deal.
func (p *Player) Hurry(reluctance float32) {
	p.dealing = dealing{reluctance: score(reluctance * One), hasty: true}
}

// NextCards lists the cards unseen before a line, with those that it showed first.
// A rival that is shown the same cards shares the line's luck.
func NextCards(before, after spider.Position) []card.Card {
	var turned, hidden card.Pile
	for i, pile := range before.Piles() {
		turned = append(turned, pile[after.FaceDown(i):before.FaceDown(i)]...)
		hidden = append(hidden, pile[:after.FaceDown(i)]...)
	}
	return slices.Concat(turned, before.Pack(), hidden)
}
