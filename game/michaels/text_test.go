package michaels

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"xparlor/game/internal/ruletest"
)

func TestShapes(t *testing.T) {
	shapes := ruletest.CardShapes()
	shapes["Solvitaire"] = ruletest.Shape{Loads: 100, Write: func(s ruletest.Sheet) string {
		text, _ := json.Marshal(map[string][][]string{"tableau piles": s.Lines})
		return strings.ToLower(string(text))
	}}
	rules.CheckShapes(t, shapes)
}

func TestOtherOrders(t *testing.T) {
	const ascending = "A23456789TJQK"
	rules.CheckRefusals(t, map[string]string{
		strings.Repeat(suits("C", all[:7])+"/", 7) + "AS 2S 3S":                                         "line 1: these lines look like rows",
		suits("C", ascending) + "/" + suits("D", ascending) + "/" + suits("HS", ascending) + "/:/:/:/:": "line 1: these piles look as if they start at the free end",
		strings.NewReplacer(": ", "", " ", "\xa0").Replace(Deal(1).String()):                            "line 1: this is damaged, or in an encoding",
		`{"tableau piles": [["AS"]], "stock": ["2S"]}`:                                                  `this game has no "stock"`,
	})
	marked := ":" + suits("C", ascending) + "/:" + suits("D", ascending) + "/:" + suits("HS", ascending) + "/:/:/:/:/"
	rules.CheckReadings(t, map[string]string{marked: marked, "Partie d'\xe9t\xe9/# \xe9/" + marked: marked})
}

var moveFiles = map[string]string{
	"Game 7/2C 1 4/5s,3,2":          "[2C 1 4 5S 3 2]",
	"3 good moves/2C 1 4":           "[2C 1 4]",
	"card,from,to/2C,1,4":           "[2C 1 4]",
	"card,to,from/2C,4,1":           `line 1: the heading "card to from" puts the parts of a move in another order`,
	"first 2C 1 4 here/5S 3 2":      "line 1: ",
	"1. 2C 1 4/2. 5S 3 2":           "line 1: ",
	"2C\xa01\xa04/5S 3 2":           "line 1: this is damaged, or in an encoding",
	"2C 1 4/2C 1 4":                 "line 2: 2C 1 4: 2C is not in pile 1",
	"2C 1 4/The second game/5S 3 2": "line 2: ",
}

func TestMoveFiles(t *testing.T)    { rules.CheckMoveFiles(t, Deal(7), moveFiles) }
func FuzzMoves(f *testing.F)        { rules.FuzzMoves(f, Deal(7), maps.Keys(moveFiles)) }
func TestFloods(t *testing.T)       { rules.CheckFloods(t, nil) }
func BenchmarkReading(b *testing.B) { rules.BenchmarkFloods(b, nil) }
