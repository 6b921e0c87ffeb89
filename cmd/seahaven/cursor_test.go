package main

import (
	"strings"
	"testing"

	"xparlor/cmd/internal/desktop/access"
	"xparlor/cmd/internal/dev/playtest"
)

func TestDigitsAndWGoStraightToAPile(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, "-deal", "3") // whose second and third work stacks are taken
	for _, step := range [][2]string{
		{"4", "Pile 4"}, {"0", "Pile 10"}, {"w", "Work stack 2"}, {"w", "Work stack 3"}, {"w", "Work stack 2"},
		{"1 space w", "Work stack 1"}, {"w", "Work stack 4"},
	} {
		a.Keys(step[0])
		said := access.ReadPart(*a.Outline(), 0).English()
		playtest.Expect(t, strings.HasPrefix(said, step[1]+":"), "after %q the cursor is on %q", step[0], said)
	}
	a.Keys("space")
	moves := access.Moves(*a.Outline())
	playtest.Expect(t, a.CanUndo() && strings.Contains(moves[0].Label.English(), "onto") && strings.Contains(moves[len(moves)-1].Label.English(), "work stacks"),
		"the moves are read as %v", moves)
}
