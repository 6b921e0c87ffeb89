package tiles

import (
	"strings"
	"testing"

	"xparlor/game"
)

// saved is what Same Game wrote after two moves, a restart, the same two again, and an undo.
const saved = `SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :9:Same Game
PARAMS  :7:5x4c3s2
CPARAMS :7:5x4c3s2
DESC    :39:1,1,1,1,1,2,3,3,1,1,2,1,2,2,3,3,3,1,1,2
NSTATES :1:6
STATEPOS:1:5
MOVE    :14:M0,1,2,3,4,8,9
MOVE    :6:M15,16
RESTART :39:1,1,1,1,1,2,3,3,1,1,2,1,2,2,3,3,3,1,1,2
MOVE    :14:M0,1,2,3,4,8,9
MOVE    :6:M15,16
`

const (
	id      = "4x4c3s2:1,1,2,3,2,3,3,1,2,1,2,2,3,3,1,1"
	idBoard = "aabc/bcca/babb/ccaa/# score 0/"
)

func savedWith(old, new string) string { return strings.Replace(saved, old, new, 1) }

var foreignBoards = map[string]string{
	// Same Game
	id:                              idBoard,
	"Tuesday's/Game ID: " + id:      idBoard,
	"3x2c3s1r:2,0,0,1,1,0":          "b../aa./# score 0/",
	saved:                           "...../bcc../babbc/ccaab/# score 25/",
	savedWith("POS:1:5", "POS:1:3"): "...../..c../bcbbc/baaab/# score 25/",
	savedWith("POS:1:5", "POS:1:4"): "aaaaa/bccaa/babbc/ccaab/# score 0/",
	"     / 3   /3223 /1112 /":      "...../.c.../cbbc./aaab./# score 0/",
	"233  /21223/33112":             "bcc../babbc/ccaab/# score 0/",
	"My board/   3/  3223/  1112":   ".c../cbbc/aaab/# score 0/",
	"1 2 3/11223":                   "a.b.c/aabbc/# score 0/",
	// Contests
	"-1 -1 -1 -1/0 1 -1 -1/0 1 2 -1/1 1 2 2":         "..../ab../abc./bbcc/# score 0/",
	"−1 2/1 1":                                       ".c/bb/# score 0/",
	`{/"title": {"1": "#1"},/"testIn": "0 1\n1 1"/}`: "ab/bb/# score 0/",
	"2 5 5/RGBY-/RRVVG":                              "abcd./aaeeb/# score 0/",
	"One of twenty/4 2/0 1 2 2/0 1 1 1":              "abcc/abbb/# score 0/",
	"2 1 2/1 1 2/2 2 1":                              "bab/aab/bba/# score 0/",
	// Titles and rules
	"Deal 5/========/aabcabcabc/abcabcabca": "aabcabcabc/abcabcabca/# score 0/",
	"```text/aab/abc/```":                   "aab/abc/# score 0/",
	"Playing tiles 4 10/1122/1231":          "aabb/abca/# score 0/",
	"2026-01-31/112/123":                    "aab/abc/# score 0/",
	"-- mine --/--c/abc":                    "..c/abc/# score 0/",
	"A hard one/aabc/abca":                  "aabc/abca/# score 0/",
	"10x10: 4/aabc/abca":                    "aabc/abca/# score 0/",
	"5x5 # small/aabc/abca":                 "aabc/abca/# score 0/",
}

func TestForeignBoards(t *testing.T) { rules.CheckReadings(t, foreignBoards) }

func TestALinkToSameGame(t *testing.T) {
	lines, _ := game.ReadText(strings.NewReader("https://example.org/puzzles/js/samegame.html#" + id))
	if p, err := Parse(lines); err != nil || p.String() != rules.Must(t, id).String() {
		t.Errorf("got %v, %v", p, err)
	}
}

func TestForeignFaults(t *testing.T) {
	square := strings.Repeat("abab/", 4)
	rules.CheckRefusals(t, map[string]string{
		"5x5c3s2#123456":                     "line 1: a random seed",
		"samegame.html#5x5c3s2%23123456":     "line 1: a random seed",
		id + ",1":                            "has 16 cells, not 17",
		id + "/" + id:                        "line 2: more follows",
		"aabb/" + id:                         "line 1: this comes before",
		"41x1:1,1":                           "sides are from 1 to 40",
		"2x2:1,1,0,13":                       `"13" is not a colour`,
		"2x2:1,1,1,0":                        "floating",
		savedWith("9:Same Game", "5:Mines"):  `line 3: a saved game of "Mines"`,
		savedWith(",8,9", ",8"):              "line 9: these cells are not a group",
		savedWith("POS:1:5", "POS:1:7"):      "line 8: the game has states 1 to 6",
		saved[:strings.Index(saved, "DESC")]: "no DESC line",
		saved + saved:                        "line 14: a second SAVEFILE",
		`{"board": 1}`:                       "testIn",
		`{"testIn": "0 1\n1"}`:               `in "testIn": line 2: a ragged board`,
		square + "/" + square:                "line 6: a second board",
		"123/1234/1234":                      "line 1: a ragged board",
		"9 9 5/RGBY/RRVV":                    "line 1: a ragged board: this row has 3 columns, and others have 4 (nor is it the board's size)",
		"RGBY/RRVX":                          `line 2: column 4: "X" is not a colour's initial`,
		"-1 -2 -2 -2/0 1 1 1/0 1 2 2":        "line 1: ",
		"#REF!,1,1/0,1,2/0,1,2":              "line 1: ",
		"(1) 0 (1)/0 1 2/0 1 2":              "line 1: ",
		"ab then some more/abab/abab":        "line 1: ",
		"1 ? ?/1 2 1 2 1/1 2 1 2 1":          "line 1: ",
	})
}
