package fair

import (
	"bytes"
	"context"
	"slices"
	"testing"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
)

func normalWith(suits int) spider.Variant {
	return spider.Variant{Decks: 2, Piles: 10, Deals: 5, Suits: suits}
}

func fittedFor(suits int) *Networks { return Fitted(&View{suits: suits}) }

func wins(m *Networks, v spider.Variant, deals game.Deal, e Effort) (won int) {
	p := NewPlayer(m, 1)
	for n := range deals {
		end, _ := p.Play(context.Background(), v.Deal(n+1), e, nil)
		won += count(end.Won())
	}
	return won
}

// A change to the features needs a new fit.
func TestWeightsMatchTheFeatures(t *testing.T) {
	for s := range specialties {
		data, _ := files.ReadFile("weights/" + s.File())
		if m, err := Decode(data); err != nil || !bytes.Equal(m.Bytes(), data) {
			t.Fatalf("%v does not encode as its file: %v", s, err)
		}
	}
	if won := wins(fittedFor(4), normalWith(4), 100, Efforts[1]); won < 15 {
		t.Errorf("won %d of 100 with four suits", won)
	}
}

func TestMoreEffortWinsMore(t *testing.T) {
	if low, high := wins(fittedFor(4), normalWith(4), 60, Efforts[0]), wins(fittedFor(4), normalWith(4), 60, Efforts[2]); low >= high {
		t.Errorf("won %d at effort 1, and %d at effort 3", low, high)
	}
}

func TestCoresChangeNoChoice(t *testing.T) {
	played := func(cores int) (moves []card.Move) {
		p := NewPlayer(fittedFor(4), cores)
		p.Play(context.Background(), normalWith(4).Deal(1), Effort{200, 5}, func(_ spider.Position, line []card.Move) { moves = append(moves, line...) })
		return moves
	}
	if one, many := played(1), played(20); len(one) == 0 || !slices.Equal(one, many) {
		t.Errorf("one core plays %v, and twenty play %v", one, many)
	}
}

// This is why asking after every move never leads in a circle.
func TestScoreRisesAlongALine(t *testing.T) {
	p := NewPlayer(fittedFor(4), 1)
	ctx := context.Background()
	for _, c := range []struct {
		suits, deals int
		Effort
	}{{4, 20, Effort{2, 0}}, {2, 6, Effort{50, 0}}, {4, 10, Effort{5, 1}}, {2, 3, Effort{30, 1}}} {
		for n := range game.Deal(c.deals) {
			for at, least := normalWith(c.suits).Deal(n+1), noScore; ; {
				v := See(at)
				line, _ := p.Line(ctx, &v, c.Effort)
				score := p.best.score
				if c.Foresight > 0 && len(line) > 0 {
					score += min(p.gain(ctx, p.best, c.Foresight), mostGain)
				}
				if score < least {
					t.Fatalf("%+v: the score is %d, want %d or more, in\n%v", c, score, least, at)
				}
				if len(line) == 0 {
					break
				}
				at, _ = at.Apply(line[0])
				least = noScore
				if len(line) > 1 {
					least = score + 1
				}
			}
		}
	}
}
