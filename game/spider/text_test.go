package spider

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"xparlor/game"
	"xparlor/game/internal/ruletest"
)

var (
	brackets = strings.NewReplacer("<", "", ">", "")
	faceDown = regexp.MustCompile(`<..>`)
)

func smallLetters(text string) string {
	return brackets.Replace(faceDown.ReplaceAllStringFunc(text, strings.ToLower))
}

func shapes() map[string]ruletest.Shape {
	type sheet = ruletest.Sheet
	pack := func(s sheet) []string { return strings.Fields(s.Head[0])[1:] }
	deals := func(s sheet) string { return ruletest.Join(slices.Collect(slices.Chunk(pack(s), len(s.Lines))), " ") }
	packLine := func(s sheet) string { return strings.Join(pack(s), " ") + "\n" }
	openRows := func(s sheet) string { return brackets.Replace(s.Rows("", ",")) }
	over := func(text, foot string) string {
		if text == "" {
			return ""
		}
		return text + foot
	}
	all := ruletest.CardShapes()
	for name, write := range map[string]func(sheet) string{
		"open rows":                func(s sheet) string { return ruletest.Under(s.Labels(), openRows(s)) },
		"open rows over the pack":  func(s sheet) string { return over(openRows(s), packLine(s)) },
		"open rows under the pack": func(s sheet) string { return ruletest.Under(packLine(s), openRows(s)) },
		"open rows over the deals": func(s sheet) string { return over(openRows(s), deals(s)) },
		"open piles over the pack": func(s sheet) string {
			if len(pack(s)) == 0 { // late in a game, every card may well be face up
				return ""
			}
			return brackets.Replace(s.Bare(":")) + packLine(s)
		},
		"piles over the pack":      func(s sheet) string { return s.Bare(":") + packLine(s) },
		"piles under the pack":     func(s sheet) string { return packLine(s) + s.Bare(":") },
		"piles over the deals":     func(s sheet) string { return s.Bare(":") + deals(s) },
		"the pack under its label": func(s sheet) string { return "Pack:\n" + packLine(s) + s.Bare(":") },
		"small letters face down":  func(s sheet) string { return smallLetters(s.Text) },
		"blank lines for empty piles": func(s sheet) string {
			if len(s.Lines[0]) == 0 || len(s.Lines[len(s.Lines)-1]) == 0 { // nothing shows a blank line there
				return ""
			}
			return s.Labels() + s.Bare("")
		},
	} {
		all[name] = ruletest.Shape{Write: write}
	}
	all["no removed suits"] = ruletest.Shape{Loads: 99, Write: func(s sheet) string { return strings.Replace(s.Text, s.Head[1], "", 1) }}
	all["Solvitaire"] = ruletest.Shape{Loads: 99, Write: func(s sheet) string {
		piles := ruletest.Each(s.Lines, func(_ int, pile []string) []string { return strings.Fields(smallLetters(strings.Join(pile, " "))) })
		text, _ := json.Marshal(map[string]any{"tableau piles": piles, "stock": ruletest.Backward(pack(s))})
		return string(text)
	}}
	return all
}

func TestShapes(t *testing.T) {
	usual := rules
	usual.Deal = func(n game.Deal) Position {
		v := []Variant{{1, 7, 4, 4}, {2, 10, 5, 4}, {2, 10, 5, 4}, {3, 13, 6, 4}, {2, 8, 6, 4}}[n%5]
		v.Suits = 1 << (n / 5 % 3)
		return v.Deal(n)
	}
	usual.CheckShapes(t, shapes())
}

// printed returns a file of a position with no suit removed, as we print that.
func printed(t *testing.T, name string) string {
	return strings.Replace(ruletest.File(t, name), "\n", "\nRemoved:\n", 1)
}

func TestADealTypedByRows(t *testing.T) {
	right := printed(t, "by-rows.right.txt")
	rules.CheckRefusals(t, map[string]string{ruletest.File(t, "by-rows.txt"): "line 2: these lines look like rows across the table, but could be piles: write each pile"})
	rules.CheckReadings(t, map[string]string{right: right})
}

const hearts, spades = " KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH", " KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"

func TestFinishedSuitsMayBeLeftOut(t *testing.T) {
	gone := ruletest.File(t, "suits-gone.txt")
	rules.CheckReadings(t, map[string]string{
		gone:                           strings.Replace(gone, "\n", "\nRemoved: S S\n", 1),
		":" + hearts:                   "Pack:/Removed: H H H/:" + hearts + "/",
		"Removed:/:" + hearts + spades: "Pack:/Removed: H S/:" + hearts + spades + "/",
	})
	rules.CheckRefusals(t, map[string]string{
		strings.Replace(gone, " <6S>", "", 1):    "6S missing",
		strings.Replace(gone, "<6S>", "<6H>", 1): "line 2: one 6H too many for a deck with 0, and 6S is missing",
		"Removed: S/:" + spades:                  "missing",
		":/:":                                    "missing",
		": AS":                                   "missing",
	})
}

func TestSolvitaire(t *testing.T) {
	deal := ruletest.File(t, "solvitaire.json")
	swap := func(old, new string) string { return strings.Replace(deal, old, new, 1) }
	right := printed(t, "solvitaire.right.txt")
	king := `{"tableau piles": [["13h", "12H", "11H", "10H", "9H", "8H", "7H", "6H", "5H", "4H", "3H", "2H", "1H"]], "waste": [], "foundations": `
	rules.CheckReadings(t, map[string]string{
		deal: right, "# mine/" + deal: right, "```json/" + deal + "```": right,
		king + `["KS", "KC", "KD"]}`:       "Pack:/Removed: S C D/: <KH>" + hearts[3:] + "/",
		king + `[["KS"], ["KC"], ["KD"]]}`: "Pack:/Removed: S C D/: <KH>" + hearts[3:] + "/",
	})
	rules.CheckRefusals(t, map[string]string{
		swap(`"4d"`, `"4D"`):               `pile 1 has "2h" on a face-up card`,
		deal + deal:                        "line 16: more follows the JSON",
		swap(`"stock"`, `"waste"`):         `line 14: this game has no "waste"`,
		swap(`"stock"`, `"tableau piles"`): `line 14: a second "tableau piles"`,
		swap(`"6C"]`, `"6c"]`):             `pile 1 ends with "6c", so small suit letters could be face down or face up`,
		swap(`"4d", "2h"`, `"4d 2h"`):      `"4d 2h" is not a card`,
		swap(`"4d"`, `4`):                  "piles are lists of cards",
		swap(`"9D"],`, `"9D"]`):            "line 5: the JSON is broken",
		deal[:200]:                         "the JSON is broken",
	})
}

func TestLinesThatMayBeNoPiles(t *testing.T) {
	deal := printed(t, "by-rows.right.txt")
	bare := strings.ReplaceAll(deal, "\n: ", "\n")
	end := "KS QS JS TS/9S 8S 7S 6S 5S/"
	rules.CheckRefusals(t, map[string]string{
		strings.Replace(deal, " JH ", "/JH ", 1):                        "line 2: this line has no colon, so it could be a pile or the rest of the line above",
		strings.NewReplacer("Pack: ", "", "Removed:", "").Replace(bare): "line 1: this could be a pile, or cards of the pack",
		brackets.Replace(bare):                                          "line 3: no card is marked face down",
		smallLetters(deal):                                              "line 3: small suit letters could be face down or face up",
		end + "/4S 3S 2S AS":                                            "line 4: the gap above could be an empty pile",
		"-/" + end + "4S 3S 2S AS":                                      "line 1: this could be a title or an empty pile",
		"empty/" + end + "4S 3S 2S AS":                                  "line 1: this could be a title or an empty pile",
		":" + hearts + "/://:" + spades:                                 "line 4: this could start a second position",
	})
	rules.CheckReadings(t, map[string]string{bare: deal, brackets.Replace(deal): brackets.Replace(deal), "Pack of two/" + deal: deal})
}

func TestMovesByCount(t *testing.T) {
	moves := ruletest.File(t, "by-count.moves")
	for _, text := range []string{moves, strings.ReplaceAll(moves, "move ", ""), "from,to,count\n" + moves} {
		history := game.NewHistory(rules.Must(t, ruletest.File(t, "by-count.txt")))
		list, err := ParseMoves(history.Position(), game.Text(text))
		for _, m := range list {
			history.Play(m)
		}
		if got := history.Position().String(); err != nil || got != printed(t, "by-count.right.txt") {
			t.Errorf("%v, and the position\n%s", err, got)
		}
	}
}

var moveFiles = map[string]string{
	"Spider deal 1/6S 1 2/deal":  "[6S 1 2 deal]",
	"3 good moves/Move: 4 3 2":   "[JH 4 3]",
	"move 1 out 13/2 1 1":        "line 2: 7H 2 1: 7H does not go on 5H",
	"KS 1 out/4 3 2/JH 3 4/deal": "[KS 1 out JH 4 3 JH 3 4 deal]",
	"4 3 2/3 4 2/deal":           "line 3: this could come before or after the whole suit on pile 1 is removed: write KS 1 out first",
	"1 2 6":                      "line 1: this could come before or after",
	"6S 1 2/1 2 0":               "line 2: pile 1 cannot give a count of 0",
	"2 4 3":                      "a face-down card cannot move",
	"3 2 2":                      "not a run",
	"4 3 9":                      "cannot give a count of 9, as it holds 2",
	"0 3 1":                      `"0" is not a pile`,
	"9 3 1":                      "no pile 9",
	"4 3":                        "or from, to and a count",
	"move 4 3 two/deal":          "line 1: ",
	"from pile 4 to pile 3/deal": "line 1: ",
	"from count to/4 2 3":        "line 1: the heading",
	"deal 1/deal":                "line 1: ",
}

func TestMoveFiles(t *testing.T) {
	rules.CheckMoveFiles(t, rules.Must(t, table), moveFiles)
	// The count means the lower five, and not its twin.
	twins := rules.Must(t, ": KS QS JS TS 9S 8S 7S 4S 3S 2S AS 5S 5S/: 6S/: KS QS JS TS 9S 8S 7S 6S 4S 3S 2S AS")
	rules.CheckMoveFiles(t, twins, map[string]string{"1 2 2": "not a run", "1 2 1": "[5S 1 2]"})
}

var floods = map[string]ruletest.Flood{
	"long piles":  {Piece: strings.Repeat("AS 5H ", 500) + "\n"},
	"a long pack": {Start: "Pack:", Piece: " AS", End: strings.Repeat("\n<AS> 5H\n\nAS 5H\nAS 5H", 60)},
	"two lines":   {Start: "<2S> AS\n", Piece: "AS 5H ", End: strings.Repeat("\n\nAS 5H\nAS 5H", 90)},
}

func TestFloods(t *testing.T)       { rules.CheckFloods(t, floods) }
func BenchmarkReading(b *testing.B) { rules.BenchmarkFloods(b, floods) }
func FuzzMoves(f *testing.F)        { rules.FuzzMoves(f, rules.Must(f, table), maps.Keys(moveFiles)) }
func FuzzText(f *testing.F) {
	mini := rules
	mini.Deal = Variant{1, 7, 4, 4}.Deal
	mini.Fuzz(f, table, hearts+"/"+spades, ruletest.File(f, "by-rows.txt"), ruletest.File(f, "solvitaire.json"), ruletest.File(f, "suits-gone.txt"),
		ruletest.File(f, "hidden-counted.txt"), ruletest.File(f, "hidden-three.txt"))
}
