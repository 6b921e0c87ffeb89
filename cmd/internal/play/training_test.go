package play

import (
	"fmt"
	"testing"
)

const firstDay = Date("2026-03-01")

func TestAMissedMistakeComesBackAtLongerGaps(t *testing.T) {
	for answers, want := range map[string]string{ // the days between one asking and the next
		"y": "", "n": "1", "nn": "11", "nyyy": "13721", "nyyyy": "13721", "nyny": "1313",
	} {
		m := Mistake{Position: "a position", Due: firstDay}
		training, day, gaps := Training{}.with(Fact{Mistake: &m}), firstDay, ""
		for i, answer := range answers {
			training = training.with(Fact{Answer: &Answer{ID: fmt.Sprint(i), Quiz: Quiz{Mistake: m.Key()}, Right: answer == 'y', Date: day}})
			for gap := range 30 {
				if len(training.Due(day.Add(gap))) > 0 {
					day, gaps = day.Add(gap), gaps+fmt.Sprint(gap)
					break
				}
			}
		}
		if gaps != want || training.Rating() != firstRating {
			t.Errorf("%s: gaps of %s, want %s; the rating is %d", answers, gaps, want, training.Rating())
		}
	}
}

func TestTheOldestMistakeMakesRoom(t *testing.T) {
	var training Training
	for i := range MaxMistakes + 3 {
		training = training.with(Fact{Mistake: &Mistake{Position: fmt.Sprint(i), Due: firstDay}})
	}
	if due := training.Due(firstDay); len(due) != MaxMistakes || due[0].Position != "3" {
		t.Errorf("%d wait, from %q", len(due), due[0].Position)
	}
}

func TestTheRatingFindsThePlayersLevel(t *testing.T) {
	for hardest := 1; hardest <= Levels; hardest++ { // that the player can solve
		var training Training
		for i := range 100 {
			level := training.NextLevel(float64(i%10) / 10)
			training = training.with(Fact{Answer: &Answer{ID: fmt.Sprint(i), Quiz: Quiz{Puzzle: 1, Level: level}, Right: level <= hardest}})
		}
		if next := training.NextLevel(0); next != hardest {
			t.Errorf("a player who solves level %d is rated %d, and gets level %d", hardest, training.Rating(), next)
		}
	}
}

func TestAPuzzleIsRatedOnce(t *testing.T) {
	missed := (&Record{}).With(Fact{Answer: &Answer{ID: "a", Quiz: Quiz{Puzzle: 7, Level: 2}}})
	again := missed.With(Fact{Answer: &Answer{ID: "b", Quiz: Quiz{Puzzle: 7, Level: 2}, Right: true}})
	if missed.Rating() >= firstRating || again.Rating() != missed.Rating() {
		t.Errorf("the rating went to %d, and then %d", missed.Rating(), again.Rating())
	}
}
