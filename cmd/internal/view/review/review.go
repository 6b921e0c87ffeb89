// Package review is the panel in which a player goes through a game.
//
// A [Review] has a copy of the game, a cursor into it, and the judgements so far,
// which a goroutine fills in. Like a game's window it is an input, which returns
// intents, and a drawing, which changes nothing.
package review

import (
	"context"
	"image"
	"sync"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/x11/scene"
)

// What the panel can ask for.
type (
	// Seek shows the position after so many moves.
	Seek int
	// TryAgain plays on from the position shown, as practice.
	TryAgain struct{}
	// Close ends the review.
	Close struct{}
)

// Intent makes it a [ui.Intent].
func (Seek) Intent() {}

// Intent makes it a [ui.Intent].
func (TryAgain) Intent() {}

// Intent makes it a [ui.Intent].
func (Close) Intent() {}

// Review is one game being reviewed.
type Review[P game.Position[P, M], M game.Move] struct {
	origin, copyOf play.Origin
	cursor         int                 // the position shown is the one after so many moves
	game           *game.History[P, M] // never changed, since the goroutine reads it
	judged         []coach.Judgement[M]
	finished       bool
	footnote       words.Message // on how it was judged
	steered        bool          // the player has moved the cursor, so it no longer goes to the mistake by itself
	dragging       bool
	stop           context.CancelFunc

	mu    sync.Mutex
	found map[int]coach.Judgement[M] // since the last Collect
	done  bool
	last  words.Message // the footnote, once the search is done
}

// Start starts to review a game's moves up to its cursor. The footnote is for the summary, and may take a search. It calls wake when
// [Review.Collect] has something to take.
func Start[P game.Position[P, M], M game.Move](g *play.Game[P, M], method coach.Reviewer[P, M], footnote func(context.Context) words.Message, wake func()) *Review[P, M] {
	ctx, stop := context.WithCancel(context.Background())
	r := &Review[P, M]{origin: g.Origin, copyOf: g.CopyOf, game: g.Copy(), judged: make([]coach.Judgement[M], g.Cursor()), stop: stop, found: map[int]coach.Judgement[M]{}}
	tell := func(note func()) {
		r.mu.Lock()
		defer r.mu.Unlock()
		note()
		wake()
	}
	go func() {
		method.Review(ctx, r.game, func(move int, j coach.Judgement[M]) { tell(func() { r.found[move] = j }) })
		last := footnote(ctx)
		tell(func() { r.done, r.last = true, last })
	}()
	return r
}

// Stop ends the search.
func (r *Review[P, M]) Stop() { r.stop() }

// Thinking reports whether judgements are yet to be collected.
func (r *Review[P, M]) Thinking() bool { return !r.finished }

// Collect takes the judgements that have been found. Until the player steers,
// it says when to show the move that mattered most.
func (r *Review[P, M]) Collect() (worst int, due bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for move, j := range r.found {
		r.judged[move] = j
	}
	clear(r.found)
	r.finished, r.footnote = r.done, r.last
	worst, found := r.worst()
	return worst, found && !r.steered && worst != r.cursor && (r.finished || r.judged[worst].Word == coach.Blunder)
}

// worst returns the mistake, or else the move that cost most.
func (r *Review[P, M]) worst() (move int, found bool) {
	for i, j := range r.judged {
		if j.Word == coach.Blunder {
			return i, true
		}
	}
	if ranked := coach.ByCost(r.judged); len(ranked) > 0 {
		return ranked[0], true
	}
	return 0, false
}

// Show moves to the position after n moves, which the player has asked for or not.
func (r *Review[P, M]) Show(n int, asked bool) { r.cursor, r.steered = n, r.steered || asked }

// Cursor returns how many moves lead to the position shown.
func (r *Review[P, M]) Cursor() int { return r.cursor }

// Origin returns how the game started.
func (r *Review[P, M]) Origin() play.Origin { return r.origin }

// Position returns the position shown.
func (r *Review[P, M]) Position() P { return r.game.At(r.cursor) }

// Start returns the game's first position.
func (r *Review[P, M]) Start() P { return r.game.At(0) }

// Practice returns a new game that has come as far as the position shown.
func (r *Review[P, M]) Practice() *play.Game[P, M] {
	h := game.NewHistory(r.Start())
	for _, m := range r.game.Moves()[:r.cursor] {
		h.Play(m) // it has been played before
	}
	g := play.NewGame(r.origin, h)
	g.CopyOf = r.copyOf
	return g
}

// Move returns the move that was made in the position shown, and its judgement.
func (r *Review[P, M]) Move() (m M, j coach.Judgement[M], made bool) {
	if r.cursor == len(r.judged) {
		return m, j, false
	}
	return r.game.Moves()[r.cursor], r.judged[r.cursor], true
}

// Handle returns what an event means. The panel lies in an area, at a zoom.
func (r *Review[P, M]) Handle(e scene.Event, area image.Rectangle, zoom float64) (intent ui.Intent) {
	timeline := lay(area, zoom).timeline
	under := func(at image.Point) ui.Intent {
		return r.seek((at.X - timeline.Min.X) * (len(r.judged) + 1) / max(timeline.Dx(), 1))
	}
	switch e := e.(type) {
	case scene.Key:
		return r.press(e)
	case scene.Wheel:
		if e.Down {
			return r.seek(r.cursor + 1)
		}
		return r.seek(r.cursor - 1)
	case scene.Press:
		r.dragging = e.At.In(timeline.Inset(-ui.Scaled(4, zoom)))
		if r.dragging {
			return under(e.At)
		}
	case scene.Motion:
		if r.dragging {
			return under(e.At)
		}
	case scene.Release, scene.Cancel:
		r.dragging = false
	}
	return nil
}

func (r *Review[P, M]) press(key scene.Key) ui.Intent {
	switch code := key.Code; {
	case code == scene.Left, key.Ctrl && code == 'z':
		return r.seek(r.cursor - 1)
	case code == scene.Right, key.Ctrl && code == 'y':
		return r.seek(r.cursor + 1)
	case code == scene.Home:
		return r.seek(0)
	case code == scene.End:
		return r.seek(len(r.judged))
	case code == scene.Up, code == scene.PageUp:
		return r.seek(r.slip(-1))
	case code == scene.Down, code == scene.PageDown, code == scene.Tab:
		return r.seek(r.slip(1))
	case key.Repeat:
	case code == scene.Enter:
		return ui.If(r.canTry(), TryAgain{})
	case code == scene.Escape, code == scene.Back, code == 'q', key.Ctrl && code == 'e':
		return Close{}
	}
	return nil
}

// describeTimeline gives the timeline as a field that steps through the game.
func (r *Review[P, M]) describeTimeline(bounds image.Rectangle) ui.Node {
	step := func(label words.Message, to int) ui.Choice {
		return ui.Choice{Label: label, Intent: ui.If(to != r.cursor && to >= 0 && to <= len(r.judged), Seek(to))}
	}
	return ui.Node{Role: ui.FieldRole, Name: words.Text("Moves made"), Value: words.Number(r.cursor), Bounds: bounds, State: ui.Focused,
		Actions: []ui.Choice{step(words.Text("Previous"), r.cursor-1), step(words.Text("Next"), r.cursor+1),
			step(words.Text("Previous mistake"), r.slip(-1)), step(words.Text("Next mistake"), r.slip(1))}}
}

// canTry reports whether there is a move to try, and any point in trying.
func (r *Review[P, M]) canTry() bool {
	return len(r.Position().Moves()) > 0 && r.judged[0].Word != coach.Lost
}

func (r *Review[P, M]) seek(n int) ui.Intent {
	n, r.steered = min(max(n, 0), len(r.judged)), true
	return ui.If(n != r.cursor, Seek(n))
}

// slip returns the next move in a direction that was a mistake or cost something, or else the cursor.
func (r *Review[P, M]) slip(by int) int {
	for i := r.cursor + by; i >= 0 && i < len(r.judged); i += by {
		if r.judged[i].Word >= coach.Costs {
			return i
		}
	}
	return r.cursor
}
