// Package michaels decides Michael's Puzzles exactly.
//
// A card that lies in sequence never moves again but as a passenger, so every
// other card moves exactly once, and to a known place. Moving a card uncovers
// one card, which lets one more card move: the moves fall into at most eleven
// chains, each in a fixed order, one from the end of each pile and one from each
// king. Cards on no chain wait for one another in a ring, which settles most lost
// deals with no search. All that a player chooses is how to interleave the chains.
//
// The search interleaves them depth first. Every failure comes with its cause,
// a few cards that have moved and a few that have not. The search tries only the
// chains that could remove the cause, backs up at once to the move that brought
// it about, and keeps out of positions with any of the latest 256 causes.
// That leaves so little to search that one core and a few kilobytes are enough.
//
// A pile may not pass 35 cards, but a long pile makes a cause of many cards, which
// proves little. So the first search ignores that limit, and a second heeds it only
// if the first one's win breaks it. Both verdicts are exact under the limit.
package michaels

import (
	"context"
	"sync"

	"xparlor/game/card"
	"xparlor/game/michaels"
	"xparlor/solver"
)

var searches = sync.Pool{New: func() any { return new(search) }}

// Solve finds a winning line or proves that there is none. All wins are equally
// good, so [solver.BestLine] asks for no more than [solver.AnyWin].
func Solve(ctx context.Context, p michaels.Position, o solver.Options) solver.Result[card.Move] {
	s := searches.Get().(*search)
	defer searches.Put(s)

	s.board.load(p)
	if !s.chains.trace(&s.board) {
		return solver.Result[card.Move]{Verdict: solver.Impossible}
	}
	result := solver.Result[card.Move]{Verdict: s.run(ctx, michaels.MaxPile)}
	if result.Verdict == solver.Solved && o.Goal != solver.VerdictOnly {
		result.Moves = append(result.Moves, s.line...)
	}
	return result
}
