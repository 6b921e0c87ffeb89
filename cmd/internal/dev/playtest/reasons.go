package playtest

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"testing"

	"xparlor/game"
)

// Claim is one sentence of a reason, and the line that it is about.
type Claim[P game.Position[P, M], M game.Move] struct {
	*game.History[P, M]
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
	t.Parallel()
	g, random, patterns, seen := s.New(), rand.New(rand.NewPCG(5, 5)), map[string]*regexp.Regexp{}, map[string]bool{}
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
			for _, sentence := range sentences.FindAllString(fmt.Sprint(g.Reason(p, line)), -1) {
				holds := false
				for pattern, check := range checks {
					if parts := patterns[pattern].FindStringSubmatch(sentence); parts != nil {
						holds, seen[pattern] = check(Claim[P, M]{h, parts}), true
					}
				}
				Expect(t, holds, "%q is not true of %v, from\n%v", sentence, line, p)
			}
			p = h.At(1)
		}
	}
	for pattern := range checks {
		Expect(t, seen[pattern], "no reason was like %s", pattern)
	}
}
