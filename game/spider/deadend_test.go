package spider

import (
	"math/rand/v2"
	"testing"

	"xparlor/game"
	"xparlor/game/card"
)

// search tries up to so many moves for one that turns a card or removes a suit.
func search(p Position, limit int) (ahead bool, tried int) {
	seen := map[string]bool{p.String(): true}
	for queue := []Position{p}; len(queue) > 0 && tried < limit; queue = queue[1:] {
		for _, m := range queue[0].Moves() {
			next, _ := queue[0].Apply(m)
			if tried++; next.faceDown != p.faceDown || len(next.removed) > len(p.removed) {
				return true, tried
			}
			if key := next.String(); !seen[key] {
				seen[key], queue = true, append(queue, next)
			}
		}
	}
	return false, tried
}

func TestDeadEndsOfCarelessGames(t *testing.T) {
	const limit = 20_000
	random, large, found := rand.New(rand.NewPCG(1, 1)), 0, 0
	for deal := range game.Deal(120) {
		p := Variant{2, 10, 5, []int{1, 2, 4}[deal%3]}.Deal(deal + 1)
		for n := 0; n < 400 && len(p.Moves()) > 0; n++ {
			moves := p.Moves()
			m := moves[random.IntN(len(moves))]
			for _, other := range moves {
				if other.From != card.Pack && other.To != card.Out && other.Card.Precedes(p.piles[other.To].Top()) && random.IntN(3) > 0 {
					m = other
				}
			}
			if p, _ = p.Apply(m); len(p.pack) > 0 || n%10 > 0 {
				continue
			}
			ahead, tried := search(p, limit)
			if ahead && p.DeadEnd() != nil {
				t.Fatalf("this is no dead end:\n%v", p)
			} else if ahead {
				continue
			}
			if tried > 200 && tried < limit {
				if large++; p.DeadEnd() != nil {
					found++
				}
			}
			break
		}
	}
	if large < 10 || found < large*3/4 {
		t.Errorf("%d of %d dead ends with many moves were found", found, large)
	}
}
