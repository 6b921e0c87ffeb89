package xtest

import (
	"maps"
	"slices"
	"strings"

	"github.com/jezek/xgb/xproto"
)

// Copied returns the clipboard as a type, as xclip gets it; or "".
func (s *Server) Copied(kind string) string {
	out, _ := s.Command("xclip", "-selection", "clipboard", "-out", "-target", kind).Output()
	return string(out)
}

// Selected returns the primary selection, as a middle click gets it; or "".
func (s *Server) Selected() string {
	out, _ := s.Command("xclip", "-selection", "primary", "-out").Output()
	return string(out)
}

// ManageClipboard starts a clipboard manager. It takes the text only when it is asked to, which it then passes on.
func (s *Server) ManageClipboard() (saved <-chan string) {
	s.t.Helper()
	manager := (&Server{Display: s.Display, t: s.t}).connect()
	window, asked, texts := manager.Hold("CLIPBOARD_MANAGER", nil), make(chan xproto.SelectionRequestEvent, 1), make(chan string, 1)
	saveTargets := s.atom("SAVE_TARGETS")
	manager.mu.Lock()
	defer manager.mu.Unlock()
	manager.asked = asked
	go func() {
		select {
		case e := <-asked:
			if e.Target == saveTargets && e.Owner == window {
				texts <- s.Copied("UTF8_STRING")
				manager.notify(e)
			}
		case <-s.t.Context().Done():
		}
	}()
	return texts
}

// Copy has xclip put text on the clipboard as a type.
func (s *Server) Copy(kind, text string) {
	s.t.Helper()
	before := s.owner("CLIPBOARD")
	xclip := s.Command("xclip", "-selection", "clipboard", "-quiet", "-target", kind)
	xclip.Stdin = strings.NewReader(text)
	Background(s.t, xclip)
	Eventually(s.t, "xclip to own the clipboard", func() bool { return !slices.Contains([]xproto.Window{before, xproto.WindowNone}, s.owner("CLIPBOARD")) })
}

func (s *Server) owner(selection string) xproto.Window {
	reply, err := xproto.GetSelectionOwner(s.conn, s.atom(selection)).Reply()
	s.must(err)
	return reply.Owner
}

// Hold takes a selection with a new window, and gives its data, by type, to whoever
// asks. With none it never answers.
func (s *Server) Hold(selection string, data map[string]string) xproto.Window {
	s.t.Helper()
	window, err := xproto.NewWindowId(s.conn)
	s.must(err)
	xproto.CreateWindow(s.conn, 0, window, s.root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil)
	held := map[xproto.Atom]string{}
	for kind, text := range data {
		held[s.atom(kind)] = text
	}
	s.mu.Lock()
	s.held = held
	s.mu.Unlock()
	s.must(xproto.SetSelectionOwnerChecked(s.conn, window, s.atom(selection), xproto.TimeCurrentTime).Check())
	return window
}

func (s *Server) give(e xproto.SelectionRequestEvent) {
	if text, has := s.held[e.Target]; has {
		xproto.ChangeProperty(s.conn, xproto.PropModeReplace, e.Requestor, e.Property, e.Target, 8, uint32(len(text)), []byte(text))
		s.notify(e)
	}
	select {
	case s.asked <- e:
	default:
	}
}

func (s *Server) notify(e xproto.SelectionRequestEvent) {
	news := xproto.SelectionNotifyEvent{Time: e.Time, Requestor: e.Requestor, Selection: e.Selection, Target: e.Target, Property: e.Property}
	xproto.SendEvent(s.conn, false, e.Requestor, 0, string(news.Bytes()))
}

// Drop drags data, by type, onto the window as XDND's source does, and reports whether it was taken.
func (a *App) Drop(data map[string]string) (taken bool) {
	a.t.Helper()
	const version = 5
	if aware := a.Words("XdndAware"); len(aware) != 1 || aware[0] < version {
		a.t.Fatalf("XdndAware is %v", aware)
	}
	source, copies := a.Hold("XdndSelection", data), uint32(a.atom("XdndActionCopy"))
	var types []uint32
	for _, kind := range slices.Sorted(maps.Keys(data)) {
		types = append(types, uint32(a.atom(kind)))
		word := types[len(types)-1]
		xproto.ChangeProperty(a.conn, xproto.PropModeAppend, source, a.atom("XdndTypeList"), xproto.AtomAtom, 32, 1, []byte{byte(word), byte(word >> 8), 0, 0})
	}
	send := func(kind string, words ...uint32) {
		a.must(xproto.SendEventChecked(a.conn, false, a.window, 0, a.message(kind, append([]uint32{uint32(source)}, words...)...)).Check())
	}
	agrees := func(kind string) (yes bool) {
		atom := a.atom(kind)
		a.Until(kind, func() bool {
			return slices.ContainsFunc(a.heard(), func(m xproto.ClientMessageEvent) bool {
				yes = m.Data.Data32[1]&1 == 1
				return m.Window == source && m.Type == atom && m.Data.Data32[0] == uint32(a.window)
			})
		})
		return yes
	}
	send("XdndEnter", append([]uint32{version<<24 | uint32(min(len(types)/4, 1))}, types[:min(len(types), 3)]...)...)
	send("XdndPosition", 0, 0, xproto.TimeCurrentTime, copies)
	if !agrees("XdndStatus") {
		send("XdndLeave")
		return false
	}
	send("XdndDrop", 0, xproto.TimeCurrentTime)
	return agrees("XdndFinished")
}
