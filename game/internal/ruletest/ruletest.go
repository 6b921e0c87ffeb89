// Package ruletest checks what must hold for the rules of any game.
package ruletest

import (
	"fmt"
	"iter"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"xparlor/game"
)

// Rules is a game's rules, as the checks need them.
type Rules[P game.Position[P, M], M game.Move] struct {
	Deal       func(game.Deal) P
	Parse      func(game.Text) (P, error)
	ParseMove  func(string) (M, error)
	ParseMoves func(P, game.Text) ([]M, error)
}

// Read reads a position's text, in which "/" also ends a line.
func (r Rules[P, M]) Read(text string) (p P, err error) {
	return r.Parse(game.Text(strings.ReplaceAll(text, "/", "\n")))
}

// File returns the text of a file in testdata.
func File(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Must reads a position that is known to be good.
func (r Rules[P, M]) Must(t testing.TB, text string) P {
	t.Helper()
	p, err := r.Read(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// CheckMoves tries each move on a position. What is wanted is part of the refusal,
// or of the next position's text with "/" for line ends.
func (r Rules[P, M]) CheckMoves(t *testing.T, position string, want map[string]string) {
	t.Helper()
	for text, part := range want {
		p := r.Must(t, position)
		m, err := r.ParseMove(text)
		if err == nil {
			p, err = p.Apply(m)
		}
		got := "ok " + strings.ReplaceAll(p.String(), "\n", "/")
		if err != nil {
			got = err.Error()
		}
		if wanted, legal := strings.CutPrefix(part, "ok "); legal != (err == nil) || !strings.Contains(got, wanted) {
			t.Errorf("%s: got %q, want %q", text, got, part)
		}
	}
}

// CheckReadings reads positions, and compares each with the text form that it should have.
func (r Rules[P, M]) CheckReadings(t *testing.T, want map[string]string) {
	t.Helper()
	for text, form := range want {
		if p, err := r.Read(text); err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := p.String(); got != strings.ReplaceAll(form, "/", "\n") {
			t.Errorf("%q reads as\n%swant %q", text, got, form)
		}
	}
}

// CheckRefusals reads bad positions, and looks for part of each error.
func (r Rules[P, M]) CheckRefusals(t *testing.T, want map[string]string) {
	t.Helper()
	for text, part := range want {
		if _, err := r.Read(text); err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("%q: got %v, want %q", text, err, part)
		}
	}
}

// CheckMoveFiles reads files of moves, with "/" for line ends. What is wanted is the list of moves, or part of the refusal.
func (r Rules[P, M]) CheckMoveFiles(t *testing.T, start P, want map[string]string) {
	t.Helper()
	for text, part := range want {
		moves, err := r.ParseMoves(start, game.Text(strings.ReplaceAll(text, "/", "\n")))
		if got := fmt.Sprint(moves); err == nil && got != part || err != nil && !strings.Contains(err.Error(), part) {
			t.Errorf("%q: got %s, %v; want %s", text, got, err, part)
		}
	}
}

// CheckRandomPlay plays at random. Every listed move must be legal, leave the old
// position as it was, and lead to one that reads back from its text, which no
// position with a card missing or doubled does.
func (r Rules[P, M]) CheckRandomPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := r.Deal(game.Deal(rapid.Uint32Range(1, uint32(game.MaxDeal)).Draw(t, "deal")))
		for range 60 {
			before, moves := p.String(), p.Moves()
			if back, err := r.Read(before); err != nil || back.String() != before {
				t.Fatalf("%v: does not read back:\n%s", err, before)
			}
			if len(moves) == 0 {
				if p.Won() == (p.DeadEnd() != nil) {
					t.Fatalf("no move, and not exactly one of won and dead:\n%s", before)
				}
				return
			}
			m := rapid.SampledFrom(moves).Draw(t, "move")
			next, err := p.Apply(m)
			if back, _ := r.ParseMove(m.String()); err != nil || back != m || p.String() != before {
				t.Fatalf("%v: %v, read back as %v, from\n%s", m, err, back, before)
			}
			p = next
		}
	})
}

// Fuzz feeds the parsers. What they accept must be fit to play, and to print and read again.
// Samples are positions in other forms than ours.
func (r Rules[P, M]) Fuzz(f *testing.F, samples ...string) {
	for _, text := range samples {
		f.Add(text, "")
	}
	for deal := range game.Deal(3) {
		p := r.Deal(deal + 1)
		f.Add(p.String(), p.Moves()[0].String())
	}
	f.Fuzz(func(t *testing.T, position, move string) {
		p, err := r.Read(position)
		if err != nil {
			return
		}
		if m, err := r.ParseMove(move); err == nil {
			p, _ = p.Apply(m)
		}
		if p.Won() && p.DeadEnd() != nil {
			t.Errorf("both won and dead:\n%s", p)
		}
		if back := r.Must(t, p.String()); back.String() != p.String() {
			t.Errorf("%s\nreads back as\n%s", p, back)
		}
	})
}

// FuzzMoves feeds the reader of move files. What it accepts must be legal, and read back from our own notation.
func (r Rules[P, M]) FuzzMoves(f *testing.F, start P, samples iter.Seq[string]) {
	for text := range samples {
		f.Add(strings.ReplaceAll(text, "/", "\n"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		moves, _ := r.ParseMoves(start, game.Text(text))
		history, written := game.NewHistory(start), ""
		for _, m := range moves {
			if err := history.Play(m); err != nil {
				t.Fatalf("%v: %v", m, err)
			}
			written += m.String() + "\n"
		}
		if back, err := r.ParseMoves(start, game.Text(written)); err != nil || !slices.Equal(back, moves) {
			t.Errorf("%v read back as %v, %v", moves, back, err)
		}
	})
}
