package main

import (
	"image"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
	"xparlor/cmd/xtiles/internal/picture"
	"xparlor/x11/scene"
)

// board is a position and all that decides how its tiles are painted.
type board struct {
	dress
	position position
	place    placing
}

// dress is the part of a board that can be compared, so that tiles at rest are laid out only once.
type dress struct {
	changes  int // stands for the position
	grid     grid
	coloring coloring
	symbols  bool
	flat     bool
	marked   bool        // every tile has a quiet mark, for those who cannot tell its hue
	picture  image.Image // the player's, or nil
}

// board returns the tiles as they lie at rest.
func (in *input) board(s snapshot, g grid) board {
	return board{dress{in.changes, g, in.coloring(s), in.symbols.On(), in.flat(), mannerOf(s).soft, in.background}, s.Position, g.bounds}
}

// boardArt is what both looks keep from frame to frame.
type boardArt struct {
	painter
	wallpaper picture.Wallpaper
	still     ui.Memo[dress, []scene.Item] // so that hovering costs little
}

func newBoardArt() boardArt {
	return boardArt{still: ui.Memo[dress, []scene.Item]{Limit: 1}}
}

func (a *boardArt) drawAtRest(c *ui.Canvas, b board, paint func(board) []scene.Item) {
	c.Add(a.still.Get(b.dress, func(dress) []scene.Item { return paint(b) })...)
}

// drawPlainGround fills the field with the original's grey, and the player's picture if there is one.
func (a *boardArt) drawPlainGround(c *ui.Canvas, b board) {
	const veil = 0x78
	field := b.grid.field()
	c.Fill(field, b.coloring.background)
	if b.picture != nil && !field.Empty() {
		c.Add(scene.Paper(field, a.wallpaper.For(b.picture, field.Size())))
		if b.coloring.veiled {
			c.Fill(field, ui.Faded(ui.Black, veil))
		}
	}
}

// stage returns what both looks say of a frame.
func (a *boardArt) stage(b board, s snapshot) shell.Stage {
	return shell.Stage{Notices: b.grid.field(), NoticesAtTop: true, Avoid: b.grid.inTheWay(s)}
}

// drawNotice lays a notice on the field if that hides little. Otherwise, as on a small board, it takes the place of the strip.
func drawNotice(c *ui.Canvas, g grid, n ui.Notice) {
	if hidden := n.Hides(c, g.field()); n.Result || hidden < 2*g.cell.X*g.cell.Y {
		n.Draw(c, g.field(), true)
	} else {
		n.DrawAlong(c, g.strip)
	}
}

// par returns the target, if the player wants it and it is known.
func (in *input) par(s snapshot) (words.Message, bool) {
	return words.Text("par %d", s.Found.Par.Value), in.target.On() && s.Found.Par.Known
}

type smiley struct {
	size int
	mood bitmaps.Mood
}

// drawFlatMarks rings the groups that the coach points out, and shows the keyboard's place.
func (in *input) drawFlatMarks(c *ui.Canvas, b board, s snapshot) {
	for _, cell := range s.Lit {
		dot := ui.Centered(b.grid.bounds(cell), b.grid.tile()/4, b.grid.tile()/4)
		c.Fill(dot.Inset(-1), ui.Black)
		c.Fill(dot, ui.White)
	}
	for _, mark := range s.Marks() {
		with := mark.Kind.Color(c.Theme)
		if b.coloring.bw {
			with = ui.White
		}
		c.Add(ring(b.position.Group(mark.Move), b.grid, with)...)
	}
	if in.showsCursor(s) {
		drawCursor(c, b.grid, in.cursor)
	}
}

func moodOf(p position) bitmaps.Mood {
	switch {
	case p.Won():
		return bitmaps.Cool
	case p.Over():
		return bitmaps.Stuck
	}
	return bitmaps.Smiling
}
