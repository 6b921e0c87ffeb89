package app

import (
	"fmt"
	"time"

	"xparlor/cmd/internal/ui"
	"xparlor/solver"
	"xparlor/x11/scene"
)

// PlayOn gives up, and lets the solver finish from here.
func (s *Session[P, M]) PlayOn() {
	if s.game.over(s.Position()) {
		s.announce()
		return
	}
	s.giveUp(wantPlayOn)
}

// Autoplay gives up, and lets the solver play the deal from its start.
func (s *Session[P, M]) Autoplay() {
	if s.play.atStake() {
		s.Confirm("Give up?", "Autoplay replaces your moves, and counts as a loss.", "Autoplay", func() { s.giveUp(wantAutoplay) })
	} else {
		s.giveUp(wantAutoplay)
	}
}

func (s *Session[P, M]) giveUp(w want) {
	s.end(s.play)
	s.persist()
	s.ask(w)
}

func (s *Session[P, M]) startPlayingOn() {
	from := s.play.Cursor()
	if s.want == wantAutoplay {
		from = 0
	}
	f, known := s.advice(s.play.At(from))
	switch {
	case !known:
	case f.Verdict == solver.Solved && s.want == wantAutoplay:
		s.playOut(from, f.Moves, "Solvable.")
	case f.Verdict == solver.Solved, s.game.PlaysForScore:
		s.playOut(from, f.Moves, "The solver plays on. Any key or click stops it.")
	case f.Verdict == solver.Undecided:
		s.offerBack("The solver found no way to win from here.")
	case s.want == wantAutoplay:
		s.want = wantNothing
		s.Say("Unsolvable.")
	default:
		s.offerBack("This position cannot be won.")
	}
}

// playOut puts a line into the history, to be redone a step at a time.
func (s *Session[P, M]) playOut(from int, line []M, text string) {
	s.jump(from)
	for _, m := range line {
		s.play.Play(m) // the coach has replayed it
	}
	s.play.Seek(from)
	s.persist()
	s.coaching = coaching[M]{playingOn: true}
	s.view.Handle(scene.Cancel{})
	s.Say(text)
}

// stepOn makes the solver's next move when the table is at rest.
func (s *Session[P, M]) stepOn() {
	switch {
	case !s.playingOn || s.moving:
	case s.nextStep.IsZero():
		s.nextStep = s.now.Add(s.Pace(120 * time.Millisecond))
	case s.now.Before(s.nextStep):
	case s.CanRedo():
		s.Redo()
		s.consult()
	default:
		if s.playingOn = false; s.notice.Text != "Solvable." {
			s.Say("The solver has finished. Undo and Redo step through its moves.")
		}
	}
}

func (s *Session[P, M]) stopPlayingOn() bool {
	if !s.playingOn && s.want != wantPlayOn {
		return false
	}
	s.playingOn, s.want, s.notice = false, wantNothing, ui.Notice{}
	s.consult()
	return true
}

func (s *Session[P, M]) givePar() {
	f, known := s.need(s.play.At(0), solver.BestLine)
	if !known {
		return
	}
	s.want = wantNothing
	if s.game.PlaysForScore {
		s.sayEnding(fmt.Sprintf(" You scored %d, and the solver %d.", s.game.Score(s.Position()), s.game.Score(f.End)),
			ui.Choice{Label: "Watch the solver", Do: func() { s.playOut(0, f.Moves, "Any key or click stops the solver.") }})
		return
	}
	cost := 0
	for i, m := range s.play.Moves()[:s.play.Cursor()] {
		cost += s.game.Cost(s.play.At(i), m)
	}
	if f.Optimal {
		s.sayEnding(fmt.Sprintf(" You took %s; the fewest possible is %d.", Count(cost, "single-card move"), len(f.Moves)))
	}
}
