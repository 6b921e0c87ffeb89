package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"xparlor/cmd/internal/play"
)

const maxSlots = 100

// savedGame is what a slot's file holds.
type savedGame struct {
	play.Save
	// Unrecorded is facts that could not be put into the record yet. Format 1 had Uncounted for that.
	Unrecorded []play.Fact          `json:"unrecorded,omitempty"`
	Uncounted  []play.EarlierResult `json:"uncounted,omitempty"`
}

func (g savedGame) facts() []play.Fact {
	facts := g.Unrecorded
	for _, r := range g.Uncounted {
		facts = append(facts, r.Facts()...)
	}
	return facts
}

// listing is a slot's file, and what it held when it was read.
type listing struct {
	file
	savedGame
	fault error
}

func slotFile(name string, number int) file {
	if number > 1 {
		name = fmt.Sprint(name, ".", number)
	}
	return stateFile(name + ".game")
}

// readSlot hands a slot's game to accept, if that is set. One that it refuses is damaged.
func (f file) readSlot(accept func(play.Save) error) (l listing, found bool) {
	l.file = f
	found, l.fault = f.read(func(r io.Reader) error {
		doc, err := decodeJSON[savedGame](r)
		if err != nil {
			return err
		}
		l.savedGame = *doc.Data
		l.Touched = time.Unix(0, f.stamp().Time)
		if accept == nil {
			return nil
		}
		return accept(l.Save)
	})
	return l, found
}

// listSlots returns the slots that have a file, the last played first.
func listSlots(name string) (all []listing) {
	entries, _ := os.ReadDir(filepath.Dir(string(slotFile(name, 1))))
	for _, e := range entries {
		number, _ := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(e.Name(), name+"."), ".game"))
		if f := slotFile(name, number); filepath.Base(string(f)) == e.Name() {
			l, _ := f.readSlot(nil)
			all = append(all, l)
		}
	}
	slices.SortStableFunc(all, func(a, b listing) int { return b.Touched.Compare(a.Touched) })
	return all
}

// Peek hands the game last played to accept, and changes nothing.
func Peek(name string, accept func(play.Save) error) (found bool, err error) {
	if all := listSlots(name); len(all) > 0 {
		l, found := all[0].readSlot(accept)
		return found, l.fault
	}
	return false, nil
}

// Saves returns all the saved games of a name, the last played first, and changes nothing.
func Saves(name string) (saves []play.Save) {
	for _, l := range listSlots(name) {
		if l.fault == nil {
			saves = append(saves, l.Save)
		}
	}
	return saves
}

// IsNew reports whether no game of a name is saved.
func IsNew(name string) bool { return !slotFile(name, 1).exists() }

// NeverPlayed reports whether no variant of the named game has stored anything.
func NeverPlayed(name string) bool {
	folder, pattern := filepath.Split(string(stateFile(name + `[.\-]*`)))
	files, _ := fs.Glob(os.DirFS(folder), pattern)
	return len(files) == 0
}

// Slot is a window's hold on the file of one game. A new one finds a file when it is
// first written. One that is let go keeps its lock, and its game, until that is on disk.
type Slot struct {
	store *Store

	// The store's mutex guards these.
	file    file
	lock    *flock.Flock
	latest  func() play.Save // nil if there is no game
	dirty   bool             // the file is not that game, or has facts to spare
	discard bool
	letGo   bool
}

// write records the facts first, so that no save knows of a result that the record lacks.
func (s *Slot) write(patient bool) error {
	s.store.mu.Lock()
	now := *s
	s.dirty = false
	s.store.mu.Unlock()

	record := s.store.record
	recordErr := record.write(patient)
	var err error
	switch {
	case now.latest == nil || !now.dirty && recordErr == nil:
	case now.discard && recordErr == nil:
		if err = os.Remove(string(now.file)); errors.Is(err, fs.ErrNotExist) {
			err = nil
		}
	default:
		game := savedGame{Save: now.latest()}
		if recordErr != nil { // a reset is left out, since doing it twice would not be harmless
			game.Unrecorded = slices.DeleteFunc(slices.Clone(record.unwritten()), func(f play.Fact) bool { return f.Reset != "" })
		}
		err = s.save(now.file, game)
	}

	s.store.mu.Lock()
	defer s.store.mu.Unlock()
	s.dirty = s.dirty || err != nil || recordErr != nil
	if err == nil && now.letGo && s.letGo {
		s.free()
	}
	return cmp.Or(err, recordErr)
}

func (s *Slot) save(f file, game savedGame) (err error) {
	if f == "" {
		if f, err = s.store.bind(s, game.ID); err != nil {
			return err
		}
	}
	if err := writeJSON(f, game); err != nil {
		return err
	}
	os.Chtimes(string(f), game.Touched, game.Touched) // without it, the order of writing will do
	return nil
}

// free lets another window have the file. The caller holds the store's mutex.
func (s *Slot) free() {
	if s.lock != nil {
		s.lock.Unlock()
	}
	*s = Slot{store: s.store}
	s.store.leaving = slices.DeleteFunc(s.store.leaving, func(other *Slot) bool { return other == s })
}
