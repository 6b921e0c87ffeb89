package fair

import (
	"context"

	"xparlor/game/card"
)

// Value is the player's opinion of a position, which a [Calibration] turns into a
// chance. Unlike a score, it does not depend on the number of moves.
type Value score

// The values of games whose end is in sight.
const (
	Won  = Value(winScore)
	Lost = Value(noScore)
)

// Assess returns the player's lines up to the next new card or the end of the game,
// and the value of where they lead. Its only error is that of ctx.
func (p *Player) Assess(ctx context.Context, v View, e Effort) (moves []card.Move, _ Value, _ error) {
	for !v.Won() {
		start := v
		line, err := p.Line(ctx, &start, e)
		if len(line) == 0 {
			return moves, Lost, err
		}
		moves = append(moves, line...)
		for _, m := range line {
			if v.EffectOf(m) == Revealing {
				return moves, p.value(ctx, p.best, e), ctx.Err()
			}
			v = v.After(m)
		}
	}
	return moves, Won, nil
}

// AssessReveal returns the value of a move that turns a card or deals, before the
// new cards are seen. It equals the value of any line that ends in the same way.
func (p *Player) AssessReveal(ctx context.Context, v View, m card.Move, e Effort) (Value, error) {
	p.begin(&v)
	p.winner = runner{}
	x := exit{from: root, move: m, question: afterTurn}
	switch {
	case m.From == card.Pack:
		x.question = afterDeal
	case m.To == card.Out:
		x.question = afterRemoval
	}
	x.rating = p.ask(x.question, p.exitLayout(x))
	return p.value(ctx, x, e), ctx.Err()
}

func (p *Player) value(ctx context.Context, x exit, e Effort) Value {
	switch {
	case x.question == afterDeal:
		return Value(x.rating - p.reluctance)
	case !x.isOpen() || e.Foresight == 0:
		return Value(x.rating)
	case x == p.winner.exit && p.winner.looked == e.Foresight:
		return Value(p.winner.hope - x.score + x.rating)
	}
	return Value(p.foreseen(ctx, x, p.exitLayout(x), e.Foresight))
}
