package picture

import (
	"bufio"
	"encoding/binary"
	"image"
	"image/color"
	"io"

	"golang.org/x/image/bmp"
)

// rleHeader is the start of a run-length BMP. Common tools write those, and the
// library does not read them.
type rleHeader struct {
	_                [10]byte
	Pixels, InfoSize uint32 // where the pixels start, and the length of the rest of the header
	Width, Height    uint32
	_, Bits          uint16
	Compression      uint32
}

const bmpFileHeader = 14

func peekRLE(r *bufio.Reader) (h rleHeader, ok bool) {
	head, _ := r.Peek(binary.Size(h))
	_, err := binary.Decode(head, binary.LittleEndian, &h)
	return h, err == nil && (h.Compression == 1 && h.Bits == 8 || h.Compression == 2 && h.Bits == 4)
}

func bmpConfig(file io.Reader) (image.Config, error) {
	r := bufio.NewReader(file)
	if h, ok := peekRLE(r); ok {
		return image.Config{Width: int(h.Width), Height: int(h.Height)}, nil
	}
	return bmp.DecodeConfig(r)
}

func decodeBMP(file io.Reader) (image.Image, error) {
	r := bufio.NewReader(file)
	h, ok := peekRLE(r)
	if !ok {
		return bmp.Decode(r)
	}
	data, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	table := bmpFileHeader + int(h.InfoSize)
	if table > int(h.Pixels) || int(h.Pixels) > len(data) {
		return nil, errCutShort
	}
	palette, entries := make(color.Palette, 256), append(data[table:h.Pixels:h.Pixels], make([]byte, 4*256)...)
	for i := range palette {
		palette[i] = color.RGBA{entries[4*i+2], entries[4*i+1], entries[4*i], 0xff}
	}
	picture := image.NewPaletted(image.Rect(0, 0, int(h.Width), int(h.Height)), palette)
	return picture, unpackRLE(picture, data[h.Pixels:], int(h.Bits))
}

func unpackRLE(picture *image.Paletted, data []byte, bits int) error {
	const endOfLine, endOfPicture, jump = 0, 1, 2
	x, y := 0, picture.Rect.Max.Y-1
	put := func(packed byte, i int) {
		if bits == 4 {
			packed = packed >> (4 - i%2*4) & 0xf
		}
		picture.SetColorIndex(x, y, packed)
		x++
	}
	for len(data) >= 2 {
		count, value := int(data[0]), data[1]
		data = data[2:]
		literal := (int(value)*bits + 15) / 16 * 2
		switch {
		case count > 0:
			for i := range count {
				put(value, i)
			}
		case value == endOfLine:
			x, y = 0, y-1
		case value == endOfPicture:
			return nil
		case value == jump && len(data) >= 2:
			x, y, data = x+int(data[0]), y-int(data[1]), data[2:]
		case value > jump && len(data) >= literal:
			for i := range int(value) {
				put(data[i*bits/8], i)
			}
			data = data[literal:]
		default:
			return errCutShort
		}
	}
	return errCutShort
}
