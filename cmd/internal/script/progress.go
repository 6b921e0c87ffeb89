package script

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"os"
	"time"

	"golang.org/x/term"
)

// progress writes a survey's lines whole and in batches, and on a terminal keeps a
// line below them that says how far it has got.
type progress struct {
	lines          bytes.Buffer
	out, status    io.Writer
	deals          int64
	began, flushed time.Time
}

// wipe empties the line that the cursor is on.
const wipe = "\r\x1b[K"

func newProgress(out, stderr io.Writer, deals int64) *progress {
	r := &progress{out: out, status: io.Discard, deals: deals, began: time.Now()}
	if f, ok := stderr.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		r.status = f
	}
	fmt.Fprintf(r.status, "0 of %d", deals)
	return r
}

func (r *progress) advance(done int) error {
	if time.Since(r.flushed) < 100*time.Millisecond {
		return nil
	}
	if err := r.flush(); err != nil {
		return err
	}
	share := float64(done) / float64(r.deals)
	left := min(time.Since(r.began).Seconds()*(1-share)/share, math.MaxInt32) // a Duration holds no more than some centuries
	fmt.Fprintf(r.status, "%d of %d (%d%%), about %v left", done, r.deals, int(100*share), time.Duration(left+0.5)*time.Second)
	return nil
}

func (r *progress) flush() error {
	r.flushed = time.Now()
	fmt.Fprint(r.status, wipe)
	_, err := r.lines.WriteTo(r.out)
	return err
}
