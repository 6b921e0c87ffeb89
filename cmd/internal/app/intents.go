package app

import (
	"fmt"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/coach/grade"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/review"
	"xparlor/cmd/internal/words"
)

// Do carries out what the player asks. Every kind of intent, and every command, has a case here.
func (s *Session[P, M]) Do(intent ui.Intent) {
	switch i := intent.(type) {
	case view.Series:
		for _, next := range i {
			s.Do(next)
		}
	case view.Command:
		s.command(i)
	case view.Move[M]:
		s.move(i)
	case view.Leave:
		s.dealer.leave(i)
	case view.StartWith:
		s.keep(i.Set)
		s.dealer.startWith(i)
	case view.Resume:
		s.dealer.resume(string(i))
	case view.GiveUp:
		s.teacher.giveUp(i)
	case view.PlayDay:
		s.dealer.goToDay(play.Date(i))
	case view.Recall:
		s.teacher.recall(string(i))
	case review.Seek:
		s.teacher.seekInReview(i, true)
	case review.Follow:
		s.teacher.followInReview(i)
	case review.TryAgain:
		s.teacher.tryAgain()
	case review.Close:
		s.showReview(nil)
		s.announce()
	case view.Set:
		s.set(i)
	case view.Say:
		s.say(i.Text, i.Choices...)
	case view.Show:
		s.show(i.Dialog)
	case view.Launch:
		if err := s.launch(string(i)); err != nil {
			s.say(words.Sentence(err))
		}
	case nil:
	default:
		s.unhandled(i)
	}
}

// unhandled reports a fault of the program's own. The tests fail on any such line.
func (s *Session[P, M]) unhandled(intent ui.Intent) {
	s.warn(fmt.Errorf("nothing handles the intent %#v", intent))
}

func (s *Session[P, M]) command(c view.Command) {
	switch c {
	case view.Undo:
		s.undo()
	case view.Redo:
		s.redo()
	case view.Restart:
		s.seek(0)
	case view.Finish:
		s.finish()
	case view.Quit:
		s.presenter.quit()

	case view.Today:
		s.dealer.today()
	case view.ChooseGame:
		s.showWithWaiting(func(waiting []play.Save) *ui.Dialog {
			return s.menus().chooser(waiting, s.state.NewDealLoses(s.now), play.Consent(s.state.Own().Game().ID))
		})
	case view.NextDeal:
		s.dealer.next()
	case view.ShowResult:
		s.showResult()
	case view.BackToOwn:
		s.commit(s.state.Unshelve())
	case view.PlayUnchecked:
		s.dealer.playCandidate(grade.Any)
	case view.LookAgain:
		s.dealer.search()
	case view.CopyPosition:
		s.presenter.copy(s.game.Transcribe(s.state.Game(), s.game.Title))
		s.say(words.Text("The position is copied."))
	case view.CopyResult:
		s.copyResult()
	case view.Paste:
		s.presenter.paste()

	case view.Hint:
		s.teacher.hint()
	case view.Back:
		s.thinkEither(coach.Back[P, M]{}, coach.FairBack[P, M]{})
	case view.ToggleLight:
		s.set(view.Toggle(s.prefs.Light))
		s.teacher.followLight()
	case view.Review:
		s.teacher.reviewGame()
	case view.StopThinking:
		s.stopThinking()

	case view.NextPuzzle:
		s.trainer.nextPuzzle()
	case view.NextMistake:
		s.trainer.nextMistake()
	case view.ShowAnswer:
		s.trainer.showAnswer()
	case view.ShowCalendar:
		s.showRecord(calendarDialog)
	case view.ShowMenu, view.ShowMenuByKey:
		s.showWithWaiting(func(waiting []play.Save) *ui.Dialog {
			own, button := s.presenter.menu(s.snapshot())
			return s.menus().menu(own, button, waiting, c == view.ShowMenuByKey)
		})
	case view.ShowHelp:
		s.show(s.menus().help())
	case view.ShowStats:
		s.showRecord(statsDialog)
	case view.ShowHighScores:
		s.showRecord(highScoresDialog)
	case view.ShowPastGames:
		s.showRecord(pastGamesDialog)
	case view.ShowOtherGames:
		s.show(siblingsDialog(s.game.Name))
	case view.AskForDeal:
		s.show(s.menus().dealForm())
	case view.Pause:
		s.show(s.menus().pause())
	case view.ResetStats:
		s.keeper.note(play.Fact{Reset: play.DateOf(s.now)})
		s.showRecord(statsDialog)

	case view.Larger:
		s.rescale(1)
	case view.Smaller:
		s.rescale(-1)
	case view.FullScreen:
		s.presenter.toggleFullScreen()
	default:
		s.unhandled(c)
	}
}

func (s *Session[P, M]) set(values view.Set) {
	s.keep(values)
	s.dealer.followVariant(func(bool) {})
}

// keep gives settings their values, and has all but the game on the table follow them.
func (s *Session[P, M]) keep(values view.Set) {
	s.prefs.set(values)
	if _, otherCoach := values[s.prefs.Peek]; otherCoach {
		s.stopThinking()
	}
	s.presenter.followSettings(values, s.snapshot())
	s.examineIfShown()
}

func (s *Session[P, M]) rescale(steps int) {
	if scale, possible := s.presenter.scaleAfter(steps); possible {
		s.set(s.prefs.scaledTo(scale))
	}
}

func (s *Session[P, M]) actions() actions {
	return commonActions(s.game.Words, s.prefs.Options, s.game.Fair != nil)
}

func (s *Session[P, M]) menus() menus[P, M] {
	return menus[P, M]{s.game, s.actions(), s.presenter.parts(), s.snapshot()}
}

// showWithWaiting first looks for the unfinished games that a dialog lists.
func (s *Session[P, M]) showWithWaiting(dialog func([]play.Save) *ui.Dialog) {
	files := s.keeper.files()
	s.runErrand(func() func() {
		waiting := files.Waiting()
		return func() { s.show(dialog(waiting)) }
	})
}

// showRecord first reads what other windows have added.
func (s *Session[P, M]) showRecord(dialog func(*Game[P, M], view.Snapshot[P, M]) *ui.Dialog) {
	files := s.keeper.files()
	s.runErrand(func() func() {
		files.Refresh()
		return func() { s.show(dialog(s.game, s.snapshot())) }
	})
}
