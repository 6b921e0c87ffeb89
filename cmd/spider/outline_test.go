package main

import (
	"testing"

	"xparlor/cmd/internal/dev/playtest"
)

func TestACardThatIsYetToBeNamedEndsItsPile(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, "-load", "../../game/spider/testdata/hidden-marked.txt")
	for _, step := range [][2]string{{"d", "an unknown card"}, {"7 h", "seven of hearts"}} {
		a.Keys(step[0])
		got, want := a.Outline().Children[0].Children[0].Summary.Spoken(), "4 cards face down, seven to six of spades, eight of spades, "+step[1]
		playtest.Expect(t, got == want, "after %q the pile is read as %q", step[0], got)
	}
}
