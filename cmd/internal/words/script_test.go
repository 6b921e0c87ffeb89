package words

import (
	"strings"
	"testing"
)

func TestWhereLinesBreak(t *testing.T) {
	for _, want := range []string{
		"Press| Ctrl-Z| now.",
		"Indice\u00a0:| 10♥| sur| J♥.",
		"ヒ|ン|ト：|10♥|を|「ちょっ|と」|3手。",
		"按| F9| 切|换|（可|选）。",
	} {
		var parts []string
		for space, part := range Unbreakable(strings.ReplaceAll(want, "|", "")) {
			parts = append(parts, space+part)
		}
		if got := strings.TrimSpace(strings.Join(parts, "|")); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWideScriptsHaveTheirOwnMarks(t *testing.T) {
	for _, c := range [][2]string{
		{joined([]string{"一。", "二。"}, " "), "一。二。"},
		{joined([]string{"一", "(U)"}, " "), "一 (U)"},
		{joined([]string{"一", "二"}, ", "), "一、二"},
		{fullStop("山は空です"), "。"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
