// Package app is everything that the four commands do alike.
//
// A command describes its [Game] and calls [Main]. That reads the flags and
// either answers on stdout, or opens a window and runs a [Session]: the one
// goroutine that owns the game, counts its result, saves it, and consults the
// coach. The command's own [View] draws the position and turns input into calls
// on the session.
package app

import (
	"image"
	"time"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/shell"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/game"
	"xparlor/solver"
	"xparlor/x11/scene"
)

// Game describes a game. The fields after NewView may be left out.
type Game[P game.Position[P, M], M game.Move] struct {
	Name, Class, Title string // of the command, its X class and its window
	Icon               bitmaps.Icon
	Help               []ui.Row // the rules, and the game's own keys
	Variant            func(name string) (Variant[P], bool)
	Parse              func([]game.Line) (P, error)
	ParseMove          func(string) (M, error)
	Describe           func(M) string // a move in a player's words
	Solve              solver.Func[P, M]
	NewView            func(*Session[P, M]) View[P, M]

	Settings []*Setting
	// Operands is the usage of the arguments that are not flags, and Prepare
	// takes them once the flags are read. It returns the deal that they name, if any.
	Operands string
	Prepare  func(operands []string, note func(error)) (*game.Deal, error)
	// Chosen names the variant that the settings choose.
	Chosen func() string
	// SeparateVariants gives each variant a saved game and statistics of its own.
	SeparateVariants bool
	// Seeded calls a deal a seed, allows 0, and leaves naming one to Prepare.
	Seeded bool
	// Resume, if set and off, makes a start deal afresh. The saved game then
	// stays until the first move.
	Resume *Setting
	// NewGameIsLoss counts leaving by New Game even when no move was made.
	NewGameIsLoss bool
	// CountsHopeless tells which losses were of deals that cannot be won.
	CountsHopeless bool
	// Cost counts a move in a game where the fewest are best, and there is a par.
	Cost func(P, M) int
	// Score scores a position. With PlaysForScore the score is the aim, only a
	// finished game has one, and a dead end finishes it.
	Score         func(P) int
	PlaysForScore bool
	// Inherit returns an old program's record and game, for the first start.
	Inherit func() (store.Stats, *P, error)
}

// Variant is one size of a game.
type Variant[P any] struct {
	Title string // for the head of its high-score table
	Deal  func(game.Deal) P
	Next  func(game.Deal) game.Deal // the deal that follows; nil for one at random
}

// OnlyVariant is [Game.Variant] for a game of one size.
func OnlyVariant[P any](deal func(game.Deal) P) func(string) (Variant[P], bool) {
	return func(name string) (Variant[P], bool) { return Variant[P]{Deal: deal}, name == "" }
}

// View is a game's window. It decides no rule.
type View[P, M any] interface {
	// Shape returns the window that the game would like.
	Shape(scale float64, screen image.Point) (Shape, error)
	// Changed says that the session's position is another.
	Changed(Change[P, M])
	// Handle sees input before the common keys do, and reports whether it used it.
	Handle(scene.Event) bool
	// Draw draws the whole window, and says where notices may lie.
	Draw(*ui.Canvas) Stage
	// Menu returns the game's own entries for the menu.
	Menu() []ui.Row
	// Close is called when the program ends.
	Close()
}

// Shape is the size and place of a window.
type Shape = shell.Shape

// FixedShape is the shape of a game that is designed for one size.
func FixedShape(design image.Point, scale float64) Shape {
	return Shape{Design: design, Size: ui.ScaledSize(design, scale)}
}

// Stage is what a view tells the session about a frame.
type Stage struct {
	Notices      image.Rectangle
	NoticesAtTop bool
	Avoid        []image.Rectangle // what notices should not hide; the oftener listed, the less
	Palette      *ui.Palette       // nil for all colours
}

// MarkWeight is how often [Stage.Avoid] lists what a notice speaks of.
const MarkWeight = 50

// ChangeKind is how a position came about.
type ChangeKind uint8

// The kinds of change.
const (
	Opened  ChangeKind = iota // a game begins, and should be shown as it stands
	Dealt                     // a game begins, and dealing it may be shown
	Waiting                   // a stand-in, while a winnable deal is looked for
	Played                    // by one move, or a redo
	Jumped                    // by an undo or a restart
)

// Change is a change of position. Before and Move are set for Played.
type Change[P, M any] struct {
	Kind   ChangeKind
	Before P
	Move   M
}

// Begins reports whether the change is to another game.
func (c Change[P, M]) Begins() bool { return c.Kind <= Waiting }

func (g *Game[P, M]) dealWord() string {
	if g.Seeded {
		return "seed"
	}
	return "deal"
}

func (g *Game[P, M]) firstDeal() game.Deal {
	if g.Seeded {
		return 0
	}
	return 1
}

func (g *Game[P, M]) chosen() string {
	if g.Chosen == nil {
		return ""
	}
	return g.Chosen()
}

// variant returns a variant whose name is known to be good.
func (g *Game[P, M]) variant(name string) Variant[P] {
	v, _ := g.Variant(name)
	return v
}

// storeName names the files of the chosen variant.
func (g *Game[P, M]) storeName() string {
	if g.SeparateVariants {
		return g.Name + "-" + g.chosen()
	}
	return g.Name
}

// over reports whether play has come to the end that is counted.
func (g *Game[P, M]) over(p P) bool { return p.Won() || g.PlaysForScore && p.DeadEnd() != nil }

func (g *Game[P, M]) defaultBudget() time.Duration {
	if g.PlaysForScore {
		return 2 * time.Second
	}
	return 10 * time.Second
}

// inherited returns what the first start takes over from an old program.
func (g *Game[P, M]) inherited() (store.Stats, *P, error) {
	if g.Inherit == nil || !store.IsNew(g.storeName()) {
		return store.Stats{}, nil, nil
	}
	return g.Inherit()
}
