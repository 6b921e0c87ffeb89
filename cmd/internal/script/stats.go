package script

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"time"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/words"
)

// Figure is one line of the statistics.
type Figure struct {
	Name, Value  string          // for scripts
	Entry        json.RawMessage // in place of a value that is no number, in JSON
	Label, Shown words.Message   // for people; one with no label is for scripts only
	OfStreaks    bool            // such figures are shown together
}

// Count returns a figure that is a number.
func Count(name string, label words.Message, n int) Figure {
	return Figure{Name: name, Value: strconv.Itoa(n), Label: label, Shown: words.Number(n)}
}

// HopelessLosses returns the figure for the games whose solver always knows.
func HopelessLosses(r *play.Record) Figure {
	return Count("unwinnable-losses", words.Text("Losses that nobody could win"), r.Hopeless)
}

func streak(name string, label words.Message, n int, shown func(int) words.Message) Figure {
	return Figure{Name: name, Value: strconv.Itoa(n), Label: label, Shown: shown(n), OfStreaks: true}
}

// AllFigures returns the figures that all games have, and then the game's own.
func (g *Game[P, M]) AllFigures(s *play.Record, variant string, today play.Date) []Figure {
	all := []Figure{
		Count("games", words.Text("Games"), s.Games()),
		Count("wins", words.Text("Wins"), s.Wins),
		Count("losses", words.Text("Losses"), s.Losses),
		Count("assisted", words.Text("Assisted wins"), s.Assisted),
		streak("streak", words.Text("Streak"), s.Streak, words.Streak),
		streak("longest-winning-streak", words.Text("Most wins in a row"), s.LongestWinning, words.Number),
		streak("longest-losing-streak", words.Text("Most losses in a row"), s.LongestLosing, words.Number),
		streak("daily-streak", words.Text("Days in a row"), s.DaysInARow(today), words.Number),
		Count("replays", words.Text("Replays"), s.Replays),
		streak("wins-without-undo", words.Text("Wins without undo"), s.WinsWithoutUndo, words.Number),
		streak("puzzle-rating", words.Text("Puzzle rating"), s.Rating(), words.Number),
		Count("mistakes-due", words.Message{}, len(s.Due(today))),
	}
	if g.Figures != nil {
		all = append(all, g.Figures(s, variant)...)
	}
	return all
}

func (c Command[P, M]) printStats() error {
	c.adoptRemembered()
	first, _, err := c.Game.Inherited()
	if err != nil {
		c.Warn(err)
	}
	stats, err := store.ReadRecord(c.Game.Files(c.Game.Variant()), first)
	if err != nil {
		return err
	}
	return c.print(figures(c.Game.AllFigures(stats, c.Game.Variant(), play.DateOf(time.Now()))))
}

// figures is the answer of -stats.
type figures []Figure

func (all figures) writeText(w io.Writer) {
	for _, f := range all {
		fmt.Fprintln(w, f.Name, words.Plain(f.Value))
	}
}

// MarshalJSON gives one object, in which the entries of a table are a list.
func (all figures) MarshalJSON() ([]byte, error) {
	object, tables := map[string]json.RawMessage{}, map[string][]json.RawMessage{}
	for _, f := range all {
		if object[f.Name] = json.RawMessage(f.Value); f.Entry != nil {
			tables[f.Name] = append(tables[f.Name], f.Entry)
			object[f.Name], _ = json.Marshal(tables[f.Name])
		}
	}
	return json.Marshal(object)
}
