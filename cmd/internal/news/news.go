// Package news lets work that is done aside wake the window's loop, which then
// collects whatever has been finished.
package news

// Bell has a ring waiting from the first Ring until it is received from.
type Bell chan struct{}

// NewBell returns a bell that has not been rung.
func NewBell() Bell { return make(Bell, 1) }

// Ring never waits: one ring that is still unheard stands for any number.
func (b Bell) Ring() {
	select {
	case b <- struct{}{}:
	default:
	}
}
