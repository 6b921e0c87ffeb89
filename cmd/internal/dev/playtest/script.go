package playtest

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/rogpeppe/go-internal/testscript"

	"xparlor/cmd/internal/dev/xtest"
	"xparlor/game"
)

// testTranscripts runs the command's own transcripts, and those that all games share.
func testTranscripts[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	own, _ := filepath.Glob("testdata/*.txtar")
	shared, _ := filepath.Glob("../internal/dev/playtest/testdata/*.txtar")
	testscript.Run(t, testscript.Params{Files: append(own, shared...), Setup: func(env *testscript.Env) error {
		env.Setenv("PATH", filepath.Dir(program)+":"+os.Getenv("PATH"))
		env.Setenv("HOME", env.WorkDir)
		env.Setenv("GAME", s.New().Name)
		return nil
	}})
}

func utf16Text(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

// respellings are the ways in which people save and type a file.
var respellings = map[string]func(string) string{
	"clean":            func(s string) string { return s },
	"lower case":       strings.ToLower,
	"upper case":       strings.ToUpper,
	"CRLF":             strings.NewReplacer("\n", "\r\n").Replace,
	"CR":               strings.NewReplacer("\n", "\r").Replace,
	"blank lines":      strings.NewReplacer("\n", "\n \n\n").Replace,
	"tabs":             strings.NewReplacer(" ", "\t").Replace,
	"commas":           strings.NewReplacer(" ", ", ").Replace,
	"extra spaces":     strings.NewReplacer(" ", "   ", "\n", " \n  ").Replace,
	"no-break spaces":  strings.NewReplacer(" ", "\u00a0").Replace,
	"byte order mark":  func(s string) string { return "\ufeff" + s },
	"UTF-16LE":         func(s string) string { return utf16Text(s, binary.LittleEndian) },
	"UTF-16BE":         func(s string) string { return utf16Text(s, binary.BigEndian) },
	"title":            func(s string) string { return "Tuesday's game: the hard one\n" + s },
	"short title":      func(s string) string { return "Game 7\n" + s },
	"comments":         func(s string) string { return "# mine\n" + strings.Replace(s, "\n", " # this\n", 1) },
	"no final newline": func(s string) string { return strings.TrimSuffix(s, "\n") },
	"no colons":        func(s string) string { return regexp.MustCompile(`(?m)^: `).ReplaceAllString(s, "") },
	"tens and symbols": func(s string) string {
		symbols := strings.NewReplacer("T", "10", "C", "♣", "D", "♦\ufe0f", "H", "♥", "S", "♠")
		return regexp.MustCompile(`\b[A2-9TJQK][CDHS]\b`).ReplaceAllStringFunc(s, symbols.Replace)
	},
}

func testTypedFiles[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player, h := NewPlayer(t), s.Winning(t)
	from, to := h.Cursor()/3, 2*h.Cursor()/3
	for name, respell := range respellings {
		position, moves := player.Write("position", respell(h.At(from).String())), player.Write("moves", respell(text(h.Moves()[from:to])))
		if stdout, stderr, _ := player.Run("-print", "-load", position, "-moves", moves); stdout != h.At(to).String() {
			t.Errorf("%s: %s%s", name, stdout, stderr)
		}
	}
	player.Refused("1 MB", "-print", "-load", player.Write("large", h.At(0).String()+strings.Repeat("\n", 1<<20)))
	player.Refused("1 MB", "-print", "-load", "/dev/zero")
	player.Refused("line 2", with(s.Deal, "-print", "-moves", player.Write("moves", fmt.Sprintln(h.Moves()[0])+"99 99\n"))...)
	player.Refused("line 1", with(s.Deal, "-print", "-moves", player.Write("moves", "x"+text(h.Moves())))...)
	for _, slip := range []string{"deals", "dael", "6D 1 freecell", "queen 3 4", "3 one"} {
		player.Refused("line 1", with(s.Deal, "-print", "-moves", player.Write("moves", slip+"\n"+text(h.Moves())))...)
	}
	if _, err := os.Stat(player.Home + "/.local"); err == nil {
		t.Error("a question wrote to the player's files")
	}
}

func testInterrupt[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	cmd := NewPlayer(t).Command(with(s.Resume, "-survey", "1-2147483647", "-time", "20ms")...)
	cmd.Path, cmd.Args = "/bin/sh", with([]string{"sh", "-c", `trap "" HUP; exec "$@"`, "sh"}, cmd.Args...) // as nohup does
	var stderr xtest.Output
	cmd.Stderr = &stderr
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	xtest.Background(t, cmd)
	r := bufio.NewReader(stdout)
	r.Peek(1)
	cmd.Process.Signal(syscall.SIGHUP)
	var all []byte
	for start := time.Now(); time.Since(start) < 300*time.Millisecond; {
		line, err := r.ReadBytes('\n')
		Expect(t, err == nil, "a hang-up ended the survey")
		all = append(all, line...)
	}
	cmd.Process.Signal(os.Interrupt)
	rest, _ := io.ReadAll(r)
	all = append(all, rest...)
	cmd.Wait()
	n, whole := 0, regexp.MustCompile(`^(\d+) (solved|impossible|undecided|-?\d+)\n$`)
	for line := range strings.Lines(string(all)) {
		n++
		if m := whole.FindStringSubmatch(line); m == nil || m[1] != fmt.Sprint(n) {
			t.Fatalf("line %d is %q", n, line)
		}
	}
	if n == 0 || !strings.HasPrefix(stderr.String(), fmt.Sprint(n, " ")) || cmd.ProcessState.ExitCode() != 130 {
		t.Errorf("after %d lines: %v, and the summary %q", n, cmd.ProcessState, &stderr)
	}
}

// testManPage checks that every flag is in the game's page, and runs its examples.
func testManPage[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player, name := NewPlayer(t), s.New().Name
	page := ReadFile(t, "../../man/"+name+".6")
	usage, _, _ := player.Run("-help")
	flags := regexp.MustCompile(`(?m)^  -(\w+)`).FindAllStringSubmatch(usage, -1)
	if len(flags) < 15 {
		t.Fatalf("few flags in\n%s", usage)
	}
	for _, flag := range flags {
		if !regexp.MustCompile(`(?m)^\.It .*\bFl ` + flag[1] + `\b`).MatchString(page) {
			t.Errorf("%s.6 does not describe -%s", name, flag[1])
		}
	}

	ran := 0
	example := regexp.MustCompile(`(?m)^\$ (.*\b` + name + `\b.*)\n((?:[^$.].*\n)*)`)
	for _, m := range example.FindAllStringSubmatch(page+ReadFile(t, "../../man/xparlor.6"), -1) {
		unescape := strings.NewReplacer(`\&`, "", `\-`, "-", `\e`, `\`, `\(aq`, "'").Replace
		cmd := player.Command()
		cmd.Path, cmd.Args = "/bin/sh", []string{"sh", "-ec", unescape(m[1])}
		cmd.Env = append(cmd.Env, "PATH="+filepath.Dir(program)+":"+os.Getenv("PATH"))
		if out, err := cmd.Output(); err != nil || string(out) != unescape(m[2]) {
			t.Errorf("%s: %v\n%s\nwant\n%s", m[1], err, out, m[2])
		}
		ran++
	}
	if ran == 0 {
		t.Error("no example was run")
	}
}

// ReadFile returns a file's text.
func ReadFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// testHintFlag follows -hint to a win, by giving its output back to -moves.
func testHintFlag[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player, won, lost := NewPlayer(t), s.Winning(t), s.losing(t)
	args := with(s.Deal, "-time", "1m")
	if s.New().Fair != nil {
		args = with(args, "-peek")
	}
	hint := func(moves string) string {
		stdout, stderr, status := player.Run(with(args, "-moves", player.Write("moves", moves), "-hint")...)
		Expect(t, status == 0 && strings.HasPrefix(stdout, "# "), "%s%s", stdout, stderr)
		return stdout
	}
	Expect(t, strings.HasPrefix(hint(text(lost.Moves()[:lost.Cursor()])), "# impossible\n"), "no word that the game is lost")
	moves := text(won.Moves()[:won.Cursor()-6])
	for n, next := 0, hint(moves); next != "# won\n"; n, next = n+1, hint(moves) {
		Expect(t, n < 50 && strings.HasPrefix(next, "# Hint: "), "hint %d is %q", n, next)
		moves += next
	}
}
