package xtest

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"math/bits"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/res"
	"github.com/jezek/xgb/xproto"
)

// Output is what a program has written so far.
type Output struct {
	mu   sync.Mutex
	text []byte
}

func (o *Output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.text = append(o.text, p...)
	return len(p), nil
}

func (o *Output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return string(o.text)
}

// App is a running program and its window.
type App struct {
	*Server
	Stdout, Stderr Output

	cmd     *exec.Cmd
	pid     int
	exited  chan struct{}
	window  xproto.Window
	aligned bool // a compositor's pointer is known to be where the seat's is
}

// Run starts a program, waits for its first picture, and points at its corner.
func (s *Server) Run(cmd *exec.Cmd) *App {
	s.t.Helper()
	xproto.WarpPointer(s.seat.conn, 0, s.seat.root, 0, 0, 0, 0, math.MaxInt16, math.MaxInt16) // lest the window open under it
	s.seat.sync()
	a := s.Spawn(cmd)
	a.AwaitPicture()
	a.Move(image.Pt(0, 0))
	return a
}

// Spawn starts a program, and waits for nothing.
func (s *Server) Spawn(cmd *exec.Cmd) *App {
	s.t.Helper()
	a := &App{Server: s, cmd: cmd, exited: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = &a.Stdout, &a.Stderr
	s.must(cmd.Start())
	a.pid = cmd.Process.Pid
	go func() {
		cmd.Wait()
		close(a.exited)
	}()
	s.t.Cleanup(a.Kill)
	return a
}

// Own waits for the window that this process has opened.
func (s *Server) Own() *App {
	s.t.Helper()
	a := &App{Server: s, pid: os.Getpid()}
	a.AwaitWindow()
	a.Until("the window to show", a.Visible)
	return a
}

// AwaitWindow waits until the program has a window, which may be hidden.
func (a *App) AwaitWindow() {
	a.t.Helper()
	a.Until("a window", func() bool {
		a.window = a.find(a.root, a.pid)
		return a.window != 0
	})
}

// AwaitPicture waits until the program's window shows a picture.
func (a *App) AwaitPicture() {
	a.t.Helper()
	a.AwaitWindow()
	a.Until("a picture", func() bool { return a.Visible() && a.painted() })
}

// painted looks at the lowest row on the screen, which no game leaves all black, or
// all white as an untrusted client's window begins.
func (a *App) painted() bool {
	bounds := a.Bounds()
	r := bounds.Intersect(image.Rectangle{Max: a.Server.Size()}).Sub(bounds.Min)
	row, err := xproto.GetImage(a.conn, xproto.ImageFormatZPixmap, xproto.Drawable(a.window), int16(r.Min.X), int16(r.Max.Y-1), uint16(r.Dx()), 1, ^uint32(0)).Reply()
	return err == nil && len(bytes.Trim(row.Data, "\x00")) > r.Dx()/2 && bytes.Count(row.Data, []byte("\xff\xff\xff")) < r.Dx()
}

// Until waits for a condition, and fails at once if the program ends.
func (a *App) Until(what string, holds func() bool) {
	a.t.Helper()
	Eventually(a.t, what, func() bool {
		if a.Exited() {
			a.t.Fatalf("the program ended before %s: %s", what, &a.Stderr)
		}
		return holds()
	})
}

// Await is [App.Until] for a check that can say what is still wrong.
func (a *App) Await(check func() error) {
	a.t.Helper()
	await(a.t, func() error {
		if a.Exited() {
			a.t.Fatalf("the program ended: %s", &a.Stderr)
		}
		return check()
	})
}

// Exited reports whether the program has ended.
func (a *App) Exited() bool {
	select {
	case <-a.exited:
		return true
	default:
		return false
	}
}

// Gone reports whether the window no longer exists.
func (a *App) Gone() bool {
	_, err := xproto.GetWindowAttributes(a.conn, a.window).Reply()
	return err != nil
}

// Wait waits for the program to end, and returns its status.
func (a *App) Wait() int {
	a.t.Helper()
	Eventually(a.t, "the program to end", a.Exited)
	return a.cmd.ProcessState.ExitCode()
}

// Signal sends a signal, and returns the status with which the program ends.
func (a *App) Signal(sig syscall.Signal) int {
	a.cmd.Process.Signal(sig)
	return a.Wait()
}

// Kill ends the program with no warning.
func (a *App) Kill() {
	a.cmd.Process.Kill()
	<-a.exited
}

// Property returns a property of the window.
func (a *App) Property(name string) string { return string(a.property(a.window, name)) }

// Visible reports whether the window is on the screen.
func (a *App) Visible() bool {
	reply, err := xproto.GetWindowAttributes(a.conn, a.window).Reply()
	return err == nil && reply.MapState == xproto.MapStateViewable
}

// Size returns the window's size.
func (a *App) Size() image.Point { return a.Bounds().Size() }

// Bounds returns where the window is on the screen.
func (a *App) Bounds() image.Rectangle {
	a.t.Helper()
	size, sizeErr := xproto.GetGeometry(a.conn, xproto.Drawable(a.window)).Reply()
	at, atErr := xproto.TranslateCoordinates(a.conn, a.window, a.root, 0, 0).Reply()
	if sizeErr != nil || atErr != nil {
		a.t.Fatalf("the window is gone: %s", &a.Stderr)
	}
	return image.Rect(0, 0, int(size.Width), int(size.Height)).Add(image.Pt(int(at.DstX), int(at.DstY)))
}

// Picture returns the window's pixels, at any depth.
func (a *App) Picture() *image.RGBA {
	a.t.Helper()
	var size image.Point
	var reply *xproto.GetImageReply
	a.Until("the whole window to be on the screen", func() bool {
		var err error
		size = a.Size()
		reply, err = xproto.GetImage(a.conn, xproto.ImageFormatZPixmap, xproto.Drawable(a.window), 0, 0, uint16(size.X), uint16(size.Y), ^uint32(0)).Reply()
		return err == nil
	})
	width, stride := 1<<bits.Len(uint(reply.Depth-1)/8), len(reply.Data)/size.Y
	colorOf, picture := a.decoder(reply.Visual), image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			var pixel [4]byte
			copy(pixel[:width], reply.Data[y*stride+x*width:])
			picture.SetRGBA(x, y, colorOf(xgb.Get32(pixel[:])))
		}
	}
	return picture
}

func (a *App) decoder(id xproto.Visualid) func(uint32) color.RGBA {
	for _, screen := range xproto.Setup(a.conn).Roots {
		for _, depth := range screen.AllowedDepths {
			for _, v := range depth.Visuals {
				switch {
				case v.VisualId != id:
				case v.Class == xproto.VisualClassTrueColor:
					return func(pixel uint32) color.RGBA {
						return color.RGBA{channel(pixel, v.RedMask), channel(pixel, v.GreenMask), channel(pixel, v.BlueMask), 0xff}
					}
				default:
					return a.lookUp(screen.DefaultColormap)
				}
			}
		}
	}
	a.t.Fatalf("no visual %d", id)
	return nil
}

func channel(pixel, mask uint32) uint8 {
	shift := bits.TrailingZeros32(mask)
	return uint8((pixel & mask >> shift) * 255 / (mask >> shift))
}

func (a *App) lookUp(colormap xproto.Colormap) func(uint32) color.RGBA {
	pixels := make([]uint32, 256)
	for i := range pixels {
		pixels[i] = uint32(i)
	}
	reply, err := xproto.QueryColors(a.conn, colormap, pixels).Reply()
	a.must(err)
	return func(pixel uint32) color.RGBA {
		c := reply.Colors[pixel]
		return color.RGBA{uint8(c.Red >> 8), uint8(c.Green >> 8), uint8(c.Blue >> 8), 0xff}
	}
}

// Rest waits until the window has stopped changing, and returns its pixels.
func (a *App) Rest() *image.RGBA {
	a.t.Helper()
	last, since := a.Picture(), time.Now()
	a.Until("the window to come to rest", func() bool {
		time.Sleep(40 * time.Millisecond)
		if now := a.Picture(); !Same(now, last) || a.busy() {
			last, since = now, time.Now()
		}
		return time.Since(since) > 120*time.Millisecond
	})
	return last
}

// Idle waits until the program has nothing to do.
func (a *App) Idle() {
	for time.Sleep(time.Millisecond); a.busy(); {
		time.Sleep(200 * time.Microsecond)
	}
}

// busy reports whether the program wants a processor, which on a loaded machine
// it may not have had for a while.
func (a *App) busy() bool {
	folder := fmt.Sprintf("/proc/%d/task/", a.pid)
	threads, _ := os.ReadDir(folder)
	for _, thread := range threads {
		stat, _ := os.ReadFile(folder + thread.Name() + "/stat")
		if bytes.Contains(stat, []byte(") R ")) || bytes.Contains(stat, []byte(") D ")) {
			return true
		}
	}
	return false
}

// Same reports whether two pictures are alike in every pixel.
func Same(a, b *image.RGBA) bool { return a.Rect == b.Rect && bytes.Equal(a.Pix, b.Pix) }

// Count returns how many pixels of a picture are within a distance of a colour
// in each channel.
func Count(picture image.Image, c color.NRGBA, within int) (n int) {
	near := func(a uint32, b uint8) bool { return max(int(a>>8)-int(b), int(b)-int(a>>8)) <= within }
	box, pixels := picture.Bounds(), picture.(image.RGBA64Image)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if p := pixels.RGBA64At(x, y); near(uint32(p.R), c.R) && near(uint32(p.G), c.G) && near(uint32(p.B), c.B) {
				n++
			}
		}
	}
	return n
}

// Resident returns the program's memory in use, in bytes.
func (a *App) Resident() int { return Resident(a.pid) }

// Resident returns a process's memory in use, in bytes.
func Resident(pid int) (kilobytes int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, line, _ := strings.Cut(string(status), "VmRSS:")
	fmt.Sscan(line, &kilobytes)
	return kilobytes << 10
}

// Resources returns how many things the server holds for the program.
func (a *App) Resources() (n int) {
	reply, err := res.QueryClientResources(a.conn, uint32(a.window)).Reply()
	a.must(err)
	for _, kind := range reply.Types {
		n += int(kind.Count)
	}
	return n
}

// IdleFor waits until the program has had nothing to do for a while, and so is not just between two jobs.
func (a *App) IdleFor(while time.Duration) {
	for since := time.Now(); time.Since(since) < while; time.Sleep(5 * time.Millisecond) {
		if a.busy() {
			since = time.Now()
		}
	}
}
