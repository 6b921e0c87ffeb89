package script

import (
	"regexp"
	"slices"
	"strings"

	"xparlor/cmd/internal/play"
	"xparlor/game"
	"xparlor/game/card"
)

// Notation is what a game's files of moves have that is their own.
type Notation[P any, M game.Move] struct {
	// Starts, if set, matches the words besides cards that can be the first of a move.
	Starts *regexp.Regexp
	// Foreign, if set, reads another program's solution, if that is what the lines are.
	Foreign func(start P, lines []game.Line) (moves []M, found bool, err error)
}

// playLines makes the moves of a file, in a game that stands at start.
func (s *Game[P, M]) playLines(g *play.Game[P, M], start P, lines []game.Line) error {
	if s.Notation.Foreign != nil {
		if moves, found, err := s.Notation.Foreign(start, lines); found {
			for i := 0; i < len(moves) && err == nil; i++ {
				err = g.Play(moves[i])
			}
			return err
		}
	}
	lines = slices.DeleteFunc(lines, func(l game.Line) bool { return l.Text == "" })
	if len(lines) > 1 && s.Notation.isTitle(lines[0].Text) {
		lines = lines[1:]
	}
	for _, l := range lines {
		if err := s.Rules.PlayText(g, l.Text); err != nil {
			return l.Errorf("%w", err)
		}
	}
	return nil
}

// isTitle tells a heading from a mistyped first move, which must not vanish. A
// title has a word, and neither starts nor ends as a move does.
func (n Notation[P, M]) isTitle(text string) bool {
	first := strings.Fields(text)[0]
	_, notCard := card.Parse(first)
	likeMove := regexp.MustCompile(`(?i)(\d|\bw) (\d+|w\d?|out)$|^\d+ \S+$|^(d\w{1,4}|\w{1,4})$`).MatchString(text) ||
		notCard == nil || n.Starts != nil && n.Starts.MatchString(first)
	return !likeMove && regexp.MustCompile(`\pL{3}|[^\x00-\x{24f}]`).MatchString(text)
}
