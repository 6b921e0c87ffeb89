package language

import (
	"maps"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"xparlor/bitmaps"
)

// foreignLetters returns those of a catalogue that the built-in lettering lacks. Its comments do not count.
func foreignLetters(catalogue string) []rune {
	used := map[rune]bool{}
	for line := range strings.Lines(catalogue) {
		for _, r := range line {
			if r > unicode.MaxLatin1 && line[0] != '#' {
				used[r] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Collect(maps.Keys(used)), bitmaps.NewFont(1, false).Has)
}

// findFont returns the first font that fontconfig offers for a language, of those that
// we can read and that have some letters. For no letters, no font is needed.
func findFont(code string, letters []rune) (font *bitmaps.SystemFont, found bool) {
	if len(letters) == 0 {
		return nil, true
	}
	offers, _ := exec.Command("fc-match", "--sort", "--format=%{index} %{file}\n", "sans-serif:lang="+strings.ReplaceAll(code, "_", "-")).Output()
	for offer := range strings.Lines(string(offers)) {
		number, path, _ := strings.Cut(strings.TrimSuffix(offer, "\n"), " ")
		index, _ := strconv.Atoi(number)
		file, err := os.Open(path)
		if err != nil {
			continue
		}
		font, err := bitmaps.OpenSystemFont(file, index&0xffff) // the rest picks a variable font's weight
		if err == nil && !slices.ContainsFunc(letters, func(r rune) bool { return !font.Has(r) }) {
			return font, true
		}
		file.Close()
	}
	return nil, false
}
