// Package xtest runs programs on a private X server, for tests and benchmarks.
//
// A [Server] is an Xvfb, or a desktop's server nested in one. An [App] is a
// program with a window on it, which gets real input through XTEST and whose
// pixels can be read back. A [Proxy] stands between the two, to count what passes
// or to delay it, and a [Tape] records a sound server. Nothing here skips: a
// missing tool fails the test.
package xtest

import (
	"bufio"
	"errors"
	"fmt"
	"image"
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
	await(t, func() error {
		if !holds() {
			return errors.New("no sign of " + what)
		}
		return nil
	})
}

func await(t testing.TB, check func() error) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for err := check(); err != nil; err = check() {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting: %v", err)
		}
		time.Sleep(5 * time.Millisecond)
	}
}

// Background starts a helper program that lasts until the test ends.
func Background(t testing.TB, cmd *exec.Cmd) (stop func()) {
	t.Helper()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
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

// Server is an X server.
type Server struct {
	Display string
	Stop    func()

	t       testing.TB
	process *os.Process
	conn    *xgb.Conn
	root    xproto.Window
	seat    *Server // where the mouse and keyboard are: here, unless a compositor has them

	mu       sync.Mutex
	messages []xproto.ClientMessageEvent
	held     map[xproto.Atom]string              // a selection's data, by type
	asked    chan<- xproto.SelectionRequestEvent // hears of requests for it, if set
}

// Launch starts an Xvfb and does not connect to it. The screen is as in "1024x768x24".
func Launch(t testing.TB, screen string, args ...string) *Server {
	t.Helper()
	return launch(t, exec.Command("Xvfb", append([]string{"-screen", "0", screen}, args...)...))
}

func launch(t testing.TB, cmd *exec.Cmd) *Server {
	t.Helper()
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	var log Output
	cmd.Args = append(cmd.Args, "-displayfd", "3", "-noreset", "-nolisten", "tcp")
	cmd.ExtraFiles, cmd.Stderr = []*os.File{w}, &log
	stop := Background(t, cmd)
	w.Close()
	number, err := bufio.NewReader(r).ReadString('\n')
	if err != nil {
		stop()
		t.Fatalf("%s did not start: %s", cmd.Path, &log)
	}
	return &Server{Display: ":" + strings.TrimSpace(number), Stop: stop, t: t, process: cmd.Process}
}

// Start starts an Xvfb and connects to its last screen.
func Start(t testing.TB, screen string, args ...string) *Server {
	t.Helper()
	return Launch(t, screen, args...).connect()
}

func (s *Server) connect() *Server {
	s.t.Helper()
	quiet.Do(func() { xgb.Logger.SetOutput(io.Discard) })
	var err error
	s.conn, err = xgb.NewConnDisplay(s.Display)
	s.must(err)
	s.t.Cleanup(s.conn.Close)
	s.must(initExtensions(s.conn))
	roots := xproto.Setup(s.conn).Roots
	s.root = roots[len(roots)-1].Root
	if len(roots) > 1 {
		s.Display += fmt.Sprint(".", len(roots)-1)
	}
	s.seat = s
	go s.hear()
	return s
}

// xgb keeps the events and errors of extensions in maps that have no lock.
var extensionTables sync.Mutex

func initExtensions(conn *xgb.Conn) error {
	extensionTables.Lock()
	defer extensionTables.Unlock()
	return errors.Join(xtest.Init(conn), res.Init(conn))
}

// Freeze keeps the server from answering anyone, until thaw is called.
func (s *Server) Freeze() (thaw func()) {
	s.must(s.process.Signal(syscall.SIGSTOP))
	return func() { s.must(s.process.Signal(syscall.SIGCONT)) }
}

// Size returns the size of the screen.
func (s *Server) Size() image.Point {
	root, err := xproto.GetGeometry(s.conn, xproto.Drawable(s.root)).Reply()
	s.must(err)
	return image.Pt(int(root.Width), int(root.Height))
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

// Tool runs a program such as xrandr to its end, and returns what it said.
func (s *Server) Tool(name string, args ...string) string {
	s.t.Helper()
	out, err := s.Command(name, args...).CombinedOutput()
	if err != nil {
		s.t.Fatalf("%s: %v: %s", name, err, out)
	}
	return string(out)
}

// SetResources replaces the resource database, as xrdb does.
func (s *Server) SetResources(text string) {
	s.must(xproto.ChangePropertyChecked(s.conn, xproto.PropModeReplace, s.root, xproto.AtomResourceManager,
		xproto.AtomString, 8, uint32(len(text)), []byte(text)).Check())
}

// SetLayout changes the keyboard's layout, as in "de" or "us,ru".
func (s *Server) SetLayout(layout string, args ...string) {
	s.t.Helper()
	s.Tool("setxkbmap", append([]string{layout}, args...)...)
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

// Idle waits until the server has nothing to do.
func (s *Server) Idle() { (&App{pid: s.process.Pid}).Idle() }
