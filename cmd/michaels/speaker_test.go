package main

import (
	"net"
	"os/exec"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/playtest"
	"xparlor/cmd/internal/xtest"
)

func TestCardSound(t *testing.T) {
	t.Parallel()
	x, h, player := xtest.Start(t, playtest.Screen), subject.Winning(t), playtest.NewPlayer(t)
	socket := player.Home + "/sound"
	player.Env = append(player.Env, "PULSE_SERVER=unix:"+socket)
	tool := func(name string, args ...string) *exec.Cmd {
		cmd := exec.Command(name, args...)
		cmd.Env = append(player.Env, "XDG_RUNTIME_DIR="+player.Home, "DBUS_SESSION_BUS_ADDRESS=disabled:")
		return cmd
	}
	stopServer := xtest.Background(t, tool("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
		"-L", "module-null-sink sink_name=null norewinds=1", "-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket))
	xtest.Eventually(t, "pulseaudio", func() bool { return tool("pactl", "info").Run() == nil })
	var tape xtest.Output
	recorder := tool("parec", "-d", "null.monitor", "--format=s16le", "--channels=1", "--rate=22050", "--latency-msec=20")
	recorder.Stdout = &tape
	xtest.Background(t, recorder)
	// heard reports whether there is any sound on the tape from before an action until half a second after.
	heard := func(action func()) bool {
		from := len(tape.String())
		action()
		end := len(tape.String()) + 22050
		xtest.Eventually(t, "the recording", func() bool { return len(tape.String()) > end })
		return strings.Trim(tape.String()[from:], "\x00") != ""
	}
	heard(func() {})

	proxy := x.Proxy(0, false)
	var a *xtest.App
	open := func(args ...string) func() {
		return func() { a = player.Open(x, append(args, "-deal", "3", "-display", proxy.Display)...) }
	}
	move := func() {
		made := 0
		for player.Saved() != h.At(made).String() {
			made++
		}
		h.Seek(made + 1)
		subject.Play(a, h, made)
		subject.Reaches(a, player, h.Position())
		a.Rest()
	}
	expect(t, heard(open()), "the deal was silent")
	expect(t, !heard(func() {}) && heard(move), "a move was silent, or silence was not")
	expect(t, !heard(func() { a.Keys("F3"); move() }), "F3 did not silence it")
	a.Kill()
	expect(t, !heard(open()) && !heard(move), "F3 was not remembered")
	expect(t, heard(func() { a.Keys("F3"); move() }), "F3 did not bring the sound back")
	a.Kill()
	expect(t, !heard(open("-sound=false")) && !heard(move), "-sound=false is not silent")
	expect(t, proxy.Seen().Bells == 0, "the bell rang with a sound server there")

	a.Keys("F3")
	move()
	stopServer()
	a.Until("the bell, once the server has died", func() bool { move(); return proxy.Seen().Bells > 0 })
}

func TestIllSoundServersDoNotStopPlay(t *testing.T) {
	t.Parallel()
	x, h := xtest.Start(t, playtest.Screen), subject.Winning(t)
	for name, serve := range map[string]func(net.Conn){
		"absent": nil,
		"hangs":  func(c net.Conn) { t.Cleanup(func() { c.Close() }) },
		"leaves": func(c net.Conn) { c.Read(make([]byte, 999)); time.Sleep(time.Millisecond); c.Close() },
	} {
		player, proxy := playtest.NewPlayer(t), x.Proxy(0, false)
		player.Env = append(player.Env, "PULSE_SERVER="+player.Home+"/sound")
		if serve != nil {
			server, err := net.Listen("unix", player.Home+"/sound")
			expect(t, err == nil, "%v", err)
			defer server.Close()
			go func() {
				for c, err := server.Accept(); err == nil; c, err = server.Accept() {
					serve(c)
				}
			}()
		}
		a := player.Open(x, "-deal", "3", "-display", proxy.Display)
		expect(t, proxy.Quiet(50*time.Millisecond).Bells == 0, "%s: the bell rang for the deal", name)
		subject.Play(a, h, 0)
		subject.Reaches(a, player, h.Position())
		a.Until(name+": the bell", func() bool { a.Keys("Escape o r"); return proxy.Seen().Bells > 0 })
		a.Keys("ctrl+q")
		expect(t, a.Wait() == 0 && a.Stderr.String() == "", "%s: %s", name, &a.Stderr)
	}
}
