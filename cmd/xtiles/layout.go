package main

import (
	"image"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/modern"
	"xparlor/game/tiles"
)

// The modern look's measures, at scale 1.
const (
	margin        = 18 // round the board
	trayRim       = 7
	panelWidth    = 196
	panelHeight   = 330 // the least that is of use
	designHeight  = 590
	barHeight     = 60
	captionHeight = 22 // in place of the bar, in a review
	widestBoard   = 820
)

// layout is where the parts of the modern look lie.
type layout struct {
	grid
	tray  image.Rectangle // the board with its rim
	panel image.Rectangle // empty if there is no room
}

// roomyDesign returns a window for a board with its margins and the panel.
func roomyDesign(v tiles.Variant) image.Point {
	tile := min((designHeight-barHeight-2*margin)/v.Rows, widestBoard/v.Columns)
	return image.Pt(max(v.Columns*tile+panelWidth+3*margin, 520), designHeight)
}

// newLayout centres the largest board that fits above the strip. A window that was
// made for the original's tiles has no margins.
func newLayout(v tiles.Variant, s view.Surroundings) (l layout) {
	size, zoom := s.Size, s.Zoom
	const slack = 2 // the strip gives up this much sooner than lose a pixel of every tile
	strip, gap := ui.Scaled(stripHeight, zoom), min(ui.Scaled(margin, zoom), size.X/24, size.Y/24)
	fitting := func(width, height int) int { return max(min(width/v.Columns, height/v.Rows), 1) }
	tile := fitting(size.X, size.Y-strip+slack)
	snug := tile <= ui.Scaled(tileSide, zoom) && size.Y-strip-v.Rows*tile < gap && size.X <= max(v.Columns*tile+gap, ui.Scaled(narrowest, zoom))
	if snug {
		strip, gap = max(min(strip, size.Y-v.Rows*tile), strip-slack), 0
	}
	if !snug {
		strip = max(modern.BarArea(s).Dy(), ui.Scaled(captionHeight, zoom))
	}
	field, beside := ui.Box(0, 0, size.X, size.Y-strip), ui.Scaled(panelWidth, zoom)+gap
	if !snug {
		tile = fitting(field.Dx()-2*gap, field.Dy()-2*gap)
	}
	l.grid = grid{columns: v.Columns, rows: v.Rows, strip: ui.Box(0, field.Max.Y, size.X, strip)}
	// The panel may cost the tiles a twentieth of their side, or more if the board is as wide as boards come.
	smaller := fitting(field.Dx()-2*gap-beside, field.Dy()-2*gap)
	affordable := 20*smaller >= 19*tile || smaller >= ui.Scaled(float64(widestBoard/v.Columns), zoom)
	if !snug && affordable && field.Dy() >= ui.Scaled(panelHeight, zoom)+2*gap {
		tile = smaller
	} else {
		beside = 0
	}
	l.cell, l.bevel = image.Pt(tile, tile), max((2*tile+tileSide/2)/tileSide, 1)
	l.board = ui.Centered(ui.Box(0, 0, field.Dx()-beside, field.Dy()), v.Columns*tile, v.Rows*tile)
	l.tray = l.board.Inset(-gap * trayRim / margin)
	if beside > 0 {
		l.panel = ui.Centered(field, 0, max(l.tray.Dy(), ui.Scaled(panelHeight, zoom)))
		l.panel.Min.X = l.tray.Max.X + gap*2/3
		l.panel.Max.X = l.tray.Max.X + beside
	}
	return l
}
