package language

import (
	"cmp"
	"slices"
	"strings"
)

// Locale returns the codes of those of our languages that an environment asks for, the best first.
func Locale(getenv func(string) string) (codes []string) {
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	if locale == "C" || locale == "POSIX" { // in which gettext, too, passes over LANGUAGE
		return nil
	}
	for name := range strings.SplitSeq(getenv("LANGUAGE")+":"+locale, ":") {
		if code, ok := nearest(name); ok {
			codes = append(codes, code)
		}
	}
	return codes
}

// traditional are the locales whose Chinese has other characters than ours.
var traditional = []string{"zh_TW", "zh_HK", "zh_MO"}

// nearest returns our language for a locale such as de_AT.UTF-8@euro, if only as another country speaks it.
func nearest(locale string) (code string, ok bool) {
	if end := strings.IndexAny(locale, ".@"); end >= 0 {
		locale = locale[:end]
	}
	codes := Codes()
	if slices.Contains(codes, locale) {
		return locale, true
	}
	tongue := func(code string) string { return strings.Split(code, "_")[0] }
	i := slices.IndexFunc(codes, func(code string) bool { return tongue(code) == tongue(locale) })
	if i < 0 || slices.Contains(traditional, locale) {
		return "", false
	}
	return codes[i], true
}
