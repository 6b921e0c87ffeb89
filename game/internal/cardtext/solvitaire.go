package cardtext

// Solvitaire's deals are JSON. Each pile is a list from its buried end, and so is the
// stock, which is therefore dealt from its end. In games that hide cards, a small
// suit letter is face down.

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/internal/textform"
)

// Lines returns the lines of a position for [Read]. Solvitaire's JSON is rewritten in our form.
func Lines(text game.Text, labels ...Label) (lines []game.Line, err error) {
	if content := text.Content(); !textform.IsObject(content) {
		return content, nil
	}
	fields, err := textform.Fields(text)
	if err != nil {
		return nil, err
	}
	for _, f := range fields {
		texts, err := rewrite(f, labels)
		if err != nil {
			return nil, f.Line.Errorf("%w", err)
		}
		for _, text := range texts {
			lines = append(lines, game.Line{Number: f.Line.Number, Text: text})
		}
	}
	return lines, nil
}

// rewrite returns our lines for a field.
func rewrite(f textform.Field, labels []Label) ([]string, error) {
	lists := make([][]string, 1)
	flat := json.Unmarshal(f.Value, &lists[0]) == nil
	if !flat && json.Unmarshal(f.Value, &lists) != nil || flat && f.Name == "tableau piles" {
		return nil, game.Errorf("%.20q is not as Solvitaire writes it: piles are lists of cards", f.Name)
	}
	isSpider := slices.Contains(labels, Pack)
	if f.Name == "tableau piles" {
		return rewritePiles(lists[:min(len(lists), maxPileLines+1)], isSpider)
	}
	cards, err := cardsOf(slices.Concat(lists...), f.Name == "cells")
	switch {
	case err != nil || len(cards) == 0:
		return nil, err
	case f.Name == "stock" && flat && isSpider:
		return []string{fmt.Sprintf("%s:%v", Pack, backward(cards))}, nil
	case f.Name == "cells" && slices.Contains(labels, Freecells):
		return []string{fmt.Sprintf("%s:%v", Freecells, cards)}, nil
	case f.Name == "foundations" && isSpider:
		return []string{fmt.Sprintf("%s: %s", Removed, wholeSuits(cards))}, nil
	case f.Name == "foundations" && slices.Contains(labels, Foundations):
		return []string{fmt.Sprintf("%s: %s", Foundations, aceStacks(cards))}, nil
	}
	return nil, game.Errorf("this game has no %.20q", f.Name)
}

func rewritePiles(lists [][]string, hides bool) (texts []string, err error) {
	for i, names := range lists {
		pile, err := cardsOf(names, false)
		if err != nil {
			return nil, err
		}
		words := []string{":"}
		for k, c := range pile {
			switch name := names[k]; {
			case !hides || !unicode.IsLower(rune(name[len(name)-1])):
				words = append(words, c.String())
			case k > 0 && !strings.HasPrefix(words[k], "<"):
				return nil, game.Errorf("pile %d has %q on a face-up card, and a small suit letter is face down", i+1, name)
			case k == len(pile)-1:
				return nil, game.Errorf("pile %d ends with %q, so small suit letters could be face down or face up: write face-up cards in capitals", i+1, name)
			default:
				words = append(words, "<"+c.String()+">")
			}
		}
		texts = append(texts, strings.Join(words, " "))
	}
	return texts, nil
}

// courts are the ranks that Solvitaire also takes as numbers.
var courts = strings.NewReplacer("11", "J", "12", "Q", "13", "K")

func cardsOf(names []string, withGaps bool) (card.Pile, error) {
	cards := make(card.Pile, len(names))
	for i, name := range names {
		c, ok := card.Named(courts.Replace(name))
		if !ok && (name != "" || !withGaps) {
			return nil, game.Errorf("%.20q is not a card", name)
		}
		cards[i] = c
	}
	return cards, nil
}

func wholeSuits(home card.Pile) string {
	var suits []string
	for _, c := range home {
		if c.Rank() == card.King {
			suits = append(suits, c.Suit().String())
		}
	}
	return strings.Join(suits, " ")
}

func aceStacks(home card.Pile) string {
	var tops [4]card.Rank
	for _, c := range home {
		tops[c.Suit()] = max(tops[c.Suit()], c.Rank())
	}
	return fmt.Sprintf("C-%v D-%v H-%v S-%v", tops[card.Clubs], tops[card.Diamonds], tops[card.Hearts], tops[card.Spades])
}
