package access

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/godbus/dbus/v5"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
)

const (
	objectsPath dbus.ObjectPath = "/org/a11y/atspi/accessible"
	rootPath                    = objectsPath + "/root"
	cachePath   dbus.ObjectPath = "/org/a11y/atspi/cache"
	nullPath    dbus.ObjectPath = "/org/a11y/atspi/null"

	// keptObjects is how many past focuses and announcements still answer. A reader asks about an event some time after it.
	keptObjects = 64
)

// role is one of AT-SPI's.
type role struct {
	number uint32
	name   string
}

var (
	applicationRole  = role{75, "application"}
	statusBarRole    = role{54, "status bar"} // a notification within one is spoken without its role
	notificationRole = role{101, "notification"}
	sliderRole       = role{51, "slider"}
	// Readers pass over a filler in silence, and say no role for a list item.
	fillerRole   = role{20, "filler"}
	listItemRole = role{32, "list item"}

	// A label is a paragraph, since Orca reads a dialog's longer labels in place of its description.
	roles = map[ui.Role]role{
		ui.LabelRole: {73, "paragraph"}, ui.HeadingRole: {83, "heading"}, ui.PictureRole: {27, "image"},
		ui.ButtonRole: {43, "push button"}, ui.SwitchRole: {8, "check menu item"}, ui.ItemRole: {35, "menu item"}, ui.FieldRole: {79, "entry"},
		ui.WindowRole: {23, "frame"}, ui.DialogRole: {16, "dialog"}, ui.ListRole: {31, "list"}, ui.PanelRole: fillerRole, ui.NoticeRole: fillerRole,
		ui.TableRole: fillerRole, ui.PileRole: fillerRole, ui.CardRole: listItemRole, ui.TileRole: listItemRole,
	}
)

// states is a set of AT-SPI's.
type states uint64

const (
	active    states = 1 << 1
	checked   states = 1 << 4
	editable  states = 1 << 7
	enabled   states = 1<<8 | 1<<24 // and sensitive
	focusable states = 1 << 11
	focused   states = 1 << 12
	selected  states = 1 << 23
	showing   states = 1<<25 | 1<<30 // and visible
)

func (s states) when(holds bool) states {
	if !holds {
		return 0
	}
	return s
}

// object is a node of the outline as a reader sees it. Once published it never changes.
type object struct {
	path              dbus.ObjectPath
	role              role
	name, description string
	key               string // that does the first action
	states            states
	bounds            image.Rectangle
	actions           []action
	parent            *object
	index             int // in the parent
	children          []*object
}

type action struct {
	name   string
	intent ui.Intent
}

func (o *object) pathOrNull() dbus.ObjectPath {
	if o == nil {
		return nullPath
	}
	return o.path
}

func (o *object) offers() []action {
	if o == nil {
		return nil
	}
	return o.actions
}

func (o *object) within(other *object) bool {
	return o != nil && (o.path == other.path || o.parent.within(other))
}

// tree is all the objects at one moment.
type tree struct {
	objects, kept                map[dbus.ObjectPath]*object
	window, table, status, focus *object
	origin                       image.Point
	active                       bool
}

// identity is what makes an object the same as one in the last tree. So a thing that is renamed
// is a new object, and is spoken if it has the focus.
type identity struct {
	parent dbus.ObjectPath
	role   role
	name   string
	states states
	nth    int // of those that are alike
}

// builder makes each tree from an outline.
type builder struct {
	program   string
	last, now map[identity]dbus.ObjectPath
	paths     int
	kept      []*object
}

func (b *builder) build(s Screen) *tree {
	b.last, b.now = b.now, map[identity]dbus.ObjectPath{}
	root := &object{path: rootPath, role: applicationRole, name: b.program, states: enabled, index: -1}
	t := &tree{objects: map[dbus.ObjectPath]*object{rootPath: root}, origin: s.Origin, active: s.Active}
	t.window = b.describe(t, root, s.Outline, ui.Node{})
	t.status = b.add(t, t.window, &object{role: statusBarRole, states: enabled})
	t.focus = cmp.Or(t.focus, t.window)
	return t
}

// describe adds a node and all below it. The focus is the last node that has it, or else the dialog or the table.
func (b *builder) describe(t *tree, parent *object, n, above ui.Node) *object {
	o := &object{role: roles[n.Role], name: plain(nameOf(n, above)), key: ui.KeyName(n.Key).Spoken(), bounds: n.Bounds,
		states: enabled.when(n.State&ui.Disabled == 0) | showing.when(!n.Bounds.Empty()) | checked.when(n.State&ui.Checked != 0) | selected.when(n.State&ui.Selected != 0)}
	switch n.Role {
	case ui.WindowRole:
		o.description = spoken(keysHelp)
	case ui.DialogRole:
		o.description = spoken(textsIn(n)...)
	case ui.PileRole:
		o.description = plain(n.Value)
	case ui.FieldRole:
		if n.Actions != nil {
			o.role = sliderRole
		}
		o.name, o.states = strings.TrimRight(o.name, "|, "), o.states|editable // with no caret
	}
	if !isText(n) && n.Role != ui.NoticeRole && n.Role != ui.PanelRole {
		o.states |= focusable
	}
	if n.Intent != nil {
		o.actions = []action{{"click", n.Intent}}
	}
	for _, a := range n.Actions {
		if a.Intent != nil {
			o.actions = append(o.actions, action{plain(a.Label), a.Intent})
		}
	}
	b.add(t, parent, o)
	if n.Role == ui.TableRole {
		t.table = o
	}
	if n.State&ui.Focused != 0 || n.Role == ui.TableRole || n.Role == ui.DialogRole {
		t.focus = o
	}
	for _, child := range n.Children {
		b.describe(t, o, child, n)
	}
	return o
}

func (b *builder) add(t *tree, parent, o *object) *object {
	id := identity{parent: parent.path, role: o.role, name: o.name, states: o.states &^ checked}
	if parent.path == rootPath {
		id.name = "" // the window stays itself in another language
	}
	for b.now[id] != "" {
		id.nth++
	}
	if o.path = b.last[id]; o.path == "" {
		o.path = b.newPath()
	}
	b.now[id] = o.path
	t.adopt(parent, o)
	return o
}

func (t *tree) adopt(parent, o *object) {
	o.parent, o.index = parent, len(parent.children)
	t.objects[o.path], parent.children = o, append(parent.children, o)
}

func (b *builder) newPath() dbus.ObjectPath {
	b.paths++
	return objectsPath + dbus.ObjectPath(fmt.Sprint("/", b.paths))
}

// announce adds a notification, which old readers speak as well as new ones.
func (b *builder) announce(t *tree, text string) *object {
	o := &object{path: b.newPath(), role: notificationRole, name: text, states: enabled | showing}
	t.adopt(t.status, o)
	b.keep(o)
	return o
}

func (b *builder) keep(o *object) { b.kept = append(b.kept, o) }

// finish lets a tree answer for the objects that are kept, and returns those that no longer are.
func (b *builder) finish(t *tree) (forgotten []*object) {
	over := max(len(b.kept)-keptObjects, 0)
	forgotten, b.kept, t.kept = slices.Clone(b.kept[:over]), b.kept[over:], map[dbus.ObjectPath]*object{}
	for _, o := range b.kept {
		for ; o != nil; o = o.parent {
			t.kept[o.path] = o
		}
	}
	return slices.DeleteFunc(forgotten, func(o *object) bool { return t.find(o.path) != nil })
}

func (t *tree) find(path dbus.ObjectPath) *object { return cmp.Or(t.objects[path], t.kept[path]) }

func (t *tree) statesOf(o *object) states {
	return o.states | focused.when(t.active && o.path == t.focus.path) | active.when(t.active && (o.path == t.window.path || o.role == roles[ui.DialogRole]))
}

// plain returns a message as it is spoken. A reader would name the dot between labels.
func plain(m words.Message) string {
	return strings.ToValidUTF8(strings.ReplaceAll(m.Spoken(), " · ", ", "), "")
}

// spoken returns messages one after another. A label gets a full stop, so that the voice pauses.
func spoken(all ...words.Message) string {
	var texts []string
	for _, m := range all {
		text := plain(m)
		if last, _ := utf8.DecodeLastRuneInString(text); text != "" && last != '…' && !unicode.Is(unicode.Terminal_Punctuation, last) {
			text += "."
		}
		if text != "" {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, " ")
}
