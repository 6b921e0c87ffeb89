package spider

// A player who has been shown a win mostly stays near it. So before any search,
// the last win is played again from each of its moves, with one move more or less.

import (
	"context"
	"slices"

	"xparlor/game/card"
	"xparlor/game/spider"
)

// rejoin returns a win from p that ends like a win from some other position, if
// there is one.
func rejoin(ctx context.Context, p spider.Position, win []card.Move) (line []card.Move, wins bool) {
	var endings [][]card.Move // those with as many deals as p has left, the shortest first
	deals := 0
	for i, m := range slices.Backward(win) {
		if m.From == card.Pack {
			deals++
		}
		if deals == dealsLeft(p) {
			endings = append(endings, win[i:])
		}
	}
	for _, ending := range endings {
		line, wins = follow(p, ending)
		if wins {
			return line, true
		}
	}
	for _, m := range p.Moves() {
		next, _ := p.Apply(m)
		for _, ending := range endings {
			if ctx.Err() != nil {
				return nil, false
			}
			line, wins = follow(next, ending)
			if wins {
				return slices.Insert(line, 0, m), true
			}
		}
	}
	return nil, false
}

// follow plays a line, and may pass over one move that the rules refuse, since
// the player may have made it early.
func follow(p spider.Position, line []card.Move) (played []card.Move, wins bool) {
	for i, m := range line {
		if next, err := p.Apply(m); err == nil {
			p, played = next, append(played, m)
		} else if len(played) < i {
			return nil, false
		}
	}
	return played, p.Won()
}
