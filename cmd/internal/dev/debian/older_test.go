//go:build packages

package debian

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"xparlor/cmd/internal/dev/xtest"
)

const secondRelease = "2fe4f45"

// TestAnOlderReleaseDestroysNothing plays this version, then each older one in the same home, and then this again.
func TestAnOlderReleaseDestroysNothing(t *testing.T) {
	x, programs := xtest.Start(t, "1280x1024x24"), t.TempDir()
	build := func(tree, name string) string {
		program := filepath.Join(programs, name)
		run(t, "go", "build", "-C", tree, "-o", program, "./cmd/michaels")
		return program
	}
	now := build(top, "now")
	for _, release := range []string{firstRelease, secondRelease} {
		older, home := build(checkOut(t, release), "older"), t.TempDir()
		command := func(program, args string) *exec.Cmd {
			cmd := x.Command(program, strings.Fields(args)...)
			cmd.Env = append(cmd.Env, "HOME="+home)
			return cmd
		}
		play := func(program, deal, keys string) {
			a := x.Run(command(program, "-speedup 1000 -sound=false -deal "+deal))
			for key := range strings.FieldsSeq(keys) {
				a.Rest()
				a.Keys(key)
			}
			if a.Wait() != 0 {
				t.Fatalf("%s: %s", program, &a.Stderr)
			}
		}
		play(now, "3", "ctrl+h ctrl+h F1 n ctrl+q")
		play(now, "6", "ctrl+h ctrl+h ctrl+q")
		unfinished, files := output(t, command(now, "-print")), map[string]string{}
		for _, name := range []string{"game", "stats", "record"} {
			path := filepath.Join(home, ".local/state/xparlor/michaels."+name)
			files[path] = read(t, path)
		}

		play(older, "8", "ctrl+h ctrl+h F1 n ctrl+q")
		for path, text := range files {
			if read(t, path) != text {
				t.Errorf("%.7s changed %s", release, path)
			}
		}
		play(now, "6", "ctrl+z ctrl+y ctrl+q")
		if stats := output(t, command(now, "-stats")); !strings.HasPrefix(stats, "games 2\n") || output(t, command(now, "-print")) != unfinished {
			t.Errorf("after %.7s, a game is lost:\n%s", release, stats)
		}
	}
}
