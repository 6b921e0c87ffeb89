package script

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestProgressKeepsClearOfTheLinesAndLeavesNoTrace(t *testing.T) {
	var terminal strings.Builder
	r := &progress{out: &terminal, status: &terminal, deals: 4, began: time.Now().Add(-time.Hour)}
	fmt.Fprintln(&r.lines, "1 solved")
	r.advance(1)
	fmt.Fprintln(&r.lines, "2 impossible")
	r.flush()
	shown := strings.Split(terminal.String(), wipe)
	if len(shown) != 3 || !strings.HasPrefix(shown[1], "1 solved\n1 of 4 (25%), about 3h") || shown[2] != "2 impossible\n" {
		t.Errorf("the terminal got %q", shown)
	}
}
