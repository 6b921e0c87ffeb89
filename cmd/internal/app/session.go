package app

import (
	"context"
	"time"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/x11"
	"xparlor/x11/scene"
)

// Session is a window's worth of play. It is a [shell.Program]: it takes events, time
// and news, and gives frames. What it does about an intent is in intents.go.
type Session[P game.Position[P, M], M game.Move] struct {
	*desk[P, M]
	dealer  *dealer[P, M]
	teacher *teacher[P, M]
	trainer *trainer[P, M]
	porter  *porter[P, M]

	spec   x11.Spec
	stderr *shell.Outlet
	warn   func(...error)
	launch func(command string) error
	news   chan struct{}

	held  []scene.Event // that came while an errand was out
	stale bool          // the last frame's spots may not be what is on the screen
}

// Handle acts on one event.
func (s *Session[P, M]) Handle(e scene.Event, now time.Time) {
	if s.errand.Busy() && e != (scene.Close{}) { // it is meant for what the errand will bring
		s.held = append(s.held, e)
		return
	}
	_, isMotion := e.(scene.Motion)
	if s.stale && !isMotion { // a click must meet what the events before it brought about
		s.Tick(now)
		s.Frame()
	}
	if s.presenter.quitting() {
		return
	}
	s.pass(now)
	if paste, is := e.(scene.Paste); is {
		s.porter.take(paste, s.state.Game().Origin.Variant)
	} else {
		s.Do(s.interpret(s.presenter.inward(e)))
	}
	if !isMotion {
		s.stale = true
		s.consult()
	}
}

// interpret asks those who may use an event, in turn, what it means.
func (s *Session[P, M]) interpret(e scene.Event) ui.Intent {
	key, isKey := e.(scene.Key)
	solverHasTurn := s.playback != nil || s.tutor.givingUp()
	if shell.IsStroke(e) {
		s.clock.Touch(s.now)
	}
	switch {
	case e == scene.Close{}:
		return view.Quit
	case isKey && isWindowKey(key):
		return keyIntent(s.actions(), key)
	case solverHasTurn && key.Repeat: // the key that started the solver must not stop it by being held
		return nil
	case solverHasTurn && shell.IsStroke(e):
		// Once the solver plays, a stroke only stops it. While it thinks, most go on to mean what they do.
		if s.playback != nil || key.Code == scene.Escape || key.Ctrl && key.Code == 'p' {
			return view.StopThinking
		}
		s.stopThinking()
	}
	endsHint := key.Code == scene.Escape && s.tutor.marked().Kind != view.NoMark && s.atTable()
	intent, used := s.presenter.interpret(e, s.snapshot(), s.review)
	if endsHint { // the input has let go of any cards, but Spider's must not quit
		return view.StopThinking
	}
	if !used && isKey {
		return keyIntent(s.actions(), key)
	}
	return intent
}

// consult carries out what the coach has to say, until it has no more.
func (s *Session[P, M]) consult() {
	for {
		switch advice := s.tutor.consult(s.state.Game().History, s.lit() && s.review == nil, s.fair(), s.now).(type) {
		case nil:
			return
		case coach.Found:
			s.dealer.found(advice)
		default:
			if !s.trainer.mark(advice) {
				s.teacher.advise(advice)
			}
		}
	}
}

// News is part of [shell.Program].
func (s *Session[P, M]) News() <-chan struct{} { return s.news }

// Collect takes what other goroutines have finished: errands, pastes, the solver's answers, and any trouble with files.
func (s *Session[P, M]) Collect(now time.Time) {
	s.pass(now)
	s.takeErrand()
	if !s.errand.Busy() {
		s.receive(s.porter.collect())
	}
	s.tutor.collect()
	s.consult()
	s.collectExam()
	s.teacher.collectReview()
	s.tell(s.keeper.faults())
	s.stale = true
}

// takeErrand carries on from an errand that is back, and then with the events that have waited for it.
func (s *Session[P, M]) takeErrand() {
	then, back := s.errand.Take()
	if !back {
		return
	}
	then()
	s.consult()
	held := s.held
	s.held, s.stale = nil, true
	for _, e := range held {
		s.Handle(e, s.now)
	}
}

// FinishErrands waits until no errand is out, and no event held.
func (s *Session[P, M]) FinishErrands() {
	for s.errand.Busy() {
		s.errand.Wait(context.Background())
		s.takeErrand()
	}
}

// receive opens what was pasted or dropped.
func (s *Session[P, M]) receive(p parcel[P, M]) {
	switch {
	case p.err != nil:
		s.say(words.Text("That cannot be opened: %v.", p.err))
	case p.picture != nil:
		s.presenter.setPicture(p.picture, s.snapshot())
	case p.game != nil && (p.game.Origin.Numbered() || s.game.Rules.Companion(p.game.At(0))):
		s.clear()
		s.dealer.leave(view.Leave{Way: play.Elsewhere, Origin: p.game.Origin})
	case p.game != nil:
		s.clear()
		s.practise(p.game, words.Text("This is practice, which is not counted."))
	}
}

// tell reports faults that play can go on with, in the window and on stderr.
func (s *Session[P, M]) tell(faults []error) {
	s.warn(faults...)
	for _, err := range faults {
		s.presenter.warn(words.Sentence(err))
	}
}

// Tick lets time pass.
func (s *Session[P, M]) Tick(now time.Time) {
	s.pass(now)
	snapshot := s.snapshot()
	activity := s.presenter.tick(snapshot)
	s.Do(activity.Intent)
	if s.playback != nil && !s.errand.Busy() && s.playback.advance(now, activity.RestsAt, snapshot.Pace(stepPause)) {
		s.playOn()
		s.consult()
	}
	s.stale = false
}

// Frame draws the window. The frame holds until the next call of Frame or Handle.
func (s *Session[P, M]) Frame() ui.Frame {
	return s.presenter.draw(s.snapshot(), s.review, s.playback.due(s.now))
}

// Snapshot returns what the view may know.
func (s *Session[P, M]) Snapshot() view.Snapshot[P, M] { return s.snapshot() }

// Outline returns what the last frame shows, as data. A [shell.Activation] stands for a click on any of it.
func (s *Session[P, M]) Outline() ui.Node {
	return s.presenter.outline(s.game.Title, s.snapshot())
}

// Working reports whether another goroutine is yet to bring news.
func (s *Session[P, M]) Working() bool {
	return s.snapshot().Thinking || s.errand.Busy() || s.porter.busy() || s.examiner.Busy()
}

// Requests is part of [shell.Program].
func (s *Session[P, M]) Requests() shell.Requests { return s.presenter.takeRequests() }

// Spec returns the window to open.
func (s *Session[P, M]) Spec() x11.Spec { return s.spec }

// Flush waits until all that is to be written has been tried.
func (s *Session[P, M]) Flush() {
	s.keeper.flush()
	s.tell(s.keeper.faults())
	s.presenter.flush()
	s.stderr.Wait()
}

// Close saves what is unsaved, and ends the session.
func (s *Session[P, M]) Close() {
	s.FinishErrands()
	s.close()
	s.Flush()
}
