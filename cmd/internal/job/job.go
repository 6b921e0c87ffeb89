// Package job does slow work away from the window's goroutine, and hands its result back there.
package job

import "context"

// Latest runs one job at a time, and keeps only the result of the last that was
// started. One goroutine owns it.
type Latest[T any] struct {
	wake   func()
	cancel context.CancelFunc
	result chan T        // of the last job; nil when there is none to take
	idle   chan struct{} // closed once that job has stopped
}

// NewLatest returns a runner that calls wake, on another goroutine, when a result is ready.
func NewLatest[T any](wake func()) *Latest[T] {
	l := &Latest[T]{wake: wake, idle: make(chan struct{})}
	close(l.idle)
	return l
}

// Start cancels any job, and starts another once that has stopped. So two never hold their memory at once.
func (l *Latest[T]) Start(work func(context.Context) T) {
	l.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	previous, idle, result := l.idle, make(chan struct{}), make(chan T, 1)
	l.cancel, l.idle, l.result = cancel, idle, result
	go func() {
		defer close(idle)
		<-previous
		if ctx.Err() == nil {
			result <- work(ctx)
			l.wake()
		}
	}()
}

// Stop cancels the job, and drops its result.
func (l *Latest[T]) Stop() {
	if l.Busy() {
		l.cancel()
		l.result = nil
	}
}

// Busy reports whether a result is yet to be taken.
func (l *Latest[T]) Busy() bool { return l.result != nil }

// Take returns the result if it is ready.
func (l *Latest[T]) Take() (result T, ready bool) {
	select {
	case result = <-l.result:
		l.Stop()
		return result, true
	default:
		return result, false
	}
}

// Wait returns when the job has ended, or else ctx.
func (l *Latest[T]) Wait(ctx context.Context) {
	select {
	case <-l.idle:
	case <-ctx.Done():
	}
}
