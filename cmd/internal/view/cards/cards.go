// Package cards is what the windows of the three card games share: it joins a
// table to snapshots and intents.
package cards

import (
	"image"
	"math"
	"slices"
	"strings"
	"time"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/table"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/game/card"
)

// Budget is the solver's usual time for a deal.
const Budget = 10 * time.Second

// ModernMotion returns how cards move in the modern look. Automatic moves overlap,
// so that a long chain stays brisk.
func ModernMotion(s view.Surroundings) table.Motion {
	flight := s.Pace(200 * time.Millisecond)
	return table.Motion{Flight: flight, Auto: flight, Stagger: flight * 2 / 5, Deal: flight * 7 / 2, Turn: flight}
}

// Follow has a table show a change. The last of the layouts is the position's,
// and any before it are steps that the rules took on the way.
func Follow(t *table.Table, kind play.ChangeKind, s view.Surroundings, m table.Motion, layouts ...table.Layout) {
	t.Motion = m
	switch l := layouts[len(layouts)-1]; kind {
	case play.Dealt:
		t.Deal(l, image.Pt((s.Size.X-l.CardSize.X)/2, s.Size.Y), s.Now)
	case play.Opened, play.Previewed:
		t.Put(l)
	default:
		t.Fly(s.Now, layouts...)
	}
}

// Move returns the intent to make a move.
func Move(m card.Move) ui.Intent { return view.Move[card.Move]{Move: m} }

// Allows reports whether a move is legal.
func Allows[P game.Position[P, card.Move]](p P, m card.Move) bool {
	_, err := p.Apply(m)
	return err == nil
}

// Pile returns the cards that some text names.
func Pile(names string) (pile card.Pile) {
	for name := range strings.FieldsSeq(names) {
		c, _ := card.Named(name)
		pile = append(pile, c)
	}
	return pile
}

// NoPileTakes says that a card which was to find its own place has none.
func NoPileTakes(c card.Card) ui.Intent {
	return view.Say{Text: words.Text("No pile takes %v.", words.Card(c))}
}

// EmptiesAPile is a reason for a hint, by the moves that it takes.
var EmptiesAPile = words.Plural("It empties a pile.", "It empties a pile in %d moves.")

// UncoversAPlace is a reason for a hint, by the moves until the card that it uncovers takes another.
var UncoversAPlace = words.Plural("It uncovers %[2]v, which takes %[3]v next.", "It uncovers %[2]v, which %[1]d moves later takes %[3]v.")

// Describe puts a move into words that name only cards. Onto is the card that it lands on, if any.
func Describe(m card.Move, onto card.Card) words.Message {
	switch {
	case m.From == card.Pack:
		return words.Name("a deal from the pack")
	case m.From == card.Unseen:
		return words.Name("%v, seen on pile %d", words.Card(m.Card), int(m.To)+1)
	case m.To == card.Out:
		return words.Name("the complete suit under %v off the table", words.Card(m.Card))
	case m.To >= card.Work1:
		return words.Name("%v to the work stacks", words.Card(m.Card))
	case onto == card.None:
		return words.Name("%v to an empty pile", words.Card(m.Card))
	}
	return words.Name("%v onto %v", words.Card(m.Card), words.Card(onto))
}

// Locate returns the ends of an arrow for a move: on the card that it
// lifts, and in the middle of where that lands.
func Locate(l table.Layout, m card.Move) (from, to image.Point) {
	source, found := l.Source(m)
	if !found {
		return from, to
	}
	lifted := l.Bounds(source)
	if target, ok := l.Target(m); ok && m.To != card.Out {
		place := l.Bounds(target)
		to = place.Min.Add(place.Size().Div(2))
		return tail(l, source, to), to
	}
	// A deal or a removal is only pointed at, from the middle of the table.
	middle := l.Bounds(table.Spot{Pile: len(l.Piles) / 3, Index: -1}).Max
	to = lifted.Min.Add(lifted.Size().Div(2))
	away := math.Atan2(float64(middle.Y+2*l.CardSize.Y-to.Y), float64(middle.X-to.X))
	return to.Add(image.Pt(int(float64(l.CardSize.Y)*math.Cos(away)), int(float64(l.CardSize.Y)*math.Sin(away)))), to
}

// tail returns where an arrow leaves a card without crossing its index: from the
// middle if that is in sight, and otherwise from the side that faces where it goes.
func tail(l table.Layout, source table.Spot, to image.Point) image.Point {
	r := l.Bounds(source)
	middle := r.Min.Add(r.Size().Div(2))
	if seen, _ := l.SpotAt(middle); seen == source && to.Y > r.Min.Y {
		return middle
	}
	if to.X < r.Min.X {
		return image.Pt(r.Min.X-r.Dx()/16, r.Min.Y+r.Dy()/10)
	}
	return image.Pt(r.Max.X-r.Dx()/16, r.Min.Y+r.Dy()/10)
}

// Lit returns what points at some cards, wherever they lie in a position.
func Lit[P any](cards ...card.Card) func(P) []card.Move {
	return func(P) (pointers []card.Move) {
		for _, c := range cards {
			pointers = append(pointers, card.Move{Card: c, From: card.Unseen})
		}
		return pointers
	}
}

// AddCoachMark adds what the coach points out to a table's marks: a move, and the cards that matter.
func AddCoachMark[P any](marks table.Marks, l table.Layout, s view.Snapshot[P, card.Move], theme *ui.Theme) {
	if mark := s.Mark; mark.Kind != view.NoMark {
		if from, ok := l.Source(mark.Move); ok {
			marks.Run(l, from, mark.Kind.Color(theme))
		}
		if to, ok := l.Target(mark.Move); ok {
			marks[to] = table.Mark{Kind: table.Ring, Color: mark.Kind.Color(theme)}
		}
	}
	for i, pile := range l.Piles {
		for j, slot := range pile.Cards {
			if !slot.FaceDown && slices.ContainsFunc(s.Lit, func(m card.Move) bool { return m.Card == slot.Card && (m.From == card.Unseen || m.From == pile.Place) }) {
				marks[table.Spot{Pile: i, Index: j}] = table.Mark{Kind: table.Tint, Color: theme.Hint}
			}
		}
	}
}

// AddDropMark lights the place that will take the cards in hand, if letting go there is allowed.
func AddDropMark[P game.Position[P, card.Move]](marks table.Marks, t *table.Table, p P) {
	if aim, l := t.Aim(), t.Layout(); aim.Kind == table.Drop && Allows(p, l.MoveTo(aim.Spot, l.Piles[aim.To].Place)) {
		marks[l.End(aim.To)] = table.Mark{Kind: table.Glow}
	}
}

// Avoid returns what notices should not hide: the piles, their ends more, and marked cards most.
func Avoid(l table.Layout, marks table.Marks) (avoid []ui.Obstacle) {
	for i, pile := range l.Piles {
		if len(pile.Cards) > 0 {
			avoid = append(avoid, ui.InPlay.Over(l.Extent(i)), ui.InPlay.Over(l.Bounds(l.End(i))))
		}
	}
	for spot := range marks {
		avoid = append(avoid, ui.SpokenOf.Over(l.Bounds(spot)))
	}
	return avoid
}

// FindingHelp says what the middle and right buttons do in every card game.
var FindingHelp = ui.Row{Term: words.Text("Middle, right"), Text: words.Text("hold to find the next lower, or higher, card; a long press finds both")}
