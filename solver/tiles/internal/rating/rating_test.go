package rating

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"xparlor/game/tiles"
	"xparlor/solver/tiles/internal/grid"
)

var variants = []tiles.Variant{
	{Colors: 5, Columns: 15, Rows: 15}, {Colors: 2, Columns: 40, Rows: 4},
	{Colors: 12, Columns: 12, Rows: 40}, {Colors: 4, Columns: 4, Rows: 40},
}

// alongAGame calls visit with each board of a game that takes the middle move.
func alongAGame(v tiles.Variant, visit func(*grid.Board)) {
	for b := grid.New(v.Deal(1)); ; {
		groups := b.Groups(nil)
		if len(groups) == 0 {
			return
		}
		visit(b)
		b.Zap(&groups[len(groups)/2])
	}
}

// The cache is tiny, so that a move's terms evict one another.
func TestAMoveIsRatedAsTheBoardThatItLeaves(t *testing.T) {
	for _, v := range variants {
		m := ForScore(v.Colors)
		var ofMoves, ofBoards Rater
		ofMoves.Reset(m, m.Network(), Adjustment{}, grid.New(v.Deal(1)), 4)
		ofBoards.Reset(m, m.Network(), Adjustment{}, grid.New(v.Deal(1)), 1<<12)
		alongAGame(v, func(b *grid.Board) {
			ofMoves.Visit(b)
			for _, g := range b.Groups(nil) {
				after := *b
				after.Zap(&g)
				if got, want := ofMoves.Rate(&g), ofBoards.Visit(&after); got != want {
					t.Fatalf("%v, %d tiles, %v: rated %v, but the board %v", v, b.Tiles(), g.Spot, got, want)
				}
				if got, want := ofMoves.Hash(&g), ofBoards.prefix[after.End]; got != want {
					t.Fatalf("%v, %d tiles, %v: hashed to %x, but the board to %x", v, b.Tiles(), g.Spot, got, want)
				}
			}
		})
	}
}

func TestAUsedRaterRatesAsANewOne(t *testing.T) {
	var used Rater
	for _, m := range []Model{FiveColors, FiveColors, Clearing, FourColors, FourColors} {
		for _, v := range variants {
			var fresh Rater
			used.Reset(m, m.Network(), Adjustment{}, grid.New(v.Deal(1)), 1<<14)
			fresh.Reset(m, m.Network(), Adjustment{}, grid.New(v.Deal(1)), 1<<8)
			alongAGame(v, func(b *grid.Board) {
				if got, want := used.Visit(b), fresh.Visit(b); got != want {
					t.Fatalf("%v, %v, %d tiles: rated %v, but afresh %v", m, v, b.Tiles(), got, want)
				}
			})
		}
	}
}

func TestThePlainPatternsAgree(t *testing.T) {
	for _, v := range slices.Concat(variants, []tiles.Variant{{Colors: 7, Columns: 20, Rows: 30}, {Colors: 3, Columns: 20, Rows: 30}}) {
		alongAGame(v, func(b *grid.Board) {
			for x := margin; x < b.End; x++ {
				var three trio
				var got, want Pattern
				three.set(&b.Columns[x-1], &b.Columns[x], &b.Columns[x+1])
				got.Set(&b.Columns[x-1], &b.Columns[x], &b.Columns[x+1])
				want.Height = got.Height
				want.setOutline(&three, want.setTilesPlain(&three))
				for pair := range got.Tiles {
					clear(got.Tiles[pair][got.Height:])
				}
				if got != want {
					t.Fatalf("%v, %d tiles, column %d:\n%v, but plainly\n%v", v, b.Tiles(), x, got, want)
				}
			}
		})
	}
}

func TestThePlainLayersAgreeExactly(t *testing.T) {
	for m := range models {
		comparePlainLayers(t, m.Network())
	}
	// Random weights make every sum overflow, and that too must happen alike.
	wild, random := new(Network), rand.New(rand.NewPCG(1, 1))
	for i := range wild.Numbers() {
		wild.Numbers()[i] = int16(random.Uint32())
	}
	wild.Prepare()
	comparePlainLayers(t, wild)
}

func comparePlainLayers(t *testing.T, w *Network) {
	for _, v := range variants {
		alongAGame(v, func(b *grid.Board) {
			var trace Trace
			terms := make([]Term, b.End-margin)
			for x := range terms {
				trace.Pattern.Set(&b.Columns[margin+x-1], &b.Columns[margin+x], &b.Columns[margin+x+1])
				var plain Term
				w.weighPlain(&trace, &plain)
				w.Weigh(&trace, &terms[x])
				if terms[x] != plain {
					t.Fatalf("%v: term %v, but plainly %v", v, terms[x], plain)
				}
			}
			sums, plain := make([]sum, len(terms)+1), make([]sum, len(terms)+1)
			accumulate(sums, terms)
			accumulatePlain(plain, terms)
			last, half := &sums[len(terms)], &sums[len(terms)/2]
			if *last != plain[len(terms)] {
				t.Fatalf("%v: sum %v, but plainly %v", v, *last, plain[len(terms)])
			}
			c := change{plus: [4]*sum{last, half, last, &sums[1]}, minus: [2]*sum{last, &sums[1]}, terms: terms[1:], counts: [2]int16(b.Census[grid.Prime:])}
			if got, want := w.output(&c), w.outputPlain(&c); got != want {
				t.Fatalf("%v: output %v, but plainly %v", v, got, want)
			}
		})
	}
}

func TestWeightsSurviveEncoding(t *testing.T) {
	for m := range models {
		data, err := files.ReadFile("weights/" + m.File())
		encoded, encodeErr := m.Network().Encode()
		if err = errors.Join(err, encodeErr); err != nil || !bytes.Equal(encoded, data) {
			t.Errorf("%v does not encode as its file: %v", m, err)
		}
	}
	if _, err := Decode([]byte{1, 2}); err == nil {
		t.Error("a short file was accepted")
	}
}
