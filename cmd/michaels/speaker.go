package main

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"sync/atomic"
	"time"
)

const (
	sampleRate = 22050
	snapLength = sampleRate * 70 / 1000
	retryAfter = 5 * time.Second
)

// sound is some snaps of a card, spread over a time.
type sound struct {
	snaps int
	over  time.Duration
}

// speaker plays sounds on a goroutine of its own, so that no sound server,
// however ill, can hold up the game.
type speaker struct {
	sounds chan sound
	broken atomic.Bool
}

// play plays some snaps if it can, and reports whether a server was answering
// when last tried. With no snaps it only tries the server.
func (s *speaker) play(snaps int, over time.Duration) bool {
	if s.sounds == nil {
		s.sounds = make(chan sound, 4)
		go s.run(s.sounds)
	}
	select {
	case s.sounds <- sound{snaps, over}:
	default: // a late sound is worse than none
	}
	return !s.broken.Load()
}

func (s *speaker) close() {
	if s.sounds != nil {
		close(s.sounds)
	}
}

func (s *speaker) run(sounds <-chan sound) {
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
		if err == nil && next.snaps > 0 {
			err = server.play(next)
		}
		if s.broken.Store(err != nil); err != nil {
			server.close()
			server, failed = nil, time.Now()
		}
	}
	server.close()
}

// samples returns the sound as 16-bit little-endian mono. A snap is the hiss of
// a card's edge on the cloth, and a soft knock under it.
func (s sound) samples() []byte {
	spread := int(s.over.Seconds() * sampleRate)
	wave, random := make([]float64, spread+snapLength), rand.New(rand.NewPCG(5, 2))
	for snap := range s.snaps {
		start, hiss := spread*snap/s.snaps, 0.0
		for i := range snapLength {
			t := float64(i) / sampleRate
			hiss += 0.55 * (2*random.Float64() - 1 - hiss)
			attack := min(t/0.0015, 1)
			wave[start+i] += attack * (0.6*hiss*math.Exp(-t/0.009) + 0.3*math.Sin(2*math.Pi*190*t)*math.Exp(-t/0.012))
		}
	}
	data := make([]byte, 0, 2*len(wave))
	for _, level := range wave {
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(math.Tanh(level)*0.6*math.MaxInt16)))
	}
	return data
}
