// Package picture reads background pictures and fits them to a window.
//
// [Read] tells a file's format by its content, and learns its size before it
// decodes it, so that one too large costs nothing. A [Wallpaper] repeats a small
// picture, and shrinks a large one until it just covers the window.
package picture

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"regexp"
	"runtime/debug"

	"github.com/disintegration/imaging"
	"golang.org/x/image/tiff"
	"golang.org/x/image/webp"

	"xparlor/game"
)

const (
	maxPixels    = 64_000_000
	manyPixels   = 1_000_000
	maxFileBytes = 512 << 20
)

// format is a kind of picture file, known by a pattern for its first bytes, each
// of which is taken as one character.
type format struct {
	name, start string
	config      func(io.Reader) (image.Config, error)
	decode      func(io.Reader) (image.Image, error)
}

var formats = []format{
	{"GIF", `^GIF8[79]a`, gif.DecodeConfig, gif.Decode},
	{"PNG", `^\x89PNG`, png.DecodeConfig, png.Decode},
	{"BMP", `^BM`, bmpConfig, decodeBMP},
	{"TIFF", `^(II\*\x00|MM\x00\*)`, tiff.DecodeConfig, tiff.Decode},
	{"WebP", `(?s)^RIFF....WEBP`, webp.DecodeConfig, decodeWebP},
	{"JPEG", `^\xff\xd8\xff`, jpeg.DecodeConfig, decodeUpright},
	{"XPM", `/\*\s*XPM\s*\*/`, xpmConfig, decodeXPM},
	{"XBM", `#\s*define\s+\S*width\s`, xbmConfig, decodeXBM},
}

// decodeUpright turns a photograph as its camera's EXIF tag asks.
func decodeUpright(r io.Reader) (image.Image, error) {
	return imaging.Decode(r, imaging.AutoOrientation(true))
}

// Read reads a picture file. Of an animation it takes the first frame.
func Read(path string) (image.Image, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.Size() > maxFileBytes {
		return nil, errTooLong
	}
	picture, err := decode(f)
	if err != nil {
		return nil, err
	}
	if size := picture.Bounds().Size(); size.X*size.Y > manyPixels {
		debug.FreeOSMemory() // a decoder may work in several times the picture's memory
	}
	return newPyramid(picture), nil
}

var errTooLong = errors.New("larger than the limit of 512 MB")

func decode(file io.Reader) (image.Image, error) {
	// XBM and XPM are text, to which an editor may add a byte order mark. No other format starts like one.
	r := bufio.NewReader(game.Decode(io.LimitReader(file, maxFileBytes)))
	head, err := r.Peek(4096)
	if err != nil && err != io.EOF {
		return nil, err
	}
	start := make([]rune, len(head))
	for i, b := range head {
		start[i] = rune(b)
	}
	for _, f := range formats {
		if regexp.MustCompile(f.start).MatchString(string(start)) {
			return f.read(r)
		}
	}
	return nil, unknownFormat{}
}

type unknownFormat struct{}

func (unknownFormat) Error() string {
	return "not a GIF, PNG, JPEG, BMP, TIFF, WebP, XBM or XPM picture"
}
func (unknownFormat) Unwrap() error { return image.ErrFormat }

func (f format) read(r io.Reader) (picture image.Image, err error) {
	var head bytes.Buffer
	size, err := f.config(io.TeeReader(r, &head))
	if err == nil && float64(size.Width)*float64(size.Height) > maxPixels {
		return nil, fmt.Errorf("%d x %d is larger than the limit of 64 megapixels", size.Width, size.Height)
	}
	if err == nil && min(size.Width, size.Height) < 1 {
		err = errors.New("it has no pixels")
	}
	if err == nil {
		picture, err = f.decode(io.MultiReader(&head, r))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read this %s picture: %v", f.name, err)
	}
	if canvas := image.Rect(0, 0, size.Width, size.Height); picture.Bounds() != canvas && f.name != "JPEG" { // a frame of an animation, and not a turned photograph
		return moved(picture, canvas, picture.Bounds().Min), nil
	}
	return picture, nil
}

// moved returns a clear picture with another on it, at a point.
func moved(picture image.Image, bounds image.Rectangle, to image.Point) image.Image {
	onto := image.NewRGBA(bounds)
	draw.Draw(onto, image.Rectangle{to, to.Add(picture.Bounds().Size())}, picture, picture.Bounds().Min, draw.Src)
	return onto
}
