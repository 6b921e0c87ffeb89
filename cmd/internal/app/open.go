package app

import (
	"cmp"
	"context"
	"io"
	"math/rand/v2"
	"slices"
	"time"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/job"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/script"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
)

// Desktop is what a session needs of a display.
type Desktop interface {
	shell.Screen
	Resource(name string, programs ...string) (string, bool)
	Scale() float64
}

// World is all that comes into a session from outside, besides its events and
// files. With the same world and events it does the same.
type World struct {
	Desktop Desktop
	Chance  *rand.Rand
	Now     time.Time
	// Locale is the codes of the languages that the player reads, the best first. With none, that is English.
	Locale []string
	// Launch starts another game, by its command.
	Launch func(command string) error
	// Translucent says that the desktop can show through a window.
	Translucent bool
	// ReadOnly shows the named game or the one in progress, and writes no file.
	ReadOnly bool
}

// Open wires a session, and puts its first game on the table.
func Open[P game.Position[P, M], M game.Move](ctx context.Context, g *Game[P, M], c script.Command[P, M], w World) (*Session[P, M], error) {
	s := &Session[P, M]{stderr: &shell.Outlet{To: c.Err}, launch: w.Launch, news: make(chan struct{}, 1), stale: true}
	c.Err = s.stderr
	s.warn = c.Warn
	writer := store.NewWriter(s.ring)
	if w.ReadOnly {
		writer = store.NewWriter(nil)
	}
	prefs := &preferences{Options: c.Options, desktop: w.Desktop, locale: w.Locale, readOnly: w.ReadOnly, translucent: w.Translucent && g.SeeThrough}
	faults := prefs.adopt(g.Name, g.Class, writer)

	prefs.speak()
	// Nothing is stored until the files are read and the window is known to be possible.
	var named *play.Game[P, M]
	if c.Options.Practice() || w.ReadOnly {
		var err error
		if named, err = c.NamedGame(ctx); err != nil {
			return nil, err
		}
	}
	if g.Check != nil {
		if err := g.Check(); err != nil {
			return nil, err
		}
	}
	firstStart := !w.ReadOnly && c.Options.Greets() && store.NeverPlayed(g.Name)
	earlier, inherited, err := g.Inherited()
	if err != nil {
		faults = append(faults, err)
	}
	s.assemble(g, prefs, newKeeper(g, earlier, writer), w, c.Out)

	var first play.Change[P, M]
	var found savedGames[P, M]
	if named != nil {
		first = s.openNamed(named, w.ReadOnly)
	} else {
		found = s.findFirst(inherited)
		// A newcomer should not meet a hopeless deal, where the solver can tell at once.
		for winnable := g.Rules.Daily.Winnable; firstStart && winnable != nil && found.game == nil && c.Options.Deal == nil && !winnable(found.fresh.Position()); {
			found.fresh, _ = g.Rules.Start(s.state.After(found.fresh.Origin))
		}
		first = s.dealer.open(found, c.Options.Deal != nil)
	}
	var placeFaults []error
	s.spec, placeFaults = prefs.place(s.presenter.prepareWindow(s.Snapshot()), g.Title.English(), found.shared)
	s.dealer.start(first)
	if named != nil && named.Quiz.Puzzle != 0 && named.Cursor() == 0 {
		s.trainer.ask()
	}
	s.greet(found.displaced, firstStart && named == nil)
	s.tell(slices.Concat(faults, placeFaults))
	s.Collect(w.Now)
	return s, nil
}

// ring wakes the loop, and never waits: one signal that is yet to be taken stands for any number.
func (s *Session[P, M]) ring() {
	select {
	case s.news <- struct{}{}:
	default:
	}
}

func (s *Session[P, M]) assemble(g *Game[P, M], prefs *preferences, k *keeper[P, M], w World, stdout io.Writer) {
	solvers := g.Solvers(prefs.Options)
	s.desk = &desk[P, M]{game: g, prefs: prefs, keeper: k, state: play.NewState(g.Rules, w.Chance, k.record), now: w.Now, wake: s.ring,
		tutor:    &tutor[P, M]{coach: coach.New(g.Aim, g.Flags.Budget, prefs.Budget), runner: coach.NewRunner(solvers, s.ring)},
		examiner: coach.NewExaminer(g.Rules, g.Aim, solvers, s.ring), errand: job.NewLatest[func()](s.ring),
		presenter: &presenter[P, M]{view: g.NewView(),
			window: prefs.newWindow(), stdout: &shell.Outlet{To: stdout}}}
	s.dealer, s.teacher = &dealer[P, M]{desk: s.desk}, &teacher[P, M]{desk: s.desk}
	s.trainer = &trainer[P, M]{teacher: s.teacher, chance: w.Chance}
	s.porter = &porter[P, M]{g, job.NewLatest[parcel[P, M]](s.ring)}
	s.clock.Touch(w.Now)
}

// openNamed opens a game from files as practice or as a companion, or shows the one in progress.
func (s *Session[P, M]) openNamed(g *play.Game[P, M], readOnly bool) play.Change[P, M] {
	if !s.prefs.Practice() {
		return s.state.Open(g, play.Preview, play.Opened, s.now)
	}
	if !readOnly && !g.CopyOf.Numbered() && g.Quiz.Puzzle == 0 {
		g = trace(s.game, g)
	}
	if !readOnly && s.game.Rules.Companion(g.At(0)) {
		s.keeper.files().Tidy()
		s.keeper.turnTo(s.keeper.files(), nil)
		return s.state.Open(g, play.Saved, play.Opened, s.now)
	}
	return s.state.Open(g, play.Practice, play.Opened, s.now)
}

func (s *Session[P, M]) findFirst(inherited *play.Game[P, M]) savedGames[P, M] {
	origin := s.state.RandomDeal(s.game.Variant())
	if s.prefs.Deal != nil {
		origin.Deal, inherited = *s.prefs.Deal, nil
	}
	found := findFirst(s.game, s.prefs.Options, s.keeper.files(), origin)
	found.game = cmp.Or(found.game, inherited)
	return found
}

// greet says the one thing that matters most at a start, if anything does.
func (s *Session[P, M]) greet(displaced *play.Save, firstStart bool) {
	if displaced != nil {
		s.dealer.offerWayBack(displaced.ID, displaced.Origin)
	}
	switch lit := s.lit(); {
	case lit && s.state.Keeping() == play.Practice:
		s.help()
	case lit && s.state.Counts() && !s.state.Helped():
		s.say(lightIsOn, ui.Choice{Label: words.Text("Turn it off"), Key: ui.Ctrl('l'), Intent: view.ToggleLight})
	case firstStart && s.snapshot().Dialog == nil:
		s.show(s.menus().welcome())
	}
}
