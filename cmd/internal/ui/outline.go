package ui

import (
	"image"
	"iter"
	"slices"

	"xparlor/cmd/internal/words"
	"xparlor/x11/scene"
)

// Node is a part of the outline, which is the screen as plain data: for tests, and for those who cannot see it.
type Node struct {
	Role     Role
	Name     words.Message
	Value    words.Message // of a field or a figure; or a note on the rest
	Summary  words.Message // of a pile: all that is in it, in short
	Key      scene.Key     // that does the same as a click
	Bounds   image.Rectangle
	State    State
	Intent   Intent   // of a click
	Actions  []Choice // what else can be done with it, such as each move of a card
	Minor    Intent   // that of an action which nearly every node has, such as parking a card
	Children []Node
}

// Role is what kind of thing a node is.
type Role uint8

// The roles.
const (
	LabelRole Role = iota
	HeadingRole
	ButtonRole
	SwitchRole
	FieldRole
	ItemRole // of a menu or a list
	ListRole
	PictureRole
	DialogRole
	NoticeRole
	PanelRole
	WindowRole
	TableRole
	PileRole // or a column of tiles
	CardRole
	TileRole
)

// State is a set of the things that may hold of a node.
type State uint8

// The states.
const (
	Focused State = 1 << iota
	Selected
	Checked
	Disabled
	Marked // by the coach
)

// If returns the state if it holds, and otherwise none.
func (s State) If(holds bool) State {
	if !holds {
		return 0
	}
	return s
}

// All yields the node and all below it, each before its children.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.walk(yield) }
}

func (n *Node) walk(yield func(*Node) bool) bool {
	if !yield(n) {
		return false
	}
	for i := range n.Children {
		if !n.Children[i].walk(yield) {
			return false
		}
	}
	return true
}

// Moved returns a copy in which each node lies where a function puts it.
func (n Node) Moved(place func(image.Rectangle) image.Rectangle) Node {
	n.Bounds, n.Children = place(n.Bounds), slices.Clone(n.Children)
	for i, child := range n.Children {
		n.Children[i] = child.Moved(place)
	}
	return n
}

// Describe adds a node to the frame's outline. If it has an intent, a click on it means that.
func (c *Canvas) Describe(n Node) {
	if n.Intent != nil && !n.Bounds.Empty() {
		c.frame.Spots = append(c.frame.Spots, Spot{Area: n.Bounds, Intent: n.Intent})
	}
	if n.Role == ButtonRole { // its name stands for what was written on it
		c.frame.Outline = slices.DeleteFunc(c.frame.Outline, func(label Node) bool {
			onIt := label.Role == LabelRole && Centered(label.Bounds, 1, 1).In(n.Bounds)
			if onIt && label.Bounds.Dx() > n.Bounds.Dx() {
				c.frame.Cut = append(c.frame.Cut, label.Name.String())
			}
			return onIt
		})
	}
	c.frame.Outline = append(c.frame.Outline, n)
}

// Spot describes a button. One with no intent is disabled.
func (c *Canvas) Spot(r image.Rectangle, button Choice) {
	c.Describe(Node{Role: ButtonRole, Name: button.Label, Key: button.Key, Bounds: r, Intent: button.Intent, State: Disabled.If(button.Intent == nil) | Focused.If(button.Focused)})
	if button.Intent != nil && !r.Empty() {
		c.frame.Spots[len(c.frame.Spots)-1].Tip = button.Tip
	}
}

// Group makes what a function describes the children of a node. Outside a group, all
// text that is drawn is also a label of the outline. Within one it is not, since it may be only a part of a line.
func (c *Canvas) Group(parent Node, draw func()) {
	siblings, grouped := c.frame.Outline, c.grouped
	c.frame.Outline, c.grouped = nil, true
	draw()
	parent.Children = append(parent.Children, c.frame.Outline...)
	c.frame.Outline, c.grouped = siblings, grouped
	c.Describe(parent)
}

// Shield puts all that is drawn so far out of reach.
func (c *Canvas) Shield() { c.frame.Spots, c.frame.Outline = c.frame.Spots[:0], nil }
