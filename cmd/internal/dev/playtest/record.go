package playtest

import (
	"context"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"xparlor/cmd/internal/app"
	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/dev/xtest"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/script"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/game"
	"xparlor/solver"
	"xparlor/x11/scene"
)

// These tests hold the record to the manual's rules of counting.

var christmas = time.Date(2026, 12, 25, 12, 0, 0, 0, time.Local)

// openAt starts a session at a time, with no animation.
func (s Subject[P, M]) openAt(t *testing.T, now time.Time, args ...string) *Alone[P, M] {
	t.Helper()
	return s.openIn(t, app.World{Chance: rand.New(rand.NewPCG(sessions.Add(1), 9)), Now: now}, nil, with(args, "-speedup", "1000", "-time", "50ms"))
}

// win wins from the position on the table, which must be possible.
func (a *Alone[P, M]) win(t *testing.T) {
	t.Helper()
	a.Make(a.subject.solve(a.Position()).Moves...)
	a.Rest()
	Expect(t, a.Position().Won(), "%v was not won", a.Origin())
	if a.Dialog() != nil {
		a.Keys("Escape")
	}
}

// dabble makes a few moves that leave the game unfinished.
func (a *Alone[P, M]) dabble(moves int) { a.Make(a.subject.solve(a.Position()).Moves[:moves]...) }

// last returns the result that was last recorded.
func (a *Alone[P, M]) last() play.Result { return a.Stats().Recent[len(a.Stats().Recent)-1] }

func testStreaks[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player, g := AtHome(t), s.New()
	for i, day := range []struct {
		after  int // days
		play   func(*Alone[P, M])
		streak int
	}{
		{0, func(a *Alone[P, M]) { a.win(t) }, 1},
		{1, func(a *Alone[P, M]) { a.dabble(5) }, 2},
		{2, func(a *Alone[P, M]) {
			a.dabble(5)
			a.Keys("ctrl+r ctrl+n Return")
			Expect(t, a.last().Moves == 5 && a.last().Day == "2026-12-27", "the loss after a restart is %+v", a.last())
			a.Keys("ctrl+t e Down Return End")
			Expect(t, a.Snapshot().Reviewing && a.Snapshot().Moves == 5, "its moves cannot be reviewed")
		}, 3},
		{3, func(a *Alone[P, M]) {
			a.dabble(1)
			a.Frame(a.now.Add(13 * time.Hour))
			a.win(t)
			Expect(t, a.last().Day == "2026-12-28" && a.last().Date == "2026-12-29", "the win after midnight is %+v", a.last())
		}, 4},
		{365, func(a *Alone[P, M]) { a.dabble(1) }, 1}, // the clock is wrong
		{4, func(a *Alone[P, M]) { a.dabble(1) }, 5},
		{5, func(*Alone[P, M]) {}, 5},
		{6, func(a *Alone[P, M]) { a.dabble(1) }, 1},
	} {
		now := christmas.AddDate(0, 0, day.after)
		a := s.openAt(t, now, s.Resume...)
		a.Keys("ctrl+d")
		if i < 2 {
			want, _, _ := player.Run(with(s.Resume, "-daily", now.Format(time.DateOnly), "-print")...)
			Expect(t, a.Position().String() == want && fmt.Sprint(a.Origin().Deal/100) == now.Format("20060102"), "on %v the deal is %d", now, a.Origin().Deal)
		}
		Expect(t, a.Snapshot().Name().String() == g.Words.Today.String(), "today's deal is called %q", a.Snapshot().Name())
		day.play(a)
		Expect(t, a.Stats().DaysInARow(play.DateOf(now)) == day.streak, "day %d: a streak of %d", day.after, a.Stats().DaysInARow(play.DateOf(now)))
		a.Close()
	}
	a := s.openAt(t, christmas, s.Resume...)
	Expect(t, a.Record() == [3]int{2, 1, 0}, "after the week: %v", a.Record())
}

func testTodayCostsNothing[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	h, a := s.Winning(t), s.openAt(t, christmas, s.Deal...)
	a.Make(h.Moves()[:2]...)
	a.Keys("ctrl+d")
	Expect(t, a.Dialog() == nil && a.Snapshot().Todays && a.Notice() == s.New().Words.Waits.String(), "going to today's deal: %q", a.Notice())
	a.Keys("ctrl+d")
	Expect(t, a.Notice() == s.New().Words.IsTodays.String(), "asking again: %q", a.Notice())
	a.dabble(1)
	today := a.Position()
	a.Pick("Take up")
	Expect(t, a.Is(h.At(2)), "the menu did not lead back")
	a.Keys("ctrl+d")
	Expect(t, a.Is(today) && a.Dialog() == nil && len(a.Stats().Recent) == 0, "today's deal was not taken up again: %v", a.Record())
}

func testHelpBelongsToTheDeal[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	h := s.Winning(t)
	hintIn := func(a *Alone[P, M], text string) {
		a.Send(scene.Paste{Text: text})
		a.Settle()
		Expect(t, a.Snapshot().Practice, "the copy did not open: %q", a.Notice())
		a.Keys("ctrl+h")
		a.Settle()
		a.Pick("Back to my game")
	}
	for name, help := range map[string]func(*Alone[P, M], *Player) *Alone[P, M]{
		"a pasted copy": func(a *Alone[P, M], _ *Player) *Alone[P, M] {
			a.Keys("ctrl+c")
			hintIn(a, a.Copied)
			return a
		},
		"a bare position": func(a *Alone[P, M], _ *Player) *Alone[P, M] {
			a.Settle()
			hintIn(a, a.Position().String())
			return a
		},
		"another window": func(a *Alone[P, M], player *Player) *Alone[P, M] {
			a.Settle()
			other := s.openAt(t, christmas, with(s.Resume, "-load", player.Write("copy", h.At(1).String()))...)
			other.Keys("ctrl+h")
			other.Settle()
			other.Close()
			return a
		},
		"the solver's play": func(a *Alone[P, M], _ *Player) *Alone[P, M] {
			a.Keys("ctrl+p Return")
			a.Rest()
			a.Keys("ctrl+n")
			a.Close()
			return s.openAt(t, christmas, s.Deal...)
		},
	} {
		player := AtHome(t)
		a := s.openAt(t, christmas, s.Deal...)
		a.Make(h.Moves()[:2]...)
		a = help(a, player)
		a.win(t)
		r := a.Stats()
		Expect(t, a.last().Outcome == play.Win && a.last().Helped && r.Wins == 0 && len(r.Bests) == 0 && r.BestScore(a.Origin().Variant) < 1000,
			"after %s: %+v, %+v", name, a.last(), r.Totals)
		a.Close()
	}
}

func testReplays[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	player := AtHome(t)
	a := s.openAt(t, christmas, s.Resume...)
	copied := func() string {
		a.Do(view.CopyResult)
		a.Settle()
		a.Keys("x")
		return a.Copied
	}
	a.Keys("ctrl+d")
	a.win(t)
	first := copied()
	a.Keys("ctrl+t Down Down Down Down Return")
	Expect(t, strings.HasPrefix(a.Snapshot().Name().String(), "Replay"), "the second game is called %q", a.Snapshot().Name())
	a.win(t)
	stats := player.Stats(s.Resume...)
	Expect(t, stats["wins"] == 1 && stats["streak"] == 1 && stats["games"] == 1 && stats["replays"] == 1 && stats["wins-without-undo"] == 1, "%v", stats)

	variant, _ := s.New().Rules.Variant(a.Origin().Variant)
	par := a.last().Found.Par
	Expect(t, strings.Contains(first, variant.Title.String()+" · 2026-12-25 · won") && strings.Contains(first, fmt.Sprint(" · par ", par.Value, " · ")) == par.Known &&
		!strings.Contains(first, "replay") && strings.HasSuffix(copied(), " · replay · 1 day in a row"), "the lines are %q and %q", first, a.Copied)
}

// testWholeResults moves on at once, and then quits before the solver can answer at all.
func testWholeResults[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	h, g, a := s.Winning(t), s.New(), s.openAt(t, christmas, s.Deal...)
	whole := func(r play.Result, outcome play.Outcome) {
		t.Helper()
		_, noPar := g.Aim.(coach.AnyWin[P, M])
		Expect(t, r.Outcome == outcome && r.Undos == play.Known(1) && r.Found.Verdict == solver.Solved &&
			r.Found.Grade == g.Grades.Of(t.Context(), s.Start) && r.Found.Par.Known != noPar, "%+v", r)
	}
	a.Make(h.Moves()[0])
	a.Keys("ctrl+z")
	a.Make(h.Moves()...)
	a.Do(view.NewGame)
	a.Close()
	a = s.openAt(t, christmas, s.Resume...)
	a.Settle() // on a busy machine it is this start that examines the deal
	whole(a.last(), play.Win)

	AtHome(t)
	a = s.withSolver(neverAnswers[P, M]).openAt(t, christmas, s.Deal...)
	a.Make(h.Moves()[0])
	a.Keys("ctrl+z ctrl+n Return")
	a.Close()
	a = s.openAt(t, christmas, s.Resume...)
	a.Settle()
	whole(a.last(), play.Loss)
}

// withSolver returns the subject with another solver.
func (s Subject[P, M]) withSolver(solve solver.Func[P, M]) Subject[P, M] {
	real := s.New
	s.New = func() *app.Game[P, M] {
		g := real()
		g.Solve = solve
		return g
	}
	return s
}

func neverAnswers[P, M any](ctx context.Context, _ P, _ solver.Options) solver.Result[M] {
	<-ctx.Done()
	return solver.Result[M]{}
}

func testNoStartOverwrites[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	AtHome(t)
	h, a := s.Winning(t), s.openAt(t, christmas, s.Deal...)
	a.Make(h.Moves()[0])
	a.Close()
	for n := range store.MaxWaiting + 1 {
		a = s.openAt(t, christmas.Add(time.Duration(n+1)*time.Minute), with(s.Deal[:len(s.Deal)-1], fmt.Sprint(100+n))...)
		Expect(t, a.Dialog() == nil && !a.CanUndo() && a.Notice() == s.New().Words.Waits.String(), "start %d says %q", n, a.Notice())
		if n == 0 {
			a.Pick("Take up")
			Expect(t, a.Is(h.At(1)), "the menu does not lead to the game that waits")
			a.Close()
			a = s.openAt(t, christmas.Add(time.Minute), with(s.Deal[:len(s.Deal)-1], "100")...)
		}
		a.Make(a.Position().Moves()[0])
		a.Close()
	}
	Expect(t, len(a.Stats().Recent) == 1 && a.last().Outcome == play.Unfinished && a.Record() == [3]int{}, "the record has %+v", a.Stats().Recent)
	a = s.openAt(t, christmas, s.Resume...)
	a.Keys("ctrl+t e Down Return End")
	Expect(t, a.Snapshot().Reviewing && a.Is(h.At(1)), "the game that made room has lost its moves")
}

// DaysLater has the player's programs run so many days ahead of the clock, at about noon.
func (p *Player) DaysLater(days int) {
	now := time.Now().UTC()
	offset := int32((days*24 + 12 - now.Hour()) * 3600)
	// The smallest zone file: a header, the counts of one kind of time and four letters, and that kind.
	zone := binary.BigEndian.AppendUint32(append([]byte("TZif"), make([]byte, 32)...), 1)
	zone = binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(zone, 4), uint32(offset))
	p.Env = append(p.Env, "TZ="+p.Write("zone", string(zone)+"\x00\x00DAY\x00"))
}

// testWeek plays the days' deals in a real window, and counts along.
func testWeek[P game.Position[P, M], M game.Move](t *testing.T, s Subject[P, M]) {
	x, player, rules := xtest.Start(t, Screen), NewPlayer(t), s.New().Rules
	want, first := map[string]int{}, time.Now().UTC()
	for day, plan := range []string{"win", "leave", "lose", "rest", "hint", "win again"} {
		player.DaysLater(day)
		if plan == "rest" {
			want["daily-streak"] = 0
			continue
		}
		a := player.Open(x, s.Resume...)
		a.Keys("ctrl+d")
		g, _ := rules.Start(rules.DealOfDay(first.AddDate(0, 0, day), s.variant(t)))
		s.Reaches(a, player, g.Position())
		a.Rest()
		line := s.solve(g.Position())
		for _, m := range line.Moves {
			g.Play(m)
		}
		if line.Verdict != solver.Solved {
			plan = "lose"
		}
		if plan == "leave" || plan == "lose" {
			g.Seek(2)
		} else if plan == "hint" {
			a.Keys("ctrl+h")
			a.Until("a hint", func() bool { return xtest.Count(a.Picture(), ui.Gold, 0) > 50 })
			a.Keys("Escape")
		}
		s.Play(a, g.History, 0)
		s.Reaches(a, player, g.Position())
		want["daily-streak"]++
		switch plan {
		case "lose":
			a.Keys("ctrl+r ctrl+n Return")
			want["losses"]++
		case "hint":
			want["assisted"]++
		case "win again":
			a.Keys("ctrl+q")
			expectCleanEnd(t, a)
			a = player.Open(x, s.Resume...)
			a.Keys("ctrl+d")
			s.Reaches(a, player, g.At(0))
			a.Rest()
			s.Play(a, g.History, 0)
			s.Reaches(a, player, g.Position())
			want["replays"]++
			fallthrough
		case "win":
			want["wins"]++
		}
		a.Keys("ctrl+q")
		expectCleanEnd(t, a)
		got := player.Stats(s.Resume...)
		for _, name := range strings.Fields("wins losses assisted replays daily-streak") {
			Expect(t, got[name] == want[name], "day %d, %s: %s is %d, not %d", day, plan, name, got[name], want[name])
		}
	}
}

// variant returns the one that the subject's arguments choose.
func (s Subject[P, M]) variant(t testing.TB) string {
	g := s.New()
	_, err := script.Read(&g.Game, s.Resume, script.Streams{})
	Expect(t, err == nil, "%v", err)
	return g.Variant()
}
