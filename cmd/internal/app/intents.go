package app

import (
	"fmt"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/review"
	"xparlor/cmd/internal/words"
)

// Do carries out what the player asks. Every kind of intent, and every command, has a case here.
func (s *Session[P, M]) Do(intent ui.Intent) {
	switch d := s.desk; i := intent.(type) {
	case view.Series:
		for _, next := range i {
			s.Do(next)
		}
	case view.Command:
		s.command(i)
	case view.Move[M]:
		d.move(i.Move)
	case view.Leave:
		s.dealer.leave(i)
	case view.Resume:
		s.dealer.resume(string(i))
	case view.GiveUp:
		s.teacher.giveUp(i)
	case view.Recall:
		s.teacher.recall(string(i))
	case review.Seek:
		s.teacher.seekInReview(int(i), true)
	case review.TryAgain:
		s.teacher.tryAgain()
	case review.Close:
		d.showReview(nil)
		d.announce()
	case view.Set:
		s.set(i)
	case view.Say:
		d.say(i.Text, i.Choices...)
	case view.Show:
		d.show(i.Dialog)
	case view.Launch:
		if err := s.launch(string(i)); err != nil {
			d.say(words.Sentence(err))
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
	switch d := s.desk; c {
	case view.Undo:
		d.undo()
	case view.Redo:
		d.redo()
	case view.Restart:
		d.seek(0)
	case view.Finish:
		d.finish()
	case view.Quit:
		d.presenter.quit()

	case view.Today:
		s.dealer.today()
	case view.BackToOwn:
		d.commit(d.state.Unshelve())
	case view.PlayUnchecked:
		s.dealer.playUnchecked()
	case view.LookAgain:
		s.dealer.search()
	case view.CopyPosition:
		d.presenter.copy(d.game.Transcribe(d.state.Game(), d.game.Title))
		d.say(words.Text("The position is copied."))
	case view.CopyResult:
		d.copyResult()
	case view.Paste:
		d.presenter.paste()

	case view.Hint:
		s.teacher.hint(view.HintMark, coach.Hint[P, M]{})
	case view.FairHint:
		s.teacher.hint(view.FairMark, coach.Fair[P, M]{})
	case view.Back:
		d.think(coach.Back[P, M]{})
	case view.ToggleLight:
		s.set(view.Toggle(d.prefs.Light))
		s.teacher.followLight()
	case view.Review:
		s.teacher.reviewGame()
	case view.StopThinking:
		d.stopThinking()

	case view.ShowMenu, view.ShowMenuByKey:
		s.showMenu(c == view.ShowMenuByKey)
	case view.ShowHelp:
		d.show(s.menus().help())
	case view.ShowStats:
		s.showRecord(statsDialog)
	case view.ShowHighScores:
		s.showRecord(highScoresDialog)
	case view.ShowPastGames:
		s.showRecord(pastGamesDialog)
	case view.ShowOtherGames:
		d.show(siblingsDialog(d.game.Name))
	case view.AskForDeal:
		d.show(s.menus().dealForm())
	case view.Pause:
		d.show(s.menus().pause())
	case view.ResetStats:
		d.keeper.note(play.Fact{Reset: play.DateOf(d.now)})
		s.showRecord(statsDialog)

	case view.Larger:
		s.rescale(1)
	case view.Smaller:
		s.rescale(-1)
	case view.FullScreen:
		d.presenter.toggleFullScreen()
	default:
		s.unhandled(c)
	}
}

func (s *Session[P, M]) set(values view.Set) {
	d := s.desk
	d.prefs.set(values)
	d.presenter.followSettings(values, d.snapshot())
	s.dealer.followVariant()
}

func (s *Session[P, M]) rescale(steps int) {
	if scale, possible := s.desk.presenter.scaleAfter(steps); possible {
		s.set(s.desk.prefs.scaledTo(scale))
	}
}

func (s *Session[P, M]) actions() actions {
	return commonActions(s.desk.game.Words, s.desk.prefs.Options, s.desk.game.Fair != nil)
}

func (s *Session[P, M]) menus() menus[P, M] {
	return menus[P, M]{s.desk.game, s.actions(), s.desk.snapshot()}
}

// showMenu first looks for the unfinished games that it lists.
func (s *Session[P, M]) showMenu(byKey bool) {
	d, files := s.desk, s.desk.keeper.files()
	d.runErrand(func() func() {
		waiting := files.Waiting()
		return func() {
			own, button := d.presenter.menu(d.snapshot())
			d.show(s.menus().menu(own, button, waiting, byKey))
		}
	})
}

// showRecord first reads what other windows have added.
func (s *Session[P, M]) showRecord(dialog func(*Game[P, M], view.Snapshot[P, M]) *ui.Dialog) {
	d, files := s.desk, s.desk.keeper.files()
	d.runErrand(func() func() {
		files.Refresh()
		return func() { d.show(dialog(d.game, d.snapshot())) }
	})
}
