package ui

import (
	"image"
	"testing"
	"time"

	"xparlor/cmd/internal/words"
)

func drawn(n Notice, avoid ...Obstacle) image.Rectangle {
	var c Canvas
	c.Begin(image.Pt(880, 500), 1, time.Time{}, Modern)
	c.Avoid = avoid
	return n.Draw(&c, c.Bounds(), false)
}

func TestANoticeNarrowsOnlyToGetOutOfTheWay(t *testing.T) {
	hint := Notice{Text: words.Text("Hint: A♥ onto 2♥. It uncovers 7♦, which takes 6♦ next."), Choices: []Choice{{Label: words.Text("Play it")}}}
	piles := []Obstacle{{Box(290, 0, 70, 500), InPlay}, {Box(530, 0, 70, 500), InPlay}, {Box(770, 0, 70, 500), InPlay}}
	if free := drawn(hint); free.Dx() <= narrowNotice {
		t.Errorf("on a bare table it lies at %v", free)
	}
	if between := drawn(hint, piles...); hiddenBy(between, piles) > 0 {
		t.Errorf("at %v it hides a pile", between)
	}
}

func TestFiguresLeaveNoRoomForNotesThatTheyLack(t *testing.T) {
	height := func(note words.Message) int {
		return drawn(Notice{Text: words.Text("Won."), Figures: []Figure{{Label: words.Text("Time"), Value: words.Text("1:05"), Note: note}}}).Dy()
	}
	if bare, noted := height(words.Message{}), height(words.Text("best 0:59")); noted-bare != noteHeight {
		t.Errorf("a result is %d high, and with a note %d", bare, noted)
	}
}

func TestANoticeFindsAGapOffTheMiddle(t *testing.T) {
	piles := []Obstacle{{Box(0, 0, 400, 500), InPlay}, {Box(770, 0, 70, 500), InPlay}}
	if r := drawn(Notice{Text: words.Text("No pile to the right takes 7♦ now.")}, piles...); hiddenBy(r, piles) > 0 {
		t.Errorf("at %v it hides a pile", r)
	}
}
