package review

import (
	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/words"
)

// Teller puts a game's moves into words.
type Teller[P, M any] struct {
	Book     *words.Book
	Describe func(P, M) words.Message
	Reason   func(P, []M) words.Message
}

// summary says where the game was lost, or what it cost against par.
func (t Teller[P, M]) summary(judged []coach.Judgement[M], finished bool) words.Message {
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
		return t.Book.LostAt.With(mistake)
	case firstLost == 1:
		return t.Book.Hopeless
	case !finished:
		return words.Text("Reviewing… %d of %d moves judged.", len(judged)-counts[coach.Pending], len(judged))
	case counts[coach.Unknown] > 0 && lastGood == 0:
		return words.Text("The solver could not decide.")
	case counts[coach.Unknown] > 0:
		return words.Text("A win was in reach up to move %d. After that the solver found none.", lastGood)
	case cost > 0:
		return words.Paragraph(words.Plural("No mistake, but %d move was costly.", "No mistake, but %d moves were costly.").With(counts[coach.Costs]), t.Book.BehindPar.With(cost))
	}
	return t.Book.Flawless
}

// comment returns what there is to say of a move, the fullest wording first.
func (t Teller[P, M]) comment(p P, number int, m M, j coach.Judgement[M]) []words.Message {
	verdict := [...]words.Message{coach.Pending: words.Text("Thinking…"), coach.Lost: words.Text("The game was already lost."), coach.Good: words.Text("Good."),
		coach.Unknown: words.Text("The solver cannot decide."), coach.Costs: t.Book.Costs.With(j.Cost), coach.Blunder: words.Text("The mistake.")}[j.Word]
	played, brief := words.Text("Move %d: %v.", number, t.Describe(p, m)), words.Text("Move %d.", number)
	if len(j.Better) == 0 {
		return []words.Message{words.Paragraph(played, verdict), words.Paragraph(brief, verdict)}
	}
	better := words.Text("Better: %v.", t.Describe(p, j.Better[0]))
	return []words.Message{words.Paragraph(played, verdict, better, t.Reason(p, j.Better)), words.Paragraph(played, verdict, better),
		words.Paragraph(brief, verdict, better), words.Paragraph(brief, better)}
}
