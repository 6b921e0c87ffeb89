package main

import (
	"context"
	"slices"

	"xparlor/cmd/internal/coach"
	"xparlor/game/card"
	"xparlor/solver"
	search "xparlor/solver/spider"
)

func hiddenCards(p position) int {
	hidden := len(p.Pack())
	for pile := range p.Piles() {
		hidden += p.FaceDown(pile)
	}
	return hidden
}

// fairPlayer is the coach, unless -peek is on. The coach drops what a cancelled search returns, so errors are passed over.
var fairPlayer = &coach.FairPlayer[position, card.Move]{
	Assess: assess,
	Judge:  judge,
	Game: func(ctx context.Context, p position, o solver.Options) ([]card.Move, bool) {
		moves, won, _ := search.PlayFair(ctx, p, o)
		return moves, won
	},
}

func assess(ctx context.Context, p position, o solver.Options) coach.Outlook[card.Move] {
	if _, waits := p.Unnamed(); waits {
		return coach.Outlook[card.Move]{}
	}
	seen := search.See(p)
	a, _ := search.Assess(ctx, seen, o)
	return coach.Outlook[card.Move]{Chance: coach.Chance{Percent: int(a.Chance), Known: true, Rough: !seen.Calibrated()}, Line: a.Line}
}

// judge reviews the decisions among some moves. Naming a card is none, and leaves the chance as the new cards made it.
func judge(ctx context.Context, p position, moves []card.Move, o solver.Options) []coach.Judgement[card.Move] {
	var steps []search.Step
	reveals := make([]bool, len(moves))
	for i, m := range moves {
		if m.From != card.Unseen {
			steps = append(steps, search.Step{View: search.See(p), Move: m})
		}
		before := hiddenCards(p)
		p, _ = p.Apply(m)
		reveals[i] = hiddenCards(p) < before
	}
	verdicts, err := search.Review(ctx, steps, o)
	if err != nil {
		return nil
	}
	last := assess(ctx, p, o).Chance
	if !last.Known && len(verdicts) > 0 {
		last.Percent = int(verdicts[len(verdicts)-1].After)
	}
	judged, next := make([]coach.Judgement[card.Move], len(moves)), last.Percent
	for i, m := range slices.Backward(moves) {
		judged[i] = coach.Judgement[card.Move]{Word: coach.Good, Odds: &coach.Odds{Before: next, After: next, Dealt: m.From == card.Pack}}
		if m.From == card.Unseen {
			continue
		}
		v, j := verdicts[len(verdicts)-1], &judged[i]
		j.Odds.Before, j.Odds.After = int(v.Before), int(v.After)
		if reveals[i] {
			j.Odds.Luck = next - int(v.After)
		}
		if v.Cost > 0 {
			end := slices.Index(reveals[i:], true)
			if end < 0 {
				end = len(moves) - 1 - i
			}
			j.Word, j.Cost, j.Better, j.Own = coach.Costs, int(v.Cost), v.Better, moves[i:i+end+1]
		}
		verdicts, next = verdicts[:len(verdicts)-1], int(v.Before)
	}
	return judged
}
