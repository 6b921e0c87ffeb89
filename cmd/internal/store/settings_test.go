package store

import (
	"bytes"
	"strings"
	"testing"
)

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
