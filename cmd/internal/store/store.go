// Package store keeps games in progress, statistics and settings on disk.
//
// Every file is text with a format version, and is replaced atomically. A window
// locks one slot of its game and saves there, so two windows never share a save.
// Statistics are shared, and changed under a lock. A result is recorded before
// the save that knows of it, and recording it again changes nothing, so a kill
// between the two counts it exactly once.
//
// All writing is a [Writer]'s. No fault stops play, and each is told once.
package store

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"sync"

	"github.com/gofrs/flock"
)

// Store is one window's hold on the game and statistics of one name.
type Store struct {
	name   string
	writer *Writer
	first  Stats // what the statistics are while there is no file of them
	shared bool

	mu        sync.Mutex
	slot      file // "" when there is none to write
	lock      *flock.Flock
	slotFault error // why there is none
	stats     Stats
	uncounted []Result
	inherited bool        // first is yet to be written
	resetting bool        // the file is yet to be put aside
	latest    func() Save // the game, or nil for none
	dirty     bool        // the slot's file is not that
}

// Open reads the named statistics, which start from first if there are none.
func Open(name string, first Stats, w *Writer) *Store {
	s := &Store{name: name, writer: w, first: first}
	s.Refresh()
	return s
}

// TakeSlot takes a slot to save in, and hands the game saved there, if any, to
// accept. A save that accept refuses is damaged.
func (s *Store) TakeSlot(wish Wish, accept func(Save) error) {
	used, empty := slots(s.name, wish)
	for _, candidate := range slices.Concat(used, empty) {
		if s.take(candidate.file, accept) {
			break
		}
	}
	s.Refresh() // the slot's last window may have counted its game a moment ago
	s.change(func() { s.inherited = s.first.Games() > 0 })
}

// take tries one slot, and reports whether the search is over.
func (s *Store) take(f file, accept func(Save) error) bool {
	lock, locked, err := f.lock(), false, f.makeFolder()
	if err == nil {
		locked, err = lock.TryLock()
	}
	if err == nil && !locked {
		s.shared = true
		return false
	}
	save, found, fault := f.readSave(accept)
	writable := s.writer.mend(f, fault)
	if !writable && locked {
		lock.Unlock()
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.slotFault = err
	if locked {
		s.slot, s.lock = f, lock
		f.sweep()
	}
	if found {
		s.uncounted = append(s.uncounted, save.Uncounted...)
	}
	return true
}

// Shared reports whether another window was found to have a slot.
func (s *Store) Shared() bool { return s.shared }

// Stats returns the statistics as last read, with this window's results.
func (s *Store) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.stats
}

// Refresh reads the statistics again, as another window may have added to them.
func (s *Store) Refresh() { s.reread() }

func (s *Store) reread() (stats Stats, writable, resetting bool) {
	s.mu.Lock()
	pending, first, resetting := s.uncounted, s.first, s.resetting // results may be written, and struck off, after the file is read
	s.mu.Unlock()
	stats, fault := ReadStats(s.name, first)
	if resetting {
		stats = Stats{}
	}
	writable = s.writer.mend(statsFile(s.name), fault)
	s.mu.Lock()
	defer s.mu.Unlock()
	if resetting != s.resetting { // a reset has come meanwhile, or been written
		return stats.With(pending...), writable, resetting
	}
	s.stats = stats.With(slices.Concat(pending, s.uncounted)...)
	return s.stats, writable, resetting
}

// Keep has results counted and then a game saved, unless that is nil. The
// function runs on another goroutine, so that even turning a long game into text
// costs the window nothing. Any goroutine may call Keep.
func (s *Store) Keep(results []Result, game func() Save) {
	s.change(func() {
		s.uncounted, s.stats = slices.Concat(s.uncounted, results), s.stats.With(results...)
		if game != nil {
			s.latest, s.dirty = game, true
		}
	})
}

// Reset starts the statistics afresh, and has the old file kept aside.
func (s *Store) Reset() {
	s.change(func() { s.first, s.stats, s.uncounted, s.resetting = Stats{}, Stats{}, nil, true })
}

// Discard has the saved game removed, once it is counted.
func (s *Store) Discard() {
	s.writer.Wait()
	s.change(func() {
		if len(s.uncounted) == 0 {
			s.latest, s.dirty = nil, true
		}
	})
}

func (s *Store) change(how func()) {
	s.mu.Lock()
	how()
	s.mu.Unlock()
	s.writer.queue(s)
}

func (s *Store) write(patient bool) error {
	s.mu.Lock()
	results, due, game, dirty, slot, slotFault := s.uncounted, s.inherited || s.resetting, s.latest, s.dirty, s.slot, s.slotFault
	s.dirty = false
	s.mu.Unlock()

	var countErr, saveErr error
	if len(results) > 0 || due {
		countErr = s.count(results, patient)
	}
	switch {
	case !dirty:
	case slot == "":
		saveErr = slotFault
	case game == nil:
		saveErr = os.Remove(string(slot))
		if errors.Is(saveErr, fs.ErrNotExist) {
			saveErr = nil
		}
	default:
		save := game()
		if countErr != nil {
			save.Uncounted = results
		}
		saveErr = writeJSON(slot, save)
		if saveErr == nil {
			os.Chtimes(string(slot), save.Touched, save.Touched) // without it, the order of writing will do
		}
	}
	if saveErr != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.dirty = true
		return saveErr
	}
	return countErr
}

// count writes the statistics, and strikes some results off the uncounted.
func (s *Store) count(results []Result, patient bool) error {
	f := statsFile(s.name)
	return f.locked(patient, func() error {
		stats, writable, resetting := s.reread()
		if !writable {
			return errLeftAlone
		}
		if resetting {
			if err := os.Rename(string(f), f.freeName("reset")); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
		if err := writeJSON(f, stats); err != nil {
			return err
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		s.uncounted = slices.DeleteFunc(slices.Clone(s.uncounted), func(r Result) bool { return slices.Contains(results, r) })
		s.inherited, s.resetting = false, s.resetting && !resetting
		return nil
	})
}

// Close tries once more to write what is unsaved, and frees the slot.
func (s *Store) Close() {
	s.writer.queue(s)
	s.writer.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.lock != nil {
		s.lock.Unlock()
	}
	s.slot, s.lock, s.dirty = "", nil, false // another window may take it now
}
