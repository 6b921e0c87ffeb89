package app

import (
	"cmp"
	"fmt"
	"slices"

	"xparlor/cmd/internal/ui"
	"xparlor/solver"
)

// Hint shows a move from a winning line. Asked again, it makes that move.
func (s *Session[P, M]) Hint() {
	switch {
	case s.markKind == HintMark:
		s.Play(s.marked)
	case s.Position().Won():
		s.announce()
	default:
		s.ask(wantHint)
	}
}

func (s *Session[P, M]) giveHint() {
	p := s.Position()
	if reason := p.DeadEnd(); reason != nil {
		s.offerBack(Sentence(reason.Error()))
		return
	}
	f, known := s.advice(p)
	if !known {
		return
	}
	if f.Verdict == solver.Solved {
		s.point(f.Moves[0], "Hint: %s.")
		return
	}
	switch m, found := s.freshMove(f.Moves); {
	case f.Verdict == solver.Impossible && s.game.PlaysForScore:
		s.point(m, "This board cannot be cleared. For the best score: %s.", s.backChoice()...)
	case f.Verdict == solver.Impossible:
		s.sayLost()
	case found:
		s.point(m, "Only a guess, as the solver cannot decide: %s.")
	default:
		s.offerBack("No useful move is left.")
	}
}

// freshMove returns the line's first move, or failing that any, that does not
// lead back to a recent position.
func (s *Session[P, M]) freshMove(line []M) (m M, found bool) {
	const remembered = 500
	p, seen := s.Position(), map[string]bool{}
	for i := max(s.play.Cursor()-remembered, 0); i < s.play.Cursor(); i++ {
		seen[s.play.At(i).String()] = true
	}
	for _, m := range slices.Concat(line[:min(len(line), 1)], p.Moves()) {
		if next, err := p.Apply(m); err == nil && !seen[next.String()] {
			return m, true
		}
	}
	return m, false
}

func (s *Session[P, M]) describe(m M) string { return WithSuitSymbols(s.game.Describe(m)) }

func (s *Session[P, M]) point(m M, format string, more ...ui.Choice) {
	s.want, s.marked, s.markKind = wantNothing, m, HintMark
	s.Say(fmt.Sprintf(format, s.describe(m)), append([]ui.Choice{{Label: "Play it (Ctrl-H)", Do: s.Hint}}, more...)...)
}

// backChoice offers to go back, if there is anywhere to go.
func (s *Session[P, M]) backChoice() []ui.Choice {
	if !s.CanUndo() {
		return nil
	}
	return []ui.Choice{{Label: "Go back (Ctrl-B)", Do: s.Back}}
}

func (s *Session[P, M]) offerBack(text string) {
	s.want = wantNothing
	s.Say(text, s.backChoice()...)
}

func (s *Session[P, M]) sayLost() {
	if s.CanUndo() {
		s.offerBack("This position cannot be won.")
	} else {
		s.sayHopeless()
	}
}

func (s *Session[P, M]) sayHopeless() {
	s.want = wantNothing
	s.Say("This "+s.game.dealWord()+" never could be "+s.game.won()+".", ui.Choice{Label: "New game", Do: s.NewGame})
}

// Back undoes to the last position known to be winnable.
func (s *Session[P, M]) Back() { s.ask(wantBack) }

func (s *Session[P, M]) goBack() {
	mistake, known := s.coach.FindMistake(s.play.History, cmp.Or(s.opts.budget, probeTime))
	if !known {
		return
	}
	s.want = wantNothing
	won, undone := s.game.won(), s.play.Cursor()-mistake.LastGood
	switch {
	case undone == 0:
		s.Say("No mistake so far: this position can be " + won + ".")
	case mistake.LastGood < 0 && mistake.Proved:
		s.sayHopeless()
	case mistake.LastGood < 0:
		s.Say("The solver found no position of this game that can be " + won + ".")
	default:
		s.jump(mistake.LastGood)
		s.marked, s.markKind = s.play.Moves()[mistake.LastGood], MistakeMark
		blame := "The mistake was"
		if !mistake.Proved {
			blame = "No win was found after"
		}
		s.Say(fmt.Sprintf("Went back %s, to where it can be %s. %s %s.", Count(undone, "move"), won, blame, s.describe(s.marked)))
	}
}
