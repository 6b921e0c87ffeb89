package main

import (
	"fmt"
	"io"

	"xparlor/game/tiles"
)

// transcript is the original's standard output, which scripts read.
type transcript struct {
	out  io.Writer
	open bool // a game is under way, so its line has not ended
}

func (t *transcript) begin(v tiles.Variant, seed string) {
	t.abandon()
	fmt.Fprintf(t.out, "Playing tiles %d %d %d %-*s", v.Colors, v.Columns, v.Rows, seedWidth, seed)
	t.open = true
}

// reach notes a position of the game.
func (t *transcript) reach(p position) {
	if t.open = !p.Over(); !t.open {
		fmt.Fprintf(t.out, "  Final score %d\n", p.Score())
	}
}

func (t *transcript) abandon() {
	if t.open {
		fmt.Fprintln(t.out)
	}
	t.open = false
}
