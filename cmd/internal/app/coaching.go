package app

import (
	"cmp"
	"image/color"
	"time"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/ui"
	"xparlor/solver"
)

const (
	thinkingShown = 150 * time.Millisecond // an answer sooner than this needs no notice
	shortestTime  = time.Second            // after which a longer solution will do
	probeTime     = 2 * time.Second        // for each position looked at on the way back
)

// want is what the player has asked the coach for, and is waiting on.
type want uint8

const (
	wantNothing want = iota
	wantHint
	wantBack
	wantPlayOn
	wantAutoplay
	wantPar
	wantWinnable
)

// MarkKind is why a move is pointed out.
type MarkKind uint8

// The kinds of mark.
const (
	NoMark MarkKind = iota
	HintMark
	MistakeMark
)

// Color returns the colour in which a mark is drawn.
func (k MarkKind) Color() color.NRGBA {
	if k == MistakeMark {
		return ui.Bad
	}
	return ui.Gold
}

// PlayingOn reports whether it is the solver that makes the moves.
func (s *Session[P, M]) PlayingOn() bool { return s.playingOn }

// coaching is what lasts only until the position changes, but for playingOn.
type coaching[M any] struct {
	want      want
	search    search
	light     light
	marked    M
	markKind  MarkKind
	playingOn bool
	nextStep  time.Time
}

// Mark returns the move that the coach points out.
func (s *Session[P, M]) Mark() (M, MarkKind) { return s.marked, s.markKind }

func (s *Session[P, M]) learn(answer coach.Answer[P, M], now time.Time) {
	s.now, s.stale = now, true
	s.coach.Learn(answer)
	s.consult()
}

// Settle does what the event loop would while no input comes: it waits until the
// coach has no question open, and tells of any trouble with files.
func (s *Session[P, M]) Settle() {
	s.tellTroubles()
	for s.coach.Thinking() {
		start := time.Now()
		answer := <-s.coach.Answers()
		s.learn(answer, s.now.Add(time.Since(start)))
	}
}

// consult answers what the player wants if the coach knows enough, and otherwise
// leaves it the next question. The light comes second.
func (s *Session[P, M]) consult() {
	switch s.want {
	case wantHint:
		s.giveHint()
	case wantBack:
		s.goBack()
	case wantPlayOn, wantAutoplay:
		s.startPlayingOn()
	case wantPar:
		s.givePar()
	case wantWinnable:
		s.searchOn()
	}
	if s.want == wantNothing && !s.updateLight() {
		s.coach.Cancel()
	}
}

// budget is the solver's time for a question that the player waits on.
func (s *Session[P, M]) budget(goal solver.Goal) time.Duration {
	if goal == solver.BestLine && s.game.Cost != nil {
		return shortestTime
	}
	return cmp.Or(s.opts.budget, s.game.defaultBudget())
}

func (s *Session[P, M]) need(p P, goal solver.Goal) (coach.Finding[P, M], bool) {
	return s.coach.Need(p, goal, s.budget(goal))
}

// ask notes what the player wants, which is help.
func (s *Session[P, M]) ask(w want) {
	s.assist()
	s.Say("Thinking…")
	s.want, s.noticeAt = w, s.now.Add(thinkingShown)
}

func (s *Session[P, M]) assist() {
	if !s.play.assisted && !s.play.ended {
		s.play.assisted = true
		s.persist()
	}
}

// advice returns the line to follow from p: the best, where the game has a
// measure, unless only another one wins.
func (s *Session[P, M]) advice(p P) (coach.Finding[P, M], bool) {
	g := s.game
	if f, _ := s.coach.Known(p, solver.AnyWin); g.Cost == nil && (!g.PlaysForScore || f.Verdict == solver.Solved) {
		return s.need(p, solver.AnyWin)
	}
	best, known := s.need(p, solver.BestLine)
	if !known || best.Verdict != solver.Undecided {
		return best, known
	}
	other, known := s.need(p, solver.AnyWin)
	if other.Verdict != solver.Solved && len(best.Moves) > 0 {
		other.Moves = best.Moves
	}
	return other, known
}

// won is the word for winning, as in "can be won".
func (g *Game[P, M]) won() string {
	if g.PlaysForScore {
		return "cleared"
	}
	return "won"
}
