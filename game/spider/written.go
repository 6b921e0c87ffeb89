package spider

// The other card games know how many piles they have, which catches most texts that
// mean something else. In Spider any lines of whole suits are a position, so this
// file looks for the other things that they could be.

import (
	"slices"
	"strings"
	"unicode"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/cardtext"
	"xparlor/game/internal/lazy"
	"xparlor/game/internal/textform"
)

// written is the lines of cards, before they are known to be piles.
type written struct {
	*cardtext.Form
	pack    card.Pile
	piles   []card.Pile
	hidden  []int // how many cards of each line are face down
	unknown bool  // any card is
}

// card reads one word, which may stand for an unknown card.
func (w *written) card(l game.Line, word string) (card.Card, error) {
	if card.IsUnknown(strings.Trim(word, "<>")) {
		w.unknown = true
		return card.Unknown, nil
	}
	return w.Card(l, word)
}

func (w *written) readPile(l game.Line) error {
	var pile card.Pile
	hidden, words := 0, strings.Fields(l.Text)
	for i, word := range words {
		inner, bracketed := strings.CutPrefix(word, "<")
		if bracketed = bracketed && strings.HasSuffix(inner, ">"); bracketed {
			inner = strings.TrimSuffix(inner, ">")
		} else {
			inner = word
		}
		// Only a colon can say that an unknown card at the end has just been dealt, and is not part of a row.
		dealt := i == len(words)-1 && !bracketed && len(w.Bare) == 0
		if bracketed || card.IsUnknown(inner) && !dealt {
			if hidden++; hidden <= len(pile) {
				return l.Errorf("%.20q is face down on a face-up card: a line is one pile from its buried end, and not a row or a pile from its free end", word)
			}
		}
		c, err := w.card(l, inner)
		if err != nil {
			return err
		}
		pile = append(pile, c)
	}
	w.piles, w.hidden = append(w.piles, pile), append(w.hidden, hidden)
	return nil
}

// checkMeaning refuses lines that could well be something other than one position's piles.
func (w *written) checkMeaning() error {
	anyHidden := slices.Max(w.hidden) > 0
	if second, found := w.secondPosition(); found {
		return second.Errorf("this could start a second position, or be the next pile: give one position, with its piles on adjacent lines")
	}
	switch {
	case len(w.Bare) > 0 && len(w.Marked) > 0:
		return w.Bare[0].Errorf("this line has no colon, so it could be a pile or the rest of the line above: put a colon before it, or join the two")
	case !anyHidden && hidesByCase(w.Piles):
		return w.Piles[0].Errorf("small suit letters could be face down or face up: write face-down cards as <4C>, or all cards in capitals")
	case len(w.Bare) == 0:
		return nil
	case slices.ContainsFunc(w.piles, func(pile card.Pile) bool { return pile.Top() == card.Unknown }):
		return w.LooksLikeRows()
	}
	unmarked := !anyHidden && !w.built(0, len(w.piles))
	packTellsPiles := len(w.pack)%len(w.piles) == 0 && len(w.pack)%max(len(w.piles[0]), 1) != 0
	if !unmarked || !packTellsPiles { // else the marks are the likelier fault
		if err := w.CheckOrder(w.piles, MaxPiles, w.playedAsRows); err != nil {
			return err
		}
	}
	if w.rowsAndPack() {
		return w.LooksLikeRows()
	}
	if unmarked {
		return w.Bare[0].Errorf("no card is marked face down, so these could be open piles or a deal: write each pile after a colon, with face-down cards as <4C>")
	}
	if l, found := w.strayPack(); found {
		return l.Errorf(`this could be a pile, or cards of the pack: put the whole pack on one line after "Pack:", and a colon before each pile`)
	}
	if len(w.Bare) == len(w.Piles) && noCards().MatchString(w.Title.Text) {
		return w.Title.Errorf("this could be a title or an empty pile: start a title with #, and write an empty pile as a lone colon")
	}
	if l, found := w.blankPile(); found {
		return l.Errorf("the gap above could be an empty pile, or only a blank line: put a colon before each pile, and a lone one for an empty pile")
	}
	return nil
}

// noCards matches what people write for an empty pile.
var noCards = lazy.Regexp(`(?i)^([^\pL\pN]+|\W*(empty|none|blank|0)\W*)$`)

// built reports whether play could well have made the face-up cards of some lines:
// at least half lie on the next higher rank.
func (w *written) built(from, to int) bool {
	lead := 0
	for i := from; i < to; i++ {
		for k := w.hidden[i] + 1; k < len(w.piles[i]); k++ {
			if accepts(w.piles[i][k-1], w.piles[i][k]) {
				lead++
			} else {
				lead--
			}
		}
	}
	return lead >= 0
}

func (w *written) playedAsRows(lines []card.Pile) bool {
	allMixed := true // the last row has no face-down card
	for i, pile := range w.piles {
		if len(pile) > 0 && w.hidden[i] == len(pile) {
			return true
		}
		allMixed = allMixed && w.hidden[i] > 0
	}
	return !allMixed && (!w.built(0, len(w.piles)) || cardtext.RunsDown(lines) >= cardtext.RunsAlong(lines))
}

// rowsAndPack reports whether the lines are rows, with whole deals above or below them.
func (w *written) rowsAndPack() bool {
	if len(w.pack) > 0 || len(w.piles) < 3 || w.built(0, len(w.piles)) || len(w.Bare) < len(w.piles) {
		return false
	}
	for _, top := range w.piles[:2] {
		short := slices.DeleteFunc(slices.Clone(w.piles), func(line card.Pile) bool { return len(line)%len(top) == 0 })
		if rows := append([]card.Pile{top, top}, short...); 2*len(short) < len(w.piles) && cardtext.ShapedAsRows(rows, MaxPiles) && w.playedAsRows(rows) {
			return true
		}
	}
	return false
}

// strayPack finds shuffled lines that would complete the pack, where a pack could stand:
// under its label, or first or last if there is none.
func (w *written) strayPack() (game.Line, bool) {
	n := len(w.piles)
	label, labelled := w.Labelled[cardtext.Pack]
	under := slices.IndexFunc(w.Piles, func(l game.Line) bool { return l.Number > label.Number })
	if removed := w.Labelled[cardtext.Removed]; labelled && under >= 0 && label.Number < removed.Number && removed.Number < w.Piles[under].Number {
		return game.Line{}, false
	}
	for k := 1; k < n; k++ {
		starts := []int{under}
		if !labelled {
			starts = append(starts, n-k)
		}
		for _, from := range starts {
			if from < 0 || from+k > n || slices.Max(w.hidden[from:from+k]) > 0 || w.built(from, from+k) {
				continue
			}
			if (len(w.pack)+len(slices.Concat(w.piles[from:from+k]...)))%(n-k) == 0 {
				return w.Piles[from], true
			}
		}
	}
	return game.Line{}, false
}

// blankPile finds a gap among the lines that could be an empty pile, which neither the pack
// nor a lone colon elsewhere rules out.
func (w *written) blankPile() (game.Line, bool) {
	breaks := textform.Breaks(w.Piles)
	if len(breaks) == 0 || len(w.Bare) < len(w.Piles) {
		return game.Line{}, false
	}
	span := w.Piles[len(w.Piles)-1].Number - w.Piles[0].Number + 1
	for n := len(w.piles) + 1; n <= min(span, MaxPiles); n++ {
		if len(w.pack)%n == 0 {
			return w.Piles[breaks[0]], true
		}
	}
	return game.Line{}, false
}

// secondPosition finds a gap with whole suits above it, and cards below it.
func (w *written) secondPosition() (game.Line, bool) {
	isWhole := func(cards card.Pile) bool {
		var counts [4][card.King]int
		for _, c := range cards {
			if c == card.Unknown {
				return len(cards)%52 == 0 && len(cards) > 52
			}
			counts[c.Suit()][c.Rank()-card.Ace]++
		}
		return len(cards) > 0 && !slices.ContainsFunc(counts[:], func(suit [card.King]int) bool { return slices.Min(suit[:]) < slices.Max(suit[:]) })
	}
	for _, i := range textform.Breaks(w.Piles) {
		above, below := slices.Concat(w.piles[:i]...), slices.Concat(w.piles[i:]...)
		if len(above) > 0 && len(below) > 0 && (isWhole(above) || isWhole(below)) {
			return w.Piles[i], true
		}
	}
	return game.Line{}, false
}

// hidesByCase reports whether suit letters are used as in Solvitaire's files: small
// ones at the buried ends of piles, and capitals from there on.
func hidesByCase(lines []game.Line) (hides bool) {
	for _, l := range lines {
		faceUp := false
		for word := range strings.FieldsSeq(l.Text) {
			small := unicode.IsLower(rune(word[len(word)-1]))
			if small && faceUp {
				return false
			}
			faceUp, hides = !small, hides || small
		}
		if l.Text != "" && !faceUp {
			return false
		}
	}
	return hides
}
