package beam

import (
	"math"
	"time"
)

// A Meter measures how fast a core expands positions, so that each beam can be
// as wide as its time allows. It takes the cost of a position to grow in step
// with its tiles. It forgets the distant past, to follow a machine whose load
// changes.
type Meter struct {
	work    float64 // in tiles
	seconds float64
}

const (
	// fixedWork is the cost of expanding any position, in tiles.
	fixedWork = 20
	// meterMemory is the time in which a meter forgets most of what it knew.
	meterMemory = time.Second
)

// note records the time taken by some positions with so many tiles each.
func (m *Meter) note(positions, tiles int, took time.Duration) {
	kept := math.Exp(-took.Seconds() / meterMemory.Seconds())
	m.work = kept*m.work + float64(positions)*float64(tiles+fixedWork)
	m.seconds = kept*m.seconds + took.Seconds()
}

// Affords returns the width at which a beam with so many tiles to go ends at
// finishBy. With no such time, or nothing measured yet, any width will do.
func (m *Meter) Affords(tiles int, finishBy time.Time) int {
	if finishBy.IsZero() || m.seconds == 0 {
		return math.MaxInt32
	}
	workPerWidth := float64((tiles + 1) * (tiles/2 + fixedWork))
	return int(max(1, min(m.work/m.seconds*time.Until(finishBy).Seconds()/workPerWidth, math.MaxInt32)))
}
