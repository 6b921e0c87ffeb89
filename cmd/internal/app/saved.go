package app

import (
	"slices"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/store"
	"xparlor/game"
)

// The functions of this file read slots, so only a start or an errand may call them.

// savedGames is what a look through the slots has found.
type savedGames[P game.Position[P, M], M game.Move] struct {
	files *store.Store
	game  *play.Game[P, M] // the one that was wished for, if it is there
	slot  *store.Slot      // its own

	fresh *play.Game[P, M] // otherwise a new one
	err   error            // or why there is none

	displaced *play.Save // at a start, the unfinished game that was last played, if it is not taken up
	shared    bool       // at a start: another window has a game
}

// lastPlayed are the wishes of a start that names no deal.
var lastPlayed = []store.Wish{func(s play.Save) bool { return !s.Ended }, func(play.Save) bool { return true }}

// claim returns the saved game that best meets some wishes, and its slot, or else nil.
func claim[P game.Position[P, M], M game.Move](g *Game[P, M], files *store.Store, wishes ...store.Wish) (saved *play.Game[P, M], slot *store.Slot) {
	slot = files.Claim(func(save play.Save) (err error) {
		saved, err = g.Rules.Restore(save)
		return err
	}, wishes...)
	if slot == nil {
		return nil, nil
	}
	return saved, slot
}

// findSaved returns a saved game that meets some wishes, or else a new one from a start.
func findSaved[P game.Position[P, M], M game.Move](g *Game[P, M], files *store.Store, otherwise play.Origin, wishes ...store.Wish) savedGames[P, M] {
	found := savedGames[P, M]{files: files}
	if found.game, found.slot = claim(g, files, wishes...); found.game == nil {
		found.fresh, found.err = g.Rules.Start(otherwise)
	}
	return found
}

// findFirst finds the game that a start opens, which is of the origin if that is named.
func findFirst[P game.Position[P, M], M game.Move](g *Game[P, M], o *setting.Options, files *store.Store, origin play.Origin) savedGames[P, M] {
	shared, wishes := files.Tidy(), lastPlayed
	afresh := g.Resume != nil && o.Day == nil // unless it is told to resume
	if afresh || o.Deal != nil {
		wishes = slices.Concat([]store.Wish{play.Save.Unfinished}, lastPlayed)
	}
	for i := 0; o.Deal != nil && i < len(wishes); i++ {
		wish := wishes[i]
		wishes[i] = func(s play.Save) bool { return s.Origin == origin && wish(s) }
	}
	if afresh && !g.Resume.On() {
		wishes = nil
	}
	found := findSaved(g, files, origin, wishes...)
	if afresh && found.game != nil && g.Rules.Over(found.game.Position()) {
		found.game = nil
		found.fresh, found.err = g.Rules.Start(origin)
	}
	if found.shared = shared; found.game == nil || o.Deal != nil {
		found.displaced = files.Displaced()
	}
	return found
}

// trace finds out whether a position with no number was copied from one of the player's saved
// games. It returns the copy, with any unknown cards taken from that game.
func trace[P game.Position[P, M], M game.Move](g *Game[P, M], copied *play.Game[P, M]) *play.Game[P, M] {
	seen := g.Rules.Seen(copied.At(0)).String()
	for _, save := range store.Saves(g.Files(copied.Origin.Variant)) {
		source, err := g.Rules.Restore(save)
		for i := 0; err == nil && !g.Rules.Companion(source.At(0)) && i <= len(source.Moves()); i++ {
			if g.Rules.Seen(source.At(i)).String() != seen {
				continue
			}
			if g.Rules.Companion(copied.At(0)) && copied.Cursor() == 0 {
				copied = play.NewGame(play.Origin{Variant: source.Origin.Variant, Layout: source.At(i).String()}, game.NewHistory(source.At(i)))
			}
			copied.CopyOf = source.Origin
			return copied
		}
	}
	return copied
}
