package play

import "time"

// longestPause is the most that a wait between two inputs adds to the time played.
const longestPause = 5 * time.Minute

// Clock measures the time that a player spends on the table.
type Clock struct{ read, stops time.Time }

// Touch notes an input.
func (c *Clock) Touch(now time.Time) { c.stops = now.Add(longestPause) }

// Runs reports whether the player has been heard from lately.
func (c *Clock) Runs(now time.Time) bool { return now.Before(c.stops) }

// Lap returns the time spent since the last call.
func (c *Clock) Lap(now time.Time) (spent time.Duration) {
	if !c.read.IsZero() {
		spent = max(min(now.Sub(c.read), c.stops.Sub(c.read)), 0)
	}
	c.read = now
	return spent
}
