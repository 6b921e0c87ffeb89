package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"xparlor/cmd/internal/dev/playtest"
	"xparlor/cmd/internal/view"
	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
)

func TestReviewsAgreeWithANaiveSearch(t *testing.T) {
	// One suit in three piles and a deal, nearly half of it in order, is small enough to try every move.
	playtest.TestReviews(t, subject, func(random *rand.Rand) position {
		loose := strings.Fields("8S 7S 6S 5S 4S 3S 2S AS")
		random.Shuffle(len(loose), func(i, j int) { loose[i], loose[j] = loose[j], loose[i] })
		lines, _ := game.ReadText(strings.NewReader(fmt.Sprintf("Pack: %s\nRemoved: S S S\n: KS QS JS TS 9S %s\n: %s\n: %s\n",
			strings.Join(loose[:3], " "), loose[3], strings.Join(loose[4:6], " "), strings.Join(loose[6:], " "))))
		p, err := spider.Parse(lines)
		expect(t, err == nil, "%v", err)
		return p
	}, nil, nil)
}

func TestWatchingTheFairPlayerIsGivingUp(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, "-variation", "mini", "-suits", "1", "-deal", "1", "-speedup", "1000")
	a.Pick("Watch the fair player")
	a.Rest()
	expect(t, a.CanUndo() && strings.HasPrefix(a.Notice(), "The fair player ") && a.Record() == [3]int{0, 1, 0}, "%q, %v", a.Notice(), a.Record())
}

func TestReasonsComeTrue(t *testing.T) {
	type claim = playtest.Claim[position, card.Move]
	// Each thing is counted in the position's text, in which no hidden card lies next to an open one.
	count := func(pattern string) func(position) int {
		return func(p position) int { return len(regexp.MustCompile(pattern).FindAllString(p.String(), -1)) }
	}
	var whole, pairs []string
	for _, c := range card.Deck()[4:] {
		pairs = append(pairs, fmt.Sprint(" ", c, " ", c.Lower()))
		if c.Rank() == card.King {
			whole = append(whole, strings.ReplaceAll(" Kx Qx Jx Tx 9x 8x 7x 6x 5x 4x 3x 2x Ax", "x", c.Suit().String()))
		}
	}
	occurs := func(each int, texts []string) func(position) int {
		return func(p position) int {
			_, piles, _ := strings.Cut(p.String(), "\n:")
			n := each * len(p.Removed())
			for _, text := range texts {
				n += strings.Count(piles, text)
			}
			return n
		}
	}
	empty, hidden := count(`(?m)^:$`), count(`<`)
	things := map[string]func(position) int{"completes a suit": occurs(1, whole), "turns a card": func(p position) int { return -hidden(p) },
		"gains an empty pile": empty, "joins cards of one suit": occurs(12, pairs)}
	end := func(c claim) (n int) { // of what can be seen to follow
		for n < c.Cursor() && c.Moves()[n].From != card.Pack && hidden(c.At(n)) == hidden(c.At(0)) {
			n++
		}
		return n
	}
	gained := func(c claim, thing string, moves int) bool {
		return things[thing](c.At(moves)) > things[thing](c.At(0)) && things[thing](c.At(end(c))) > things[thing](c.At(0))
	}
	const thing = `(completes a suit|turns a card|gains an empty pile|joins cards of one suit)`
	claims := map[string]func(claim) bool{
		`It ` + thing + `(?: in ([2-6]) moves)?.`:       func(c claim) bool { return gained(c, c.Word(1), c.Number(2)) && c.Number(2) <= end(c) },
		`It starts a longer plan, which ` + thing + `.`: func(c claim) bool { return gained(c, c.Word(1), end(c)) && end(c) > horizon },
		`That uses up an empty pile.`:                   func(c claim) bool { return empty(c.At(end(c))) < empty(c.At(0)) },
		`That parts cards of one suit.`:                 func(c claim) bool { return occurs(12, pairs)(c.At(end(c))) < occurs(12, pairs)(c.At(0)) },
		`It keeps the game going.`: func(c claim) bool {
			return !slices.ContainsFunc(slices.Collect(maps.Keys(things)), func(thing string) bool { return gained(c, thing, end(c)) })
		},
		`No other move is needed first.`:           func(c claim) bool { return c.Moves()[0].From == card.Pack },
		`It takes a complete suit out of the way.`: func(c claim) bool { return len(c.At(1).Removed()) > len(c.At(0).Removed()) },
		`It gets the piles ready for the deal.`:    func(c claim) bool { return c.Moves()[end(c)].From == card.Pack },
	}
	playtest.TestReasons(t, subject, spider.Variant{Decks: 2, Piles: 10, Deals: 5, Suits: 2}.Deal, 12, claims)
}

func TestASuitThatIsCompleteIsNoReason(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, "-load", "testdata/false-reason.txt")
	a.Keys("ctrl+h")
	a.Settle()
	expect(t, a.Snapshot().Mark.Kind != view.NoMark && !strings.Contains(a.Notice(), "It completes a suit."), "%q", a.Notice())
	line := []card.Move{playtest.Move("4C 4 3"), playtest.Move("KD 2 out")}
	expect(t, !strings.Contains(reason(a.Position(), line).String(), "completes"), "%q", reason(a.Position(), line))
}

func TestIdeasAreTrue(t *testing.T) {
	type claim = playtest.Claim[position, card.Move]
	empty := func(p position) int { return strings.Count(p.String(), "\n:\n") }
	covered := func(c claim) bool { return c.At(0).Piles()[c.Played.To].Top() == c.Card(1) }
	playtest.TestIdeas(t, subject, spider.Variant{Decks: 2, Piles: 10, Deals: 5, Suits: 2}.Deal, 8, map[string]func(claim) bool{
		`It deals while there is still useful play.`: func(c claim) bool { return c.Played.From == card.Pack && c.Moves()[0].From != card.Pack },
		`It fills the last empty pile.`:              func(c claim) bool { return empty(c.At(0)) > 0 && empty(c.After) == 0 },
		`It covers (\S+) with another suit.`:         func(c claim) bool { return covered(c) && c.Card(1).Suit() != c.Played.Card.Suit() },
		`It covers (\S+), whose pile the better line uses.`: func(c claim) bool {
			return covered(c) && slices.ContainsFunc(c.Moves(), func(m card.Move) bool { return m.From == c.Played.To || m.To == c.Played.To })
		},
		`It turns a card at once, where the better line prepares first.`: func(c claim) bool {
			return hiddenCards(c.After) < hiddenCards(c.At(0)) && hiddenCards(c.At(1)) == hiddenCards(c.At(0))
		},
	})
}
