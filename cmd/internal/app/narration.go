package app

import (
	"image"
	"slices"
	"time"

	"xparlor/cmd/internal/desktop/access"
	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/x11/scene"
)

const (
	// animating is how soon a next frame must be due for this one to be kept from the reader.
	animating = 50 * time.Millisecond
	// mostMovesTold is how many moves are named one by one, when several come at once.
	mostMovesTold = 3
)

// Reader is a screen reader, as an [access.Bridge] reaches it.
type Reader interface {
	Listening() bool
	Publish(access.Screen)
	Asked() ui.Intent
}

// Placed is what a screen reader needs to know of a window.
type Placed interface {
	Focused() bool
	Origin() image.Point
}

// Narrated is a session that a screen reader can follow and steer. While none listens, it is only the session.
type Narrated[P game.Position[P, M], M game.Move] struct {
	*Session[P, M]
	reader Reader
	window Placed

	told     told[P, M]
	narrator access.Narrator
	says     []words.Message // at the next frame
	stroke   scene.Event     // the last key or click since the last frame
	hovered  bool            // only the pointer has moved since then
	lastKey  scene.Key
	repeats  int // of that key, in a row
}

// told is what the reader has heard of the game.
type told[P game.Position[P, M], M game.Move] struct {
	game  *play.Game[P, M]
	moves []M
	lamps []string
}

// Narrate lets a reader follow a session in a window.
func Narrate[P game.Position[P, M], M game.Move](s *Session[P, M], reader Reader, window Placed) *Narrated[P, M] {
	return &Narrated[P, M]{Session: s, reader: reader, window: window}
}

// Handle takes the keys that read aloud, which work over anything and disturb nothing, and passes all else on.
func (n *Narrated[P, M]) Handle(e scene.Event, now time.Time) {
	_, isMotion := e.(scene.Motion)
	n.hovered = isMotion && n.stroke == nil
	if key, isKey := e.(scene.Key); isKey && n.reader.Listening() && n.read(key, now) {
		return
	}
	if shell.IsStroke(e) {
		n.stroke = e
	}
	n.Session.Handle(e, now)
}

// read reports whether a key is one of those that read aloud, and does as it asks.
func (n *Narrated[P, M]) read(key scene.Key, now time.Time) bool {
	held := key.Repeat
	key.Repeat, key.Shift = false, false
	if key != n.lastKey {
		n.lastKey, n.repeats = key, 0
	} else if !held {
		n.repeats++
	}
	if key != access.TableKey && key != access.PileKey && key != access.MovesKey {
		return false
	}
	n.Tick(now)
	n.Session.Frame() // the outline must show what the keys before this one brought about
	outline, s := n.Outline(), n.snapshot()
	switch moves := access.Moves(outline); {
	case held:
	case key == access.PileKey:
		n.says = []words.Message{access.ReadPart(outline, n.repeats)}
	case s.Dialog != nil:
		n.says = access.ReadAll(outline)
	case key == access.TableKey:
		n.says = slices.Concat([]words.Message{s.Status()}, lampsOf(s.Record), access.ReadAll(outline))
	case moves == nil:
		n.says = []words.Message{words.Text("No move can be made.")}
	case n.repeats > 0:
		n.Session.Handle(shell.Activation{Intent: view.Show{Dialog: movesDialog(moves)}}, now)
	default:
		n.says = []words.Message{words.Plural("There is %d move.", "There are %d moves.").With(len(moves))}
		for _, move := range moves {
			n.says = append(n.says, move.Label)
		}
		n.says = append(n.says, words.Text("Press %v again to choose one.", ui.KeyName(key)))
	}
	return true
}

// movesDialog lets the moves be heard one at a time, and one be made.
func movesDialog(moves []ui.Choice) *ui.Dialog {
	var rows []ui.Row
	for _, move := range moves {
		rows = append(rows, ui.Row{Text: move.Label, Intent: move.Intent})
	}
	return &ui.Dialog{Title: words.Text("Choose a move"), Width: 480, Aside: true, Focus: 1, Rows: ui.Fixed(rows...), Buttons: []ui.Choice{{Label: words.Text("Cancel")}}}
}

// Collect also does what the reader has asked for.
func (n *Narrated[P, M]) Collect(now time.Time) {
	n.hovered = false
	if !n.errand.Busy() { // first, while the window is still as the reader saw it
		if intent := n.reader.Asked(); intent != nil {
			n.Handle(shell.Activation{Intent: intent}, now)
		}
	} else {
		defer n.wakeIfBack()
	}
	n.Session.Collect(now)
}

// wakeIfBack has the loop come round again after an errand, for a request that has waited for it.
func (n *Narrated[P, M]) wakeIfBack() {
	if n.reader.Listening() && !n.errand.Busy() {
		n.wake()
	}
}

// Frame also tells the reader what has changed.
func (n *Narrated[P, M]) Frame() ui.Frame {
	frame := n.Session.Frame()
	if !n.reader.Listening() {
		n.told, n.narrator, n.stroke = told[P, M]{}, access.Narrator{}, nil
		return frame
	}
	g := n.state.Game()
	same := g == n.told.game && g.Cursor() == len(n.told.moves) && n.stroke == nil && n.says == nil
	if !same || !n.hovered && (frame.Due.IsZero() || frame.Due.Sub(n.now) > animating) {
		n.publish()
	}
	n.hovered = false
	return frame
}

func (n *Narrated[P, M]) publish() {
	screen, s := access.Screen{Outline: n.Outline(), Origin: n.window.Origin(), Active: n.window.Focused()}, n.snapshot()
	if screen.Active { // what happens meanwhile is told when the player is back
		moves, why := n.followGame(s.Record)
		why.Stroke, why.Thinking, why.Won = n.stroke != nil, s.Thinking, s.Won
		screen.Says = slices.Concat(moves, n.narrator.Follow(screen.Outline, why), n.followLamps(s.Record), n.says)
		key, isKey := n.stroke.(scene.Key)
		screen.Unanswered = isKey && !key.Ctrl && !key.Repeat && !n.Working()
	}
	n.says, n.stroke = nil, nil
	n.reader.Publish(screen)
}

// followGame tells how the game has come from the moves that were last told of to those that are now made.
func (n *Narrated[P, M]) followGame(r view.Record) (says []words.Message, why access.Cause) {
	g, before, was := n.state.Game(), n.told.moves, n.told.game
	now, shared := g.Moves()[:g.Cursor()], 0
	n.told.game, n.told.moves = g, slices.Clone(now)
	for shared < min(len(before), len(now)) && before[shared] == now[shared] {
		shared++
	}
	switch played, undone := len(now)-shared, len(before)-shared; {
	case g != was:
		says = append(says, r.Status())
	case played == 0 && undone == 0:
	case played == 0 && undone == 1:
		says, why.Undone = append(says, words.Text("Undone: %v.", n.game.Describe(g.Position(), before[shared]))), true
	case played > 0 && played <= mostMovesTold:
		for i := shared; i < len(now); i++ {
			says = append(says, words.Text("Played: %v.", n.game.Describe(g.At(i), now[i])))
		}
		why.Played = n.playback == nil // a voice cannot keep up with more
	case len(now) == 0:
		says = append(says, words.Text("Back at the start."))
	default:
		says = append(says, words.Text("Now after move %d.", len(now)))
	}
	return says, why
}

// lampsOf returns what the light and the warnings say. A light that is still thinking says nothing.
func lampsOf(r view.Record) (texts []words.Message) {
	if r.Light != nil && !r.Light.Known {
		r.Light = nil
	}
	for _, lamp := range r.Lamps(new(ui.Theme)) {
		texts = append(texts, lamp.Wordings[0])
	}
	return texts
}

func (n *Narrated[P, M]) followLamps(r view.Record) (says []words.Message) {
	before := n.told.lamps
	n.told.lamps = nil
	for _, text := range lampsOf(r) {
		if n.told.lamps = append(n.told.lamps, text.Spoken()); !slices.Contains(before, text.Spoken()) {
			says = append(says, text)
		}
	}
	return says
}
