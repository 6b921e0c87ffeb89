package app

import (
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"

	"xparlor/cmd/internal/news"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/script"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/x11/scene"
)

// porter reads what is pasted or dropped, on a goroutine, since a file may be slow and a picture large.
type porter[P game.Position[P, M], M game.Move] struct {
	game *Game[P, M]
	bell news.Bell
	due  chan ui.Intent // of the latest reading; nil when there is none
}

// take starts to read. A number is that of a deal of a variant.
func (p *porter[P, M]) take(paste scene.Paste, variant string) {
	due := make(chan ui.Intent, 1)
	p.due = due
	go func() {
		intent, err := p.read(paste, variant)
		if err != nil {
			intent = view.Say{Text: words.Plain(fmt.Sprintf("That cannot be opened: %v.", err))}
		}
		due <- intent
		p.bell.Ring()
	}()
}

// collect returns what the reading has come to, if it has ended.
func (p *porter[P, M]) collect() (intent ui.Intent) {
	select {
	case intent = <-p.due:
		p.due = nil
	default:
	}
	return intent
}

func (p *porter[P, M]) read(paste scene.Paste, variant string) (ui.Intent, error) {
	switch {
	case paste.Err != nil:
		return nil, paste.Err
	case paste.Path != "":
		intent, err := p.readFile(paste.Path, variant)
		return intent, script.InFile(filepath.Base(paste.Path), err)
	}
	return p.readText(strings.NewReader(paste.Text), variant)
}

func (p *porter[P, M]) readFile(path, variant string) (ui.Intent, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // a pipe would never end
		return nil, errors.New("not a plain file")
	}
	if p.game.ReadPicture != nil {
		if picture, err := p.game.ReadPicture(path); !errors.Is(err, image.ErrFormat) {
			return view.Picture{Image: picture}, err
		}
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return p.readText(f, variant)
}

func (p *porter[P, M]) readText(r io.Reader, variant string) (ui.Intent, error) {
	origin, err := p.game.ReadStart(r, variant)
	if err != nil || origin.Numbered() {
		return view.Leave{Way: play.Elsewhere, Origin: origin}, err
	}
	g, err := p.game.Rules.Start(origin)
	return practise[P, M]{g, "This is practice, which is not counted."}, err
}
