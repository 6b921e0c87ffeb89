// Icons writes each game's icon as PNG files, for the desktop's menus.
//
//	icons FOLDER SIZE...
package main

import (
	"bytes"
	"fmt"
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

func main() {
	if len(os.Args) < 3 {
		log.Fatal("usage: icons FOLDER SIZE...")
	}
	for _, size := range os.Args[2:] {
		if err := write(os.Args[1], size); err != nil {
			log.Fatal(err)
		}
	}
}

func write(folder, size string) error {
	side, err := strconv.Atoi(size)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, icon := range icons {
		var file bytes.Buffer
		if err := png.Encode(&file, icon.Art(side).Image(image.Pt(side, side))); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprintf("%s-%d.png", name, side)), file.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}
