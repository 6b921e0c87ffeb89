package play

import (
	"time"

	"xparlor/cmd/internal/store"
	"xparlor/game"
)

// Game is one game, from its deal to its end.
type Game[P game.Position[P, M], M game.Move] struct {
	*game.History[P, M]
	ID       string
	Origin   store.Origin
	Played   time.Duration
	Touched  time.Time // when it was dealt or last played
	Assisted bool      // the coach has helped
	Ended    bool      // its result is counted

	own int // how many of the moves, from the first, are the player's and not the solver's
}

// saver returns a function that any goroutine may call for the game as it is now.
func (g *Game[P, M]) saver() func() store.Save {
	save := store.Save{ID: g.ID, Origin: g.Origin, Cursor: g.Cursor(), Seconds: int(g.Played.Seconds()),
		Assisted: g.Assisted, Ended: g.Ended, Touched: g.Touched}
	moves := g.Moves()
	return func() store.Save {
		save := save
		save.Moves = texts(moves)
		return save
	}
}

// moveSeparator is between the moves of a result's line.
const moveSeparator = ";"

func texts[M game.Move](moves []M) []string {
	all := make([]string, len(moves))
	for i, m := range moves {
		all[i] = m.String()
	}
	return all
}

// extend puts a line in place of the moves after the first n, to be redone from there.
func (g *Game[P, M]) extend(n int, line []M) {
	g.Seek(n)
	for _, m := range line {
		if g.Play(m) != nil {
			break
		}
	}
	g.Seek(n)
}

// Keeping is how the game on the table is kept.
type Keeping uint8

// The ways of keeping a game.
const (
	Saved          Keeping = iota // counted, and saved at every change
	SavedOnceMoved                // likewise from its first move; until then an earlier game keeps the file
	Practice                      // neither counted nor saved
	Preview                       // only there to be looked at
)

// ChangeKind is how a position came about.
type ChangeKind uint8

// The kinds of change.
const (
	Unmoved   ChangeKind = iota // the position is the same
	Opened                      // a game begins, and should be shown as it stands
	Dealt                       // a game begins, and dealing it may be shown
	Previewed                   // a stand-in, while a winnable deal is looked for
	Played                      // by one move, or a redo
	Jumped                      // by an undo or a restart
)

// Change is all that follows from one call on a [State].
type Change[P, M any] struct {
	Kind    ChangeKind
	Before  P    // for Played
	Move    M    // likewise
	Arrived bool // the move brought the game to its end

	Results []store.Result    // to count, before the save
	Save    func() store.Save // nil if there is nothing to save
	Discard bool              // the save is then to be removed
}

// Begins reports whether the change is to another game.
func (c Change[P, M]) Begins() bool { return c.Kind >= Opened && c.Kind <= Previewed }
