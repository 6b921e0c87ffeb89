package store

import (
	"slices"
	"sync"

	"xparlor/cmd/internal/play"
)

// sharedRecord is one window's view of a record that all windows add to.
type sharedRecord struct {
	recordFiles
	writer *Writer
	first  play.Earlier // what it goes on from while nothing is stored

	reading sync.Mutex // is held while the files are used, which may be slow
	stored  summary
	whole   bool // no file has a fault that forbids writing

	mu      sync.Mutex
	record  *play.Record // the stored one, with the pending facts
	pending []play.Fact
}

func (r *sharedRecord) get() *play.Record {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.record
}

func (r *sharedRecord) unwritten() []play.Fact {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.pending
}

// note takes in facts, and reports whether any is news.
func (r *sharedRecord) note(facts ...play.Fact) (news bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, f := range facts {
		if !r.record.Has(f) {
			r.record, r.pending, news = r.record.With(f), append(slices.Clip(r.pending), f), true
		}
	}
	return news
}

// refresh reads the files again if they have changed, and reports whether there is anything to write.
func (r *sharedRecord) refresh() (due bool) {
	r.reading.Lock()
	defer r.reading.Unlock()
	r.reread()
	inherits := !r.stored.current && r.first.Games() > 0
	return len(r.unwritten()) > 0 || r.whole && (inherits || !r.stored.kept && r.journal.exists())
}

func (r *sharedRecord) reread() {
	if !r.whole || r.stored.Stamps != r.stamps() {
		r.stored, r.whole = r.read(r.first, r.writer.mend)
		r.settle(0)
	}
}

// settle follows a change of what is stored, which now has some of the pending facts.
func (r *sharedRecord) settle(written int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.pending = r.pending[written:]
	r.record = r.stored.Record.With(r.pending...)
}

// write adds the pending facts to the journal.
func (r *sharedRecord) write(patient bool) error {
	if !r.refresh() {
		return nil
	}
	return r.earlier.locked(patient, func() error {
		r.reading.Lock()
		defer r.reading.Unlock()
		r.reread()
		if !r.whole {
			return errLeftAlone
		}
		if err := r.prepare(); err != nil {
			return err
		}
		pending, next := r.unwritten(), r.stored
		var facts []play.Fact
		for _, f := range pending {
			if !next.Record.Has(f) {
				next.Record, facts = next.Record.With(f), append(facts, f)
			}
		}
		if err := r.keepMoves(facts); err != nil {
			return err
		}
		if err := r.journal.add(facts); err != nil {
			return err
		}
		// A summary that cannot be written only makes the next start slower.
		next.Stamps, next.condition, next.current, next.kept = r.stamps(), condition{}, true, true
		r.keep(next)
		r.stored = next
		r.settle(len(pending))
		r.pruneMoves(next.Record)
		return nil
	})
}

// prepare makes the files fit to be added to.
func (r *sharedRecord) prepare() error {
	r.journal.sweep()
	r.summary.sweep()
	if !r.stored.current {
		if err := r.migrate(r.first); err != nil {
			return err
		}
	}
	if !r.stored.untidy {
		return nil
	}
	loss, err := r.journal.tidy()
	if loss != nil {
		r.writer.tell(loss.Error(), loss)
	}
	return err
}
