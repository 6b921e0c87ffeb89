package play

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"xparlor/cmd/internal/store"
	"xparlor/game"
)

// count is a game of counting down to exactly 0, by ones or twos. Below 0 it is stuck.
type (
	count int
	step  int
)

func (m step) String() string { return fmt.Sprint(int(m)) }

func (p count) Apply(m step) (count, error) {
	if !slices.Contains(p.Moves(), m) {
		return p, errors.New("no such step")
	}
	return p - count(m), nil
}

func (p count) Moves() []step {
	if p <= 0 {
		return nil
	}
	return []step{1, 2}
}

func (p count) Won() bool      { return p == 0 }
func (p count) DeadEnd() error { return nil }
func (p count) String() string { return fmt.Sprint(int(p)) }

// player plays at a table, and keeps its books as the store would.
type player struct {
	*State[count, step]
	now     time.Time
	results []store.Result
	saved   *store.Save
	asked   Consent // by the last question
}

func newPlayer(counting Counting[count], keeping Keeping) *player {
	rules := Rules[count, step]{Variant: OnlyVariant(func(game.Deal) count { return 3 }), Counting: counting,
		ParseMove: func(text string) (step, error) { return step(text[0] - '0'), nil }}
	p := &player{State: NewState(rules, rand.New(rand.NewPCG(1, 1)))}
	p.follow(p.Open(p.fresh(), keeping, Opened, p.now), nil)
	return p
}

func (p *player) fresh() *Game[count, step] {
	g, _ := p.rules.Start(store.Origin{Deal: p.RandomDeal()})
	return g
}

func (p *player) follow(c Change[count, step], err error) {
	if stake, ok := errors.AsType[Stake](err); ok {
		p.asked = stake.Consent
	}
	p.results = append(p.results, c.Results...)
	if c.Save != nil {
		p.saved = new(c.Save())
	}
	if c.Discard {
		p.saved = nil
	}
}

// do does one thing. With a "!" it carries the consent that was last asked for, however long ago.
func (p *player) do(action string) {
	action, agrees := strings.CutSuffix(action, "!")
	consent := Consent("")
	if agrees {
		consent = p.asked
	}
	leave := func(way Way) { p.follow(p.Leave(way, p.fresh(), p.Keeping(), consent, p.now)) }
	switch g := p.Game(); action {
	case "1", "2":
		p.follow(p.Move(step(action[0]-'0'), p.now))
	case "undo":
		p.follow(p.Seek(g.Cursor()-1, p.now), nil)
	case "redo":
		p.follow(p.Seek(g.Cursor()+1, p.now), nil)
	case "restart":
		p.follow(p.Seek(0, p.now), nil)
	case "hint":
		p.follow(p.Assist(), nil)
	case "new":
		leave(NewDeal)
	case "goto":
		leave(Elsewhere)
	case "giveup":
		p.follow(p.GiveUp(g.Cursor(), slices.Repeat([]step{1}, max(int(g.Position()), 0)), consent, p.now))
	case "autoplay":
		p.follow(p.GiveUp(0, []step{1, 2}, consent, p.now))
	case "try":
		p.follow(p.Practise(p.fresh(), p.now), nil)
	case "back":
		p.follow(p.Unshelve(), nil)
	case "end":
		leave(Out)
		if p.Keeping() == Preview {
			p.do("quit")
		}
	case "quit":
		p.follow(p.SaveNow(), nil)
		next := p.fresh()
		if p.saved != nil {
			next, _ = p.rules.Restore(*p.saved)
		}
		p.follow(p.Open(next, Saved, Opened, p.now), nil)
	default:
		panic(action)
	}
}

func TestHowGamesCount(t *testing.T) {
	plain, strict := Counting[count]{}, Counting[count]{Untouched: true}
	stuck := Counting[count]{Stuck: func(p count) bool { return p < 0 }}
	for _, c := range []struct {
		counting Counting[count]
		keeping  Keeping
		actions  string
		want     string // the outcomes, then the saved moves
	}{
		{plain, Saved, "1 2", "[win] [1 2]"},
		{plain, Saved, "1 2 undo redo restart 2 1 quit undo redo", "[win] [2 1]"},
		{plain, Saved, "1 hint 2", "[assisted] [1 2]"},
		{plain, Saved, "1 2 hint new", "[win] []"},
		{plain, Saved, "1 quit quit", "[] [1]"},
		{plain, Saved, "new goto", "[] []"},
		{plain, Saved, "1 new goto giveup autoplay end", "[] [1]"},
		{plain, Saved, "1 undo new new!", "[loss] []"},
		{plain, Saved, "1 new new! 1 new!", "[loss] [1]"},
		{plain, Saved, "1 giveup giveup! redo redo new", "[loss] []"},
		{plain, Saved, "giveup redo giveup autoplay", "[loss] [1 2]"},
		{plain, Saved, "2 1 autoplay", "[win] [2 1]"},
		{plain, Saved, "2 1 autoplay autoplay!", "[win] [1 2]"},
		{plain, Saved, "1 end end!", "[loss] []"},
		{plain, Saved, "1 try 2 1 try 2 back 2", "[win] [1 2]"},
		{plain, Saved, "1 try 2 new", "[] [1]"},
		{plain, Saved, "1 try 2 new new!", "[loss] []"},
		{strict, Saved, "try 1 new", "[] []"},
		{strict, Saved, "new goto", "[loss] []"},
		{stuck, Saved, "2 2 undo 1", "[loss] [2 1]"},
		{strict, Practice, "1 2 new 1 giveup", "[] none"},
		{plain, SavedOnceMoved, "new hint", "[] none"},
		{plain, SavedOnceMoved, "new 1", "[] [1]"},
	} {
		p := newPlayer(c.counting, c.keeping)
		for action := range strings.FieldsSeq(c.actions) {
			p.do(action)
		}
		outcomes, saved := []store.Outcome{}, "none"
		for _, r := range p.results {
			outcomes = append(outcomes, r.Outcome)
		}
		if p.saved != nil {
			saved = fmt.Sprint(p.saved.Moves)
		}
		if got := fmt.Sprint(outcomes, " ", saved); got != c.want {
			t.Errorf("%s: got %s, want %s", c.actions, got, c.want)
		}
	}
}

func TestNoGameCountsTwiceOrIsLostUnasked(t *testing.T) {
	actions := strings.Fields("1 1 2 undo redo restart hint new new! goto goto! giveup giveup! autoplay autoplay! end end! quit try back")
	rapid.Check(t, func(t *rapid.T) {
		p := newPlayer(Counting[count]{Untouched: rapid.Bool().Draw(t, "untouched")}, Keeping(rapid.IntRange(0, 2).Draw(t, "keeping")))
		counted := map[string]bool{}
		for _, action := range rapid.SliceOfN(rapid.SampledFrom(actions), 1, 200).Draw(t, "actions") {
			id, moves, before := p.Own().Game().ID, p.Own().Game().Moves(), len(p.results)
			atStake := len(moves) > 0 && !counted[id] && p.Own().Keeping() != Practice
			agreed := strings.HasSuffix(action, "!") && p.asked == Consent(id)
			p.do(action)
			for _, r := range p.results[before:] {
				if counted[r.ID] || r.ID != id || r.Outcome == store.Loss && atStake && !agreed {
					t.Fatalf("%s counted %+v", action, r)
				}
				counted[r.ID] = true
			}
			if atStake && !counted[id] && (p.saved == nil || p.saved.ID != id || len(p.saved.Moves) == 0) {
				t.Fatalf("%s dropped a game that is neither counted nor saved", action)
			}
		}
	})
}

func TestTheClockStopsForALongPause(t *testing.T) {
	var c Clock
	start := time.Unix(1000, 0)
	c.Touch(start)
	var got []time.Duration
	for _, at := range []time.Duration{0, time.Second, time.Hour, 2 * time.Hour} {
		got = append(got, c.Lap(start.Add(at)))
	}
	if want := "[0s 1s 4m59s 0s]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}
