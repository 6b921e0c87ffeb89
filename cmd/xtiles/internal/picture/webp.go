package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
	"math"
	"slices"

	"golang.org/x/image/webp"
)

// decodeWebP also takes animations, which the library does not: it makes a still
// file of the first frame.
func decodeWebP(r io.Reader) (image.Image, error) {
	const header, chunkHeader, frameHeader, alphaFlag = 12, 8, 16, 0x10
	data, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	var at image.Point
	for rest := data[min(header, len(data)):]; len(rest) >= chunkHeader; {
		size := min(int(binary.LittleEndian.Uint32(rest[4:])&0x7fffffff), len(rest)-chunkHeader)
		if chunk := rest[chunkHeader:][:size]; string(rest[:4]) == "ANMF" && size > frameHeader {
			at = image.Pt(int(binary.LittleEndian.Uint32(chunk)&0xffffff), int(binary.LittleEndian.Uint32(chunk[3:])&0xffffff)).Mul(2)
			still := chunk[frameHeader:]
			if bytes.HasPrefix(still, []byte("ALPH")) {
				still = slices.Concat([]byte{'V', 'P', '8', 'X', 10, 0, 0, 0, alphaFlag, 0, 0, 0}, chunk[6:12], still)
			}
			data = slices.Concat(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(still)+4)), []byte("WEBP"), still)
			break
		}
		rest = rest[min(chunkHeader+size+size%2, len(rest)):]
	}
	if size, err := webp.DecodeConfig(bytes.NewReader(data)); err == nil && size.Width*size.Height > maxPixels {
		return nil, errors.New("its first frame is larger than the limit of 64 megapixels")
	}
	frame, err := webp.Decode(bytes.NewReader(data))
	switch lossy := frame.(type) {
	case *image.YCbCr:
		toFullRange(lossy)
	case *image.NYCbCrA:
		toFullRange(&lossy.YCbCr)
	}
	if err == nil && at != (image.Point{}) {
		frame = moved(frame, frame.Bounds().Add(at), at)
	}
	return frame, err
}

// toFullRange mends the colours of a lossy picture. Its samples have video's range,
// of 16 to 235 or 240, but the library hands them on as if they had JPEG's.
func toFullRange(picture *image.YCbCr) {
	var luma, chroma [256]uint8
	level := func(v float64) uint8 { return uint8(min(max(math.Round(v), 0), 255)) }
	for i := range luma {
		luma[i], chroma[i] = level(float64(i-16)*255/219), level(128+float64(i-128)*255/224)
	}
	for i, y := range picture.Y {
		picture.Y[i] = luma[y]
	}
	for i := range picture.Cb {
		picture.Cb[i], picture.Cr[i] = chroma[picture.Cb[i]], chroma[picture.Cr[i]]
	}
}
