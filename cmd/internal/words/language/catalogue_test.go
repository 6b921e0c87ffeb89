package language

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"xparlor/cmd/internal/dev/messages"
)

func source(t *testing.T) []messages.Found {
	all, err := messages.All("../../../..")
	if err != nil || len(all) < 500 {
		t.Fatalf("%d messages: %v", len(all), err)
	}
	return all
}

var verb = regexp.MustCompile(messages.Verb + `|%`)

// places returns how a format shows each argument that it has a place for, as fmt counts them.
func places(format string) map[int]string {
	shown, next := map[int]string{}, 1
	for _, v := range verb.FindAllString(format, -1) {
		if _, err := fmt.Sscanf(v, "%%[%d]", &next); err == nil {
			v = "%" + v[strings.Index(v, "]")+1:]
		}
		if v != "%%" {
			shown[next] = v
			next++
		}
	}
	return shown
}

func TestPlaceholders(t *testing.T) {
	for _, m := range source(t) {
		for _, code := range Codes()[1:] {
			for _, count := range []int{1, 2, 5, 11, 21, 22, 101} {
				english, format := Open(English).Translate(m.Entry, count), Open(code).Translate(m.Entry, count)
				if !maps.Equal(places(english), places(format)) {
					t.Errorf("%s, for %d: %q has other placeholders than %q", code, count, format, english)
					break
				}
			}
		}
	}
}

// TestNoGuesses keeps out what msgmerge marks as a guess, which gotext would show as if it were right.
func TestNoGuesses(t *testing.T) {
	for _, code := range Codes()[1:] {
		if text, _ := files.ReadFile(code + ".po"); regexp.MustCompile(`(?m)^#,.*fuzzy`).Match(text) {
			t.Errorf("%s.po has a fuzzy entry", code)
		}
	}
}

func TestNoMessageIsMissingOrStale(t *testing.T) {
	all := source(t)
	for _, code := range Codes()[1:] {
		domain := Open(code).po.GetDomain()
		contexts := domain.GetCtxTranslations()
		contexts[""] = domain.GetTranslations()
		delete(contexts[""], "") // the header
		var forms int
		fmt.Sscanf(domain.PluralForms, "nplurals=%d", &forms)
		for _, m := range all {
			entry, wanted := contexts[m.Context][m.Text], 1
			if m.Plural != "" {
				wanted = forms
			}
			if entry == nil || entry.PluralID != m.Plural || len(entry.Trs) != wanted || slices.Contains(slices.Collect(maps.Values(entry.Trs)), "") {
				t.Errorf("%s.po lacks %q: run make catalogues, and translate it", code, m.Text)
			}
			delete(contexts[m.Context], m.Text)
		}
		for _, left := range contexts {
			for text := range left {
				if text != "" { // gotext files an empty entry under each context
					t.Errorf("%s.po has %q, which the source has not: run make catalogues", code, text)
				}
			}
		}
	}
}
