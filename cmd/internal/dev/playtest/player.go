package playtest

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"xparlor/cmd/internal/dev/xtest"
)

// Player is somebody's home folder, and the program as they run it.
type Player struct {
	Home string
	Env  []string

	t         testing.TB
	resources string
}

// NewPlayer returns a player who has never played.
func NewPlayer(t testing.TB) *Player {
	home := t.TempDir()
	p := &Player{Home: home, t: t, resources: filepath.Join(t.TempDir(), "resources")}
	p.Env = []string{"HOME=" + home, "XENVIRONMENT=" + p.resources, "PULSE_CLIENTCONFIG=" + os.DevNull}
	p.Resources(steadyResources)
	return p
}

// Resources replaces the player's own X resources, which at first keep the window steady.
func (p *Player) Resources(text string) {
	if err := os.WriteFile(p.resources, []byte(text), 0o600); err != nil {
		p.t.Fatal(err)
	}
}

// Command returns the program with arguments.
func (p *Player) Command(args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env, cmd.Dir = slices.Clone(p.Env), p.Home
	return cmd
}

// Open starts the program on a server, with brisk animation.
func (p *Player) Open(x *xtest.Server, args ...string) *xtest.App {
	p.t.Helper()
	return x.Run(p.Command(append([]string{"-display", x.Display, "-speedup", "60"}, args...)...))
}

// Run runs the program to its end.
func (p *Player) Run(args ...string) (stdout, stderr string, status int) {
	p.t.Helper()
	var out, errs bytes.Buffer
	cmd := p.Command(args...)
	cmd.Stdout, cmd.Stderr = &out, &errs
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		p.t.Fatal(err)
	}
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

// Refused checks that the program fails with one line that has some words in it.
func (p *Player) Refused(words string, args ...string) {
	p.t.Helper()
	stdout, stderr, status := p.Run(args...)
	if status != 1 || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, words) {
		p.t.Errorf("%q: status %d, stdout %q, stderr %q; want 1 and a line with %q", args, status, stdout, stderr, words)
	}
}

// Stats returns the figures of -stats.
func (p *Player) Stats(args ...string) map[string]int {
	p.t.Helper()
	stdout, stderr, status := p.Run(append(slices.Clone(args), "-stats")...)
	if status != 0 {
		p.t.Fatalf("-stats: %s", stderr)
	}
	figures := map[string]int{}
	for line := range strings.Lines(stdout) {
		var name string
		var value int
		fmt.Sscan(line, &name, &value)
		figures[name] = value
	}
	return figures
}

// Saved returns the saved position, or "".
func (p *Player) Saved(args ...string) string {
	stdout, _, _ := p.Run(append(slices.Clone(args), "-print")...)
	return stdout
}

// Write writes a file in the home folder, and returns its path.
func (p *Player) Write(name, text string) string {
	p.t.Helper()
	path := filepath.Join(p.Home, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		p.t.Fatal(err)
	}
	return path
}
