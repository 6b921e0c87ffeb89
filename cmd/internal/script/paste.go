package script

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/words"
	"xparlor/game"
)

// Transcribe returns what the player sees of a game as text, with its start and its moves as comments.
func (s *Game[P, M]) Transcribe(g *play.Game[P, M], title words.Message) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%v# %s", s.Rules.Seen(g.Position()), title.English())
	if variant, _ := s.Rules.Variant(g.CopyOf.Variant); g.CopyOf.Numbered() {
		if !variant.Title.IsZero() {
			fmt.Fprintf(&text, ", %s (%s)", variant.Title.English(), g.CopyOf.Variant)
		}
		fmt.Fprintf(&text, ", %s %d", s.Flags.Numbering.Noun, g.CopyOf.Deal)
	}
	text.WriteString("\n")
	for _, m := range g.Moves()[:g.Cursor()] {
		fmt.Fprintf(&text, "# %v\n", m)
	}
	return text.String()
}

// sourceComment is the end of the comment in which Transcribe names the deal.
const sourceComment = `(?:\(([\d-]+)\),? )?(?:deal|seed) (\d+)$`

// copied returns a game that starts from a position in text form. It is a copy of the deal that a
// comment names, and takes any unknown cards from that.
func (s *Game[P, M]) copied(start P, text game.Text, variant string) (*play.Game[P, M], error) {
	var source play.Origin
	pattern, named := regexp.MustCompile(sourceComment), false
	for l := range text.Lines() {
		if parts := pattern.FindStringSubmatch(l.Comment); parts != nil {
			deal, err := s.Flags.Numbering.Parse(parts[2])
			if _, known := s.Rules.Variant(cmp.Or(parts[1], variant)); known && err == nil {
				source, named = play.Origin{Variant: cmp.Or(parts[1], variant), Deal: deal}, true
			}
		}
	}
	if v, _ := s.Rules.Variant(source.Variant); named && s.Rules.Companion(start) {
		start, named = s.Rules.Hiding.Fill(start, v.Deal(source.Deal))
	}
	g, err := s.Rules.Start(play.Origin{Variant: variant, Layout: start.String()})
	if err == nil && named {
		g.CopyOf = source
	}
	return g, err
}

// loneNumber is how people write a deal's number: 617, #617, Deal 617 or ms617.
const loneNumber = `(?i)^(?:(?:deal|seed|game|ms) ?)?#? ?(-?\d+)\.?$`

// numberIn returns the deal's number that a text starts with, if only comments follow it.
func numberIn(text game.Text) (number string, found bool) {
	for l := range text.Lines() {
		if found && l.Text != "" {
			return "", false
		}
		if !found && l.Text+l.Comment != "" {
			parts := regexp.MustCompile(loneNumber).FindStringSubmatch(strings.TrimSpace(l.Raw))
			if parts == nil {
				return "", false
			}
			number, found = parts[1], true
		}
	}
	return number, found
}

// ReadStart reads a position, or a number that names a deal of a variant, and returns a game that starts so.
func (s *Game[P, M]) ReadStart(r io.Reader, variant string) (*play.Game[P, M], error) {
	text, err := game.ReadText(r)
	switch {
	case err != nil:
		return nil, err
	case strings.TrimSpace(string(text)) == "":
		return nil, errors.New("it is empty")
	}
	if number, found := numberIn(text); found {
		deal, err := s.Flags.Numbering.Parse(number)
		if err != nil {
			return nil, game.Errorf("the number is not from 1 to %d", game.MaxDeal)
		}
		return s.Rules.Start(play.Origin{Variant: variant, Deal: deal})
	}
	start, err := s.Rules.Parse(text)
	if err != nil {
		return nil, err
	}
	return s.copied(start, text, variant)
}
