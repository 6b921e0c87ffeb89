package fair

// What a player can tell of a move before making it. Every move here must be legal.

import "xparlor/game/card"

// Effect is what a move does to a game.
type Effect uint8

// The effects.
const (
	Reversible Effect = iota // the next move could take it back
	Lasting                  // it cannot be taken back, but shows no new card
	Revealing                // it turns a card or deals
)

// EffectOf returns the effect of a move.
func (v *View) EffectOf(m card.Move) Effect {
	if m.From == card.Pack {
		return Revealing
	}
	left, _ := v.split(m)
	switch {
	case left == "" && v.faceDown[m.From] > 0:
		return Revealing
	case m.To != card.Out && (left == "" || card.Card(left[len(left)-1]).Rank() == m.Card.Rank()+1):
		return Reversible
	}
	return Lasting
}

// split returns the face-up cards that a move leaves in its pile, and those that it lifts.
func (v *View) split(m card.Move) (left, lifted string) {
	faceUp := v.faceUp[m.From]
	lowest := card.Card(faceUp[len(faceUp)-1])
	at := len(faceUp) - run{m.Card, lowest}.size()
	return faceUp[:at], faceUp[at:]
}

// After returns the view after a move that reveals nothing.
func (v View) After(m card.Move) View {
	left, lifted := v.split(m)
	v.faceUp[m.From] = left
	if m.To == card.Out {
		v.removed++
		v.sets[m.Card.Suit()]--
	} else {
		v.faceUp[m.To] += lifted
	}
	return v
}

// Reveal returns the view after a move that turns a card or deals, if the next cards to be seen are those given.
func (v View) Reveal(m card.Move, next []card.Card) View {
	if m.From == card.Pack {
		v.deals--
		for i := range v.piles {
			v.faceUp[i] += string(rune(next[i]))
		}
		return v
	}
	v = v.After(m)
	v.faceUp[m.From], v.faceDown[m.From] = string(rune(next[0])), v.faceDown[m.From]-1
	return v
}
