// Xtiles is X-Tiles for X11. See xtiles(6).
package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/script"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/modern"
	"xparlor/cmd/internal/words"
	"xparlor/cmd/xtiles/internal/picture"
	"xparlor/game"
	"xparlor/game/tiles"
	solver "xparlor/solver/tiles"
)

type (
	position = tiles.Position
	snapshot = view.Snapshot[position, tiles.Cell]
	change   = play.Change[position, tiles.Cell]
)

// budget is the solver's usual time for a board.
const budget = 2 * time.Second

func main() { app.Main(newGame()) }

func newGame() *app.Game[position, tiles.Cell] {
	a, table := newArguments(), modern.NewSettings(slate)
	return &app.Game[position, tiles.Cell]{
		Game: script.Game[position, tiles.Cell]{
			Name: "xtiles",
			Rules: play.Rules[position, tiles.Cell]{Variant: variantNamed, Parse: tiles.Parse, ParseMove: tiles.ParseMove,
				Counting: play.Counting[position, tiles.Cell]{Stuck: position.Over, Score: func(p position) (int, bool) { return p.Score(), p.Over() }},
				Daily:    play.Daily[position]{Variant: variantName(classic)}},
			Flags: setting.Offer{Numbering: setting.Numbering{Noun: "seed", Operand: parseSeed}, Budget: budget,
				Effort:   "with -solve or -survey: a search of this size, 1 to 9, the same on every run; par is 5",
				Settings: append(a.settings(), table.All()...)},
			Report: func(*setting.Options) script.Report[position] {
				return script.Scores[position, tiles.Cell]{Solver: solver.Solve, Score: position.Score}
			},
			Notation: tiles.ParseMoves,
			Solve:    solver.Solve, Aim: coach.HighestScore[position, tiles.Cell]{Score: position.Score},
			Teller:   coach.Teller[position, tiles.Cell]{Words: words.Seeds, Describe: describe, Reason: reason, Idea: idea, Obstacle: obstacle},
			Furthest: person.Furthest, Puzzle: setter.Puzzle,
			Grades:   grades,
			Operands: "[colors [columns [lines [seed [background]]]]]",
			Prepare:  a.read,
			Chosen:   func() string { return variantName(a.variant()) },
			Figures:  highScoreLines,
			Score:    func(p position, _ int) int { return p.Score() },
		},
		Class: "X-Tiles", Title: words.Name("the X-Tiles"), Icon: bitmaps.TilesIcon,
		Help:        help,
		ReadPicture: picture.Read, Resume: a.resume, ShowsPar: a.target, Tables: []ui.Choice{highScores},
		NewView: func() view.View[position, tiles.Cell] {
			in := &input{arguments: a, best: map[play.Origin]int{}}
			look := newModernLook(in, table)
			return view.View[position, tiles.Cell]{Input: in, Sketch: look.drawSketch, Variants: a.variants, Locate: in.locate, SetPicture: in.setPicture, Transcript: &transcript{arguments: a},
				Looks: view.ByLook[view.Look[position, tiles.Cell]]{
					Modern:   look,
					Original: &originalLook{hand: in, boardArt: newBoardArt()},
				},
				Menu: func(s snapshot) []ui.Row { return append(a.menu(s), table.Menu(s.Original)...) }}
		},
	}
}

func highScoreLines(s *play.Record, _ string) (lines []script.Figure) {
	for _, variant := range slices.Sorted(maps.Keys(s.HighScores)) {
		for _, r := range s.HighScores[variant] {
			v, _ := parseVariant(variant)
			entry, _ := json.Marshal(struct {
				Score   int       `json:"score"`
				Colors  int       `json:"colors"`
				Columns int       `json:"columns"`
				Lines   int       `json:"lines"`
				Seed    game.Deal `json:"seed"`
				Date    string    `json:"date"`
			}{r.Score.Value, v.Colors, v.Columns, v.Rows, r.Deal, string(r.Date)})
			lines = append(lines, script.Figure{Name: "high-score", Entry: entry, Value: fmt.Sprintf("%d %s %d %s", r.Score.Value, strings.ReplaceAll(variant, "-", " "), r.Deal, r.Date)})
		}
	}
	return lines
}
