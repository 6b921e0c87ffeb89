package review

import (
	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/words"
)

// summary says where the game was lost, or what it cost against par.
func summary[M any](book *words.Book, judged []coach.Judgement[M], finished bool) words.Message {
	if len(judged) > 0 && judged[0].Odds != nil {
		return fairSummary(judged)
	}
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
		return book.LostAt.With(mistake)
	case firstLost == 1:
		return book.Hopeless
	case !finished:
		return words.Text("Reviewing… %d of %d moves judged.", len(judged)-counts[coach.Pending], len(judged))
	case counts[coach.Unknown] > 0 && lastGood == 0:
		return words.Text("The solver could not decide.")
	case counts[coach.Unknown] > 0:
		return words.Text("A win was in reach up to move %d. After that the solver found none.", lastGood)
	case cost > 0:
		return words.Paragraph(words.Plural("No mistake, but %d move was costly.", "No mistake, but %d moves were costly.").With(counts[coach.Costs]), book.BehindPar.With(cost))
	}
	return book.Flawless
}

// comment returns what there is to say of a move, the fullest wording first.
func comment[P, M any](t coach.Teller[P, M], p P, number int, m M, j coach.Judgement[M]) []words.Message {
	verdict := [...]words.Message{coach.Pending: words.Text("Thinking…"), coach.Lost: words.Text("The game was already lost."), coach.Good: words.Text("Good."),
		coach.Unknown: words.Text("The solver cannot decide."), coach.Costs: t.Words.Costs.With(j.Cost), coach.Blunder: words.Text("The mistake.")}[j.Word]
	var luck words.Message
	if j.Odds != nil {
		verdict, luck = tellOdds(*j.Odds, j.Cost)
	}
	played, brief := words.Text("Move %d: %v.", number, t.Describe(p, m)), words.Text("Move %d.", number)
	if len(j.Better) == 0 {
		return []words.Message{words.Paragraph(played, verdict, luck), words.Paragraph(brief, verdict, luck), words.Paragraph(brief, verdict)}
	}
	better := words.Text("Better: %v.", t.Describe(p, j.Better[0]))
	return []words.Message{words.Paragraph(played, verdict, better, t.Reason(p, j.Better), luck), words.Paragraph(played, verdict, better, t.Reason(p, j.Better)),
		words.Paragraph(played, verdict, better),
		words.Paragraph(brief, verdict, better), words.Paragraph(brief, better)}
}

// costliest is how many decisions a fair review names.
const costliest = 3

// fairSummary parts what the player gave away from what the cards did.
func fairSummary[M any](judged []coach.Judgement[M]) words.Message {
	cost, luck := 0, 0
	for _, j := range judged {
		if j.Odds != nil {
			cost, luck = cost+j.Cost, luck+j.Odds.Luck
		}
	}
	cards := words.Text("Luck added %d.", luck)
	if luck < 0 {
		cards = words.Text("Bad luck took %d.", -luck)
	}
	var named []words.Message
	ranked := coach.ByCost(judged)
	for _, move := range ranked[:min(len(ranked), costliest)] {
		named = append(named, words.Number(move+1))
	}
	if len(named) == 0 {
		return words.Paragraph(words.Text("You gave nothing away."), cards)
	}
	return words.Paragraph(words.Plural("You gave away %[2]d points of chance, at move %[3]v.", "You gave away %[2]d points of chance, most at moves %[3]v.").With(len(named), cost, words.Series(named...)), cards)
}

// notableLuck is the least change in the chance for which new cards are called lucky or unlucky.
const notableLuck = 5

func tellOdds(o coach.Odds, cost int) (verdict, luck words.Message) {
	verdict = words.Text("Good: the chance is %d%%.", o.After)
	if cost > 0 {
		verdict = words.Text("This cost %d, from %d%% to %d%%.", cost, o.Before, o.After)
	}
	switch then := o.After + o.Luck; {
	case o.Luck >= notableLuck && o.Dealt:
		luck = words.Text("That deal was lucky: up to %d%%.", then)
	case o.Luck >= notableLuck:
		luck = words.Text("That card was lucky: up to %d%%.", then)
	case o.Luck <= -notableLuck && o.Dealt:
		luck = words.Text("That deal was unlucky: down to %d%%.", then)
	case o.Luck <= -notableLuck:
		luck = words.Text("That card was unlucky: down to %d%%.", then)
	}
	return verdict, luck
}
