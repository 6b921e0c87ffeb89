package messages

import (
	"encoding/xml"
	"strings"
	"testing"

	"xparlor/cmd/internal/words"
)

func TestTranslatedEntries(t *testing.T) {
	translate := func(code string, e words.Entry) string {
		if code == "en" {
			return e.Text
		}
		return "<" + strings.ToUpper(e.Text)
	}
	desktop, err := Translated("../../../xtiles/xtiles.desktop", []string{"en", "xx"}, translate)
	if err != nil || !strings.Contains(desktop, "\nKeywords=samegame;puzzle;tiles;\nKeywords[xx]=<SAMEGAME;PUZZLE;TILES;\n") || strings.Count(desktop, "[xx]") != 2 || strings.Contains(desktop, "[en]") {
		t.Errorf("%v, in\n%s", err, desktop)
	}

	var read struct {
		Summaries  []string `xml:"summary"`
		Paragraphs []string `xml:"description>p"`
	}
	metainfo, _ := Translated("../../../xtiles/xtiles.metainfo.xml", []string{"en", "xx"}, translate)
	err = xml.Unmarshal([]byte(metainfo), &read)
	if err != nil || len(read.Summaries) != 2 || len(read.Paragraphs) != 4 || !strings.HasPrefix(read.Paragraphs[1], "<ZAP A GROUP") {
		t.Errorf("%v, in\n%s", err, metainfo)
	}
}
