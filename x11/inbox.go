package x11

import (
	"cmp"
	"errors"
	"fmt"
	"sync"

	"github.com/jezek/xgb"
)

var errConnectionLost = errors.New("the connection to the X server was lost")

// inbox reads the connection at all times, however busy the program is, since
// xgb stops dead when nobody does.
type inbox struct {
	ready, closed chan struct{}

	mu     sync.Mutex
	events []xgb.Event
	err    error
}

func newInbox() *inbox { return &inbox{ready: make(chan struct{}, 1), closed: make(chan struct{})} }

// fill reads until the connection ends, and keeps the events that matter.
func (in *inbox) fill(conn *xgb.Conn, matters func(xgb.Event) bool) {
	defer close(in.closed)
	for {
		switch event, refusal := conn.WaitForEvent(); {
		case refusal != nil:
			in.add(nil, fmt.Errorf("the X server refused a request: %w", refusal))
		case event == nil:
			in.add(nil, errConnectionLost)
			return
		case matters(event):
			in.add(event, nil)
		}
	}
}

func (in *inbox) add(event xgb.Event, err error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.err = cmp.Or(in.err, err)
	if event != nil {
		in.events = append(in.events, event)
	}
	select {
	case in.ready <- struct{}{}:
	default:
	}
}

func (in *inbox) take() ([]xgb.Event, error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	events := in.events
	in.events = nil
	return events, in.err
}
