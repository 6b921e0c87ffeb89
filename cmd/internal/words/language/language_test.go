package language

import (
	"os"
	"slices"
	"strings"
	"testing"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/words"
)

func TestLocale(t *testing.T) {
	for environment, want := range map[string]string{
		"":                                   "",
		"LANG=de_AT.UTF-8@euro":              "de",
		"LANG=de_DE LC_MESSAGES=fr_FR":       "fr",
		"LC_MESSAGES=fr_FR LC_ALL=ru_RU":     "ru",
		"LANG=en_US LANGUAGE=it:pt_BR:es_MX": "pt_BR es en",
		"LANG=de_DE LANGUAGE=en":             "en de",
		"LANG=C.UTF-8 LANGUAGE=ja":           "ja",
		"LC_ALL=C LANG=de_DE LANGUAGE=ja":    "",
		"LANGUAGE=pt_PT:zh_SG:zh_TW":         "pt_BR zh_CN",
		"LANG=../de LANGUAGE=:::_":           "",
	} {
		getenv := func(name string) string {
			_, value, _ := strings.Cut(" "+environment, " "+name+"=")
			return strings.Split(value, " ")[0]
		}
		if got := strings.Join(Locale(getenv), " "); got != want {
			t.Errorf("%s gives %q, want %q", environment, got, want)
		}
	}
}

func TestCountsAndContexts(t *testing.T) {
	Use("ru", "de")
	defer Use()
	var got []string
	for _, n := range []int{1, 3, 11, 21} {
		got = append(got, words.Moves.With(n).String())
	}
	got = append(got, words.Text("Pause").String(), words.Name("Pause").As("the key").String(), words.Text("No catalogue has %d.", 1).String())
	if want := []string{"1 ход", "3 хода", "11 ходов", "21 ход", "Пауза", "Pause", "No catalogue has 1."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEnglishReadsNoCatalogue(t *testing.T) {
	opened.Clear()
	Use("en", "de")
	for code := range opened.Range {
		t.Errorf("%s was read", code)
	}
}

func TestEveryLanguageCanBeDrawn(t *testing.T) {
	for _, code := range Codes() {
		if !Open(code).Drawable() {
			t.Errorf("no font has all the letters of %s", code)
		}
	}
}

func TestEachLanguageHasItsOwnForms(t *testing.T) {
	defer Use()
	font := bitmaps.NewFont(24, false)
	draw := func(code string) []byte {
		Use(code)
		mask, _ := font.Glyph('直') // which Japan and China write differently
		return mask.Pix
	}
	if box, ja, zh := draw("en"), draw("ja"), draw("zh_CN"); slices.Equal(ja, box) || slices.Equal(zh, box) || slices.Equal(ja, zh) {
		t.Error("two of Japanese, Chinese and the box for a missing letter look the same")
	}
}

func TestWithNoFontALanguageIsPassedOver(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(folder+"/fc-match", []byte("#!/bin/sh\necho 0 /dev/null; echo 0 "+folder+"/gone.ttf"), 0o700); err != nil {
		t.Fatal(err)
	}
	defer opened.Clear()
	defer Use()
	for _, path := range []string{"", folder} {
		t.Setenv("PATH", path)
		opened.Clear()
		for want, codes := range map[string][]string{"2 moves": {"ja"}, "2 хода": {"zh_CN", "ru"}} {
			Use(codes...)
			if got := words.Moves.With(2).String(); got != want {
				t.Errorf("%v gives %q, want %q", codes, got, want)
			}
		}
	}
}
