package store

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestStatsCountEachGameOnce(t *testing.T) {
	var s Stats
	for i, outcome := range []Outcome{Win, Win, Assisted, Win, Loss, Loss, Win, Loss} {
		r := Result{ID: fmt.Sprint(i), Outcome: outcome, Score: new(i - 5)}
		s = s.With(r, r)
	}
	hopeless := Result{ID: "7", Outcome: Loss, Hopeless: true}
	s = s.With(hopeless, hopeless)
	got := []int{s.Games(), s.Wins, s.Losses, s.Assisted, s.Hopeless, s.Streak, s.LongestWinning, s.LongestLosing, s.Best(""), s.Average()}
	if want := "[8 4 3 1 1 -1 3 2 2 -2]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestAResultThatCannotBeWrittenIsCountedLater(t *testing.T) {
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	open := func() *Store {
		s := Open("game", Stats{}, NewWriter(make(chan struct{})))
		s.TakeSlot(Wish{}, func(Save) error { return nil })
		return s
	}
	s, inTheWay := open(), string(statsFile("game"))
	os.Mkdir(inTheWay, 0o700)
	s.Keep([]Result{{ID: "a", Outcome: Win}}, func() Save { return Save{ID: "b"} })
	s.Close()
	os.Remove(inTheWay)
	for range 2 {
		open().Close()
	}
	if stats, err := ReadStats("game", Stats{}); err != nil || stats.Wins != 1 {
		t.Errorf("got %+v, %v", stats, err)
	}
}

func TestAFileThatAnEditorHasSavedOpens(t *testing.T) {
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	f := statsFile("game")
	if err := writeJSON(f, Stats{Wins: 7}); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(string(f))
	text := string(data)
	wide := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		return text
	}
	for _, saved := range []string{"\ufeff" + text, wide(unicode.LittleEndian), wide(unicode.BigEndian), text + "\n \n", strings.TrimSpace(text),
		strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n ", "\n\t\t")} {
		f.write([]byte(saved))
		if stats, err := ReadStats("game", Stats{}); err != nil || stats.Wins != 7 {
			t.Errorf("%q: got %d wins, %v", saved, stats.Wins, err)
		}
	}
	for _, slip := range []string{"seven", `"7"`, "7.5"} {
		f.write([]byte(strings.Replace(text, "7", slip, 1)))
		if _, err := ReadStats("game", Stats{}); err == nil || !strings.Contains(err.Error(), "line 4") {
			t.Errorf("%s gave %v", slip, err)
		}
	}
}

func FuzzStats(f *testing.F) {
	f.Add([]byte(`{"format":1,"data":{"wins":2,"recent":[{"id":"a","score":3}],"highScores":{"":[{"score":3}]}}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		stats, err := decodeJSON[Stats](bytes.NewReader(data))
		if err != nil || stats.check() != nil || stats.find("new") >= 0 {
			return
		}
		if next := stats.With(Result{ID: "new", Outcome: Win, Score: new(7)}); next.Wins != stats.Wins+1 || next.Best("") < 7 {
			t.Errorf("a win was not counted: %+v", next)
		}
	})
}

func FuzzSettings(f *testing.F) {
	f.Add("format 1\nscale = 2\nLight: yes # mine\n")
	f.Fuzz(func(t *testing.T, text string) {
		settings, err := parseSettings(strings.NewReader("\n" + text + "\nlast word\n"))
		if err == nil && settings["last"] != "word" {
			t.Errorf("the lines before spoiled the last: %v", settings)
		}
	})
}

func TestOnlyASettingsOwnLineChanges(t *testing.T) {
	for before, want := range map[string]string{
		"": "format 1\nlight true\n",
		"# mine\n\nLight = no  # at work\nscale 2": "# mine\n\nLight = true  # at work\nscale 2",
		"scale 2\r\nplace +1+2\r\n# light off":     "scale 2\r\n# light off\r\nlight true\r\n",
		"place +1+2 # here\nlight\n":               "# here\nlight true\n",
		"\xff\xfe#\x00x\x00\n\x00":                 "#x\nlight true\n",
	} {
		if got := string(edited([]byte(before), Settings{"light": "true", "place": ""})); got != want {
			t.Errorf("%q became %q, want %q", before, got, want)
		}
	}
}

func FuzzEditingSettings(f *testing.F) {
	f.Add("format 1\nscale = 2\nLight: no # mine\n")
	f.Fuzz(func(t *testing.T, text string) {
		before, err := parseSettings(strings.NewReader(text))
		if err != nil {
			return
		}
		before["light"] = "true"
		if after, _ := parseSettings(bytes.NewReader(edited([]byte(text), Settings{"light": "true"}))); len(after) != len(before) || after["light"] != "true" {
			t.Errorf("%v became %v", before, after)
		}
	})
}
