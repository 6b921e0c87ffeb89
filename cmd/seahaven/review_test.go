package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"xparlor/game"
	"xparlor/game/seahaven"

	"xparlor/cmd/internal/dev/playtest"
	"xparlor/cmd/internal/words"
	"xparlor/game/card"
)

// fewest finds the fewest single-card moves that win, by Dijkstra's search over all moves.
func fewest(start position) int {
	seen, byCost := map[string]bool{}, map[int][]position{0: {start}}
	for cost := 0; ; cost++ {
		for _, p := range byCost[cost] {
			if p.Won() {
				return cost
			} else if seen[p.String()] {
				continue
			}
			seen[p.String()] = true
			for _, m := range p.Moves() {
				next, _ := p.Apply(m)
				byCost[cost+p.Cost(m)] = append(byCost[cost+p.Cost(m)], next)
			}
		}
	}
}

func TestReviewsAgreeWithANaiveSearch(t *testing.T) {
	// Two suits in two piles are few enough to try every move, and deep enough to lose.
	playtest.TestReviews(t, subject, func(random *rand.Rand) position {
		left := strings.Fields("7H 8H 9H TH JH QH 7S 8S 9S TS JS QS")
		random.Shuffle(len(left), func(i, j int) { left[i], left[j] = left[j], left[i] })
		lines, _ := game.ReadText(strings.NewReader(fmt.Sprintf("Foundations: H-6 D-K C-K S-6\n: KH %s\n: KS %s\n%s",
			strings.Join(left[:6], " "), strings.Join(left[6:], " "), strings.Repeat(":\n", 8))))
		p, err := seahaven.Parse(lines)
		expect(t, err == nil, "%v", err)
		return p
	}, fewest, position.Cost)
}

func TestReasons(t *testing.T) {
	for moves, want := range map[string]string{
		"8S 2 w":                           "8♠ to the work stacks. It uncovers 7♠.",
		"8S 2 w, 7S 2 w":                   "8♠ to the work stacks. It digs for A♠, which the next move frees.",
		"8S 2 w, 9C 10 8, 7S 2 w":          "8♠ to the work stacks. It digs for A♠, which goes home 2 moves later.",
		"9C 10 8, 6D 1 10, 8D 3 w, 3S 3 w": "9♣ onto 10♣. It uncovers 7♦, which takes 6♦ next.",
		"6D 1 w, 8D 3 w, 3D 6 1":           "6♦ to the work stacks. It uncovers 4♦, which 2 moves later takes 3♦.",
	} {
		var line []card.Move
		for text := range strings.SplitSeq(moves, ", ") {
			line = append(line, playtest.Move(text))
		}
		got := fmt.Sprintf("%v. %v", describe(subject.Start, line[0]), reason(subject.Start, line))
		expect(t, got == want, "%s: %q", moves, got)
	}
}

func TestReasonsComeTrue(t *testing.T) {
	type claim = playtest.Claim[position, card.Move]
	empty := func(p position) int { return len(regexp.MustCompile(`(?m)^:$`).FindAllString(p.String(), -1)) }
	// under returns the named card if the first move lay on it, and whether it lay right on it.
	under := func(c claim, name string) (found card.Card, next bool) {
		left, _ := c.At(0).Pile(int(c.Moves()[0].From)).Cut(c.Moves()[0].Card)
		if i := slices.IndexFunc(left, func(d card.Card) bool { return words.Card(d).String() == name }); i >= 0 {
			return left[i], i == len(left)-1
		}
		return card.None, false
	}
	goesHome := func(c claim, verb, name string, after int) bool {
		d, next := under(c, name)
		return d != card.None && next == (verb != "digs for") && c.At(after).Home(d.Suit()) >= d.Rank() && c.At(after-1).Home(d.Suit()) < d.Rank()
	}
	playtest.TestReasons(t, subject, seahaven.Deal, 60, map[string]func(claim) bool{
		`It frees a work stack.`:                 func(c claim) bool { return !slices.Contains(new(c.At(1).Work())[:], c.Moves()[0].Card) },
		`It empties a pile(?: in (\d+) moves)?.`: func(c claim) bool { return empty(c.At(c.Number(1))) > empty(c.At(0)) },
		`It frees (\S+).`:                        func(c claim) bool { return goesHome(c, "frees", c.Word(1), 1) },
		`It (uncovers|digs for) (\S+), which (?:goes home next|the next move frees|goes home (\d+) moves later).`: func(c claim) bool {
			return goesHome(c, c.Word(1), c.Word(2), 1+c.Number(3))
		},
		`It (uncovers|digs for) (\S+), which (?:(\d+) moves later )?takes (\S+?)(?: next)?.`: func(c claim) bool {
			d, next := under(c, c.Word(2))
			return d != card.None && next == (c.Word(1) == "uncovers") && describe(c.At(c.Number(3)), c.Moves()[c.Number(3)]).String() == c.Word(4)+" onto "+c.Word(2)
		},
		`It uncovers (\S+).`: func(c claim) bool {
			_, next := under(c, c.Word(1))
			return next
		},
	})
}

func TestIdeasAreTrue(t *testing.T) {
	type claim = playtest.Claim[position, card.Move]
	free := func(p position) int { return strings.Count(strings.Split(p.String(), "\n")[1], "-") }
	empty := func(p position) int { return strings.Count(p.String(), "\n:\n") }
	covered := func(c claim) bool {
		_, above := c.After.Pile(int(c.Played.To)).Cut(c.Card(1))
		return slices.Contains(above[1:], c.Played.Card)
	}
	playtest.TestIdeas(t, subject, seahaven.Deal, 60, map[string]func(claim) bool{
		`It buries (\S+), which must go home before it.`: func(c claim) bool {
			return covered(c) && c.Card(1).Suit() == c.Played.Card.Suit() && c.Card(1).Rank() < c.Played.Card.Rank()
		},
		`It buries (\S+), which its ace stack needs next.`: func(c claim) bool { return covered(c) && c.After.Home(c.Card(1).Suit()) == c.Card(1).Rank()-1 },
		`It covers (\S+), which the better line soon moves.`: func(c claim) bool {
			return covered(c) && slices.ContainsFunc(c.Moves(), func(m card.Move) bool { return m.Card == c.Card(1) })
		},
		`The nearest card for home, (\S+), lies under (\d+) cards?, and the work stacks lack the room.`: func(c claim) bool {
			under := regexp.MustCompile(fmt.Sprintf(`%v( ..){%d}\n`, c.Card(1), c.Number(2)))
			return under.MatchString(c.After.String()) && free(c.After) < c.Number(2) && c.After.Home(c.Card(1).Suit()) == c.Card(1).Rank()-1
		},
		`It fills the last empty pile.`:      func(c claim) bool { return empty(c.At(0)) > 0 && empty(c.After) == 0 },
		`It fills the last free work stack.`: func(c claim) bool { return free(c.At(0)) > 0 && free(c.After) == 0 },
		`It ties up a work stack, and leaves only (\d) free.`: func(c claim) bool {
			return free(c.After) == c.Number(1) && slices.Contains(new(c.After.Work())[:], c.Played.Card)
		},
		`It digs in pile (\d+), but the better line starts in pile (\d+).`: func(c claim) bool {
			return slices.Contains(c.At(0).Pile(c.Number(1)-1), c.Played.Card) && slices.Contains(c.At(0).Pile(c.Number(2)-1), c.Moves()[0].Card)
		},
	})
}
