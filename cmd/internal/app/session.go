package app

import (
	"image"
	"io"
	"time"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/shell"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/game"
	"xparlor/x11"
)

// Session is a window's worth of play.
type Session[P game.Position[P, M], M game.Move] struct {
	*command[P, M]
	view View[P, M]
	now  time.Time

	desktop    Desktop
	window     Window
	frame      *shell.Window
	spec       x11.Spec
	remembered store.Settings
	quitting   bool

	play     *play[P, M]
	shelved  *play[P, M] // the saved game, while another is on the table
	leaving  *play[P, M] // a game that is lost as soon as the next begins
	visiting bool        // the store holds no slot, so that practice leaves the saved game to other windows
	standIn  bool        // play is only there to be looked at
	store    *store.Store
	troubles *store.Troubles
	hopeless chan store.Result
	checking int // the losses being checked for hopelessness
	lastSeen time.Time

	coach *coach.Coach[P, M]
	coaching[M]
	afterword string // what to say when the solver has played its line out

	canvas     ui.Canvas
	stale      bool // the canvas's spots may not be what is on the screen
	moving     bool // the last frame's table was animated
	dialog     *ui.Dialog
	notice     ui.Notice
	noticeAt   time.Time
	party      party
	menuButton image.Rectangle
}

// Open starts a session with no X server. The caller feeds it events and asks
// for frames, as tests do.
func Open[P game.Position[P, M], M game.Move](g *Game[P, M], args []string, streams Streams, d Desktop, w Window) (*Session[P, M], error) {
	c := &command[P, M]{game: g, opts: g.newOptions(), Streams: streams}
	if err := c.prepare(args); err != nil {
		return nil, err
	}
	s, err := c.newSession(d)
	if err == nil {
		s.window = w
	}
	return s, err
}

func (c *command[P, M]) newSession(d Desktop) (*Session[P, M], error) {
	s := &Session[P, M]{command: c, desktop: d, now: time.Now(), lastSeen: time.Now(), stale: true,
		troubles: store.NewTroubles(), hopeless: make(chan store.Result), coach: coach.New(c.game.Solve, c.opts.jobs.Value())}
	s.adoptPreferences()
	var practice *play[P, M]
	if c.opts.load != "" || c.opts.moves != "" || c.opts.screenshot != "" {
		var err error
		if practice, err = c.given(); err != nil {
			return nil, err
		}
		practice.practice, practice.ended = c.opts.load != "" || c.opts.moves != "", c.game.over(practice.Position())
	}
	s.view = c.game.NewView(s)
	if err := s.start(practice); err != nil {
		return nil, err
	}
	return s, nil
}

// Close saves what is unsaved, and ends the session.
func (s *Session[P, M]) Close() {
	s.coach.Cancel()
	s.view.Close()
	s.persist()
	s.closeStore()
	s.rememberSize()
	s.tellTroubles()
}

func (s *Session[P, M]) tellTroubles() {
	for len(s.troubles.C) > 0 {
		s.tell(<-s.troubles.C)
	}
}

// Position returns the position on the table.
func (s *Session[P, M]) Position() P { return s.play.Position() }

// Start returns the first position of the game on the table.
func (s *Session[P, M]) Start() P { return s.play.At(0) }

// Origin returns how the game on the table started.
func (s *Session[P, M]) Origin() store.Origin { return s.play.origin }

// Stats returns the statistics.
func (s *Session[P, M]) Stats() store.Stats { return s.store.Stats() }

// Size returns the window's size.
func (s *Session[P, M]) Size() image.Point { return s.frame.Size() }

// Now returns the time of the event or frame in hand.
func (s *Session[P, M]) Now() time.Time { return s.now }

// Pace returns what -speedup makes of a time that is meant for the default speed.
func (s *Session[P, M]) Pace(d time.Duration) time.Duration {
	return d * time.Duration(s.opts.speedup.Default) / time.Duration(s.opts.speedup.Value())
}

// Stdout returns the command's standard output.
func (s *Session[P, M]) Stdout() io.Writer { return s.Out }

// Bell rings the X server's bell.
func (s *Session[P, M]) Bell() { s.window.Bell() }

// Quit ends the program. The game stays saved.
func (s *Session[P, M]) Quit() { s.quitting = true }

// Quitting reports whether Quit was called.
func (s *Session[P, M]) Quitting() bool { return s.quitting }

// Say shows a notice until the next key or click.
func (s *Session[P, M]) Say(text string, choices ...ui.Choice) {
	s.notice, s.noticeAt = ui.Notice{Text: text, Choices: choices}, s.now
}

// Notice returns the notice's text, or "".
func (s *Session[P, M]) Notice() string { return s.notice.Text }

// Refuse says why something cannot be done.
func (s *Session[P, M]) Refuse(reason error) { s.Say(Sentence(WithSuitSymbols(reason.Error()))) }

// tell reports a fault that play can go on with, in the window and on stderr.
func (s *Session[P, M]) tell(err error) {
	s.warn(err)
	s.Say(Sentence(err.Error()))
}

// Show opens a dialog.
func (s *Session[P, M]) Show(d *ui.Dialog) { s.dialog = d }

// Dialog returns the open dialog, or nil.
func (s *Session[P, M]) Dialog() *ui.Dialog {
	if s.dialog != nil && s.dialog.Closed() {
		s.dialog = nil
	}
	return s.dialog
}
