package main

import (
	"fmt"
	"image"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/dev/playtest"
	"xparlor/cmd/internal/script"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/cards"
	"xparlor/cmd/internal/words"
	"xparlor/game"
	"xparlor/game/card"
	"xparlor/game/spider"
	"xparlor/solver"
	"xparlor/x11/scene"
)

// careless makes moves at random.
func careless(start position, moves int, random *rand.Rand) *game.History[position, card.Move] {
	h := game.NewHistory(start)
	for h.Cursor() < moves && len(h.Position().Moves()) > 0 {
		legal := h.Position().Moves()
		h.Play(legal[random.IntN(len(legal))])
	}
	return h
}

// reshuffled returns a game's start with the cards that the game never showed in other places.
func reshuffled(t *testing.T, h *game.History[position, card.Move], random *rand.Rand) string {
	lines, end := strings.Split(h.At(0).String(), "\n"), h.Position()
	var unseen []*string
	rows := make([][]string, len(lines))
	for i, line := range lines {
		rows[i] = strings.Fields(line)
		first, count := 1, 0
		if i == 0 {
			first, count = len(rows[0])-len(end.Pack()), len(end.Pack())
		} else if pile := i - 2; pile >= 0 && pile < len(end.Piles()) {
			count = end.FaceDown(pile)
		}
		for j := range count {
			unseen = append(unseen, &rows[i][first+j])
		}
	}
	random.Shuffle(len(unseen), func(i, j int) {
		a, b := strings.Trim(*unseen[i], "<>"), strings.Trim(*unseen[j], "<>")
		*unseen[i], *unseen[j] = strings.Replace(*unseen[i], a, b, 1), strings.Replace(*unseen[j], b, a, 1)
	})
	for i, row := range rows {
		lines[i] = strings.Join(row, " ")
	}
	expect(t, len(unseen) > 8 && strings.Join(lines, "\n") != h.At(0).String(), "nothing was reshuffled")
	return strings.Join(lines, "\n")
}

func movesText(h *game.History[position, card.Move]) string {
	return strings.Join(script.LineOf(h.Moves()), "\n")
}

func TestTheFairCoachSeesNothingHidden(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for deal := range game.Deal(3) {
		h := careless(spider.Variant{Decks: 2, Piles: 10, Deals: 5, Suits: suitCounts[deal]}.Deal(deal+1), 12, random)
		var heard [2]string
		for i, table := range []string{h.At(0).String(), reshuffled(t, h, random)} {
			player := playtest.AtHome(t)
			args := []string{"-peek=false", "-load", player.Write("table", table), "-moves", player.Write("moves", movesText(h))}
			hint, _, _ := player.Run(append(args, "-hint")...)
			review, _, _ := player.Run(append(args, "-review", "-fair")...)
			expect(t, strings.HasPrefix(hint, "# chance ") && strings.Count(review, "; chance ") == h.Cursor(), "%s%s", hint, review)
			heard[i] = hint + review
			a := subject.Open(t, args...)
			for _, keys := range []string{"ctrl+l ctrl+h", "ctrl+c", "ctrl+b"} {
				a.Keys(keys)
				a.Settle()
				heard[i] += fmt.Sprintln(a.Notice(), a.Snapshot().Lamps(ui.Modern)[0].Wordings, a.Copied)
			}
			a.Close()
		}
		expect(t, heard[0] == heard[1] && strings.Contains(heard[0], "% chance") && !strings.Contains(heard[0], "hidden"), "%s\n%s", heard[0], heard[1])
	}
}

// A fresh search after each move could lead in a circle, so the coach must keep to its line.
func TestFairHintsKeepToTheirLine(t *testing.T) {
	const long = 12
	player := playtest.AtHome(t)
	for p, hasty := range hastyGame(t.Context(), spider.Variant{Decks: 2, Piles: 10, Deals: 5, Suits: 2}.Deal(1)) {
		if len(hasty) < long {
			continue
		}
		line := assess(t.Context(), p, solver.Options{}).Line
		if len(line) < long {
			continue
		}
		a := subject.Open(t, "-peek=false", "-load", player.Write("table", p.String()))
		for _, m := range line {
			a.Keys("ctrl+h")
			a.Settle()
			expect(t, a.Snapshot().Mark.Move == m, "the hint is %v, where the line is %v", a.Snapshot().Mark.Move, line)
			a.Do(cards.Move(m))
			a.Rest()
		}
		return
	}
	t.Error("no line was long")
}

func TestAQuestionHidesNoCardInEitherLook(t *testing.T) {
	playtest.AtHome(t)
	for _, look := range []string{"modern", "original"} {
		a := subject.Open(t, "-look", look, "-puzzle", "2")
		a.Rest()
		var notices, faces []image.Rectangle
		for n := range a.Outline().All() {
			switch n.Role {
			case ui.NoticeRole:
				notices = append(notices, n.Bounds)
			case ui.CardRole:
				faces = append(faces, n.Bounds)
			}
		}
		expect(t, len(notices) == 1 && len(faces) > 10 && !slices.ContainsFunc(faces, notices[0].Overlaps), "%s: the question lies at %v, and the cards at %v", look, notices, faces)
		a.Close()
	}
}

func TestPeekingIsOwnedUpToAndRemembered(t *testing.T) {
	playtest.AtHome(t)
	a := subject.Open(t, "-peek=false", "-variation", "mini", "-deal", "2")
	a.Make(subject.Winning(t).Moves()[0])
	a.Pick("Coach sees hidden cards")
	for _, keys := range []string{"ctrl+l ctrl+h", "ctrl+b"} {
		a.Keys(keys)
		a.Settle()
		expect(t, strings.HasSuffix(a.Notice(), words.Peeked.String()), "after %s: %q", keys, a.Notice())
	}
	expect(t, a.Find("can be won, peeking") != nil, "the light does not own up")
	a.Keys("ctrl+e")
	a.Settle()
	expect(t, strings.HasSuffix(a.Find("No mistake").Name.String(), words.Peeked.String()), "the review does not own up")
	a.Close()
	expect(t, strings.Contains(playtest.ReadFile(t, store.SettingsPath("spider")), "peek true"), "it was not remembered")
}

func TestAFairReviewLeadsToTheCostliestMove(t *testing.T) {
	player, h := playtest.AtHome(t), game.NewHistory(spider.Variant{Decks: 2, Piles: 10, Deals: 5, Suits: 4}.Deal(899656881))
	for range 5 {
		h.Play(card.Move{From: card.Pack})
	}
	a := subject.Open(t, "-peek=false", "-deal", "899656881", "-moves", player.Write("moves", movesText(h)))
	a.Keys("ctrl+e")
	a.Settle()
	told, comment := a.Find("You gave away"), a.Find("Move ")
	expect(t, told != nil && strings.Contains(told.Name.String(), "Seeing no more than you, the coach ") && strings.Contains(comment.Name.String(), "This cost"), "%v; %v", told, comment)
	worst, better := a.Snapshot().Moves, a.Snapshot().Better.Move
	a.Keys("Return")
	for m, want := range map[card.Move]string{better: "That gives nothing away.", {From: card.Pack}: "That costs"} {
		a.Activate(cards.Move(m))
		a.Settle()
		expect(t, strings.HasPrefix(a.Notice(), want), "%v: %q", m, a.Notice())
		a.Keys("ctrl+z")
	}
	a.Do(view.BackToOwn)
	a.Keys("ctrl+b")
	a.Settle()
	expect(t, a.Snapshot().Moves == worst && strings.Contains(a.Notice(), "costliest"), "going back: %q", a.Notice())
}

func TestTheFairCoachInAnotherLanguage(t *testing.T) { playtest.TestWords(t, subject, "-peek=false") }

// tell names each card that a companion asks for, as it is in a real game.
func tell(a *playtest.Alone[position, card.Move], real position) {
	for pile, waits := a.Position().Unnamed(); waits; pile, waits = a.Position().Unnamed() {
		a.Keys(strings.Join(strings.Split(strings.ToLower(real.Piles()[pile].Top().String()), ""), " "))
	}
}

func TestACompanionFollowsAGameToItsEnd(t *testing.T) {
	for _, look := range []string{"modern", "original"} {
		player, real := playtest.AtHome(t), spider.Variant{Decks: 2, Piles: 10, Deals: 5, Suits: 1}.Deal(1)
		args := []string{"-look", look, "-speedup", "1000"}
		a := subject.Open(t, append(args, "-deal", "5")...)
		a.Do(cards.Move(a.Position().Moves()[0]))
		a.Pick("Follow a game elsewhere")
		a.Keys("Right Down Right Return")
		a.Keys("k h")
		a.Keys("k s")
		expect(t, a.Notice() == "The game has no suit for K♠.", "a second suit: %q", a.Notice())
		a.Keys("BackSpace")
		a.Press(words.Card(real.Piles()[0].Top()).String())
		for n := 0; !real.Won(); n++ {
			tell(a, real)
			expect(t, a.Is(real.Masked()), "the companion has\n%v\nfor\n%v", a.Position(), real)
			if n == 20 {
				a.Close()
				hint, _, _ := player.Run("-hint")
				player.Refused("-hint", "-solve")
				a = subject.Open(t, args...)
				expect(t, a.Is(real.Masked()) && strings.HasPrefix(hint, "# chance"), "it was not saved: %s", hint)
			}
			a.Keys("ctrl+h")
			a.Settle()
			expect(t, a.Snapshot().Mark.Kind == view.HintMark, "no hint: %q", a.Notice())
			real, _ = real.Apply(a.Snapshot().Mark.Move)
			a.Keys("ctrl+h")
		}
		a.Keys("ctrl+e")
		a.Settle()
		expect(t, a.Find("You gave nothing away") != nil && a.Record() == [3]int{} && len(a.Stats().Recent) == 0, "the record is %v", a.Record())
		a.Keys("Escape")
		a.Pick("Take up deal 5")
		expect(t, a.Snapshot().Moves == 1 && !a.Snapshot().Companion, "the player's own game did not wait")
	}
}

func TestACopyGivesNothingAwayButComesBackWhole(t *testing.T) {
	player := playtest.AtHome(t)
	a := subject.Open(t, subject.Deal...)
	a.Make(subject.Winning(t).Moves()[:6]...)
	a.Keys("ctrl+c")
	whole := a.Position()
	expect(t, strings.HasPrefix(a.Copied, whole.Masked().String()) && !regexp.MustCompile(`<\w`).MatchString(a.Copied), "copied:\n%s", a.Copied)
	printed, _, _ := player.Run("-load", player.Write("copy", a.Copied), "-print")
	expect(t, printed == whole.String(), "loaded:\n%s", printed)
	for _, text := range []string{a.Copied, whole.Masked().String()} { // the second is traced to the saved game
		a.Send(scene.Paste{Text: text})
		a.Settle()
		expect(t, a.Is(whole) && a.Snapshot().Practice, "pasted:\n%v", a.Position())
		a.Do(view.BackToOwn)
	}
}

// BenchmarkFairReview judges 200 moves of careless and of good play.
func BenchmarkFairReview(b *testing.B) {
	random, slowest := rand.New(rand.NewPCG(1, 1)), time.Duration(0)
	for deal := range game.Deal(20) {
		start := spider.Variant{Decks: 2, Piles: 10, Deals: 5, Suits: 4}.Deal(deal + 1)
		moves := careless(start, 200, random).Moves()
		if deal%2 == 0 {
			moves, _ = fairPlayer.Game(b.Context(), start, solver.Options{Effort: 2})
		}
		began := time.Now()
		judge(b.Context(), start, moves[:min(len(moves), 200)], solver.Options{})
		fairPlayer.Game(b.Context(), start, solver.Options{})
		slowest = max(slowest, time.Since(began))
	}
	playtest.Report(b, map[string]float64{"slowest-s": slowest.Seconds()})
}

func TestTheFairCoachFitsInEveryLanguage(t *testing.T) { playtest.TestFit(t, subject, "-peek=false") }
