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
	"xparlor/cmd/internal/ui/pixel"
)

// The display's colours.
var (
	Black  = color.NRGBA{0x00, 0x00, 0x00, 0xff}
	White  = color.NRGBA{0xfc, 0xfc, 0xfc, 0xff}
	Red    = color.NRGBA{0xfc, 0x14, 0x14, 0xff}
	Green  = color.NRGBA{0x24, 0xfc, 0x24, 0xff}
	Yellow = color.NRGBA{0xfc, 0xc0, 0x24, 0xff}
	Blue   = color.NRGBA{0x00, 0x00, 0xfc, 0xff}
	Cyan   = color.NRGBA{0x00, 0xfc, 0xfc, 0xff}
)

// The sizes of a card and of the hand.
var (
	CardSize = image.Pt(71, 96)
	HandSize = image.Pt(16, 22)
)

var (
	//go:embed lettering.txt
	lettering string
	//go:embed lettering-more.txt
	moreLettering string
	//go:embed pieces.txt
	pieces string
	//go:embed courts.txt
	courts string
)

// Font returns the display's one lettering, whose stems are two pixels wide to survive a television.
var Font = sync.OnceValue(func() *pixel.Font {
	return pixel.NewFont(lettering, pixel.Metrics{Ascent: 10, CapHeight: 10, LineHeight: 15, Gap: 1, Space: 4}).Extended(moreLettering)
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
