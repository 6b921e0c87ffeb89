// Package period is the bitmaps of Spider's original look: the cards, the hand
// and the lettering of a television's on-screen display.
//
// They are drawn as text in the files beside this one, where "#" is black, "r"
// red, "y" yellow and "c" the hand's colour. Each picture follows a line with its
// name. A court is drawn as its upper half.
package period

import (
	_ "embed"
	"image"
	"image/color"
	"strings"
	"sync"

	"xparlor/bitmaps"
	"xparlor/cmd/internal/pixel"
	"xparlor/cmd/internal/ui"
)

// The display's colours.
var (
	Black  = ui.Black
	White  = ui.RGB(0xfcfcfc)
	Red    = ui.RGB(0xfc1414)
	Green  = ui.RGB(0x24fc24)
	Yellow = ui.RGB(0xfcc024)
	Blue   = ui.RGB(0x0000fc)
	Cyan   = ui.RGB(0x00fcfc)
)

// The sizes of a card and of the hand.
var (
	CardSize = image.Pt(71, 96)
	HandSize = image.Pt(16, 22)
)

var (
	//go:embed lettering.txt
	lettering string
	//go:embed pieces.txt
	pieces string
	//go:embed courts.txt
	courts string
)

// Font returns the display's one lettering, whose stems are two pixels wide to survive a television.
var Font = sync.OnceValue(func() *pixel.Font {
	return pixel.NewFont(lettering, pixel.Metrics{Ascent: 10, CapHeight: 10, LineHeight: 15, Gap: 1, Space: 4})
})

var pictures = sync.OnceValue(func() map[string]pixel.Picture {
	named := map[string]pixel.Picture{}
	for block := range strings.SplitSeq(pieces+"\n"+courts, "\n\n") {
		name, rows, _ := strings.Cut(block, "\n")
		named[name] = pixel.Read(rows)
	}
	return named
})

// Hand returns the cursor in a colour.
func Hand(fill color.NRGBA) bitmaps.Art {
	return pictures()["hand"].Art(image.Point{}, map[byte]color.NRGBA{'#': Black, 'c': fill})
}
