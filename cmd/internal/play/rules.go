package play

import (
	"xparlor/cmd/internal/words"
	"xparlor/game"
)

// Rules is what must be known of a game to start it, read it and count it.
type Rules[P game.Position[P, M], M game.Move] struct {
	Variant   func(name string) (Variant[P], bool)
	Parse     func(game.Text) (P, error)
	ParseMove func(string) (M, error)
	Counting  Counting[P, M]
	Daily     Daily[P]
	// Finish, if set, returns the moves that win where nothing is left to decide.
	Finish func(P) []M
	Hiding *Hiding[P] // nil if all is in sight
}

// Hiding is how a game keeps cards out of sight.
type Hiding[P any] struct {
	Count   func(P) int  // of the cards that are
	Unknown func(P) bool // any card is unknown even to the program
	Mask    func(P) P    // makes all hidden cards unknown
	// Fill takes the hidden cards from the start that a position was played from, if they fit.
	Fill func(p, start P) (P, bool)
}

// Companion reports whether a start is that of a game which is played elsewhere, and whose
// cards the player names as they come into sight. Such a game is saved, but never counted.
func (r Rules[P, M]) Companion(start P) bool { return r.Hiding != nil && r.Hiding.Unknown(start) }

// Seen returns a position as the player sees it.
func (r Rules[P, M]) Seen(p P) P {
	if r.Hiding == nil {
		return p
	}
	return r.Hiding.Mask(p)
}

// Variant is one size of a game.
type Variant[P any] struct {
	Title words.Message
	Deal  func(game.Deal) P
	Next  func(game.Deal) game.Deal // the deal that follows; nil for one at random
}

// OnlyVariant is [Rules.Variant] for a game of one size.
func OnlyVariant[P any](deal func(game.Deal) P) func(string) (Variant[P], bool) {
	return func(name string) (Variant[P], bool) { return Variant[P]{Deal: deal}, name == "" }
}

// Counting is how a game counts. With the zero value only a win ends it, and it has no score.
type Counting[P, M any] struct {
	// Stuck, if set, tells the positions that end a game without winning it.
	Stuck func(P) bool
	// Score, if set, returns the score of a game that ends in a position, if it has one.
	Score func(P) (int, bool)
	// Steps, if set, returns what a move costs, in a game where the cheapest win is the best.
	Steps func(P, M) int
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

// Start returns a game at its first position. Telling a day's deal may take a short search.
func (r Rules[P, M]) Start(origin Origin) (*Game[P, M], error) {
	variant, ok := r.Variant(origin.Variant)
	if !ok || origin.Deal > game.MaxDeal {
		return nil, game.Errorf("the variant %.40q has no number %d", origin.Variant, origin.Deal)
	}
	if origin.Numbered() {
		g := NewGame(origin, game.NewHistory(variant.Deal(origin.Deal)))
		g.DealOf = r.dayOf(origin)
		return g, nil
	}
	start, err := r.Parse(game.Text(origin.Layout))
	if err != nil {
		return nil, err
	}
	return NewGame(origin, game.NewHistory(start)), nil
}

// PlayText makes a move that is given in text form.
func (r Rules[P, M]) PlayText(g *Game[P, M], text string) error {
	m, err := r.ParseMove(text)
	if err != nil {
		return err
	}
	if err := g.Play(m); err != nil {
		return game.Errorf("%v: %w", m, err)
	}
	return nil
}
