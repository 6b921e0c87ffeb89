package fair

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"syscall"
	"testing"
	"time"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
)

func normalWith(suits int) spider.Variant {
	return spider.Variant{Decks: 2, Piles: 10, Deals: 5, Suits: suits}
}

func wins(m *Mind, v spider.Variant, deals game.Deal, positions int) (won int) {
	p := NewPlayer(m)
	for n := range deals {
		end, _ := p.Play(context.Background(), v.Deal(n+1), positions, func(spider.Position, []card.Move) {})
		won += count(end.Won())
	}
	return won
}

// A change to the features needs a new fit.
func TestWeightsMatchTheFeatures(t *testing.T) {
	if !bytes.Equal(Fitted().Bytes(), weights) {
		t.Fatalf("weights.bin has %d bytes, want %d", len(weights), len(Fitted().Bytes()))
	}
	if won := wins(Fitted(), normalWith(4), 100, Positions(2)); won < 15 {
		t.Errorf("won %d of 100 with four suits", won)
	}
}

func TestMoreEffortWinsMore(t *testing.T) {
	if low, high := wins(Fitted(), normalWith(4), 100, Positions(1)), wins(Fitted(), normalWith(4), 100, Positions(3)); low >= high {
		t.Errorf("won %d at effort 1, and %d at effort 3", low, high)
	}
}

// This is why asking after every move never leads in a circle. The larger budget
// is enough for a safe exit to cut it short.
func TestScoreRisesAlongALine(t *testing.T) {
	p := NewPlayer(Fitted())
	for _, c := range []struct{ suits, deals, positions int }{{4, 20, 5}, {2, 10, 100}, {2, 1, 2 * safeBudget}} {
		for n := range game.Deal(c.deals) {
			for at, least := normalWith(c.suits).Deal(n+1), noScore; ; {
				v := See(at)
				line, _ := p.Line(context.Background(), &v, c.positions)
				if p.best.score < least {
					t.Fatalf("%+v: the score is %d, want %d or more, in\n%v", c, p.best.score, least, at)
				}
				if len(line) == 0 {
					break
				}
				at, _ = at.Apply(line[0])
				if least = noScore; len(line) > 1 {
					least = p.best.score + 1
				}
			}
		}
	}
}

func cpuTime(b *testing.B) time.Duration {
	var u syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &u); err != nil {
		b.Fatal(err)
	}
	return time.Duration(u.Utime.Nano() + u.Stime.Nano())
}

// BenchmarkFair plays deals 1 to 1000, as spider -survey 1-1000 -fair does.
func BenchmarkFair(b *testing.B) {
	const deals = 1000
	for _, c := range []struct{ effort, suits int }{{5, 4}, {5, 2}, {5, 1}, {1, 4}, {2, 4}, {3, 4}} {
		b.Run(fmt.Sprintf("effort=%d/suits=%d", c.effort, c.suits), func(b *testing.B) {
			for b.Loop() {
				p, won, start := NewPlayer(Fitted()), 0, cpuTime(b)
				var lines []time.Duration
				last := start
				for n := range game.Deal(deals) {
					end, _ := p.Play(context.Background(), normalWith(c.suits).Deal(n+1), Positions(c.effort), func(spider.Position, []card.Move) {
						now := cpuTime(b)
						lines, last = append(lines, now-last), now
					})
					won += count(end.Won())
				}
				b.ReportMetric(float64(won), "won")
				b.ReportMetric((cpuTime(b)-start).Seconds()/deals, "cpu-s/game")
				b.ReportMetric(slices.Max(lines).Seconds(), "cpu-s/slowest-line")
			}
		})
	}
}
