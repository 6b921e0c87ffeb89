package coach

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"xparlor/game"
	"xparlor/solver"
)

// The fair coach is for a game with hidden cards. It sees only what the player could see,
// and so it speaks of chances, where the solver speaks of wins and losses.

// Chance is how many games in 100 the fair player would win from a position.
type Chance struct {
	Percent int
	Known   bool // it is not, while a card in sight is yet to be named
	Rough   bool // the game is of a size for which it has not been checked against wins
}

// Odds is how a move, and then the cards that it showed, changed the chance.
type Odds struct {
	Before, After int // After is before any new card is seen
	Luck          int
	Dealt         bool // the new cards came from the pack
}

// FairPlayer plays and judges a game without seeing its hidden cards.
type FairPlayer[P, M any] struct {
	Assess func(context.Context, P, solver.Options) Outlook[M]
	// Judge judges the moves that lead from a position. It returns nothing if ctx ends first.
	Judge func(context.Context, P, []M, solver.Options) []Judgement[M]
	Game  func(context.Context, P, solver.Options) (moves []M, won bool)
}

var fairLimit = limit{time: unhurried}

// putFairly files a line under each position that it passes before a new card is seen. The chance holds all along it.
func (q Question[P, M]) putFairly(ctx context.Context, solvers Solvers[P, M]) Answer[P, M] {
	if q.topic.goal == fairReview {
		return Answer[P, M]{map[topic]finding[P, M]{q.topic: {limit: q.limit, judged: solvers.Fair.Judge(ctx, q.position, q.moves, solvers.options(0))}}}
	}
	outlook, p := solvers.Fair.Assess(ctx, q.position, solvers.options(0)), q.position
	findings := map[topic]finding[P, M]{q.topic: {limit: q.limit, chance: outlook.Chance}}
	for i, m := range outlook.Line {
		findings[about(p, fairLine)] = finding[P, M]{Result: solver.Result[M]{Moves: outlook.Line[i:]}, limit: q.limit, chance: outlook.Chance}
		p, _ = p.Apply(m)
	}
	return Answer[P, M]{findings}
}

// FairLight is [Coach.Light] for the chance. While a card is yet to be named, that is unknown.
func (c *Coach[P, M]) FairLight(p P) (Light, *Question[P, M]) {
	f, question := c.known.need(p, fairLine, fairLimit)
	return Light{Known: question == nil, Chance: f.chance}, question
}

// FairHint asks for the fair player's line.
type FairHint[P game.Position[P, M], M game.Move] struct{}

func (FairHint[P, M]) step(c *Coach[P, M], h *game.History[P, M], _ time.Time) (Advice, *Question[P, M]) {
	if reason := h.Position().DeadEnd(); reason != nil {
		return Suggestion[M]{Verdict: solver.Impossible, DeadEnd: reason}, nil
	}
	f, question := c.known.need(h.Position(), fairLine, fairLimit)
	return Outlook[M]{f.chance, f.Moves}, question
}

// FairBack asks which move gave most away.
type FairBack[P game.Position[P, M], M game.Move] struct{}

func (FairBack[P, M]) step(c *Coach[P, M], h *game.History[P, M], _ time.Time) (Advice, *Question[P, M]) {
	worst, question := c.costliest(h, 0)
	worst.GoBack = true
	return worst, question
}

// FairCheck asks what the last move gave away.
type FairCheck[P game.Position[P, M], M game.Move] struct{}

func (FairCheck[P, M]) step(c *Coach[P, M], h *game.History[P, M], _ time.Time) (Advice, *Question[P, M]) {
	return c.costliest(h, max(h.Cursor()-1, 0))
}

func (c *Coach[P, M]) costliest(h *game.History[P, M], first int) (worst Costliest, _ *Question[P, M]) {
	start, moves := h.At(first), h.Moves()[first:h.Cursor()]
	f, question := c.known.needOn(start, topic{position: sha256.Sum256(fmt.Append(nil, start, moves)), goal: fairReview}, fairLimit)
	if question != nil {
		question.moves = moves
	}
	if ranked := ByCost(f.judged); len(ranked) > 0 {
		worst.Move, worst.Cost = first+ranked[0], f.judged[ranked[0]].Cost
	}
	return worst, question
}

// ByCost returns the moves that cost something, the costliest first.
func ByCost[M any](judged []Judgement[M]) (moves []int) {
	for i, j := range judged {
		if j.Cost > 0 {
			moves = append(moves, i)
		}
	}
	slices.SortStableFunc(moves, func(a, b int) int { return judged[b].Cost - judged[a].Cost })
	return moves
}

// FairMethod is the fair player as a [Reviewer].
type FairMethod[P game.Position[P, M], M game.Move] struct{ Solvers[P, M] }

// Review makes it a [Reviewer].
func (m FairMethod[P, M]) Review(ctx context.Context, h *game.History[P, M], report func(move int, j Judgement[M])) {
	for i, j := range m.Fair.Judge(ctx, h.At(0), h.Moves()[:h.Cursor()], m.options(0)) {
		report(i, j)
	}
}

// GraveCost is the least chance that a move must give away to be a mistake.
const GraveCost = 10

// Mistakes makes it a [Reviewer].
func (m FairMethod[P, M]) Mistakes(ctx context.Context, h *game.History[P, M]) map[int]Judgement[M] {
	found := map[int]Judgement[M]{}
	m.Review(ctx, h, func(move int, j Judgement[M]) {
		if j.Cost >= GraveCost {
			found[move] = j
		}
	})
	return found
}

// Wins reports whether the fair player wins from a start.
func (m FairMethod[P, M]) Wins(ctx context.Context, start P) bool {
	_, won := m.Fair.Game(ctx, start, m.options(0))
	return won
}
