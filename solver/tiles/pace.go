package tiles

import "time"

// A pace narrows a beam so that it ends on time. It takes the cost of expanding
// a position to grow in step with its tiles, and measures the rate as it goes,
// so it follows a machine whose load changes.
type pace struct {
	widest          int
	began, finishBy time.Time
	work            float64
}

// fixedWork is the cost of expanding any position, in tiles.
const fixedWork = 20

func newPace(widest int, finishBy time.Time) pace {
	return pace{widest: widest, began: time.Now(), finishBy: finishBy}
}

// workBelow returns the cost of one position in each layer up to the given one.
func workBelow(tiles int) float64 { return float64(tiles * (tiles/2 + fixedWork)) }

func (p *pace) spend(tiles, positions int) { p.work += float64(positions * (tiles + fixedWork)) }

// width returns the width for the layer with so many tiles.
func (p *pace) width(tiles int) int {
	if p.finishBy.IsZero() {
		return p.widest
	}
	now := time.Now()
	spent, left := now.Sub(p.began), p.finishBy.Sub(now)
	if spent <= left/20 { // too soon to know the rate
		return p.widest
	}
	affordable := p.work * left.Seconds() / spent.Seconds() / workBelow(tiles)
	return int(max(1, min(affordable, float64(p.widest))))
}
