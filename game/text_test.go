package game

import (
	"slices"
	"strings"
	"testing"
)

func TestLines(t *testing.T) {
	text, err := ReadText(strings.NewReader("\ufeffa,\tb\r\n\r\n # note \r\"c\";d#e"))
	want := []Line{{1, "a,\tb", "a b", ""}, {2, "", "", ""}, {3, " # note ", "", "note"}, {4, `"c";d#e`, "c d", "e"}}
	if got := slices.Collect(text.Lines()); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if got := text.Content(); !slices.Equal(got, []Line{want[0], want[3]}) {
		t.Errorf("the content is %v", got)
	}
}

func TestEncodings(t *testing.T) {
	for data, want := range map[string]string{
		"é":                                 "line 1: é is wrong",
		"\xef\xbb\xbfé":                     "line 1: é is wrong",
		"\xff\xfe\xe9\x00":                  "line 1: é is wrong",
		"\xfe\xff\x00\xe9":                  "line 1: é is wrong",
		"\xe9":                              "line 1: this is damaged, or in an encoding such as Windows-1252",
		"\xff\xfe\xe9\x00\x00\xd8":          "line 1: this is damaged",
		"\xe9\x00":                          "UTF-16 with a byte order mark",
		strings.Repeat("#", 1<<20) + "é":    "1 MB",
		strings.Repeat("\n", 1<<20-2) + "é": "line 1048575: é is wrong",
	} {
		text, err := ReadText(strings.NewReader(data))
		if err == nil {
			l := text.Content()[0]
			err = l.Errorf("%s is wrong", l.Text)
		}
		if !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", data, err, want)
		}
	}
}
