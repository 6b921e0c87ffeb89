package app

import "time"

// stepPause is the rest between two moves that are played back, at the default speed.
const stepPause = 120 * time.Millisecond

// playback redoes the moves past the cursor, one at a time.
type playback struct {
	bySolver bool   // and not the player's own finish
	closing  string // what to say at its end
	next     time.Time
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
