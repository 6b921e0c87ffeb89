package spider_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver"
	player "xparlor/solver/spider"
)

func normalWith(suits int) spider.Variant {
	return spider.Variant{Decks: 2, Piles: 10, Deals: 5, Suits: suits}
}

type fataler interface{ Fatalf(string, ...any) }

func read(t fataler, text string) spider.Position {
	lines, err := game.ReadText(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v", err)
	}
	p, err := spider.Parse(lines)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return p
}

func replay(t fataler, p spider.Position, moves ...card.Move) spider.Position {
	for _, m := range moves {
		next, err := p.Apply(m)
		if err != nil {
			t.Fatalf("%v: %v, in\n%v", m, err, p)
		}
		p = next
	}
	return p
}

func fairLine(t fataler, p spider.Position, e solver.Effort) []card.Move {
	line, err := player.FairLine(context.Background(), player.See(p), solver.Options{Effort: e})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return line
}

// anyDeal draws the usual size of game half the time, and else any size.
func anyDeal(t *rapid.T) spider.Position {
	v := normalWith(rapid.SampledFrom([]int{4, 2, 1}).Draw(t, "suits"))
	if rapid.Bool().Draw(t, "custom") {
		v.Decks = rapid.IntRange(1, spider.MaxDecks).Draw(t, "decks")
		v.Piles = rapid.IntRange(1, spider.MaxPiles).Draw(t, "piles")
		v.Deals = rapid.IntRange(1, spider.MaxDeals).Draw(t, "deals")
	}
	return v.Deal(game.Deal(rapid.IntRange(1, 1e5).Draw(t, "deal")))
}

// anyMidGame draws a position along a fair game, and strays from it by a few moves.
func anyMidGame(t *rapid.T) spider.Position {
	p := anyDeal(t)
	moves, _, _ := player.PlayFair(context.Background(), p, solver.Options{Effort: solver.MinEffort})
	p = replay(t, p, moves[:rapid.IntRange(0, 100).Draw(t, "percent")*len(moves)/100]...)
	for range rapid.IntRange(0, 3).Draw(t, "strays") {
		if moves := p.Moves(); len(moves) > 0 {
			p = replay(t, p, rapid.SampledFrom(moves).Draw(t, "stray"))
		}
	}
	return p
}

// shuffleUnseen deals the face-down cards and the pack again, among themselves.
func shuffleUnseen(t *rapid.T, p spider.Position) spider.Position {
	unseen, aCard := regexp.MustCompile(`Pack:.*|<..>`), regexp.MustCompile(`\w[CDHS]`)
	cards := aCard.FindAllString(strings.Join(unseen.FindAllString(p.String(), -1), " "), -1)
	cards = rapid.Permutation(cards).Draw(t, "unseen")
	return read(t, unseen.ReplaceAllStringFunc(p.String(), func(part string) string {
		return aCard.ReplaceAllStringFunc(part, func(string) (next string) {
			next, cards = cards[0], cards[1:]
			return next
		})
	}))
}

// ahead counts what cannot be undone: it grows when a card is turned, the pack is dealt or a suit removed.
func ahead(p spider.Position) int {
	n := len(p.Removed()) - len(p.Pack())
	for pile := range p.Piles() {
		n -= p.FaceDown(pile)
	}
	return n
}

func TestFairLineIgnoresUnseenCards(t *testing.T) {
	differed := 0
	rapid.Check(t, func(t *rapid.T) {
		p := anyMidGame(t)
		q := shuffleUnseen(t, p)
		if p.String() != q.String() {
			differed++
		}
		if player.See(p) != player.See(q) {
			t.Fatalf("the views differ of\n%v\n%v", p, q)
		}
		// From effort 4, the player tries the cards that might be turned.
		effort := rapid.SampledFrom([]solver.Effort{2, 4}).Draw(t, "effort")
		if a, b := fairLine(t, p, effort), fairLine(t, q, effort); !slices.Equal(a, b) {
			t.Fatalf("%v for\n%v\n%v for\n%v", a, p, b, q)
		}
	})
	if differed == 0 {
		t.Error("no shuffle moved a card")
	}
}

func TestFairLineEndsAtItsFirstAdvance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyMidGame(t)
		line := fairLine(t, p, 2)
		for i, m := range line {
			next := replay(t, p, m)
			if (ahead(next) > ahead(p)) != (i == len(line)-1) {
				t.Fatalf("move %d of %v, in\n%v", i+1, line, p)
			}
			p = next
		}
	})
}

func TestPlayFairFollowsFairLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyDeal(t)
		moves, won, err := player.PlayFair(context.Background(), p, solver.Options{Effort: solver.MinEffort})
		var lines []card.Move
		for line := fairLine(t, p, solver.MinEffort); len(line) > 0; line = fairLine(t, p, solver.MinEffort) {
			p, lines = replay(t, p, line...), append(lines, line...)
		}
		if err != nil || won != p.Won() || !slices.Equal(moves, lines) {
			t.Fatalf("got %v, %v, %v; want %v, which ends in\n%v", moves, won, err, lines, p)
		}
	})
}

func TestFairEndings(t *testing.T) {
	const suit = " KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
	for name, c := range map[string]struct{ position, want string }{
		"the last suit":     {"Removed: S S S\n: KS QS JS TS 9S 8S 7S\n: 6S 5S 4S 3S 2S AS", "[6S 2 1 KS 1 out]"},
		"a won game":        {"Removed: S S S S\n:\n:", "[]"},
		"no move":           {"Removed: S S S\n: AS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S KS", "[]"},
		"too few to remove": {"Pack:" + suit + "\nRemoved: S S\n:" + suit, "[deal]"},
	} {
		if got := fmt.Sprint(fairLine(t, read(t, c.position), solver.DefaultEffort)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestEffortOutOfRangeIsTheNearest(t *testing.T) {
	p := normalWith(4).Deal(1)
	for asked, meant := range map[solver.Effort]solver.Effort{-1: solver.MinEffort, 0: solver.DefaultEffort, 10: solver.MaxEffort} {
		if got, want := fairLine(t, p, asked), fairLine(t, p, meant); len(got) == 0 || !slices.Equal(got, want) {
			t.Errorf("effort %d: got %v, want %v", asked, got, want)
		}
	}
}

func TestFairPlayStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	p := normalWith(4).Deal(1)
	if line, err := player.FairLine(ctx, player.See(p), solver.Options{Effort: solver.MaxEffort}); line != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("FairLine gave %v, %v", line, err)
	}
	if moves, won, err := player.PlayFair(ctx, p, solver.Options{Effort: solver.MaxEffort}); moves != nil || won || !errors.Is(err, context.Canceled) {
		t.Errorf("PlayFair gave %v, %v, %v", moves, won, err)
	}
}

// watchedContext notes whether a search polls it from any goroutine but the test's own.
type watchedContext struct {
	context.Context
	test      string
	elsewhere atomic.Bool
}

func (c *watchedContext) Err() error {
	if !bytes.Contains(debug.Stack(), []byte(c.test)) {
		c.elsewhere.Store(true)
	}
	return nil
}

func TestOneJobUsesOneCore(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	for jobs, want := range map[int]bool{1: false, 2: true} {
		ctx := &watchedContext{Context: t.Context(), test: t.Name()}
		for n := range game.Deal(5) {
			player.FairLine(ctx, player.See(normalWith(4).Deal(n+1)), solver.Options{Jobs: jobs})
		}
		if got := ctx.elsewhere.Load(); got != want {
			t.Errorf("with %d jobs, another goroutine searched: %v", jobs, got)
		}
	}
}
