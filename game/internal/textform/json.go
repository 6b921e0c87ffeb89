package textform

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"xparlor/game"
	"xparlor/game/internal/lazy"
)

// Field is a member of a JSON object.
type Field struct {
	Name  string
	Value json.RawMessage
	Line  game.Line // where its value starts
}

var objectStart = lazy.Regexp(`^\{\s*("|$)`)

// IsObject reports whether the lines start as a JSON object does.
func IsObject(lines []game.Line) bool {
	i := slices.IndexFunc(lines, func(l game.Line) bool { return !isAside(l) })
	return i >= 0 && objectStart().MatchString(strings.TrimSpace(lines[i].Raw))
}

// isAside reports whether a line is a comment or a fence, as people put around JSON.
func isAside(l game.Line) bool {
	start := strings.TrimSpace(l.Raw)
	return strings.HasPrefix(start, "#") || strings.HasPrefix(start, "//") || IsRule(l)
}

// Fields reads a text that is one JSON object.
// Unlike [json.Unmarshal], it does not let a second field of one name replace the first.
func Fields(text game.Text) (fields []Field, err error) {
	var whole strings.Builder
	for l := range text.Lines() {
		if !isAside(l) {
			whole.WriteString(l.Raw)
		}
		whole.WriteByte('\n')
	}
	source := strings.TrimRight(whole.String(), " \t\n\x1a")
	lines := lineFinder{source: source}
	decoder := json.NewDecoder(strings.NewReader(source))
	var object json.RawMessage
	if err := decoder.Decode(&object); err != nil {
		at := len(source)
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			at = int(syntax.Offset) - 1
		}
		return nil, lines.at(at).Errorf("the JSON is broken here")
	}
	if _, err := decoder.Token(); err != io.EOF {
		return nil, lines.at(int(decoder.InputOffset())).Errorf("more follows the JSON: give one position at a time")
	}

	decoder = json.NewDecoder(strings.NewReader(source))
	seen := map[string]bool{}
	for _, err = decoder.Token(); err == nil && decoder.More(); {
		var f Field
		name, _ := decoder.Token()
		f.Name, _ = name.(string)
		err = decoder.Decode(&f.Value)
		f.Line = lines.at(int(decoder.InputOffset()) - len(f.Value))
		if seen[f.Name] {
			return nil, f.Line.Errorf("a second %.20q: give one position at a time", f.Name)
		}
		seen[f.Name] = true
		fields = append(fields, f)
	}
	return fields, err
}

// lineFinder finds the lines of offsets that only grow.
type lineFinder struct {
	source string
	line   game.Line
	next   int // where the line after it starts
}

func (f *lineFinder) at(offset int) game.Line {
	for f.next <= offset {
		f.line.Raw, _, _ = strings.Cut(f.source[f.next:], "\n")
		f.line.Number++
		f.next += len(f.line.Raw) + 1
	}
	return f.line
}
