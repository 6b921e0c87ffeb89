package xtest

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"
)

const tapeBytesPerSecond = 2 * 22050

// Tape is a private sound server with no loudspeaker, and a recording of what it plays.
type Tape struct {
	Env  string // the variable that leads a program to the server
	Stop func()

	t      testing.TB
	folder string
	sound  Output
}

// shortFolder returns a temporary folder. The test's own may be too long a path for a socket.
func shortFolder(t testing.TB) string {
	folder, err := os.MkdirTemp("", "xtest")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(folder) })
	return folder
}

func newTape(t testing.TB) *Tape {
	folder := shortFolder(t)
	return &Tape{Env: "XDG_RUNTIME_DIR=" + folder, t: t, folder: folder}
}

// command keeps a program from finding the desktop's own servers.
func (p *Tape) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = []string{p.Env, "HOME=" + p.folder, "PULSE_SERVER=unix:" + p.folder + "/pulse/native",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:"}
	return cmd
}

func (p *Tape) await(name string, args ...string) {
	p.t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		p.t.Fatal(err)
	}
	Eventually(p.t, name+" to succeed", func() bool { return p.command(name, args...).Run() == nil })
}

// PulseAudio starts that server, and records it.
func PulseAudio(t testing.TB) *Tape {
	t.Helper()
	p := newTape(t)
	p.Stop = Background(t, p.command("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
		"-L", "module-null-sink sink_name=null norewinds=1", "-L", "module-native-protocol-unix auth-anonymous=1"))
	p.await("pactl", "info")
	return p.record()
}

// PipeWire starts that server, and records it.
func PipeWire(t testing.TB) *Tape {
	t.Helper()
	p := newTape(t)
	Background(t, p.command("pipewire"))
	p.await("pw-cli", "info", "0")
	// These stand in for WirePlumber's own files, which would open the sound cards.
	if err := os.CopyFS(p.folder+"/.config/wireplumber", fstest.MapFS{
		"main.lua.d/90-enable-all.lua":      {Data: []byte(`load_module("metadata") device_defaults.enable()`)},
		"bluetooth.lua.d/90-enable-all.lua": {},
	}); err != nil {
		t.Fatal(err)
	}
	Background(t, p.command("wireplumber"))
	p.Stop = Background(t, p.command("pipewire-pulse"))
	p.await("pactl", "load-module", "module-null-sink", "sink_name=null")
	Eventually(t, "the null sink to be the default", func() bool {
		sink, _ := p.command("pactl", "get-default-sink").Output()
		return string(sink) == "null\n"
	})
	return p.record()
}

func (p *Tape) record() *Tape {
	recorder := p.command("parec", "-d", "null.monitor", "--format=s16le", "--channels=1", "--rate=22050", "--latency-msec=20")
	recorder.Stdout = &p.sound
	Background(p.t, recorder)
	p.awaitSilence()
	return p
}

// awaitSilence waits for half a second of it.
func (p *Tape) awaitSilence() {
	p.t.Helper()
	from := len(p.sound.String())
	Eventually(p.t, "silence", func() bool {
		tape := p.sound.String()
		return len(tape)-max(from, len(strings.TrimRight(tape, "\x00"))) > tapeBytesPerSecond/2
	})
}

func (p *Tape) soundSince(from int) bool { return strings.Trim(p.sound.String()[from:], "\x00") != "" }

// Hears fails the test unless an action makes a sound, which then ends.
func (p *Tape) Hears(what string, action func()) {
	p.t.Helper()
	from := len(p.sound.String())
	action()
	Eventually(p.t, "the sound of "+what, func() bool { return p.soundSince(from) })
	p.awaitSilence()
}

// HearsNothing fails the test if an action makes a sound.
func (p *Tape) HearsNothing(what string, action func()) {
	p.t.Helper()
	from := len(p.sound.String())
	action()
	p.awaitSilence()
	if p.soundSince(from) {
		p.t.Errorf("%s made a sound", what)
	}
}

// Samples returns how many sounds the server keeps in its cache.
func (p *Tape) Samples() int {
	p.t.Helper()
	list, err := p.command("pactl", "list", "short", "samples").Output()
	if err != nil {
		p.t.Fatal(err)
	}
	return strings.Count(string(list), "\n")
}
