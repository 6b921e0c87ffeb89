package spider_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver"
	player "xparlor/solver/spider"
)

func stepsOf(t fataler, p spider.Position, moves []card.Move) (steps []player.Step) {
	for _, m := range moves {
		steps, p = append(steps, player.Step{View: player.See(p), Move: m}), replay(t, p, m)
	}
	return steps
}

func review(t fataler, p spider.Position, moves []card.Move, jobs int) []player.Judgement {
	judgements, err := player.Review(context.Background(), stepsOf(t, p, moves), solver.Options{Jobs: jobs})
	if err != nil || len(judgements) != len(moves) {
		t.Fatalf("%d judgements of %d moves: %v", len(judgements), len(moves), err)
	}
	return judgements
}

func assess(t fataler, p spider.Position, jobs int) player.Assessment {
	a, err := player.Assess(context.Background(), player.See(p), solver.Options{Jobs: jobs})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return a
}

func hiddenIn(p spider.Position) int { return len(p.Removed()) - ahead(p) }

// sloppyGame returns at most so many moves of the weakest effort, with a random move before every other line.
func sloppyGame(t fataler, p spider.Position, seed uint64, most int) (moves []card.Move) {
	random := rand.New(rand.NewPCG(seed, 1))
	for len(moves) < most {
		line := fairLine(t, p, solver.MinEffort)
		if len(line) == 0 {
			break
		}
		if m := p.Moves()[random.IntN(len(p.Moves()))]; random.IntN(2) == 0 && m.From != card.Pack {
			line = []card.Move{m}
		}
		p, moves = replay(t, p, line...), append(moves, line...)
	}
	return moves[:min(len(moves), most)]
}

// someMidGames returns positions of every stage. The default effort is too slow for a hundred from anyMidGame.
func someMidGames(t fataler) (positions []spider.Position) {
	for i, v := range []spider.Variant{normalWith(4), normalWith(2), normalWith(1), {Decks: 1, Piles: 7, Deals: 4, Suits: 4}} {
		p := v.Deal(game.Deal(i + 1))
		for n, m := range sloppyGame(t, p, 1, 150) {
			if p = replay(t, p, m); n%40 == 5 {
				positions = append(positions, p)
			}
		}
	}
	return positions
}

// checkEndsAtNewCard fails unless a line is legal, and shows new cards at its last move only, or else wins.
func checkEndsAtNewCard(t fataler, p spider.Position, line []card.Move) {
	before := replay(t, p, line[:len(line)-1]...)
	if end := replay(t, before, line[len(line)-1]); hiddenIn(before) != hiddenIn(p) || hiddenIn(end) == hiddenIn(p) && !end.Won() {
		t.Fatalf("%v does not end at its first new card, in\n%v", line, p)
	}
}

func TestUnseenCardsChangeNoChanceOrCost(t *testing.T) {
	type answers struct {
		player.Assessment
		Judgements []player.Judgement
	}
	answersFor := func(t fataler, p spider.Position, moves []card.Move, jobs int) answers {
		return answers{assess(t, p, jobs), review(t, p, moves, jobs)}
	}
	rapid.Check(t, func(t *rapid.T) {
		// Small games keep the searches short.
		v := spider.Variant{Decks: 1, Piles: 6, Deals: 3, Suits: rapid.SampledFrom([]int{4, 2, 1}).Draw(t, "suits")}
		p := v.Deal(game.Deal(rapid.IntRange(1, 1e5).Draw(t, "deal")))
		moves := sloppyGame(t, p, 1, 30)
		skipped := rapid.IntRange(0, len(moves)).Draw(t, "skipped")
		p, moves = replay(t, p, moves[:skipped]...), moves[skipped:]
		for i := range moves {
			if hiddenIn(replay(t, p, moves[:i+1]...)) < hiddenIn(p) {
				moves = moves[:i+1]
				break
			}
		}
		q := shuffleUnseen(t, p)
		if a, b := answersFor(t, p, moves, 1), answersFor(t, q, moves, 2); !reflect.DeepEqual(a, b) {
			t.Fatalf("%v for\n%v\n%v for\n%v", a, p, b, q)
		}
	})
}

func TestAssessmentGoesOnToANewCard(t *testing.T) {
	for _, p := range someMidGames(t) {
		a, first := assess(t, p, 0), fairLine(t, p, solver.DefaultEffort)
		if !slices.Equal(a.Line[:len(first)], first) || (a.Chance == 100) != replay(t, p, a.Line...).Won() {
			t.Fatalf("got %v, where the line is %v, in\n%v", a, first, p)
		}
		if a.Chance > 0 {
			checkEndsAtNewCard(t, p, a.Line)
		}
	}
}

func TestCertainChances(t *testing.T) {
	const suit = " KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
	for position, want := range map[string]string{
		"Removed: S S S S\n:\n:":                                   "100 in 0",
		"Removed: S S\n:" + suit + "\n:" + suit:                    "100 in 2",
		"Removed: S S S\n: AS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S KS": "0 in 0",
	} {
		if a := assess(t, read(t, position), 1); fmt.Sprint(a.Chance, " in ", len(a.Line)) != want {
			t.Errorf("got %v, want %s, for\n%s", a, want, position)
		}
	}
}

func TestOnlyTheUsualLayoutIsCalibrated(t *testing.T) {
	for v, want := range map[spider.Variant]bool{
		normalWith(1): true, normalWith(4): true,
		{Decks: 1, Piles: 7, Deals: 4, Suits: 4}:  false,
		{Decks: 2, Piles: 11, Deals: 5, Suits: 4}: false,
		{Decks: 2, Piles: 10, Deals: 6, Suits: 4}: false,
		{Decks: 2, Piles: 10, Deals: 3, Suits: 4}: false,
	} {
		if got := player.See(v.Deal(1)).Calibrated(); got != want {
			t.Errorf("%+v: got %v", v, got)
		}
	}
}

func TestJudgementsAddUp(t *testing.T) {
	costs := 0
	for _, suits := range []int{4, 2, 1} {
		p := normalWith(suits).Deal(2)
		moves := sloppyGame(t, p, 2, 120)
		judgements := review(t, p, moves, 0)
		for i, j := range judgements {
			next, fall := replay(t, p, moves[i]), j.Before-j.After
			if fall < player.LeastCost && fall > 0 {
				fall = 0
			}
			if fall < 0 || j.Cost != fall || (j.Cost > 0) != (len(j.Better) > 0) {
				t.Fatalf("%+v for %v, in\n%v", j, moves[i], p)
			}
			if i+1 < len(moves) && hiddenIn(next) == hiddenIn(p) && judgements[i+1].Before != j.After {
				t.Fatalf("%+v is followed by %+v, though no card was seen", j, judgements[i+1])
			}
			if j.Cost > 0 {
				costs++
				checkEndsAtNewCard(t, p, j.Better)
				if j.Better[0] == moves[i] {
					t.Fatalf("%v is better than itself, in\n%v", moves[i], p)
				}
			}
			p = next
		}
	}
	if costs == 0 {
		t.Error("sloppy play cost nothing")
	}
}

func TestShufflingCostsNothing(t *testing.T) {
	shuffles := 0
	for _, p := range someMidGames(t) {
		var moves []card.Move
		for _, m := range p.Moves() {
			if m.From == card.Pack || m.To == card.Out {
				continue
			}
			back := card.Move{Card: m.Card, From: m.To, To: m.From}
			if q, err := replay(t, p, m).Apply(back); err == nil && q.String() == p.String() {
				moves = append(moves, m, back)
			}
		}
		best := assess(t, p, 0)
		shuffles, moves = shuffles+len(moves), append(moves, best.Line...)
		for i, j := range review(t, p, moves, 0) {
			if j.Cost != 0 || j.Before != j.After || j.After < best.Chance {
				t.Fatalf("%+v for move %d of %v, where the chance is %d, in\n%v", j, i+1, moves, best.Chance, p)
			}
		}
	}
	if shuffles == 0 {
		t.Error("no move could be taken back")
	}
}

func TestDealingBlindCosts(t *testing.T) {
	p, deal := normalWith(4).Deal(899656881), card.Move{From: card.Pack}
	judgements := review(t, p, slices.Repeat([]card.Move{deal}, 5), 0)
	if judgements[0].Cost < 10 || judgements[4].After > 10 {
		t.Errorf("got %+v", judgements)
	}
}

// givenAway returns the sum of the costs in the fair player's games of some deals.
func givenAway(t fataler, v spider.Variant, e solver.Effort, deals game.Deal) (sum player.Chance) {
	for n := range deals {
		p := v.Deal(n + 1)
		moves, _, _ := player.PlayFair(context.Background(), p, solver.Options{Effort: e})
		for _, j := range review(t, p, moves, 0) {
			sum += j.Cost
		}
	}
	return sum
}

func TestWeakerEffortsLoseMoreInReview(t *testing.T) {
	// One game's luck can hide the difference, so there are many, and they are small.
	const deals = 20
	v := spider.Variant{Decks: 1, Piles: 7, Deals: 4, Suits: 4}
	weak, better, own := givenAway(t, v, 1, deals), givenAway(t, v, 3, deals), givenAway(t, v, solver.DefaultEffort, deals)
	if weak <= better || better <= own || own != 0 {
		t.Errorf("efforts 1, 3 and 5 gave away %d, %d and %d", weak, better, own)
	}
}

func TestChancesStopWithTheirContext(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	v, deal := player.See(normalWith(4).Deal(1)), card.Move{From: card.Pack}
	_, assessed := player.Assess(ctx, v, solver.Options{})
	_, reviewed := player.Review(ctx, []player.Step{{View: v, Move: deal}}, solver.Options{})
	for _, err := range []error{assessed, reviewed} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}

// BenchmarkReview judges the first 200 moves of ten sloppy games that last so long.
func BenchmarkReview(b *testing.B) {
	for _, suits := range []int{4, 2, 1} {
		b.Run(fmt.Sprint("suits=", suits), func(b *testing.B) {
			const games, length = 10, 200
			for b.Loop() {
				var took []time.Duration
				var total time.Duration
				for n := game.Deal(1); len(took) < games; n++ {
					p := normalWith(suits).Deal(n)
					if moves := sloppyGame(b, p, 1, length); len(moves) == length {
						start := time.Now()
						review(b, p, moves, 0)
						took, total = append(took, time.Since(start)), total+time.Since(start)
					}
				}
				b.ReportMetric(total.Seconds()/games, "s/game")
				b.ReportMetric(slices.Max(took).Seconds(), "s/slowest")
			}
		})
	}
}

// BenchmarkGivenAway reviews the fair player's own games.
func BenchmarkGivenAway(b *testing.B) {
	const deals = 30
	for _, e := range []solver.Effort{1, 2, 3, 4, 5, 6} {
		b.Run(fmt.Sprint("effort=", e), func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(givenAway(b, normalWith(4), e, deals))/deals, "points/game")
			}
		})
	}
}
