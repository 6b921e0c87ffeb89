package playtest

import (
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"

	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/desktop/access"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/x11/scene"
)

// listener stands in for a screen reader, and for the window that it follows.
type listener struct {
	screen access.Screen
	said   []words.Message
}

func (*listener) Listening() bool     { return true }
func (*listener) Asked() ui.Intent    { return nil }
func (*listener) Focused() bool       { return true }
func (*listener) Origin() image.Point { return image.Point{} }

func (l *listener) Publish(s access.Screen) { l.screen, l.said = s, append(l.said, s.Says...) }

// listen returns a way to give a session events, which returns what is then announced.
func (a *Alone[P, M]) listen() func(events ...scene.Event) string {
	l := new(listener)
	narrated := app.Narrate(a.Session, l, l)
	return func(events ...scene.Event) string {
		l.said = nil
		for _, e := range events {
			narrated.Handle(e, a.now)
			a.FinishErrands()
		}
		a.Rest()
		narrated.Frame()
		return words.Paragraph(l.said...).Spoken()
	}
}

// choiceOf returns the place of a move among those that are read out.
func choiceOf[P game.Position[P, M], M game.Move](a *Alone[P, M], m M) (int, []ui.Choice) {
	next, _ := a.Position().Apply(m)
	moves, wanted := access.Moves(*a.Outline()), offered[P, M](a.Outline(), a.Position(), next)
	i := slices.IndexFunc(moves, func(c ui.Choice) bool { return c.Intent == wanted })
	Expect(a.t, i >= 0, "%v is not among the moves that are read", m)
	return i, moves
}

// inSight counts each card that a table shows, by its spoken name.
func inSight(table ui.Node) map[string]int {
	cards := map[string]int{}
	for n := range table.All() {
		if n.Role == ui.CardRole {
			cards[n.Name.Spoken()]++
		}
	}
	return cards
}

var spokenCard = regexp.MustCompile(`\w+ of (clubs|diamonds|hearts|spades)`)

// testSpeech wins by the list of moves. Each must be announced with every card that it brings into sight, and with none that it does not.
func testSpeech[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	a, h := s.Open(t, with(s.Deal, "-speedup", "1000")...), s.Winning(t)
	hear, describe := a.listen(), s.New().Describe
	says := func(said string, wanted words.Message) {
		t.Helper()
		Expect(t, strings.Contains(said, wanted.Spoken()), "no %q in %q", wanted.Spoken(), said)
	}
	says(hear(), a.Snapshot().Name())
	piles, whole := a.Outline().Children[0].Children, hear(access.TableKey)
	for _, pile := range piles {
		Expect(t, !pile.Summary.IsZero(), "%v has no summary", pile.Name)
		says(whole, words.Text("%v: %v.", pile.Name, pile.Summary))
	}
	says(hear(access.PileKey), piles[0].Summary)
	for range 2 { // the same refusal is news again
		says(hear(ui.Ctrl('z')), words.Text("There is no move to undo."))
	}

	for n, m := range h.Moves() {
		i, moves := choiceOf(a, m)
		before, made := inSight(a.Outline().Children[0]), moves[i].Intent.(view.Move[M]).Move
		says(hear(access.MovesKey), moves[i].Label)
		said := hear(slices.Concat([]scene.Event{access.MovesKey}, slices.Repeat([]scene.Event{ui.Plain(scene.Down)}, i), []scene.Event{ui.Plain(scene.Enter)})...)
		says(said, words.Text("Played: %v.", describe(h.At(n), made)))
		if a.Position().Won() {
			Expect(t, a.Dialog() != nil || a.Notice() != "" && strings.Contains(said, a.Notice()), "the win is announced as %q", said)
			break
		}
		after := inSight(a.Outline().Children[0])
		for focus := range a.Outline().All() {
			if focus.State&ui.Focused != 0 { // which the reader speaks by itself
				said += " " + focus.Name.Spoken()
			}
		}
		for card, count := range after {
			Expect(t, count <= before[card] || strings.Contains(said, card), "%s has come into sight, but not into %q", card, said)
		}
		for _, card := range spokenCard.FindAllString(said+" "+hear(access.TableKey), -1) {
			Expect(t, before[card]+after[card] > 0, "%s is hidden, and was spoken after move %d", card, n+1)
		}
		if n == 0 {
			says(hear(ui.Ctrl('z')), words.Text("Undone: %v.", describe(h.At(0), made)))
			says(hear(ui.Ctrl('y')), words.Text("Played: %v.", describe(h.At(0), made)))
		}
	}
	Expect(t, a.Record() == [3]int{1, 0, 0}, "the record is %v", a.Record())
}
