package words

import (
	"testing"
	"time"

	"xparlor/game"
	"xparlor/game/card"
)

// backwards is a language that has one message, with its arguments the other way round.
type backwards struct{}

func (backwards) Translate(e Entry, _ int) string {
	return map[string]string{"%v does not go on %v": "on %[2]v goes no %[1]v"}[e.Text]
}

func TestMessages(t *testing.T) {
	ten, ace := card.New(10, card.Hearts), card.New(card.Ace, card.Spades)
	refusal := Sentence(game.Errorf("%v does not go on %v", ten, ace))
	Use(backwards{})
	defer Use(nil)
	for _, c := range [][2]string{
		{Moves.With(1).String(), "1 move"},
		{Moves.With(0).String(), "0 moves"},
		{Plural("It turns a card.", "It turns a card in %d moves.").With(1).String(), "It turns a card."},
		{Paragraph(Text("One."), Message{}, Text("Two.")).String(), "One. Two."},
		{Clock(3725 * time.Second).String(), "1:02:05"},
		{refusal.English(), "10♥ does not go on A♠."},
		{refusal.String(), "On A♠ goes no 10♥."},
		{refusal.Spoken(), "On ace of spades goes no ten of hearts."},
		{Sentence(game.Errorf("%s is empty", "TH\n%d")).String(), `TH\n%d is empty.`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
