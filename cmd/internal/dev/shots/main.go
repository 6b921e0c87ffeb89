// Shots plays the games on a private Xvfb and takes screenshots.
//
//	shots win PROGRAM FILE     has the solver win a game, and prints the picture's path
//	shots sheet FOLDER FILE    puts the folder's four programs, in mid-game and in both looks, on one sheet
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"xparlor/cmd/internal/dev/xtest"
)

// deals names a game of each program that the solver wins at once.
var deals = map[string]string{
	"seahaven": "-deal 4", "xtiles": "4 15 11 7", "X-Tiles": "4 8 8 7", "spider": "-deal 1", "michaels": "-deal 1",
}

func main() {
	var t tool
	defer t.finish()
	if len(os.Args) != 4 {
		t.Fatal("usage: shots win PROGRAM FILE, or shots sheet FOLDER FILE")
	}
	x, take := xtest.Start(&t, "1280x1024x24"), win
	if os.Args[1] == "sheet" {
		take = sheet
	}
	var file bytes.Buffer
	png.Encode(&file, take(&t, x, os.Args[2]))
	if err := os.WriteFile(os.Args[3], file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
	fmt.Println(os.Args[3])
}

func command(x *xtest.Server, program, args string) *exec.Cmd {
	return x.Command(program, strings.Fields(args)...)
}

func win(_ *tool, x *xtest.Server, program string) image.Image {
	name := filepath.Base(program)
	cmd := command(x, program, deals[name]+" -speedup 60 -clock=false")
	a := x.Run(cmd)
	a.Keys("ctrl+p")
	a.Until("the win", func() bool {
		ask := command(x, program, "-solve -time 1ms")
		ask.Env = cmd.Env
		verdict, _ := ask.Output()
		return bytes.HasPrefix(verdict, []byte("# s")) && bytes.Count(verdict, []byte("\n")) == 1 // with no move to make
	})
	return a.Rest()
}

// sheet has a column for each game: the modern look above the original.
func sheet(t *tool, x *xtest.Server, folder string) image.Image {
	const gap = 12
	cell := image.Pt(800, 550)
	all := image.NewRGBA(image.Rect(0, 0, 4*cell.X+3*gap, 2*cell.Y+gap))
	for column, scene := range []struct {
		name             string
		moves            int
		modern, original string // keys
	}{{"seahaven", 24, "ctrl+e", "x"}, {"xtiles", 13, "ctrl+l", "x"}, {"spider", 52, "ctrl+l ctrl+h", "Return"}, {"michaels", 12, "ctrl+l ctrl+h", "3 Down Down"}} {
		program, args := filepath.Join(folder, scene.name), deals[scene.name]
		line, err := command(x, program, args+" -solve -jobs 1").Output()
		if err != nil {
			t.Fatal(err)
		}
		for row, look := range []struct{ name, keys string }{{"modern", scene.modern}, {"original", scene.original}} {
			cmd := command(x, program, args+fmt.Sprintf(" -moves - -clock=false -time 300ms -look %s -geometry %dx%d", look.name, cell.X, cell.Y))
			cmd.Stdin = bytes.NewReader(slices.Concat(slices.Collect(bytes.Lines(line))[:scene.moves+1]...))
			a := x.Run(cmd)
			a.Keys(look.keys)
			a.Idle()
			at := image.Pt(column*(cell.X+gap), row*(cell.Y+gap))
			draw.Draw(all, image.Rectangle{at, at.Add(cell)}, a.Rest(), image.Point{}, draw.Src)
			a.Kill()
		}
	}
	return all
}

// tool is as much of a test as package xtest needs.
type tool struct {
	testing.TB
	cleanups []func()
}

func (t *tool) Helper()                           {}
func (t *tool) Cleanup(f func())                  { t.cleanups = append(t.cleanups, f) }
func (t *tool) Fatalf(format string, args ...any) { t.Fatal(fmt.Sprintf(format, args...)) }

func (t *tool) Fatal(args ...any) {
	fmt.Fprintln(os.Stderr, "shots:", fmt.Sprint(args...))
	t.finish()
	os.Exit(1)
}

func (t *tool) TempDir() string {
	folder, err := os.MkdirTemp("", "shots")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(folder) })
	return folder
}

func (t *tool) finish() {
	for _, cleanup := range slices.Backward(t.cleanups) {
		cleanup()
	}
}
