package table

import (
	"image"
	"math"
	"slices"
	"time"

	"xparlor/cmd/internal/ui"
)

// Motion is how a look's cards move. With the zero value they are in their places at once.
type Motion struct {
	Flight        time.Duration // of the player's own move, or an undo
	Auto, Stagger time.Duration // of each automatic move after it, and from the start of one to the next
	Deal          time.Duration // from the first card of a deal to the last; each then flies as the player's do
	Apart         time.Duration // from one card of a move to the next
	Turn          time.Duration // of a card that turns over where it lies
	Steady        bool          // at one speed, and not slowing down
}

// gait is how a card goes along a leg.
type gait uint8

const (
	easing gait = iota
	steady
	turning
)

func (m Motion) gait() gait {
	if m.Steady {
		return steady
	}
	return easing
}

// leg is one flight of a card, to where its next leg starts or else to its spot.
type leg struct {
	from   Slot
	height int // its index in the pile that it leaves
	start  time.Time
	length time.Duration
	gait   gait
}

func (l leg) end() time.Time { return l.start.Add(l.length) }

// trip is the flights that a card has yet to finish.
type trip []leg

// at returns what is left of a trip at a time, and where the card then is.
func (t trip) at(now time.Time, goal Slot) (left trip, seen Shown, flying bool) {
	for len(t) > 0 && !now.Before(t[0].end()) {
		t = t[1:]
	}
	switch {
	case len(t) == 0:
		return nil, Shown{Slot: goal}, false
	case now.Before(t[0].start):
		return t, Shown{Slot: t[0].from}, false
	case len(t) > 1:
		goal = t[1].from
	}
	along := ui.Span{Start: t[0].start, Length: t[0].length}.At(now)
	switch t[0].gait {
	case turning: // it stays under those that fly
		return t, Shown{Slot: goal, Turned: max(along, math.SmallestNonzeroFloat64)}, false
	case easing:
		along = ui.Ease(along)
	}
	goal.At, goal.Shaded = ui.Between(t[0].from.At, goal.At, along), false
	return t, Shown{Slot: goal}, true
}

// flights are the trips of all cards that are on their way, by where they are going.
type flights map[Spot]trip

// dealing returns the flights of a layout's cards from a point, row by row.
func dealing(l Layout, from image.Point, now time.Time, m Motion) flights {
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
		delay := m.Deal * time.Duration(n) / time.Duration(len(spots))
		all[s] = trip{{from: Slot{At: from, FaceDown: true, Size: l.CardSize}, start: now.Add(delay), length: m.Flight, gait: m.gait()}}
	}
	return all
}

// onward returns the flights once the cards that differ between two layouts have
// set out. Those still in the air are either diverted at once, or finish their trips first.
func (f flights) onward(before, after Layout, now time.Time, flight ui.Span, m Motion, divert bool) flights {
	var left, arrived []Spot
	next := flights{}
	for i, pile := range after.Piles {
		old := before.Piles[i].Cards
		kept := 0
		for ; kept < min(len(old), len(pile.Cards)) && old[kept].Card == pile.Cards[kept].Card; kept++ {
			if trip := f[Spot{i, kept}]; trip != nil {
				next[Spot{i, kept}] = trip
			}
			if spot := (Spot{i, kept}); m.Turn > 0 && old[kept].FaceDown && !pile.Cards[kept].FaceDown {
				next[spot] = trip{{before.Slot(spot), kept, flight.Start.Add(flight.Length / 3), m.Turn, turning}}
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
	for n, to := range arrived {
		i := slices.IndexFunc(left, func(s Spot) bool { return before.Slot(s).Card == after.Slot(to).Card })
		if i < 0 {
			continue
		}
		from := left[i]
		left = slices.Delete(left, i, i+1)
		last := leg{before.Slot(from), from.Index, flight.Start.Add(m.Apart * time.Duration(n)), flight.Length, m.gait()}
		earlier, seen, _ := f[from].at(now, last.from)
		if divert {
			earlier, last.from = nil, seen.Slot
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
