package script

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/store"
	"xparlor/game"
)

// Transcribe returns a game's position as text, with its start and its moves as comments.
func (s *Game[P, M]) Transcribe(g *play.Game[P, M], title string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%v# %s", g.Position(), title)
	if variant, _ := s.Rules.Variant(g.Origin.Variant); g.Origin.Numbered() {
		if variant.Title != "" {
			fmt.Fprintf(&text, ", %s", variant.Title)
		}
		fmt.Fprintf(&text, ", %s %d", s.Flags.Numbering.Noun, g.Origin.Deal)
	}
	text.WriteString("\n")
	for _, m := range g.Moves()[:g.Cursor()] {
		fmt.Fprintf(&text, "# %v\n", m)
	}
	return text.String()
}

// loneNumber is how people write a deal's number: 617, #617, Deal 617 or ms617.
const loneNumber = `(?i)^(?:(?:deal|seed|game|ms) ?)?#? ?(-?\d+)\.?$`

// ReadStart reads a position, or a number that names a deal of a variant.
func (s *Game[P, M]) ReadStart(r io.Reader, variant string) (origin store.Origin, err error) {
	lines, err := game.ReadText(r)
	origin.Variant = variant
	switch {
	case err != nil:
		return origin, err
	case len(lines) == 0:
		return origin, errors.New("it is empty")
	}
	if number := regexp.MustCompile(loneNumber).FindStringSubmatch(strings.TrimSpace(lines[0].Source)); number != nil && !slices.ContainsFunc(lines[1:], func(l game.Line) bool { return l.Text != "" }) {
		if origin.Deal, err = s.Flags.Numbering.Parse(number[1]); err != nil {
			err = fmt.Errorf("a %s %w", s.Flags.Numbering.Noun, err)
		}
		return origin, err
	}
	start, err := s.Rules.Parse(lines)
	if err == nil {
		origin.Layout = start.String()
	}
	return origin, err
}
