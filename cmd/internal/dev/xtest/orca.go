package xtest

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/gofrs/flock"
)

// orcaSettings leave Orca with no synthesiser, and have its log show at once what it says, and when it is interrupted.
const orcaSettings = `import orca.debug, orca.settings, orca.speech
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = orca.settings.enableSound = False
orca.settings.speechFactoryModules, orca.settings.speechServerFactory = [], ""
def stop(real=orca.speech.stop):
    orca.debug.println(orca.debug.LEVEL_INFO, "SPEECH OUTPUT: '` + Interrupted + `'", True)
    real()
orca.speech.stop = stop
`

// Interrupted is heard where Orca has been told to stop speaking.
const Interrupted = "(stop)"

// doAction is a script for pyatspi that does the first action with a name, in any program.
const doAction = `import sys, pyatspi
def actions(o):
    if "Action" in o.get_interfaces():
        action = o.queryAction()
        yield from ((action, i) for i in range(action.nActions) if sys.argv[1] in (action.getName(i), o.name))
    for child in o:
        yield from actions(child)
action, i = next(actions(pyatspi.Registry.getDesktop(0)))
sys.exit(not action.doAction(i))
`

// Bus is a private session bus, on which accessibility can be started.
type Bus struct {
	Env string // the variable that leads a program to it

	*Server
	folder string
}

// StartBus starts a session bus for the programs of a server.
func (s *Server) StartBus() *Bus {
	s.t.Helper()
	b := &Bus{Server: s, folder: shortFolder(s.t)}
	address := "unix:path=" + b.folder + "/bus"
	b.Env = "DBUS_SESSION_BUS_ADDRESS=" + address
	Background(s.t, b.command("dbus-daemon", "--session", "--nofork", "--address", address))
	Eventually(s.t, "the session bus", func() bool { return b.Has("org.freedesktop.DBus") })
	return b
}

// command keeps a program from finding the desktop's own services.
func (b *Bus) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = []string{b.Env, "DISPLAY=" + b.Display, "PATH=/usr/bin:/bin", "LANG=C.UTF-8", "HOME=" + b.folder, "XDG_RUNTIME_DIR=" + b.folder,
		"GSETTINGS_BACKEND=memory", "GIO_USE_VFS=local", "PULSE_SERVER=unix:" + b.folder + "/none", "DBUS_SYSTEM_BUS_ADDRESS=disabled:"}
	return cmd
}

// Has reports whether a service is running.
func (b *Bus) Has(name string) bool {
	said, _ := b.command("dbus-send", "--session", "--print-reply", "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.NameHasOwner", "string:"+name).Output()
	return bytes.Contains(said, []byte("boolean true"))
}

// StartAccessibility starts the accessibility bus. It returns a way to signal that, with its launcher and its registry.
func (b *Bus) StartAccessibility() (signal func(syscall.Signal)) {
	b.t.Helper()
	Eventually(b.t, "the last launcher to leave", func() bool { return !b.Has("org.a11y.Bus") })
	launcher := b.command("/usr/libexec/at-spi-bus-launcher", "--launch-immediately")
	launcher.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	Background(b.t, launcher)
	signal = func(sig syscall.Signal) { syscall.Kill(-launcher.Process.Pid, sig) }
	b.t.Cleanup(func() { signal(syscall.SIGKILL) })
	Eventually(b.t, "the accessibility bus", func() bool { return b.Has("org.a11y.Bus") })
	return signal
}

// DoAction has pyatspi do an action by its name, or click something by its own.
func (b *Bus) DoAction(name string) {
	b.t.Helper()
	if said, err := b.command("/usr/bin/python3", "-c", doAction, name).CombinedOutput(); err != nil {
		b.t.Fatalf("the action %q: %v: %s", name, err, said)
	}
}

// Orca is that screen reader, and what it has said.
type Orca struct {
	*os.Process
	Stop func()

	t       testing.TB
	log     *bufio.Reader
	partial string // of a line that is still being written
	spoken  string
	heard   int // how much of that a test has dealt with
}

// StartOrca starts Orca. It refuses to run beside another of the same user, so tests take turns, and a user's own makes them fail.
func (b *Bus) StartOrca() *Orca {
	b.t.Helper()
	turn := flock.New(filepath.Join(os.TempDir(), fmt.Sprintf("xparlor-orca-%d.lock", os.Getuid())))
	b.must(turn.Lock())
	b.t.Cleanup(func() { turn.Unlock() })
	settings := filepath.Join(b.folder, ".local/share/orca")
	b.must(os.MkdirAll(settings, 0o700))
	b.must(os.WriteFile(settings+"/orca-customizations.py", []byte(orcaSettings), 0o600))
	log, err := os.CreateTemp(b.folder, "orca")
	b.must(err)
	b.t.Cleanup(func() { log.Close() })
	var complaints Output
	cmd := b.command("orca", "--disable", "braille", "--debug-file", log.Name())
	cmd.Stdout, cmd.Stderr = &complaints, &complaints
	stop := Background(b.t, cmd)
	o := &Orca{Process: cmd.Process, t: b.t, log: bufio.NewReader(log)}
	o.Stop = func() {
		cmd.Process.Kill()
		stop()
		turn.Unlock()
	}
	b.t.Cleanup(o.Stop)
	await(b.t, func() error {
		if text, _ := os.ReadFile(log.Name()); !regexp.MustCompile(`Starting (registry|Atspi main event loop)`).Match(text) {
			return fmt.Errorf("no sign of Orca: %s", &complaints)
		}
		return nil
	})
	return o
}

var speech = regexp.MustCompile(`^.{0,18}SPEECH OUTPUT: '(.*?)' ?(voice=\w+)? ?(\{.*|None|\[.*)?\n`)

// Spoken returns all that Orca has said, with a line for each utterance.
func (o *Orca) Spoken() string {
	for {
		part, err := o.log.ReadString('\n')
		if o.partial += part; err != nil {
			return o.spoken
		}
		if match := speech.FindStringSubmatch(o.partial); match != nil {
			o.spoken += match[1] + "\n"
		}
		o.partial = ""
	}
}

// Hears waits until Orca says some words, after those that were last waited for.
func (o *Orca) Hears(words string) {
	o.t.Helper()
	await(o.t, func() error {
		since := o.Spoken()[o.heard:]
		at := strings.Index(since, words)
		if at < 0 {
			return fmt.Errorf("no %q in\n%s", words, since)
		}
		o.heard += at + len(words)
		return nil
	})
}
