package app

import (
	"time"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
)

// stepPause is the rest between two moves that are played back, at the default speed.
const stepPause = 120 * time.Millisecond

// playback redoes the moves past the cursor, one at a time.
type playback struct {
	closing words.Message // what to say at the end of the solver's line; nothing for the player's own finish
	next    time.Time
}

// advance lets time pass. A move is due a pause after the table has come to rest.
func (p *playback) advance(now, restsAt time.Time, pause time.Duration) (due bool) {
	switch {
	case now.Before(restsAt):
	case p.next.IsZero():
		p.next = now.Add(pause)
	case !now.Before(p.next):
		p.next = time.Time{}
		return true
	}
	return false
}

// bySolver reports whether there is a playback, and it is not the player's own finish.
func (p *playback) bySolver() bool { return p != nil && !p.closing.IsZero() }

// due returns when a frame is next wanted, or zero if there is no playback.
func (p *playback) due(now time.Time) time.Time {
	if p == nil {
		return time.Time{}
	}
	return ui.Later(p.next, now.Add(time.Second/60))
}
