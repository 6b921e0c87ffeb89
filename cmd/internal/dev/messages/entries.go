package messages

import (
	"html"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"xparlor/cmd/internal/words"
)

// The texts of a desktop entry and of AppStream metadata. The games' names are the same in every language.
var (
	desktopText  = regexp.MustCompile(`(?m)^()(Comment|Keywords)=(.*)\n`)
	metainfoText = regexp.MustCompile(`(?s)( *)<(summary|p)>(.*?)</\w+>\n`)
)

func textsOf(path string) *regexp.Regexp {
	if strings.HasSuffix(path, ".desktop") {
		return desktopText
	}
	return metainfoText
}

func entryOf(match []string) words.Entry {
	return words.Entry{Text: html.UnescapeString(strings.Join(strings.Fields(match[3]), " "))}
}

// All returns all that a catalogue translates: the messages of [Extract], and then the texts of the desktop entries and AppStream metadata.
func All(root string) ([]Found, error) {
	all, err := Extract(root)
	if err != nil {
		return nil, err
	}
	desktops, _ := fs.Glob(os.DirFS(root), "cmd/*/*.desktop")
	metainfos, _ := fs.Glob(os.DirFS(root), "cmd/*/*.metainfo.xml")
	for _, path := range append(desktops, metainfos...) {
		text, err := fs.ReadFile(os.DirFS(root), path)
		if err != nil {
			return nil, err
		}
		for _, match := range textsOf(path).FindAllStringSubmatch(string(text), -1) {
			i := slices.IndexFunc(all, func(f Found) bool { return f.Entry == entryOf(match) })
			if i < 0 {
				i, all = len(all), append(all, Found{Entry: entryOf(match)})
			}
			all[i].Files = append(all[i].Files, path)
		}
	}
	return all, nil
}

// Translated returns a desktop entry or AppStream metadata with each text followed by its translations.
func Translated(path string, codes []string, translate func(code string, e words.Entry) string) (string, error) {
	file, err := os.ReadFile(path)
	texts := textsOf(path)
	return texts.ReplaceAllStringFunc(string(file), func(lines string) string {
		match := texts.FindStringSubmatch(lines)
		indent, key, english := match[1], match[2], entryOf(match)
		for _, code := range codes {
			switch text := translate(code, english); {
			case text == english.Text:
			case texts == desktopText:
				lines += key + "[" + code + "]=" + text + "\n"
			default:
				lines += indent + "<" + key + ` xml:lang="` + code + `">` + html.EscapeString(text) + "</" + key + ">\n"
			}
		}
		return lines
	}), err
}
