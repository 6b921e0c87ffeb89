package xtest

import (
	"fmt"
	"image"
	"os"
	"regexp"
	"strings"

	"github.com/jezek/xgb/xproto"
)

// Xephyr starts a server in a window of s. Unlike Xvfb, it can change its size.
func (s *Server) Xephyr(screen string, args ...string) *Server {
	s.t.Helper()
	return launch(s.t, s.Command("Xephyr", append([]string{"-screen", screen}, args...)...)).connect()
}

// Glamor starts a server that draws with OpenGL, as those of GPU desktops do.
func (s *Server) Glamor(screen string) *Server {
	s.t.Helper()
	nested := s.Xephyr(screen, "-glamor")
	// Xephyr would carry on without it, and then forgive all that Xvfb does.
	if maps, _ := os.ReadFile(fmt.Sprintf("/proc/%d/maps", nested.process.Pid)); !strings.Contains(string(maps), "libGLX_") {
		s.t.Fatal("Xephyr has loaded no OpenGL driver")
	}
	return nested
}

// Xwayland starts weston on the whole of s, and returns its X server. Input goes
// in at s and through weston, which keeps the keyboard layout that s has now.
func (s *Server) Xwayland() *Server {
	s.t.Helper()
	var log Output
	size := s.Size()
	cmd := s.Command("weston", "--backend=x11-backend.so", "--use-pixman", "--xwayland", "--idle-time=0",
		"--config="+s.file("[shell]\nstartup-animation=none\nclose-animation=none\npanel-position=none\n"),
		fmt.Sprint("--width=", size.X), fmt.Sprint("--height=", size.Y))
	cmd.Stderr = &log
	nested := &Server{Stop: Background(s.t, cmd), t: s.t, process: cmd.Process}
	logged := func(pattern string) (match []string) {
		Eventually(s.t, "weston to say: "+pattern, func() bool {
			match = regexp.MustCompile(pattern).FindStringSubmatch(log.String())
			return match != nil
		})
		return match
	}
	nested.Display = logged(`listening on display (:\d+)\n`)[1]
	nested.connect().seat = s
	logged("created wm")
	return nested
}

// moveThroughCompositor moves the seat's pointer, and waits until the window has it.
func (a *App) moveThroughCompositor(to image.Point) {
	a.t.Helper()
	warp := func(at image.Point) {
		xproto.WarpPointer(a.seat.conn, 0, a.seat.root, 0, 0, 0, 0, int16(at.X), int16(at.Y))
		a.seat.sync()
	}
	a.Await(func() error {
		bounds := a.Bounds()
		at := bounds.Min.Add(to)
		if !a.aligned {
			// Weston adds up motions, and may have missed some. It stops at a corner as the seat does.
			warp(image.Point{})
			warp(a.seat.Size())
		}
		warp(at)
		pointer, err := xproto.QueryPointer(a.conn, a.window).Reply()
		a.must(err)
		if seen := image.Pt(int(pointer.WinX), int(pointer.WinY)); seen != to && at.In(bounds) {
			return fmt.Errorf("in a window at %v the pointer is at %v, not %v", bounds, seen, to)
		}
		return nil
	})
	a.aligned = true
}

// Untrusted returns an XAUTHORITY file that makes a program an untrusted client, as
// "ssh -X" does. It sees almost no extensions, and may not touch what is not its own.
func (s *Server) Untrusted() (path string) {
	s.t.Helper()
	cookies := s.file("")
	s.Tool("xauth", "-f", cookies, "generate", s.Display, ".", "untrusted", "timeout", "0")
	return cookies
}

func (s *Server) file(text string) (path string) {
	path = s.t.TempDir() + "/file"
	s.must(os.WriteFile(path, []byte(text), 0o600))
	return path
}
