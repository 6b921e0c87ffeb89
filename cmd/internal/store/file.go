package store

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/google/renameio/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// format is the version of the files that we write, and the newest that we read.
const format = 1

const (
	maxFileBytes = 64 << 20
	lockPatience = time.Second
)

var (
	errNoHome = errors.New("HOME is not set")
	errNewer  = errors.New("is from a newer version, and is left as it is")
)

// damage is what is wrong with a file's contents.
type damage struct{ cause error }

func (d damage) Error() string { return fmt.Sprintf("is damaged (%v)", d.cause) }

// file is a file's path, or "" if there is nowhere to keep it.
type file string

// fileUnder returns a file in one of the XDG base directories.
func fileUnder(variable, fallback, name string) file {
	base := os.Getenv(variable)
	if !filepath.IsAbs(base) {
		home := os.Getenv("HOME")
		if home == "" {
			return ""
		}
		base = filepath.Join(home, fallback)
	}
	return file(filepath.Join(base, "xparlor", name))
}

func stateFile(name string) file { return fileUnder("XDG_STATE_HOME", ".local/state", name) }

// read hands the file to decode, and reports whether it exists.
func (f file) read(decode func(io.Reader) error) (bool, error) {
	in, err := os.Open(string(f))
	if err != nil {
		if _, statErr := os.Lstat(string(f)); statErr != nil {
			return false, nil
		}
		return false, err
	}
	defer in.Close()
	var pathErr *fs.PathError
	switch err = decode(io.LimitReader(in, maxFileBytes)); {
	case err == nil:
		return true, nil
	case errors.As(err, &pathErr):
		return false, err
	case err != errNewer:
		err = damage{err}
	}
	return false, fmt.Errorf("%s %w", f, err)
}

// document is a JSON file: a format version, and the contents.
type document[T any] struct {
	Format int `json:"format"`
	Data   *T  `json:"data"`
}

// decodeJSON reads the version before the rest, whose shape a newer one may change.
func decodeJSON[T any](r io.Reader) (value T, err error) {
	var doc document[json.RawMessage]
	text, err := io.ReadAll(transform.NewReader(r, unicode.BOMOverride(transform.Nop))) // as an editor may have saved it
	if err != nil {
		return value, err
	}
	switch err := unmarshal(text, &doc); {
	case err != nil:
		return value, err
	case doc.Format > format:
		return value, errNewer
	case doc.Format < 1 || doc.Data == nil:
		return value, errors.New("it has no format version or no data")
	}
	var whole document[T] // from the same text again, so that a fault's line is the file's
	if err := unmarshal(text, &whole); err != nil {
		return value, err
	}
	return *whole.Data, nil
}

// unmarshal tells a fault as a person who has edited the file can find it.
func unmarshal[T any](text []byte, into *document[T]) error {
	line := func(offset int64) int {
		return 1 + bytes.Count(text[:min(max(int(offset)-1, 0), len(text))], []byte("\n"))
	}
	err := json.Unmarshal(text, into)
	if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		return fmt.Errorf("it is cut short or garbled at line %d", line(syntax.Offset))
	}
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		return fmt.Errorf("line %d has the wrong kind of value", line(wrong.Offset))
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

// write replaces the file, so that a crash leaves either the old or the new.
func (f file) write(data []byte) error {
	if err := f.makeFolder(); err != nil {
		return err
	}
	path := string(f)
	if target, err := filepath.EvalSymlinks(path); err == nil { // a link stays a link
		path = target
	}
	return renameio.WriteFile(path, data, 0o644, renameio.WithTempDir(filepath.Dir(path)))
}

func (f file) makeFolder() error {
	if f == "" {
		return errNoHome
	}
	return os.MkdirAll(filepath.Dir(string(f)), 0o700)
}

// sweep removes the temporary files of writes that were killed. The caller must
// hold the file's lock.
func (f file) sweep() {
	folder, name := filepath.Split(string(f))
	leftovers, _ := fs.Glob(os.DirFS(folder), "."+name+"[0-9]*")
	for _, leftover := range leftovers {
		os.Remove(filepath.Join(folder, leftover))
	}
}

// setAside moves a damaged file to a name that is free, and returns what to tell
// the player. It reports false if the file, for that or any other fault, is
// still in the way.
func (f file) setAside(fault error) (moved bool, message error) {
	if !errors.As(fault, new(damage)) {
		return false, fault
	}
	aside := f.freeName("damaged")
	if os.Rename(string(f), aside) != nil {
		return false, fault
	}
	return true, fmt.Errorf("%w, and is kept as %s", fault, filepath.Base(aside))
}

// freeName returns a name beside the file's that nothing has, and that says why it is there.
func (f file) freeName(why string) string {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.%s-%d", f, why, n)
		if _, err := os.Lstat(aside); err != nil {
			return aside
		}
	}
}

// locked runs change while no other window can write f.
func (f file) locked(patient bool, change func() error) error {
	if err := f.makeFolder(); err != nil {
		return err
	}
	patience := lockPatience
	if !patient {
		patience /= 20 // enough for a window that is just writing
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := f.lock()
	if locked, err := lock.TryLockContext(ctx, 2*time.Millisecond); !locked && ctx.Err() != nil {
		return fmt.Errorf("another window keeps %s locked", f)
	} else if err != nil {
		return err
	}
	defer lock.Unlock()
	f.sweep()
	return change()
}
