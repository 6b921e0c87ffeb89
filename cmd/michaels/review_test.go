package main

import (
	"fmt"
	"regexp"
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

func TestIdeasAreTrue(t *testing.T) {
	type claim = playtest.Claim[position, card.Move]
	when := func(c claim, moved card.Card) int {
		return slices.IndexFunc(append(slices.Clone(c.Moves()), card.Move{Card: moved}), func(m card.Move) bool { return m.Card == moved })
	}
	playtest.TestIdeas(t, subject, michaels.Deal, 60, map[string]func(claim) bool{
		`It puts (\S+) above (\S+), which needs it.`: func(c claim) bool {
			pile := c.After.Pile(int(c.Played.To))
			return c.Card(2).Precedes(c.Card(1)) && pile.Top() == c.Card(1) && slices.Contains(pile, c.Card(2))
		},
		`(\S+) is still under (\S+), which it needs.`: func(c claim) bool {
			return c.Card(1).Precedes(c.Card(2)) && regexp.MustCompile(fmt.Sprint(c.Card(1), " .*", c.Card(2))).MatchString(c.After.String())
		},
		`It comes too soon: the better line moves (\S+) later.`: func(c claim) bool {
			return c.Card(1) == c.Played.Card && when(c, c.Card(1)) > 0 && when(c, c.Card(1)) < c.Cursor()
		},
		`It takes an empty pile, and (\S+) needs one first.`: func(c claim) bool {
			return len(c.At(0).Pile(int(c.Played.To))) == 0 && c.Card(1).Rank() == card.King && when(c, c.Card(1)) < when(c, c.Played.Card)
		},
		`It piles more onto (\S+), which the better line moves earlier.`: func(c claim) bool {
			return slices.Contains(c.At(0).Pile(int(c.Played.To)), c.Card(1)) && when(c, c.Card(1)) < when(c, c.Played.Card)
		},
	})
}
