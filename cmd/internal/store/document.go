package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"xparlor/game"
)

const maxDocumentBytes = 64 << 20

// document is a JSON file: a format version, and the contents.
type document[T any] struct {
	Format int `json:"format"`
	Data   *T  `json:"data"`
}

// decodeJSON reads a document. A newer one may have any shape, so its version counts before any fault.
func decodeJSON[T any](r io.Reader) (doc document[T], err error) {
	text, err := io.ReadAll(game.Decode(io.LimitReader(r, maxDocumentBytes)))
	if err != nil {
		return doc, err
	}
	switch err := unmarshal(text, &doc); {
	case doc.Format > format:
		return doc, errNewer
	case err != nil:
		return doc, err
	case doc.Format < 1 || doc.Data == nil:
		return doc, errors.New("it has no format version or no data")
	}
	return doc, nil
}

// unmarshal tells a fault as a person who has edited the file can find it.
func unmarshal[T any](text []byte, into *document[T]) error {
	line := func(offset int64) int {
		return 1 + bytes.Count(text[:min(max(int(offset)-1, 0), len(text))], []byte("\n"))
	}
	err := json.Unmarshal(text, into)
	if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		return game.Errorf("it is cut short or garbled at line %d", line(syntax.Offset))
	}
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		return game.Errorf("line %d has the wrong kind of value", line(wrong.Offset))
	}
	return err
}

func writeJSON[T any](f file, value T) error {
	text, err := json.MarshalIndent(document[T]{format, &value}, "", " ")
	if err != nil {
		return err
	}
	return f.write(append(text, '\n'))
}
