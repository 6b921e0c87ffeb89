package game

import (
	"errors"
	"fmt"
	"slices"
	"testing"
)

// tally is a game of adding positive numbers.
type (
	tally int
	add   int
)

func (a add) String() string   { return fmt.Sprint(int(a)) }
func (t tally) String() string { return fmt.Sprint(int(t)) }
func (t tally) Moves() []add   { return nil }
func (t tally) Won() bool      { return false }
func (t tally) DeadEnd() error { return nil }
func (t tally) Apply(a add) (tally, error) {
	if a <= 0 {
		return t, errors.New("not positive")
	}
	return t + tally(a), nil
}

func TestHistory(t *testing.T) {
	h := NewHistory(tally(0))
	h.Play(1)
	h.Play(2)
	h.Play(4)
	kept := h.Moves()
	if h.Seek(4) || h.Seek(-1) || h.Seek(3) || !h.Seek(1) || h.Position() != 1 {
		t.Fatalf("seeking led to %v", h.Position())
	}
	if h.Play(0) == nil || len(h.Moves()) != 3 {
		t.Error("a refused move changed the history")
	}
	h.Play(8)
	if h.Position() != 9 || !slices.Equal(h.Moves(), []add{1, 8}) || !slices.Equal(kept, []add{1, 2, 4}) {
		t.Errorf("after a new move: %v by %v, and the old moves are %v", h.Position(), h.Moves(), kept)
	}
}
