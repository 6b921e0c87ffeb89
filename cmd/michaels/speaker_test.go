package main

import (
	"net"
	"testing"
	"time"

	"xparlor/cmd/internal/dev/playtest"
	"xparlor/cmd/internal/dev/xtest"
)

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
