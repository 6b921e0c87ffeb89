package game

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf16"
)

const maxTextBytes = 1 << 20

// Line is a line of a file that holds text, a comment or both.
type Line struct {
	Number  int    // counted from 1
	Text    string // words, with one space between them
	Comment string // what follows "#", spaced likewise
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
	text := decode(data)
	if strings.ContainsRune(text, 0) {
		return nil, errors.New("not a text file (UTF-16 needs a byte order mark)")
	}
	var lines []Line
	for i, raw := range strings.Split(lineEnds.Replace(text), "\n") {
		body, comment, _ := strings.Cut(raw, "#")
		if l := (Line{i + 1, respace(body), respace(comment)}); l.Text != "" || l.Comment != "" {
			lines = append(lines, l)
		}
	}
	return lines, nil
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

func decode(data []byte) string {
	var order binary.ByteOrder
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		order = binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		order = binary.BigEndian
	default:
		return string(data)
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}

func respace(s string) string {
	return strings.Join(strings.FieldsFunc(s, func(r rune) bool {
		// Cf holds byte order marks and zero-width spaces; 0x1a ends DOS files.
		return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(",;\"\x1a", r)
	}), " ")
}
