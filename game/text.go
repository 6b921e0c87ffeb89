package game

import (
	"errors"
	"io"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	charset "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"xparlor/game/internal/lazy"
)

const maxTextBytes = 1 << 20

// Decode is where bytes become text. A byte order mark says whether they are UTF-8
// or UTF-16, and is dropped. Bytes without one pass as they are.
func Decode(r io.Reader) io.Reader {
	return transform.NewReader(r, charset.BOMOverride(transform.Nop))
}

// Text is a whole file or paste, with any line ends.
type Text string

// ReadText reads and decodes up to 1 MB.
func ReadText(r io.Reader) (Text, error) {
	limited := &io.LimitedReader{R: r, N: maxTextBytes + 1}
	var text strings.Builder
	_, err := io.Copy(&text, Decode(limited))
	switch {
	case err != nil:
		return "", err
	case limited.N == 0:
		return "", errors.New("larger than the limit of 1 MB")
	case strings.ContainsRune(text.String(), 0):
		return "", errors.New("not a text file in UTF-8, or in UTF-16 with a byte order mark")
	}
	return Text(text.String()), nil
}

// Line is a line of a [Text]. Tabs, commas, semicolons and double quotes, as
// spreadsheets leave them, count as spaces.
type Line struct {
	Number  int    // counted from 1
	Raw     string // as it was typed, without its end
	Text    string // the words before any "#", with one space between them
	Comment string // the words after it, spaced likewise
}

// Lines yields every line, the blank ones too.
func (t Text) Lines() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		number := 0
		for raw := range strings.Lines(lineEnds.Replace(string(t))) {
			number++
			raw = strings.TrimSuffix(raw, "\n")
			body, comment, _ := strings.Cut(raw, "#")
			if comment != "" && failedCell().MatchString(comment) {
				body, comment = raw, ""
			}
			if !yield(Line{number, raw, respace(body), respace(comment)}) {
				return
			}
		}
	}
}

// Content returns the lines that hold more than a comment.
func (t Text) Content() []Line {
	n := 0 // counted first, since a slice that grows takes several times the room
	for l := range t.Lines() {
		n += min(len(l.Text), 1)
	}
	lines := make([]Line, 0, n)
	for l := range t.Lines() {
		if l.Text != "" {
			lines = append(lines, l)
		}
	}
	return lines
}

// Errorf returns an error that names the line. If the line is not valid Unicode,
// the error says that instead, as it is the likely cause. Such bytes do no harm in
// a title or a comment, so the text as a whole is not refused for them.
func (l Line) Errorf(format string, args ...any) error {
	err := Errorf(format, args...)
	if strings.ContainsRune(l.Raw, utf8.RuneError) {
		err = errEncoding
	}
	return Errorf("line %d: %w", l.Number, err)
}

var errEncoding = errors.New("this is damaged, or in an encoding such as Windows-1252: save the text as UTF-8")

// failedCell follows the "#" of a spreadsheet's error, which must not hide its row as a comment.
var failedCell = lazy.Regexp(`^(N/A|DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!)"?([,;\t]|$)`)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

func respace(s string) string {
	if !strings.ContainsFunc(s, isSpace) {
		return s
	}
	var words strings.Builder
	for word := range strings.FieldsFuncSeq(s, isSpace) {
		if words.Len() > 0 {
			words.WriteByte(' ')
		}
		words.WriteString(word)
	}
	return words.String()
}

func isSpace(r rune) bool {
	// Cf holds byte order marks and zero-width spaces; 0x1a ends DOS files.
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(",;\"\x1a", r)
}
