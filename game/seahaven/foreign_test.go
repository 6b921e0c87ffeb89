package seahaven

import (
	"maps"
	"os/exec"
	"strings"
	"testing"

	"xparlor/game"
	"xparlor/game/card"
)

const (
	inColumns = `-=-=-=-=-=-=-=-=-=-=-=-

     QH      KH         H-9 C-J D-K S-3
--- --- --- --- 


 --  --  --  --  --  --  --  --  --  -- 
     4S 10H  QC      JH 10S
     7S  8S  KS      9S  JS
     6S              QS  KC
     5S


====================

This game is solveable.
`
	withGaps = "Move a card from stack 2 to freecell 1//Foundations: H-9 C-J D-K S-3 /Freecells:      QH      KH/" +
		": /: 4S 7S 6S 5S/: 10H 8S/: QC KS/: /: JH 9S QS/: 10S JS KC/: /: /: ///====================/"
	fromPySol = "Founds: C-J S-3 H-9 D-K/FC: - QH - KH//4S 7S 6S 5S/TH 8S/QC KS//JH 9S QS/TS JS KC////"
	printed   = "Foundations: H-9 D-K C-J S-3/Freecells: - QH - KH/:/: 4S 7S 6S 5S/: TH 8S/: QC KS/:/: JH 9S QS/: TS JS KC/:/:/:/"
)

func TestForeignBoards(t *testing.T) {
	rules.CheckReadings(t, map[string]string{
		inColumns: printed, withGaps: printed, fromPySol: printed, fromPySol + "//": printed,
		strings.ReplaceAll(inColumns, "\n", "\r\n  "): printed,
		"FC solve/Game S1/" + printed:                 printed,
		"As played on Monday/" + printed:              printed,
	})
	swap := func(old, new string) string { return strings.Replace(inColumns, old, new, 1) }
	rules.CheckRefusals(t, map[string]string{
		inColumns + inColumns:                    "line 19: a second board",
		withGaps + withGaps:                      "a second board",
		swap("     6S    ", "    6S     "):       "line 10: the cards are not in line with the dashes of line 7",
		swap("  7S  8S", "      8S"):             "line 10: pile 2 has a gap above 6S",
		swap("QS", "QX"):                         `line 10: "QX" is not a card`,
		strings.TrimRight(fromPySol, "/"):        "only 5 piles of 10",
		strings.ReplaceAll(fromPySol, "/", "//"): "only 5 piles of 10",
		printed + "====/and so on":               `line 14: "and" is not a card`,
	})
}

func parseSolution(start Position, text string) ([]card.Move, error) {
	return ParseMoves(start, game.Text(strings.ReplaceAll(text, "/", "\n")))
}

func TestFreecellSolversSolutionsWin(t *testing.T) {
	for _, deal := range []game.Deal{3, 5} {
		start := Deal(deal)
		laid := dealt(card.Shuffle(card.Deck(), uint32(deal))).String()
		for _, board := range []string{start.String(), laid, strings.Replace(laid, "Freecells: -", "Freecells:", 1)} {
			for _, flags := range []string{"-m", "-m -sn", "-m -snx", "", "-p -t -sam -sel", "-sam -sn"} {
				solver := exec.Command("fc-solve", strings.Fields("--game seahaven -l eo "+flags)...)
				solver.Stdin = strings.NewReader(board)
				out, err := solver.Output()
				if err != nil {
					t.Fatal(err)
				}
				if moves, err := parseSolution(start, string(out)); err != nil || !wins(start, moves) {
					t.Errorf("deal %d with %q: %v after %v, from\n%s", deal, flags, err, moves, board)
				}
			}
		}
	}
}

var solutions = map[string]string{
	"Move 3 cards from stack 1 to stack 2/====/Move a card from stack 1 to the foundations": "[7S 2 3]",
	"Game 7/2a 2c/Move: b5":                  "line 3: only a king",
	"Game 7/2a d1 b1":                        "[5S 2 w1 KH w 1 QH w 1]",
	"23 2h 3h 3a":                            "[7S 2 3]",
	"2h":                                     "line 1: 5S is not the next card",
	"2a 2x":                                  `line 1: "2a 2x" is not a move such as 7H 2 5`,
	"2a/2c 2x":                               `line 2: "2x" is not a move`,
	"7S 2 3":                                 "[7S 2 3]",
	"Move a card from stack 0 to freecell 0": "line 1: stack 0 has too few cards",
	"Move a card from stack 12 to freecell 0":                                       "line 1: \"Move a card from stack 12 to freecell 0\" is not one of",
	"Move a card from stack 1 to freecell 0/KH w 1":                                 `line 2: "KH w 1" is not one of`,
	"Mvoe a card from stack 1 to freecell 0/Move a card from stack 1 to freecell 2": `line 1: "Mvoe a card`,
	"x2a 2c/d1":                    "line 1: ",
	"z2/2a":                        "line 1: ",
	"Solved by my computer/2a":     "[5S 2 w1]",
	"Deal 1/7S 2 3":                "[7S 2 3]",
	"I could not solve this game.": "found no solution",
	Deal(1).String():               "line 1: this solution starts from another position",
	printed + strings.Replace(printed, "- QH - KH", "QH - KH -", 1): "line 13: no one move leads to this board",
}

func TestPartsOfSolutions(t *testing.T) { rules.CheckMoveFiles(t, rules.Must(t, printed), solutions) }

func TestAPartThatFitsTwoTablesIsRefused(t *testing.T) {
	start := rules.Must(t, strings.NewReplacer("S-3", "S-2", "5S", "5S 3S").Replace(printed))
	if moves, err := parseSolution(start, "2a"); err == nil || !strings.Contains(err.Error(), "before or after") {
		t.Errorf("got %v, %v", moves, err)
	}
}

func FuzzMoves(f *testing.F) {
	f.Add(inColumns)
	rules.FuzzMoves(f, rules.Must(f, strings.NewReplacer("S-3", "S-2", "QC KS", "QC KS 3S").Replace(printed)), maps.Keys(solutions))
}
