package seahaven

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/seahaven"
	"xparlor/solver"
)

// naive searches breadth first, by every legal move of one card. It is undecided
// if there are too many positions.
func naive(start seahaven.Position, limit int) (v solver.Verdict, length int) {
	seen := map[string]bool{}
	for layer := []seahaven.Position{start}; len(layer) > 0; length++ {
		if slices.ContainsFunc(layer, seahaven.Position.Won) {
			return solver.Solved, length
		}
		var next []seahaven.Position
		for _, p := range layer {
			for _, m := range p.Moves() {
				if q, _ := p.Apply(m); p.Cost(m) == 1 && !seen[unordered(q)] {
					seen[unordered(q)], next = true, append(next, q)
				}
			}
			if len(seen) > limit {
				return solver.Undecided, 0
			}
		}
		layer = next
	}
	return solver.Impossible, 0
}

// unordered names a position, whatever the order of its work stacks.
func unordered(p seahaven.Position) string {
	work := p.Work()
	slices.Sort(work[:])
	key := make([]byte, 0, 64)
	for _, c := range work {
		key = append(key, byte(c))
	}
	for i := range seahaven.Piles {
		for _, c := range p.Pile(i) {
			key = append(key, byte(c))
		}
		key = append(key, 0)
	}
	return string(key)
}

// playOn follows a winning line for a while, if there is one, and then strays.
func playOn(t *rapid.T, p seahaven.Position, mostLeft int) seahaven.Position {
	line := Solve(t.Context(), p, oneCore(solver.AnyWin)).Moves
	for _, m := range line[:max(len(line)-rapid.IntRange(4, mostLeft).Draw(t, "moves left"), 0)] {
		p, _ = p.Apply(m)
	}
	for range rapid.IntRange(0, 6).Draw(t, "random moves") {
		if moves := p.Moves(); len(moves) > 0 {
			p, _ = p.Apply(rapid.SampledFrom(moves).Draw(t, "move"))
		}
	}
	return p
}

var midGames = rapid.Custom(func(t *rapid.T) seahaven.Position {
	return playOn(t, deal(rapid.IntRange(1, 1e6).Draw(t, "deal")), 30)
})

// endings scatter the highest cards over the work stacks and some of the piles.
// The next cards to go home lie deepest. Few piles make long ones, and all ten
// leave the kings short of room.
func endings(piles, mostHome int) *rapid.Generator[seahaven.Position] {
	return rapid.Custom(func(t *rapid.T) seahaven.Position {
		text := []string{"Foundations:"}
		var lowest, live card.Pile
		for s := range card.Suit(4) {
			home := card.Rank(mostHome - rapid.IntRange(0, 4).Draw(t, "fewer home"))
			text[0] += fmt.Sprintf(" %v-%v", s, home)
			lowest = append(lowest, card.New(home+1, s))
			for c := card.New(home+2, s); c != card.None; c = c.Higher() {
				live = append(live, c)
			}
		}
		live = card.Shuffle(live, rapid.Uint32().Draw(t, "hashMultiplier"))
		parked := seahaven.WorkStacks - rapid.IntRange(0, 2).Draw(t, "free")
		text = append(text, "Freecells:"+live[:parked].String())
		text = append(text, slices.Repeat([]string{":"}, seahaven.Piles)...)
		for i, c := range append(lowest, live[parked:]...) {
			if i >= piles {
				i = rapid.IntRange(0, piles-1).Draw(t, "pile")
			}
			text[2+i] += " " + c.String()
		}
		lines, err := game.ReadText(strings.NewReader(strings.Join(text, "\n")))
		if err != nil {
			t.Fatal(err)
		}
		p, err := seahaven.Parse(lines)
		if err != nil {
			t.Fatal(err)
		}
		return playOn(t, p, 10)
	})
}

func TestAgreesWithNaiveSearch(t *testing.T) {
	for name, positions := range map[string]*rapid.Generator[seahaven.Position]{
		"mid-game": midGames, "long piles": endings(4, 9), "full table": endings(seahaven.Piles, 8),
	} {
		t.Run(name, func(t *testing.T) {
			counts := map[solver.Verdict]int{}
			for seed := range quickOr(120, 2000) {
				p := positions.Example(seed)
				anyWin, best := solve(t.Context(), t, p, oneCore(solver.AnyWin)), solve(t.Context(), t, p, oneCore(solver.BestLine))
				want, length := naive(p, quickOr(800, 10000))
				counts[want]++
				if want != solver.Undecided && (anyWin.Verdict != want || len(best.Moves) != length) {
					t.Fatalf("seed %d: %v in %d, want %v in %d for\n%v", seed, anyWin.Verdict, len(best.Moves), want, length, p)
				}
			}
			if counts[solver.Solved]+counts[solver.Impossible] < 30 {
				t.Errorf("too few decided to prove much: %v", counts)
			}
		})
	}
}
