package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"xparlor/game"

	"github.com/gofrs/flock"
	"github.com/google/renameio/v2"
)

// format is the version of the games and records that we write, and the newest that we read.
const format = 2

const lockPatience = time.Second

var (
	errNoHome = errors.New("HOME is not set")
	errNewer  = errors.New("it is from a newer version, and is left as it is")
)

// damage marks what is wrong with a file's contents.
type damage struct{ error }

func (d damage) Unwrap() error { return d.error }

func (f file) damaged(cause error) error { return game.Errorf("%s is damaged (%w)", f, damage{cause}) }

// keptAs returns what to say of a damaged file once it has been set aside.
func (f file) keptAs(aside string, fault error) error {
	cause, _ := errors.AsType[damage](fault)
	return game.Errorf("%s is damaged (%w), and is kept as %s", f, cause, filepath.Base(aside))
}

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
	existed := f.exists() // another window may make it, or remove it, at any moment
	in, err := os.Open(string(f))
	if err != nil {
		if !existed || !f.exists() {
			return false, nil
		}
		return false, err
	}
	defer in.Close()
	var pathErr *fs.PathError
	switch err = decode(in); {
	case err == nil:
		return true, nil
	case errors.As(err, &pathErr):
		return false, err
	case err != errNewer:
		return false, f.damaged(err)
	}
	return false, game.Errorf("%s: %w", f, err)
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

func (f file) exists() bool {
	_, err := os.Lstat(string(f))
	return err == nil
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
	aside := f.damagedName()
	if os.Rename(string(f), aside) != nil {
		return false, fault
	}
	return true, f.keptAs(aside, fault)
}

// damagedName returns a name for the damaged file that nothing has.
func (f file) damagedName() string {
	for n := 1; ; n++ {
		if aside := fmt.Sprintf("%s.damaged-%d", f, n); !file(aside).exists() {
			return aside
		}
	}
}

func (f file) lock() *flock.Flock { return flock.New(string(f) + ".lock") }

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
		return game.Errorf("another window keeps %s locked", f)
	} else if err != nil {
		return err
	}
	defer lock.Unlock()
	f.sweep()
	return change()
}
