package app

import (
	"context"
	"errors"
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"

	"xparlor/cmd/internal/job"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/script"
	"xparlor/game"
	"xparlor/x11/scene"
)

// porter reads what is pasted or dropped, on a goroutine, since a file may be slow and a
// picture large. A new paste cancels the last.
type porter[P game.Position[P, M], M game.Move] struct {
	game    *Game[P, M]
	reading *job.Latest[parcel[P, M]]
}

// parcel is what a paste has come to. At most one field is set.
type parcel[P game.Position[P, M], M game.Move] struct {
	game    *play.Game[P, M]
	picture image.Image
	err     error
}

// take starts to read. A number is that of a deal of a variant.
func (p *porter[P, M]) take(paste scene.Paste, variant string) {
	p.reading.Start(func(context.Context) (got parcel[P, M]) {
		switch {
		case paste.Err != nil:
			got.err = paste.Err
		case paste.Path != "":
			got = p.readFile(paste.Path, variant)
			got.err = script.InFile(filepath.Base(paste.Path), got.err)
		default:
			got = p.readText(strings.NewReader(paste.Text), variant)
		}
		return got
	})
}

// collect returns what the reading has come to, if it has ended.
func (p *porter[P, M]) collect() parcel[P, M] {
	got, _ := p.reading.Take()
	return got
}

func (p *porter[P, M]) busy() bool { return p.reading.Busy() }

func (p *porter[P, M]) readFile(path, variant string) parcel[P, M] {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // a pipe would never end
		return parcel[P, M]{err: errors.New("not a plain file")}
	}
	if p.game.ReadPicture != nil {
		if picture, err := p.game.ReadPicture(path); !errors.Is(err, image.ErrFormat) {
			return parcel[P, M]{picture: picture, err: err}
		}
	}
	f, err := os.Open(path)
	if err != nil {
		return parcel[P, M]{err: err}
	}
	defer f.Close()
	return p.readText(f, variant)
}

func (p *porter[P, M]) readText(r io.Reader, variant string) parcel[P, M] {
	g, err := p.game.ReadStart(r, variant)
	if err == nil && !g.CopyOf.Numbered() {
		g = trace(p.game, g)
	}
	return parcel[P, M]{game: g, err: err}
}
