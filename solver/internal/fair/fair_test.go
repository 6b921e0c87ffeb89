package fair

import (
	"bytes"
	"context"
	"testing"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
)

func normalWith(suits int) spider.Variant {
	return spider.Variant{Decks: 2, Piles: 10, Deals: 5, Suits: suits}
}

func fittedFor(suits int) *Mind { return Fitted(&View{suits: suits}) }

func wins(m *Mind, v spider.Variant, deals game.Deal, e Effort) (won int) {
	p := NewPlayer(m)
	for n := range deals {
		end, _ := p.Play(context.Background(), v.Deal(n+1), e, func(spider.Position, []card.Move) {})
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

// This is why asking after every move never leads in a circle.
func TestScoreRisesAlongALine(t *testing.T) {
	p := NewPlayer(fittedFor(4))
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
					gain, _ := p.gain(ctx, p.best, c.Foresight)
					score += gain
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
