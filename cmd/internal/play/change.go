package play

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

	Facts   []Fact      // for the record, before the save
	Save    func() Save // nil if there is nothing to save
	Discard bool        // the saved game is to be removed
}

// Begins reports whether the change is to another game.
func (c Change[P, M]) Begins() bool { return c.Kind >= Opened && c.Kind <= Previewed }
