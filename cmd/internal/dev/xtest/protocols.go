package xtest

import (
	"bytes"
	"slices"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// Tell sends the program a message as a window manager would. The protocol must
// be one that it has said it speaks.
func (a *App) Tell(protocol string, data ...uint32) {
	a.t.Helper()
	if !a.Lists("WM_PROTOCOLS", protocol) {
		a.t.Fatalf("WM_PROTOCOLS lacks %s", protocol)
	}
	message := a.message("WM_PROTOCOLS", append([]uint32{uint32(a.atom(protocol))}, data...)...)
	a.must(xproto.SendEventChecked(a.conn, false, a.window, 0, message).Check())
}

// Listen starts to keep the messages that programs send to the root window.
func (s *Server) Listen() {
	s.must(xproto.ChangeWindowAttributesChecked(s.conn, s.root, xproto.CwEventMask,
		[]uint32{xproto.EventMaskSubstructureNotify | xproto.EventMaskPropertyChange}).Check())
}

func (s *Server) hear() {
	for e, err := s.conn.WaitForEvent(); e != nil || err != nil; e, err = s.conn.WaitForEvent() {
		s.mu.Lock()
		switch e := e.(type) {
		case xproto.ClientMessageEvent:
			s.messages = append(s.messages, e)
		case xproto.SelectionRequestEvent:
			s.give(e)
		}
		s.mu.Unlock()
	}
}

func (s *Server) heard() []xproto.ClientMessageEvent {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.messages)
}

// Ping waits for the program's answer to a _NET_WM_PING, which comes after it
// has read all earlier events.
func (a *App) Ping() {
	a.t.Helper()
	a.Listen()
	stamp := uint32(1 + len(a.heard()))
	want := []uint32{uint32(a.atom("_NET_WM_PING")), stamp, uint32(a.window), 0, 0}
	a.Tell("_NET_WM_PING", want[1:]...)
	protocols := a.atom("WM_PROTOCOLS")
	a.Until("the answer to a ping", func() bool {
		return slices.ContainsFunc(a.heard(), func(m xproto.ClientMessageEvent) bool {
			return m.Window == a.root && m.Type == protocols && slices.Equal(m.Data.Data32, want)
		})
	})
}

// StartupMessages returns the whole messages of startup notification since [Server.Listen].
func (s *Server) StartupMessages() (whole []string) {
	begins, continues := s.atom("_NET_STARTUP_INFO_BEGIN"), s.atom("_NET_STARTUP_INFO")
	var text []byte
	for _, m := range s.heard() {
		switch {
		case m.Format == 8 && m.Type == begins:
			text = slices.Clone(m.Data.Data8)
		case m.Format == 8 && m.Type == continues && text != nil:
			text = append(text, m.Data.Data8...)
		}
		if message, _, ended := bytes.Cut(text, []byte{0}); ended {
			whole, text = append(whole, string(message)), nil
		}
	}
	return whole
}

// SyncCounter returns the value of the window's _NET_WM_SYNC_REQUEST_COUNTER.
func (a *App) SyncCounter() uint64 {
	a.t.Helper()
	const initialize, queryCounter = 0, 5
	counter := a.Words("_NET_WM_SYNC_REQUEST_COUNTER")
	if len(counter) == 0 {
		a.t.Fatal("the window has no counter")
	}
	extension, err := xproto.QueryExtension(a.conn, 4, "SYNC").Reply()
	a.must(err)
	ask := func(minor byte, word uint32) []byte { // xgb has no package for SYNC
		request, cookie := []byte{extension.MajorOpcode, minor, 2, 0, 7: 0}, a.conn.NewCookie(true, true)
		xgb.Put32(request[4:], word)
		a.conn.NewRequest(request, cookie)
		reply, err := cookie.Reply()
		a.must(err)
		return reply
	}
	ask(initialize, 3|1<<8)
	reply := ask(queryCounter, counter[0])
	return uint64(xgb.Get32(reply[8:]))<<32 | uint64(xgb.Get32(reply[12:]))
}
