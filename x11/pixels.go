package x11

import (
	"encoding/binary"
	"image"
	"image/color"
	"math/bits"

	"github.com/jezek/xgb/xproto"
)

// pixelFormat is how the screen's own images are written.
type pixelFormat struct {
	bits, pad int // of a pixel, and to which a row is rounded up
	bigEndian bool
	// A one-bit image has an order of its own for the bits within units of some bytes.
	highBitFirst bool
	unitBytes    int
	pixel        func(r, g, b uint8) uint32
}

// askPixelFormat gets colours ready for core requests. On a screen with a colour
// map, that takes a round trip.
func askPixelFormat(c *connection) (answer func() pixelFormat) {
	setup := xproto.Setup(c.conn)
	f := pixelFormat{bigEndian: c.bigEndian, highBitFirst: setup.BitmapFormatBitOrder == xproto.ImageOrderMSBFirst,
		unitBytes: int(setup.BitmapFormatScanlineUnit / 8)}
	for _, known := range setup.PixmapFormats {
		if known.Depth == c.screen.RootDepth {
			f.bits, f.pad = int(known.BitsPerPixel), int(known.ScanlinePad)
		}
	}
	for _, depth := range c.screen.AllowedDepths {
		for _, v := range depth.Visuals {
			if v.VisualId == c.screen.RootVisual && v.Class >= xproto.VisualClassTrueColor {
				f.pixel = byMasks(v.RedMask, v.GreenMask, v.BlueMask)
				return func() pixelFormat { return f }
			}
		}
	}
	granted := askColors(c)
	return func() pixelFormat {
		f.pixel = granted()
		return f
	}
}

func byMasks(masks ...uint32) func(r, g, b uint8) uint32 {
	var table [3][256]uint32
	for i, mask := range masks {
		shift := bits.TrailingZeros32(mask)
		for level := range uint32(256) {
			table[i][level] = (level*(mask>>shift) + 127) / 255 << shift
		}
	}
	return func(r, g, b uint8) uint32 { return table[0][r] | table[1][g] | table[2][b] }
}

// askColors asks the shared colour map for a cube and some greys, which leaves
// cells for other programs. Those that are refused are done without.
func askColors(c *connection) (granted func() func(r, g, b uint8) uint32) {
	const levels, greys = 5, 16
	var asked []xproto.AllocColorCookie
	ask := func(r, g, b, top int) {
		level := func(n int) uint16 { return uint16(n * 0xffff / top) }
		asked = append(asked, xproto.AllocColor(c.conn, c.screen.DefaultColormap, level(r), level(g), level(b)))
	}
	for i := range levels * levels * levels {
		ask(i%levels, i/levels%levels, i/levels/levels, levels-1)
	}
	for i := range greys {
		ask(i, i, i, greys)
	}
	return func() func(r, g, b uint8) uint32 {
		palette, pixels := color.Palette{color.Black, color.White}, []uint32{c.screen.BlackPixel, c.screen.WhitePixel}
		for _, cookie := range asked {
			if got, err := cookie.Reply(); err == nil {
				palette, pixels = append(palette, color.RGBA64{got.Red, got.Green, got.Blue, 0xffff}), append(pixels, got.Pixel)
			}
		}
		var nearest [32][32][32]uint8 // one more than an index of the palette, once it is known
		return func(r, g, b uint8) uint32 {
			known := &nearest[r>>3][g>>3][b>>3]
			if *known == 0 {
				*known = uint8(1 + palette.Index(color.RGBA{r&^7 | r>>5, g&^7 | g>>5, b&^7 | b>>5, 0xff}))
			}
			return pixels[*known-1]
		}
	}
}

// encode returns a part of a picture as PutImage takes it, in a buffer if that has room.
func (f pixelFormat) encode(buffer []byte, picture *image.RGBA, r image.Rectangle) []byte {
	stride := (r.Dx()*f.bits + f.pad - 1) / f.pad * f.pad / 8
	data := append(buffer[:0], make([]byte, stride*r.Dy())...)
	for y := range r.Dy() {
		from, to := rowOf(picture, r, r.Min.Y+y), data[y*stride:]
		for x := range r.Dx() {
			pixel := f.pixel(from[4*x], from[4*x+1], from[4*x+2])
			if f.bits == 32 && !f.bigEndian { // as on nearly every screen
				binary.LittleEndian.PutUint32(to[4*x:], pixel)
			} else {
				f.put(to, x, pixel)
			}
		}
	}
	return data
}

func (f pixelFormat) put(row []byte, x int, pixel uint32) {
	if f.bits < 8 {
		at, shift, highFirst := x*f.bits/8, x*f.bits%8, f.bigEndian
		if f.bits == 1 && f.highBitFirst != f.bigEndian {
			at, highFirst = at^(f.unitBytes-1), f.highBitFirst
		}
		if highFirst {
			shift = 8 - f.bits - shift
		}
		row[at] |= byte(pixel << shift)
		return
	}
	width := f.bits / 8
	if f.bigEndian {
		pixel = bits.ReverseBytes32(pixel) >> (32 - f.bits)
	}
	for i := range width {
		row[x*width+i] = byte(pixel >> (8 * i))
	}
}
