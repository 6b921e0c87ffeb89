package app

import (
	"time"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/news"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/review"
	"xparlor/cmd/internal/shell"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/x11"
	"xparlor/x11/scene"
)

// Session is a window's worth of play. It is a [shell.Program], and its methods
// stand in the order in which an event passes through them.
type Session[P game.Position[P, M], M game.Move] struct {
	game      *Game[P, M]
	prefs     *preferences
	state     *play.State[P, M]
	keeper    *keeper[P, M]    // the state's files
	tutor     *tutor[P, M]     // the coach
	presenter *presenter[P, M] // the window
	porter    *porter[P, M]    // what other programs hand over

	spec   x11.Spec
	stderr *shell.Outlet
	warn   func(...error)
	launch func(command string) error
	bell   news.Bell

	now      time.Time
	clock    play.Clock
	playback *playback            // nil while the player makes the moves
	review   *review.Review[P, M] // if set, it is on the table in place of the game
	stale    bool                 // the last frame's spots may not be what is on the screen
}

// Handle acts on one event.
func (s *Session[P, M]) Handle(e scene.Event, now time.Time) {
	_, isMotion := e.(scene.Motion)
	if s.stale && !isMotion { // a click must meet what the events before it brought about
		s.Tick(now)
		s.Frame()
	}
	if s.presenter.requests.Quit {
		return
	}
	s.pass(now)
	s.presenter.window.Follow(e)
	s.apply(s.interpret(s.presenter.window.Inward(e)))
	if !isMotion {
		s.stale = true
		s.consult()
	}
}

// interpret asks those who may use an event, in turn, what it means.
func (s *Session[P, M]) interpret(e scene.Event) ui.Intent {
	if paste, is := e.(scene.Paste); is {
		return fetch(paste)
	}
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
		onlyStops := s.playback != nil || key.Code == scene.Escape || key.Ctrl && key.Code == 'p'
		s.apply(dropTask{})
		if onlyStops {
			return nil
		}
	}
	endsHint := key.Code == scene.Escape && s.tutor.mark.Kind != view.NoMark && s.atTable()
	intent, used := s.presenter.interpret(e, s.Snapshot(), s.review)
	if endsHint { // the input has let go of any cards, but Spider's must not quit
		return point[M]{}
	}
	if !used && isKey {
		return keyIntent(s.actions(), key)
	}
	return intent
}

func (s *Session[P, M]) actions() actions {
	return commonActions(s.game.Words, s.prefs.Options, s.game.Fair != nil)
}

func (s *Session[P, M]) menus() menus[P, M] {
	return menus[P, M]{s.game, s.presenter.view, s.actions(), s.Snapshot()}
}

// apply carries an intent out. Where one needs a question or a search first, the
// keeper or the tutor returns the intent for that.
func (s *Session[P, M]) apply(intent ui.Intent) {
	switch i := intent.(type) {
	case view.Series:
		for _, next := range i {
			s.apply(next)
		}
	case view.Command:
		s.apply(s.command(i))

	case view.Move[M]:
		s.apply(ui.If(s.prefs.Light.On(), assist{}))
		change, err := s.state.Move(i.Move, s.now)
		s.commit(change)
		if err != nil {
			s.apply(view.Refuse(err))
		}
	case seek:
		s.apply(ui.If(s.prefs.Light.On(), assist{}))
		s.commit(s.state.Seek(int(i), s.now))
	case assist:
		s.commit(s.state.Assist())
	case finish:
		change, found := s.state.Finish()
		s.commit(change)
		if found {
			s.playback = &playback{}
		}
	case view.GiveUp:
		s.apply(s.tutor.giveUp(i))
	case playOut[M]:
		change, err := s.state.GiveUp(i.after, i.line, i.asked.Consent, s.now)
		if err != nil {
			s.apply(askToGiveUp(err, i.asked))
			break
		}
		if len(i.line) > 0 {
			s.playback = &playback{bySolver: true, closing: i.closing}
		}
		s.commit(change)
		s.presenter.letGo(s.Snapshot())
		s.apply(i.then)

	case view.Leave:
		s.apply(s.keeper.plan(i, s.prefs.wanted(), s.Snapshot().Record))
	case begin:
		change, err := s.keeper.leave(i.leave, i.origin, s.now)
		s.commit(change)
		if err != nil {
			s.apply(askToLeave(err, i.leave, s.Snapshot().Record))
		}
	case resume:
		s.commit(s.keeper.resume(store.Origin(i), s.now))
	case fetch:
		s.porter.take(scene.Paste(i), s.state.Game().Origin.Variant)
	case practise[P, M]:
		s.commit(s.state.Practise(i.game, s.now))
		s.apply(view.Say{Text: i.notice, Choices: backToOwn(s.state.Shelved())})
	case launch:
		if err := s.launch(string(i)); err != nil {
			s.apply(view.Say{Text: words.Sentence(err)})
		}
	case againstPar:
		s.keeper.notePar(int(i))
	case resetStats:
		s.keeper.reset()

	case think[P, M]:
		s.tutor.coach.Ask(i.task)
		s.presenter.overlay.Say(ui.Notice{Text: "Thinking…"}, s.now.Add(unnoticedThought))
	case search:
		s.presenter.overlay.Show(s.tutor.search(i, s.now), s.now.Add(unnoticedSearch))
	case takeUnchecked:
		s.apply(s.tutor.unchecked())
	case dropTask:
		s.playback = nil
		s.tutor.coach.Ask(nil)
		s.presenter.overlay.Hush()
	case point[M]:
		s.tutor.mark = view.Mark[M](i)

	case recall:
		past, err := s.game.Rules.Recall(i.Result)
		if err != nil {
			s.apply(view.Say{Text: "That game's moves are damaged, so it cannot be reviewed."})
			break
		}
		s.apply(study[P, M]{past.Origin, past.History})
	case study[P, M]:
		s.apply(dropTask{})
		s.showReview(review.Start(i.origin, i.game, s.tutor.reviewMethod(s.prefs.Options), s.bell))
	case review.Seek:
		s.review.Cursor = int(i)
		s.presenter.layOut(play.Jumped, s.Snapshot())
	case review.TryAgain:
		retry := &play.Game[P, M]{History: s.review.Practice(), Origin: s.review.Origin}
		s.showReview(nil)
		s.apply(practise[P, M]{retry, s.game.Words.TryAgain})
		s.tutor.retrying = true
	case review.Close:
		s.showReview(nil)
		s.apply(ending{})

	case view.Set:
		s.set(i)
	case ending:
		s.apply(announcement(s.game, s.Snapshot(), s.playback == nil, s.tutor.withPar(i)))
	case view.Say, view.Show, view.Copy, view.Picture:
		s.presenter.present(i, s.Snapshot())
	}
}

// command returns the intent that a command comes to, as things stand.
func (s *Session[P, M]) command(c view.Command) ui.Intent {
	g := s.state.Game()
	switch c {
	case view.Undo:
		return orSay(g.Cursor() > 0, seek(g.Cursor()-1), "There is no move to undo.")
	case view.Redo:
		return orSay(g.Cursor() < len(g.Moves()), seek(g.Cursor()+1), "There is no move to redo.")
	case view.Restart:
		return seek(0)
	case view.Finish:
		return finish{}
	case view.Review:
		return orSay(g.Cursor() > 0, view.Series{assist{}, study[P, M]{g.Origin, g.History}}, "There is no move to review.")
	case view.Today:
		today := store.Origin{Variant: g.Origin.Variant, Deal: s.game.DealOfDay(s.now)}
		return orSay(g.Origin != today || !s.state.Counts(), view.Leave{Way: play.Elsewhere, Origin: today}, s.game.Words.IsTodays)
	case view.BackToOwn:
		s.commit(s.state.Unshelve())
		return ending{}
	case view.CopyPosition:
		return view.Series{view.Copy(s.game.Transcribe(g, s.game.Title)), view.Say{Text: "The position is copied."}}
	case view.Paste:
		s.presenter.requests.Paste = true
	case view.Hint, view.FairHint, view.Back, view.ToggleLight:
		return s.tutor.command(c, s.prefs.Light)
	case view.Quit:
		s.presenter.requests.Quit = true
	case view.FullScreen:
		s.presenter.requests.ToggleFullScreen = !s.presenter.requests.ToggleFullScreen
	case view.Larger:
		return ui.If(s.presenter.window.CanGrow(), s.prefs.rescaled(s.presenter.window, 1))
	case view.Smaller:
		return s.prefs.rescaled(s.presenter.window, -1)
	case view.ShowMenu, view.ShowMenuByKey:
		return view.Show{Dialog: s.menus().menu(s.presenter.overlay.MenuButton(), s.keeper.waiting(), c == view.ShowMenuByKey)}
	case view.ShowStats, view.ShowHighScores:
		s.keeper.files.Refresh() // another window may have added to them
		fallthrough
	default:
		return view.Show{Dialog: s.menus().dialog(c)}
	}
	return nil
}

// commit hands a change to all who follow the game: the files, the coach and the window.
func (s *Session[P, M]) commit(change play.Change[P, M]) {
	s.keeper.keep(change, s.now)
	if change.Kind == play.Unmoved {
		return
	}
	if change.Begins() {
		s.playback = nil
	}
	snapshot := s.Snapshot()
	then := s.tutor.follow(change, snapshot.PlayingOn)
	s.presenter.follow(change, snapshot)
	s.apply(then)
}

// showReview puts a review on the table in place of the game, or with nil the game again.
func (s *Session[P, M]) showReview(r *review.Review[P, M]) {
	if s.review != nil {
		s.review.Stop()
	}
	s.review = r
	s.presenter.layOut(play.Opened, s.Snapshot())
}

func (s *Session[P, M]) set(values view.Set) {
	s.prefs.set(values)
	if s.game.Files() != s.keeper.name {
		s.keeper.reopen()
		first, then := s.keeper.start(nil, s.prefs.wanted(), s.now)
		s.commit(first)
		s.apply(then)
	}
	s.presenter.followSettings(values, s.Snapshot())
}

// consult carries out what the coach has to say, until it has no more.
func (s *Session[P, M]) consult() {
	for {
		intent := s.tutor.consult(s.prefs.Light.On() && s.review == nil, s.now)
		if intent == nil {
			return
		}
		s.apply(intent)
	}
}

// News is part of [shell.Program].
func (s *Session[P, M]) News() <-chan struct{} { return s.bell }

// Collect takes the solver's answers, and any trouble with files.
func (s *Session[P, M]) Collect(now time.Time) {
	s.pass(now)
	s.tutor.collect()
	s.receive(s.porter.collect())
	s.consult()
	if s.review != nil {
		s.apply(s.review.Collect())
	}
	s.tell(s.keeper.writer.Faults())
	s.stale = true
}

// receive carries out what was pasted or dropped. Another game first clears the table of all that is about this one.
func (s *Session[P, M]) receive(intent ui.Intent) {
	switch i := intent.(type) {
	case view.Leave, practise[P, M]:
		if l, leaves := i.(view.Leave); leaves && l.Origin == s.state.Game().Origin && s.state.Counts() {
			s.apply(view.Say{Text: playingThatOne})
			return
		}
		s.apply(view.Series{ui.If(s.review != nil, review.Close{}), view.Show{}, dropTask{}})
	}
	s.apply(intent)
}

// tell reports faults that play can go on with, in the window and on stderr.
func (s *Session[P, M]) tell(faults []error) {
	s.warn(faults...)
	for _, err := range faults {
		s.presenter.overlay.Warn(words.Plain(words.Sentence(err)))
	}
}

// atTable reports whether the game can be seen. While it cannot, its clock stands.
func (s *Session[P, M]) atTable() bool {
	return !s.presenter.window.Hidden() && s.presenter.overlay.Dialog() == nil && s.review == nil
}

func (s *Session[P, M]) pass(now time.Time) {
	s.now = now
	if spent := s.clock.Lap(now); s.atTable() {
		s.state.Spend(spent)
	}
}

// Tick lets time pass.
func (s *Session[P, M]) Tick(now time.Time) {
	s.pass(now)
	snapshot := s.Snapshot()
	activity := s.presenter.tick(snapshot)
	s.apply(activity.Intent)
	if s.playback != nil {
		s.playOn(snapshot, activity.RestsAt)
	}
	s.stale = false
}

// playOn makes the next move of the playback once it is due, or ends the playback.
func (s *Session[P, M]) playOn(snapshot view.Snapshot[P, M], restsAt time.Time) {
	closing := s.playback.closing
	due := s.playback.advance(s.now, restsAt, snapshot.Pace(stepPause))
	if !due {
		return
	}
	if snapshot.CanRedo {
		s.apply(view.Redo)
	} else {
		s.playback = nil
		s.apply(ui.If(closing != "", view.Say{Text: closing}))
	}
	s.consult()
}

// Frame draws the window. The frame holds until the next call of Frame or Handle.
func (s *Session[P, M]) Frame() ui.Frame {
	var due time.Time
	if s.playback != nil {
		due = ui.Later(s.playback.next, s.now.Add(time.Second/60))
	}
	return s.presenter.draw(s.Snapshot(), s.review, due)
}

// Snapshot returns what the view may know.
func (s *Session[P, M]) Snapshot() view.Snapshot[P, M] {
	g, stats := s.state.Game(), s.keeper.files.Stats()
	counted, _ := stats.Find(g.ID)
	snapshot := view.Snapshot[P, M]{Position: g.Position(), Start: g.At(0), Mark: s.tutor.mark,
		Surroundings: s.presenter.surroundings(s.prefs.surroundings(), s.now),
		Record: view.Record{Title: s.game.Title, Words: s.game.Words, Origin: g.Origin, Todays: s.keeper.isTodays(g.Origin, s.now), Moves: g.Cursor(), CanRedo: g.Cursor() < len(g.Moves()),
			Won: g.Position().Won(), Practice: s.state.Keeping() == play.Practice, Shelved: s.state.Shelved(), Played: g.Played,
			Ticking: s.clock.Runs(s.now) && s.atTable() && !s.game.Rules.Over(g.Position()),
			Stats:   stats, Outcome: counted.Outcome, ID: g.ID, Unsaved: s.keeper.writer.Unsaved(),
			Light: s.tutor.light, Thinking: s.tutor.runner.Thinking() || s.porter.due != nil, GivingUp: s.tutor.givingUp(), Verdict: s.tutor.verdict,
			PlayingOn: s.playback != nil && s.playback.bySolver}}
	if s.state.AtStake() {
		snapshot.IfLeft = []store.Result{s.state.Result(s.now)}
	}
	if s.review != nil {
		return reviewed(snapshot, s.review)
	}
	return snapshot
}

// reviewed returns a snapshot with a review's position in place of the game's.
func reviewed[P game.Position[P, M], M game.Move](s view.Snapshot[P, M], r *review.Review[P, M]) view.Snapshot[P, M] {
	s.Position, s.Start, s.Mark, s.Reviewing = r.Position(), r.Start(), view.Mark[M]{}, true
	s.Record = view.Record{Words: s.Words, Origin: r.Origin, Moves: r.Cursor, Won: r.Position().Won(), Stats: s.Stats,
		Unsaved: s.Unsaved, Thinking: s.Thinking || r.Thinking(), PlayingOn: true}
	m, j, made := r.Move()
	if len(j.Better) > 0 {
		s.Better = view.Mark[M]{Move: j.Better[0], Kind: view.BetterMark}
	}
	if made && j.Word == coach.Blunder {
		s.Mark = view.Mark[M]{Move: m, Kind: view.MistakeMark}
	} else if made {
		s.Mark = view.Mark[M]{Move: m, Kind: view.PlayedMark}
	}
	return s
}

// Requests is part of [shell.Program].
func (s *Session[P, M]) Requests() shell.Requests { return s.presenter.takeRequests() }

// Spec returns the window to open.
func (s *Session[P, M]) Spec() x11.Spec { return s.spec }

// Flush waits until all that is to be written has been tried.
func (s *Session[P, M]) Flush() {
	s.keeper.settle()
	s.tell(s.keeper.writer.Faults())
	s.presenter.stdout.Wait()
	s.stderr.Wait()
}

// Close saves what is unsaved, and ends the session.
func (s *Session[P, M]) Close() {
	s.tutor.runner.Pose(nil)
	if s.review != nil {
		s.review.Stop()
	}
	s.prefs.remember(s.presenter.close())
	s.keeper.close()
	s.Flush()
}
