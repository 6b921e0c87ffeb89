package table

import (
	"image"
	"slices"
	"time"

	"xparlor/cmd/internal/ui"
)

// leg is one flight of a card, to where its next leg starts or else to its spot.
type leg struct {
	from   Slot
	height int // its index in the pile that it leaves
	start  time.Time
	length time.Duration
}

func (l leg) end() time.Time { return l.start.Add(l.length) }

// trip is the flights that a card has yet to finish.
type trip []leg

// at returns what is left of a trip at a time, and where the card then is.
func (t trip) at(now time.Time, goal Slot) (left trip, seen Slot, flying bool) {
	for len(t) > 0 && !now.Before(t[0].end()) {
		t = t[1:]
	}
	switch {
	case len(t) == 0:
		return nil, goal, false
	case now.Before(t[0].start):
		return t, t[0].from, false
	case len(t) > 1:
		goal = t[1].from
	}
	goal.At = ui.Between(t[0].from.At, goal.At, ui.Ease(float64(now.Sub(t[0].start))/float64(t[0].length)))
	return t, goal, true
}

// flights are the trips of all cards that are on their way, by where they are going.
type flights map[Spot]trip

// DealLength returns how long a deal takes to leave the hand at a pace.
func DealLength(pace time.Duration) time.Duration { return 2 * pace }

// dealing returns the flights of a layout's cards from a point, row by row.
func dealing(l Layout, from image.Point, now time.Time, pace time.Duration) flights {
	var spots []Spot
	for i, pile := range l.Piles {
		for j := range pile.Cards {
			if !pile.Closed {
				spots = append(spots, Spot{i, j})
			}
		}
	}
	slices.SortStableFunc(spots, func(a, b Spot) int { return a.Index - b.Index })
	all := flights{}
	for n, s := range spots {
		delay := DealLength(pace) * time.Duration(n) / time.Duration(len(spots))
		all[s] = trip{{from: Slot{At: from, FaceDown: true}, start: now.Add(delay), length: pace}}
	}
	return all
}

// onward returns the flights once the cards that differ between two layouts have
// set out. Those still in the air either turn at once, or finish their trips first.
func (f flights) onward(before, after Layout, now time.Time, flight ui.Span, turn bool) flights {
	var left, arrived []Spot
	next := flights{}
	for i, pile := range after.Piles {
		old := before.Piles[i].Cards
		kept := 0
		for ; kept < min(len(old), len(pile.Cards)) && old[kept].Card == pile.Cards[kept].Card; kept++ {
			if trip := f[Spot{i, kept}]; trip != nil {
				next[Spot{i, kept}] = trip
			}
		}
		for j := kept; j < max(len(old), len(pile.Cards)); j++ {
			if j < len(old) {
				left = append(left, Spot{i, j})
			}
			if j < len(pile.Cards) {
				arrived = append(arrived, Spot{i, j})
			}
		}
	}
	for _, to := range arrived {
		i := slices.IndexFunc(left, func(s Spot) bool { return before.Slot(s).Card == after.Slot(to).Card })
		if i < 0 {
			continue
		}
		from := left[i]
		left = slices.Delete(left, i, i+1)
		last := leg{before.Slot(from), from.Index, flight.Start, flight.Length}
		earlier, seen, _ := f[from].at(now, last.from)
		if turn {
			earlier, last.from = nil, seen
		} else if n := len(earlier); n > 0 {
			last.start = ui.Later(last.start, earlier[n-1].end())
		}
		next[to] = append(earlier, last)
	}
	return next
}

// end returns when the last card lands.
func (f flights) end() (last time.Time) {
	for _, t := range f {
		last = ui.Later(last, t[len(t)-1].end())
	}
	return last
}
