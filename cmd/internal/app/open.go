package app

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/news"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/review"
	"xparlor/cmd/internal/script"
	"xparlor/cmd/internal/shell"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/game"
)

// Desktop is what a session needs of a display.
type Desktop interface {
	shell.Screen
	Resource(name string, programs ...string) (string, bool)
}

// World is all that comes into a session from outside, besides its events and
// files. With the same world and events it does the same.
type World struct {
	Desktop Desktop
	Chance  *rand.Rand
	Now     time.Time
	// Launch starts another game, by its command.
	Launch func(command string) error
	// Translucent says that the desktop can show through a window.
	Translucent bool
	// ReadOnly shows the named game or the one in progress, and writes no file.
	ReadOnly bool
}

// Open wires a session, and puts its first game on the table.
func Open[P game.Position[P, M], M game.Move](ctx context.Context, g *Game[P, M], c script.Command[P, M], w World) (*Session[P, M], error) {
	s := &Session[P, M]{game: g, state: play.NewState(g.Rules, w.Chance), bell: news.NewBell(),
		stderr: &shell.Outlet{To: c.Err}, launch: w.Launch, now: w.Now, stale: true}
	c.Err = s.stderr
	s.warn = c.Warn
	writer := store.NewWriter(s.bell)
	if w.ReadOnly {
		writer = store.NewWriter(nil)
	}
	s.prefs = &preferences{Options: c.Options, desktop: w.Desktop, readOnly: w.ReadOnly, translucent: w.Translucent && g.SeeThrough}
	faults := s.prefs.adopt(g.Name, g.Class, writer)
	s.keeper = &keeper[P, M]{game: g, state: s.state, writer: writer}
	s.porter = &porter[P, M]{game: g, bell: s.bell}
	s.tutor = &tutor[P, M]{game: g, state: s.state, coach: coach.New(g.Aim, g.Flags.Budget, c.Options.Budget),
		runner: coach.NewRunner(coach.Solvers[P, M]{Solve: g.Solve, Fair: g.Fair, Grades: g.Grades}.Answer, c.Options.Jobs.Value(), s.bell)}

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
	firstStart := !w.ReadOnly && c.Options.Welcome.On() && store.NeverPlayed(g.Name)
	if err := s.keeper.open(); err != nil {
		faults = append(faults, err)
	}
	var first play.Change[P, M]
	var then ui.Intent
	switch {
	case c.Options.Practice():
		first = s.state.Open(named, play.Practice, play.Opened, w.Now)
	case w.ReadOnly:
		first = s.state.Open(named, play.Preview, play.Opened, w.Now)
	default:
		first, then = s.keeper.start(c.Options.Deal, s.prefs.wanted(), w.Now)
	}

	s.presenter = &presenter[P, M]{view: g.NewView(), teller: review.Teller[P, M]{Book: g.Words, Describe: g.Describe, Reason: g.Reason},
		window: shell.NewWindow(w.Desktop, s.prefs.remembered, s.prefs.scale()), stdout: &shell.Outlet{To: c.Out}}
	s.presenter.refit(s.Snapshot())
	s.presenter.takeRequests() // the window is yet to be opened
	var placeFaults []error
	s.spec, placeFaults = s.prefs.place(s.presenter.window, g.Title, s.keeper.files.Shared())
	s.clock.Touch(w.Now)
	s.commit(first)
	if c.Options.Light.On() && !s.state.Game().Assisted && !s.state.Game().Ended && named == nil {
		s.apply(lightNotice)
	} else if firstStart && named == nil {
		s.apply(view.Say{Text: "Press ? for the rules and keys, and F9 for the other look."})
	}
	s.apply(then)
	s.tell(slices.Concat(faults, placeFaults))
	s.Collect(w.Now)
	return s, nil
}
