package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"xparlor/game"
	"xparlor/game/seahaven"

	"xparlor/cmd/internal/cards"
	"xparlor/cmd/internal/playtest"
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
	subject.TestReviews(t, func(random *rand.Rand) position {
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
		got := describe(subject.Start, line[0]) + ". " + reason(subject.Start, line)
		expect(t, got == want, "%s: %q", moves, got)
	}
}

func TestReasonsNameOnlyWhatTheMoveLayOn(t *testing.T) {
	h := subject.Winning(t)
	for i, m := range h.Moves() {
		said := reason(h.At(i), h.Moves()[i:])
		if m.From >= seahaven.Piles {
			expect(t, said == "It frees a work stack.", "%v: %q", m, said)
			continue
		}
		left, _ := h.At(i).Pile(int(m.From)).Cut(m.Card)
		goal, _, _ := strings.Cut(said, ",")
		named := slices.ContainsFunc(left, func(c card.Card) bool { return strings.Contains(goal, cards.Name(c)) })
		expect(t, named || strings.HasPrefix(said, "It empties"), "%v lay on %v: %q", m, left, said)
	}
}
