package main

import (
	"image"
	"slices"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
	"xparlor/game/tiles"
)

// describe gives the column too, since a review often compares two groups of one size.
func describe(p position, c tiles.Cell) words.Message {
	if n := len(p.Group(c)); n != 2 {
		return words.Name("the group of %d in column %d", n, c.Column+1)
	}
	return words.Name("the pair in column %d", c.Column+1)
}

// notable is the least group that is a better reason for a line than its clearing the board.
const notable = 6

// reason says what a line's first move does for the largest group that the line takes.
func reason(start position, line []tiles.Cell) words.Message {
	largest, when, p := 0, 0, start
	var color tiles.Color
	for i, c := range line {
		if n := len(p.Group(c)); n > largest {
			largest, when, color = n, i, p.At(c)
		}
		p, _ = p.Apply(c)
	}
	next, _ := start.Apply(line[0])
	parts, size := largestJoin(start, next, line[0], color)
	switch {
	case next.Won():
		return words.Text("It clears the board.")
	case p.Won() && largest < notable:
		return words.Plural("It clears the board in %d move.", "It clears the board in %d moves.").With(len(line))
	case when == 0 && largest > 2:
		return words.Plural("It scores %d point.", "It scores %d points, the most of any move in the line.").With(tiles.Worth(largest))
	case parts == 2:
		return words.Text("It joins two groups into %d.", size)
	case parts > 2:
		return words.Text("It joins %d groups into %d.", parts, size)
	case when > 0:
		return words.Plural("It leads to a group of %[2]d next.", "It leads to a group of %[2]d in %[1]d moves.").With(when, largest)
	}
	return words.Plural("The line leaves %d tile.", "The line leaves %d tiles.").With(tilesLeft(p))
}

// largestJoin returns the largest group of a colour that a zap makes of several, and of how many.
func largestJoin(before, after position, zapped tiles.Cell, color tiles.Color) (parts, size int) {
	from := origins(before, before.Group(zapped))
	for _, c := range after.Moves() {
		group := after.Group(c)
		if after.At(c) != color || len(group) <= size {
			continue
		}
		var met []tiles.Cell
		n := 0
		for _, tile := range group {
			if was := from[tile.Column][tile.Row]; !slices.Contains(met, was) && len(before.Group(was)) > 1 {
				met, n = append(met, before.Group(was)...), n+1
			}
		}
		if n > 1 {
			parts, size = n, len(group)
		}
	}
	return parts, size
}

func tilesLeft(p position) (n int) {
	for range tilesOf(p) {
		n++
	}
	return n
}

// locate points at a group from above its right, or where there is no room there, from below its left.
func (in *input) locate(c tiles.Cell, s snapshot) (from, to image.Point) {
	g := in.grid(s)
	tile := g.bounds(c)
	to, reach := tile.Min.Add(tile.Size().Div(2)), max(tile.Dx()*3/2, ui.Scaled(44, s.Zoom))
	from = to.Add(image.Pt(reach, -reach))
	if from.X+reach/3 >= g.board.Max.X {
		from.X -= 2 * reach
	}
	if from.Y-reach/3 <= g.board.Min.Y {
		from.Y += 2 * reach
	}
	return from, to
}

// idea names the colour that a better line saves up, or that a move strands.
func idea(p position, played tiles.Cell, better []tiles.Cell) coach.Idea[position, tiles.Cell] {
	say := func(text words.Message, lit tiles.Color) coach.Idea[position, tiles.Cell] {
		return coach.Idea[position, tiles.Cell]{Text: text, Lit: func(p position) (cells []tiles.Cell) {
			for cell, kind := range tilesOf(p) {
				if kind == lit {
					cells = append(cells, cell)
				}
			}
			return cells
		}}
	}
	largest, saved, q := 0, tiles.Color(0), p
	for _, c := range better {
		if n := len(q.Group(c)); n > largest {
			largest, saved = n, q.At(c)
		}
		q, _ = q.Apply(c)
	}
	zapped, own := len(p.Group(played)), say(words.Message{}, p.At(played))
	switch {
	case len(own.Lit(p)) == zapped+1:
		return say(words.Text("It leaves one tile of the lit colour, which can never be zapped."), p.At(played))
	case saved == p.At(played) && saved != p.At(better[0]) && largest > zapped:
		return say(words.Text("It spends %d tiles of the lit colour, which the better line saves for a group of %d.", zapped, largest), saved)
	}
	return say(words.Text("The better line's largest group has %d tiles, of the lit colour.", largest), saved)
}

func obstacle(p position) words.Message {
	if !p.Over() || p.Won() {
		return words.Message{}
	}
	return words.Plural("%d tile is left, which touches none of its colour.", "%d tiles are left, and none touches its own colour.").With(tilesLeft(p))
}
