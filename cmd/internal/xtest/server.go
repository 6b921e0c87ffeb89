// Package xtest runs programs on a private X server, for tests and benchmarks.
//
// A [Server] is an Xvfb. An [App] is a program with a window on it, which gets
// real input through XTEST and whose pixels can be read back. A [Proxy] stands
// between the two, to count what passes or to delay it. Nothing here skips: a
// missing tool fails the test and says what to install.
package xtest

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/res"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// patience is how long anything may take before a test gives up on it.
const patience = 40 * time.Second

var quiet sync.Once

// Eventually waits until a condition holds.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// Background starts a helper program that lasts until the test ends.
func Background(t testing.TB, cmd *exec.Cmd) (stop func()) {
	t.Helper()
	if err := cmd.Start(); err != nil {
		t.Fatalf("%v (\"make test\" installs what the tests need)", err)
	}
	stop = sync.OnceFunc(func() {
		cmd.Process.Signal(syscall.SIGTERM)
		cmd.Process.Signal(syscall.SIGCONT)
		stubborn := time.AfterFunc(2*time.Second, func() { cmd.Process.Kill() })
		cmd.Wait()
		stubborn.Stop()
	})
	t.Cleanup(stop)
	return stop
}

// Server is an Xvfb.
type Server struct {
	Display string
	Stop    func()

	t    testing.TB
	conn *xgb.Conn
	root xproto.Window
}

// Launch starts a server and does not connect to it. The screen is as in "1024x768x24".
func Launch(t testing.TB, screen string, args ...string) *Server {
	t.Helper()
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	cmd := exec.Command("Xvfb", append([]string{"-displayfd", "3", "-noreset", "-nolisten", "tcp", "-screen", "0", screen}, args...)...)
	cmd.ExtraFiles = []*os.File{w}
	stop := Background(t, cmd)
	w.Close()
	number, err := bufio.NewReader(r).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	return &Server{Display: ":" + strings.TrimSpace(number), Stop: stop, t: t}
}

// Start starts a server and connects to its last screen.
func Start(t testing.TB, screen string, args ...string) *Server {
	t.Helper()
	s := Launch(t, screen, args...)
	quiet.Do(func() { xgb.Logger.SetOutput(io.Discard) })
	var err error
	s.conn, err = xgb.NewConnDisplay(s.Display)
	s.must(err)
	t.Cleanup(s.conn.Close)
	s.must(xtest.Init(s.conn))
	s.must(res.Init(s.conn))
	roots := xproto.Setup(s.conn).Roots
	if s.root = roots[len(roots)-1].Root; len(roots) > 1 {
		s.Display += fmt.Sprint(".", len(roots)-1)
	}
	go func() {
		for e, err := s.conn.WaitForEvent(); e != nil || err != nil; e, err = s.conn.WaitForEvent() {
		}
	}()
	return s
}

func (s *Server) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// Command returns a command whose display is the server.
func (s *Server) Command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = []string{"DISPLAY=" + s.Display, "PATH=" + os.Getenv("PATH"), "HOME=" + s.t.TempDir(), "XDG_RUNTIME_DIR=" + s.t.TempDir()}
	return cmd
}

// Manage starts a window manager and waits until it has taken over.
func (s *Server) Manage(name string, args ...string) {
	s.t.Helper()
	Background(s.t, s.Command(name, args...))
	// One that is still starting may sit on a request, so each try is a new window.
	Eventually(s.t, name, func() bool {
		probe, _ := xproto.NewWindowId(s.conn)
		xproto.CreateWindow(s.conn, 0, probe, s.root, 0, 0, 9, 9, 0, xproto.WindowClassInputOutput, 0, 0, nil)
		xproto.MapWindow(s.conn, probe)
		defer xproto.DestroyWindow(s.conn, probe)
		time.Sleep(100 * time.Millisecond)
		return len(s.property(probe, "WM_STATE")) > 0
	})
}

// SetResources replaces the resource database, as xrdb does.
func (s *Server) SetResources(text string) {
	s.must(xproto.ChangePropertyChecked(s.conn, xproto.PropModeReplace, s.root, xproto.AtomResourceManager,
		xproto.AtomString, 8, uint32(len(text)), []byte(text)).Check())
}

// SetLayout changes the keyboard's layout, as in "de" or "us,ru".
func (s *Server) SetLayout(layout string, args ...string) {
	s.t.Helper()
	if out, err := s.Command("setxkbmap", append([]string{layout}, args...)...).CombinedOutput(); err != nil {
		s.t.Fatalf("setxkbmap: %v: %s", err, out)
	}
}

func (s *Server) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(s.conn, false, uint16(len(name)), name).Reply()
	s.must(err)
	return reply.Atom
}

func (s *Server) property(w xproto.Window, name string) []byte {
	reply, err := xproto.GetProperty(s.conn, false, w, s.atom(name), xproto.GetPropertyTypeAny, 0, 1<<16).Reply()
	if err != nil {
		return nil
	}
	return reply.Value
}

// find returns a process's window at or below w, or 0.
func (s *Server) find(w xproto.Window, pid int) xproto.Window {
	if owner := s.property(w, "_NET_WM_PID"); len(owner) == 4 && int(xgb.Get32(owner)) == pid {
		return w
	}
	if tree, err := xproto.QueryTree(s.conn, w).Reply(); err == nil {
		for _, child := range tree.Children {
			if found := s.find(child, pid); found != 0 {
				return found
			}
		}
	}
	return 0
}

func (s *Server) sync() {
	_, err := xproto.GetInputFocus(s.conn).Reply()
	s.must(err)
}
