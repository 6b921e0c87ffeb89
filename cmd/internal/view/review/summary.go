package review

import (
	"fmt"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/words"
)

// Teller puts a game's moves into words.
type Teller[P, M any] struct {
	Book     *words.Book
	Describe func(P, M) string
	Reason   func(P, []M) string
}

// summary says where the game was lost, or what it cost against par.
func (t Teller[P, M]) summary(judged []coach.Judgement[M], finished bool) string {
	var counts [coach.Blunder + 1]int
	mistake, cost, firstLost, lastGood := 0, 0, 0, 0
	for i, j := range judged {
		counts[j.Word]++
		cost += j.Cost
		switch {
		case j.Word == coach.Blunder:
			mistake = i + 1
		case j.Word == coach.Lost && firstLost == 0:
			firstLost = i + 1
		case j.Word == coach.Good, j.Word == coach.Costs:
			lastGood = i + 1
		}
	}
	switch {
	case mistake > 0:
		return fmt.Sprintf(t.Book.LostAt, mistake)
	case firstLost == 1:
		return t.Book.Hopeless
	case !finished:
		return fmt.Sprintf("Reviewing… %d of %d moves judged.", len(judged)-counts[coach.Pending], len(judged))
	case counts[coach.Unknown] > 0 && lastGood == 0:
		return "The solver could not decide."
	case counts[coach.Unknown] > 0:
		return fmt.Sprintf("A win was in reach up to move %d. After that the solver found none.", lastGood)
	case cost > 0:
		return words.Paragraph(words.Plural{One: "No mistake, but %d move was costly.", Other: "No mistake, but %d moves were costly."}.With(counts[coach.Costs]), t.Book.BehindPar.With(cost))
	}
	return t.Book.Flawless
}

// comment returns what there is to say of a move, the fullest wording first.
func (t Teller[P, M]) comment(p P, number int, m M, j coach.Judgement[M]) []string {
	verdict := [...]string{coach.Pending: "Thinking…", coach.Lost: "The game was already lost.", coach.Good: "Good.",
		coach.Unknown: "The solver cannot decide.", coach.Costs: t.Book.Costs.With(j.Cost), coach.Blunder: "The mistake."}[j.Word]
	played, brief := fmt.Sprintf("Move %d: %s.", number, t.Describe(p, m)), fmt.Sprintf("Move %d.", number)
	if len(j.Better) == 0 {
		return []string{words.Paragraph(played, verdict), words.Paragraph(brief, verdict)}
	}
	better := fmt.Sprintf("Better: %s.", t.Describe(p, j.Better[0]))
	return []string{words.Paragraph(played, verdict, better, t.Reason(p, j.Better)), words.Paragraph(played, verdict, better),
		words.Paragraph(brief, verdict, better), words.Paragraph(brief, better)}
}
