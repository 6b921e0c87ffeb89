package script

import (
	"bytes"
	"fmt"
	"strconv"
	"time"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/words"
)

// Figure is one line of the statistics.
type Figure struct {
	Name, Value  string // for scripts
	Label, Shown string // for people; one with no label is for scripts only
	OfStreaks    bool   // such figures are shown together
}

// Count returns a figure that is a number.
func Count(name, label string, n int) Figure {
	return Figure{Name: name, Value: strconv.Itoa(n), Label: label, Shown: strconv.Itoa(n)}
}

// HopelessLosses returns the figure for the games whose solver always knows.
func HopelessLosses(r *play.Record) Figure {
	return Count("unwinnable-losses", "Losses that nobody could win", r.Hopeless)
}

func streak(name, label string, n int, shown func(int) string) Figure {
	return Figure{Name: name, Value: strconv.Itoa(n), Label: label, Shown: shown(n), OfStreaks: true}
}

// AllFigures returns the figures that all games have, and then the game's own.
func (g *Game[P, M]) AllFigures(s *play.Record, variant string, today play.Date) []Figure {
	all := []Figure{
		Count("games", "Games", s.Games()),
		Count("wins", "Wins", s.Wins),
		Count("losses", "Losses", s.Losses),
		Count("assisted", "Assisted wins", s.Assisted),
		streak("streak", "Streak", s.Streak, words.Streak),
		streak("longest-winning-streak", "Most wins in a row", s.LongestWinning, strconv.Itoa),
		streak("longest-losing-streak", "Most losses in a row", s.LongestLosing, strconv.Itoa),
		streak("daily-streak", "Days in a row", s.DaysInARow(today), strconv.Itoa),
		Count("replays", "Replays", s.Replays),
		streak("wins-without-undo", "Wins without undo", s.WinsWithoutUndo, strconv.Itoa),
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
	var out bytes.Buffer
	for _, f := range c.Game.AllFigures(stats, c.Game.Variant(), play.DateOf(time.Now())) {
		fmt.Fprintln(&out, f.Name, words.Plain(f.Value))
	}
	_, err = out.WriteTo(c.Out)
	return err
}
