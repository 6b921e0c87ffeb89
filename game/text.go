package game

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	charset "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"xparlor/game/internal/lazy"
)

const maxTextBytes = 1 << 20

// Line is a line of a file that holds text, a comment or both.
type Line struct {
	Number  int    // counted from 1
	Text    string // words, with one space between them
	Comment string // what follows "#", spaced likewise
	// Source is for the forms in which spacing is data. It is the line as it was
	// typed and the blank lines next to it, so that all of them make up the file.
	Source string
}

// Errorf returns an error that names the line.
func (l Line) Errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", l.Number, fmt.Errorf(format, args...))
}

// ReadText reads up to 1 MB of UTF-8 or UTF-16 with any line ends, and returns
// the lines that are not blank. Tabs, commas, semicolons and double quotes, as
// spreadsheets leave them, count as spaces.
func ReadText(r io.Reader) ([]Line, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxTextBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxTextBytes {
		return nil, errors.New("larger than the limit of 1 MB")
	}
	text, _, err := transform.String(charset.BOMOverride(transform.Nop), string(data))
	if err != nil {
		return nil, err
	}
	if strings.ContainsRune(text, 0) {
		return nil, errors.New("not a text file (UTF-16 needs a byte order mark)")
	}
	text = lineEnds.Replace(text)
	var lines []Line
	number, from, to := 0, 0, 0 // the last line's source starts at from, and raw at to
	for raw := range strings.Lines(text) {
		number++
		body, comment, _ := strings.Cut(raw, "#")
		if failedCell().MatchString(comment) {
			body, comment = raw, ""
		}
		if l := (Line{Number: number, Text: respace(body), Comment: respace(comment)}); l.Text != "" || l.Comment != "" {
			if len(lines) > 0 {
				from = to
			}
			lines = append(lines, l)
		}
		to += len(raw)
		if len(lines) > 0 {
			lines[len(lines)-1].Source = text[from:to]
		}
	}
	return lines, nil
}

// failedCell follows the "#" of a spreadsheet's error, which must not hide its row as a comment.
var failedCell = lazy.Regexp(`^(N/A|DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!)"?([,;\t]|\n|$)`)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

func respace(s string) string {
	return strings.Join(strings.FieldsFunc(s, func(r rune) bool {
		// Cf holds byte order marks and zero-width spaces; 0x1a ends DOS files.
		return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(",;\"\x1a", r)
	}), " ")
}
