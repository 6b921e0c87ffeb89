package playtest

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"xparlor/cmd/internal/dev/xtest"
	"xparlor/game"
	"xparlor/x11/scene"
)

// shows waits until a window's Ctrl-C gives a position.
func (s Subject[P, M]) shows(a *xtest.App, p P) {
	p = s.New().Rules.Seen(p)
	a.Until("this position on the clipboard:\n"+p.String(), func() bool {
		a.Keys("ctrl+c")
		return strings.HasPrefix(a.Copied("UTF8_STRING"), p.String())
	})
}

func testClipboard[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x, player, h := xtest.Start(t, Screen), NewPlayer(t), s.Winning(t)
	a := player.Open(x, s.Deal...)
	a.Focus(true)
	s.move(a, h.At(0), h.Moves()[0], 1)
	s.shows(a, h.At(1))
	copied := a.Copied("UTF8_STRING")
	loaded, _, _ := player.Run("-load", player.Write("copied", copied), "-print")
	Expect(t, loaded == h.At(1).String() && strings.Contains(copied, fmt.Sprintf(" %s\n# %v", s.Deal[len(s.Deal)-1], h.Moves()[0])), "copied:\n%s", copied)
	Expect(t, strings.Contains(a.Copied("TARGETS"), "TIMESTAMP\n") && strings.HasPrefix(a.Copied("STRING"), s.New().Rules.Seen(h.At(1)).String()), "the other types")
	Expect(t, a.Selected() == copied, "the primary selection is %q", a.Selected())

	// With its long comment, xclip sends the second in parts.
	for i, comment := range []string{"", strings.Repeat("# so long\n", 100_000)} {
		x.Copy("UTF8_STRING", h.At(2+i).String()+comment)
		before := a.Rest()
		a.Keys("ctrl+v")
		a.Until("the pasted position", func() bool { return !xtest.Same(a.Picture(), before) })
		s.shows(a, h.At(2+i))
	}
	for name, spoil := range map[string]func(){
		"rubbish":   func() { x.Copy("UTF8_STRING", "Dear sir,\nI write to you") },
		"a picture": func() { x.Copy("image/png", "\x89PNG") },
		"too much":  func() { x.Copy("UTF8_STRING", h.At(0).String()+strings.Repeat("#\n", 2<<20)) },
		"silence":   func() { x.Hold("CLIPBOARD", nil) },
	} {
		a.Keys("Left") // the last notice goes
		spoil()
		before := a.Rest()
		a.Keys("ctrl+v")
		a.Until("a notice of "+name, func() bool { return !xtest.Same(a.Picture(), before) })
		s.shows(a, h.At(3))
	}

	file := url.URL{Scheme: "file", Path: player.Write("a game, 100% mine.txt", h.At(4).String())}
	Expect(t, a.Drop(map[string]string{"a/a": "", "a/b": "", "a/c": "", "text/uri-list": file.String() + "\r\n"}), "a file was not taken")
	s.shows(a, h.At(4))
	Expect(t, a.Drop(map[string]string{"text/plain": h.At(5).String()}), "text was not taken")
	s.shows(a, h.At(5))
	Expect(t, !a.Drop(map[string]string{"audio/ogg": "OggS"}) && !a.Drop(map[string]string{"text/uri-list": "file://elsewhere" + file.Path}), "a sound or a far file was taken")
	Expect(t, player.Saved(s.Resume...) == h.At(1).String() && player.Stats(s.Resume...)["games"] == 0, "pasting changed the player's own game")
}

func testCopyOutlastsTheGame[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x := xtest.Start(t, Screen)
	copyAndQuit := func() {
		a := NewPlayer(t).Open(x, s.Deal...)
		a.Focus(true)
		a.Keys("ctrl+c ctrl+q")
		expectCleanEnd(t, a)
	}
	copyAndQuit() // with no manager
	x.Hold("CLIPBOARD_MANAGER", nil)
	copyAndQuit() // with one that never answers
	saved := x.ManageClipboard()
	copyAndQuit()
	Expect(t, len(saved) == 1 && strings.HasPrefix(<-saved, s.New().Rules.Seen(s.Start).String()), "the manager did not get the position")
}

func testPasting[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player, h := AtHome(t), s.Winning(t)
	a := s.Open(t, s.Deal...)
	paste := func(p scene.Paste) {
		a.Send(p)
		a.Settle()
	}
	a.Make(h.Moves()[0])
	pipe := filepath.Join(player.Home, "pipe")
	Expect(t, syscall.Mkfifo(pipe, 0o600) == nil, "no pipe")
	for cause, p := range map[string]scene.Paste{
		"it is empty": {Text: " \n"}, "": {Text: "Dear sir,\nI write to you"}, "not a text file": {Text: "\x00\x01"}, "no answer": {Err: errors.New("no answer")},
		"gone: no such file": {Path: filepath.Join(player.Home, "gone")}, "pipe: not a plain file": {Path: pipe},
	} {
		paste(p)
		Expect(t, strings.HasPrefix(a.Notice(), "That cannot be opened: "+cause) && a.Is(h.At(1)) && !a.Snapshot().Practice, "%+v: %q", p, a.Notice())
	}

	a.Keys("ctrl+e")
	paste(scene.Paste{Text: strings.ReplaceAll(h.At(3).String(), "\n", "\r\n")})
	Expect(t, a.Is(h.At(3)) && a.Snapshot().Practice && !a.Snapshot().Reviewing, "a position pasted into a review: %q", a.Notice())
	a.Pick("Back to my game")
	Expect(t, a.Is(h.At(1)) && a.CanUndo() && !a.Snapshot().Practice, "the way back")

	paste(scene.Paste{Text: "617\n"})
	Expect(t, a.Dialog() != nil && a.Record() == [3]int{}, "a number left the game unasked")
	a.Keys("y")
	for n, text := range []string{"617", " #618 ", "Deal 619", "ms620"} {
		paste(scene.Paste{Text: text})
		Expect(t, int(a.Origin().Deal) == 617+n && !a.Snapshot().Practice && a.Record() == [3]int{0, 1, 0}, "%q: %v, %q", text, a.Origin(), a.Notice())
	}
}

// testOtherGames lets a script stand in for the next game, on the path.
func testOtherGames[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x, player := xtest.Start(t, Screen), NewPlayer(t)
	for _, name := range []string{"seahaven", "xtiles"} {
		Expect(t, os.Chmod(player.Write(name, "#!/bin/sh\necho \"$@\" > started\n"), 0o700) == nil, "no script")
	}
	player.Env = append(player.Env, "PATH="+player.Home)
	a := player.Open(x, s.Deal...)
	a.Focus(true)
	a.Keys("F10 Up Up Up Return Return")
	a.Until("the other game", func() bool {
		started, _ := os.ReadFile(filepath.Join(player.Home, "started"))
		return string(started) == "-display "+x.Display+"\n"
	})
}
