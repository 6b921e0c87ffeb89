package app

import (
	"context"
	"slices"
	"sync"
	"time"

	"xparlor/cmd/internal/grade"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/game"
	"xparlor/solver"
)

// auditTime is ample for the verdict on a Seahaven deal.
const auditTime = time.Second

// keeper joins the game's state to its files: it finds the game to put on the
// table, and has each change stored.
type keeper[P game.Position[P, M], M game.Move] struct {
	game   *Game[P, M]
	state  *play.State[P, M]
	writer *store.Writer

	name       string // of the open files
	files      *store.Store
	inherited  *play.Game[P, M] // an old program's game, if this is the first start
	newKeeping play.Keeping     // how a new game is kept in the slot, until one has been saved there
	audits     sync.WaitGroup

	todays ui.Memo[dealOnDay, bool]
}

// open opens the chosen variant's statistics, and takes no slot.
func (k *keeper[P, M]) open() error {
	first, old, err := k.game.Inherited()
	k.name, k.inherited = k.game.Files(), old
	k.files = store.Open(k.name, first, k.writer)
	return err
}

// claim takes a slot, and returns the game that is saved there, if any.
func (k *keeper[P, M]) claim(wish store.Wish) (saved *play.Game[P, M]) {
	k.files.TakeSlot(wish, func(save store.Save) (err error) {
		saved, err = k.game.Rules.Restore(save)
		return err
	})
	k.newKeeping = play.Saved
	if saved == nil {
		return k.inherited
	}
	if k.game.Resume != nil {
		k.newKeeping = play.SavedOnceMoved
	}
	saved.Ended = saved.Ended || k.files.Stats().Counted(saved.ID) // a kill may have come before its save
	return saved
}

// start puts the chosen variant's first game on the table: the named deal, else
// the saved game, else a new one. It also returns what is still to be done.
func (k *keeper[P, M]) start(named *game.Deal, wanted *grade.Grade, now time.Time) (play.Change[P, M], ui.Intent) {
	origin, replaces := store.Origin{Variant: k.game.Variant(), Deal: k.state.RandomDeal()}, k.game.Resume != nil
	wish := store.Wish{Fresh: replaces && !k.game.Resume.On()}
	if named != nil {
		origin.Deal, wish.Fresh = *named, true
		wish.Origin = &origin
	}
	saved := k.claim(wish)
	if saved != nil && replaces && (!k.game.Resume.On() || k.game.Rules.Over(saved.Position())) {
		saved = nil
	}
	switch {
	case saved != nil && (named == nil || saved.Origin == origin):
		return k.state.Open(saved, play.Saved, play.Opened, now), nil
	case saved != nil && !replaces && !saved.Ended && len(saved.Moves()) > 0:
		return k.state.Open(saved, play.Saved, play.Opened, now), view.Leave{Way: play.Elsewhere, Origin: origin}
	}
	first, _ := k.game.Rules.Start(origin) // the flags have been checked
	if named == nil && wanted != nil {
		return k.state.Open(first, play.Preview, play.Previewed, now), search{view.NewGame, origin, *wanted}
	}
	return k.state.Open(first, k.newKeeping, play.Opened, now), nil
}

// reopen leaves the game on the table saved, and turns to the chosen variant's files.
func (k *keeper[P, M]) reopen() {
	k.close()
	k.open() // only the first start inherits, so there is no fault to tell
}

// waiting returns the unfinished games that are saved, and open in no window.
func (k *keeper[P, M]) waiting() []store.Save {
	return slices.DeleteFunc(store.Unclaimed(k.name, store.Wish{}), func(s store.Save) bool {
		return !s.Unfinished() || k.files.Stats().Counted(s.ID) || !s.Numbered()
	})
}

// resume goes to a waiting game. If another window was quicker, it goes to what the slot holds.
func (k *keeper[P, M]) resume(origin store.Origin, now time.Time) play.Change[P, M] {
	next, err := k.game.Rules.Start(origin)
	if err != nil { // only a file that was edited names such a game
		return play.Change[P, M]{}
	}
	k.reopen()
	if saved := k.claim(store.Wish{Origin: &origin}); saved != nil {
		next = saved
	}
	return k.state.Open(next, play.Saved, play.Opened, now)
}

// plan returns what leaving comes to: a question, a search, or the next game.
// Nothing is counted until that begins.
func (k *keeper[P, M]) plan(l view.Leave, wanted *grade.Grade, r view.Record) ui.Intent {
	switch err := k.mayLeave(l); {
	case l.Way == play.Elsewhere && k.state.Shelved() && l.Origin == k.state.Own().Game().Origin:
		return view.BackToOwn
	case l.Way == play.Elsewhere && slices.ContainsFunc(k.waiting(), func(s store.Save) bool { return s.Origin == l.Origin }):
		return resume(l.Origin)
	case err != nil:
		return askToLeave(err, l, r)
	case l.Way == play.NewDeal && wanted != nil:
		return search{l, k.destination(l), *wanted}
	}
	return begin{l, k.destination(l)}
}

// leavesPractice reports whether leaving would need a slot.
func (k *keeper[P, M]) leavesPractice(way play.Way) bool {
	return k.state.Own().Keeping() == play.Practice && way.LeadsOn()
}

// mayLeave returns a [play.Stake] if the player must be asked first. From
// practice, that is about the saved game whose slot would be taken.
func (k *keeper[P, M]) mayLeave(l view.Leave) error {
	if !k.leavesPractice(l.Way) || k.game.Resume != nil {
		return k.state.MayLeave(l.Way, l.Consent)
	}
	if saves := store.Unclaimed(k.name, store.Wish{Fresh: true}); len(saves) > 0 && saves[0].Unfinished() && l.Consent != play.Consent(saves[0].ID) {
		return play.Stake{Loss: true, Consent: play.Consent(saves[0].ID)}
	}
	return nil
}

// destination returns where leaving leads.
func (k *keeper[P, M]) destination(l view.Leave) store.Origin {
	switch origin := k.state.Game().Origin; {
	case l.Way == play.Elsewhere:
		return l.Origin
	case l.Way != play.NewDeal:
		return origin
	case l.Origin.Variant != "":
		return store.Origin{Variant: l.Origin.Variant, Deal: k.state.RandomDeal()}
	default:
		return k.state.After(k.state.Own().Game().Origin)
	}
}

// leave leaves the game for a start. Even with an error the change is to be followed.
func (k *keeper[P, M]) leave(l view.Leave, origin store.Origin, now time.Time) (opened play.Change[P, M], err error) {
	next, err := k.game.Rules.Start(origin)
	if err != nil {
		return opened, err
	}
	keeping := k.state.Keeping()
	if k.leavesPractice(l.Way) {
		if saved := k.claim(store.Wish{Fresh: true}); saved != nil && k.game.Resume == nil {
			opened, l.Way = k.state.Open(saved, play.Saved, play.Opened, now), play.Elsewhere
		}
		keeping = k.newKeeping
	} else if keeping == play.Preview {
		keeping = k.newKeeping
	}
	left, err := k.state.Leave(l.Way, next, keeping, l.Consent, now)
	if err != nil {
		return opened, err
	}
	return left, nil
}

// keep stores a change.
func (k *keeper[P, M]) keep(change play.Change[P, M], now time.Time) {
	for i, r := range change.Results {
		change.Results[i].Daily = r.Moves > 0 && k.isTodays(r.Origin, now)
	}
	if len(change.Results) > 0 || change.Save != nil {
		k.files.Keep(change.Results, change.Save)
	}
	if change.Discard {
		k.files.Discard()
	}
	for _, r := range change.Results {
		if files := k.files; r.Outcome == store.Loss && k.game.Audit {
			k.audits.Go(func() { k.audit(r, files) })
		}
	}
}

// reset starts the statistics afresh. An audit takes a millisecond, and must not count its loss in the new ones.
func (k *keeper[P, M]) reset() {
	k.audits.Wait()
	k.files.Reset()
}

// notePar adds to the game's result how far it fell short of par, if this is the ending that was counted.
func (k *keeper[P, M]) notePar(behind int) {
	g := k.state.Game()
	if r, counted := k.files.Stats().Find(g.ID); counted && r.Moves == g.Cursor() && (r.Outcome == store.Win || r.Score != nil) {
		r.Behind = new(max(behind, 0))
		k.files.Keep([]store.Result{r}, nil)
	}
}

// audit finds out, aside from the coach, whether a lost deal could have been won.
func (k *keeper[P, M]) audit(loss store.Result, files *store.Store) {
	ctx, cancel := context.WithTimeout(context.Background(), auditTime)
	defer cancel()
	g, err := k.game.Rules.Start(loss.Origin)
	if err == nil && k.game.Solve(ctx, g.Position(), solver.Options{Goal: solver.VerdictOnly, Jobs: 1}).Verdict == solver.Impossible {
		loss.Hopeless = true
		files.Keep([]store.Result{loss}, nil)
	}
}

// settle waits until all that has been kept is written, or has failed to be.
func (k *keeper[P, M]) settle() {
	k.audits.Wait()
	k.writer.Wait()
}

func (k *keeper[P, M]) close() {
	k.files.Keep(nil, k.state.SaveNow().Save)
	k.audits.Wait()
	k.files.Close()
}

// dealOnDay is a question that may take a search, and is asked for every snapshot.
type dealOnDay struct {
	deal      game.Deal
	year, day int
}

// isTodays reports whether a game starts from the deal of the day.
func (k *keeper[P, M]) isTodays(origin store.Origin, now time.Time) bool {
	return origin.Numbered() && k.todays.Get(dealOnDay{origin.Deal, now.Year(), now.YearDay()}, func(d dealOnDay) bool { return k.game.IsDealOfDay(d.deal, now) })
}
