package playtest

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"xparlor/cmd/internal/dev/xtest"
	"xparlor/game"
)

// testKills replays a won game's ending and starts new games, and is killed at
// random in the midst. A game that shows as won must be counted, and once only.
func testKills[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x, h, random := xtest.Start(t, Screen), s.Winning(t), rand.New(rand.NewPCG(8, 8))
	last, template := h.Cursor(), NewPlayer(t)
	a := template.Open(x, s.Deal...)
	h.Seek(last - 3)
	s.Play(a, h, 0)
	s.Reaches(a, template, h.Position())
	a.Kill()
	h.Seek(last)

	var positions []string
	for i := range last + 1 {
		positions = append(positions, h.At(i).String())
	}
	for range sized(20, 200) {
		player := NewPlayer(t)
		if err := os.CopyFS(player.Home, os.DirFS(template.Home)); err != nil {
			t.Fatal(err)
		}
		a := player.Open(x, s.Resume...)
		made := last - 3 + random.IntN(6)
		h.Seek(min(made, last))
		s.Play(a, h, last-3)
		if made > last+1 {
			a.Keys("ctrl+z ctrl+y")
		}
		time.Sleep(time.Duration(random.IntN(3000)) * time.Microsecond)
		a.Kill()

		wins, at := player.Stats(s.Resume...)["wins"], slices.Index(positions, player.Saved(s.Resume...))
		if at < last-3 || at > made || at == last && wins != 1 || made < last && wins != 0 {
			t.Fatalf("killed after move %d of %d: saved at move %d, with %d wins", made, last, at, wins)
		}
		a = player.Open(x, s.Resume...)
		h.Seek(last)
		if at < last {
			s.Play(a, h, at)
			s.Reaches(a, player, h.Position())
		}
		a.Signal(syscall.SIGTERM)
		if got := player.Stats(s.Resume...); got["wins"] != 1 || got["games"] != 1 || a.Stderr.String() != "" {
			t.Fatalf("killed after move %d of %d, then finished: %v %s", made, last, got, &a.Stderr)
		}
	}
}

func testSignals[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x := xtest.Start(t, Screen)
	for _, sig := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		a, player, h := opened(t, s, x)
		if status := a.Signal(sig); status != 0 || a.Stderr.String() != "" ||
			player.Saved(s.Resume...) != h.Position().String() || player.Stats(s.Resume...)["games"] != 0 {
			t.Errorf("%v: status %d, stderr %q, saved\n%s", sig, status, &a.Stderr, player.Saved(s.Resume...))
		}
	}
}

func testTwoWindows[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x := xtest.Start(t, "1600x700x24")
	first, player, h := opened(t, s, x, "-geometry", "+0+0")
	second := player.Open(x, with(s.Deal, "-geometry", "-0+0")...)
	wins := func(n int) func() bool { return func() bool { return player.Stats(s.Resume...)["wins"] == n } }
	h.Seek(len(h.Moves()))
	s.Play(second, h, 0)
	second.Until("the second window's win", wins(1))
	second.Signal(syscall.SIGTERM)
	h.Seek(2)
	s.Play(first, h, 1)
	s.Reaches(first, player, h.At(2))
	h.Seek(len(h.Moves()))
	s.Play(first, h, 2)
	first.Until("a replay of that deal", func() bool { return player.Stats(s.Resume...)["replays"] == 1 && wins(1)() })
}

func testUnwritable[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x, h := xtest.Start(t, Screen), s.Winning(t)
	args := with(s.Deal, "-display", x.Display, "-speedup", "60")
	playOn := func(name string, cmd *exec.Cmd, first int) {
		a := x.Run(cmd)
		before := a.Rest()
		s.Play(a, h, first)
		a.Until(name+": a message", func() bool { return a.Stderr.String() != "" })
		a.Until(name+": play to go on", func() bool { return differing(a.Picture(), before, 0) > 0.05 })
		a.Keys("ctrl+l ctrl+q")
		if status, said := a.Wait(), a.Stderr.String(); status != 0 || strings.Count(said, "\n") != 1 || !strings.Contains(said, "not being saved") {
			t.Errorf("%s: status %d, stderr %q", name, status, said)
		}
	}

	homeless := NewPlayer(t)
	homeless.Env = homeless.Env[1:]
	playOn("no HOME", homeless.Command(args...), 0)

	// A file in a folder's place stops even root.
	blocked := NewPlayer(t)
	blocked.Write(".local", "")
	blocked.Write(".config", "")
	playOn("no folder", blocked.Command(args...), 0)

	// A limit of no bytes on files fails writes as a full disk does.
	a, full, _ := opened(t, s, x)
	a.Kill()
	cmd := exec.Command("/bin/sh", with([]string{"-c", `ulimit -f 0; exec "$@"`, "sh", program}, with(s.Resume, args...)...)...)
	cmd.Env = full.Env
	playOn("full disk", cmd, 1)
	litter, _ := filepath.Glob(full.Home + "/.local/state/xparlor/.*")
	if got := full.Saved(s.Resume...); got != h.At(1).String() || len(litter) > 0 {
		t.Errorf("a full disk left %v and the game\n%s", litter, got)
	}
}
