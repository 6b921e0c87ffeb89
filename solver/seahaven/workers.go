package seahaven

// A search starts on one core with a table that fits the fastest cache. The
// table grows with the work done. If the search runs long, helpers start the
// same search in other orders and share the table. They only add facts to it,
// which cut off nothing but failures, so the leader finds the very line that it
// would have found alone.

import (
	"context"
	"sync"
	"sync/atomic"

	"xparlor/solver"
)

// The size of a table is given by the bits in its index.
const (
	firstTableBits = 11
	lastTableBits  = 23
	growthBits     = 2
)

const (
	pollEvery = 512     // visits between looks at the context
	helpAfter = 1 << 15 // visits before the helpers start
)

// spareTables holds idle tables, by the bits in their index.
var spareTables [lastTableBits + 1]sync.Pool

func newTable(indexBits, valueBits uint8) *table {
	t, reused := spareTables[indexBits].Get().(*table)
	if reused {
		clear(t.entries)
	} else {
		t = &table{entries: make([]uint64, 1<<indexBits), shift: 64 - indexBits}
	}
	t.valueBits = valueBits
	return t
}

// workers is what the goroutines of one search share.
type workers struct {
	ctx     context.Context
	options solver.Options
	job     func(*worker)
	tables  []*table // every table used, the newest last
	newest  atomic.Pointer[table]
	done    atomic.Bool
	helpers sync.WaitGroup
}

// worker is one goroutine's part in a search.
type worker struct {
	*table
	all     *workers
	id      int // 0 for the leader
	visits  int
	fresh   int // visits to positions that the table did not know
	stopped bool
}

// runWorkers runs job for the leader, and for the helpers if it comes to that.
func runWorkers(ctx context.Context, o solver.Options, valueBits uint8, job func(*worker)) {
	all := &workers{ctx: ctx, options: o, job: job}
	all.adopt(newTable(firstTableBits, valueBits))
	leader := worker{all: all, table: all.newest.Load()}
	job(&leader)
	all.done.Store(true)
	all.helpers.Wait()
	for _, t := range all.tables {
		spareTables[64-t.shift].Put(t)
	}
}

func (all *workers) adopt(t *table) {
	all.tables = append(all.tables, t)
	all.newest.Store(t)
}

func (w *worker) leads() bool { return w.id == 0 }

// visit counts a position, given its value in the table. It may stop the worker.
func (w *worker) visit(known uint64) {
	if known == 0 {
		w.fresh++
	}
	if w.visits%pollEvery == 0 {
		w.poll()
	}
	w.visits++
}

func (w *worker) poll() {
	all := w.all
	w.stopped = all.done.Load() || all.ctx.Err() != nil
	if !w.stopped && w.leads() {
		all.grow(w)
	}
	w.table = all.newest.Load()
}

// grow enlarges the table once it is half full, and starts the helpers once the search has run long.
func (all *workers) grow(leader *worker) {
	t := all.newest.Load()
	// An entry is 8 bytes, and the outgrown tables together are smaller than the new one.
	indexBits := 64 - t.shift + growthBits
	if 2*leader.fresh >= len(t.entries) && indexBits <= lastTableBits && 2*8<<indexBits <= all.options.Memory() {
		larger := newTable(indexBits, t.valueBits)
		t.copyTo(all.ctx, larger)
		all.adopt(larger)
	}
	if leader.visits == helpAfter {
		for id := 1; id < all.options.Cores(); id++ {
			all.helpers.Go(func() { all.job(&worker{all: all, id: id, table: all.newest.Load()}) })
		}
	}
}
