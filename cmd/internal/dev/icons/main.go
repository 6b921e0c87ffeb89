// Icons writes each game's icon as SVG and as PNG, laid out as an icon theme is.
//
//	icons FOLDER SIZE...
package main

import (
	"bytes"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"strconv"

	"xparlor/bitmaps"
)

var icons = map[string]bitmaps.Icon{
	"seahaven": bitmaps.SeahavenIcon, "xtiles": bitmaps.TilesIcon, "spider": bitmaps.SpiderIcon, "michaels": bitmaps.MichaelsIcon,
}

// svgSide is the SVG's own size, at which its curves stray by under a tenth of a pixel.
const svgSide = 256

func main() {
	if len(os.Args) < 3 {
		log.Fatal("usage: icons FOLDER SIZE...")
	}
	for name, icon := range icons {
		save("scalable", name+".svg", icon.SVG(svgSide))
		for _, size := range os.Args[2:] {
			side, err := strconv.Atoi(size)
			check(err)
			var file bytes.Buffer
			check(png.Encode(&file, icon.Art(side).Image(image.Pt(side, side))))
			save(size+"x"+size, name+".png", file.Bytes())
		}
	}
}

func save(size, name string, data []byte) {
	folder := filepath.Join(os.Args[1], size, "apps")
	check(os.MkdirAll(folder, 0o755))
	check(os.WriteFile(filepath.Join(folder, "xparlor-"+name), data, 0o644))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
