package picture

import (
	"bufio"
	"bytes"
	"io"
)

// words scans C source, which XBM and XPM files are. It yields names, numbers,
// "{" and string literals with their opening quote, and skips all else.
func words(r io.Reader) *bufio.Scanner {
	s := bufio.NewScanner(r)
	s.Buffer(nil, 1<<20)
	s.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		for start := 0; start < len(data); {
			length, isWord := token(data[start:], atEOF)
			switch {
			case length == 0:
				return start, nil, nil
			case isWord:
				return start + length, bytes.TrimSuffix(data[start:start+length], []byte(`"`)), nil
			}
			start += length
		}
		return len(data), nil, nil
	})
	return s
}

// token returns the length of what data starts with, or 0 if that is cut short.
func token(data []byte, atEOF bool) (length int, isWord bool) {
	upTo := func(end string, from int) int {
		if i := bytes.Index(data[from:], []byte(end)); i >= 0 {
			return from + i + len(end)
		}
		return 0
	}
	switch {
	case data[0] == '"':
		return upTo(`"`, 1), true
	case bytes.HasPrefix(data, []byte("/*")):
		return upTo("*/", 2), false
	case bytes.HasPrefix(data, []byte("//")):
		return upTo("\n", 2), false
	case data[0] == '/' && len(data) == 1:
		return 0, false
	}
	for length < len(data) && inName(data[length]) {
		length++
	}
	switch {
	case length == 0:
		return 1, data[0] == '{'
	case length == len(data) && !atEOF:
		return 0, false
	}
	return length, true
}

func inName(b byte) bool { return b == '_' || b >= '0' && b <= '9' || b|0x20 >= 'a' && b|0x20 <= 'z' }
