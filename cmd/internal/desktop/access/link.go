package access

import (
	"sync/atomic"
	"time"
	"unicode"

	"github.com/godbus/dbus/v5"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
	"xparlor/x11"
)

const (
	atspi          = "org.a11y.atspi."
	registry       = atspi + "Registry"
	controllerPath = "/org/a11y/atspi/registry/deviceeventcontroller"

	// keyPatience is how long a key waits to hear whether it is the reader's. A reader
	// that misses it is not waited for again until it has answered.
	keyPatience = 250 * time.Millisecond
)

// link is one stay on the accessibility bus.
type link struct {
	conn     *dbus.Conn
	wake     func()
	tree     atomic.Pointer[tree]
	outbox   chan func()  // all that the window's goroutine wants sent, in order
	requests chan request // the other way

	// Only the window's goroutine uses these.
	builder builder
	told    *object         // the focus as the reader last heard of it; nil while the window is not active
	overdue chan *dbus.Call // the answer to a key that was not waited for
}

// request is an action that a reader has asked of an object.
type request struct {
	path   dbus.ObjectPath
	action string
}

func newLink(conn *dbus.Conn, program string, wake func()) *link {
	l := &link{conn: conn, wake: wake, outbox: make(chan func(), 1024), requests: make(chan request, 64), builder: builder{program: program}}
	l.export()
	return l
}

// run sends what is posted, until the bus goes away. A registry that follows one that has died must be told of us again.
func (l *link) run() {
	owners := make(chan *dbus.Signal, 8)
	l.conn.Signal(owners)
	l.conn.AddMatchSignal(ownerChanges(registry)...)
	for lost := false; ; {
		select {
		case send := <-l.outbox:
			send()
		case change, open := <-owners:
			var name, old, now string
			if !open {
				return
			} else if dbus.Store(change.Body, &name, &old, &now) != nil || name != registry {
				continue
			}
			if lost && now != "" {
				l.embed()
			}
			lost = now == ""
		}
	}
}

// embed has the registry list us, which is how a reader that starts later finds us.
func (l *link) embed() {
	l.conn.Object(registry, rootPath).Go(atspi+"Socket.Embed", 0, nil, l.refer(rootPath))
}

// post queues something to send. What a bus that has stopped has no room for is dropped.
func (l *link) post(send func()) bool {
	select {
	case l.outbox <- send:
		return true
	default:
		return false
	}
}

func (l *link) signal(o *object, event, detail string, on bool, data string) {
	l.post(func() {
		l.conn.Emit(o.path, atspi+"Event."+event, detail, map[bool]int32{true: 1}[on], int32(0), dbus.MakeVariant(data), map[string]dbus.Variant{})
	})
}

func (l *link) stateChanged(o *object, state string, on bool) {
	l.signal(o, "Object.StateChanged", state, on, "")
}

// publish replaces the tree, and sends the events that lead to it. The focus comes before
// an announcement, since some readers stop speaking when it moves.
func (l *link) publish(s Screen) {
	old, t, was := l.tree.Load(), l.builder.build(s), l.told
	says := spoken(s.Says...)
	switch {
	case !s.Active:
		l.told, says = nil, ""
	case t.focus == t.table && was != nil && was.within(t.table) && says != "":
		// A cursor that a move has put away is not worth a word.
	case was == nil || was.path != t.focus.path:
		l.told = t.focus
		l.builder.keep(t.focus)
	case says == "" && s.Unanswered && was.states == t.focus.states:
		says = spoken(words.Data("%s", t.focus.name))
	default:
		l.told = t.focus
	}
	var announcement *object
	if says != "" {
		announcement = l.builder.announce(t, says)
	}
	forgotten := l.builder.finish(t)
	l.tree.Store(t)

	if old == nil {
		l.post(l.embed)
	} else {
		l.signalChanges(old, t)
	}
	if s.Active != (was != nil) {
		l.stateChanged(t.window, "active", s.Active)
		l.signal(t.window, map[bool]string{true: "Window.Activate", false: "Window.Deactivate"}[s.Active], "", false, t.window.name)
	}
	if was.pathOrNull() != l.told.pathOrNull() {
		if was != nil {
			l.stateChanged(was, "focused", false)
		}
		if l.told != nil {
			l.stateChanged(l.told, "focused", true)
		}
	}
	if announcement != nil {
		l.stateChanged(announcement, "showing", true)
	}
	for _, o := range forgotten {
		l.post(func() { l.conn.Emit(cachePath, atspi+"Cache.RemoveAccessible", l.refer(o.path)) })
	}
}

// signalChanges tells of the little that can change in an object, since readers keep a copy.
func (l *link) signalChanges(old, t *tree) {
	for path, o := range t.objects {
		before := old.objects[path]
		if before != nil && before.description != o.description {
			l.signal(o, "Object.PropertyChange", "accessible-description", false, o.description)
		}
		if before != nil && (before.states^o.states)&checked != 0 {
			l.stateChanged(o, "checked", o.states&checked != 0)
		}
	}
}

func (l *link) forward(key x11.RawKey) (taken bool) {
	event := struct {
		Kind            uint32
		Symbol          int32
		Code, Modifiers int16
		Time            int32
		Text            string
		IsText          bool
	}{1, int32(key.Symbol), int16(key.Code), int16(key.Modifiers), int32(key.Time), "", false}
	if key.Down {
		event.Kind = 0
	}
	if key.Symbol > ' ' && key.Symbol <= unicode.MaxLatin1 { // the reader names other keys by itself
		event.Text, event.IsText = string(rune(key.Symbol)), true
	}
	answer := make(chan *dbus.Call, 1)
	sent := l.post(func() {
		l.conn.Object(registry, controllerPath).Go(atspi+"DeviceEventController.NotifyListenersSync", dbus.FlagNoAutoStart, answer, event)
	})
	if !sent || !key.Down || l.overdue != nil && len(l.overdue) == 0 {
		return false
	}
	select {
	case call := <-answer:
		call.Store(&taken)
	case <-time.After(keyPatience):
		l.overdue = answer
	}
	return taken
}

func (l *link) asked() ui.Intent {
	for len(l.requests) > 0 {
		r := <-l.requests
		for _, a := range l.tree.Load().objects[r.path].offers() {
			if a.name == r.action {
				l.wake() // there may be more
				return a.intent
			}
		}
	}
	return nil
}
