// Package spacing serves the text forms in which blank lines and columns are data.
package spacing

import (
	"strings"

	"xparlor/game"
)

// Restore puts a file's blank lines back, and leaves each line only its own source,
// with plain spaces for the unbreakable ones of web pages.
func Restore(lines []game.Line) (all []game.Line) {
	for i, l := range lines {
		sources, own := strings.Split(strings.TrimSuffix(l.Source, "\n"), "\n"), 0
		if i == 0 && l.Number > 0 && l.Number <= len(sources) {
			own = l.Number - 1
		}
		for k, source := range sources {
			restored := game.Line{Number: l.Number - own + k, Source: strings.ReplaceAll(source, "\u00a0", " ")}
			if k == own {
				restored.Text, restored.Comment = l.Text, l.Comment
			}
			all = append(all, restored)
		}
	}
	return all
}

// IsRule reports whether a line is only drawn, with "=" or "-", to part others, or is a fence of Markdown.
func IsRule(text string) bool {
	return len(text) > 3 && strings.Trim(text, "=-") == "" || strings.HasPrefix(text, "```")
}
