package spider

// A proof accounts for every position that can be reached. If it ends without a
// win, there is none.
//
// It lists the positions between two deals breadth first. At each one that can
// deal it first settles all that follows the deal, so only one such list is open
// for each deal to come, and what a finished list leaves behind is one entry among
// the losses. A deal is not followed if it leads to a known loss or, when it is the
// last, to a lost outline.

import (
	"context"
	"slices"

	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver"
)

type proof struct {
	catalogue
	start   layout
	levels  []level // by the deals left
	outline outline
	begun   bool
	credit  int // the moves and sketches that it may still try; a debt is carried over
}

// level is the positions with one number of deals left.
type level struct {
	losses *losses

	isOpen   bool
	root     layout
	unseen   heights
	reached  rowSet
	parents  []uint32 // the row from which each was first reached; a root's own
	expanded uint32
}

// newProof starts from the losses that are known, by the deals left, and adds to them.
func newProof(p spider.Position, known []*losses) *proof {
	f := &proof{catalogue: newCatalogue(p), levels: make([]level, len(known))}
	f.start, f.outline.piles = f.layoutOf(p), f.width
	for deals := range f.levels {
		f.levels[deals] = level{losses: known[deals], reached: rowSet{width: f.width}}
	}
	return f
}

// advance does about so much more work, and says what is known by then.
func (f *proof) advance(ctx context.Context, work, memory int) solver.Result[card.Move] {
	f.credit += work
	if !f.begun {
		f.begun = true
		// It may have an empty pile, so it is not one for the losses.
		deals := f.start[f.width]
		if !f.levels[deals].losses.holds(&f.catalogue, f.start, new(heights)) && (deals > 0 || !f.outlineIsLost(ctx, &f.start)) {
			f.open(f.start)
		}
	}
	for deals, poll := 0, f.credit; deals < len(f.levels); {
		at := &f.levels[deals]
		if !at.isOpen || at.expanded == at.reached.count {
			f.close(deals, memory)
			deals++
			continue
		}
		if f.credit <= poll {
			poll = f.credit - 8*pollEvery
			if f.credit < 0 || ctx.Err() != nil || f.bytes() > memory {
				return solver.Result[card.Move]{}
			}
		}
		l := f.layoutAt(deals, at.expanded)
		if l == (layout{}) {
			return solver.Result[card.Move]{Verdict: solver.Solved, Moves: f.lineTo(0)}
		}
		f.expand(ctx, &l)
		deals = max(deals-1, 0)
	}
	return solver.Result[card.Move]{Verdict: solver.Impossible}
}

func (f *proof) layoutAt(deals int, row uint32) (l layout) {
	copy(l[:], f.levels[deals].reached.row(row))
	l[f.width] = uint32(deals)
	return l
}

func (f *proof) expand(ctx context.Context, l *layout) {
	at := &f.levels[l[f.width]]
	for pile, id := range l[:f.width] {
		below, _ := f.top(id)
		at.unseen.lower(pile, f.size(below))
	}
	if f.isStranded(l) {
		at.unseen = heights{} // every card was counted
	}
	f.credit--
	f.successors(*l, func(m move, next layout) {
		f.credit--
		if m != dealMove {
			f.reach(at, next, at.expanded)
		} else if !f.isKnownLost(ctx, &next, &at.unseen) {
			f.open(next)
		}
	})
	at.expanded++
}

func (f *proof) reach(at *level, l layout, parent uint32) {
	if _, isNew := at.reached.add(f.key(&l)); isNew {
		at.parents = append(at.parents, parent)
	}
}

// isKnownLost tries to settle a position just dealt to, without listing what follows.
func (f *proof) isKnownLost(ctx context.Context, l *layout, unseen *heights) bool {
	deals := l[f.width]
	known := f.levels[deals].losses
	f.credit -= f.width
	if known.holds(&f.catalogue, *l, unseen) {
		return true
	}
	if deals > 0 || !f.outlineIsLost(ctx, l) {
		return false
	}
	var spared heights
	for pile := range f.width {
		for _, run := range f.outline.runs[pile][:f.outline.unseen[pile]] {
			spared[pile] += uint8(run.size())
		}
		unseen.lower(pile, int(spared[pile]))
	}
	known.add(&f.catalogue, *l, &spared)
	return true
}

func (f *proof) outlineIsLost(ctx context.Context, l *layout) bool {
	for pile, id := range l[:f.width] {
		runs := f.outline.runs[pile][:0]
		for id != 0 {
			var run span
			id, run = f.top(id)
			runs = append(runs, run)
		}
		slices.Reverse(runs)
		f.outline.runs[pile] = runs
	}
	lost := f.outline.isLost(ctx, mostSketches)
	f.credit -= f.outline.work()
	return lost
}

// open starts the list of what can be reached from a position without dealing.
func (f *proof) open(root layout) {
	deals := root[f.width]
	at := &f.levels[deals]
	at.isOpen, at.root, at.unseen = true, root, heights{}
	// Sorting loses track of the piles, so with no deal left all counts as seen.
	for pile := 0; deals > 0 && pile < f.width; pile++ {
		at.unseen[pile] = uint8(f.size(root[pile]))
	}
	f.reach(at, root, at.reached.count)
}

// close records that a list, if one is open, has ended without a win.
func (f *proof) close(deals, memory int) {
	at := &f.levels[deals]
	if !at.isOpen {
		return
	}
	at.isOpen = false
	if deals == len(f.levels)-1 {
		return
	}
	at.losses.add(&f.catalogue, at.root, &at.unseen)
	for pile, height := range at.unseen[:f.width] {
		f.levels[deals+1].unseen.lower(pile, int(height))
	}
	// A list that stops at another's positions has not seen what that one saw. Where
	// all counts as seen that does no harm, and the lists share much.
	if deals > 0 || at.reached.bytes() > memory/4 {
		at.reached.reset()
		at.parents, at.expanded = at.parents[:0], 0
	}
}

func (f *proof) bytes() int {
	sum := f.piles.bytes() + f.outline.bytes()
	for i := range f.levels {
		at := &f.levels[i]
		sum += at.losses.bytes() + at.reached.bytes() + 4*cap(at.parents)
	}
	return sum
}

// stuckAt returns the moves to the last deal, if the proof is held up by what follows
// it. The outline from there is not lost, so a win is likelier than not.
func (f *proof) stuckAt() []card.Move {
	if len(f.levels) == 1 || !f.levels[0].isOpen {
		return nil
	}
	return f.lineTo(1)
}

// lineTo returns the moves to where the proof stands with so many deals left, and
// the next deal if there is one. It finds them again from the start, since sorting
// renumbers piles.
func (f *proof) lineTo(dealsLeft int) (line []card.Move) {
	l := f.start
	for deals := len(f.levels) - 1; deals >= dealsLeft; deals-- {
		at := &f.levels[deals]
		var path []uint32
		for row := at.expanded - uint32(min(deals, 1)); at.parents[row] != row; row = at.parents[row] {
			path = append(path, row)
		}
		for _, row := range slices.Backward(path) {
			var found move
			f.successors(l, func(m move, next layout) {
				if sorted := next; m != dealMove && slices.Equal(f.key(&sorted), at.reached.row(row)) {
					found, l = m, next
				}
			})
			line = append(line, found.unpack())
		}
		if deals > 0 {
			l, line = f.levels[deals-1].root, append(line, dealMove.unpack())
		}
	}
	return line
}
