// Package store keeps games in progress, statistics and settings on disk.
//
// Every file is text with a format version, and is replaced atomically. A window
// locks the first free slot of its game and saves there, so two windows never
// share a save. Statistics are shared, and changed under a lock. A result is
// recorded before the save that knows of it, and recording it again changes
// nothing, so a kill between the two counts it exactly once.
//
// No fault stops play. Each is told once, through [Troubles].
package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"xparlor/game"
)

const (
	maxSlots     = 100
	lockPatience = time.Second
)

// Origin is how a game starts: as a variant's numbered deal, or else from a
// position in text form.
type Origin struct {
	Variant string    `json:"variant,omitempty"`
	Deal    game.Deal `json:"deal"`
	Layout  string    `json:"layout,omitempty"`
}

// Numbered reports whether the start is a numbered deal.
func (o Origin) Numbered() bool { return o.Layout == "" }

// Save is a game in progress.
type Save struct {
	ID string `json:"id"`
	Origin
	Cursor   int      `json:"cursor"`
	Seconds  int      `json:"seconds"`
	Assisted bool     `json:"assisted,omitempty"`
	Ended    bool     `json:"ended,omitempty"`
	Moves    []string `json:"moves"`
	// Uncounted is results that could not be put into the statistics yet.
	Uncounted []Result `json:"uncounted,omitempty"`
}

// Troubles carries what the player should be told about their files.
type Troubles struct {
	C chan error

	mu   sync.Mutex
	told map[string]bool
}

// NewTroubles returns a carrier with nothing to tell.
func NewTroubles() *Troubles { return &Troubles{C: make(chan error, 16), told: map[string]bool{}} }

func (t *Troubles) tell(topic string, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.told[topic] && len(t.C) < cap(t.C) {
		t.told[topic] = true
		t.C <- err
	}
}

func (t *Troubles) cannotWrite(err error) {
	if err == nil {
		return
	}
	if path := new(fs.PathError); errors.As(err, &path) {
		err = fmt.Errorf("%s: %w", path.Path, path.Err)
	}
	t.tell("writing", fmt.Errorf("games and settings are not being saved: %w", err))
}

// recover deals with a fault in reading f, and reports whether f may be written.
func (t *Troubles) recover(f file, fault error) bool {
	if fault == nil {
		return true
	}
	moved, message := f.setAside(fault)
	t.tell(message.Error(), message)
	return moved
}

// Store is one window's hold on the files of a game.
type Store struct {
	name     string
	troubles *Troubles
	slot     file // "" when there is none to write
	lock     *flock.Flock

	first     Stats // what the statistics are while there is no file of them
	stats     Stats
	uncounted []Result

	saves   chan func() Save // holds the newest that is yet to be written
	done    chan struct{}
	discard bool
}

func slotFile(name string, slot int) file {
	if slot > 1 {
		name = fmt.Sprint(name, ".", slot)
	}
	return stateFile(name + ".game")
}

func (f file) readSave(accept func(Save) error) (save Save, found bool, err error) {
	found, err = f.read(func(r io.Reader) (err error) {
		if save, err = decodeJSON[Save](r); err != nil {
			return err
		}
		return accept(save)
	})
	return save, found, err
}

// Peek hands the first window's game to accept, and changes nothing.
func Peek(name string, accept func(Save) error) (found bool, err error) {
	_, found, err = slotFile(name, 1).readSave(accept)
	return found, err
}

// IsNew reports whether the named game has never stored anything.
func IsNew(name string) bool {
	_, saveErr := os.Lstat(string(slotFile(name, 1)))
	_, statsErr := os.Lstat(string(statsFile(name)))
	return saveErr != nil && statsErr != nil
}

// Open opens the named game's statistics, which start from first if there are none.
func Open(name string, first Stats, troubles *Troubles) *Store {
	s := &Store{name: name, troubles: troubles, first: first, saves: make(chan func() Save, 1), done: make(chan struct{})}
	s.Refresh()
	go s.write()
	return s
}

// TakeSlot takes a slot to save in, and hands the game saved there, if any, to
// accept. A save that accept refuses is damaged.
func (s *Store) TakeSlot(accept func(Save) error) {
	for slot := 1; slot <= maxSlots && !s.take(slotFile(s.name, slot), accept); slot++ {
	}
	if len(s.uncounted) > 0 || s.first.Games() > 0 {
		s.Record()
	} else {
		s.Refresh() // the slot's last window may have counted its game a moment ago
	}
}

// take tries one slot, and reports whether the search is over.
func (s *Store) take(f file, accept func(Save) error) bool {
	lock := flock.New(string(f) + ".lock")
	locked, err := false, f.makeFolder()
	if err == nil {
		locked, err = lock.TryLock()
	}
	if err == nil && !locked {
		return false
	}
	save, found, fault := f.readSave(accept)
	if !s.troubles.recover(f, fault) && locked {
		lock.Unlock()
		return false
	}
	if s.troubles.cannotWrite(err); locked {
		s.slot, s.lock = f, lock
		f.sweep()
	}
	if found {
		s.uncounted = save.Uncounted
	}
	return true
}

// Save has the game written soon. The function runs on another goroutine, so
// that even turning a long game into text costs the window nothing.
func (s *Store) Save(snapshot func() Save) {
	uncounted := slices.Clone(s.uncounted)
	select {
	case <-s.saves:
	default:
	}
	s.saves <- func() Save {
		save := snapshot()
		save.Uncounted = uncounted
		return save
	}
}

// Second reports whether another window has the first slot.
func (s *Store) Second() bool { return s.slot != "" && s.slot != slotFile(s.name, 1) }

// Discard has Close remove the saved game, unless it has results to carry.
func (s *Store) Discard() { s.discard = len(s.uncounted) == 0 }

func (s *Store) write() {
	defer close(s.done)
	for snapshot := range s.saves {
		if s.slot != "" {
			s.troubles.cannotWrite(writeJSON(s.slot, snapshot()))
		}
	}
}

// Close finishes writing and frees the slot.
func (s *Store) Close() {
	close(s.saves)
	<-s.done
	if s.discard && s.slot != "" {
		s.troubles.cannotWrite(os.Remove(string(s.slot)))
	}
	if s.lock != nil {
		s.lock.Unlock()
	}
}

// locked runs change while no other window can write f.
func (f file) locked(change func() error) error {
	if err := f.makeFolder(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(string(f) + ".lock")
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); ctx.Err() != nil {
		return fmt.Errorf("another window keeps %s locked", f)
	} else if err != nil {
		return err
	}
	defer lock.Unlock()
	f.sweep()
	return change()
}
