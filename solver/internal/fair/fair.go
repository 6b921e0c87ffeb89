// Package fair plays Spider as a person must: with no undo, and no sight of the
// face-down cards or the pack.
//
// Play falls into lines. A line is a few moves among the visible cards, and ends
// at an exit: a card is turned, the pack is dealt or a suit is removed. The player
// searches best first for a number of positions, and takes the line to the best
// exit. Three small networks, which package fit taught by self-play, do the judging.
// The rater gives an exit's log-odds of a win, before the new cards are seen, and the
// dealer does that for a deal. The guide says which position to look at next, and one
// that is like many already seen waits longer. Each number of suits has its own three.
//
// The exits that contend are then looked beyond. For each card that might be
// turned, or some packs that might be dealt, a small search finds the next line, and
// the mean of their chances corrects the rating. The unseen cards are known only by
// counting the others.
//
// Each network has one hidden layer, which is a sum of vectors: one for each
// feature of a pile, and some for how the piles fit together. A search meets the
// same piles again and again, so each is summed once. All of it is in integers,
// so every machine plays alike.
//
// A line is for playing to its end. A search from part of the way along it may find
// another, and a player who asked again after each move could be led in a circle.
package fair

import (
	"context"
	"fmt"

	"xparlor/game/card"
	"xparlor/game/spider"
)

// Player chooses moves. It keeps its memory from one search to the next, but
// nothing that affects a choice. It serves one goroutine.
type Player struct {
	search
	winner runner    // of the latest search's race, if it had one
	scouts []*search // look beyond exits, one for each worker
}

// NewPlayer returns a player that judges by some networks. The number of workers,
// which is how many cores it may use, changes none of its choices.
func NewPlayer(n *Networks, workers int) *Player {
	p := &Player{}
	p.networks, p.manner = n, usualManner
	for range workers {
		scout := &search{manner: usualManner}
		scout.networks, p.scouts = n, append(p.scouts, scout)
	}
	return p
}

// Line returns the moves to the best exit that it finds, or none if it finds
// no exit. Its only error is that of ctx.
func (p *Player) Line(ctx context.Context, v *View, e Effort) ([]card.Move, error) {
	p.begin(v)
	p.winner = runner{}
	if err := p.run(ctx, budgetOf(v, e.Positions)); err != nil {
		return nil, err
	}
	if e.Foresight > 0 {
		if err := p.foresee(ctx, e.Foresight); err != nil {
			return nil, err
		}
	}
	return p.bestLine(), nil
}

// Play plays until the game is won, no exit is found or ctx ends. It shows each line and
// where it led to watch, unless that is nil, and returns the last position.
func (p *Player) Play(ctx context.Context, at spider.Position, e Effort, watch func(spider.Position, []card.Move)) (spider.Position, error) {
	for !at.Won() {
		v := See(at)
		line, err := p.Line(ctx, &v, e)
		if len(line) == 0 {
			return at, err
		}
		for _, m := range line {
			if at, err = at.Apply(m); err != nil {
				panic(fmt.Sprintf("the fair player chose %v: %v", m, err))
			}
		}
		if watch != nil {
			watch(at, line)
		}
	}
	return at, nil
}
