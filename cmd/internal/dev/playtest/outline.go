package playtest

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
)

// Outline draws a frame, and returns its outline.
func (a *Alone[P, M]) Outline() *ui.Node {
	a.Frame(a.now)
	return new(a.Session.Outline())
}

// Find returns the last node, and so the topmost, whose name starts with some words; or else nil.
func (a *Alone[P, M]) Find(name string) (found *ui.Node) {
	for n := range a.Outline().All() {
		if strings.HasPrefix(n.Name.English(), name) && (found == nil || found.Intent == nil || n.Intent != nil) {
			found = n
		}
	}
	return found
}

// Press chooses a button or an entry by its name. If it is in sight, the mouse clicks it.
func (a *Alone[P, M]) Press(name string) {
	a.t.Helper()
	n := a.Find(name)
	Expect(a.t, n != nil && n.Intent != nil, "there is no %q to press among %q", name, a.Session.Frame().Written)
	if n.Bounds.Empty() {
		a.Activate(n.Intent)
	} else {
		a.Click(ui.Centered(n.Bounds, 1, 1).Min)
	}
}

// Activate does what a screen reader does to choose a node.
func (a *Alone[P, M]) Activate(intent ui.Intent) { a.Send(shell.Activation{Intent: intent}) }

// offered returns the action by which the outline offers to reach a position, or nil.
func offered[P game.Position[P, M], M game.Move](root *ui.Node, from, to P) ui.Intent {
	for n := range root.All() {
		for _, action := range n.Actions {
			if move, is := action.Intent.(view.Move[M]); is {
				if next, err := from.Apply(move.Move); err == nil && next.String() == to.String() {
					return move
				}
			}
		}
	}
	return nil
}

// testWinByOutline touches neither mouse nor keys. It makes only the moves that the table offers.
func testWinByOutline[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	a := s.Open(t, s.Deal...)
	for _, m := range s.Winning(t).Moves() {
		next, _ := a.Position().Apply(m)
		move := offered[P, M](a.Outline(), a.Position(), next)
		Expect(t, move != nil, "the outline does not offer %v in\n%v", m, a.Position())
		a.Activate(move)
	}
	a.Rest()
	Expect(t, a.Record() == [3]int{1, 0, 0}, "the record is %v", a.Record())
	a.Activate(a.Find("Review").Intent)
	a.Rest()
	Expect(t, a.Snapshot().Reviewing && a.Find("Moves made") != nil, "no review")
	a.Activate(a.Find("Close").Intent)
	Expect(t, !a.Snapshot().Reviewing, "the review stayed")
}

// testOutlineInBothLooks wants one table, wherever it lies, and every part of it under the mouse where it says.
func testOutlineInBothLooks[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	a, h := s.Open(t, s.Deal...), s.Winning(t)
	table := func() (text string) {
		a.Rest()
		root, colors := a.Outline(), map[string]words.Message{}
		for n := range root.Children[0].All() {
			if n.Role == ui.TileRole { // each look has its own hues, so they are numbered as they come
				if _, met := colors[n.Name.English()]; !met {
					colors[n.Name.English()] = words.Number(len(colors))
				}
				n.Name = colors[n.Name.English()]
			}
			text += fmt.Sprintln(n.Role, n.Name, n.Value, n.Actions)
			Expect(t, n.Role != ui.CardRole && n.Role != ui.TileRole || n.Bounds.Overlaps(image.Rectangle{Max: a.Size()}), "%v lies at %v", n.Name, n.Bounds)
		}
		return text
	}
	a.Make(h.Moves()[:3]...)
	modern := table()
	a.Keys("F9")
	Expect(t, a.Snapshot().Original && table() == modern && strings.Count(modern, "\n") > 10, "the looks differ:\n%s\n%s", modern, table())
}

// testEveryIntent asks for each command, and for something that nothing handles.
func testEveryIntent[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	s = s.withSolver(shortSighted[P, M])
	for c := range view.Commands + 1 {
		AtHome(t)
		a := s.Open(t, with(s.Deal, "-winnable")...)
		a.Keys("ctrl+n")
		a.Do(c)
		a.Flush()
		a.Session.Close()
		a.closed = true
		Expect(t, strings.Contains(a.Stderr.String(), "nothing handles") == (c == view.Commands), "command %d: %q", c, &a.Stderr)
	}
}
