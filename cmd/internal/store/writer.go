package store

import (
	"errors"
	"io/fs"
	"slices"
	"sync"

	"xparlor/game"
)

// ledger is something that has changes to put on disk.
type ledger interface {
	// write writes what is pending, and keeps what fails for the next call. A
	// patient one waits a moment for another window's lock.
	write(patient bool) error
}

// Writer does a window's writing on a goroutine of its own, so that the window
// never waits on a disk or a lock. What fails is tried again with the next change.
type Writer struct {
	wake     func() // nil if nothing may be written
	finished sync.Cond

	mu              sync.Mutex
	waiting, failed []ledger
	running         bool
	faults          []error
	told            map[string]bool
}

// NewWriter returns a writer that calls wake when [Writer.Faults] or
// [Writer.Unsaved] may have changed. With nil it changes no file.
func NewWriter(wake func()) *Writer {
	w := &Writer{wake: wake, told: map[string]bool{}}
	w.finished.L = &w.mu
	return w
}

func (w *Writer) queue(l ledger) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, due := range append([]ledger{l}, w.failed...) {
		if !slices.Contains(w.waiting, due) && w.wake != nil {
			w.waiting = append(w.waiting, due)
		}
	}
	if !w.running {
		w.running = true
		go w.run()
	}
}

func (w *Writer) run() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for len(w.waiting) > 0 {
		l := w.waiting[0]
		w.waiting = w.waiting[1:]
		failedBefore := slices.Contains(w.failed, l)
		w.mu.Unlock()
		err := l.write(!failedBefore)
		w.cannotWrite(err)
		w.mu.Lock()
		w.failed = slices.DeleteFunc(w.failed, func(other ledger) bool { return other == l })
		if err != nil {
			w.failed = append(w.failed, l)
		}
		if failedBefore != (err != nil) {
			w.wake()
		}
	}
	w.running = false
	w.finished.Broadcast()
}

// Wait returns when all that is queued has been tried.
func (w *Writer) Wait() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for w.running {
		w.finished.Wait()
	}
}

// Unsaved reports whether anything failed to be written when it was last tried.
func (w *Writer) Unsaved() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return len(w.failed) > 0
}

// Faults returns what the player has yet to be told. Each fault is given once.
func (w *Writer) Faults() []error {
	w.mu.Lock()
	defer w.mu.Unlock()
	faults := w.faults
	w.faults = nil
	return faults
}

func (w *Writer) tell(topic string, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.told[topic] {
		w.told[topic], w.faults = true, append(w.faults, err)
		if w.wake != nil {
			w.wake()
		}
	}
}

// errLeftAlone is a failure to write a file whose fault the player has been told.
var errLeftAlone = errors.New("the file is left as it is")

func (w *Writer) cannotWrite(err error) {
	if err == nil || err == errLeftAlone {
		return
	}
	if path := new(fs.PathError); errors.As(err, &path) {
		err = game.Errorf("%s: %w", path.Path, path.Err)
	}
	w.tell("writing", game.Errorf("games and settings are not being saved: %w", err))
}

// mend deals with a fault in reading f, and reports whether f may be written.
func (w *Writer) mend(f file, fault error) (writable bool) {
	if fault == nil {
		return true
	}
	if w.wake != nil {
		writable, fault = f.setAside(fault)
	}
	w.tell(fault.Error(), fault)
	return writable
}
