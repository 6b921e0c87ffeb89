package access

import (
	"slices"
	"testing"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
)

func TestAPanelsQuestionIsAskedOnce(t *testing.T) {
	var narrator Narrator
	ask := func(pile int, how words.Message) string {
		panel := ui.Node{Role: ui.PanelRole, Name: words.Text("Which card is on pile %d?", pile), Value: how}
		return spoken(narrator.Follow(ui.Node{Role: ui.WindowRole, Children: []ui.Node{panel}}, Cause{Stroke: true})...)
	}
	rank, suit := words.Text("Type its rank."), words.Text("Type its suit.")
	got := []string{ask(1, rank), ask(1, rank), ask(1, suit), ask(2, rank)}
	if want := []string{"Which card is on pile 1? Type its rank.", "", "Type its suit.", "Which card is on pile 2? Type its rank."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
