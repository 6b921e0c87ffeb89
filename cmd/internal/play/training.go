package play

import (
	"crypto/sha256"
	"fmt"
	"math"
	"slices"

	"xparlor/game"
)

const (
	// MaxMistakes is how many mistakes wait to be asked about. One more, and the oldest is dropped.
	MaxMistakes = 100
	// Levels is how many difficulties of puzzle there are, counted from 1.
	Levels = 5

	firstRating, levelStep = 1000, 250
	rememberedAnswers      = 200 // to know one that a kill has brought twice, and a puzzle that is tried again
)

// gaps are the days after which a missed mistake comes back, as long as it is then answered rightly.
var gaps = []int{1, 3, 7, 21}

// Mistake is a position in which the player threw a win away.
type Mistake struct {
	Position string `json:"position"`
	From     Origin `json:"from"` // the start of its game
	Due      Date   `json:"due"`
	Stage    int    `json:"-"` // how many of the gaps it has come to since it was last missed
}

// Key names a mistake in an answer.
func (m Mistake) Key() string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(m.Position))) }

// Quiz says which question a practice game is: a puzzle, or one of the player's own mistakes. The zero value is none.
type Quiz struct {
	Puzzle  game.Deal `json:"puzzle,omitempty"`
	Level   int       `json:"level,omitempty"`
	Mistake string    `json:"mistake,omitempty"` // its key
}

// Answer is the first try at a question.
type Answer struct {
	ID string `json:"id"`
	Quiz
	Right bool `json:"right"`
	Date  Date `json:"date"`
}

// Training is what follows from mistakes and answers. It never touches wins or streaks.
type Training struct {
	Mistakes        []Mistake // the oldest first
	Puzzles, Solved int
	Gain            int      // in rating, since the first puzzle
	Answers         []string // the names of the last ones
}

// Rating is the player's strength at puzzles, on Elo's scale.
func (t Training) Rating() int { return firstRating + t.Gain }

// levelRating is the rating of a player who solves half the puzzles of a level.
func levelRating(level int) int { return firstRating + (level-2)*levelStep }

// NextLevel returns the level that suits the player. A roll from 0 to 1 picks between the two that are nearest.
func (t Training) NextLevel(roll float64) int {
	const kindness = levelStep / 2 // so that about two in three are solved
	return min(max(1+int(math.Floor(float64(t.Rating()-kindness-levelRating(1))/levelStep+roll)), 1), Levels)
}

// Due returns the mistakes that are to be asked about on a day. One that a wrong clock has put off too far is due too.
func (t Training) Due(today Date) []Mistake {
	return slices.DeleteFunc(slices.Clone(t.Mistakes), func(m Mistake) bool { return m.Due > today && m.Due <= today.Add(slices.Max(gaps)) })
}

func (t Training) index(key string) int {
	return slices.IndexFunc(t.Mistakes, func(m Mistake) bool { return m.Key() == key })
}

func (t Training) has(f Fact) bool {
	if f.Mistake != nil {
		return slices.ContainsFunc(t.Mistakes, func(m Mistake) bool { return m.Position == f.Mistake.Position })
	}
	return slices.Contains(t.Answers, f.Answer.name())
}

// name is the same for two answers to one puzzle, of which only the first is rated.
func (a Answer) name() string {
	if a.Puzzle != 0 {
		return fmt.Sprint("puzzle ", a.Puzzle)
	}
	return a.ID
}

// with returns the training after a fact, and shares nothing that it changes.
func (t Training) with(f Fact) Training {
	if f.Mistake != nil {
		t.Mistakes = append(slices.Clone(t.Mistakes[max(len(t.Mistakes)+1-MaxMistakes, 0):]), *f.Mistake)
		return t
	}
	a := *f.Answer
	t.Answers = append(slices.Clone(t.Answers[max(len(t.Answers)+1-rememberedAnswers, 0):]), a.name())
	if a.Mistake == "" {
		return t.afterPuzzle(a)
	}
	i := t.index(a.Mistake)
	if i < 0 {
		return t
	}
	t.Mistakes = slices.Clone(t.Mistakes)
	switch m := &t.Mistakes[i]; {
	case !a.Right:
		m.Stage, m.Due = 1, a.Date.Add(gaps[0])
	case m.Stage == 0 || m.Stage == len(gaps):
		t.Mistakes = slices.Delete(t.Mistakes, i, i+1)
	default:
		m.Stage, m.Due = m.Stage+1, a.Date.Add(gaps[m.Stage])
	}
	return t
}

// afterPuzzle moves the rating by Elo's rule, and faster while it is new.
func (t Training) afterPuzzle(a Answer) Training {
	surprise := -1 / (1 + math.Pow(10, float64(levelRating(min(max(a.Level, 1), Levels))-t.Rating())/400))
	if a.Right {
		surprise, t.Solved = surprise+1, t.Solved+1
	}
	t.Gain += int(math.Round(surprise * float64(max(100-5*t.Puzzles, 40))))
	t.Puzzles++
	return t
}
