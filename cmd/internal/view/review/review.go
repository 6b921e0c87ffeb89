// Package review is the panel in which a player goes through a game.
//
// A [Review] has a stop for each move, with its judgement, which a goroutine fills in. From a
// stop the player may step into a line, and come back. Like a game's window it is an input,
// which returns intents, and a drawing, which changes nothing.
package review

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/words"
	"xparlor/game"
)

// Review is one game being reviewed.
type Review[P game.Position[P, M], M game.Move] struct {
	game     *play.Game[P, M] // for how it started; its history is not read again
	teller   coach.Teller[P, M]
	seen     func(P) P
	stops    []stop[P, M] // the last is the final position, and has no move
	cursor   int
	branch   *branch[P, M] // the line that is being stepped through, if any
	finished bool
	footnote words.Message // on how it was judged
	steered  bool          // the player has moved the cursor, so it no longer goes to the mistake by itself
	dragging bool
	cancel   context.CancelFunc

	mu    sync.Mutex
	found map[int]coach.Judgement[M] // since the last Collect
	last  *ending[P, M]              // once the search is done
}

// stop is a position of the game, and the move that was made in it.
type stop[P, M any] struct {
	position P
	made     []M // the moves that lead to it
	after    int // how many of those stand
	move     M
	coach.Judgement[M]
}

// ending is what a review finds last.
type ending[P, M any] struct {
	undone   []stop[P, M]
	footnote words.Message
}

// Plan is how a game is to be reviewed.
type Plan[P game.Position[P, M], M game.Move] struct {
	coach.Teller[P, M]
	Method coach.Reviewer[P, M]
	// Footnote goes after the summary, and may take a search.
	Footnote func(context.Context) words.Message
	// Seen returns a position without what a line must not give away.
	Seen func(P) P
}

// Start starts to review a game's moves up to its cursor, and those that were taken back.
// It calls wake when [Review.Collect] has something to take.
func Start[P game.Position[P, M], M game.Move](g *play.Game[P, M], plan Plan[P, M], wake func()) *Review[P, M] {
	ctx, cancel := context.WithCancel(context.Background())
	r, h, detours := &Review[P, M]{game: g, teller: plan.Teller, seen: plan.Seen, cancel: cancel, found: map[int]coach.Judgement[M]{}}, g.Copy(), g.Detours()
	for i := range h.Cursor() + 1 {
		r.stops = append(r.stops, stop[P, M]{position: h.At(i), made: h.Moves()[:i], after: i})
		if i < h.Cursor() {
			r.stops[i].move = h.Moves()[i]
		}
	}
	tell := func(note func()) {
		r.mu.Lock()
		defer r.mu.Unlock()
		note()
		wake()
	}
	go func() {
		plan.Method.Review(ctx, h, func(move int, j coach.Judgement[M]) { tell(func() { r.found[move] = j }) })
		last := ending[P, M]{undoneMistakes(ctx, h, detours, plan.Method), plan.Footnote(ctx)}
		tell(func() { r.last = &last })
	}()
	return r
}

func undoneMistakes[P game.Position[P, M], M game.Move](ctx context.Context, h *game.History[P, M], detours []play.Detour[M], method coach.Reviewer[P, M]) (stops []stop[P, M]) {
	met := map[string]bool{}
	for _, d := range detours {
		tried := game.NewHistory(h.At(d.After))
		for i := 0; i < len(d.Moves) && tried.Play(d.Moves[i]) == nil; i++ {
		}
		mistakes := method.Mistakes(ctx, tried)
		for _, i := range slices.Sorted(maps.Keys(mistakes)) {
			s := stop[P, M]{tried.At(i), slices.Concat(h.Moves()[:d.After], d.Moves[:i]), d.After, d.Moves[i], mistakes[i]}
			madeAgain := len(s.made) < h.Cursor() && slices.Equal(h.Moves()[:len(s.made)+1], append(slices.Clip(s.made), s.move))
			if key := fmt.Sprint(s.position, s.move); !met[key] && !madeAgain {
				s.Undone, met[key] = true, true
				stops = append(stops, s)
			}
		}
	}
	return stops
}

// Stop ends the search.
func (r *Review[P, M]) Stop() { r.cancel() }

// Thinking reports whether judgements are yet to be collected.
func (r *Review[P, M]) Thinking() bool { return !r.finished }

// Collect takes the judgements that have been found. Until the player steers,
// it says when to show the move that mattered most.
func (r *Review[P, M]) Collect() (worst Seek, due bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for move, j := range r.found {
		r.stops[move].Judgement = j
	}
	clear(r.found)
	if r.last != nil && !r.finished {
		r.finished, r.footnote = true, r.last.footnote
		for _, s := range r.last.undone {
			at := slices.IndexFunc(r.stops, func(main stop[P, M]) bool { return !main.Undone && main.after == s.after })
			if r.stops = slices.Insert(r.stops, at, s); at <= r.cursor {
				r.cursor++
			}
		}
	}
	at, found := r.worst()
	return Seek(at), found && !r.steered && at != r.cursor && (r.finished || r.stops[at].Word == coach.Blunder)
}

// judged returns the judgements of the stops that have a move.
func (r *Review[P, M]) judged() []coach.Judgement[M] {
	all := make([]coach.Judgement[M], len(r.stops)-1)
	for i := range all {
		all[i] = r.stops[i].Judgement
	}
	return all
}

// worst returns the mistake that stands, or else one that was taken back, or else the move that cost most.
func (r *Review[P, M]) worst() (at int, found bool) {
	for _, undone := range []bool{false, true} {
		if at := slices.IndexFunc(r.stops, func(s stop[P, M]) bool { return s.Word == coach.Blunder && s.Undone == undone }); at >= 0 {
			return at, true
		}
	}
	if ranked := coach.ByCost(r.judged()); len(ranked) > 0 {
		return ranked[0], true
	}
	return 0, false
}

// Mistakes returns the positions of the mistakes, whether or not they were taken back.
func (r *Review[P, M]) Mistakes() (positions []P) {
	for _, s := range r.stops {
		if s.Word == coach.Blunder || s.Odds != nil && s.Cost >= coach.GraveCost {
			positions = append(positions, s.position)
		}
	}
	return positions
}

// Game returns the game that is being reviewed.
func (r *Review[P, M]) Game() *play.Game[P, M] { return r.game }

// Shown is what a review has on the table.
type Shown[P, M any] struct {
	Position, Start P
	Moves           int
	Played, Better  *M
	Mistake         bool // the move played
	Lit             []M
}

// Shown returns what is to be on the table.
func (r *Review[P, M]) Shown() Shown[P, M] {
	s := &r.stops[r.cursor]
	shown := Shown[P, M]{Position: s.position, Start: r.stops[0].position, Moves: len(s.made), Mistake: s.Word == coach.Blunder}
	if r.stops[0].Undone {
		shown.Start = r.stops[slices.IndexFunc(r.stops, func(s stop[P, M]) bool { return !s.Undone })].position
	}
	if b := r.branch; b != nil {
		shown.Position, shown.Moves, shown.Mistake = b.Position(), shown.Moves+b.Cursor(), false
		if next := b.Moves()[b.Cursor():]; len(next) > 0 && b.better {
			shown.Better = &next[0]
		} else if len(next) > 0 {
			shown.Played = &next[0]
		}
	} else if r.cursor < len(r.stops)-1 {
		if shown.Played = &s.move; len(s.Better) > 0 {
			shown.Better = &s.Better[0]
		}
	}
	if lit := r.idea().Lit; lit != nil {
		shown.Lit = lit(shown.Position)
	}
	return shown
}

func (r *Review[P, M]) idea() coach.Idea[P, M] {
	if s := r.stops[r.cursor]; len(s.Better) > 0 {
		return r.teller.Idea(s.position, s.move, s.Better)
	}
	return coach.Idea[P, M]{}
}

// Practice returns a new game that has come as far as the stop at the cursor.
func (r *Review[P, M]) Practice() *play.Game[P, M] {
	h := game.NewHistory(r.Shown().Start)
	for _, m := range r.stops[r.cursor].made {
		h.Play(m) // it has been played before
	}
	g := play.NewGame(r.game.Origin, h)
	g.CopyOf = r.game.CopyOf
	return g
}
