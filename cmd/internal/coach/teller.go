package coach

import (
	"xparlor/cmd/internal/words"
	"xparlor/solver"
)

// Teller puts a game's moves, and the coach's advice about them, into words.
type Teller[P, M any] struct {
	Words    *words.Book
	Describe func(P, M) words.Message   // names a move by what is on the screen
	Reason   func(P, []M) words.Message // a sentence that says truly why a line makes its first move
	// Idea names what a move got wrong that a better line gets right, or else says nothing.
	Idea func(p P, played M, better []M) Idea[P, M]
	// Obstacle, if set, says what stands in the way at the end of a lost line.
	Obstacle func(P) words.Message
}

// Idea is a sentence, and the cards or the colour that it is about.
type Idea[P, M any] struct {
	Text words.Message
	Lit  func(P) []M // points at them in any position, each as the start of a move; may be nil
}

// TellSuggestion gives a hint, which must have a line, and its reason.
func (t Teller[P, M]) TellSuggestion(p P, s Suggestion[M]) words.Message {
	move, reason := t.Describe(p, s.Line[0]), t.Reason(p, s.Line)
	switch s.Verdict {
	case solver.Undecided:
		return words.Paragraph(words.Text("Only a guess, as the solver cannot decide: %v.", move), reason)
	case solver.Impossible:
		return words.Paragraph(t.Words.CannotWin, words.Text("For the best score: %v.", move), reason)
	}
	return words.Paragraph(words.Text("Hint: %v.", move), reason)
}

// TellOutlook gives a fair hint, its reason and the chance.
func (t Teller[P, M]) TellOutlook(p P, o Outlook[M]) words.Message {
	if len(o.Line) == 0 {
		return words.Text("The fair player sees no way on, and would resign.")
	}
	chance := words.Text("The chance of winning is %d%%.", o.Chance.Percent)
	if o.Chance.Rough {
		chance = words.Text("As a rough guide, the chance of winning is %d%%.", o.Chance.Percent)
	}
	return words.Paragraph(t.TellSuggestion(p, Suggestion[M]{Verdict: solver.Solved, Line: o.Line}), chance)
}

// Hindrance says why a lost position is lost, as far as that can be seen in it.
func (t Teller[P, M]) Hindrance(p P) words.Message {
	if t.Obstacle == nil || t.Obstacle(p).IsZero() {
		return t.Words.CannotWin
	}
	return t.Obstacle(p)
}
