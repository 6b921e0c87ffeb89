package app

import (
	"context"
	"time"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/job"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/review"
	"xparlor/cmd/internal/words"
	"xparlor/game"
)

// desk is the game on the table, and the parts that follow it. Every change goes
// through commit, which hands it to each of them. None of them calls back.
type desk[P game.Position[P, M], M game.Move] struct {
	game      *Game[P, M]
	prefs     *preferences
	state     *play.State[P, M]
	keeper    *keeper[P, M]
	tutor     *tutor[P, M]
	examiner  *coach.Examiner[P, M]
	presenter *presenter[P, M]
	errand    *job.Latest[func()]
	wake      func()

	now      time.Time
	clock    play.Clock
	playback *playback            // nil while the player makes the moves
	review   *review.Review[P, M] // if set, it is on the table in place of the game
	ending   ending
	asked    bool // the game is a question that awaits its first answer
}

// commit hands a change to all who follow the game: the files, the coach and the window.
func (d *desk[P, M]) commit(change play.Change[P, M]) {
	for _, c := range d.keeper.keep(change) {
		d.examiner.Ask(c)
		d.ending.unexplained = &c.Origin
	}
	if change.Kind == play.Unmoved {
		return
	}
	if change.Begins() {
		d.playback, d.ending, d.asked = nil, ending{unexplained: d.ending.unexplained}, false
		d.examineIfShown()
	}
	d.tutor.follow(change, d.state.Game().Position())
	d.presenter.follow(change, d.snapshot())
	switch {
	case change.Kind == play.Previewed, d.playback.bySolver():
	case change.Kind == play.Played && d.tutor.checksMoves() && (d.asked || !d.state.Ended()):
		d.thinkEither(coach.Check[P, M]{}, coach.FairCheck[P, M]{})
	default:
		d.announce()
	}
}

func (d *desk[P, M]) move(m view.Move[M]) {
	if d.lit() {
		d.help()
	}
	makeMove := d.state.Move
	if m.Amends {
		makeMove = d.state.Amend
	}
	change, err := makeMove(m.Move, d.now)
	if err != nil {
		d.say(words.Sentence(err))
		return
	}
	d.commit(change)
}

func (d *desk[P, M]) seek(n int) {
	if d.lit() && n != d.state.Game().Cursor() {
		d.help()
	}
	d.commit(d.state.Seek(n, d.now))
}

func (d *desk[P, M]) undo() {
	if n := d.state.Game().Cursor(); n > 0 {
		d.seek(n - 1)
	} else {
		d.say(words.Text("There is no move to undo."))
	}
}

func (d *desk[P, M]) redo() {
	if g := d.state.Game(); g.Cursor() < len(g.Moves()) {
		d.seek(g.Cursor() + 1)
	} else {
		d.say(words.Text("There is no move to redo."))
	}
}

// finish plays out a win that needs no decision.
func (d *desk[P, M]) finish() {
	if change, found := d.state.Finish(); found {
		d.commit(change)
		d.playback = &playback{}
	}
}

// playOn makes the next move of the playback, or ends it.
func (d *desk[P, M]) playOn() {
	if g := d.state.Game(); g.Cursor() < len(g.Moves()) {
		d.seek(g.Cursor() + 1)
		return
	}
	if d.playback.bySolver() {
		d.say(d.playback.closing)
	}
	d.playback = nil
}

// practise puts a game on the table as practice, and says so.
func (d *desk[P, M]) practise(g *play.Game[P, M], notice words.Message) {
	d.commit(d.state.Practise(g, d.now))
	if d.lit() {
		d.help()
	}
	d.say(notice, backToOwn(d.state.Shelved())...)
}

// lit reports whether the light is on. It would give a question's answer away.
func (d *desk[P, M]) lit() bool { return d.prefs.Light.On() && d.state.Game().Quiz == play.Quiz{} }

// help notes that the coach has spoken about the deal. To a question, that is a wrong answer.
func (d *desk[P, M]) help() {
	d.answer(false)
	d.commit(d.state.Help())
}

// answer records the first answer to a question.
func (d *desk[P, M]) answer(right bool) {
	if g := d.state.Game(); d.asked {
		d.asked = false
		d.keeper.note(play.Fact{Answer: &play.Answer{ID: g.ID, Quiz: g.Quiz, Right: right, Date: play.DateOf(d.now)}})
	}
}

// noteMistakes has some positions of a game set as questions.
func (d *desk[P, M]) noteMistakes(from play.Origin, positions []P) {
	for _, p := range positions {
		d.keeper.note(play.Fact{Mistake: &play.Mistake{Position: p.String(), From: from, Due: play.DateOf(d.now)}})
	}
}

// noteExam completes a result.
func (d *desk[P, M]) noteExam(exam coach.Exam[P, M]) {
	if exam.Done && exam.Result.ID != "" {
		d.noteMistakes(exam.Origin, exam.Mistakes)
		d.keeper.filesOf(exam.Origin.Variant).Note(play.Fact{Finding: new(exam.Finding.For(exam.Result))})
	}
}

func (d *desk[P, M]) think(task coach.Task[P, M]) {
	d.tutor.ask(task)
	d.presenter.say(ui.Notice{Text: words.Text("Thinking…")}, d.now.Add(unnoticedThought))
}

// thinkEither sets the task that suits the coach: one for the solver, or one for the fair player.
func (d *desk[P, M]) thinkEither(usual, fair coach.Task[P, M]) {
	if d.fair() {
		usual = fair
	}
	d.think(usual)
}

// fair reports whether the coach keeps to what the player sees.
func (d *desk[P, M]) fair() bool { return d.game.CoachesFairly(d.prefs.Options, d.state.Game()) }

// peeking reports whether the coach sees cards that the player cannot.
func (d *desk[P, M]) peeking() bool {
	return d.game.Fair != nil && !d.fair() && d.game.Rules.Hiding.Count(d.state.Game().Position()) > 0
}

// stopThinking ends whatever the coach is doing or showing.
func (d *desk[P, M]) stopThinking() {
	d.playback = nil
	d.tutor.stop()
	d.say(words.Message{})
}

// clear takes all that is about this game off the table, as another is coming.
func (d *desk[P, M]) clear() {
	if d.review != nil {
		d.showReview(nil)
	}
	d.show(nil)
	d.stopThinking()
}

// showReview puts a review on the table in place of the game, or with nil the game again.
func (d *desk[P, M]) showReview(r *review.Review[P, M]) {
	if d.review != nil {
		d.review.Stop()
	}
	d.review = r
	d.presenter.layOut(play.Opened, d.snapshot())
}

func (d *desk[P, M]) say(text words.Message, choices ...ui.Choice) {
	d.presenter.say(ui.Notice{Text: text, Choices: choices}, d.now)
}

func (d *desk[P, M]) show(dialog *ui.Dialog) { d.presenter.show(dialog, d.now, d.snapshot()) }

// runErrand does work that reads files or solves, on another goroutine. What that
// returns is then called on this one, and the player's input waits until it has been.
func (d *desk[P, M]) runErrand(work func() (then func())) {
	d.errand.Start(func(context.Context) func() { return work() })
}

// atTable reports whether the game can be seen. While it cannot, its clock stands.
func (d *desk[P, M]) atTable() bool { return d.presenter.showsTable() && d.review == nil }

func (d *desk[P, M]) pass(now time.Time) {
	d.now = now
	if spent := d.clock.Lap(now); d.atTable() {
		d.state.Spend(spent)
	}
}

// lastExams is how long the results of the last games may keep a closed window's process
// alive. What is not examined by then is taken up at the next start.
const lastExams = 2 * time.Second

func (d *desk[P, M]) close() {
	d.tutor.close()
	if d.review != nil {
		d.review.Stop()
	}
	d.prefs.remember(d.presenter.close())
	d.keeper.keep(d.state.SaveNow())
	ctx, cancel := context.WithTimeout(context.Background(), lastExams)
	defer cancel()
	for d.examiner.Busy() && len(d.keeper.unexamined()) > 0 && ctx.Err() == nil {
		d.examiner.Wait(ctx)
		exam, _ := d.examiner.Collect()
		d.noteExam(exam)
	}
	d.examiner.Stop()
	d.keeper.close()
}
