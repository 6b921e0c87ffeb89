package play

import (
	"slices"
	"time"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/game"
)

// Game is one game, from its deal to its end.
type Game[P game.Position[P, M], M game.Move] struct {
	*game.History[P, M]
	ID     string
	Origin Origin
	DealOf Date   // the day whose deal this is, if there is one
	CopyOf Origin // the deal that help with it is help with: its own, unless it was copied from another game
	Played time.Duration
	Quiz   Quiz
	Grade  grade.Grade // if it was dealt for having that one

	touched  time.Time // when it was dealt or last played
	day      Date      // DealOf, once a move was made on that day
	undos    Number
	assisted bool // a move was made after the coach had spoken about the deal
	ended    bool // its result is counted
	own      int  // how many of the moves, from the first, are the player's and not the solver's
	longest  line[P, M]
	undone   []Detour[M]
}

// line is some moves from the start, and where they lead.
type line[P, M any] struct {
	moves []M
	end   P
}

// NewGame returns a game that has a history. It has no id until it is put on the table.
func NewGame[P game.Position[P, M], M game.Move](origin Origin, h *game.History[P, M]) *Game[P, M] {
	g := &Game[P, M]{History: h, Origin: origin, CopyOf: origin, undos: Known(0)}
	g.claim()
	return g
}

// Begun reports whether the player has made a move, even one that they took back.
func (g *Game[P, M]) Begun() bool { return len(g.longest.moves) > 0 }

// BySolver reports whether the position was reached by the solver's moves.
func (g *Game[P, M]) BySolver() bool { return g.Cursor() > g.own }

func (g *Game[P, M]) lineSoFar() line[P, M] { return line[P, M]{g.Moves()[:g.Cursor()], g.Position()} }

// claim makes the moves up to the cursor the player's own.
func (g *Game[P, M]) claim() {
	g.own = g.Cursor()
	if g.own >= len(g.longest.moves) {
		g.longest = g.lineSoFar()
	}
}

// extend puts a line in place of the moves after the first n, to be redone from there.
func (g *Game[P, M]) extend(n int, line []M) {
	g.Seek(n)
	g.undone = g.Detours()
	for _, m := range line {
		if g.Play(m) != nil {
			break
		}
	}
	g.Seek(n)
}

// Detour is moves that were taken back. They branch off after so many of those that stand.
type Detour[M any] struct {
	After int `json:"after"`
	Moves []M `json:"moves"`
}

// The most detours that a game keeps, and the most moves of each.
const maxDetours, longestDetour = 20, 100

// Detours returns the player's moves that do not lead to the position at the cursor.
func (g *Game[P, M]) Detours() (all []Detour[M]) {
	n, moves := g.Cursor(), g.Moves()
	for _, d := range append(slices.Clip(g.undone), Detour[M]{n, moves[n:max(g.own, n)]}) {
		if d.After > n {
			d = Detour[M]{n, slices.Concat(moves[n:d.After], d.Moves)}
		}
		if len(d.Moves) > 0 {
			all = append(all, Detour[M]{d.After, d.Moves[:min(len(d.Moves), longestDetour)]})
		}
	}
	return all[max(len(all)-maxDetours, 0):]
}
