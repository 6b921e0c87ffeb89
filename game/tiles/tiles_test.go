package tiles

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"xparlor/game"
	"xparlor/game/internal/ruletest"
)

var rules = ruletest.Rules[Position, Cell]{Parse: Parse, ParseMoves: ParseMoves, ParseMove: ParseMove, Deal: func(n game.Deal) Position {
	return Variant{MinColors + int(n%11), MinSide + int(n/11%9), MinSide + int(n/99%9)}.Deal(n)
}}

func TestSeedsGiveTheBoardsOf1997(t *testing.T) {
	data, err := os.ReadFile("testdata/boards.txt")
	if err != nil {
		t.Fatal(err)
	}
	boards := strings.Split(strings.TrimSpace(string(data)), "\n\n")
	for _, board := range boards {
		head, want, _ := strings.Cut(board, "\n")
		var v Variant
		var typed int64
		var next game.Deal
		fmt.Sscan(head, &v.Colors, &v.Columns, &v.Rows, &typed, &next)
		seed := game.Deal(typed) & game.MaxDeal
		if got := v.Deal(seed).String(); got != want+"\n# score 0\n" || v.NextSeed(seed) != next {
			t.Errorf("%s: next seed %d, board\n%s", head, v.NextSeed(seed), got)
		}
	}
	if len(boards) != 60 {
		t.Errorf("%d boards", len(boards))
	}
}

func TestRules(t *testing.T) {
	rules.CheckMoves(t, "cb../abd./abbd/# score 5", map[string]string{
		"2 1": "ok c.../a.../add./# score 9",
		"1 1": "ok .b../.bd./cbbd/# score 5",
		"1 3": "lone tile",
		"4 3": "no tile",
		"5 1": "only 4 columns and 3 rows",
		"0 1": "counted from 1",
	})
	rules.CheckMoves(t, "aab/aac", map[string]string{"1 1": "ok b../c../# score 2"})
	rules.CheckMoves(t, "a../aa./# score 7", map[string]string{"2 1": "ok .../.../# score 1008"})
}

func TestBoardsAsTyped(t *testing.T) {
	const want = "ab.\nlca\n# score -5\n"
	for _, text := range []string{"AB./LCA", "a b ./l c a", "1 2 ./12 3 1", "0,1,./11,2,0", "Board 3/ab./lca", "a bad idea?/1 2 ./12 3 1"} {
		if got := rules.Must(t, text+"/# Score: -5").String(); got != want {
			t.Errorf("%q reads as\n%s", text, got)
		}
	}
	if got := rules.Must(t, "120/221").String(); got != "bca\nccb\n# score 0\n" {
		t.Errorf("digits read as\n%s", got)
	}
}

func TestBadBoards(t *testing.T) {
	rules.CheckRefusals(t, map[string]string{
		"":                          "no rows",
		"abc/abcd/abcd":             "line 1: a ragged board",
		"abcd/abcd/abc":             "line 3: a ragged board",
		"abxd/abcd/abcd":            `line 1: column 3: "x"`,
		"??ab/abcd/abcd":            `line 1: column 1: "?"`,
		"abcd/a1cd/abcd":            `line 2: column 2: "1"`,
		"ab/a./ab":                  "line 1: the tile at column 2, row 3 is floating",
		"a.b/a.b":                   "column 2 is empty",
		"ab/ab/# score many":        "line 3",
		strings.Repeat("ab/", 41):   "more than 40 rows",
		strings.Repeat("a", 41):     "more than 40 columns",
		"0 12 3/0 1 2/1 1 1/1 1 1/": `"12" is not a colour from 0 to 11`,
	})
}

func TestRandomPlay(t *testing.T) { rules.CheckRandomPlay(t) }
