package app

import (
	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/store"
	"xparlor/game"
)

// keeper has each change stored, in the files of the variant that it is about. It never waits for them, but at the end.
type keeper[P game.Position[P, M], M game.Move] struct {
	game    *Game[P, M]
	writer  *store.Writer
	stores  map[string]*store.Store // by name
	current *store.Store
}

// newKeeper opens the chosen variant's record, which goes on from first if there is none.
func newKeeper[P game.Position[P, M], M game.Move](g *Game[P, M], first play.Earlier, w *store.Writer) *keeper[P, M] {
	name := g.Files(g.Variant())
	current := store.Open(name, first, w)
	return &keeper[P, M]{g, w, map[string]*store.Store{name: current}, current}
}

// files returns those of the game on the table.
func (k *keeper[P, M]) files() *store.Store { return k.current }

func (k *keeper[P, M]) filesOf(variant string) *store.Store {
	return k.adopt(variant, k.opener(variant)())
}

// isCurrent reports whether a variant is kept with the game on the table.
func (k *keeper[P, M]) isCurrent(variant string) bool {
	return k.stores[k.game.Files(variant)] == k.current
}

// opener returns a function by which any goroutine may open a variant's files, for adopt.
func (k *keeper[P, M]) opener(variant string) func() *store.Store {
	name := k.game.Files(variant)
	if open := k.stores[name]; open != nil {
		return func() *store.Store { return open }
	}
	return func() *store.Store { return store.Open(name, play.Earlier{}, k.writer) }
}

func (k *keeper[P, M]) adopt(variant string, files *store.Store) *store.Store {
	k.stores[k.game.Files(variant)] = files
	return files
}

// turnTo leaves the last game as it was saved, and keeps the next in some files: in a slot, or with nil in a free one.
func (k *keeper[P, M]) turnTo(files *store.Store, slot *store.Slot) {
	if files != k.current {
		k.current.Use(nil)
	}
	k.current = files
	files.Use(slot)
}

func (k *keeper[P, M]) record() *play.Record { return k.current.Record() }

// keep stores a change, and returns the results in it.
func (k *keeper[P, M]) keep(change play.Change[P, M]) (counted []coach.Case) {
	for _, f := range change.Facts {
		k.note(f)
		if f.Result != nil {
			counted = append(counted, coach.Case{Origin: f.Result.Origin, Result: *f.Result, Moves: func() []string { return f.Result.Line }})
		}
	}
	if change.Save != nil {
		k.current.Save(change.Save)
	}
	if change.Discard {
		k.current.Discard()
	}
	return counted
}

// note records a fact. Help or a mistake may be from another variant.
func (k *keeper[P, M]) note(f play.Fact) {
	if f.Helped != nil {
		k.filesOf(f.Helped.Variant).Note(f)
	} else if f.Mistake != nil {
		k.filesOf(f.Mistake.From.Variant).Note(f)
	} else {
		k.current.Note(f)
	}
}

// unexamined returns the results that lack a finding.
func (k *keeper[P, M]) unexamined() (cases []coach.Case) {
	for _, files := range k.stores {
		for _, r := range files.Record().Recent {
			if r.Unexamined() {
				cases = append(cases, coach.Case{Origin: r.Origin, Result: r, Moves: func() []string {
					moves, _ := files.Moves(r) // without them, only the deal is examined
					return moves
				}})
			}
		}
	}
	return cases
}

// unsaved reports whether anything failed to be written when it was last tried.
func (k *keeper[P, M]) unsaved() bool { return k.writer.Unsaved() }

// faults returns what the player has yet to be told about the files.
func (k *keeper[P, M]) faults() []error { return k.writer.Faults() }

func (k *keeper[P, M]) flush() { k.writer.Wait() }

func (k *keeper[P, M]) close() {
	for _, files := range k.stores {
		files.Close()
	}
}
