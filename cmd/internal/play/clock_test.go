package play

import (
	"fmt"
	"testing"
	"time"
)

func TestTheClockStopsForALongPause(t *testing.T) {
	var c Clock
	start := time.Unix(1000, 0)
	c.Touch(start)
	var got []time.Duration
	for _, at := range []time.Duration{0, time.Second, time.Hour, 2 * time.Hour} {
		got = append(got, c.Lap(start.Add(at)))
	}
	if want := "[0s 1s 4m59s 0s]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}
