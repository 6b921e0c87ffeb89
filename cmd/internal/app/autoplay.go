package app

import (
	"time"

	"xparlor/cmd/internal/ui"
	"xparlor/solver"
	"xparlor/x11/scene"
)

// PlayOn lets the solver finish from here. That is giving up, unless it turns
// out to have nothing to play.
func (s *Session[P, M]) PlayOn() {
	if s.game.over(s.Position()) {
		s.announce()
		return
	}
	s.ask(wantPlayOn)
}

// Autoplay gives up, and lets the solver play the deal from its start.
func (s *Session[P, M]) Autoplay() {
	start := func() {
		s.giveUp()
		s.ask(wantAutoplay)
	}
	if s.play.atStake() {
		s.Confirm("Give up?", "Autoplay replaces your moves, and counts as a loss.", "Autoplay", start)
	} else {
		start()
	}
}

func (s *Session[P, M]) giveUp() {
	s.end(s.play)
	s.persist()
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
		s.playOut(from, f.Moves)
		s.afterword = "Solvable."
		s.Say(s.afterword)
	case f.Verdict == solver.Solved, s.game.PlaysForScore:
		s.playOut(from, f.Moves)
	case f.Verdict == solver.Undecided:
		s.offerBack("The solver found no way to win from here.")
	case s.want == wantAutoplay:
		s.want = wantNothing
		s.Say("Unsolvable.")
	default:
		s.sayLost()
	}
}

// playOut puts a line into the history, to be redone a step at a time.
func (s *Session[P, M]) playOut(from int, line []M) {
	text := "The solver plays on. Any key or click stops it."
	if s.play.unscored() {
		text = "The solver plays on, which counts as a loss. Any key or click stops it."
	}
	s.end(s.play)
	s.jump(from)
	for _, m := range line {
		s.play.Play(m) // the coach has replayed it
	}
	s.play.Seek(from)
	s.persist()
	s.coaching = coaching[M]{playingOn: true}
	s.view.Handle(scene.Cancel{})
	s.afterword = "The solver has finished. Undo and Redo step through its moves."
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
		s.playingOn = false
		s.Say(s.afterword)
	}
}

func (s *Session[P, M]) stopPlayingOn() bool {
	if !s.playingOn && s.want != wantPlayOn {
		return false
	}
	s.giveUp()
	s.playingOn, s.want, s.notice = false, wantNothing, ui.Notice{}
	s.consult()
	return true
}
