package period

import (
	"image"
	"sync"

	"xparlor/cmd/internal/ui/pixel"
)

var pointer = sync.OnceValue(func() *image.Alpha {
	mask := pixel.Read(`
		#.....
		##....
		###...
		####..
		#####.
		######
		#####.
		####..
		###...
		##....
		#.....`).Mask('#')
	mask.Rect = mask.Rect.Add(image.Pt(-9, 4))
	return mask
})

// Pointer returns the keyboard's arrowhead. Its origin is the corner of the card at whose index it points.
func Pointer() *image.Alpha { return pointer() }
