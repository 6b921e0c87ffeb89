package fair

// What the fitter learns from: positions of the latest search, as the networks saw them.

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"xparlor/game/card"
	"xparlor/game/spider"
)

// Example is a question about a position.
type Example struct {
	Role    Role
	Inputs  []Feature
	Outputs [4]Feature
	Moves   int // from the start of the search, in a question for the guide
}

func (p *Player) describe(e *Example, q question, l layout) {
	f := append(p.gameFeatures(make([]Feature, 0, 512)), p.askFeature(q))
	for _, pile := range l {
		if pile.summed == [Roles]bool{} {
			pile.outline = outlineOf(pile)
		}
		f = p.pileFeatures(f, pile, q.role())
	}
	*e = Example{Role: q.role(), Inputs: slices.Concat(f, p.tableFeatures(&p.table, l, q)), Outputs: p.outputs(q)}
}

// Chosen returns the end of the latest line.
func (p *Player) Chosen() Ending { return Ending{p.best, p.exitLayout(p.best)} }

// IsDeal reports whether e deals the pack.
func (e Ending) IsDeal() bool { return e.question == afterDeal }

// Describe may describe, for a deal, a step in filling the empty piles, since the dealer judges those too.
func (p *Player) Describe(x Ending, chance *rand.Rand) (e Example) {
	l := x.layout
	if x.IsDeal() && chance.IntN(2) == 0 {
		moves := p.fillings(x.from)
		l = p.layoutAfter(x.from, moves[:chance.IntN(len(moves)+1)])
	}
	p.describe(&e, x.question, l)
	return e
}

// Beyond returns the view that an ending leads to, if the next cards to be seen are those given.
func (p *Player) Beyond(x Ending, next []card.Card) View { return p.view.after(x.layout, x.exit, next) }

// Rating returns the log-odds of a win at the end of the latest line.
func (p *Player) Rating() float32 { return float32(p.best.rating) / One }

// Rivals returns up to so many good exits that the latest search passed over. If it is
// to be more than one, they are deals only if the line is one, so that all share their luck.
func (p *Player) Rivals(most int, chance *rand.Rand) (rivals []Ending) {
	// Most exits differ from the best in some detail, so half the time those come last.
	unlike, blur := chance.IntN(2) == 0, One/8<<chance.IntN(4)
	var exits []exit
	for _, x := range p.exits {
		if x.rating == p.best.rating || x.rating == winScore || most > 1 && (x.question == afterDeal) != (p.best.question == afterDeal) {
			continue
		}
		x.score += 4*One*score(count(unlike && x.move.From != p.best.move.From)) + score(chance.IntN(blur))
		exits = append(exits, x)
	}
	slices.SortStableFunc(exits, func(a, b exit) int { return cmp.Compare(b.score, a.score) })
	for _, x := range exits {
		if len(rivals) == most {
			break
		}
		if !slices.ContainsFunc(rivals, func(r Ending) bool { return r.rating == x.rating }) {
			rivals = append(rivals, Ending{x, p.exitLayout(x)})
		}
	}
	return rivals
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
	e.Moves = int(n.moves)
}

// BeNovice has the player search as a beginner does, whose searches are too small to be
// crowded. It takes reluctance off the log-odds of every deal.
func (p *Player) BeNovice(reluctance float32) {
	p.manner = manner{reluctance: score(reluctance * One)}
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
