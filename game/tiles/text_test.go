package tiles

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"xparlor/game/internal/ruletest"
)

type sheet = ruletest.Sheet

// numbers returns a board's cells as numbers from first, with a mark for no tile.
func numbers(s sheet, first int, empty string) [][]string {
	return ruletest.Each(s.Lines, func(_ int, row []string) []string {
		for x, mark := range row {
			row[x] = empty
			if mark != "." {
				row[x] = strconv.Itoa(int(mark[0]-'a') + first)
			}
		}
		return row
	})
}

func count(from, n int) (marks []string) {
	for i := range n {
		marks = append(marks, strconv.Itoa(from+i))
	}
	return marks
}

func TestShapes(t *testing.T) {
	join, each := ruletest.Join, ruletest.Each
	csv := func(s sheet) string { return join(numbers(s, 1, "."), ",") }
	letters := func(s sheet) string { return join(s.Lines, "") }
	numberRows := func(s sheet, number func(int) int) [][]string {
		return each(numbers(s, 1, "."), func(i int, row []string) []string { return slices.Insert(row, 0, strconv.Itoa(number(i))) })
	}
	turned := func(turn func([][]string) [][]string) func(sheet) string {
		return func(s sheet) string { return join(turn(s.Lines), "") }
	}
	shapes := map[string]ruletest.Shape{}
	add := func(loads int, writers map[string]func(sheet) string) {
		for name, write := range writers {
			shapes[name] = ruletest.Shape{Loads: loads, Write: func(s sheet) string {
				if text := write(s); text != "" {
					return text + s.Head[0] + "\n"
				}
				return ""
			}}
		}
	}
	add(100, map[string]func(sheet) string{
		"as printed": letters,
		"capitals":   func(s sheet) string { return strings.ToUpper(letters(s)) },
		"spaced out": func(s sheet) string { return strings.ReplaceAll(letters(s), "\n", "\n\n") },
		"titled":     func(s sheet) string { return "A hard one, number 5\n" + letters(s) },
		"seed":       func(s sheet) string { return "Seed 1234567\n" + csv(s) },
	})
	add(95, map[string]func(sheet) string{
		"numbers": csv,
		"sizes":   func(s sheet) string { return fmt.Sprintln(len(s.Lines), len(s.Lines[0]), 12) + csv(s) },
		"lists": func(s sheet) string {
			return "[[" + strings.ReplaceAll(strings.TrimSpace(csv(s)), "\n", "],\n [") + "]]\n"
		},
	})
	add(0, map[string]func(sheet) string{
		"column numbers":        func(s sheet) string { return join([][]string{count(1, len(s.Lines[0]))}, ",") + csv(s) },
		"column numbers from 0": func(s sheet) string { return join([][]string{count(0, len(s.Lines[0]))}, ",") + csv(s) },
		"column numbers below":  func(s sheet) string { return csv(s) + join([][]string{count(1, len(s.Lines[0]))}, ",") },
		"column letters": func(s sheet) string {
			return "A B C D E F G H I J K L"[:2*len(s.Lines[0])-1] + "\n" + join(s.Lines, " ")
		},
		"row numbers":           func(s sheet) string { return join(numberRows(s, func(i int) int { return i }), " ") },
		"row numbers upwards":   func(s sheet) string { return join(numberRows(s, func(i int) int { return len(s.Lines) - i }), ",") },
		"a word, then numbers":  func(s sheet) string { return "approximately " + csv(s) },
		"words, then letters":   func(s sheet) string { return "This is the top row " + letters(s) },
		"a word on the letters": func(s sheet) string { return "top:" + letters(s) },
		"a remark after a row": func(s sheet) string {
			return strings.Replace(strings.ToUpper(letters(s)), "\n", " is the top row\n", 1)
		},
		"a slip": func(s sheet) string { return "x" + letters(s)[1:] },
		"zero for empty": func(s sheet) string {
			if !strings.Contains(s.Text, ".") {
				return ""
			}
			return join(numbers(s, 1, "0"), " ")
		},
		"upside down": turned(ruletest.Backward),
		"columns":     turned(func(rows [][]string) [][]string { return ruletest.Transposed(rows, "") }),
		"columns from the bottom": turned(func(rows [][]string) [][]string {
			return ruletest.Transposed(ruletest.Backward(rows), "")
		}),
		"twice":             func(s sheet) string { return letters(s) + "\n" + letters(s) },
		"twice, with score": func(s sheet) string { return s.Text + letters(s) },
		"twice, with rule":  func(s sheet) string { return letters(s) + "====\n" + letters(s) },
		"two boards":        func(s sheet) string { return letters(s) + "# next\n" + letters(*s.Other) },
		"side by side": func(s sheet) string {
			return join(each(s.Lines, func(_ int, row []string) []string { return slices.Concat(row, []string{"   "}, row) }), "")
		},
	})
	rules.CheckShapes(t, shapes)
}

const nested = "abcac/bcbac/bbacc/caaab/# score 0/"

var lists = map[string]string{
	"My board/[/ [1, 2],/ [2,/ 2]/]": "ab/bb/# score 0/",
	"[['a', '.'], ['b', 'b'],]":      "a./bb/# score 0/",
	"[[ 0 -1]/ [ 1  1]]/# score 7":   "a./bb/# score 7/",
	`[["ab"], ["bb"]]`:               "ab/bb/# score 0/",
	"[[1.0, 2.0], [2.0, 2.0]]":       "ab/bb/# score 0/",
	"[solved] mine/ab/bb":            "ab/bb/# score 0/",
}

func TestNestedLists(t *testing.T) {
	rules.CheckReadings(t, map[string]string{ruletest.File(t, "nested.txt"): nested})
	rules.CheckReadings(t, lists)
	rules.CheckRefusals(t, map[string]string{
		"[[1,2],[2,2]]/[[1,2],[2,2]]": "line 2: more follows",
		"[[[1,2],[2,2]]]":             "one list of rows",
		"[[1,2],2,[2,2]]":             "one list of rows",
		"[[1,null,2],[2,2,2]]":        `column 2: "null" is not a colour`,
		"[[1,2],[2,2]":                "no closing bracket",
		"[[1,2],[],[2,2]]":            "an empty list",
		"[[1,2],/[2],/[2,2]]":         "line 2: a ragged board",
		"1,1/[[1,2],[2,2]]":           "line 1: this comes before the board",
	})
}

func TestTextsThatCouldMeanTwoThings(t *testing.T) {
	rules.CheckRefusals(t, map[string]string{
		ruletest.File(t, "two-boards.txt"):      "line 5: a second board could start here, or the first go on",
		ruletest.File(t, "word-in-top-row.csv"): "line 1: ",
		ruletest.File(t, "column-numbers.csv"):  "line 1: this could be a heading of the columns, or the top row",
		"1 1 2/2 2 1/3 1 1/4 2 2":               "line 1: column 1 could be the numbers of the rows, or tiles",
		"2 3 2/1 1 2/2 2 1":                     "line 1: this could be the board's size or its top row",
		"1100/1210/2121/2211":                   "line 1: 0 could be a colour, or an empty cell",
		"Deal/abab/abab":                        `line 1: "Deal" could be a title or the top row`,
		"2026-01-31/1231231231/1231231231":      `line 1: "2026-01-31" could be a title or the top row`,
		"617/1,2,2/2,2,1":                       "could be a title or the top row",
		"Abab is the top row/abab/aabb":         "line 1: ",
		"Score: 160/abab/abab":                  "line 1: this could be a title or the board's score",
		"aabb  abab/abab  bbaa":                 "line 1: these could be two boards side by side",
		"a\xa0b\xa0b/a\xa0a\xa0b":               "line 1: this is damaged, or in an encoding such as Windows-1252",
		"1\xa02\xa02/1 1 2/1 1 2":               "line 1: this is damaged",
	})
	rules.CheckReadings(t, map[string]string{
		"abcd/aabb/# score 0":          "abcd/aabb/# score 0/",
		"deal/abab":                    "deal/abab/# score 0/",
		"Abab/aabb":                    "abab/aabb/# score 0/",
		"abab//aabb/aabb":              "abab/aabb/aabb/# score 0/",
		"2 4 4/1 2 3 4/1 1 2 2":        "abcd/aabb/# score 0/",
		"aabb abab/abab bbaa":          "aabbabab/ababbbaa/# score 0/",
		"Partie d'\xe9t\xe9/aabb/abab": "aabb/abab/# score 0/",
	})
}

func TestScoreComments(t *testing.T) {
	for comment, want := range map[string]string{
		"score 1,234": "1234", "score 1 234": "1234", "Score: 1.234": "1234", "score 1'234": "1234", "score 1\u202f234": "1234",
		"score=1234": "1234", "score,1234,,": "1234", `score "12,345"`: "12345", "score 1234 points": "1234", "score −1,234": "-1234",
		", score, 1234": "1234", "score is 1234": "1234", "score to beat: 1234": "0", "high score 1234": "0", "scores differ": "0",
	} {
		rules.CheckReadings(t, map[string]string{"aab/# " + comment: "aab/# score " + want + "/"})
	}
	rules.CheckRefusals(t, map[string]string{
		"aab/# score 12,34":           `line 2: "12,34" is not a score`,
		"aab/# score 12.5":            "is not a score",
		"aab/# score - 12":            "is not a score",
		"aab/# score 1e3":             "is not a score",
		"aab/# score 12 after 3 zaps": "is not a score",
		"aab/# score 1\xa0234":        "line 2: this is damaged",
		"aab/# score 5/# score 6":     "line 3: a second score",
	})
}

var moveFiles = map[string]string{
	"Game 7/1 1/1,1":                 "[1 1 1 1]",
	"column,row/2,1":                 "[2 1]",
	"row,column/1,2":                 "line 1: the heading",
	"```/My game/column,row/2,1/```": "[2 1]",
	"My game/row,column/1,2":         "line 2: the heading",
	"y x/1 2":                        "line 1: the heading",
	"zap 1 1 now/1 1":                "line 1: ",
	"(1,1)/1 1":                      "line 1: ",
	"1 1/0 1":                        "line 2: ",
	"1 1/3 3":                        "line 2: 3 3: the board has only",
}

func TestMoveFiles(t *testing.T) { rules.CheckMoveFiles(t, rules.Must(t, "bbc/aac"), moveFiles) }

var floods = map[string]ruletest.Flood{
	"restarts": {Start: savedWith("POS:1:5", "POS:1:3000"), Piece: "RESTART :39:1,1,1,1,1,2,3,3,1,1,2,1,2,2,3,3,3,1,1,2\n"},
	"game IDs": {Piece: "4x4: 1\n"},
	"one ID":   {Start: "4x4:", Piece: "1,", End: "1"},
	"a score":  {Start: "ab\n# score 1", Piece: ",000"},
	"spaces":   {Piece: "   \n", End: " 1 \n121\n"},
	"testIn":   {Start: `{"testIn": "`, Piece: `1\n`, End: `"}`},
}

func TestFloods(t *testing.T)       { rules.CheckFloods(t, floods) }
func BenchmarkReading(b *testing.B) { rules.BenchmarkFloods(b, floods) }
func FuzzMoves(f *testing.F)        { rules.FuzzMoves(f, rules.Must(f, "bbc/aac"), maps.Keys(moveFiles)) }
func FuzzText(f *testing.F) {
	rules.Fuzz(f, slices.AppendSeq(slices.Collect(maps.Keys(foreignBoards)), maps.Keys(lists))...)
}
