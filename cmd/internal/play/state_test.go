package play

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"xparlor/game"
)

// count is a game of counting down from 3 to exactly 0, by ones or twos. Below 0 it is at a dead end.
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
	if p%100 <= 0 || p%100 > 3 {
		return nil
	}
	return []step{1, 2}
}

// The hundreds only tell one deal from another.
func (p count) Won() bool      { return p%100 == 0 }
func (p count) String() string { return fmt.Sprint(int(p)) }

func (p count) DeadEnd() error {
	if p%100 > 3 {
		return game.ErrDeadEnd
	}
	return nil
}

// player plays at a table, and keeps its books as a window and its files would.
type player struct {
	*State[count, step]
	now     time.Time
	record  *Record
	facts   []Fact
	saved   *Save
	waiting map[Origin]Save
	asked   Consent // by the last question
}

func newPlayer(counting Counting[count, step], keeping Keeping) *player {
	rules := Rules[count, step]{Variant: OnlyVariant(func(n game.Deal) count { return 100*count(n) + 3 }), Counting: counting,
		ParseMove: func(text string) (step, error) { return step(text[0] - '0'), nil },
		Parse: func(text game.Text) (p count, err error) {
			_, err = fmt.Sscan(text.Content()[0].Text, &p)
			return p, err
		}}
	p := &player{record: &Record{}, now: time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC), waiting: map[Origin]Save{}}
	p.State = NewState(rules, rand.New(rand.NewPCG(1, 1)), func() *Record { return p.record })
	p.follow(p.Open(p.start(Origin{Deal: 1}), keeping, Opened, p.now), nil)
	return p
}

func (p *player) start(origin Origin) *Game[count, step] {
	g, _ := p.rules.Start(origin)
	return g
}

func (p *player) follow(c Change[count, step], err error) {
	if stake, ok := errors.AsType[Stake](err); ok {
		p.asked = stake.Consent
	}
	p.record, p.facts = p.record.With(c.Facts...), append(p.facts, c.Facts...)
	if c.Save != nil {
		p.saved = new(throughJSON(c.Save()))
		p.saved.Touched = c.Save().Touched
	}
	if c.Discard {
		p.saved = nil
	}
}

func throughJSON[T any](value T) (back T) {
	text, err := json.Marshal(value)
	if err = cmp.Or(err, json.Unmarshal(text, &back)); err != nil {
		panic(err)
	}
	return back
}

// setAside goes to a deal as to today's, and takes up any game of it that waits.
func (p *player) setAside(origin Origin) {
	if own := p.Own(); own.Counts() && own.Game().Origin == origin {
		p.follow(p.Unshelve(), nil)
		return
	} else if own.AtStake() {
		p.waiting[own.Game().Origin] = own.SaveNow().Save()
	}
	next := p.start(origin)
	if save, waits := p.waiting[origin]; waits {
		next, _ = p.rules.Restore(save)
		delete(p.waiting, origin)
	}
	p.follow(p.Open(next, Saved, Opened, p.now), nil)
}

// do does one thing. With a "!" it carries the consent that was last asked for, however long ago.
func (p *player) do(action string) {
	action, agrees := strings.CutSuffix(action, "!")
	consent := Consent("")
	if agrees {
		consent = p.asked
	}
	leave := func(way Way, to Origin) { p.follow(p.Leave(way, p.start(to), consent, p.now)) }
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
		p.follow(p.Help(), nil)
	case "new":
		leave(NewDeal, p.RandomDeal(""))
	case "again":
		leave(SameDeal, g.Origin)
	case "first":
		leave(Elsewhere, Origin{Deal: 1})
	case "today":
		p.setAside(p.rules.DealOfDay(p.now, ""))
	case "resume":
		p.setAside(Origin{Deal: 1})
	case "giveup":
		p.follow(p.GiveUp(g.Cursor(), slices.Repeat([]step{1}, int(g.Position()%100)%99), consent, p.now))
	case "autoplay":
		p.follow(p.GiveUp(0, []step{1, 2}, consent, p.now))
	case "try":
		p.follow(p.Practise(p.start(g.CopyOf), p.now), nil)
	case "pastestart":
		p.follow(p.Practise(p.start(Origin{Layout: g.At(0).String()}), p.now), nil)
	case "back":
		p.follow(p.Unshelve(), nil)
	case "end":
		if leave(Out, g.Origin); p.Keeping() == Preview {
			p.do("quit")
		}
	case "quit":
		p.follow(p.SaveNow(), nil)
		next := p.start(p.RandomDeal(""))
		if p.saved != nil {
			next, _ = p.rules.Restore(*p.saved)
		}
		p.follow(p.Open(next, Saved, Opened, p.now), nil)
	case "reset":
		p.follow(Change[count, step]{Facts: []Fact{{Reset: DateOf(p.now)}}}, nil)
	case "wait":
		p.Spend(time.Minute)
	case "night":
		p.now = p.now.AddDate(0, 0, 1)
	case "ahead":
		p.now = p.now.AddDate(1, 0, 0)
	case "mend":
		p.now = p.now.AddDate(-1, 0, 0)
	default:
		panic(action)
	}
}

func (p *player) doAll(actions string) *player {
	for action := range strings.FieldsSeq(actions) {
		p.do(action)
	}
	return p
}

var (
	plain  = Counting[count, step]{}
	strict = Counting[count, step]{Untouched: true}
	stuck  = Counting[count, step]{Stuck: func(p count) bool { return p.DeadEnd() != nil }}
	scored = Counting[count, step]{Score: func(p count) (int, bool) { return 10 * ((103 - int(p)%100) % 100), true }}
)

// told returns a result in a few words.
func told(r Result) string {
	text := string(r.Outcome)
	if r.Helped {
		text += "+help"
	}
	if r.Replay {
		text += "+replay"
	}
	return text
}

func TestHowGamesCount(t *testing.T) {
	for _, c := range []struct {
		counting Counting[count, step]
		keeping  Keeping
		actions  string
		want     string // the results, then the saved moves
	}{
		{plain, Saved, "1 2", "[win] [1 2]"},
		{plain, Saved, "1 2 undo redo restart 2 1 quit undo redo", "[win] [2 1]"},
		{plain, Saved, "1 quit quit", "[] [1]"},
		{plain, Saved, "new first", "[] []"},
		{plain, Saved, "1 new first giveup autoplay end", "[] [1]"},
		{plain, Saved, "1 undo new new!", "[loss] []"},
		{plain, Saved, "1 new new! 1 new!", "[loss] [1]"},
		{plain, Saved, "1 giveup giveup! redo redo new", "[loss] []"},
		{plain, Saved, "giveup redo giveup autoplay", "[loss] [1 2]"},
		{plain, Saved, "giveup quit autoplay", "[loss] [1 2]"},
		{plain, Saved, "2 1 autoplay", "[win] [2 1]"},
		{plain, Saved, "2 1 autoplay autoplay!", "[win] [1 2]"},
		{plain, Saved, "1 end end!", "[loss] []"},
		{plain, Saved, "1 try 2 1 try 2 back 2", "[win] [1 2]"},
		{plain, Saved, "1 try 2 new", "[] [1]"},
		{plain, Saved, "1 try 2 new new!", "[loss] []"},
		{strict, Saved, "try 1 new", "[] []"},
		{strict, Saved, "new first new", "[loss] []"},
		{strict, Saved, "today new", "[] []"},
		{stuck, Saved, "2 2 undo 1", "[loss] [2 1]"},
		{strict, Practice, "1 2 again 1 giveup", "[] none"},

		// Today's deal costs nothing.
		{strict, Saved, "1 today 1 2 resume 2", "[win win] [1 2]"},
		{plain, Saved, "1 try today resume", "[] [1]"},
		// Help belongs to the deal.
		{plain, Saved, "1 hint 2", "[win+help] [1 2]"},
		{plain, Saved, "hint quit 1 2", "[win+help] [1 2]"},
		{plain, Saved, "hint new first 1 2", "[win+help] [1 2]"},
		{plain, Saved, "hint new 1 2", "[win] [1 2]"},
		{plain, Saved, "1 try hint back 2", "[win+help] [1 2]"},
		{plain, Saved, "pastestart hint back 1 2", "[win+help] [1 2]"},
		{plain, Saved, "autoplay again 1 2", "[loss win+help+replay] [1 2]"},
		{plain, Saved, "hint reset 1 2", "[win+help] [1 2]"},
		// Help after the end changes nothing, unless the player plays on.
		{plain, Saved, "1 2 hint new", "[win] []"},
		{plain, Saved, "2 2 hint undo redo quit new new!", "[loss] []"},
		{plain, Saved, "2 2 hint undo 1", "[win+help] [2 1]"},
		// A deal counts once.
		{plain, Saved, "1 2 again 2 1 again 1 new new!", "[win win+replay loss+replay] []"},
		{plain, Saved, "1 2 reset again 2 1", "[win] [2 1]"},
	} {
		p := newPlayer(c.counting, c.keeping).doAll(c.actions)
		results, saved := []string{}, "none"
		for _, r := range p.record.Recent {
			results = append(results, told(r))
		}
		if p.saved != nil {
			saved = fmt.Sprint(p.saved.Moves)
		}
		if got := fmt.Sprint(results, " ", saved); got != c.want {
			t.Errorf("%s: got %s, want %s", c.actions, got, c.want)
		}
	}
}

func TestDaysInARow(t *testing.T) {
	for actions, want := range map[string]int{
		"today":               0,
		"today 1":             1,
		"today 1 night":       1,
		"today 1 night night": 0,
		"today try 1":         0,
		"today giveup redo":   0,
		"today 2 2 quit night today 2 2 quit night today 2":       3,
		"today 1 2 night today 1 2 night today 1 night today 1 2": 4,
		"today 1 2 night today 1 night 2 today 1":                 3,
		"today night 1":            0,
		"today 1 restart new new!": 1,
		"today 1 night ahead today 1 mend today 1 night today 1": 3,
		"today 1 night night today 1":                            1,
	} {
		p := newPlayer(plain, Saved).doAll(actions)
		if got := p.record.DaysInARow(DateOf(p.now)); got != want {
			t.Errorf("%s: got %d, want %d", actions, got, want)
		}
	}
}

func TestAResultIsWhole(t *testing.T) {
	for actions, want := range map[string]string{
		"wait 1 wait 2 wait":                         "[1 2] 30 points, 0 undos, 60 s, day ",
		"1 1 restart new new!":                       "[1 1] 20 points, 1 undos, 0 s, day ",
		"1 1 undo undo 2 quit restart quit new new!": "[1 1] 20 points, 3 undos, 0 s, day ",
		"1 1 undo 2":                                 "[1 2] 30 points, 1 undos, 0 s, day ",
		"2 2 wait hint undo new new!":                "[2 2] 40 points, 1 undos, 0 s, day ",
		"1 1 restart autoplay autoplay!":             "[1 1] 20 points, 1 undos, 0 s, day ",
		"today 1 night quit 2":                       "[1 2] 30 points, 0 undos, 0 s, day 2026-12-25",
	} {
		p := newPlayer(scored, Saved).doAll(actions)
		r := p.facts[slices.IndexFunc(p.facts, func(f Fact) bool { return f.Result != nil })].Result
		got := fmt.Sprintf("%v %d points, %d undos, %d s, day %s", r.Line, r.Score.Value, r.Undos.Value, r.Seconds, r.Day)
		if got != want || r.Moves != len(r.Line) || p.record.BestScore("") != r.Score.Value {
			t.Errorf("%s: got %s, want %s", actions, got, want)
		}
	}
}

func TestAReplaySetsABestOnlyIfTheDealWasNeverHelped(t *testing.T) {
	for actions, want := range map[string]int{"1 1 1 again 1 2": 2, "1 1 1 hint again 1 2": 3} {
		r := newPlayer(plain, Saved).doAll(actions).record
		if r.Bests[""].Moves.Value != want || r.Wins != 1 || r.Streak != 1 || r.Replays != 1 {
			t.Errorf("%s: %+v, %+v", actions, r.Totals, r.Bests)
		}
	}
}

// tally counts as a person would who watched the table, and knew only the rules of the manual.
type tally struct {
	Totals
	counted, helped map[Origin]bool
	days            map[Date]bool
	ended, undid    map[string]bool // by game
}

func (by *tally) count(g *Game[count, step], won bool) {
	switch {
	case by.ended[g.ID]:
	case by.counted[g.Origin]:
		by.Replays++
	case !won:
		by.Losses, by.Streak = by.Losses+1, min(by.Streak, 0)-1
	case by.helped[g.Origin]:
		by.Assisted++
	default:
		by.Wins, by.Streak = by.Wins+1, max(by.Streak, 0)+1
		if !by.undid[g.ID] {
			by.WinsWithoutUndo++
		}
	}
	by.ended[g.ID], by.counted[g.Origin] = true, true
	by.LongestWinning, by.LongestLosing = max(by.LongestWinning, by.Streak), max(by.LongestLosing, -by.Streak)
}

func (by *tally) daysInARow(now time.Time) (days int) {
	if !by.days[DateOf(now)] {
		now = now.AddDate(0, 0, -1)
	}
	for ; by.days[DateOf(now)]; now = now.AddDate(0, 0, -1) {
		days++
	}
	return days
}

func TestTheRecordAgreesWithOneWhoCountsByHand(t *testing.T) {
	actions := strings.Fields("1 1 1 2 2 2 undo redo restart hint new new! again again! first first! today today resume " +
		"giveup giveup! autoplay autoplay! end end! quit try back night night ahead mend")
	rapid.Check(t, func(t *rapid.T) {
		p := newPlayer(plain, Saved)
		by := &tally{counted: map[Origin]bool{}, helped: map[Origin]bool{}, days: map[Date]bool{}, ended: map[string]bool{}, undid: map[string]bool{}}
		for _, action := range rapid.SliceOfN(rapid.SampledFrom(actions), 1, 300).Draw(t, "actions") {
			table, own, practice := p.Game(), p.Own().Game(), p.Keeping() == Practice
			cursor, begun, asked := table.Cursor(), own.Begun(), p.asked
			agreed := strings.HasSuffix(action, "!") && asked == Consent(own.ID)
			mayPlay := p.MayGiveUp(map[bool]int{true: cursor}[strings.HasPrefix(action, "giveup")], map[bool]Consent{true: asked}[strings.HasSuffix(action, "!")]) == nil
			p.do(action)

			switch verb := strings.TrimSuffix(action, "!"); {
			case verb == "hint":
				by.helped[table.Origin] = true
			case verb == "giveup" || verb == "autoplay":
				if mayPlay && !practice {
					if begun && !agreed && !by.ended[own.ID] {
						t.Fatal("the solver took a game over unasked")
					}
					by.count(own, false)
				}
				by.helped[table.Origin] = by.helped[table.Origin] || mayPlay
			case verb == "new" || verb == "first" || !practice && (verb == "again" || verb == "end"):
				if begun && agreed {
					by.count(own, false)
				}
			case practice:
			case table.Cursor() < cursor:
				by.undid[table.ID] = true
			case table.Cursor() > cursor:
				if verb != "redo" && fmt.Sprint(table.Origin.Deal) == p.now.Format("2006010200") {
					by.days[DateOf(p.now)] = true
				}
				if table.Position().Won() {
					by.count(table, true)
				}
			}

			if got := p.record.DaysInARow(DateOf(p.now)); p.record.Totals != by.Totals || got != by.daysInARow(p.now) {
				t.Fatalf("after %s the record has %+v and %d days, and the tally %+v and %d", action, p.record.Totals, got, by.Totals, by.daysInARow(p.now))
			}
			_, waits := p.waiting[own.Origin]
			if begun && !by.ended[own.ID] && !waits && (p.saved == nil || p.saved.ID != own.ID || len(p.saved.Moves) == 0) {
				t.Fatalf("%s dropped a game that is neither counted nor saved", action)
			}
		}

		// The facts alone give the same record, even if a kill brings each twice.
		again := &Record{}
		for _, f := range p.facts {
			again.Add(throughJSON(f))
			again.Add(throughJSON(f))
		}
		if !reflect.DeepEqual(again, p.record) {
			t.Fatalf("the facts give %+v, and not %+v", again.Totals, p.record.Totals)
		}
	})
}
