package view

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"time"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/coach/grade"
	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
	"xparlor/game"
)

// Snapshot is all that a window may know, at one moment.
type Snapshot[P, M any] struct {
	Position, Start P
	Record
	Lit    []M // in a review, points at the cards or the colour that matter
	Last   *M  // the move that led to the position, if any did
	Mark   Mark[M]
	Better Mark[M] // in a review, the move that should have been made
	Surroundings
}

// Record is how the game on the table stands, whatever game it is.
type Record struct {
	Words     *words.Book
	Origin    play.Origin
	Todays    bool // it is the deal of the day
	Moves     int  // made, and not undone
	CanRedo   bool
	Won       bool
	BySolver  bool // its moves have led to this position
	Replay    bool // the deal was counted before
	Quiz      play.Quiz
	Practice  bool
	Companion bool // it follows a game that is played elsewhere
	Shelved   bool // the player's own game waits behind this one
	Played    time.Duration
	Ticking   bool // that is growing

	Stats   *play.Record
	ID      string      // in the record, and for a [play.Consent]
	Result  play.Result // how the game is counted, or would be if it were left now; zero if neither
	Counted bool
	Found   play.Finding // about the deal, as far as the player may know
	Ended   bool         // play has come to an end
	Unsaved bool

	Light     *coach.Light // nil while it is off
	Peeking   bool         // the coach sees cards that the player cannot
	Thinking  bool
	GivingUp  bool          // the solver is looking for a line to play
	Verdict   words.Message // on this start, if the solver was let play it
	PlayingOn bool          // it is not the player who makes the moves
}

// Surroundings is the window, the time and the common settings.
type Surroundings struct {
	Now         time.Time
	Size        image.Point // what the look draws on: the window, or a design of true pixels
	Scale, Zoom float64
	Pointer     image.Point
	Dialog      *ui.Dialog // the one that is open, if any
	Notice      words.Message
	Reviewing   bool // the position is a review's, and cannot be played in
	Celebrating bool // a win's finale, or the pause before it, is not over

	Original    bool             // the look
	Roomy       bool             // no scale is asked for, so a first window may be as large as suits the monitor
	Translucent bool             // the desktop shows through a ground that is not opaque
	Options     *setting.Options // only a [Set] changes them
}

// ByLook is something that each look has in its own way.
type ByLook[T any] struct{ Modern, Original T }

// In returns that of the look which is on.
func (b ByLook[T]) In(s Surroundings) T {
	if s.Original {
		return b.Original
	}
	return b.Modern
}

// Pace returns what -speedup makes of a time that is meant for the default speed.
func (s Surroundings) Pace(d time.Duration) time.Duration {
	if s.Options.Speedup.Value() >= setting.NoAnimation {
		return 0
	}
	return d * time.Duration(s.Options.Speedup.Default) / time.Duration(s.Options.Speedup.Value())
}

// FinaleTime returns how long a win's finale lasts. The original looks have none.
func (s Surroundings) FinaleTime() time.Duration {
	if s.Original {
		return 0
	}
	return s.Pace(shell.FinaleTime)
}

// MarkKind is why a move is pointed out.
type MarkKind uint8

// The kinds of mark.
const (
	NoMark MarkKind = iota
	HintMark
	MistakeMark
	PlayedMark // in a review
	BetterMark
)

// Color returns the colour in which a mark is drawn.
func (k MarkKind) Color(theme *ui.Theme) color.NRGBA {
	switch k {
	case MistakeMark:
		return theme.Bad
	case PlayedMark:
		return cmp.Or(theme.Played, theme.Accent)
	case BetterMark:
		return cmp.Or(theme.Praise, theme.Good)
	}
	return theme.Hint
}

// Mark is the move that the coach points out.
type Mark[M any] struct {
	Move M
	Kind MarkKind
}

// Marks returns the moves that are pointed out.
func (s Snapshot[P, M]) Marks() []Mark[M] {
	return slices.DeleteFunc([]Mark[M]{s.Mark, s.Better}, func(m Mark[M]) bool { return m.Kind == NoMark })
}

// Playable returns the moves that the player can make now.
func Playable[P game.Position[P, M], M game.Move](s Snapshot[P, M]) []M {
	if s.PlayingOn {
		return nil
	}
	return s.Position.Moves()
}

// Label names a start, as in "Deal 7".
func Label(book *words.Book, origin play.Origin) words.Message {
	if !origin.Numbered() {
		return book.Unnumbered
	}
	return book.Numbered.With(origin.Deal)
}

// Name names the game.
func (r Record) Name() words.Message {
	switch {
	case r.Quiz.Puzzle != 0:
		return words.Text("Puzzle %d, level %d", r.Quiz.Puzzle, r.Quiz.Level)
	case r.Quiz.Mistake != "":
		return words.Text("One of your mistakes")
	case r.Companion:
		return words.Name("Companion")
	case r.Replay && r.Origin.Numbered():
		return r.Words.Replaying.With(r.Origin.Deal)
	case r.Todays && !r.Practice:
		return r.Words.Today
	case !r.Practice:
		return Label(r.Words, r.Origin)
	case r.Origin.Numbered():
		return r.Words.Practising.With(r.Origin.Deal)
	}
	return words.Text("Practice")
}

// GradedName is the game's name, with its grade if that is known.
func (r Record) GradedName() words.Message {
	if r.Found.Grade == grade.Any {
		return r.Name()
	}
	return words.Series(r.Name(), words.Grades[r.Found.Grade])
}

// Status returns the game's name and the number of moves made.
func (r Record) Status() words.Message {
	if r.Companion { // its count would include the cards that were named
		return r.Name()
	}
	return words.List(r.GradedName(), words.Moves.With(r.Moves))
}

// Congratulation tells of a win, and of how it counts if that is not as a plain one.
func (r Record) Congratulation() words.Message {
	var counts words.Message
	switch result := r.Result; {
	case result.Replay && result.Helped:
		counts = words.Text("It is a replay of a deal that you had help with, so it sets no record.")
	case result.Replay:
		counts = words.Text("It is a replay, so your wins and streaks stay as they were.")
	case result.Outcome == play.Loss:
		counts = words.Text("But this game is already counted as a loss.")
	case result.Helped:
		counts = words.Text("It counts as assisted.")
	}
	return words.Paragraph(r.Words.WonIn.With(words.Clock(r.Played)), counts)
}
