package play

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"xparlor/cmd/internal/store"
	"xparlor/game"
)

// Rules is what must be known of a game to start it, read it and count it.
type Rules[P game.Position[P, M], M game.Move] struct {
	Variant   func(name string) (Variant[P], bool)
	Parse     func([]game.Line) (P, error)
	ParseMove func(string) (M, error)
	Counting  Counting[P]
	// Finish, if set, returns the moves that win where nothing is left to decide.
	Finish func(P) []M
}

// Variant is one size of a game.
type Variant[P any] struct {
	Title string
	Deal  func(game.Deal) P
	Next  func(game.Deal) game.Deal // the deal that follows; nil for one at random
}

// OnlyVariant is [Rules.Variant] for a game of one size.
func OnlyVariant[P any](deal func(game.Deal) P) func(string) (Variant[P], bool) {
	return func(name string) (Variant[P], bool) { return Variant[P]{Deal: deal}, name == "" }
}

// Counting is how a game counts. With the zero value only a win ends it, and it has no score.
type Counting[P any] struct {
	// Stuck, if set, tells the positions that end a game without winning it.
	Stuck func(P) bool
	// Score, if set, returns the score of a game that ends in a position, if it has one.
	Score func(P) (int, bool)
	// Untouched makes New Game a loss even when no move was made.
	Untouched bool
}

// Over reports whether play has come to the end that is counted.
func (r Rules[P, M]) Over(p P) bool { return p.Won() || r.Counting.Stuck != nil && r.Counting.Stuck(p) }

// ForcedWin returns the moves that win from p with no decision: by the game's own
// rule, or because each is the only one.
func (r Rules[P, M]) ForcedWin(p P) (line []M) {
	const longest = 100 // a lone move may lead back and forth for ever
	if r.Finish != nil {
		line = r.Finish(p)
		if line != nil {
			return line
		}
	}
	for !p.Won() {
		moves := p.Moves()
		if len(moves) != 1 || len(line) == longest {
			return nil
		}
		p, _ = p.Apply(moves[0])
		line = append(line, moves[0])
	}
	return line
}

// Start returns a game at its first position. It has no id until it is put on the table.
func (r Rules[P, M]) Start(origin store.Origin) (*Game[P, M], error) {
	variant, ok := r.Variant(origin.Variant)
	if !ok || origin.Deal > game.MaxDeal {
		return nil, fmt.Errorf("the variant %.40q has no number %d", origin.Variant, origin.Deal)
	}
	if origin.Numbered() {
		return &Game[P, M]{History: game.NewHistory(variant.Deal(origin.Deal)), Origin: origin}, nil
	}
	lines, err := game.ReadText(strings.NewReader(origin.Layout))
	if err != nil {
		return nil, err
	}
	start, err := r.Parse(lines)
	if err != nil {
		return nil, err
	}
	return &Game[P, M]{History: game.NewHistory(start), Origin: origin}, nil
}

// Restore replays a save.
func (r Rules[P, M]) Restore(save store.Save) (*Game[P, M], error) {
	g, err := r.Start(save.Origin)
	if err != nil {
		return nil, err
	}
	for i, text := range save.Moves {
		if err := r.PlayText(g, text); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	g.Seek(save.Cursor)
	if g.Cursor() != save.Cursor || save.ID == "" {
		return nil, errors.New("its id or its cursor is wrong")
	}
	g.ID, g.Played, g.Touched = save.ID, time.Duration(save.Seconds)*time.Second, save.Touched
	g.Assisted, g.Ended = save.Assisted, save.Ended
	return g, nil
}

// Recall replays a counted game.
func (r Rules[P, M]) Recall(result store.Result) (*Game[P, M], error) {
	moves := strings.Split(result.Line, moveSeparator)
	return r.Restore(store.Save{ID: result.ID, Origin: result.Origin, Moves: moves, Cursor: len(moves)})
}

// PlayText makes a move that is given in text form.
func (r Rules[P, M]) PlayText(g *Game[P, M], text string) error {
	m, err := r.ParseMove(text)
	if err != nil {
		return err
	}
	if err := g.Play(m); err != nil {
		return fmt.Errorf("%v: %w", m, err)
	}
	return nil
}
