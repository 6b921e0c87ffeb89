package coach

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/cmd/internal/play"
	"xparlor/game"
	"xparlor/solver"
)

// count is a game of counting down to exactly 0, by twos or fours, or by a fatal three.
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
	return slices.DeleteFunc([]step{2, 4, 3}, func(m step) bool { return int(m) > int(p) || m == 3 && p%2 == 1 })
}

func (p count) Won() bool      { return p == 0 }
func (p count) String() string { return fmt.Sprint(int(p)) }

func (p count) DeadEnd() error {
	if p == 1 {
		return game.ErrDeadEnd
	}
	return nil
}

// oracle is a solver that counts its searches. It knows nothing from 100 up.
type oracle struct{ searches int }

func (o *oracle) solve(_ context.Context, p count, options solver.Options) (r solver.Result[step]) {
	o.searches++
	if p >= 100 {
		return r
	}
	r.Verdict, r.Optimal = [...]solver.Verdict{solver.Solved, solver.Impossible}[p%2], options.Goal == solver.BestLine
	for ; p > 1; p -= count(r.Moves[len(r.Moves)-1]) {
		if r.Optimal && p >= 4 {
			r.Moves = append(r.Moves, 4)
		} else {
			r.Moves = append(r.Moves, 2)
		}
	}
	return r
}

func (o *oracle) advise(c *Coach[count, step], task Task[count, step], h *game.History[count, step], now time.Time) Advice {
	for c.Ask(task); ; {
		advice, question := c.Consult(h, now)
		if question == nil {
			return advice
		}
		c.Learn(question.Put(context.Background(), Solvers[count, step]{Solve: o.solve}))
	}
}

func history(start count, moves ...step) *game.History[count, step] {
	h := game.NewHistory(start)
	for _, m := range moves {
		h.Play(m)
	}
	return h
}

var (
	toWin   = AnyWin[count, step]{}
	fewest  = FewestMoves[count, step]{Cost: func(count, step) int { return 1 }}
	highest = HighestScore[count, step]{Score: func(p count) int { return -int(p) }}
)

func TestAdvice(t *testing.T) {
	hint, back, now := Hint[count, step]{}, Back[count, step]{}, time.Unix(0, 0)
	search := func(first game.Deal, left time.Duration) Task[count, step] {
		return &Search[count, step]{first, func(n game.Deal) count { return count(n) }, func(n game.Deal) game.Deal { return n - 3 }, now.Add(left), 0}
	}
	for name, c := range map[string]struct {
		aim  Aim[count, step]
		task Task[count, step]
		game *game.History[count, step]
		want string
	}{
		"a hint":                      {toWin, hint, history(8), "solved 2"},
		"a hint from the best line":   {fewest, hint, history(8), "solved 4"},
		"no hint when lost":           {toWin, hint, history(7), "impossible"},
		"a hint for the score":        {highest, hint, history(7), "impossible 4"},
		"a guess":                     {toWin, hint, history(200), "undecided 2"},
		"a dead end":                  {toWin, hint, history(1), "impossible no useful move is left"},
		"no mistake":                  {toWin, back, history(8, 2), "{1 false}"},
		"a mistake":                   {toWin, back, history(20, 2, 4, 3, 2, 2), "{2 true}"},
		"a hopeless deal":             {toWin, back, history(9, 2), "{-1 true}"},
		"nothing known":               {toWin, back, history(200, 2), "{-1 false}"},
		"playing on":                  {toWin, PlayOn[count, step]{After: 1}, history(8, 4), "{solved [2 2] true}"},
		"playing from the start":      {fewest, PlayOn[count, step]{}, history(8, 2), "{solved [4 4] true}"},
		"nothing worth playing":       {toWin, PlayOn[count, step]{}, history(5), "{impossible [2 2] false}"},
		"playing on for the score":    {highest, PlayOn[count, step]{}, history(5), "{impossible [4] true}"},
		"past doubt and certain loss": {toWin, search(102, time.Second), history(2), "{96 true}"},
		"out of time":                 {toWin, search(102, 0), history(2), "{102 false}"},
	} {
		advice := new(oracle).advise(New(c.aim, time.Second, 0), c.task, c.game, now)
		got := fmt.Sprint(advice)
		if s, ok := advice.(Suggestion[step]); ok {
			got = s.Verdict.String()
			if len(s.Line) > 0 {
				got += " " + s.Line[0].String()
			} else if s.DeadEnd != nil {
				got += " " + s.DeadEnd.Error()
			}
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestAKnownLineIsFollowedWithoutSearching(t *testing.T) {
	o, c, h := new(oracle), New(toWin, time.Second, 0), history(20)
	for !h.Position().Won() {
		h.Play(o.advise(c, Hint[count, step]{}, h, time.Time{}).(Suggestion[step]).Line[0])
	}
	if o.searches != 1 {
		t.Errorf("%d searches", o.searches)
	}
}

func TestWhatFollowsALossIsLostWithoutSearching(t *testing.T) {
	o, c := new(oracle), New(toWin, time.Second, 0)
	o.advise(c, Hint[count, step]{}, history(9), time.Time{})
	c.Moved(9, 7)
	if light, question := c.Light(7); question != nil || light.Verdict != solver.Impossible {
		t.Errorf("got %+v, and the question %v", light, question)
	}
}

func TestMoreTimeReopensOnlyWhatIsUndecided(t *testing.T) {
	o, known := new(oracle), knowledge[count, step]{}
	for _, c := range []struct {
		p        count
		budget   time.Duration
		searches int
	}{{200, time.Second, 1}, {200, time.Second, 1}, {200, time.Hour, 2}, {8, time.Second, 3}, {8, time.Hour, 3}} {
		if _, question := known.need(c.p, anyWin, limit{time: c.budget}); question != nil {
			known.learn(question.Put(t.Context(), Solvers[count, step]{Solve: o.solve}))
		}
		if o.searches != c.searches {
			t.Errorf("%+v: %d searches", c, o.searches)
		}
	}
}

func TestTheLightSaysClearsBeforeTheBestLineIsKnown(t *testing.T) {
	o, c := new(oracle), New(highest, time.Second, 0)
	var got []string
	for {
		light, question := c.Light(8)
		got = append(got, fmt.Sprint(light.Known, " ", light.Verdict))
		if question == nil {
			break
		}
		c.Learn(question.Put(t.Context(), Solvers[count, step]{Solve: o.solve}))
	}
	if want := "[false undecided true solved true solved]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestExams(t *testing.T) {
	rules := play.Rules[count, step]{Variant: play.OnlyVariant(func(n game.Deal) count { return count(n) })}
	grades := grade.Scale[count]{Player: func(context.Context, count, *rand.Rand) bool { return true }, PlayOuts: 1, Easy: 1}
	for name, c := range map[string]struct {
		aim  Aim[count, step]
		deal game.Deal
		want play.Finding
	}{
		"no par":        {toWin, 4, play.Finding{Verdict: solver.Solved, Grade: grade.Easy}},
		"par in moves":  {fewest, 8, play.Finding{Verdict: solver.Solved, Grade: grade.Easy, Par: play.Known(2)}},
		"hopeless":      {fewest, 7, play.Finding{Verdict: solver.Impossible}},
		"par in points": {highest, 7, play.Finding{Verdict: solver.Impossible, Par: play.Known(-1)}},
		"undecided":     {toWin, 200, play.Finding{}},
	} {
		e := NewExaminer(rules, c.aim, Solvers[count, step]{Solve: new(oracle).solve, Grades: grades}, func() {})
		e.Ask(Case{Origin: play.Origin{Deal: c.deal}})
		e.Ask(Case{Origin: play.Origin{Deal: 2}}) // the player has moved on
		found := map[game.Deal]play.Finding{}
		for e.Busy() {
			e.Wait(t.Context())
			if exam, _ := e.Collect(); exam.Done {
				found[exam.Origin.Deal] = exam.Finding
			}
		}
		if got := found[c.deal]; got != c.want || len(found) != 2 {
			t.Errorf("%s: got %+v, want %+v", name, found, c.want)
		}
	}
}
