package review

import (
	"slices"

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

// headline returns what there is to say of the game, or of the line that is being followed. The fullest wording is first.
func (r *Review[P, M]) headline() []words.Message {
	if b, idea := r.branch, r.idea().Text; b != nil && b.better {
		return []words.Message{words.Text("The better line. The arrow keys step through it.")}
	} else if b != nil {
		title := words.Text("What your move runs into.")
		return []words.Message{words.Paragraph(title, idea), title}
	}
	stand := slices.DeleteFunc(r.judged(), func(j coach.Judgement[M]) bool { return j.Undone })
	told := summary(r.teller.Words, stand, r.finished)
	if n := len(r.stops) - 1 - len(stand); n > 0 {
		told = words.Paragraph(words.Plural("You took %d mistake back.", "You took %d mistakes back.").With(n), told)
	}
	return []words.Message{words.Paragraph(told, r.footnote), told}
}

// comment returns what there is to say of the move on the table, likewise.
func (r *Review[P, M]) comment() []words.Message {
	s, t := r.stops[r.cursor], r.teller
	if r.branch != nil {
		return r.commentOnLine(s.Judgement)
	} else if r.cursor == len(r.stops)-1 {
		return []words.Message{words.Text("The last position. The arrow keys, or a click on the line, go back through the game."), words.Text("The last position.")}
	}
	verdict := [...]words.Message{coach.Pending: words.Text("Thinking…"), coach.Lost: words.Text("The game was already lost."), coach.Good: words.Text("Good."),
		coach.Unknown: words.Text("The solver cannot decide."), coach.Costs: t.Words.Costs.With(s.Cost), coach.Blunder: words.Text("The mistake.")}[s.Word]
	var luck words.Message
	if s.Odds != nil {
		verdict, luck = tellOdds(*s.Odds, s.Cost)
	}
	played, brief := words.Text("Move %d: %v.", len(s.made)+1, t.Describe(s.position, s.move)), words.Text("Move %d.", len(s.made)+1)
	if s.Undone {
		played, brief = words.Text("You took this back: %v.", t.Describe(s.position, s.move)), words.Text("You took this back.")
	}
	if len(s.Better) == 0 {
		return []words.Message{words.Paragraph(played, verdict, luck), words.Paragraph(brief, verdict, luck), words.Paragraph(brief, verdict)}
	}
	better, idea, reason := words.Text("Better: %v.", t.Describe(s.position, s.Better[0])), r.idea().Text, t.Reason(s.position, s.Better)
	return []words.Message{words.Paragraph(played, verdict, idea, better, reason, luck), words.Paragraph(played, verdict, idea, better, reason),
		words.Paragraph(played, verdict, idea, better), words.Paragraph(brief, verdict, idea, better), words.Paragraph(brief, verdict, better), words.Paragraph(brief, better)}
}

func (r *Review[P, M]) commentOnLine(j coach.Judgement[M]) []words.Message {
	b, book := r.branch, r.teller.Words
	if rest := b.Moves()[b.Cursor():]; len(rest) > 0 {
		next := words.Text("Next: %v.", r.teller.Describe(b.Position(), rest[0]))
		if !b.better {
			return []words.Message{next}
		}
		return []words.Message{words.Paragraph(next, r.teller.Reason(b.Position(), rest)), next}
	}
	end := words.Text("The line ends here.")
	switch {
	case j.Odds != nil && b.better:
		end = words.Paragraph(end, words.Text("The chance of winning is %d%%.", j.Odds.Before))
	case j.Odds != nil:
		end = words.Paragraph(end, words.Text("It has given away %d of your %d%%.", j.Cost, j.Odds.Before))
	case b.Position().Won() && (b.better || j.Cost == 0):
		end = words.Text("That wins.")
	case !b.better && j.Word == coach.Blunder:
		end = words.Paragraph(words.Text("This is about as far as it goes."), r.teller.Hindrance(b.Position()))
	case !b.better:
		end = words.Paragraph(end, book.Costs.With(j.Cost))
	}
	return []words.Message{end}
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
