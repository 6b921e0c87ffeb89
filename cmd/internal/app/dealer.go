package app

import (
	"cmp"
	"time"

	"xparlor/cmd/internal/coach"
	"xparlor/cmd/internal/coach/grade"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/game"
)

// unnoticedSearch is a wait that needs no dialog: one would only flicker.
const unnoticedSearch = 60 * time.Millisecond

// dealer takes the player to another game: a new deal, a named one, today's, or one that waits.
type dealer[P game.Position[P, M], M game.Move] struct {
	*desk[P, M]
	// While a winnable deal is looked for: why, and the deal that the search has come to.
	leaving   view.Leave
	candidate play.Origin
}

// open gives the state a variant's first game: the saved one if there is one, or else a new deal.
// Unless that is named, it may only stand in for a winnable one.
func (d *dealer[P, M]) open(found savedGames[P, M], named bool) play.Change[P, M] {
	d.keeper.turnTo(found.files, found.slot)
	if found.game == nil && !named && d.prefs.wanted() != nil {
		return d.state.Open(found.fresh, play.Preview, play.Previewed, d.now)
	}
	return d.state.Open(cmp.Or(found.game, found.fresh), play.Saved, play.Opened, d.now)
}

// start follows the change that open has returned, and takes up what an earlier run left undone.
func (d *dealer[P, M]) start(first play.Change[P, M]) {
	for _, c := range d.keeper.unexamined() {
		d.examiner.Ask(c)
	}
	d.commit(first)
	if first.Kind == play.Previewed {
		d.leaving, d.candidate = view.NewGame, d.state.Game().Origin
		d.search()
	}
}

// followVariant turns to the chosen variant's own game, where each has one. It then goes on.
// It reports whether there was any turn to make.
func (d *dealer[P, M]) followVariant(then func(resumed bool)) bool {
	variant := d.game.Variant()
	if d.keeper.isCurrent(variant) {
		return false
	}
	fresh, open := d.state.RandomDeal(variant), d.keeper.opener(variant)
	d.runErrand(func() func() {
		files := open()
		files.Tidy()
		found := findSaved(d.game, files, fresh, lastPlayed...)
		return func() {
			d.keeper.adopt(variant, files)
			d.commit(d.state.Own().SaveNow())
			d.start(d.open(found, false))
			then(found.game != nil)
		}
	})
	return true
}

// startWith deals for settings that have just been kept. Another variant's game in progress is asked about.
func (d *dealer[P, M]) startWith(start view.StartWith) {
	if start.Resized {
		start.Leave.Origin.Variant = d.game.Variant()
	}
	goOn := func(old bool) {
		if start.Today {
			d.today()
		} else if old {
			d.leave(start.Leave)
		}
	}
	if !d.followVariant(goOn) {
		goOn(true)
	}
}

// next goes to the deal with the next number.
func (d *dealer[P, M]) next() {
	if origin := d.state.Game().Origin; origin.Numbered() && origin.Deal < game.MaxDeal {
		origin.Deal++
		d.leave(view.Leave{Way: play.Elsewhere, Origin: origin})
	} else {
		d.say(words.Text("There is no next number."))
	}
}

// leave asks if it must, and goes on to a search or to the next game. Nothing is counted until that begins.
func (d *dealer[P, M]) leave(l view.Leave) {
	switch err := d.state.MayLeave(l.Way, l.Consent); {
	case l.Way == play.Elsewhere && !l.Origin.Numbered() && d.accompany(l.Origin):
	case l.Way == play.Elsewhere: // which may be no loss at all
		d.goTo(l, play.DateOf(d.now), func() play.Origin { return l.Origin })
	case err != nil:
		d.show(askToLeave(err, l, d.snapshot().Record))
	case l.Way == play.Out:
		d.begin(l, nil)
	case l.Way == play.SameDeal:
		d.deal(l, d.state.Game().Origin, d.state.Game().Grade)
	case d.prefs.wanted() != nil:
		d.leaving, d.candidate = l, d.nextDeal(l)
		d.search()
	default:
		d.deal(l, d.nextDeal(l), grade.Any)
	}
}

// accompany starts a companion, for which the player's own game is only set aside. It reports false for any other start.
func (d *dealer[P, M]) accompany(origin play.Origin) bool {
	g, err := d.game.Rules.Start(origin)
	if err != nil || !d.game.Rules.Companion(g.At(0)) {
		return false
	}
	d.setAside(g, nil, play.Opened)
	return true
}

// nextDeal returns the start of a new game. A day's deal does not change the player's choice of variant.
func (d *dealer[P, M]) nextDeal(l view.Leave) play.Origin {
	switch last := d.state.Own().Game(); {
	case l.Origin.Variant != "":
		return d.state.RandomDeal(l.Origin.Variant)
	case (last.DealOf != "" || last.Quiz.Puzzle != 0) && last.Origin.Variant != d.game.Variant():
		return d.state.RandomDeal(d.game.Variant())
	default:
		return d.state.After(last.Origin)
	}
}

func (d *dealer[P, M]) deal(l view.Leave, origin play.Origin, known grade.Grade) {
	d.runErrand(func() func() {
		next, err := d.game.Rules.Start(origin)
		if err != nil { // only a file that was edited names such a game
			return func() { d.say(words.Sentence(err)) }
		}
		next.Grade = known
		return func() { d.begin(l, next) }
	})
}

// begin counts the game that is left, and deals the next; or it asks, if it has no consent.
func (d *dealer[P, M]) begin(l view.Leave, next *play.Game[P, M]) {
	change, err := d.state.Leave(l.Way, next, l.Consent, d.now)
	if err != nil {
		d.show(askToLeave(err, l, d.snapshot().Record))
		return
	}
	d.commit(change)
}

func (d *dealer[P, M]) today() {
	now := d.now
	if g := d.state.Game(); g.DealOf == play.DateOf(now) && d.state.Keeping() == play.Saved && d.state.Ended() {
		d.announce()
		return
	}
	d.goToDay(play.DateOf(now))
}

// goToDay goes to a day's deal, at no cost to the game in progress.
func (d *dealer[P, M]) goToDay(day play.Date) {
	variant := d.state.Own().Game().Origin.Variant
	d.goTo(view.Leave{Way: play.Elsewhere}, day, func() play.Origin { return d.game.Rules.DealOfDay(day.Time(), variant) })
}

// goTo goes to a named start. If a game of it waits, or it is the deal of a free day, the player's own is only set aside.
func (d *dealer[P, M]) goTo(l view.Leave, free play.Date, where func() play.Origin) {
	own, files := d.state.Own(), d.keeper.files()
	playing, origin := own.Counts(), own.Game().Origin
	d.runErrand(func() func() {
		if l.Origin = where(); playing && l.Origin == origin {
			return d.goOn
		}
		found := findSaved(d.game, files, l.Origin, func(s play.Save) bool { return s.Origin == l.Origin && s.Unfinished() })
		return func() {
			switch {
			case found.game != nil:
				d.setAside(found.game, found.slot, play.Opened)
			case found.err != nil:
				d.say(words.Sentence(found.err))
			case found.fresh.DealOf == free:
				d.setAside(found.fresh, nil, play.Dealt)
			default:
				d.begin(l, found.fresh)
			}
		}
	})
}

// goOn answers a player who asks for the game that they have.
func (d *dealer[P, M]) goOn() {
	switch {
	case d.state.Shelved():
		d.commit(d.state.Unshelve())
	case d.state.Game().DealOf == play.DateOf(d.now):
		d.say(d.game.Words.IsTodays)
	default:
		d.say(playingThatOne)
	}
}

// resume takes up a game that waits.
func (d *dealer[P, M]) resume(id string) {
	files := d.keeper.files()
	d.runErrand(func() func() {
		saved, slot := claim(d.game, files, func(s play.Save) bool { return s.ID == id && s.Unfinished() })
		if saved == nil {
			return func() { d.say(words.Text("Another window has taken that game up.")) }
		}
		return func() { d.setAside(saved, slot, play.Opened) }
	})
}

// setAside leaves the player's own game saved, with no loss, for another that has a slot or is to get one.
func (d *dealer[P, M]) setAside(next *play.Game[P, M], slot *store.Slot, kind play.ChangeKind) {
	own := d.state.Own()
	left, waits := own.Game(), own.AtStake()
	d.commit(own.SaveNow())
	d.keeper.turnTo(d.keeper.files(), slot)
	d.commit(d.state.Open(next, play.Saved, kind, d.now))
	if waits {
		d.offerWayBack(left.ID, left.Origin)
	}
}

// offerWayBack says that a game waits, and has this one's ending lead to it too.
func (d *dealer[P, M]) offerWayBack(id string, origin play.Origin) {
	d.ending.wayBack = []ui.Choice{{Label: resumeLabel(d.game.Words, origin), Intent: view.Resume(id)}}
	if d.state.Ended() {
		d.announce()
	} else {
		d.say(d.game.Words.Waits, d.ending.wayBack...)
	}
}

// search looks for a deal that can be won, from the candidate on.
func (d *dealer[P, M]) search() {
	first, grade := d.candidate, *d.prefs.wanted()
	variant, _ := d.game.Rules.Variant(first.Variant)
	after := func(n game.Deal) game.Deal {
		d.candidate = d.state.After(play.Origin{Variant: first.Variant, Deal: n})
		return d.candidate.Deal
	}
	d.tutor.ask(&coach.Search[P, M]{Candidate: first.Deal, Deal: variant.Deal, After: after, Until: d.now.Add(coach.SearchTime), Grade: grade})
	d.presenter.show(d.searchDialog(words.Text("Dealing…"), d.game.Words.Searching[grade]), d.now.Add(unnoticedSearch), d.snapshot())
}

func (d *dealer[P, M]) found(f coach.Found) {
	if f.Winnable {
		d.playCandidate(*d.prefs.wanted())
		return
	}
	d.show(d.searchDialog(words.Text("None found"), d.game.Words.NoneFound[*d.prefs.wanted()], ui.Choice{Label: words.Text("Look again"), Intent: view.LookAgain}))
}

// playCandidate deals the one that the search has come to, which may be known to have a grade.
func (d *dealer[P, M]) playCandidate(known grade.Grade) {
	d.tutor.ask(nil)
	d.show(nil)
	d.deal(d.leaving, d.candidate, known)
}

// searchDialog can be cancelled, unless there is no game to go back to.
func (d *dealer[P, M]) searchDialog(title, text words.Message, more ...ui.Choice) *ui.Dialog {
	dialog := &ui.Dialog{Title: title, Width: 400, Rows: ui.Fixed(ui.Row{Text: text}), Cancel: view.PlayUnchecked,
		Buttons: append([]ui.Choice{{Label: words.Text("Play an unchecked one"), Intent: view.PlayUnchecked}}, more...)}
	if d.state.Keeping() != play.Preview {
		dialog.Cancel, dialog.Buttons = view.StopThinking, append(dialog.Buttons, ui.Choice{Label: words.Text("Cancel"), Intent: view.StopThinking})
	}
	return dialog
}
