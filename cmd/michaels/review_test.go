package main

import (
	"slices"
	"strings"
	"testing"

	"xparlor/cmd/internal/dev/playtest"
	"xparlor/cmd/internal/words"
	"xparlor/game/card"
	"xparlor/game/michaels"
)

func TestReviewsAgreeWithANaiveSearch(t *testing.T) {
	playtest.TestReviews(t, subject, subject.Late(t, 8, 30), nil, nil)
}

func TestReasonsComeTrue(t *testing.T) {
	type claim = playtest.Claim[position, card.Move]
	empty := func(p position) int { return strings.Count(p.String(), ":\n") }
	playtest.TestReasons(t, subject, michaels.Deal, 60, map[string]func(claim) bool{
		`It empties a pile.`: func(c claim) bool { return empty(c.At(1)) > empty(c.At(0)) },
		`It uncovers (\S+), which (?:(\d+) moves later )?takes (\S+?)(?: next)?.`: func(c claim) bool {
			return words.Card(c.At(1).Pile(int(c.Moves()[0].From)).Top()).String() == c.Word(1) && describe(c.At(c.Number(2)), c.Moves()[c.Number(2)]).String() == c.Word(3)+" onto "+c.Word(1)
		},
		`It puts a king at the base of a pile.`: func(c claim) bool { return c.At(1).Pile(int(c.Moves()[0].To))[0] == c.Moves()[0].Card },
		`It makes a run of (\d+).`: func(c claim) bool {
			pile := c.At(1).Pile(int(c.Moves()[0].To))
			for end := len(pile); end > 0; end-- {
				if run := pile[:end].Run(); slices.Contains(run, c.Moves()[0].Card) {
					return len(run) == c.Number(1)
				}
			}
			return false
		},
	})
}
