package picture

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"strconv"
	"strings"
)

var errCutShort = errors.New("it is cut short")

// xbmHeader reads up to the first number. X10 bitmaps have 16 bits in each.
func xbmHeader(s *bufio.Scanner) (size image.Config, bits int, err error) {
	bits = 8
	for last := ""; s.Scan() && s.Text() != "{"; last = s.Text() {
		n, err := strconv.ParseUint(s.Text(), 0, 31)
		switch {
		case s.Text() == "short":
			bits = 16
		case err != nil:
		case strings.HasSuffix(last, "width"):
			size.Width = int(n)
		case strings.HasSuffix(last, "height"):
			size.Height = int(n)
		}
	}
	if size.Width == 0 || size.Height == 0 {
		return size, bits, errors.New("it has no width or no height")
	}
	return size, bits, nil
}

func xbmConfig(r io.Reader) (image.Config, error) {
	size, _, err := xbmHeader(words(r))
	return size, err
}

func decodeXBM(r io.Reader) (image.Image, error) {
	s := words(r)
	size, bits, err := xbmHeader(s)
	if err != nil {
		return nil, err
	}
	picture := image.NewPaletted(image.Rect(0, 0, size.Width, size.Height), color.Palette{color.White, color.Black})
	for y := range size.Height {
		for x := 0; x < size.Width; x += bits {
			if !s.Scan() {
				return nil, errCutShort
			}
			n, err := strconv.ParseUint(s.Text(), 0, bits)
			if err != nil {
				return nil, fmt.Errorf("%.20q is not a number of %d bits", s.Text(), bits)
			}
			for bit := range bits {
				picture.SetColorIndex(x+bit, y, uint8(n>>bit&1))
			}
		}
	}
	return picture, nil
}
