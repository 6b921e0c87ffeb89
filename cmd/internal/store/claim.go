package store

import (
	"cmp"
	"errors"
	"slices"

	"xparlor/game"

	"xparlor/cmd/internal/play"
)

// Wish tells the saved games that would do.
type Wish func(play.Save) bool

var errInUse = errors.New("another window has it")

// take locks a slot's file, and reads it. It reports false if the file has a fault that cannot be mended.
func (s *Store) take(f file, accept func(play.Save) error) (slot *Slot, l listing, err error) {
	if err := f.makeFolder(); err != nil {
		return nil, l, err
	}
	slot = &Slot{store: s, file: f, lock: f.lock()}
	if locked, err := slot.lock.TryLock(); !locked {
		return nil, l, cmp.Or(err, errInUse)
	}
	l, found := f.readSlot(accept)
	if !s.writer.mend(f, l.fault) {
		slot.lock.Unlock()
		return nil, l, errLeftAlone
	}
	f.sweep()
	s.record.note(l.facts()...)
	if found {
		slot.latest, slot.dirty = func() play.Save { return l.Save }, len(l.facts()) > 0
	}
	return slot, l, nil
}

// settled returns a save as the record knows it. A kill may have come between its result and its end.
func (s *Store) settled(save play.Save) play.Save {
	_, counted := s.Record().Find(save.ID)
	save.Ended = save.Ended || counted
	return save
}

// Tidy sets damaged games aside, and records the facts that were left with others.
// It reports whether another window has one of the slots.
func (s *Store) Tidy() (shared bool) {
	for _, l := range listSlots(s.name) {
		if !s.unlocked(l.file) {
			shared = true
		} else if l.fault != nil || len(l.facts()) > 0 {
			if slot, _, err := s.take(l.file, nil); err == nil {
				s.release(slot)
			}
		}
	}
	return shared
}

// release gives up a slot that was only looked at.
func (s *Store) release(slot *Slot) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if slot.dirty {
		s.letGo(slot)
	} else {
		slot.free()
	}
}

// candidates returns the games that no window may have on its table, the last played first.
// Those that this window is still writing come with their slots.
func (s *Store) candidates() (all []listing, own map[string]*Slot) {
	own = map[string]*Slot{}
	s.mu.Lock()
	for _, slot := range s.leaving {
		if slot.latest != nil && !slot.discard {
			save := slot.latest()
			all, own[save.ID] = append(all, listing{file: slot.file, savedGame: savedGame{Save: save}}), slot
		}
	}
	s.mu.Unlock()
	for _, l := range listSlots(s.name) {
		if l.fault == nil && own[l.ID] == nil {
			all = append(all, l)
		}
	}
	slices.SortStableFunc(all, func(a, b listing) int { return b.Touched.Compare(a.Touched) })
	return all, own
}

// Waiting returns the unfinished games that are on no window's table, the last played first.
func (s *Store) Waiting() (saves []play.Save) {
	all, own := s.candidates()
	for _, l := range all {
		if s.settled(l.Save).Unfinished() && (own[l.ID] != nil || s.unlocked(l.file)) {
			saves = append(saves, l.Save)
		}
	}
	return saves
}

// Displaced returns the game last played, if that is unfinished and on no window's table.
func (s *Store) Displaced() *play.Save {
	if all := listSlots(s.name); len(all) > 0 && s.settled(all[0].Save).Unfinished() && s.unlocked(all[0].file) {
		return &all[0].Save
	}
	return nil
}

func (s *Store) unlocked(f file) bool {
	s.probing.Lock()
	defer s.probing.Unlock()
	lock := f.lock()
	defer lock.Unlock()
	free, err := lock.TryLock()
	return free || err != nil
}

// Claim hands accept the last played of the games that the first wish, or else a later one,
// asks for. It returns that game's slot, which must go to [Store.Use], or nil if there is
// none. A save that accept refuses is damaged.
func (s *Store) Claim(accept func(play.Save) error, wishes ...Wish) *Slot {
	all, own := s.candidates()
	for _, wish := range wishes {
		for _, l := range all {
			if !wish(s.settled(l.Save)) {
				continue
			}
			if slot := own[l.ID]; slot != nil && accept(l.Save) == nil && s.takeBack(slot) {
				return slot
			}
			s.probing.Lock()
			slot, now, err := s.take(l.file, accept)
			s.probing.Unlock()
			if err == nil && slot.latest != nil && now.ID == l.ID {
				return slot
			} else if err == nil {
				s.release(slot)
			} else if err != errInUse && err != errLeftAlone && accept(l.Save) == nil { // it can be read, though not locked
				return &Slot{store: s}
			}
		}
	}
	return nil
}

// takeBack reports whether a slot that was let go is still this window's, and then keeps it.
func (s *Store) takeBack(slot *Slot) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	held := slot.letGo
	slot.letGo, s.leaving = false, slices.DeleteFunc(s.leaving, func(other *Slot) bool { return other == slot })
	return held
}

// bind finds the slot of a new game a file that holds no unfinished game.
func (s *Store) bind(slot *Slot, id string) (file, error) {
	for number := 1; number <= maxSlots; number++ {
		switch found, err := s.takeIfSpare(slotFile(s.name, number)); {
		case err == errInUse, err == errLeftAlone:
		case err != nil:
			return "", err
		default:
			s.mu.Lock()
			slot.file, slot.lock = found.file, found.lock
			s.mu.Unlock()
			s.makeRoom(id)
			return found.file, nil
		}
	}
	return "", game.Errorf("all %d slots for games are taken", maxSlots)
}

func (s *Store) takeIfSpare(f file) (*Slot, error) {
	s.probing.Lock()
	defer s.probing.Unlock()
	found, l, err := s.take(f, nil)
	if err == nil && (found.dirty || found.latest != nil && s.settled(l.Save).Unfinished()) {
		s.release(found)
		return nil, errInUse
	}
	return found, err
}

// makeRoom moves the oldest unfinished game into the record, if too many wait.
func (s *Store) makeRoom(newcomer string) {
	waiting := slices.DeleteFunc(s.Waiting(), func(save play.Save) bool { return save.ID == newcomer })
	if len(waiting) <= MaxWaiting {
		return
	}
	var oldest play.Save
	slot := s.Claim(func(save play.Save) error { oldest = save; return nil }, func(save play.Save) bool { return save.ID == waiting[len(waiting)-1].ID })
	if slot == nil {
		return
	}
	s.record.note(play.Fact{Result: new(oldest.Abandoned())})
	s.mu.Lock()
	defer s.mu.Unlock()
	slot.dirty, slot.discard = true, true
	s.letGo(slot)
}
