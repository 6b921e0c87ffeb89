package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/dev/playtest"
	"xparlor/game"
	"xparlor/game/tiles"
)

// remaining is less than nothing by the best final score, found by trying every move.
func remaining(p position) int {
	least := math.MaxInt
	for _, c := range p.Moves() {
		next, _ := p.Apply(c)
		least = min(least, remaining(next))
	}
	if p.Over() {
		return -p.Score()
	}
	return least
}

func TestReviewsAgreeWithANaiveSearch(t *testing.T) {
	small := func(random *rand.Rand) position {
		return tiles.Variant{Colors: 3, Columns: 5, Rows: 4}.Deal(game.Deal(random.IntN(1000)))
	}
	playtest.TestReviews(t, subject, small, remaining, func(position, tiles.Cell) int { return 0 })
}

func TestReasons(t *testing.T) {
	for _, c := range []struct {
		board string
		line  []tiles.Cell
		want  string
	}{
		{"aabaa\naabaa", []tiles.Cell{{Column: 2}, {}}, "It joins two groups into 8."},
		{"aabaa\naabaa", []tiles.Cell{{}, {}, {}}, "It clears the board in 3 moves."},
		{"aabaac\naabaad", []tiles.Cell{{}, {}, {}}, "It scores 4 points, the most of any move in the line."},
		{"baaa\nbaaa", []tiles.Cell{{}, {}}, "It leads to a group of 6 next."},
		{"aaaa\naaaa", []tiles.Cell{{}}, "It clears the board."},
	} {
		lines, _ := game.ReadText(strings.NewReader(c.board))
		p, _ := tiles.Parse(lines)
		expect(t, reason(p, c.line).String() == c.want, "%q: %q", c.board, reason(p, c.line))
	}
}

func TestReasonsComeTrue(t *testing.T) {
	type claim = playtest.Claim[position, tiles.Cell]
	zapped := func(c claim, move int) int { return tilesLeft(c.At(move)) - tilesLeft(c.At(move+1)) }
	largest := func(c claim) (most int) {
		for i := range c.Moves() {
			most = max(most, zapped(c, i))
		}
		return most
	}
	sizes := func(p position) (all []int) {
		for _, m := range p.Moves() {
			all = append(all, len(p.Group(m)))
		}
		return all
	}
	playtest.TestReasons(t, subject, tiles.Variant{Colors: 4, Columns: 7, Rows: 6}.Deal, 60, map[string]func(claim) bool{
		`It clears the board(?: in (\d+) moves)?.`: func(c claim) bool { return c.At(c.Number(1)).Won() },
		`It scores (\d+) points?(?:, the most of any move in the line)?.`: func(c claim) bool {
			return tiles.Worth(zapped(c, 0)) == c.Number(1) && zapped(c, 0) == largest(c)
		},
		`It joins (?:two|\d+) groups into (\d+).`: func(c claim) bool {
			return slices.Contains(sizes(c.At(1)), c.Number(1)) && len(sizes(c.At(0))) > 2
		},
		`It leads to a group of (\d+) (?:next|in (\d+) moves).`: func(c claim) bool { return zapped(c, c.Number(2)) == c.Number(1) },
		`The line leaves (\d+) tiles?.`:                         func(c claim) bool { return tilesLeft(c.Position()) == c.Number(1) },
	})
}

func TestIdeasAreTrue(t *testing.T) {
	type claim = playtest.Claim[position, tiles.Cell]
	lit := func(c claim, p position) []tiles.Cell { return idea(c.At(0), c.Played, c.Moves()).Lit(p) }
	// largest returns the largest group that the line zaps, of the lit colour or of any.
	largest := func(c claim, ofLit bool) (most int) {
		for i, cell := range c.Moves() {
			if !ofLit || slices.Contains(lit(c, c.At(i)), cell) {
				most = max(most, tilesLeft(c.At(i))-tilesLeft(c.At(i+1)))
			}
		}
		return most
	}
	playtest.TestIdeas(t, subject, tiles.Variant{Colors: 4, Columns: 7, Rows: 6}.Deal, 60, map[string]func(claim) bool{
		`(\d+) tiles? (?:is|are) left, .* colour.`:                         func(c claim) bool { return len(c.After.Moves()) == 0 && tilesLeft(c.After) == c.Number(1) },
		`It leaves one tile of the lit colour, which can never be zapped.`: func(c claim) bool { return len(lit(c, c.After)) == 1 },
		`It spends (\d+) tiles of the lit colour, which the better line saves for a group of (\d+).`: func(c claim) bool {
			return len(lit(c, c.At(0)))-len(lit(c, c.After)) == c.Number(1) && largest(c, true) == c.Number(2)
		},
		`The better line's largest group has (\d+) tiles, of the lit colour.`: func(c claim) bool {
			return largest(c, true) == c.Number(1) && largest(c, false) == c.Number(1)
		},
	})
}

// BenchmarkReview times the window's review of careless games on the usual board.
func BenchmarkReview(b *testing.B) {
	var first, all []time.Duration
	for seed := range 5 {
		playtest.AtHome(b)
		a := subject.Open(b, "4", "10", "10", fmt.Sprint(seed+1))
		for moves := a.Position().Moves(); len(moves) > 0; moves = a.Position().Moves() {
			a.Make(moves[len(moves)/2])
		}
		a.Settle()
		start := time.Now()
		a.Keys("ctrl+e")
		<-a.News()
		first = append(first, time.Since(start))
		a.Collect(a.Now())
		a.Settle()
		all = append(all, time.Since(start))
		a.Close()
	}
	playtest.Report(b, map[string]float64{"ms-to-first-verdict": playtest.Percentile(first, 1), "ms-to-all": playtest.Percentile(all, 1)})
}
