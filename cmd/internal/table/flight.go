package table

import (
	"image"
	"slices"
	"time"

	"xparlor/cmd/internal/ui"
	"xparlor/game/card"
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

// Put shows another game, at once.
func (t *Table) Put(l Layout) {
	t.layout, t.trips, t.grip, t.sought, t.peeked = l, map[Spot]trip{}, grip{}, card.None, nil
}

// Deal shows another game, with its cards flying out from a point row by row.
func (t *Table) Deal(l Layout, from image.Point, now time.Time) {
	t.Put(l)
	var spots []Spot
	for i, pile := range l.Piles {
		for j := range pile.Cards {
			if !pile.Closed {
				spots = append(spots, Spot{i, j})
			}
		}
	}
	slices.SortStableFunc(spots, func(a, b Spot) int { return a.Index - b.Index })
	for n, s := range spots {
		delay := DealLength(t.Pace) * time.Duration(n) / time.Duration(len(spots))
		t.trips[s] = trip{{from: Slot{At: from, FaceDown: true}, start: now.Add(delay), length: t.Pace}}
	}
}

// DealLength returns how long a deal takes to leave the hand at a pace.
func DealLength(pace time.Duration) time.Duration { return 2 * pace }

// Fly shows the same game's next layouts one after another. The first is the
// player's own move; the others overlap, so that a long chain stays brisk.
func (t *Table) Fly(now time.Time, steps ...Layout) {
	t.letGo(now)
	start := now
	for i, next := range steps {
		t.flyTo(next, now, start, i == 0)
		if start = start.Add(t.Pace * 2 / 5); i == 0 {
			start = now.Add(t.Pace)
		}
	}
}

func (t *Table) flyTo(next Layout, now, start time.Time, divert bool) {
	var left, arrived []Spot
	trips := map[Spot]trip{}
	for i, pile := range next.Piles {
		old := t.layout.Piles[i].Cards
		kept := 0
		for ; kept < min(len(old), len(pile.Cards)) && old[kept].Card == pile.Cards[kept].Card; kept++ {
			if trip := t.trips[Spot{i, kept}]; trip != nil {
				trips[Spot{i, kept}] = trip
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
		i := slices.IndexFunc(left, func(s Spot) bool { return t.layout.Slot(s).Card == next.Slot(to).Card })
		if i < 0 {
			continue
		}
		from := left[i]
		left = slices.Delete(left, i, i+1)
		flight := leg{t.layout.Slot(from), from.Index, start, t.Pace}
		earlier, seen, _ := t.trips[from].at(now, flight.from)
		if divert {
			earlier, flight.from = nil, seen
		} else if n := len(earlier); n > 0 && earlier[n-1].end().After(start) {
			flight.start = earlier[n-1].end()
		}
		trips[to] = append(earlier, flight)
	}
	t.layout, t.trips = next, trips
}
