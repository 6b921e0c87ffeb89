//go:build packages

package debian

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"xparlor/cmd/internal/dev/xtest"
)

const firstRelease = "0feb68f0dba41c8450e9101f83bf8df445648af0"

// checkOut returns a tree of a release.
func checkOut(t *testing.T, commit string) string {
	if exec.Command("git", "cat-file", "-e", commit).Run() != nil {
		t.Fatalf("this clone lacks the release %.7s. If it is shallow, run: git fetch --unshallow", commit)
	}
	tree := t.TempDir()
	run(t, "git", "clone", "--quiet", "--shared", "--no-checkout", top, tree)
	run(t, "git", "-C", tree, "checkout", "--quiet", commit)
	return tree
}

// buildFirstRelease returns a tree in which its own Makefile has built its .deb.
func buildFirstRelease(t *testing.T) string {
	tree := checkOut(t, firstRelease)
	t.Setenv("DPKG_DEB_COMPRESSOR_TYPE", "none") // which only saves time
	run(t, "make", "-C", tree, "-j2", "deb")
	return tree
}

// TestUpgrade plays the first release, installs this one over it, and plays on.
func TestUpgrade(t *testing.T) {
	install(t, buildFirstRelease(t))
	x := xtest.Start(t, "1280x1024x24")
	players := []*player{
		{game: "seahaven", first: "-deal 4", second: "-deal 1"},
		{game: "xtiles", first: "2 4 4 1", second: "3 10 5 1", always: "-resume", zaps: true},
		{game: "spider", first: "-deal 2", second: "-deal 3", always: "-variation mini -suits 1"},
		{game: "michaels", first: "-deal 1", second: "-deal 3"},
	}
	for _, p := range players {
		p.t, p.x, p.home, p.program = t, x, t.TempDir(), "/usr/bin/"+p.game
		p.play()
	}
	install(t, top)
	for _, p := range players {
		if _, err := os.Lstat(p.program); err == nil {
			t.Errorf("the upgrade leaves %s, which comes before /usr/games on the PATH", p.program)
		}
		p.program = "/usr/games/" + p.game
		p.comeBack()
	}
}

// player has a home folder, and remembers what the first release showed.
type player struct {
	game          string
	first, second string // the arguments that name two deals which can be won
	always        string // those that lead to their files
	zaps          bool   // clicking everywhere ends a game

	t       *testing.T
	x       *xtest.Server
	home    string
	program string // where the installed release has it

	positions                []string // of the unfinished game, which is left at the last but one
	finished, stats, setting string   // the finished game's start, -stats, and the settings file
}

func (p *player) command(args string) *exec.Cmd {
	cmd := p.x.Command(p.program, strings.Fields(args)...)
	cmd.Env = append(cmd.Env, "HOME="+p.home)
	return cmd
}

func (p *player) ask(args string) string { return output(p.t, p.command(p.always+" "+args)) }

func (p *player) open(args string) *xtest.App {
	return p.x.Run(p.command(args + " -speedup 1000"))
}

func (p *player) quit(a *xtest.App) {
	a.Keys("ctrl+q")
	if status := a.Wait(); status != 0 || a.Stderr.String() != "" {
		p.t.Fatalf("%s: status %d: %s", p.game, status, &a.Stderr)
	}
}

func (p *player) settings() string {
	text, _ := os.ReadFile(filepath.Join(p.home, ".config/xparlor", p.game+".settings"))
	return string(text)
}

// reach presses keys, and waits for the window to save a position.
func (p *player) reach(a *xtest.App, keys, position string) {
	p.t.Helper()
	a.Keys(keys)
	a.Until(fmt.Sprintf("%s's position after %s:\n%s", p.game, keys, position), func() bool { return p.ask("-print") == position })
}

// count does something until the statistics change.
func (p *player) count(a *xtest.App, do func()) {
	p.t.Helper()
	before := p.ask("-stats")
	a.Until(p.game+"'s result", func() bool {
		do()
		return p.ask("-stats") != before
	})
}

// play leaves a lost game, a finished one, an unfinished one with a move undone, and two settings.
func (p *player) play() {
	a := p.open(p.always + " " + p.second)
	p.count(a, sync.OnceFunc(func() { a.Keys("ctrl+p") })) // gives up
	p.quit(a)

	p.finished = p.ask(p.first + " -print")
	a = p.open(p.always + " " + p.first)
	p.count(a, func() {
		if !p.zaps {
			a.Keys("ctrl+h") // one shows a hint, and the next plays it
			return
		}
		for size, i := a.Size(), 0; i < 16; i++ {
			a.Click(image.Pt(size.X*(1+i%4*2)/8, size.Y*(1+i/4*2)/10))
		}
	})
	p.quit(a)

	ended := p.ask("-print") // which stays saved until the next game's first move
	a = p.open(p.always + " " + p.second)
	p.positions = []string{p.ask(p.second + " -print")}
	a.Until(p.game+"'s three moves", func() bool {
		a.Keys("ctrl+h")
		a.Rest()
		if now := p.ask("-print"); now != ended && now != p.positions[len(p.positions)-1] {
			p.positions = append(p.positions, now)
		}
		return len(p.positions) == 4
	})
	p.reach(a, "ctrl+z", p.positions[2])
	usual := a.Size()
	a.Keys("ctrl+l ctrl+-")
	a.Until("a smaller window", func() bool { return a.Size() != usual })
	p.quit(a)
	p.stats, p.setting = p.ask("-stats"), p.settings()
	p.hasLines("-stats", p.stats, "games 2\nlosses 1\n")
	p.hasLines("settings", p.setting, "light true\nscale 0.8\n")
}

// comeBack finds it all again, and has the window show that it has read each part.
func (p *player) comeBack() {
	p.hasLines("-stats", p.ask("-stats"), p.stats)
	if got := p.ask("-print"); got != p.positions[2] {
		p.t.Fatalf("%s's game is\n%s\nand was\n%s", p.game, got, p.positions[2])
	}
	a := p.open(p.always + " -scale 1")
	usual := a.Size()
	p.quit(a)

	a = p.open(p.always)
	if size := a.Size(); size.X >= usual.X {
		p.t.Errorf("%s's window was made smaller, and is %v against %v at scale 1", p.game, size, usual)
	}
	p.reach(a, "ctrl+y", p.positions[3])
	p.reach(a, "ctrl+z ctrl+z", p.positions[1])
	p.reach(a, "ctrl+z", p.positions[0])
	p.hasLines("settings", p.settings(), p.setting)
	a.Keys("ctrl+l")
	a.Until(p.game+"'s light, which was on, to go off", func() bool { return strings.Contains(p.settings(), "light false") })
	p.reach(a, "ctrl+t Down Down Down Down Return y", p.finished) // the statistics list it, to play again
	p.quit(a)
}

func (p *player) hasLines(what, got, want string) {
	p.t.Helper()
	for line := range strings.Lines(want) {
		if !strings.Contains("\n"+got, "\n"+line) {
			p.t.Errorf("%s's %s lacks %q:\n%s", p.game, what, line, got)
		}
	}
}
