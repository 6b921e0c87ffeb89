// Package sound plays short cues through PulseAudio or PipeWire.
package sound

import (
	"sync/atomic"
	"time"
)

const retryAfter = 5 * time.Second

// Speaker plays sounds on a goroutine of its own, so that no sound server,
// however ill, can hold up the game.
type Speaker struct {
	sounds chan Cue
	broken atomic.Bool
}

// Play plays a cue if it can, and reports whether a server was answering when last tried.
func (s *Speaker) Play(cue Cue) bool {
	if s.sounds == nil {
		s.sounds = make(chan Cue, 4)
		go s.run(s.sounds)
	}
	select {
	case s.sounds <- cue:
	default: // a late sound is worse than none
	}
	return !s.broken.Load()
}

// Close lets the server go.
func (s *Speaker) Close() {
	if s.sounds != nil {
		close(s.sounds)
	}
}

func (s *Speaker) run(sounds <-chan Cue) {
	var server *pulse
	var failed time.Time
	for next := range sounds {
		var err error
		if server == nil {
			if time.Since(failed) < retryAfter {
				continue
			}
			server, err = dialPulse(func() { s.broken.Store(true) })
		}
		if err == nil && next.Times > 0 {
			err = server.play(next)
		}
		s.broken.Store(err != nil)
		if err != nil {
			server.close()
			server, failed = nil, time.Now()
		}
	}
	server.close()
}
