// Package store keeps games in progress, records and settings on disk.
//
// A game lies in a slot, which is a file that one window locks and replaces
// atomically. A record is shared by all windows: its facts are added to a journal under
// a lock. They are written before the save that knows of them, and a fact that comes
// twice changes nothing, so a kill between the two counts a game exactly once.
//
// All writing is a [Writer]'s. No fault stops play, and each is told once.
package store

import (
	"cmp"
	"sync"

	"xparlor/cmd/internal/play"
)

// MaxWaiting is how many unfinished games may wait. One more, and the oldest goes into the record.
const MaxWaiting = 9

// Store is one window's hold on the games and the record of one name. Any goroutine
// may use it. Record, Note, Save, Discard and Use return at once, and the rest read files.
type Store struct {
	name   string
	writer *Writer
	record *sharedRecord

	// probing is held while a slot is locked only to look into it, so that this window does not take itself for another.
	probing sync.Mutex

	mu      sync.Mutex
	slot    *Slot   // of the game on the table
	leaving []*Slot // those that are let go, and not yet written
}

// Open reads the named record, which goes on from first if nothing is stored.
func Open(name string, first play.Earlier, w *Writer) *Store {
	s := &Store{name: name, writer: w, record: &sharedRecord{recordFiles: recordFilesOf(name), writer: w, first: first}}
	s.slot = &Slot{store: s}
	if s.record.refresh() {
		w.queue(s.slot)
	}
	return s
}

// Record returns the record as last read, with this window's facts. It must not be changed.
func (s *Store) Record() *play.Record { return s.record.get() }

// Refresh reads the record again, as another window may have added to it.
func (s *Store) Refresh() { s.record.refresh() }

// Note has a fact recorded, unless it is known already.
func (s *Store) Note(f play.Fact) {
	if s.record.note(f) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.writer.queue(s.slot)
	}
}

// Save has a game saved, after the facts so far. The function runs on another
// goroutine, so that even turning a long game into text costs the window nothing.
func (s *Store) Save(game func() play.Save) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.slot.latest, s.slot.dirty, s.slot.discard = game, true, false
	s.writer.queue(s.slot)
}

// Discard has the saved game removed, once its facts are recorded.
func (s *Store) Discard() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.slot.discard, s.slot.dirty = true, true
	s.writer.queue(s.slot)
}

// Use leaves the last game as it was saved, and has the next saved in a slot that
// [Store.Claim] returned. With nil it gets one that holds nothing of worth.
func (s *Store) Use(next *Slot) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.letGo(s.slot)
	s.slot = cmp.Or(next, &Slot{store: s})
}

func (s *Store) letGo(slot *Slot) {
	slot.letGo, s.leaving = true, append(s.leaving, slot)
	s.writer.queue(slot)
}

// Close tries once more to write what is unsaved, and frees the slots.
func (s *Store) Close() {
	s.Use(nil)
	s.writer.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(s.leaving) > 0 {
		s.leaving[0].free()
	}
}
