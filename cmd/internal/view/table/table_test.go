package table

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/ui"
	"xparlor/game/card"
	"xparlor/x11/scene"
)

var start = time.Unix(1000, 0)

func pileOf(text string) (pile card.Pile) {
	for name := range strings.FieldsSeq(text) {
		c, _ := card.Parse(name)
		pile = append(pile, c)
	}
	return pile
}

// lay fans piles of cards of 70 x 100 down by 30, in columns that are 100 apart.
func lay(piles ...string) Layout {
	l := Layout{CardSize: image.Pt(70, 100)}
	for i, text := range piles {
		at := image.Pt(100*i, 0)
		l.Piles = append(l.Piles, Pile{Place: card.Place(i), At: at, Column: true, Cards: Fan(pileOf(text), 0, at, 30, 500)})
	}
	return l
}

func liftAny(s Spot) (Spot, bool) { return s, true }

// shownCards is a skin that lists the cards that it is given.
type shownCards []Shown

func (*shownCards) DrawPlace(*ui.Canvas, image.Rectangle, Pile, bool, Mark) {}
func (s *shownCards) DrawCard(_ *ui.Canvas, shown Shown)                    { *s = append(*s, shown) }

func drawn(t *Table, after time.Duration) (cards shownCards) {
	var c ui.Canvas
	c.Begin(image.Pt(400, 600), 1, start.Add(after), new(ui.Theme))
	Draw(&c, t, &cards, nil)
	return cards
}

func (s shownCards) find(name string) Shown {
	return s[slices.IndexFunc(s, func(shown Shown) bool { return shown.Card == pileOf(name)[0] })]
}

func TestAFanClosesUpWhatTellsLeastFirst(t *testing.T) {
	cards := pileOf("2C 9H 8H 7H KS") // the first is face down, and 8H is the middle of a run
	for room, want := range map[int][]int{
		500: {0, 12, 48, 84, 120},
		115: {0, 12, 48, 79, 115},
		100: {0, 12, 48, 64, 100},
		44:  {0, 6, 22, 28, 44},
		-9:  {0, 0, 0, 0, 0},
	} {
		var got []int
		for i, slot := range Fan(cards, 1, image.Point{}, 36, room) {
			if got = append(got, slot.At.Y); slot.FaceDown != (i == 0) {
				t.Errorf("card %d lies on the wrong side", i)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("with room for %d the cards are at %v, want %v", room, got, want)
		}
	}
}

func TestTheMouseMakesGestures(t *testing.T) {
	press := func(x, y int) scene.Event { return scene.Press{At: image.Pt(x, y), Button: scene.LeftButton} }
	release := func(x, y int) scene.Event { return scene.Release{At: image.Pt(x, y), Button: scene.LeftButton} }
	type events = []scene.Event
	away, double := scene.Motion{At: image.Pt(110, 40)}, scene.Press{At: image.Pt(10, 40), Button: scene.LeftButton, Double: true}
	for name, c := range map[string]struct {
		events        events
		closed, eager bool // the middle pile
		want          Gesture
	}{
		"a click on a covered card":      {events: events{press(10, 10), release(10, 10)}, want: Gesture{Kind: Click, Spot: Spot{0, 0}}},
		"a shaky click":                  {events: events{press(10, 40), release(15, 44)}, want: Gesture{Kind: Click, Spot: Spot{0, 1}}},
		"a click on an empty pile":       {events: events{press(210, 10), release(210, 10)}, want: Gesture{Kind: Click, Spot: Spot{2, -1}}},
		"a click between piles":          {events: events{press(85, 10), release(85, 10)}},
		"a double click":                 {events: events{double, release(10, 40)}, want: Gesture{Kind: DoubleClick, Spot: Spot{0, 1}}},
		"a drop far down a column":       {events: events{press(10, 40), release(110, 500)}, want: Gesture{Drop, Spot{0, 1}, 1}},
		"a drag that comes back":         {events: events{press(10, 40), away, release(10, 40)}},
		"a cancelled drag":               {events: events{press(10, 40), away, scene.Cancel{}, release(110, 40)}},
		"a drag from an empty pile":      {events: events{press(210, 10), release(110, 10)}},
		"a drop nearer the last pile":    {events: events{press(10, 40), release(164, 40)}, want: Gesture{Drop, Spot{0, 1}, 2}},
		"the same, beside an eager pile": {events: events{press(10, 40), release(164, 40)}, eager: true, want: Gesture{Drop, Spot{0, 1}, 1}},
		"nearer home than an eager pile": {events: events{press(10, 40), release(58, 40)}, eager: true},
		"a drop on a closed pile":        {events: events{press(10, 40), release(120, 40)}, closed: true, want: Gesture{Drop, Spot{0, 1}, 2}},
	} {
		var table Table
		l := lay("KS 9H", "TH", "")
		l.Piles[1].Closed, l.Piles[1].Eager = c.closed, c.eager
		table.Put(l)
		var got Gesture
		for _, e := range c.events {
			got = table.Handle(e, start, liftAny)
		}
		if got != c.want || table.Dragging() {
			t.Errorf("%s gives %+v, want %+v and an empty hand", name, got, c.want)
		}
	}
}

func TestDraggedCardsFollowThePointerOnTop(t *testing.T) {
	var table Table
	table.Put(lay("KS 9H 8H", "TH"))
	wholeRun := func(Spot) (Spot, bool) { return Spot{0, 1}, true }
	table.Handle(scene.Press{At: image.Pt(10, 70), Button: scene.LeftButton}, start, wholeRun)
	table.Handle(scene.Motion{At: image.Pt(50, 270)}, start, wholeRun)
	cards := drawn(&table, 0)
	if len(cards) != 4 || cards[2].Lifted != image.Rect(40, 230, 110, 360) || cards[3].At != image.Pt(40, 260) || table.Resting(0) != 1 {
		t.Errorf("%d cards rest, and these are drawn: %+v", table.Resting(0), cards)
	}
}

func TestOtherButtonsFindNeighbours(t *testing.T) {
	for button, want := range map[scene.Button]string{scene.MiddleButton: "8H", scene.RightButton: "TH"} {
		var table Table
		table.Put(lay("9H", "TH", "8H"))
		table.Handle(scene.Press{At: image.Pt(10, 10), Button: button}, start, liftAny)
		held := drawn(&table, 0).find(want).Mark.Kind
		table.Handle(scene.Release{Button: button}, start, liftAny)
		if after := drawn(&table, 0).find(want).Mark.Kind; held != Found || after != Unmarked {
			t.Errorf("button %d marks %s with %d, and then with %d", button, want, held, after)
		}
	}
}

func TestAutomaticMovesFlyAfterThePlayers(t *testing.T) {
	const ms = time.Millisecond
	table := Table{Motion: Motion{Flight: 100 * ms, Auto: 200 * ms, Steady: true}}
	table.Put(lay("AS 9H", "TH", ""))
	table.Fly(start, lay("AS", "TH 9H", ""), lay("", "TH 9H", "AS"))
	for after, want := range map[time.Duration][2]image.Point{
		0:        {{0, 30}, {0, 0}},
		50 * ms:  {{50, 30}, {0, 0}},
		200 * ms: {{100, 30}, {100, 0}},
		300 * ms: {{100, 30}, {200, 0}},
	} {
		if cards := drawn(&table, after); [2]image.Point{cards.find("9H").At, cards.find("AS").At} != want {
			t.Errorf("after %v these are drawn: %+v; want 9H and AS at %v", after, cards, want)
		}
	}
	if spot, _ := table.Layout().SpotAt(image.Pt(210, 10)); spot != (Spot{2, 0}) || !table.RestsAt().Equal(start.Add(300*ms)) {
		t.Errorf("the mouse meets %v, and the cards rest at %v", spot, table.RestsAt())
	}
	table.Fly(start.Add(50*ms), lay("AS 9H", "TH", ""))
	if at := drawn(&table, 100*ms).find("9H").At; at != image.Pt(25, 30) {
		t.Errorf("a card that is called back in the air is at %v", at)
	}
}

func TestAMoveIsFoundOnTheTable(t *testing.T) {
	l, nowhere := lay("KS 9H", "TH", "2C", "", "3D 4D"), Spot{}
	l.Piles[2].Place, l.Piles[3].Place, l.Piles[4].Place = card.Work1, card.Work1+1, card.Pack
	for m, want := range map[card.Move][2]Spot{
		{Card: pileOf("9H")[0], From: 0, To: 1}:         {{0, 1}, {1, 0}},
		{Card: pileOf("9H")[0], From: 0, To: card.Work}: {{0, 1}, {3, -1}},
		{Card: pileOf("2C")[0], From: card.Work, To: 0}: {{2, 0}, {0, 1}},
		{From: card.Pack}: {{4, 1}, nowhere},
	} {
		from, hasSource := l.Source(m)
		if to, hasTarget := l.Target(m); [2]Spot{from, to} != want || !hasSource || hasTarget != (want[1] != nowhere) {
			t.Errorf("%v goes from %v to %v, want %v", m, from, to, want)
		}
	}
}
