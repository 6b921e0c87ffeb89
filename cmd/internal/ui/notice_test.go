package ui

import (
	"image"
	"testing"
	"time"
)

func drawn(n Notice, avoid ...image.Rectangle) image.Rectangle {
	var c Canvas
	c.Begin(image.Pt(880, 500), 1, time.Time{}, Modern)
	c.Avoid = avoid
	return n.Draw(&c, c.Bounds(), false)
}

func TestANoticeNarrowsOnlyToGetOutOfTheWay(t *testing.T) {
	hint := Notice{Text: "Hint: A♥ onto 2♥. It uncovers 7♦, which takes 6♦ next.", Choices: []Choice{{Label: "Play it"}}}
	piles := []image.Rectangle{Box(290, 0, 70, 500), Box(530, 0, 70, 500), Box(770, 0, 70, 500)}
	if free := drawn(hint); free.Dx() <= narrowNotice {
		t.Errorf("on a bare table it lies at %v", free)
	}
	if between := drawn(hint, piles...); hiddenBy(between, piles) > 0 {
		t.Errorf("at %v it hides a pile", between)
	}
}

func TestFiguresLeaveNoRoomForNotesThatTheyLack(t *testing.T) {
	height := func(note string) int {
		return drawn(Notice{Text: "Won.", Figures: []Figure{{Label: "Time", Value: "1:05", Note: note}}}).Dy()
	}
	if bare, noted := height(""), height("best 0:59"); noted-bare != noteHeight {
		t.Errorf("a result is %d high, and with a note %d", bare, noted)
	}
}

func TestANoticeFindsAGapOffTheMiddle(t *testing.T) {
	piles := []image.Rectangle{Box(0, 0, 400, 500), Box(770, 0, 70, 500)}
	if r := drawn(Notice{Text: "No pile to the right takes 7♦ now."}, piles...); hiddenBy(r, piles) > 0 {
		t.Errorf("at %v it hides a pile", r)
	}
}
