package app

import (
	"strings"
	"time"

	"xparlor/cmd/internal/ui"
	"xparlor/x11/scene"
)

// longestPause is the most that a wait between two inputs adds to the time played.
const longestPause = 5 * time.Minute

// Handle acts on one event.
func (s *Session[P, M]) Handle(e scene.Event, now time.Time) {
	if s.quitting {
		return
	}
	if _, isMotion := e.(scene.Motion); s.stale && !isMotion {
		s.Frame(now) // a click must meet what the events before it brought about
	}
	s.now = now
	switch e := e.(type) {
	case scene.Close:
		s.Quit()
	case scene.Resize, scene.Placement:
		s.frame.Follow(e)
	case scene.Key, scene.Press:
		if s.interrupt(e) {
			return
		}
	}
	s.route(e)
	if _, isMotion := e.(scene.Motion); !isMotion {
		s.stale = true
		s.consult()
	}
}

// interrupt ends what any input ends, and reports whether that is all that the input means.
func (s *Session[P, M]) interrupt(e scene.Event) bool {
	if !s.game.over(s.Position()) {
		s.play.played += min(s.now.Sub(s.lastSeen), longestPause)
	}
	s.lastSeen, s.party = s.now, party{}
	key, _ := e.(scene.Key)
	stopsOnly := key.Ctrl && key.Code == 'p' || key.Code == scene.Escape
	if key.Repeat { // the key that started the solver must not stop it by being held
		return s.playingOn || s.want == wantPlayOn
	}
	return s.stopPlayingOn() && stopsOnly
}

func (s *Session[P, M]) route(e scene.Event) {
	key, isKey := e.(scene.Key)
	_, isPress := e.(scene.Press)
	dialog := s.Dialog()
	do, used := s.canvas.Track(e)
	switch {
	case do != nil:
		s.notice = ui.Notice{}
		s.view.Handle(scene.Cancel{}) // another button may be down on the table
		do()
	case used:
	case isKey && (key.Code == scene.F11 || key.Ctrl && strings.ContainsRune("q+=-", rune(key.Code))):
		s.commonKey(key)
	case dialog != nil:
		dialog.Handle(e)
	default:
		if isKey || isPress {
			s.notice = ui.Notice{}
		}
		if !s.view.Handle(e) && isKey {
			s.commonKey(key)
		}
	}
	if dialog == nil && s.Dialog() != nil {
		s.view.Handle(scene.Cancel{}) // the dialog will get the release of any drag
	}
}
