package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"time"
)

const sampleRate = 22050

// BurstLength is how long a [Burst] lasts.
const BurstLength = 40 * time.Millisecond

// Voice is a kind of sound.
type Voice uint8

// The voices.
const (
	Snap  Voice = iota // a card's edge on the cloth, and a soft knock under it
	Pop                // a tile that bursts
	Chime              // a win: each note is higher than the last
	Burst              // a home computer's noise
)

// Cue is a voice some times, spread over a time. With no times it is silent, and only finds the server.
type Cue struct {
	Voice Voice
	Times int
	Over  time.Duration
}

// wave returns a voice's length in seconds, and its level at a time in its nth sounding.
func (v Voice) wave(nth int) (length float64, level func(t, noise float64) float64) {
	tone := func(hertz, t float64) float64 { return math.Sin(2 * math.Pi * hertz * t) }
	switch v {
	case Pop:
		return 0.12, func(t, _ float64) float64 { return 0.35 * tone(420+2200*t, t) * math.Exp(-t/0.025) }
	case Chime:
		hertz := []float64{523.25, 659.25, 783.99, 1046.5}[nth%4] // a chord of C major
		return 0.5, func(t, _ float64) float64 { return (0.16*tone(hertz, t) + 0.04*tone(2*hertz, t)) * math.Exp(-t/0.11) }
	case Burst:
		return BurstLength.Seconds(), func(t, noise float64) float64 { return math.Copysign(0.22, noise) * (1 - t/0.05) }
	}
	return 0.07, func(t, noise float64) float64 {
		return 0.6*noise*math.Exp(-t/0.009) + 0.3*tone(190, t)*math.Exp(-t/0.012)
	}
}

// samples returns the cue as 16-bit little-endian mono.
func (c Cue) samples() []byte {
	const attack = 0.0015 // seconds, so that no sound starts with a click
	spread, random := int(c.Over.Seconds()*sampleRate), rand.New(rand.NewPCG(5, 2))
	longest, _ := c.Voice.wave(0)
	mix := make([]float64, spread+int(longest*sampleRate))
	for nth := range c.Times {
		length, level := c.Voice.wave(nth)
		start, noise := spread*nth/c.Times, 0.0
		for i := range int(length * sampleRate) {
			t := float64(i) / sampleRate
			noise += 0.55 * (2*random.Float64() - 1 - noise)
			mix[start+i] += min(t/attack, 1) * level(t, noise)
		}
	}
	data := make([]byte, 0, 2*len(mix))
	for _, level := range mix {
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(math.Tanh(level)*0.6*math.MaxInt16)))
	}
	return data
}
