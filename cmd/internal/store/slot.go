package store

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"xparlor/game"
)

const maxSlots = 100

// Origin is how a game starts: as a variant's numbered deal, or else from a
// position in text form.
type Origin struct {
	Variant string    `json:"variant,omitempty"`
	Deal    game.Deal `json:"deal"`
	Layout  string    `json:"layout,omitempty"`
}

// Numbered reports whether the start is a numbered deal.
func (o Origin) Numbered() bool { return o.Layout == "" }

// Save is a game in progress.
type Save struct {
	ID string `json:"id"`
	Origin
	Cursor   int      `json:"cursor"`
	Seconds  int      `json:"seconds"`
	Assisted bool     `json:"assisted,omitempty"`
	Ended    bool     `json:"ended,omitempty"`
	Moves    []string `json:"moves"`
	// Uncounted is results that could not be put into the statistics yet.
	Uncounted []Result `json:"uncounted,omitempty"`
	// Touched is when the game was dealt or last played. It is kept as the file's time.
	Touched time.Time `json:"-"`
}

// Unfinished reports whether the game has moves, and is yet to be counted.
func (s Save) Unfinished() bool { return len(s.Moves) > 0 && !s.Ended }

// Wish says which saved game a window would like to find in its slot. The zero
// value asks for the one last played.
type Wish struct {
	Origin *Origin // this one, if it is there
	Fresh  bool    // otherwise one that is no loss to replace
}

// slot is a file for one window's game, and what it held when it was listed.
type slot struct {
	file
	save Save
}

func slotFile(name string, number int) file {
	if number > 1 {
		name = fmt.Sprint(name, ".", number)
	}
	return stateFile(name + ".game")
}

func (f file) readSave(accept func(Save) error) (save Save, found bool, err error) {
	found, err = f.read(func(r io.Reader) (err error) {
		if save, err = decodeJSON[Save](r); err != nil {
			return err
		}
		if info, err := os.Stat(string(f)); err == nil {
			save.Touched = info.ModTime()
		}
		return accept(save)
	})
	return save, found, err
}

// slots returns the slots that have a file, the most wished for first, and then the empty ones.
func slots(name string, wish Wish) (used, empty []slot) {
	for number := 1; number <= maxSlots; number++ {
		f := slotFile(name, number)
		if save, found, fault := f.readSave(func(Save) error { return nil }); found || fault != nil {
			used = append(used, slot{f, save})
		} else {
			empty = append(empty, slot{file: f})
		}
	}
	rank := func(s Save) int {
		switch {
		case wish.Origin != nil && s.Origin == *wish.Origin && !s.Ended:
			return 0
		case wish.Origin != nil && s.Origin == *wish.Origin:
			return 1
		case wish.Fresh && s.Unfinished(), !wish.Fresh && s.Ended:
			return 3
		}
		return 2
	}
	slices.SortStableFunc(used, func(a, b slot) int {
		return cmp.Or(rank(a.save)-rank(b.save), b.save.Touched.Compare(a.save.Touched))
	})
	return used, empty
}

func (f file) lock() *flock.Flock { return flock.New(string(f) + ".lock") }

// Peek hands the game last played to accept, and changes nothing.
func Peek(name string, accept func(Save) error) (found bool, err error) {
	used, _ := slots(name, Wish{})
	if len(used) > 0 {
		_, found, err = used[0].readSave(accept)
	}
	return found, err
}

// Unclaimed returns the saved games that no window has open, the most wished for first.
func Unclaimed(name string, wish Wish) (saves []Save) {
	used, _ := slots(name, wish)
	for _, s := range used {
		lock := s.lock()
		if free, _ := lock.TryLock(); free && s.save.ID != "" {
			saves = append(saves, s.save)
		}
		lock.Unlock()
	}
	return saves
}

// IsNew reports whether the named game has never stored anything.
func IsNew(name string) bool {
	_, saveErr := os.Lstat(string(slotFile(name, 1)))
	_, statsErr := os.Lstat(string(statsFile(name)))
	return saveErr != nil && statsErr != nil
}

// NeverPlayed reports whether no variant of the named game has stored anything.
func NeverPlayed(name string) bool {
	folder, pattern := filepath.Split(string(stateFile(name + `[.\-]*`)))
	files, _ := fs.Glob(os.DirFS(folder), pattern)
	return len(files) == 0
}
