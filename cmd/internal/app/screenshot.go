package app

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"time"

	"xparlor/cmd/internal/script"
	"xparlor/game"
	"xparlor/x11/scene"
)

// noDisplay is a screen with room for any window.
type noDisplay struct{}

func (noDisplay) ScreenSize() image.Point                   { return image.Pt(1<<14, 1<<14) }
func (d noDisplay) Monitors() []image.Rectangle             { return []image.Rectangle{{Max: d.ScreenSize()}} }
func (noDisplay) Resource(string, ...string) (string, bool) { return "", false }
func (noDisplay) Scale() float64                            { return 1 }

// screenshot is -screenshot: it paints the window at rest into a file.
func screenshot[P game.Position[P, M], M game.Move](ctx context.Context, g *Game[P, M], c script.Command[P, M]) error {
	out, name, now := c.Out, c.Options.Screenshot, time.Now()
	c.Out = io.Discard
	s, err := Open(ctx, g, c, World{Desktop: noDisplay{}, Chance: rand.New(rand.NewPCG(0, 0)), Now: now, ReadOnly: true})
	if err != nil {
		return err
	}
	defer s.Close()
	for s.Working() {
		select {
		case <-s.News():
			s.Collect(now)
		case <-ctx.Done():
			return script.ErrInterrupted
		}
	}
	s.Tick(now)
	frame, picture := s.Frame().Scene, image.NewRGBA(image.Rectangle{Max: s.Spec().Size})
	var painter scene.Painter
	painter.Paint(picture, frame.Still)
	painter.Paint(picture, frame.Moving)
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	if name == "-" {
		_, err = file.WriteTo(out)
		return err
	}
	return script.InFile(name, os.WriteFile(name, file.Bytes(), 0o666))
}
