package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"xparlor/cmd/internal/playtest"
	"xparlor/game"
	"xparlor/game/spider"
)

func TestReviewsAgreeWithANaiveSearch(t *testing.T) {
	// One suit in three piles and a deal, nearly half of it in order, is small enough to try every move.
	subject.TestReviews(t, func(random *rand.Rand) position {
		loose := strings.Fields("8S 7S 6S 5S 4S 3S 2S AS")
		random.Shuffle(len(loose), func(i, j int) { loose[i], loose[j] = loose[j], loose[i] })
		lines, _ := game.ReadText(strings.NewReader(fmt.Sprintf("Pack: %s\nRemoved: S S S\n: KS QS JS TS 9S %s\n: %s\n: %s\n",
			strings.Join(loose[:3], " "), loose[3], strings.Join(loose[4:6], " "), strings.Join(loose[6:], " "))))
		p, err := spider.Parse(lines)
		expect(t, err == nil, "%v", err)
		return p
	}, nil, nil)
}

func TestTheFairHintSeesNothingHidden(t *testing.T) {
	player := playtest.AtHome(t)
	var hints []string
	for _, table := range []string{subject.Start.String(), swapHidden(subject.Start.String())} {
		a := subject.Open(t, "-load", player.Write("table", table))
		a.Keys("ctrl+h")
		a.Settle()
		expect(t, strings.HasSuffix(a.Notice(), "The solver has seen the hidden cards."), "the old hint: %q", a.Notice())
		a.Keys("ctrl+f")
		a.Settle()
		hints = append(hints, a.Notice())
		a.Keys("ctrl+f")
		expect(t, a.CanUndo(), "a second Ctrl-F did not play the hint")
	}
	expect(t, strings.HasPrefix(hints[0], "Fair hint: ") && hints[0] == hints[1], "%q", hints)
}

// swapHidden reverses the order of a position's face-down cards.
func swapHidden(table string) string {
	hidden := regexp.MustCompile(`<..>`)
	all := hidden.FindAllString(table, -1)
	return hidden.ReplaceAllStringFunc(table, func(string) (last string) {
		all, last = all[:len(all)-1], all[len(all)-1]
		return last
	})
}

func TestWatchingTheFairPlayerIsGivingUp(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, "-variation", "mini", "-suits", "1", "-deal", "1", "-speedup", "1000")
	a.Pick(t, "Watch the fair player")
	a.Rest()
	expect(t, a.CanUndo() && strings.HasPrefix(a.Notice(), "The fair player ") && a.Record() == [3]int{0, 1, 0}, "%q, %v", a.Notice(), a.Record())
}
