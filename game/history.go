package game

import "slices"

// History is a game: its start, its moves, and a cursor into them. The moves
// past the cursor are the ones that can be redone.
type History[P Position[P, M], M Move] struct {
	positions []P // positions[i] is the position after i moves
	moves     []M
	cursor    int
}

// NewHistory returns a game with no move made yet.
func NewHistory[P Position[P, M], M Move](start P) *History[P, M] {
	return &History[P, M]{positions: []P{start}}
}

// Position returns the position at the cursor.
func (h *History[P, M]) Position() P { return h.positions[h.cursor] }

// At returns the position after the first n moves.
func (h *History[P, M]) At(n int) P { return h.positions[n] }

// Cursor returns the number of moves made and not undone.
func (h *History[P, M]) Cursor() int { return h.cursor }

// Moves returns all moves, the undone ones too. Later play leaves the returned
// slice as it is, so another goroutine may read it.
func (h *History[P, M]) Moves() []M { return slices.Clip(h.moves) }

// Play makes a move in place of those that were undone.
func (h *History[P, M]) Play(m M) error {
	next, err := h.Position().Apply(m)
	if err != nil {
		return err
	}
	if h.cursor < len(h.moves) {
		h.moves = slices.Clone(h.moves[:h.cursor])
	}
	h.moves = append(h.moves, m)
	h.cursor++
	h.positions = append(h.positions[:h.cursor], next)
	return nil
}

// Seek undoes or redoes until n moves are made, and reports whether that
// changed anything.
func (h *History[P, M]) Seek(n int) bool {
	if n < 0 || n > len(h.moves) || n == h.cursor {
		return false
	}
	h.cursor = n
	return true
}

// Copy returns the game as far as its cursor. Later play in either leaves the other as it is.
func (h *History[P, M]) Copy() *History[P, M] {
	return &History[P, M]{slices.Clone(h.positions[:h.cursor+1]), slices.Clone(h.moves[:h.cursor]), h.cursor}
}
