package spider

// Tidying tries a winning line without each of its moves in turn. To give the
// rest of the line a chance, a move is kept as what it is for, "this very card
// goes on that one", whichever piles they are in by then, and is skipped if the
// card is there already. A line that still wins is shorter, and takes over.

import (
	"context"
	"slices"

	"xparlor/game/card"
	"xparlor/game/spider"
)

// item tells apart the cards, equal ones too. The first are the piles' floors.
type item uint8

const offTable item = maxPiles + maxCards

// errand is a move by its purpose. The zero errand is a deal, as no floor moves.
type errand struct{ card, onto item }

// board is a position in which every card keeps its identity.
type board struct {
	faces  *[offTable]card.Card
	piles  int
	dealt  item // the next card to deal
	tops   [maxPiles]item
	under  [offTable]item
	hidden [offTable]bool
}

func newBoard(p spider.Position) board {
	b := board{faces: new([offTable]card.Card), piles: len(p.Piles())}
	next := item(maxPiles)
	for pile, cards := range p.Piles() {
		b.tops[pile] = item(pile)
		for i, c := range cards {
			b.faces[next], b.hidden[next] = c, i < p.FaceDown(pile)
			b.under[next], b.tops[pile] = b.tops[pile], next
			next++
		}
	}
	b.dealt = next
	copy(b.faces[next:], p.Pack())
	return b
}

func (it item) isFloor() bool { return it < maxPiles }

// errandOf returns the purpose of a legal move.
func (b *board) errandOf(m card.Move) errand {
	if m.From == card.Pack {
		return errand{}
	}
	e := errand{b.tops[m.From], offTable}
	for b.faces[e.card] != m.Card {
		e.card = b.under[e.card]
	}
	if m.To != card.Out {
		e.onto = b.tops[m.To]
	}
	return e
}

// holder returns the pile from which a card can be lifted, or -1.
func (b *board) holder(c item) int {
	for pile, it := range b.tops[:b.piles] {
		for !it.isFloor() && it != c && !b.hidden[b.under[it]] && b.faces[it].Precedes(b.faces[b.under[it]]) {
			it = b.under[it]
		}
		if it == c {
			return pile
		}
	}
	return -1
}

func (b *board) isDone(e errand) bool { return e != errand{} && b.under[e.card] == e.onto }

// run makes the move that does an errand, if the rules have one.
func (b *board) run(e errand) (m move, ok bool) {
	if e == (errand{}) {
		return dealMove, b.deal()
	}
	from, to := b.holder(e.card), slices.Index(b.tops[:b.piles], e.onto)
	if to < 0 && e.onto.isFloor() {
		to = slices.IndexFunc(b.tops[:b.piles], item.isFloor)
	}
	switch {
	case from < 0:
		return 0, false
	case e.onto == offTable && b.faces[b.tops[from]].Rank() == card.Ace:
		to = out
	case to < 0 || to == from:
		return 0, false
	default:
		e.onto, b.tops[to] = b.tops[to], b.tops[from]
	}
	bared := b.under[e.card]
	b.tops[from], b.hidden[bared], b.under[e.card] = bared, false, e.onto
	return newMove(b.faces[e.card], from, to), true
}

func (b *board) deal() bool {
	if slices.ContainsFunc(b.tops[:b.piles], item.isFloor) {
		return false
	}
	for pile, top := range b.tops[:b.piles] {
		b.under[b.dealt], b.tops[pile] = top, b.dealt
		b.dealt++
	}
	return true
}

// wins reports whether the errands can be run in turn, and leave no card.
func (b board) wins(errands []errand) bool {
	for _, e := range errands {
		if b.isDone(e) {
			continue
		}
		if _, ok := b.run(e); !ok {
			return false
		}
	}
	return !slices.ContainsFunc(b.tops[:b.piles], func(top item) bool { return !top.isFloor() })
}

// tidy shortens a winning line until nothing more is gained or ctx ends.
func tidy(ctx context.Context, start spider.Position, line []card.Move) []card.Move {
	for {
		shorter := withoutLoops(ctx, start, withoutDetours(ctx, newBoard(start), line))
		if ctx.Err() != nil || len(shorter) == len(line) {
			return line
		}
		line = shorter
	}
}

// withoutDetours makes one pass over the line.
func withoutDetours(ctx context.Context, b board, line []card.Move) (shorter []card.Move) {
	errands, ahead := make([]errand, len(line)), b
	for i, m := range line {
		errands[i] = ahead.errandOf(m)
		ahead.run(errands[i])
	}
	for i := range errands {
		rest := errands[i:]
		if rest[0] != (errand{}) && ctx.Err() == nil {
			b.goStraight(rest)
			if b.wins(rest[1:]) {
				continue
			}
		}
		if !b.isDone(rest[0]) {
			m, _ := b.run(rest[0])
			shorter = append(shorter, m.unpack())
		}
	}
	return shorter
}

// goStraight sends the first errand's card to where it goes next, if that wins.
func (b *board) goStraight(errands []errand) {
	first := errands[0]
	if i := slices.IndexFunc(errands[1:], func(e errand) bool { return e.card == first.card }); i >= 0 {
		errands[0] = errands[1+i]
		if !b.wins(errands) {
			errands[0] = first
		}
	}
}

// withoutLoops drops the moves between two visits to one position. It leaves
// the line unfinished if ctx ends.
func withoutLoops(ctx context.Context, p spider.Position, line []card.Move) (kept []card.Move) {
	visited, sinceDeal := []spider.Position{p}, 0
	for _, m := range line {
		if ctx.Err() != nil {
			break
		}
		p, _ = p.Apply(m)
		if m.From == card.Pack {
			sinceDeal = len(visited)
		}
		if i := slices.IndexFunc(visited[sinceDeal:], func(q spider.Position) bool { return sameTable(p, q) }); i >= 0 {
			visited, kept = visited[:sinceDeal+i+1], kept[:sinceDeal+i]
		} else {
			visited, kept = append(visited, p), append(kept, m)
		}
	}
	return kept
}

func sameTable(p, q spider.Position) bool {
	for i, pile := range p.Piles() {
		if !slices.Equal(pile, q.Piles()[i]) || p.FaceDown(i) != q.FaceDown(i) {
			return false
		}
	}
	return true
}
