package picture

import (
	"bufio"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"io"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

type xpm struct {
	source           *bufio.Scanner
	size             image.Config
	colors, perPixel int
}

func (x *xpm) nextString() (string, error) {
	for x.source.Scan() {
		if text, ok := strings.CutPrefix(x.source.Text(), `"`); ok {
			return text, nil
		}
	}
	return "", cmp.Or(x.source.Err(), errCutShort)
}

func openXPM(r io.Reader) (*xpm, error) {
	x := &xpm{source: words(r)}
	header, err := x.nextString()
	if err != nil {
		return x, err
	}
	_, err = fmt.Sscan(header, &x.size.Width, &x.size.Height, &x.colors, &x.perPixel)
	if err != nil || min(x.size.Width, x.size.Height, x.colors, x.perPixel) < 1 || x.perPixel > 16 {
		return x, fmt.Errorf("%.30q is not a width, a height, a number of colours and a code length", header)
	}
	return x, nil
}

func xpmConfig(r io.Reader) (image.Config, error) {
	x, err := openXPM(r)
	return x.size, err
}

func decodeXPM(r io.Reader) (image.Image, error) {
	x, err := openXPM(r)
	if err != nil {
		return nil, err
	}
	palette := map[string]color.RGBA{}
	for range x.colors {
		entry, err := x.nextString()
		if err != nil {
			return nil, err
		}
		code := entry[:min(x.perPixel, len(entry))]
		if palette[code], err = xpmColor(entry[len(code):]); err != nil {
			return nil, err
		}
	}
	picture := image.NewRGBA(image.Rect(0, 0, x.size.Width, x.size.Height))
	for y := range x.size.Height {
		row, err := x.nextString()
		if err != nil {
			return nil, err
		}
		for column := range x.size.Width {
			c, ok := palette[row[:min(x.perPixel, len(row))]]
			if !ok || len(row) < x.perPixel {
				return nil, fmt.Errorf("row %d has no known colour at column %d", y+1, column+1)
			}
			picture.SetRGBA(column, y, c)
			row = row[x.perPixel:]
		}
	}
	return picture, nil
}

// xpmColor takes the best of an entry's colours: for colour, grey or mono screens.
func xpmColor(entry string) (color.RGBA, error) {
	names, key := map[string]string{}, ""
	for word := range strings.FieldsSeq(strings.ToLower(entry)) {
		if slices.Contains([]string{"c", "g", "g4", "m", "s"}, word) {
			key = word
		} else {
			names[key] += word
		}
	}
	name := cmp.Or(names["c"], names["g"], names["g4"], names["m"])
	if c, ok := namedColor(name); ok {
		return c, nil
	}
	return color.RGBA{}, fmt.Errorf("%.30q is not a colour", name)
}

// xColors are the names that X has and the web has not, or means otherwise.
var xColors = map[string]color.RGBA{
	"none": {}, "gray": {190, 190, 190, 255}, "green": {0, 255, 0, 255}, "maroon": {176, 48, 96, 255},
	"purple": {160, 32, 240, 255}, "lightgoldenrod": {238, 221, 130, 255}, "lightslateblue": {132, 112, 255, 255},
	"navyblue": {0, 0, 128, 255}, "violetred": {208, 32, 144, 255},
}

func namedColor(name string) (c color.RGBA, ok bool) {
	if hex, isHex := strings.CutPrefix(name, "#"); isHex {
		return hexColor(hex)
	}
	name = strings.Replace(name, "grey", "gray", 1)
	stem := strings.TrimRight(name, "0123456789")
	n, _ := strconv.Atoi(name[len(stem):])
	c, ok = xColors[stem]
	if !ok {
		c, ok = colornames.Map[stem]
	}
	switch {
	case stem == name:
	case stem == "gray" && n <= 100:
		level := uint8((n*255 + 50) / 100)
		c = color.RGBA{level, level, level, 255}
	case n >= 1 && n <= 4: // four ever darker shades, near enough for a background
		shade := func(v uint8) uint8 {
			return uint8(int(v) * []int{255, 238, 205, 139}[n-1] / max(int(max(c.R, c.G, c.B)), 1))
		}
		c = color.RGBA{shade(c.R), shade(c.G), shade(c.B), c.A}
	default:
		ok = false
	}
	return c, ok
}

func hexColor(hex string) (color.RGBA, bool) {
	digits := len(hex) / 3
	n, err := strconv.ParseUint(hex, 16, 48)
	if err != nil || len(hex)%3 != 0 || digits > 4 {
		return color.RGBA{}, false
	}
	full := uint64(1)<<(4*digits) - 1
	part := func(i int) uint8 { return uint8((n >> (4 * digits * i) & full * 255) / full) }
	return color.RGBA{part(2), part(1), part(0), 255}, true
}
