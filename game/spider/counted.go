package spider

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/cardtext"
	"xparlor/game/internal/lazy"
)

// This file reads unknown cards as people write them: one by one, or as a count.

// mostCards is what the largest game has.
const mostCards = 52 * MaxDecks

var (
	// countedPile matches "(4) 7s-6s" or "(four) 7S 6S", with or without a colon before it.
	countedPile = lazy.Regexp(`^(?:: ?)?\( ?(\w+) ?\) ?(.*)$`)
	countedPack = lazy.Regexp(`(?i)^(?:pack|stock) ?[:=]? ?(\d+)(?: cards)?$`)
	numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
)

// spellOut replaces each count by that many unknown cards.
func spellOut(lines []game.Line) error {
	var counts []int
	for i, l := range lines {
		var label, mark, count, rest string
		if parts := countedPack().FindStringSubmatch(l.Text); parts != nil {
			label, mark, count = "Pack:", " ??", parts[1]
		} else if parts = countedPile().FindStringSubmatch(l.Text); parts != nil {
			label, mark, count, rest = ":", " <??>", parts[1], strings.NewReplacer("-", " ", "–", " ").Replace(parts[2])
		}
		n, err := strconv.Atoi(count)
		if word := slices.Index(numberWords, strings.ToLower(count)); word >= 0 {
			n, err = word, nil
		}
		switch {
		case errors.Is(err, strconv.ErrSyntax):
			continue
		case n > mostCards && label == ":":
			return l.Errorf("pile %d has more face-down cards than any game has cards", len(counts)+1)
		case n > mostCards:
			return l.Errorf("the pack has more cards than any game")
		case label == ":":
			counts = append(counts, n)
		}
		if lines[i].Text = strings.TrimSpace(label + strings.Repeat(mark, n) + " " + rest); len(counts) > MaxPiles {
			return l.Errorf("more than %d piles", MaxPiles)
		}
	}
	if len(counts) > 3 && counts[0] == 1 && slices.IsSorted(counts) && len(slices.Compact(slices.Clone(counts))) == len(counts) && counts[len(counts)-1] == len(counts) {
		return lines[0].Errorf("the numbers in brackets could number the piles, or count face-down cards: leave them out, or write each face-down card as <??>")
	}
	return nil
}

// settle completes a position that has unknown cards, or says why it is no game. Suits is how many it has, or 0 if its cards must tell.
func (w *written) settle(p Position, suits int) (Position, error) {
	if l, given := w.Labelled[cardtext.Suits]; given && suits == 0 {
		if suits, _ = strconv.Atoi(l.Text); suits != 1 && suits != 2 && suits != 4 {
			return p, l.Errorf("a game has 1, 2 or 4 suits, not %.20q", l.Text)
		}
	}
	t := p.tally()
	p.suits = cmp.Or(suits, t.leastSuits())
	total, last := t.total(), len(w.Piles)-1
	if shown := t.suits(); p.suits == 1 && len(shown) == 1 && len(p.removed) == 0 && total%int(card.King) == 0 {
		for ; total%52 != 0; total += int(card.King) { // there is only one suit that can be gone
			p.removed = append(p.removed, shown[0])
		}
	}
	switch {
	case total%52 != 0 && total%int(card.King) == 0 && total < mostCards:
		return p, w.Piles[last].Errorf(`pile %d ends the count at %d cards, so whole suits are missing: name them after "Removed:"`, last+1, total)
	case total%52 != 0 || total > mostCards:
		return p, w.Piles[last].Errorf("pile %d ends the count at %d cards, but a game has 52, 104, 156 or 208: check the face-down cards and the pack", last+1, total)
	}
	t = Position{removed: p.removed}.tally()
	if len(t.suits()) > p.suits || slices.Max(t[:]) > total/int(card.King)/p.suits {
		return p, w.Labelled[cardtext.Removed].Errorf("the game cannot have these removed suits")
	}
	for i, cards := range append([]card.Pile{p.pack}, p.piles...) {
		for _, c := range cards {
			switch err := p.noRoomFor(c, &t, total); {
			case c == card.Unknown:
			case err != nil && i == 0:
				return p, w.Labelled[cardtext.Pack].Errorf("the pack: %w", err)
			case err != nil:
				return p, w.Piles[i-1].Errorf("pile %d: %w", i, err)
			default:
				t[c]++
			}
		}
	}
	return p, nil
}
