package playtest

import (
	"cmp"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/game/card"
)

// Claim is one sentence of a reason, and the line that it is about.
type Claim[P game.Position[P, M], M game.Move] struct {
	*game.History[P, M]
	// Played is the move that the line is better than, and After where that leads.
	Played M
	After  P

	parts []string
}

// Word returns what a group of the sentence's pattern has matched, counted from 1.
func (c Claim[P, M]) Word(group int) string { return c.parts[group] }

// Number returns a group as a number, which is 1 if the sentence leaves it out.
func (c Claim[P, M]) Number(group int) int {
	n, _ := strconv.Atoi(cmp.Or(c.parts[group], "1"))
	return n
}

// TestReasons reads the reasons for every move of the solver's lines, and of random ones,
// in some deals. Each sentence must match a pattern whose check holds, and each pattern must come up.
func TestReasons[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], deal func(game.Deal) P, deals int, checks map[string]func(Claim[P, M]) bool) {
	reason := s.New().Reason
	testClaims(t, s, deal, deals, checks, func(c Claim[P, M]) words.Message { return reason(c.At(0), c.Moves()) })
}

// TestIdeas does the same for what is said against another move than the line's, and for the obstacle after it.
func TestIdeas[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], deal func(game.Deal) P, deals int, checks map[string]func(Claim[P, M]) bool) {
	g := s.New()
	testClaims(t, s, deal, deals, checks, func(c Claim[P, M]) words.Message {
		if c.After.String() == c.At(1).String() {
			return words.Message{}
		}
		said := g.Idea(c.At(0), c.Played, c.Moves())
		Expect(t, said.Text.IsZero() || len(said.Lit(c.At(0))) > 0, "%q lights nothing", said.Text)
		if g.Obstacle != nil {
			return words.Paragraph(said.Text, g.Obstacle(c.After))
		}
		return said.Text
	})
}

func testClaims[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], deal func(game.Deal) P, deals int, checks map[string]func(Claim[P, M]) bool, say func(Claim[P, M]) words.Message) {
	t.Parallel()
	others := rand.New(rand.NewPCG(6, 6))
	random, patterns, seen := rand.New(rand.NewPCG(5, 5)), map[string]*regexp.Regexp{}, map[string]bool{}
	for pattern := range checks {
		patterns[pattern] = regexp.MustCompile("^" + pattern + "$")
	}
	sentences := regexp.MustCompile(`\S[^.]*\.`)
	for n := range game.Deal(sized(deals, 10*deals)) {
		p := deal(n + 1)
		for slips := random.IntN(4); slips > 0 && len(p.Moves()) > 0; slips-- {
			p, _ = p.Apply(p.Moves()[random.IntN(len(p.Moves()))])
		}
		line := s.solve(p).Moves
		if n%2 == 1 { // a guess may be any line at all
			line = nil
			for q := p; len(q.Moves()) > 0 && len(line) < 40; q, _ = q.Apply(line[len(line)-1]) {
				line = append(line, q.Moves()[random.IntN(len(q.Moves()))])
			}
		}
		for ; len(line) > 0; line = line[1:] {
			h := game.NewHistory(p)
			for _, m := range line {
				h.Play(m)
			}
			claim := Claim[P, M]{History: h, Played: p.Moves()[others.IntN(len(p.Moves()))]}
			claim.After, _ = p.Apply(claim.Played)
			for _, sentence := range sentences.FindAllString(say(claim).String(), -1) {
				holds := false
				for pattern, check := range checks {
					if claim.parts = patterns[pattern].FindStringSubmatch(sentence); claim.parts != nil {
						holds, seen[pattern] = check(claim), true
					}
				}
				Expect(t, holds, "%q is not true of %v, against %v, from\n%v", sentence, line, claim.Played, p)
			}
			p = h.At(1)
		}
	}
	for pattern := range checks {
		Expect(t, seen[pattern], "no reason was like %s", pattern)
	}
}

// Card returns the card that a group names.
func (c Claim[P, M]) Card(group int) card.Card {
	deck := card.Deck()
	return deck[slices.IndexFunc(deck, func(d card.Card) bool { return words.Card(d).String() == c.Word(group) })]
}
