package app

import (
	"io"
	"slices"
	"time"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/shell"
	"xparlor/cmd/internal/sound"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/x11"
	"xparlor/x11/scene"
)

const (
	// A wait shorter than these needs no notice, or no dialog: it would only flicker.
	unnoticedThought = 150 * time.Millisecond
	unnoticedSearch  = 60 * time.Millisecond
)

// Session is a window's worth of play. It is a [shell.Program], and its methods
// stand in the order in which an event passes through them.
type Session[P game.Position[P, M], M game.Move] struct {
	game   *Game[P, M]
	prefs  *preferences
	state  *play.State[P, M]
	keeper *keeper[P, M]
	tutor  *tutor[P, M]
	view   view.View[P, M]

	spec           x11.Spec
	window         *shell.Window
	overlay        shell.Overlay
	requests       shell.Requests
	speaker        sound.Speaker
	stdout, stderr *shell.Outlet
	warn           func(...error)
	news           chan struct{}

	now      time.Time
	clock    play.Clock
	playback *playback // nil while the player makes the moves
	stale    bool      // the last frame's spots may not be what is on the screen
}

// Handle acts on one event.
func (s *Session[P, M]) Handle(e scene.Event, now time.Time) {
	_, isMotion := e.(scene.Motion)
	if s.stale && !isMotion { // a click must meet what the events before it brought about
		s.Tick(now)
		s.Frame()
	}
	if s.requests.Quit {
		return
	}
	s.pass(now)
	s.window.Follow(e)
	s.apply(s.interpret(s.window.Inward(e)))
	if !isMotion {
		s.stale = true
		s.consult()
	}
}

// interpret asks those who may use an event, in turn, what it means.
func (s *Session[P, M]) interpret(e scene.Event) ui.Intent {
	key, isKey := e.(scene.Key)
	if e == (scene.Close{}) {
		return view.Quit
	}
	if isKey && isWindowKey(key) {
		return keyIntent(s.game.Words, s.prefs.Options, key)
	}
	if shell.IsStroke(e) {
		s.clock.Touch(s.now)
		if s.interrupt(key) {
			return nil
		}
	}
	intent, used := s.overlay.Handle(e, s.now)
	if spotKey, ok := intent.(view.Key); ok {
		e, used = scene.Key{Code: scene.Code(spotKey)}, false
	}
	if intent != nil {
		s.view.Input.Handle(scene.Cancel{}, s.Snapshot()) // another button may be down on the table
	}
	if !used {
		intent, used = s.view.Input.Handle(e, s.Snapshot())
	}
	if !used && isKey {
		intent = keyIntent(s.game.Words, s.prefs.Options, key)
	}
	return intent
}

// interrupt stops the solver's play or its thinking about that, and reports
// whether that is all that the stroke means.
func (s *Session[P, M]) interrupt(key scene.Key) bool {
	playing := s.playback != nil
	if !playing && !s.tutor.givingUp() {
		return false
	}
	if key.Repeat { // the key that started the solver must not stop it by being held
		return true
	}
	s.playback = nil
	s.apply(dropTask{})
	return playing || key.Code == scene.Escape || key.Ctrl && key.Code == 'p'
}

// apply carries an intent out.
func (s *Session[P, M]) apply(intent ui.Intent) {
	switch i := intent.(type) {
	case view.Move[M]:
		s.heedLight()
		if change, err := s.state.Move(i.Move, s.now); err != nil {
			s.apply(view.Refuse(err))
		} else {
			s.commit(change)
		}
	case seek:
		s.heedLight()
		s.commit(s.state.Seek(int(i), s.now))
	case assist:
		s.commit(s.state.Assist())
	case view.Command:
		s.command(i)
	case view.Leave:
		s.leave(i)
	case search:
		s.overlay.Show(s.tutor.search(i, s.now), s.now.Add(unnoticedSearch))
	case takeUnchecked:
		s.apply(s.tutor.unchecked())
	case begin:
		change, err := s.keeper.leave(i.leave, i.origin, s.now)
		if s.commit(change); err != nil {
			s.apply(askToLeave(err, i.leave, s.record()))
		}
	case view.GiveUp:
		s.giveUp(i)
	case playOut[M]:
		s.playOut(i)
	case dropTask:
		s.tutor.ask(nil, nil)
		s.overlay.Hush()
	case point[M]:
		s.tutor.mark = view.Mark[M](i)
	case ending:
		s.announce(i)
	case view.Say:
		s.overlay.Say(ui.Notice(i), s.now)
	case view.Show:
		s.overlay.Show(i.Dialog, s.now)
		s.view.Input.Handle(scene.Cancel{}, s.Snapshot()) // the dialog will get the release of any drag
	case view.Set:
		s.set(i)
	case view.Series:
		for _, next := range i {
			s.apply(next)
		}
	}
}

// heedLight makes a game assisted as soon as it is played with the light on.
func (s *Session[P, M]) heedLight() {
	if s.prefs.Light.On() {
		s.commit(s.state.Assist())
	}
}

func (s *Session[P, M]) command(c view.Command) {
	g := s.state.Game()
	switch {
	case c == view.Undo && g.Cursor() == 0:
		s.apply(view.Say{Text: "There is no move to undo."})
	case c == view.Redo && g.Cursor() == len(g.Moves()):
		s.apply(view.Say{Text: "There is no move to redo."})
	case c == view.Undo:
		s.apply(seek(g.Cursor() - 1))
	case c == view.Redo:
		s.apply(seek(g.Cursor() + 1))
	case c == view.Restart:
		s.apply(seek(0))
	case c == view.Finish:
		if change, found := s.state.Finish(); found {
			s.commit(change)
			s.playback = &playback{}
		}
	case c == view.Quit:
		s.requests.Quit = true

	case c == view.Hint && s.tutor.mark.Kind == view.HintMark:
		s.apply(view.Move[M]{Move: s.tutor.mark.Move})
	case c == view.Hint && g.Position().Won():
		s.announce(ending{})
	case c == view.Hint:
		s.think(coach.Hint[P, M]{}, nil)
	case c == view.Back:
		s.think(coach.Back[P, M]{}, nil)
	case c == view.ToggleLight:
		if s.set(view.Toggle(s.prefs.Light)); s.prefs.Light.On() && s.state.Counts() {
			s.apply(view.Series{view.Say{Text: lightNotice.Text}, ui.If(len(g.Moves()) > 0, assist{})})
		}

	case c == view.Larger && s.window.CanGrow():
		s.set(s.prefs.rescaled(s.window, 1))
	case c == view.Smaller:
		s.set(s.prefs.rescaled(s.window, -1))
	case c == view.FullScreen:
		s.requests.ToggleFullScreen = !s.requests.ToggleFullScreen
	default:
		s.keeper.files.Refresh() // another window may have added to the statistics
		if d := (menus[P, M]{s.game, s.view, s.Snapshot()}).open(c, s.overlay.MenuButton(), s.keeper.waiting()); d != nil {
			s.apply(view.Show{Dialog: d})
		}
	}
}

func (s *Session[P, M]) think(task coach.Task[P, M], reason ui.Intent) {
	s.tutor.ask(task, reason)
	s.overlay.Say(ui.Notice{Text: "Thinking…"}, s.now.Add(unnoticedThought))
}

// leave asks if it must, and settles where to go. Nothing is counted until the next game begins.
func (s *Session[P, M]) leave(l view.Leave) {
	if l.Way == play.Elsewhere && slices.ContainsFunc(s.keeper.waiting(), func(save store.Save) bool { return save.Origin == l.Origin }) {
		if change, err := s.keeper.resume(l.Origin, s.now); err == nil {
			s.commit(change)
			return
		}
	}
	switch err := s.keeper.mayLeave(l); {
	case err != nil:
		s.apply(askToLeave(err, l, s.record()))
	case l.Way == play.NewDeal && s.prefs.Winnable.On():
		s.apply(search{l, s.keeper.destination(l)})
	default:
		s.apply(begin{l, s.keeper.destination(l)})
	}
}

// playsAfter returns how many of the moves made the solver would leave standing.
func (s *Session[P, M]) playsAfter(g view.GiveUp) int {
	if g.FromStart {
		return 0
	}
	return s.state.Game().Cursor()
}

// giveUp asks if it must, and sets the solver thinking. Nothing is counted until it has a line.
func (s *Session[P, M]) giveUp(g view.GiveUp) {
	p, after := s.state.Game().Position(), s.playsAfter(g)
	switch err := s.state.MayGiveUp(after, g.Consent); {
	case !g.FromStart && s.game.Rules.Over(p):
		s.announce(ending{})
	case !g.FromStart && s.game.Rules.Formality(p) != nil:
		s.apply(view.Finish)
	case err != nil:
		s.apply(askToGiveUp(err, g))
	default:
		s.think(coach.PlayOn[P, M]{After: after}, g)
	}
}

func (s *Session[P, M]) playOut(p playOut[M]) {
	opening, closing := "The solver plays on. Any key or click stops it.", "The solver has finished. Undo and Redo step through its moves."
	switch {
	case p.asked.FromStart && len(p.line) == 0:
		opening, closing = "Unsolvable.", "Unsolvable."
	case p.asked.FromStart:
		opening, closing = s.game.Words.PlaysFromStart, s.game.Words.PlayedFromStart
	case s.state.Counts():
		opening = "The solver plays on, which counts as a loss. Any key or click stops it."
	}
	change, err := s.state.GiveUp(s.playsAfter(p.asked), p.line, p.asked.Consent, s.now)
	if err != nil {
		s.apply(askToGiveUp(err, p.asked))
		return
	}
	if len(p.line) > 0 {
		s.playback = &playback{bySolver: true, closing: closing}
	}
	s.commit(change)
	s.view.Input.Handle(scene.Cancel{}, s.Snapshot())
	if p.asked.FromStart {
		s.tutor.verdict = closing
	}
	if !p.asked.AtOnce {
		s.apply(view.Say{Text: opening})
		return
	}
	if len(p.line) > 0 {
		s.apply(seek(len(s.state.Game().Moves())))
	}
	s.playback = nil
	s.apply(dropTask{})
}

func (s *Session[P, M]) set(values view.Set) {
	s.prefs.set(values)
	if s.game.Files() != s.keeper.name {
		s.keeper.reopen()
		first, then := s.keeper.start(nil, s.prefs.Winnable.On(), s.now)
		s.commit(first)
		s.apply(then)
	}
	if values[s.prefs.Sound] != 0 {
		s.speaker.Play(sound.Cue{})
	}
	if _, otherLook := values[s.prefs.Look]; otherLook {
		s.view.Input.Handle(scene.Cancel{}, s.Snapshot()) // what is in hand was picked up from another table
		s.overlay.Celebrate(time.Time{}, 0)
	}
	s.refit()
}

func (s *Session[P, M]) refit() {
	if r := s.window.Refit(s.look().Shape(s.Snapshot(), s.window.Monitor().Size()), s.prefs.scale()); r != nil {
		s.requests.Reshape = r
	}
}

// commit hands a change to all who follow the game: the files, the coach, the
// view, the transcript and the speaker.
func (s *Session[P, M]) commit(change play.Change[P, M]) {
	if s.keeper.keep(change); change.Kind == play.Unmoved {
		return
	}
	s.tutor.follow(change)
	snapshot := s.Snapshot()
	s.view.Input.Follow(change, snapshot)
	restsAt := ui.Later(s.view.Input.Tick(snapshot).RestsAt, s.now)
	if t := s.view.Transcript; t != nil && change.Kind != play.Previewed {
		io.WriteString(s.stdout, t.Follow(change, snapshot))
	}
	if cue, ok := cueOf(change, snapshot, s.look().Voice(), restsAt); ok && s.prefs.Sound.On() {
		answered := s.speaker.Play(cue)
		s.requests.Bell = s.requests.Bell || !answered && !change.Begins()
	}
	if change.Begins() {
		s.playback = nil
		s.refit()
	}
	if snapshot.PlayingOn || change.Kind == play.Previewed {
		return
	}
	s.overlay.Hush()
	s.announce(ending{})
	if change.Arrived {
		s.tutor.ask(coach.Par[P, M]{}, nil)
	}
	if change.Arrived && snapshot.Won {
		s.overlay.Celebrate(restsAt, snapshot.FinaleTime())
	}
}

func (s *Session[P, M]) announce(more ending) {
	snapshot, rules := s.Snapshot(), s.game.Rules
	formality := rules.Finish != nil && s.playback == nil && rules.Finish(snapshot.Position) != nil
	s.apply(announcement(snapshot, rules.Over(snapshot.Position), formality, more))
}

// consult carries out what the coach has to say, until it has no more.
func (s *Session[P, M]) consult() {
	for {
		intent := s.tutor.consult(s.prefs.Light.On(), s.now)
		if intent == nil {
			return
		}
		s.apply(intent)
	}
}

// News is part of [shell.Program].
func (s *Session[P, M]) News() <-chan struct{} { return s.news }

// Collect takes the solver's answer, and any trouble with files.
func (s *Session[P, M]) Collect(now time.Time) {
	s.pass(now)
	s.tutor.collect()
	s.consult()
	s.tell(s.keeper.writer.Faults())
	s.stale = true
}

// tell reports faults that play can go on with, in the window and on stderr.
func (s *Session[P, M]) tell(faults []error) {
	s.warn(faults...)
	for _, err := range faults {
		s.overlay.Warn(words.Plain(words.Sentence(err)))
	}
}

// pass moves the time on. The game's clock stands while its table cannot be seen.
func (s *Session[P, M]) pass(now time.Time) {
	s.now = now
	if spent := s.clock.Lap(now); !s.window.Hidden() && s.overlay.Dialog() == nil {
		s.state.Spend(spent)
	}
}

// Tick lets time pass.
func (s *Session[P, M]) Tick(now time.Time) {
	s.pass(now)
	s.overlay.Tick(now, !s.window.Hidden())
	snapshot := s.Snapshot()
	activity := s.view.Input.Tick(snapshot)
	s.apply(activity.Intent)
	if p := s.playback; p != nil && p.due(now, activity.RestsAt, snapshot.Pace(stepPause)) {
		if snapshot.CanRedo {
			s.apply(view.Redo)
		} else if s.playback = nil; p.closing != "" {
			s.apply(view.Say{Text: p.closing})
		}
		s.consult()
	}
	s.stale = false
}

// Frame draws the window. The frame holds until the next call of Frame or Handle.
func (s *Session[P, M]) Frame() ui.Frame {
	c := s.overlay.Begin(s.window, s.look().Theme(), s.now)
	if s.playback != nil {
		c.WakeAt(ui.Later(s.playback.next, s.now.Add(time.Second/60)))
	}
	return s.overlay.Finish(s.window, s.look().Draw(c, s.Snapshot()))
}

// Snapshot returns what the view may know.
func (s *Session[P, M]) Snapshot() view.Snapshot[P, M] {
	g, around := s.state.Game(), s.prefs.surroundings()
	around.Now, around.Size, around.Zoom = s.now, s.window.Canvas(), s.window.Zoom()
	around.Pointer, around.Dialog, around.Notice = s.overlay.Pointer(), s.overlay.Dialog(), s.overlay.Said()
	around.Celebrating = s.overlay.Celebrating(s.now)
	return view.Snapshot[P, M]{Position: g.Position(), Start: g.At(0), Record: s.record(), Mark: s.tutor.mark, Surroundings: around}
}

func (s *Session[P, M]) look() view.Look[P, M] { return s.view.Looks[s.prefs.Look.Value()] }

func (s *Session[P, M]) record() view.Record {
	g, stats := s.state.Game(), s.keeper.files.Stats()
	r := view.Record{Words: s.game.Words, Origin: g.Origin, Moves: g.Cursor(), CanRedo: g.Cursor() < len(g.Moves()),
		Won: g.Position().Won(), Practice: s.state.Keeping() == play.Practice, Played: g.Played,
		Stats: stats, Outcome: stats.Outcome(g.ID), Consent: play.Consent(g.ID), Unsaved: s.keeper.writer.Unsaved(),
		Ticking: s.clock.Runs(s.now) && !s.window.Hidden() && s.overlay.Dialog() == nil && !s.game.Rules.Over(g.Position()),
		Light:   s.tutor.light, Thinking: s.tutor.runner.Thinking(), PlayingOn: s.playback != nil && s.playback.bySolver,
		GivingUp: s.tutor.givingUp(), Verdict: s.tutor.verdict}
	if s.state.AtStake() {
		r.IfLeft = []store.Result{s.state.Result(s.now)}
	}
	return r
}

// Requests is part of [shell.Program].
func (s *Session[P, M]) Requests() shell.Requests {
	r := s.requests
	s.requests = shell.Requests{Quit: r.Quit}
	return r
}

// Spec returns the window to open.
func (s *Session[P, M]) Spec() x11.Spec { return s.spec }

// Flush waits until all that is to be written has been tried.
func (s *Session[P, M]) Flush() {
	s.keeper.settle()
	s.tell(s.keeper.writer.Faults())
	s.stdout.Wait()
	s.stderr.Wait()
}

// Close saves what is unsaved, and ends the session.
func (s *Session[P, M]) Close() {
	s.tutor.runner.Pose(nil)
	s.speaker.Close()
	if t := s.view.Transcript; t != nil {
		io.WriteString(s.stdout, t.End())
	}
	s.prefs.remember(s.window.Memory())
	s.keeper.close()
	s.Flush()
}
