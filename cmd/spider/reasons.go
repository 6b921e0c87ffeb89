package main

import (
	"slices"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/words"
	"xparlor/game/card"
)

func describe(p position, m card.Move) words.Message {
	if m.From == card.Pack || m.From == card.Unseen || m.To == card.Out {
		return cards.Describe(m, card.None)
	}
	return cards.Describe(m, p.Piles()[m.To].Top())
}

// horizon is how many moves ahead a player can follow a reason.
const horizon = 6

// assets are what a line of moves can gain or spend.
type assets struct {
	suits  int // complete, whether removed or not
	turned int // less than nothing by the cards that are face down
	empty  int // piles
	joins  int // cards that lie on the next of their suit
}

func assetsOf(p position) assets {
	a := assets{suits: len(p.Removed()), joins: len(p.Removed()) * (suitLength - 1)}
	for i, pile := range p.Piles() {
		a.turned -= p.FaceDown(i)
		if len(pile) == 0 {
			a.empty++
		}
		run := 1
		for j := p.FaceDown(i) + 1; j < len(pile); j++ {
			if run++; !pile[j].Precedes(pile[j-1]) {
				run = 1
				continue
			}
			a.joins++
			a.suits += run / suitLength
		}
	}
	return a
}

// stretch returns the assets before a line and after each move, up to the first card that
// it turns or deals. A card that is turned is left out, so a reason gives nothing hidden away.
func stretch(p position, line []card.Move) (along []assets, deals bool) {
	along = []assets{assetsOf(p)}
	for _, m := range line {
		if m.From == card.Pack {
			return along, true
		}
		p, _ = p.Apply(m)
		if along = append(along, assetsOf(p)); along[len(along)-1].turned > along[0].turned {
			break
		}
	}
	return along, false
}

// gains are what a line may be made for, the weightiest first.
var gains = []struct {
	of         func(assets) int
	soon       words.Message // by the moves that it takes
	eventually words.Message
}{
	{func(a assets) int { return a.suits }, words.Plural("It completes a suit.", "It completes a suit in %d moves."), words.Text("It starts a longer plan, which completes a suit.")},
	{func(a assets) int { return a.turned }, words.Plural("It turns a card.", "It turns a card in %d moves."), words.Text("It starts a longer plan, which turns a card.")},
	{func(a assets) int { return a.empty }, words.Plural("It gains an empty pile.", "It gains an empty pile in %d moves."), words.Text("It starts a longer plan, which gains an empty pile.")},
	{func(a assets) int { return a.joins }, words.Plural("It joins cards of one suit.", "It joins cards of one suit in %d moves."), words.Text("It starts a longer plan, which joins cards of one suit.")},
}

// reason says what a line gains and keeps up to the next new card, and what it spends on that.
func reason(p position, line []card.Move) words.Message {
	along, deals := stretch(p, line)
	first, last := along[0], along[len(along)-1]
	if len(along) == 1 {
		return words.Text("No other move is needed first.")
	}
	var spends words.Message
	if last.empty < first.empty && !deals { // a deal needs every pile filled
		spends = words.Text("That uses up an empty pile.")
	} else if last.joins < first.joins {
		spends = words.Text("That parts cards of one suit.")
	}
	var otherwise words.Message
	for _, gain := range gains {
		moves := len(along) // after which the gain is never lost again
		for gain.of(along[moves-1]) > gain.of(first) {
			moves--
		}
		if moves < len(along) && moves <= horizon {
			return words.Paragraph(gain.soon.With(moves), spends)
		} else if moves < len(along) && otherwise.IsZero() {
			otherwise = gain.eventually
		}
	}
	switch {
	case !otherwise.IsZero():
	case line[0].To == card.Out:
		otherwise = words.Text("It takes a complete suit out of the way.")
	case deals:
		otherwise = words.Text("It gets the piles ready for the deal.")
	default:
		otherwise = words.Text("It keeps the game going.")
	}
	return words.Paragraph(otherwise, spends)
}

// idea names what a move uses up or covers, by the cards in sight alone.
func idea(p position, played card.Move, better []card.Move) coach.Idea[position, card.Move] {
	say := func(text words.Message, lit ...card.Move) coach.Idea[position, card.Move] {
		return coach.Idea[position, card.Move]{Text: text, Lit: func(shown position) []card.Move {
			if len(shown.Pack()) != len(p.Pack()) {
				return nil
			}
			return lit
		}}
	}
	if played.From == card.Pack {
		return say(words.Text("It deals while there is still useful play."), better[0])
	}
	after, _ := p.Apply(played)
	other, _ := p.Apply(better[0])
	if played.To != card.Out {
		top := p.Piles()[played.To].Top()
		needed := slices.ContainsFunc(better[:min(len(better), horizon)], func(m card.Move) bool {
			return m.From != card.Pack && m != played && (m.To == played.To || m.From == played.To)
		})
		switch {
		case top == card.None && assetsOf(after).empty == 0 && assetsOf(other).empty > 0:
			return say(words.Text("It fills the last empty pile."), played)
		case top != card.None && needed:
			return say(words.Text("It covers %v, whose pile the better line uses.", words.Card(top)), card.Move{Card: top, From: played.To})
		case top != card.None && !played.Card.Precedes(top):
			return say(words.Text("It covers %v with another suit.", words.Card(top)), card.Move{Card: top, From: played.To})
		}
	}
	if hiddenCards(after) < hiddenCards(p) && hiddenCards(other) == hiddenCards(p) {
		return say(words.Text("It turns a card at once, where the better line prepares first."), better[0])
	}
	return say(words.Message{})
}
