package ruletest

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"xparlor/game"
)

// Flood is a long text: a start, and then one piece over and over.
type Flood struct{ Start, Piece, End string }

func (f Flood) text(size int) game.Text {
	return game.Text(f.Start + strings.Repeat(f.Piece, (size-len(f.Start)-len(f.End))/len(f.Piece)) + f.End)
}

// floods are those that every game's readers meet.
var floods = map[string]Flood{
	"blank lines": {"", "\n", "x"}, "labels": {"", "fc x\n", ""}, "packs": {"", "pack x\n", ""}, "letters": {"", "a\n", ""},
	"comments": {"", "#a\n", ""}, "rules": {"", "====\n", ""}, "colons": {"", ":\n", ""}, "one word": {"", "a", "\nab\nab"},
	"one title": {"", "xyz ", "\nab\nab"}, "one pile": {":", " AS", ""}, "numbers": {"", "1 ", "\n1 1\n1 1"}, "suits": {"Removed:", " S", "\n:"},
	"brackets": {"[", "[1],", "[1]]"}, "JSON": {`{"tableau piles":[`, "[],\n", "[]]}"},
}

// eachFlood calls try with the reader of positions, and that of moves, for every flood.
func (r Rules[P, M]) eachFlood(own map[string]Flood, try func(name string, f Flood, read func(game.Text))) {
	start := r.Deal(1)
	for _, set := range []map[string]Flood{floods, own} {
		for name, f := range set {
			try("position/"+name, f, func(text game.Text) { r.Parse(text) })
			try("moves/"+name, f, func(text game.Text) { r.ParseMoves(start, text) })
		}
	}
}

// CheckFloods holds the memory that reading allocates, garbage included, to a multiple of a text's size.
func (r Rules[P, M]) CheckFloods(t *testing.T, own map[string]Flood) {
	const size, bytesPerByte = 1 << 17, 200
	r.eachFlood(own, func(name string, f Flood, read func(game.Text)) {
		read(f.text(size / 16)) // compiles the patterns
		var before, after runtime.MemStats
		text := f.text(size)
		runtime.ReadMemStats(&before)
		read(text)
		runtime.ReadMemStats(&after)
		if n := (after.TotalAlloc - before.TotalAlloc) / size; n > bytesPerByte {
			t.Errorf("%s: %d bytes allocated for each one read", name, n)
		}
	})
}

// BenchmarkFloods reads each flood at two sizes, which should have one speed.
func (r Rules[P, M]) BenchmarkFloods(b *testing.B, own map[string]Flood) {
	r.eachFlood(own, func(name string, f Flood, read func(game.Text)) {
		for _, kilobytes := range []int{128, 1024} {
			b.Run(fmt.Sprintf("%s/%dKB", name, kilobytes), func(b *testing.B) {
				text := f.text(kilobytes << 10)
				b.SetBytes(int64(len(text)))
				b.ReportAllocs()
				for b.Loop() {
					read(text)
				}
			})
		}
	})
}
