package main

import (
	"image"
	"image/color"
	"sync"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/desktop/sound"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/modern"
	"xparlor/cmd/internal/words"
	"xparlor/cmd/xtiles/internal/scenery"
	"xparlor/cmd/xtiles/internal/soft"
	"xparlor/game"
	"xparlor/game/tiles"
	"xparlor/x11/scene"
)

// slate is X-Tiles' own table: the original's grey, dark enough for every hue to show on it.
var slate = modern.DarkCloth(ui.RGB(0x4d5560), modern.Felt)

var modernTheme = struct {
	seam, well, dim, faint, rule, gain, smiley color.NRGBA
	notice                                     ui.Surface
}{
	seam: ui.RGB(0x181c24), well: ui.RGB(0x272d38), dim: ui.Faded(ui.RGB(0x181c24), 0x74),
	faint: ui.RGB(0xb4bdc9), rule: ui.RGB(0x333b47), gain: ui.RGB(0xffdc6e),
	smiley: ui.RGB(0xffdc2e),
	notice: ui.Surface{Face: ui.RGB(0x2e3745), Edge: ui.RGB(0x8793a4)},
}

// modernLook is soft tiles in a tray, over a landscape that they uncover.
type modernLook struct {
	hand  *input
	table modern.Settings
	boardArt
	backdrop   modern.Backdrop
	sets       ui.Memo[int, *soft.Set]
	landscapes ui.Memo[landscape, func() *scene.Sprite]
	smileys    ui.Memo[smiley, *scene.Sprite]
	mono       *ui.Palette
}

type landscape struct {
	kind   int
	seed   game.Deal
	size   image.Point
	radius int
}

func newModernLook(in *input, table modern.Settings) *modernLook {
	k := &modernLook{hand: in, table: table, boardArt: newBoardArt(), mono: ui.NewPalette(ui.Black, ui.White)}
	k.sets.Limit, k.landscapes.Limit = 4, 1
	return k
}

func (*modernLook) Theme() *ui.Theme   { return ui.Modern }
func (*modernLook) Voice() sound.Voice { return sound.Pop }

func (k *modernLook) Shape(s snapshot, monitor image.Point) shell.Shape {
	k.wallpaper.Screen = monitor
	v := variantOf(s)
	if !k.hand.sized {
		return modern.Shape(roomyDesign(v), s.Surroundings, monitor)
	}
	return shell.Shape{Design: snugWindow(v, 1, ui.ScaledSize(monitor, 1/s.Scale)), Size: snugWindow(v, s.Scale, monitor)}
}

func (k *modernLook) rounded(b board) roundedBoard {
	return roundedBoard{b, k.sets.Get(b.grid.tile(), soft.NewSet)}
}

func (k *modernLook) paint(b board) []scene.Item {
	if k.hand.flat() {
		return k.slabs(b)
	}
	return append(k.rounded(b).tiles(), k.symbols(b)...)
}

var barKeys = map[ui.Intent]scene.Code{view.Undo: 'u', view.Restart: 'r', view.NewGame: 'n'}

// drawBar leads with the score, and what the group under the pointer would add.
func (k *modernLook) drawBar(c *ui.Canvas, l layout, s snapshot, aimed int) (menu image.Rectangle) {
	p := s.Position
	bar := modern.Bar{Keys: barKeys, Lead: words.Number(p.Score()), Extras: []ui.Choice{{Label: words.Text("Colours"), Tip: words.Text("Other colours"), Key: ui.Plain('c'), Intent: view.Key('c')}}}
	if best, known := k.hand.bestHere(s); p.Over() && known {
		bar.Lead, bar.Advice = words.Text("Final %d", p.Score()), words.Text("your best %d", best)
	} else if p.Over() {
		bar.Lead = words.Text("Final %d", p.Score())
	} else if aimed > 1 {
		bar.Advice = words.Data("+%d", tiles.Worth(aimed))
	}
	if par, shown := k.hand.par(s); shown && l.panel.Empty() {
		bar.Lead = words.List(bar.Lead, par)
	}
	if s.Reviewing { // the review has the buttons
		c.Fill(l.strip, modernTheme.seam)
		c.Text(image.Rect(c.Px(8), l.strip.Min.Y, l.strip.Max.X, l.strip.Max.Y), words.List(words.Text("Score %d", p.Score()), s.Status()), ui.Style{Size: 14, Color: ui.White})
		return menu
	}
	return bar.Draw(c, l.strip, s.Record, s.Surroundings)
}

// drawSketch shows a group, and the board once it is zapped.
func (k *modernLook) drawSketch(c *ui.Canvas, area image.Rectangle, s snapshot) {
	c.Round(area, c.Radius(6), modernTheme.well)
	before, _ := tiles.Parse("bccab\nbaacc\ncaabc\n")
	zapped := tiles.Cell{Column: 1}
	after, _ := before.Apply(zapped)
	side := min(area.Dy()/4+c.Px(2), area.Dx()/14)
	for i, p := range []position{before, after} {
		g := grid{columns: 5, rows: 3, cell: image.Pt(side, side), board: ui.Centered(area, 5*side, 3*side).Add(image.Pt((2*i-1)*side*15/4, 0))}
		b := k.hand.board(s, g)
		b.position = p
		c.Add(k.rounded(b).tiles()...)
		if i == 0 {
			k.rounded(b).drawBanded(c, p.Group(zapped), ui.White)
		}
	}
	c.Sign(bitmaps.Pointer, area, side, ui.White)
}

func (k *modernLook) Draw(c *ui.Canvas, s snapshot) shell.Stage {
	l := newLayout(k.hand.variant, s.Surroundings)
	b := k.hand.board(s, l.grid)
	fallen := c.Progress(k.hand.fall.Span)
	k.drawGround(c, l, b, s)
	var breaks []int
	if !l.panel.Empty() {
		breaks = k.drawPanel(c, l.panel, b, s)
	}
	var aimed []tiles.Cell
	if fallen < 1 {
		b.place = k.hand.fall.placing(l.grid, fallen)
		c.Add(k.paint(b)...)
	} else {
		k.drawAtRest(c, b, k.paint)
		aimed = k.hand.aimed(s, l.grid)
		k.drawHighlights(c, b, s, aimed)
	}
	stage := k.stage(b, s)
	if b.coloring.bw {
		stage.Palette = k.mono
	}
	stage.MenuButton = k.drawBar(c, l, s, len(aimed))
	c.Moving(func() { k.hand.burst.draw(c, l.grid, b.coloring.face[k.hand.burst.kind]) })
	stage.DrawNotice = func(c *ui.Canvas, n ui.Notice) {
		if !drawInPanel(c, l.panel, breaks, n) {
			drawNotice(c, l.grid, n)
		}
	}
	if s.Celebrating {
		stage.Finale = k.finale(b, s)
	}
	return stage
}

func (k *modernLook) drawGround(c *ui.Canvas, l layout, b board, s snapshot) {
	if k.hand.flat() || b.picture != nil {
		c.Fill(l.strip, ui.Black)
		k.drawPlainGround(c, b)
		if b.picture == nil && l.tray != l.board {
			c.Frame(l.tray, c.Px(1), ui.Black)
		}
		return
	}
	rim, radius := l.board.Min.X-l.tray.Min.X, k.rounded(b).set.Radius()+k.rounded(b).set.Seam()
	k.backdrop.Draw(c, c.Bounds(), k.table.Cloth())
	if rim == 0 {
		radius = 0
	}
	drawTray(c, l.tray, radius+rim)
	c.Round(l.board, radius, modernTheme.well)
	wanted := landscape{k.hand.picture.Value() - firstPicture, s.Origin.Deal, l.board.Size(), radius}
	if k.hand.picture.Value() == anyPicture && k.table.Cloth().Weave != modern.Smooth { // the table of high contrast stays bare
		// The generator's low bits go round in step with the board's size, so higher ones choose.
		wanted.kind = int(s.Origin.Deal+s.Origin.Deal>>16) % len(scenery.Names)
	}
	// A full board hides the picture, which then need not hold up the first frame.
	if s.Moves == 0 && s.Origin.Numbered() {
		// Nor need it hold up the first zap. It is painted while the player aims, and goes to the server once a zap is near.
		near := k.hand.pressed || k.hand.showsCursor(s) || s.CanRedo || s.Mark.Kind != view.NoMark
		if wanted.kind >= 0 && (near || k.hand.aimed(s, l.grid) != nil) {
			if painted := k.landscapes.Get(wanted, startLandscape); near {
				c.Prepare(scene.Place(painted(), l.board.Min))
			}
		}
		c.Round(l.board, radius, modernTheme.seam)
	} else if wanted.kind >= 0 {
		c.Add(scene.Place(k.landscapes.Get(wanted, startLandscape)(), l.board.Min))
	}
}

// startLandscape paints on another goroutine. What it returns waits for the picture.
func startLandscape(l landscape) func() *scene.Sprite {
	painted := sync.OnceValue(func() *scene.Sprite { return paintLandscape(l) })
	go painted()
	return painted
}

// drawTray draws a dark plate that lies on the cloth.
func drawTray(c *ui.Canvas, r image.Rectangle, radius int) {
	for _, spread := range []int{c.Px(4), c.Px(2)} {
		c.Round(r.Inset(-spread).Add(image.Pt(0, c.Px(2))), radius+spread, ui.Faded(ui.Black, 0x16))
	}
	c.Round(r.Inset(-1), radius+1, ui.Faded(ui.White, 0x30))
	c.Round(r, radius, modernTheme.seam)
}

// paintLandscape rounds the picture's corners with the tray's colour.
func paintLandscape(l landscape) *scene.Sprite {
	picture := scenery.Paint(l.kind, uint64(l.seed), l.size)
	if l.radius == 0 {
		return picture
	}
	far, box := l.size.Sub(image.Pt(l.radius, l.radius)), ui.Box(0, 0, l.radius, l.radius)
	for i, corner := range bitmaps.Corners(l.radius) {
		outside := image.NewAlpha(box)
		for n := range outside.Pix {
			outside.Pix[n] = 0xff - corner.AlphaAt(n%l.radius, n/l.radius).A
		}
		picture.Items = append(picture.Items, scene.Stamp(outside, image.Pt(i%2*far.X, i/2*far.Y), modernTheme.seam))
	}
	return picture
}

func (k *modernLook) drawHighlights(c *ui.Canvas, b board, s snapshot, aimed []tiles.Cell) {
	if len(aimed) < 2 {
		aimed = nil
	}
	if k.hand.flat() {
		c.Moving(func() {
			c.Add(ring(aimed, b.grid, ui.White)...)
			k.hand.drawFlatMarks(c, b, s)
		})
		return
	}
	r := k.rounded(b)
	if s.Mark.Kind != view.NoMark {
		c.Round(b.grid.board, r.set.Radius(), modernTheme.dim)
		for _, cell := range s.Lit {
			c.Add(r.tile(cell, inksOf(b.coloring, b.position.At(cell))), r.set.Glow(b.place(cell).Min, ui.Faded(ui.White, 0x90)))
		}
		for _, mark := range s.Marks() {
			r.drawBanded(c, b.position.Group(mark.Move), mark.Kind.Color(c.Theme))
		}
		c.Add(k.symbols(b)...)
	} else if k.hand.selected != nil && aimed != nil {
		r.drawBanded(c, aimed, ui.White)
		c.Add(k.symbols(b)...)
	}
	c.Moving(func() {
		for _, cell := range aimed {
			c.Add(r.set.Glow(b.place(cell).Min, ui.White))
		}
		if k.hand.showsCursor(s) {
			r.drawCursor(c, k.hand.cursor)
		}
	})
}

// finale returns some tiles of each colour, which rise from the bottom of the board.
func (k *modernLook) finale(b board, s snapshot) (pieces []shell.Piece) {
	const count = 48
	side := max(min(s.Size.X, s.Size.Y)/12, 4)
	set := k.sets.Get(side, soft.NewSet)
	for i := range count {
		inks := inksOf(b.coloring, tiles.Color(1+i%k.hand.variant.Colors))
		pieces = append(pieces, shell.Piece{Sprite: func() *scene.Sprite { return set.Tile(0, inks) }, At: image.Pt(b.grid.board.Min.X, b.grid.board.Max.Y-side)})
	}
	return pieces
}
