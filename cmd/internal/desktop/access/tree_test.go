package access

import (
	"strings"
	"testing"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
	"xparlor/game/card"
)

func tableWith(focus int, cards ...card.Card) Screen {
	pile := ui.Node{Role: ui.PileRole, Name: words.Name("Pile %d", 1)}
	for i, c := range cards {
		pile.Children = append(pile.Children, ui.Node{Role: ui.CardRole, Name: words.Card(c), State: ui.Focused.If(i == focus)})
	}
	table := ui.Node{Role: ui.TableRole, Children: []ui.Node{pile}}
	return Screen{Outline: ui.Node{Role: ui.WindowRole, Children: []ui.Node{table}}, Active: true}
}

// heard returns a way to publish, which gives the name of the focus if the reader is told of it, and then any announcement.
func heard(l *link) func(Screen) []string {
	return func(s Screen) (said []string) {
		before := l.told.pathOrNull()
		l.publish(s)
		if l.told != nil && l.told.path != before {
			said = append(said, l.told.name)
		}
		for _, announcement := range l.tree.Load().status.children {
			said = append(said, announcement.name)
		}
		return said
	}
}

func TestWhatTheReaderIsTold(t *testing.T) {
	ten, nine := card.New(10, card.Hearts), card.New(9, card.Hearts)
	saying := func(s Screen) Screen {
		s.Says = []words.Message{words.List(words.Number(1), words.Number(2)), words.Text("Put back.")}
		return s
	}
	unanswered, away := tableWith(0, nine), saying(tableWith(0, ten))
	unanswered.Unanswered, away.Active = true, false
	publish := heard(new(link)) // with no room to post, as when its bus has stopped
	for _, step := range []struct {
		what   string
		screen Screen
		want   string
	}{
		{"a first focus", tableWith(0, ten), "ten of hearts, Pile 1"},
		{"a card beside it", tableWith(0, ten, ten), ""},
		{"its twin", tableWith(1, ten, ten), "ten of hearts, Pile 1"},
		{"another card in its place", saying(tableWith(0, nine)), "nine of hearts, Pile 1|1, 2. Put back."},
		{"a key that does nothing", unanswered, "nine of hearts, Pile 1."},
		{"a cursor that is put away", saying(tableWith(-1, nine)), "1, 2. Put back."},
		{"a window in the background", away, ""},
		{"coming back", tableWith(0, ten), "ten of hearts, Pile 1"},
	} {
		if got := strings.Join(publish(step.screen), "|"); got != step.want {
			t.Errorf("%s: %q, want %q", step.what, got, step.want)
		}
	}
}

func TestAPastFocusAnswersForAWhile(t *testing.T) {
	l := new(link)
	l.publish(tableWith(0, card.New(card.King, card.Clubs)))
	first := l.told.path
	for i := range keptObjects {
		if l.tree.Load().find(first) == nil {
			t.Fatalf("it is gone after %d others", i)
		}
		l.publish(tableWith(0, card.New(card.Rank(1+i%2), card.Clubs)))
	}
	if l.tree.Load().find(first) != nil {
		t.Error("it is never forgotten")
	}
}
