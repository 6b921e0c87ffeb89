package app

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"os"
	"time"

	"xparlor/x11/scene"
)

// noDisplay is a screen with room for any window.
type noDisplay struct{}

func (noDisplay) ScreenSize() image.Point                   { return image.Pt(1<<14, 1<<14) }
func (d noDisplay) Monitors() []image.Rectangle             { return []image.Rectangle{{Max: d.ScreenSize()}} }
func (noDisplay) Resource(string, ...string) (string, bool) { return "", false }

// screenshot paints the window at rest into a file.
func (c *command[P, M]) screenshot() error {
	out := c.Out
	c.Out = io.Discard
	s, err := c.newSession(noDisplay{})
	if err != nil {
		return err
	}
	s.Settle()
	frame, picture := s.Frame(time.Now().Add(time.Minute)), image.NewRGBA(image.Rectangle{Max: s.Size()})
	var painter scene.Painter
	painter.Paint(picture, append(frame.Still, frame.Moving...))
	var file bytes.Buffer
	png.Encode(&file, picture)
	if c.opts.screenshot == "-" {
		_, err = file.WriteTo(out)
		return err
	}
	return InFile(c.opts.screenshot, os.WriteFile(c.opts.screenshot, file.Bytes(), 0o666))
}
