package main

import (
	"fmt"

	"xparlor/cmd/internal/play"
)

// transcript is the original's standard output, which scripts read.
type transcript struct {
	*arguments
	open    bool // a game is under way, so its line has not ended
	watched bool // the solver has played since the player did
}

func (t *transcript) Follow(c change, s snapshot) (text string) {
	if c.Begins() {
		v, seed := variantOf(s), fmt.Sprint(s.Origin.Deal)
		if !s.Origin.Numbered() {
			seed = "-"
		} else if s.Origin.Deal == t.seed && t.typedSeed != "" {
			seed = t.typedSeed
		}
		text = fmt.Sprintf("%sPlaying tiles %d %d %d %-*s", t.End(), v.Colors, v.Columns, v.Rows, seedWidth, seed)
	}
	t.watched = !c.Begins() && (s.PlayingOn || s.BySolver || t.watched && c.Kind != play.Played)
	if t.watched { // the player has left the game, and its score is not theirs
		return t.End()
	}
	t.open = !s.Position.Over()
	if !t.open {
		text += fmt.Sprintf("  Final score %d\n", s.Position.Score())
	}
	return text
}

func (t *transcript) End() string {
	if !t.open {
		return ""
	}
	t.open = false
	return "\n"
}
