package spider

import (
	"context"
	"slices"

	"xparlor/game/card"
	"xparlor/game/spider"
)

// replay is a legal line, with the position before each move and after the last.
type replay struct {
	moves     []card.Move
	positions []spider.Position
}

// tidy shortens a winning line until nothing more is gained or ctx ends. The
// rules check every change.
func tidy(ctx context.Context, start spider.Position, line []card.Move) []card.Move {
	positions, _ := follow(start, line)
	r := replay{line, append([]spider.Position{start}, positions...)}
	for before := len(line) + 1; len(r.moves) < before; {
		before = len(r.moves)
		for i := 0; i < len(r.moves) && ctx.Err() == nil; i++ {
			r.mergeWithNext(i)
		}
		r.cutLoops()
	}
	return r.moves
}

// follow returns the position after each move, and whether all are legal.
func follow(p spider.Position, moves []card.Move) (positions []spider.Position, legal bool) {
	for _, m := range moves {
		var err error
		if p, err = p.Apply(m); err != nil {
			return nil, false
		}
		positions = append(positions, p)
	}
	return positions, true
}

// mergeWithNext tries to make one move, or none, of move i and the next move of
// the same card before a deal.
func (r *replay) mergeWithNext(i int) {
	first := r.moves[i]
	for j := i + 1; j < len(r.moves) && first.From != card.Pack && r.moves[j].From != card.Pack; j++ {
		second := r.moves[j]
		if second.Card != first.Card || second.From != first.To {
			continue
		}
		var direct []card.Move
		if first.From != second.To {
			direct = append(direct, card.Move{Card: first.Card, From: first.From, To: second.To})
		}
		between := r.moves[i+1 : j]
		if !r.replace(i, j+1, slices.Concat(between, direct)) {
			r.replace(i, j+1, slices.Concat(direct, between))
		}
		return
	}
}

// replace puts other moves for moves[i:j], if they lead to the same position.
func (r *replay) replace(i, j int, moves []card.Move) bool {
	positions, legal := follow(r.positions[i], moves)
	end := r.positions[i]
	if len(positions) > 0 {
		end = positions[len(positions)-1]
	}
	if !legal || !sameTable(end, r.positions[j]) {
		return false
	}
	r.moves = slices.Replace(r.moves, i, j, moves...)
	r.positions = slices.Replace(r.positions, i+1, j+1, positions...)
	return true
}

// cutLoops drops the moves between two visits to one position.
func (r *replay) cutLoops() {
	for i := 0; i < len(r.moves); i++ {
		for j := i + 1; j < len(r.positions) && r.moves[j-1].From != card.Pack; j++ {
			if sameTable(r.positions[i], r.positions[j]) {
				r.replace(i, j, nil)
				j = i
			}
		}
	}
}

// sameTable compares two positions that have the same pack.
func sameTable(p, q spider.Position) bool {
	for i, pile := range p.Piles() {
		if !slices.Equal(pile, q.Piles()[i]) || p.FaceDown(i) != q.FaceDown(i) {
			return false
		}
	}
	return true
}
