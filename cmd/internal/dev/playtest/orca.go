package playtest

import (
	"strings"
	"syscall"
	"testing"
	"time"

	"xparlor/cmd/internal/dev/xtest"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/cmd/internal/words/language"
	"xparlor/game"
)

// spokenMove is a move as a player who hears it would find it, and make it.
type spokenMove struct {
	keys        string
	label, move words.Message
}

func (m spokenMove) played() string { return words.Text("Played: %v.", m.move).Spoken() }

// spokenWin returns a win by the list of moves.
func (s Subject[P, M]) spokenWin(t *testing.T) (win []spokenMove) {
	AtHome(t)
	a := s.Open(t, with(s.Deal, "-speedup", "1000")...)
	defer a.Close()
	for _, m := range s.Winning(t).Moves() {
		i, moves := choiceOf(a, m)
		keys := strings.Repeat("Down ", i)
		if back := len(moves) + 1 - i; back < i { // past the button
			keys = strings.Repeat("Up ", back)
		}
		made := moves[i].Intent.(view.Move[M]).Move
		win = append(win, spokenMove{keys, moves[i].Label, s.New().Describe(a.Position(), made)})
		a.Activate(moves[i].Intent)
	}
	return win
}

// TestOrca has Orca speak a whole game in a language, and then its review and the statistics. It returns all that was said.
func TestOrca[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M], code string) string {
	win := s.spokenWin(t)
	language.Use(code)
	defer language.Use()
	x, player := xtest.Start(t, Screen), NewPlayer(t)
	bus := x.StartBus()
	bus.StartAccessibility()
	orca := bus.StartOrca()
	defer orca.Stop()
	player.Env = append(player.Env, bus.Env, "LANG=C.UTF-8", "LANGUAGE="+code, "LC_MESSAGES="+code)
	a := player.Open(x, s.Deal...)
	a.Focus(true)
	orca.Hears(s.New().Title.Spoken())
	for _, m := range win {
		a.Keys("ctrl+m ctrl+m " + m.keys)
		orca.Hears(m.label.Spoken())
		a.Keys("Return")
		orca.Hears(m.played())
	}
	before, after, _ := strings.Cut(s.New().Words.WonIn.With(words.Data("|")).Spoken(), "|")
	orca.Hears(before)
	orca.Hears(after)
	Expect(t, player.Stats(s.Resume...)["wins"] == 1, "the win was not counted")
	t.Logf("%d moves, %d words", len(win), len(strings.Fields(strings.ReplaceAll(orca.Spoken(), xtest.Interrupted, ""))))
	a.Keys("Escape ctrl+e Home")
	orca.Hears(words.Text("Move %d: %v.", 1, win[0].move).Spoken())
	a.Keys("Escape ctrl+t")
	orca.Hears(words.Series(words.Text("Wins"), words.Number(1)).Spoken())
	return orca.Spoken()
}

// TestReaderMishaps has a reader start late, freeze and die, and then its bus. The game must go on, and speak again.
func TestReaderMishaps[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	win, h := s.spokenWin(t), s.Winning(t)
	x, player := xtest.Start(t, Screen), NewPlayer(t)
	bus := x.StartBus()
	player.Env = append(player.Env, bus.Env)
	a := player.Open(x, s.Deal...)
	a.Focus(true)
	s.move(a, h.At(0), h.Moves()[0], 1)
	goesOn := func() { undoAndRedo(s, a, player, h, a.Keys, "ctrl+z", "ctrl+y") }
	goesOn()
	time.Sleep(300 * time.Millisecond) // it has looked for a reader by then
	Expect(t, !bus.Has("org.a11y.Bus"), "the game has started the accessibility bus")

	serves := func() (*xtest.Orca, func(syscall.Signal)) {
		signal, orca := bus.StartAccessibility(), bus.StartOrca()
		orca.Hears(s.New().Title.Spoken())
		goesOn()
		orca.Hears(xtest.Interrupted)
		orca.Hears(win[0].played())
		return orca, signal
	}
	orca, signalBus := serves()

	// The keypad's Enter is Orca's "where am I", and so must not start a new game.
	a.Keys("F10")
	orca.Hears("New game")
	a.Keys("KP_Enter")
	orca.Hears("New game")
	bus.DoAction("Undo")
	s.Reaches(a, player, h.At(0))
	bus.DoAction(win[0].label.Spoken())
	s.Reaches(a, player, h.At(1))
	orca.Hears(win[0].played())

	orca.Signal(syscall.SIGSTOP)
	goesOn()
	orca.Stop()
	goesOn()
	signalBus(syscall.SIGSTOP)
	a.Keys(strings.Repeat("ctrl+a ", 400)) // more than its socket holds
	goesOn()
	signalBus(syscall.SIGKILL)
	goesOn()
	serves()
	a.Keys("ctrl+q")
	expectCleanEnd(t, a)
}
