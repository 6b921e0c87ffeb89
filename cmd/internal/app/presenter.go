package app

import (
	"cmp"
	"image"
	"io"
	"strings"
	"time"

	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/desktop/sound"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/review"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/x11/scene"
)

// presenter is all that the player sees and hears: the game's view, what lies
// over it, the window, the speaker and the transcript. It knows the game only by snapshots.
type presenter[P game.Position[P, M], M game.Move] struct {
	view     view.View[P, M]
	window   *shell.Window
	overlay  shell.Overlay
	arrows   ui.Arrows
	speaker  sound.Speaker
	stdout   *shell.Outlet
	requests shell.Requests
}

func (p *presenter[P, M]) look(s view.Snapshot[P, M]) view.Look[P, M] {
	return p.view.Looks.In(s.Surroundings)
}

// surroundings adds what the window knows to what the settings say.
func (p *presenter[P, M]) surroundings(s view.Surroundings, now time.Time) view.Surroundings {
	s.Now, s.Size, s.Zoom = now, p.window.Canvas(), p.window.Zoom()
	s.Pointer, s.Dialog, s.Notice, s.Celebrating = p.overlay.Pointer(), p.overlay.Dialog(), p.overlay.Said(), p.overlay.Celebrating(now)
	return s
}

// interpret gives an event to the overlay, and then to the review or the game's input.
func (p *presenter[P, M]) interpret(e scene.Event, s view.Snapshot[P, M], r *review.Review[P, M]) (intent ui.Intent, used bool) {
	intent, used = p.overlay.Handle(e, s.Now)
	if intent != nil {
		p.letGo(s) // another button may be down on the table
	}
	if spotKey, ok := intent.(view.Key); ok {
		e, used = scene.Key{Code: scene.Code(spotKey)}, false
	}
	switch {
	case used:
		return intent, true
	case r != nil:
		return r.Handle(e, p.window.Panel(), p.window.OverlayZoom()), true
	}
	s.Pointer = p.overlay.Pointer()
	return p.view.Input.Handle(e, s)
}

// letGo ends any drag.
func (p *presenter[P, M]) letGo(s view.Snapshot[P, M]) { p.view.Input.Handle(scene.Cancel{}, s) }

// inward returns an event as the look sees it, which may be through a lens.
func (p *presenter[P, M]) inward(e scene.Event) scene.Event {
	p.window.Follow(e)
	return p.window.Inward(e)
}

// say shows a notice from a time on. One with no text only takes the last away.
func (p *presenter[P, M]) say(n ui.Notice, from time.Time) { p.overlay.Say(n, from) }

// says reports whether a notice is the one on show.
func (p *presenter[P, M]) says(text words.Message) bool {
	return !text.IsZero() && strings.HasSuffix(p.overlay.Said().String(), text.String())
}

func (p *presenter[P, M]) warn(text words.Message) { p.overlay.Warn(text) }

// show opens a dialog, which is seen from a time on. Nil closes any.
func (p *presenter[P, M]) show(d *ui.Dialog, from time.Time, s view.Snapshot[P, M]) {
	p.overlay.Show(d, from)
	p.letGo(s) // the dialog will get the release
}

func (p *presenter[P, M]) showsTable() bool { return !p.window.Hidden() && p.overlay.Dialog() == nil }

// menu returns the game's own entries for the menu, and what it opens beside.
func (p *presenter[P, M]) menu(s view.Snapshot[P, M]) ([]ui.Row, image.Rectangle) {
	return p.view.Menu(s), p.overlay.MenuButton()
}

func (p *presenter[P, M]) parts() view.View[P, M] { return p.view }

func (p *presenter[P, M]) setPicture(picture image.Image, s view.Snapshot[P, M]) {
	p.view.SetPicture(picture)
	p.refit(s)
}

// scaleAfter returns the scale that makes the window some steps larger, if it can be.
func (p *presenter[P, M]) scaleAfter(steps int) (scale float64, possible bool) {
	return p.window.ScaleAfter(steps), steps < 0 || p.window.CanGrow()
}

func (p *presenter[P, M]) copy(text string) { p.requests.Copy = text }
func (p *presenter[P, M]) paste()           { p.requests.Paste = true }
func (p *presenter[P, M]) quit()            { p.requests.Quit = true }
func (p *presenter[P, M]) quitting() bool   { return p.requests.Quit }
func (p *presenter[P, M]) toggleFullScreen() {
	p.requests.ToggleFullScreen = !p.requests.ToggleFullScreen
}

// follow shows a change of position, and makes it heard.
func (p *presenter[P, M]) follow(change play.Change[P, M], s view.Snapshot[P, M]) {
	if change.Begins() {
		s = p.refit(s)
	}
	p.view.Input.Follow(change, s)
	restsAt := ui.Later(p.view.Input.Tick(s).RestsAt, s.Now)
	if change.Kind == play.Previewed {
		return
	}
	if t := p.view.Transcript; t != nil {
		io.WriteString(p.stdout, t.Follow(change, s))
	}
	if s.Options.Sound.On() {
		answered := p.speaker.Play(cueOf(change, s, p.look(s).Voice(), restsAt))
		p.requests.Bell = p.requests.Bell || !answered && !change.Begins()
	}
	if s.PlayingOn {
		return
	}
	p.overlay.Hush()
	p.overlay.Celebrate(time.Time{}, 0)
	if change.Arrived && s.Won {
		p.overlay.Celebrate(restsAt, s.FinaleTime())
	}
}

// layOut lays out a position that no move has led to: a review's, or the game's after one.
func (p *presenter[P, M]) layOut(kind play.ChangeKind, s view.Snapshot[P, M]) {
	p.overlay.Celebrate(time.Time{}, 0)
	p.overlay.Hush()
	p.view.Input.Follow(play.Change[P, M]{Kind: kind}, p.refit(s))
}

// followSettings follows a change of settings.
func (p *presenter[P, M]) followSettings(values view.Set, s view.Snapshot[P, M]) {
	if values[s.Options.Sound] != 0 {
		p.speaker.Play(sound.Cue{})
	}
	if _, otherLook := values[s.Options.Look]; otherLook {
		p.letGo(s) // what is in hand was picked up from another table
		p.overlay.Celebrate(time.Time{}, 0)
	}
	p.refit(s)
}

// refit gives the window the shape that the look wants, and returns the snapshot as it then is.
func (p *presenter[P, M]) refit(s view.Snapshot[P, M]) view.Snapshot[P, M] {
	shape := p.look(s).Shape(s, p.window.Monitor().Size())
	if s.Reviewing {
		shape.Foot = review.Height
	}
	if r := p.window.Refit(shape, s.Scale); r != nil {
		p.requests.Reshape = r
	}
	s.Size, s.Zoom = p.window.Canvas(), p.window.Zoom()
	return s
}

func (p *presenter[P, M]) tick(s view.Snapshot[P, M]) view.Activity {
	p.overlay.Tick(s.Now, !p.window.Hidden())
	return p.view.Input.Tick(s)
}

// draw returns a frame, and asks for the next at a time unless that is zero.
func (p *presenter[P, M]) draw(s view.Snapshot[P, M], r *review.Review[P, M], due time.Time) ui.Frame {
	c := p.overlay.Begin(p.window, p.look(s).Theme(), s.Now)
	if !due.IsZero() {
		c.WakeAt(due)
	}
	stage := p.look(s).Draw(c, s)
	c.Zoom = p.window.OverlayZoom()
	for _, mark := range s.Marks() {
		p.drawArrow(c, mark.Move, s, mark.Kind)
	}
	if r != nil {
		c.Shield()
		usual := c.Theme
		c.Theme = cmp.Or(stage.FootTheme, usual)
		c.OnTop(func() {
			c.Fill(p.window.Foot(), stage.Border)
			review.Draw(c, p.window.Panel(), r)
		})
		c.Theme = usual
	}
	return p.overlay.Finish(p.window, stage)
}

// outline describes the window. A dialog puts the table out of reach.
func (p *presenter[P, M]) outline(title words.Message, s view.Snapshot[P, M]) ui.Node {
	root := ui.Node{Role: ui.WindowRole, Name: title, Bounds: image.Rectangle{Max: p.window.Foot().Max}}
	if s.Dialog == nil {
		root.Children = []ui.Node{p.view.Input.Outline(s)}
	}
	root.Children = append(root.Children, p.overlay.Outline()...)
	return root.Moved(p.window.Outward)
}

func (p *presenter[P, M]) drawArrow(c *ui.Canvas, m M, s view.Snapshot[P, M], kind view.MarkKind) {
	if from, to := p.view.Locate(m, s); from != to {
		c.OnTop(func() {
			p.arrows.Draw(c, from, to, kind.Color(c.Theme), kind == view.PlayedMark || kind == view.MistakeMark)
		})
	}
}

func (p *presenter[P, M]) takeRequests() shell.Requests {
	r := p.requests
	p.requests = shell.Requests{Quit: r.Quit}
	return r
}

// prepareWindow fits the window, which is yet to be opened, to the first game.
func (p *presenter[P, M]) prepareWindow(s view.Snapshot[P, M]) *shell.Window {
	p.refit(s)
	p.takeRequests()
	return p.window
}

func (p *presenter[P, M]) flush() { p.stdout.Wait() }

// close returns what there is to remember of the window.
func (p *presenter[P, M]) close() map[string]string {
	p.speaker.Close()
	if p.view.Transcript != nil {
		io.WriteString(p.stdout, p.view.Transcript.End())
	}
	return p.window.Memory()
}
