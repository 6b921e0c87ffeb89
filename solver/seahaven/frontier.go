package seahaven

// The frontier makes the planner an A* search: a dig is not searched at once, but
// waits its turn by the bound on a whole line through it. No position is then
// expanded that a proof of the shortest win could do without, where deepening
// expands two or three times as many. The price is memory, so a frontier that
// grows too large gives way to deepening.

import (
	"context"
	"reflect"
	"slices"
)

const (
	// mostFrontierBytes is where the frontier gives way. It is small, because only
	// deepening can use the other cores.
	mostFrontierBytes = 64 << 20
	blockSize         = 128
)

// reached is a position that has been expanded.
type reached struct {
	stage
	cells   cardSet
	tied    knotSet
	by      waiting
	earlier int32 // the one before with the same stage, or 0
}

// waiting is a step from a reached position.
type waiting struct {
	shifted cardSet // the cards unloaded and those parked
	from    int32
	moves   uint16 // from the start, with these
	placed  slot   // 0, which is no card, if there is none
}

// block is a piece of a stack. Small pieces are soon used again, and fresh memory
// is a good part of the time that a usual deal takes.
type block struct {
	below *block
	steps []waiting // allocated apart: fresh memory that holds pointers is read before it is written, and so faults twice
}

// sighting is the latest position of a stage. A win's key is 0, and marks no sighting.
type sighting struct {
	key      uint32
	position int32
}

type frontier struct {
	latest []sighting  // open-addressed
	stages int         // in latest
	pages  [][]reached // slices, since the test for a nil array would read each fresh page first
	count  int32       // of the reached
	stacks []*block    // by bound
	spare  *block
	bytes  int
	bound  int // no win is shorter
	moves  int // to the position being expanded, which is the last reached
}

func (f *frontier) at(i int32) *reached { return &f.pages[uint32(i)/blockSize][uint32(i)%blockSize] }

func (f *frontier) add(r reached) {
	if f.count%blockSize == 0 {
		f.pages = append(f.pages, make([]reached, blockSize))
		f.bytes += blockSize * int(reflect.TypeFor[reached]().Size())
	}
	*f.at(f.count), f.moves = r, int(r.by.moves)
	f.count++
}

// push queues a step of so many moves, after which a win takes at least the rest.
func (f *frontier) push(s step, moves, rest int) {
	bound := max(f.moves+moves+rest, f.bound)
	for bound >= len(f.stacks) {
		f.stacks = append(f.stacks, nil)
	}
	b := f.stacks[bound]
	if b == nil || len(b.steps) == blockSize {
		b = f.newBlock(b)
		f.stacks[bound] = b
	}
	b.steps = append(b.steps, waiting{s.unloaded | s.parked, f.count - 1, uint16(f.moves + moves), s.placed.first()})
}

func (f *frontier) newBlock(below *block) (b *block) {
	b = f.spare
	if b != nil {
		f.spare = b.below
	} else {
		b = &block{steps: make([]waiting, 0, blockSize)}
		f.bytes += blockSize * int(reflect.TypeFor[waiting]().Size())
	}
	b.below = below
	return b
}

// pop returns the latest of the steps with the lowest bound. One that leads to a
// win is always waiting.
func (f *frontier) pop() waiting {
	for f.stacks[f.bound] == nil {
		f.bound++
	}
	b := f.stacks[f.bound]
	last := len(b.steps) - 1
	w := b.steps[last]
	b.steps = b.steps[:last]
	if last == 0 {
		f.stacks[f.bound], b.below, f.spare = b.below, f.spare, b
	}
	return w
}

func (f *frontier) stepOf(w waiting) step {
	cells := f.at(w.from).cells
	return step{w.shifted & cells, w.shifted &^ cells, w.placed.set() &^ seats}
}

// lineTo returns the steps that end in one.
func (f *frontier) lineTo(w waiting) []step {
	steps := []step{f.stepOf(w)}
	for w.from != 0 {
		w = f.at(w.from).by
		steps = append(steps, f.stepOf(w))
	}
	slices.Reverse(steps)
	return steps
}

// latestOf returns where the latest position of a stage is noted, or would be.
func (f *frontier) latestOf(key uint32) *sighting {
	for i := uint64(key) * hashMultiplier >> 32; ; i++ {
		if s := &f.latest[i&uint64(len(f.latest)-1)]; s.key == key || s.key == 0 {
			return s
		}
	}
}

func (f *frontier) growLatest() {
	old := f.latest
	f.latest = make([]sighting, max(len(old)<<growthBits, 1<<firstTableBits))
	clear(f.latest) // a fresh page that is read first faults twice
	f.bytes += len(f.latest) * int(reflect.TypeFor[sighting]().Size())
	for _, s := range old {
		if s.key != 0 {
			*f.latestOf(s.key) = s
		}
	}
}

// spread returns the shortest win. If time or memory runs out, it returns nil and a
// lower bound.
func spread(ctx context.Context, l *layout, k *knots, memory int) (steps []step, atLeast int) {
	f := new(frontier)
	p := planner{worker: new(worker), layout: l, knots: k, frontier: f}
	f.growLatest()
	f.add(reached{stage: l.start, cells: l.cells, tied: k.all})
	p.expand(l.start, l.cells, k.all, never)
	for f.bytes < min(memory, mostFrontierBytes) {
		w := f.pop()
		from, by := f.at(w.from), f.stepOf(w)
		lifted := by.parked | by.placed&from.fixed
		s := l.dig(from.stage, lifted)
		if s.key == 0 {
			return f.lineTo(w), f.bound
		}
		cells, latest := (from.cells^w.shifted)&^by.placed&s.live, f.latestOf(s.key)
		if f.outdoes(latest.position, cells, w.moves, s.key != from.key) {
			continue
		}
		if f.count%pollEvery == 1 && ctx.Err() != nil {
			break
		}
		tied, earlier := k.without(from.tied, lifted), latest.position
		*latest = (sighting{s.key, f.count})
		if earlier == 0 {
			f.stages++
			if 4*f.stages > 3*len(f.latest) {
				f.growLatest()
			}
		}
		f.add(reached{s, cells, tied, w, earlier})
		p.expand(s, cells, tied, never)
	}
	return nil, f.bound
}

// outdoes reports whether a position of the same stage was reached in so few moves
// that it could make up the difference in the cells, at one move a card. That may
// fail where one king must give its pile to another. And a step that lifts nothing
// could be the very way to make it up, so only its equal outdoes that.
func (f *frontier) outdoes(latest int32, cells cardSet, moves uint16, lifts bool) bool {
	for i := latest; i != 0; {
		r := f.at(i)
		if differ := r.cells ^ cells; int(r.by.moves)+differ.len() <= int(moves) {
			swapsKings := differ&cells&kings != 0 && differ&r.cells&kings != 0
			if differ == 0 || lifts && !swapsKings {
				return true
			}
		}
		i = r.earlier
	}
	return false
}
