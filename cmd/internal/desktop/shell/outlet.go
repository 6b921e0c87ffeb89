package shell

import (
	"io"
	"sync"
)

// Outlet writes to a file on a goroutine of its own, so that a pipe whose reader
// has stalled cannot stop the window.
type Outlet struct {
	To io.Writer

	mu      sync.Mutex
	waiting []byte
	writing bool
	writers sync.WaitGroup
}

// Write never waits, and never fails: a reader that has left must not end the game.
func (o *Outlet) Write(text []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.waiting = append(o.waiting, text...)
	if !o.writing && len(text) > 0 {
		o.writing = true
		o.writers.Go(o.drain)
	}
	return len(text), nil
}

func (o *Outlet) drain() {
	for {
		o.mu.Lock()
		text := o.waiting
		o.waiting, o.writing = nil, len(text) > 0
		o.mu.Unlock()
		if len(text) == 0 {
			return
		}
		o.To.Write(text)
	}
}

// Wait returns when all is written.
func (o *Outlet) Wait() { o.writers.Wait() }
