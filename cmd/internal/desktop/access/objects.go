package access

import (
	"image"
	"slices"
	"sync/atomic"

	"github.com/godbus/dbus/v5"
)

// reference is how AT-SPI points at an object.
type reference struct {
	Program string
	Path    dbus.ObjectPath
}

func (l *link) refer(path dbus.ObjectPath) reference { return reference{l.conn.Names()[0], path} }

var (
	errGone     = dbus.NewError("org.freedesktop.DBus.Error.UnknownObject", []any{"the object is no longer there"})
	errProperty = dbus.NewError("org.freedesktop.DBus.Error.UnknownProperty", []any{"there is no such property"})
)

// subject is the object that a call is about, in the tree of that moment.
type subject struct {
	*object
	tree *tree
}

func (l *link) subjectOf(call dbus.Message) (s subject, err *dbus.Error) {
	if s.tree = l.tree.Load(); s.tree != nil {
		s.object = s.tree.find(call.Headers[dbus.FieldPath].Value().(dbus.ObjectPath))
	}
	if s.object == nil {
		return s, errGone
	}
	return s, nil
}

// method makes a method of a question about an object.
func method[R any](l *link, answer func(subject) R) any {
	return func(call dbus.Message) (r R, _ *dbus.Error) {
		s, err := l.subjectOf(call)
		if err != nil {
			return r, err
		}
		return answer(s), nil
	}
}

// methodOf is [method] with an argument.
func methodOf[A, R any](l *link, answer func(subject, A) R) any {
	return func(call dbus.Message, arg A) (r R, _ *dbus.Error) {
		s, err := l.subjectOf(call)
		if err != nil {
			return r, err
		}
		return answer(s, arg), nil
	}
}

// at returns an element, or the zero value if there is none.
func at[T any](list []T, i int32) (element T) {
	if i >= 0 && int(i) < len(list) {
		element = list[i]
	}
	return element
}

// export answers readers' calls, which come on goroutines of the connection's. They are tables
// of functions, since exporting methods would make the linker keep every method of the program.
func (l *link) export() {
	for name, methods := range map[string]map[string]any{
		atspi + "Accessible": l.accessible(), atspi + "Component": l.component(), atspi + "Action": l.action(),
		atspi + "Application":             {"GetApplicationBusAddress": method(l, func(subject) string { return "" })},
		"org.freedesktop.DBus.Properties": l.properties(),
	} {
		l.conn.ExportSubtreeMethodTable(methods, objectsPath, name)
	}
	// With nothing in the cache, readers ask for children afresh each time.
	type item struct {
		Self, Program, Parent reference
		Index, Children       int32
		Interfaces            []string
		Name                  string
		Role                  uint32
		Description           string
		States                []uint32
	}
	l.conn.ExportMethodTable(map[string]any{"GetItems": func() ([]item, *dbus.Error) { return nil, nil }}, cachePath, atspi+"Cache")
}

func (l *link) accessible() map[string]any {
	type relation struct {
		Kind    uint32
		Targets []reference
	}
	roleName := method(l, func(s subject) string { return s.role.name })
	return map[string]any{
		"GetChildAtIndex": methodOf(l, func(s subject, i int32) reference { return l.refer(at(s.children, i).pathOrNull()) }),
		"GetChildren": method(l, func(s subject) (all []reference) {
			for _, child := range s.children {
				all = append(all, l.refer(child.path))
			}
			return all
		}),
		"GetIndexInParent": method(l, func(s subject) int32 { return int32(s.index) }),
		"GetApplication":   method(l, func(subject) reference { return l.refer(rootPath) }),
		"GetRole":          method(l, func(s subject) uint32 { return s.role.number }),
		"GetRoleName":      roleName, "GetLocalizedRoleName": roleName,
		"GetState":       method(l, func(s subject) []uint32 { return []uint32{uint32(s.tree.statesOf(s.object)), 0} }),
		"GetRelationSet": method(l, func(subject) []relation { return nil }),
		"GetAttributes":  method(l, func(subject) map[string]string { return nil }),
		"GetInterfaces": method(l, func(s subject) []string {
			if s.parent == nil {
				return []string{atspi + "Accessible", atspi + "Application"}
			}
			return []string{atspi + "Accessible", atspi + "Component", atspi + "Action"}
		}),
	}
}

// offset returns what to add to a place in the window, to have it in one of AT-SPI's kinds of coordinates.
func (s subject) offset(kind uint32) image.Point {
	const onScreen, inParent = 0, 2
	switch {
	case kind == onScreen:
		return s.tree.origin
	case kind == inParent && s.parent != nil:
		return s.parent.bounds.Min.Mul(-1)
	}
	return image.Point{}
}

func (l *link) component() map[string]any {
	type box struct{ X, Y, Width, Height int32 }
	extents := func(call dbus.Message, kind uint32) (box, *dbus.Error) {
		s, err := l.subjectOf(call)
		if err != nil {
			return box{}, err
		}
		r := s.bounds.Add(s.offset(kind))
		return box{int32(r.Min.X), int32(r.Min.Y), int32(r.Dx()), int32(r.Dy())}, nil
	}
	return map[string]any{
		"GetExtents": extents,
		"GetPosition": func(call dbus.Message, kind uint32) (int32, int32, *dbus.Error) {
			b, err := extents(call, kind)
			return b.X, b.Y, err
		},
		"GetSize": func(call dbus.Message) (int32, int32, *dbus.Error) {
			b, err := extents(call, 0)
			return b.Width, b.Height, err
		},
		"Contains": func(call dbus.Message, x, y int32, kind uint32) (bool, *dbus.Error) {
			b, err := extents(call, kind)
			return x >= b.X && x < b.X+b.Width && y >= b.Y && y < b.Y+b.Height, err
		},
		"GetAccessibleAtPoint": func(call dbus.Message, x, y int32, kind uint32) (reference, *dbus.Error) {
			s, err := l.subjectOf(call)
			if err != nil {
				return reference{}, err
			}
			for _, child := range slices.Backward(s.children) { // the topmost first
				if image.Pt(int(x), int(y)).In(child.bounds.Add(s.offset(kind))) {
					return l.refer(child.path), nil
				}
			}
			return l.refer(nullPath), nil
		},
	}
}

func (l *link) action() map[string]any {
	name := methodOf(l, func(s subject, i int32) string { return at(s.actions, i).name })
	return map[string]any{
		"GetName": name, "GetLocalizedName": name, "GetDescription": name,
		"GetKeyBinding": methodOf(l, func(s subject, i int32) string {
			if i != 0 || s.key == "" {
				return ""
			}
			return ";;" + s.key // after a mnemonic and a way through the menus
		}),
		"DoAction": methodOf(l, func(s subject, i int32) bool {
			a := at(s.tree.objects[s.path].offers(), i) // one that is only kept offers nothing
			if a.intent == nil {
				return false
			}
			select {
			case l.requests <- request{s.path, a.name}:
				l.wake()
				return true
			default:
				return false
			}
		}),
	}
}

func (l *link) properties() map[string]any {
	var id atomic.Int32 // which the registry gives us
	all := func(s subject, of string) map[string]any {
		switch of {
		case atspi + "Accessible":
			parent := reference{registry, rootPath}
			if s.parent != nil {
				parent = l.refer(s.parent.path)
			}
			return map[string]any{"Name": s.name, "Description": s.description, "Parent": parent, "ChildCount": int32(len(s.children)),
				"Locale": "", "AccessibleId": "", "HelpText": ""}
		case atspi + "Action":
			return map[string]any{"NActions": int32(len(s.actions))}
		case atspi + "Application":
			return map[string]any{"ToolkitName": "xparlor", "Version": "1", "AtspiVersion": "2.1", "Id": id.Load()}
		}
		return nil
	}
	return map[string]any{
		"GetAll": methodOf(l, all),
		"Get": func(call dbus.Message, of, name string) (dbus.Variant, *dbus.Error) {
			s, err := l.subjectOf(call)
			if err != nil {
				return dbus.Variant{}, err
			} else if value := all(s, of)[name]; value != nil {
				return dbus.MakeVariant(value), nil
			}
			return dbus.Variant{}, errProperty
		},
		"Set": func(_, name string, value dbus.Variant) *dbus.Error {
			n, isNumber := value.Value().(int32)
			if name != "Id" || !isNumber {
				return errProperty
			}
			id.Store(n)
			return nil
		},
	}
}
