package playtest

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"xparlor/cmd/internal/script"
	"xparlor/game"
)

// answer has the fields of any answer in JSON.
type answer struct {
	Position, Verdict, Reason, Grade string
	Moves                            []string
	Over, Won                        bool
	Deal, Score                      *int
	Review                           []struct{ Move, Verdict, Better string }
}

// testJSON wants each answer to say what its text does, and what the rules do.
func testJSON[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player, h := NewPlayer(t), s.Winning(t)
	ask := func(args ...string) (a answer, plain string) {
		plain, _, _ = player.Run(args...)
		out, stderr, _ := player.Run(with(args, "-json")...)
		Expect(t, strings.Count(out, "\n") == 1 && json.Unmarshal([]byte(out), &a) == nil, "%q: %s%s", args, out, stderr)
		return a, plain
	}
	after := func(n int, flag string) []string {
		return with(s.Deal, "-moves", player.Write("moves", text(h.Moves()[:n])), flag)
	}
	last := h.Cursor() - 1
	for _, n := range []int{0, 3, h.Cursor()} {
		a, plain := ask(after(n, "-print")...)
		Expect(t, a.Position == plain && a.Moves != nil && slices.Equal(a.Moves, script.LineOf(h.At(n).Moves())) && a.Won == (n > last) && a.Over == a.Won, "after %d moves: %+v", n, a)
	}
	a, plain := ask(after(last, "-solve")...)
	Expect(t, a.Verdict == "solved" && strings.HasSuffix(plain, "\n"+strings.Join(a.Moves, "\n")+"\n"), "-solve: %+v", a)
	a, plain = ask(after(last, "-hint")...)
	Expect(t, a.Reason != "" && strings.Contains(plain, a.Reason) && strings.HasSuffix(plain, a.Moves[0]+"\n"), "-hint: %+v", a)
	a, plain = ask("-load", player.Write("late", h.At(last).String()), "-moves", player.Write("moves", text(h.Moves()[last:])), "-review")
	Expect(t, len(a.Review) == 1 && strings.Contains(plain, a.Review[0].Move+" # "+a.Review[0].Verdict+"\n"), "-review: %+v", a)
	a, plain = ask(with(s.Deal, "-grade", "-time", "300ms")...)
	Expect(t, a.Grade != "" && strings.HasPrefix(plain, fmt.Sprint(*a.Deal, " ")) && strings.HasSuffix(plain, " "+a.Grade+"\n"), "-grade: %+v, %q", a, plain)
	a, _ = ask("-survey", "2", "-time", "50ms")
	Expect(t, *a.Deal == 2 && a.Verdict != "", "-survey: %+v", a)
	var figures map[string]int
	out, _, _ := player.Run("-stats", "-json")
	Expect(t, json.Unmarshal([]byte(out), &figures) == nil && maps.Equal(figures, player.Stats()), "-stats: %s", out)
	player.Refused("-json needs", "-json")
}

// testBot runs the bot of the documentation.
func testBot[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player := NewPlayer(t)
	bot := regexp.MustCompile("(?s)### A bot.*?```sh\n(.*?)```").FindStringSubmatch(ReadFile(t, "../../docs/formats.md"))[1]
	cmd := player.Command()
	cmd.Path, cmd.Args = "/bin/sh", []string{"sh", player.Write("bot.sh", bot), s.New().Name, s.Deal[len(s.Deal)-1]}
	cmd.Env = append(cmd.Env, "PATH="+filepath.Dir(program)+":"+os.Getenv("PATH"))
	out, err := cmd.CombinedOutput()
	played := regexp.MustCompile(`^{"bot":{"won":\w+,"score":\S+,"moves":[1-9]\d*}}\n{"par":{"won":true,"score":\S+,"moves":[1-9]\d*}}\n$`)
	Expect(t, err == nil && played.Match(out) && strings.Count(bot, "\n") <= 10, "%v: %s", err, out)
}
