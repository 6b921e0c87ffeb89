package ruletest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"xparlor/game/card"
)

// Labels returns the labelled lines.
func (s Sheet) Labels() string { return strings.Join(append(slices.Clone(s.Head), ""), "\n") }

// Bare returns the piles with no colon, and a word for each empty one.
func (s Sheet) Bare(empty string) string {
	return Join(Each(s.Lines, func(_ int, pile []string) []string {
		if len(pile) == 0 {
			return []string{empty}
		}
		return pile
	}), " ")
}

// Rows returns the piles row by row, as they lie on the table. A table of fewer than
// ten cards, or of one row, shows too little to tell rows from piles, and gives "".
func (s Sheet) Rows(gap, between string) string {
	rows := Transposed(s.Lines, gap)
	if len(rows) < 2 || len(slices.Concat(s.Lines...)) < 10 {
		return ""
	}
	return Join(rows, between)
}

// Under puts a head over a text, unless that is "".
func Under(head, text string) string {
	if text == "" {
		return ""
	}
	return head + text
}

// showsItsEnds reports whether piles have a face-down card, or runs that chance would hardly make.
func (s Sheet) showsItsEnds() bool {
	down, up := 0, 0
	for _, pile := range s.Lines {
		for i := 1; i < len(pile); i++ {
			below, _ := card.Parse(pile[i-1])
			above, _ := card.Parse(pile[i])
			if above.Precedes(below) {
				down++
			} else if below.Precedes(above) {
				up++
			}
		}
	}
	return strings.Contains(s.Text, "<") || down >= 6+3*up
}

var colons = regexp.MustCompile(`(?m)^:`)

// CardShapes returns the shapes that any card game's position can have.
func CardShapes() map[string]Shape {
	freeEnd := func(s Sheet) string {
		if !s.showsItsEnds() {
			return ""
		}
		s.Lines = Each(s.Lines, func(_ int, pile []string) []string { return Backward(pile) })
		return s.Labels() + s.Bare(":")
	}
	numbered := func(format string) Shape {
		return Shape{Write: func(s Sheet) string {
			return s.Labels() + Join(Each(s.Lines, func(i int, pile []string) []string { return slices.Insert(pile, 0, fmt.Sprintf(format, i+1)) }), " ")
		}}
	}
	return map[string]Shape{
		"as printed":         {func(s Sheet) string { return s.Text }, 100},
		"titled":             {func(s Sheet) string { return "As played on Monday\n" + s.Text }, 100},
		"small letters":      {func(s Sheet) string { return strings.ToLower(s.Text) }, 100},
		"labels last":        {func(s Sheet) string { return strings.TrimPrefix(s.Text, s.Labels()) + s.Labels() }, 100},
		"no colons":          {func(s Sheet) string { return s.Labels() + s.Bare(":") }, 95},
		"dashes for empty":   {Write: func(s Sheet) string { return s.Bare("-") + s.Labels() }},
		"a word for empty":   {Write: func(s Sheet) string { return s.Bare("(empty)") + s.Labels() }},
		"rows":               {Write: func(s Sheet) string { return Under(s.Labels(), s.Rows("", " ")) }},
		"rows in a sheet":    {Write: func(s Sheet) string { return Under(s.Labels(), s.Rows("", ",")) }},
		"rows with dashes":   {Write: func(s Sheet) string { return Under(s.Labels(), s.Rows("--", " ")) }},
		"rows under numbers": {Write: func(s Sheet) string { return Under("1 2 3 4 5 6 7 8 9 10\n", s.Rows("  ", " ")) }},
		"rows, spaced out": {Write: func(s Sheet) string {
			return Under(s.Labels(), strings.ReplaceAll(s.Rows("", " "), "\n", "\n\n"))
		}},
		"rows and blank lines": {Write: func(s Sheet) string {
			rows := s.Rows("", " ")
			return Under(s.Labels(), rows+strings.Repeat("\n", min(len(rows), 9)))
		}},
		"rows from the bottom": {Write: func(s Sheet) string {
			return Under(s.Labels(), strings.Join(Backward(strings.SplitAfter(s.Rows("", " "), "\n")), ""))
		}},
		"from the free end": {Write: freeEnd},
		"numbered":          numbered("%d"),
		"numbered by name":  numbered("Pile %d:"),
		"a stray word": {Write: func(s Sheet) string {
			if len(s.Lines[0]) == 0 { // the word alone is a title
				return ""
			}
			return "something " + s.Bare(":") + s.Labels()
		}},
		"wrapped": {Write: func(s Sheet) string {
			return regexp.MustCompile(`(?m)^(.{24}\S*) `).ReplaceAllString(s.Text, "$1\n")
		}},
		"two positions": {Write: func(s Sheet) string { return s.Text + "\n" + s.Other.Text }},
		"two positions, one without labels": {Write: func(s Sheet) string {
			if len(slices.Concat(s.Other.Lines...)) == 0 || len(s.Lines)+len(s.Other.Lines) < 3 {
				return ""
			}
			return s.Text + "\n" + s.Other.Text[colons.FindStringIndex(s.Other.Text)[0]:]
		}},
	}
}
