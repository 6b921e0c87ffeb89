package main

import (
	"xparlor/game/spider"
	"xparlor/solver/internal/fair"
)

// tally counts what matters most on a table.
type tally struct {
	cards, faceDown, piles  int // piles that are not empty
	inSuit, offSuit, breaks int // pairs of face-up cards that touch
}

func tallyOf(p spider.Position) (t tally) {
	for i, pile := range p.Piles() {
		t.cards += len(pile)
		t.faceDown += p.FaceDown(i)
		t.piles += min(len(pile), 1)
		for k := p.FaceDown(i) + 1; k < len(pile); k++ {
			switch {
			case pile[k].Precedes(pile[k-1]):
				t.inSuit++
			case pile[k].Rank()+1 == pile[k-1].Rank():
				t.offSuit++
			default:
				t.breaks++
			}
		}
	}
	return t
}

// progress says how far a game got, from 0 to 1: half for the cards turned, and
// half for those joined in suit or removed.
func progress(start, end spider.Position) float32 {
	before, after := tallyOf(start), tallyOf(end)
	turned := 1 - float32(after.faceDown)/float32(before.faceDown)
	joined := float32(after.inSuit+13*len(end.Removed())) / float32(before.cards+len(start.Pack()))
	return (turned + joined) / 2
}

// ruleOfThumb is a rough guess at the chance of a win. It need only get play started.
func ruleOfThumb(p spider.Position) float32 {
	t := tallyOf(p)
	faults := 4*t.faceDown + 4*t.piles + 3*t.breaks + 2*t.offSuit + 2*len(p.Pack())
	return fair.Logistic(float32(250-faults) / 40)
}
