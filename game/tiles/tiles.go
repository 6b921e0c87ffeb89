// Package tiles is the rules of X-Tiles.
//
// A move zaps a group of two or more touching tiles of one colour, for the
// square of two less than its size. Tiles above fall, and columns slide left
// over empty ones. When no group is left, each remaining tile costs a point, and
// a cleared board earns 1000.
package tiles

import (
	"errors"
	"slices"

	"xparlor/game"
)

// The limits of a dealt board.
const (
	MinColors, MaxColors = 2, 12
	MinSide, MaxSide     = 4, 40
)

// ClearBonus is the points for clearing the board.
const ClearBonus = 1000

// Color is a kind of tile, counted from 1. Zero is no tile.
type Color uint8

// Cell is a place on the board, counted from 0 at the bottom left. As a move it
// zaps the group that lies there.
type Cell struct {
	Column, Row int
}

// Position is the board and the score at one moment.
type Position struct {
	columns, rows int
	tiles         []Color // column by column, each from the bottom
	points        int     // before the final adjustment
}

// Variant is a size of board.
type Variant struct {
	Colors, Columns, Rows int
}

// Deal returns the board that the 1997 program gave for a seed.
func (v Variant) Deal(seed game.Deal) Position {
	p, _ := v.fill(seed)
	return p
}

// NextSeed returns the seed of the game that follows a seed's game.
func (v Variant) NextSeed(seed game.Deal) game.Deal {
	_, next := v.fill(seed)
	return next
}

func (v Variant) fill(state game.Deal) (Position, game.Deal) {
	p := Position{columns: v.Columns, rows: v.Rows, tiles: make([]Color, v.Columns*v.Rows)}
	for p.Over() {
		for i := range p.tiles {
			state = (1103515245*state + 453816694) % (1 << 31)
			// The original's inexact 2^-31, rounded step by step as it was there.
			p.tiles[i] = 1 + Color(float64(4.65661286e-10*float64(state))*float64(v.Colors))
		}
	}
	return p, state
}

// Size returns the board's size, which zapping does not change.
func (p Position) Size() (columns, rows int) { return p.columns, p.rows }

// Colors returns the highest colour on the board.
func (p Position) Colors() int { return int(slices.Max(p.tiles)) }

func (p Position) contains(c Cell) bool {
	return c.Column >= 0 && c.Column < p.columns && c.Row >= 0 && c.Row < p.rows
}

func (p Position) index(c Cell) int { return c.Column*p.rows + c.Row }

// At returns the tile at c, or 0 if there is none or c is off the board.
func (p Position) At(c Cell) Color {
	if !p.contains(c) {
		return 0
	}
	return p.tiles[p.index(c)]
}

// Group returns the tile at c and all of its colour that are joined to it.
func (p Position) Group(c Cell) []Cell { return p.flood(c, make([]bool, len(p.tiles))) }

func (p Position) flood(start Cell, seen []bool) []Cell {
	color := p.At(start)
	if color == 0 || seen[p.index(start)] {
		return nil
	}
	seen[p.index(start)] = true
	group := []Cell{start}
	for i := 0; i < len(group); i++ {
		x, y := group[i].Column, group[i].Row
		for _, c := range [...]Cell{{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}} {
			if p.At(c) == color && !seen[p.index(c)] {
				seen[p.index(c)] = true
				group = append(group, c)
			}
		}
	}
	return group
}

// Worth returns the points for zapping a group of n tiles.
func Worth(n int) int { return (n - 2) * (n - 2) }

// Apply zaps the group at c.
func (p Position) Apply(c Cell) (Position, error) {
	zapped := make([]bool, len(p.tiles))
	group := p.flood(c, zapped)
	switch {
	case !p.contains(c):
		return p, game.Errorf("the board has only %d columns and %d rows", p.columns, p.rows)
	case len(group) == 0:
		return p, errors.New("there is no tile there")
	case len(group) == 1:
		return p, errors.New("a lone tile cannot be zapped")
	}
	tiles := make([]Color, 0, len(p.tiles))
	for base := 0; base < len(p.tiles); base += p.rows {
		for i := base; i < base+p.rows; i++ {
			if p.tiles[i] != 0 && !zapped[i] {
				tiles = append(tiles, p.tiles[i])
			}
		}
		wholeColumns := (len(tiles) + p.rows - 1) / p.rows
		tiles = tiles[:wholeColumns*p.rows]
	}
	p.tiles = tiles[:len(p.tiles)]
	p.points += Worth(len(group))
	return p, nil
}

// Moves lists one cell of each group that can be zapped.
func (p Position) Moves() []Cell {
	var moves []Cell
	seen := make([]bool, len(p.tiles))
	for i := range p.tiles {
		if c := (Cell{i / p.rows, i % p.rows}); len(p.flood(c, seen)) > 1 {
			moves = append(moves, c)
		}
	}
	return moves
}

// Over reports whether no group is left.
func (p Position) Over() bool {
	for i, color := range p.tiles {
		x, y := i/p.rows, i%p.rows
		if color != 0 && (p.At(Cell{x + 1, y}) == color || p.At(Cell{x, y + 1}) == color) {
			return false
		}
	}
	return true
}

// Won reports whether the board is clear.
func (p Position) Won() bool {
	return !slices.ContainsFunc(p.tiles, func(c Color) bool { return c != 0 })
}

// DeadEnd says so if only lone tiles are left.
func (p Position) DeadEnd() error {
	if p.Over() && !p.Won() {
		return game.ErrDeadEnd
	}
	return nil
}

// Score returns the points so far, with the final adjustment once the game is over.
func (p Position) Score() int { return p.points + p.adjustment() }

func (p Position) adjustment() int {
	switch {
	case !p.Over():
		return 0
	case p.Won():
		return ClearBonus
	}
	penalty := 0
	for _, color := range p.tiles {
		if color != 0 {
			penalty++
		}
	}
	return -penalty
}
