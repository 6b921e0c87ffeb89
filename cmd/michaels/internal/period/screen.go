// Package period is a Commodore 64's text screen, and a character set for it.
//
// The screen is 40 by 25 cells of 8 by 8 pixels, inside a plain border. A cell has
// one ink, on a background that all share. Red and black cards need that background
// to be white, so the table is solid cells of blue, and words on it are reversed.
package period

import (
	_ "embed"
	"image"
	"image/color"
	"sync"
	"unicode/utf8"

	"xparlor/cmd/internal/ui/pixel"
)

// The measures of the screen.
const (
	Cell    = 8 // pixels, each way
	Columns = 40
	Rows    = 25
)

// The machine's colours, of those that the game uses.
var (
	Black     = color.NRGBA{0x00, 0x00, 0x00, 0xff}
	White     = color.NRGBA{0xff, 0xff, 0xff, 0xff}
	Red       = color.NRGBA{0x81, 0x33, 0x38, 0xff}
	Purple    = color.NRGBA{0x8e, 0x3c, 0x97, 0xff}
	Green     = color.NRGBA{0x56, 0xac, 0x4d, 0xff}
	Blue      = color.NRGBA{0x2e, 0x2c, 0x9b, 0xff}
	Orange    = color.NRGBA{0x8e, 0x50, 0x29, 0xff}
	LightRed  = color.NRGBA{0xc4, 0x6c, 0x71, 0xff}
	Yellow    = color.NRGBA{0xed, 0xf1, 0x71, 0xff}
	Grey      = color.NRGBA{0x7b, 0x7b, 0x7b, 0xff}
	LightBlue = color.NRGBA{0x70, 0x6d, 0xeb, 0xff}
)

var (
	// Size is that of the whole picture, with its border.
	Size = image.Pt(384, 272)
	// Screen is the part that has cells.
	Screen = Cells(image.Pt(32, 36), Columns, Rows)
)

//go:embed letters.txt
var letterSheet string

//go:embed letters-more.txt
var moreLetters string

// Letters is the character set. It has capitals only, and "⑩" for a ten in one cell.
var Letters = sync.OnceValue(func() *pixel.Font {
	return pixel.NewFont(letterSheet, pixel.Metrics{Ascent: Cell - 1, CapHeight: Cell - 1, LineHeight: Cell, Gap: 1, Space: Cell, Cell: Cell}).Extended(moreLetters)
})

// At returns the corner of a cell.
func At(column, row int) image.Point { return Screen.Min.Add(image.Pt(column, row).Mul(Cell)) }

// Cells returns a block of cells, from the corner of its first.
func Cells(at image.Point, columns, rows int) image.Rectangle {
	return image.Rectangle{at, at.Add(image.Pt(columns, rows).Mul(Cell))}
}

// Length returns the number of cells that some text takes.
func Length(text string) int { return utf8.RuneCountInString(text) }
