package store

import (
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"xparlor/cmd/internal/play"
	"xparlor/game"
)

// movesOf returns the file of a result's moves. An id from an edited file may be any text.
func (f recordFiles) movesOf(id string) file {
	return file(filepath.Join(string(f.moves), url.PathEscape(fmt.Sprintf("%.32s", id))+".txt"))
}

// keepMoves writes the moves of the results among some facts, in the form that -moves reads.
func (f recordFiles) keepMoves(facts []play.Fact) error {
	for _, fact := range facts {
		if r := fact.Result; r != nil && len(r.Line) > 0 {
			if err := f.movesOf(r.ID).write([]byte(strings.Join(r.Line, "\n") + "\n")); err != nil {
				return err
			}
		}
	}
	return nil
}

// pruneMoves removes the moves of results that are no longer recent.
func (f recordFiles) pruneMoves(r *play.Record) {
	if len(r.Recent) < play.RecentResults {
		return
	}
	entries, _ := os.ReadDir(string(f.moves))
	recent := map[file]bool{}
	for _, result := range r.Recent {
		recent[f.movesOf(result.ID)] = true
	}
	for _, e := range entries {
		if path := filepath.Join(string(f.moves), e.Name()); !recent[file(path)] {
			os.Remove(path)
		}
	}
}

// Moves returns a recent result's moves, or none if they are not kept.
func (s *Store) Moves(r play.Result) (moves []string, err error) {
	for _, f := range s.record.unwritten() {
		if f.Result != nil && f.Result.ID == r.ID {
			return f.Result.Line, nil
		}
	}
	found, err := s.record.movesOf(r.ID).read(func(in io.Reader) error {
		text, err := game.ReadText(in)
		for l := range text.Lines() {
			if l.Text != "" {
				moves = append(moves, l.Text)
			}
		}
		return err
	})
	if !found {
		return r.Line, err // format 1 kept them in the result
	}
	return moves, nil
}
