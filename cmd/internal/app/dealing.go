package app

import (
	"math/rand/v2"

	"xparlor/cmd/internal/shell"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/game"
	"xparlor/x11/scene"
)

// start puts the first game on the table: the practice game if there is one.
// Nothing is stored or shown until the window's shape is known to be possible.
func (s *Session[P, M]) start(practice *play[P, M]) (err error) {
	shape, err := s.view.Shape(s.scale(), s.desktop.Monitors()[0].Size())
	if err != nil {
		return err
	}
	s.frame = shell.NewWindow(s.desktop, s.remembered, shape, s.scale())
	s.openStore(practice != nil)
	saved, named := s.shelved, s.opts.deal
	origin := store.Origin{Variant: s.game.chosen()}
	if named != nil {
		origin.Deal = *named
	}
	resumes := saved != nil
	if s.game.Resume != nil {
		resumes = resumes && s.game.Resume.On() && !s.game.over(saved.Position()) && (named == nil || saved.origin == origin)
	}
	switch {
	case practice != nil:
		s.begin(practice, Opened)
	case named == nil && !resumes:
		s.dealNew(origin.Variant, randomDeal(), Opened)
	case resumes && (named == nil || saved.origin == origin):
		s.resume()
	case resumes && saved.atStake():
		s.resume()
		s.goTo(origin)
	default:
		s.beginAt(origin, Opened)
	}
	s.placeFirst()
	return nil
}

// openStore opens the chosen variant's files. Unless only visiting, it takes a
// slot, and shelves the game saved there.
func (s *Session[P, M]) openStore(visiting bool) {
	first, old, err := s.game.inherited()
	if err != nil {
		s.tell(err)
	}
	s.shelved, s.visiting = nil, visiting
	if s.store = store.Open(s.game.storeName(), first, s.troubles); visiting {
		return
	}
	s.store.TakeSlot(s.game.restoring(&s.shelved))
	if s.shelved != nil {
		s.shelved.ended = s.shelved.ended || s.Stats().Outcome(s.shelved.id) != ""
	} else if old != nil {
		s.shelved, _ = s.game.newPlay(store.Origin{Layout: (*old).String()})
		s.store.Save(s.shelved.snapshot())
	}
}

func (s *Session[P, M]) closeStore() {
	for s.checking > 0 {
		s.noteHopeless(<-s.hopeless)
	}
	s.store.Close()
}

// SwitchVariant goes to the game of the variant that the settings now choose,
// and leaves the one on the table saved.
func (s *Session[P, M]) SwitchVariant() {
	if s.game.chosen() == s.play.origin.Variant {
		return
	}
	s.persist()
	s.closeStore()
	if s.openStore(false); s.shelved != nil {
		s.resume()
	} else {
		s.dealNew(s.game.chosen(), randomDeal(), Dealt)
	}
}

func (s *Session[P, M]) resume() {
	saved := s.shelved
	s.shelved = nil
	s.begin(saved, Opened)
}

func (s *Session[P, M]) begin(p *play[P, M], kind ChangeKind) {
	if s.play != nil {
		s.notice = ui.Notice{}
	}
	if s.leaving != nil {
		s.end(s.leaving)
		s.leaving = nil
	}
	s.play, s.standIn, s.coaching, s.party = p, kind == Waiting, coaching[M]{}, party{}
	s.coach.Forget()
	s.persist()
	s.view.Changed(Change[P, M]{Kind: kind})
	s.Refit()
	if s.notice.Text == "" && !s.standIn {
		s.announce()
	}
	s.consult()
}

func (s *Session[P, M]) beginAt(origin store.Origin, kind ChangeKind) {
	p, err := s.game.newPlay(origin)
	if err != nil {
		s.Refuse(err)
		return
	}
	s.begin(p, kind)
}

func randomDeal() game.Deal { return 1 + rand.N(game.MaxDeal) }

func (s *Session[P, M]) dealAfter(origin store.Origin) game.Deal {
	if next := s.game.variant(origin.Variant).Next; next != nil && origin.Numbered() {
		return next(origin.Deal)
	}
	return randomDeal()
}

// dealNew begins a deal, or the first after it that can be won.
func (s *Session[P, M]) dealNew(variant string, deal game.Deal, kind ChangeKind) {
	if origin := (store.Origin{Variant: variant, Deal: deal}); s.opts.winnable.On() {
		s.seekWinnable(origin, kind)
	} else {
		s.beginAt(origin, kind)
	}
}

// unlessAtStake does something that ends the game in progress, and first asks
// if that would throw moves away.
func (s *Session[P, M]) unlessAtStake(question, verb string, do func()) {
	if s.visiting {
		s.closeStore()
		s.openStore(false)
	}
	text := "The game in progress will count as a loss."
	switch {
	case s.play.practice && s.shelved.atStake() && s.game.Resume == nil:
		text = "Your saved game will count as a loss."
	case !s.play.atStake():
		do()
		return
	}
	s.Confirm(question, text, verb, do)
}

// Confirm asks before it does something. Besides Return, y and any given keys agree.
func (s *Session[P, M]) Confirm(question, text, verb string, do func(), keys ...scene.Code) {
	s.Show(&ui.Dialog{Title: question, Width: 340, Rows: ui.Fixed(ui.Row{Text: text}), Buttons: []ui.Choice{
		{Label: verb, Do: do, Keys: append(keys, 'y')},
		{Label: "Cancel", Keys: []scene.Code{'n'}},
	}})
}

// NewGame leaves the game for a new deal, and asks first if moves would be lost.
// The loss waits for that deal, as the player may quit while it is looked for.
func (s *Session[P, M]) NewGame() {
	s.unlessAtStake("Start a new game?", "New game", func() {
		if s.game.NewGameIsLoss || s.play.atStake() {
			s.leaving = s.play
		}
		s.dealNew(s.play.origin.Variant, s.dealAfter(s.play.origin), Dealt)
	})
}

// EndAndDeal counts the game on the table with no question, and starts a new one.
func (s *Session[P, M]) EndAndDeal() {
	s.forfeit(s.play)
	s.NewGame()
}

// Replay leaves the game for a new one from the same start.
func (s *Session[P, M]) Replay() {
	s.forfeit(s.play)
	if p, err := s.game.newPlay(s.play.origin); err == nil {
		p.practice = s.play.practice
		s.begin(p, Dealt)
	}
}

// EndAndQuit counts the game and quits, so that the next start deals anew.
func (s *Session[P, M]) EndAndQuit() {
	if s.Quit(); s.play.practice || len(s.play.Moves()) == 0 {
		return
	}
	s.forfeit(s.play)
	s.store.Discard()
}

func (s *Session[P, M]) goTo(origin store.Origin) {
	s.unlessAtStake("Go to "+s.game.label(origin)+"?", "Go", func() {
		s.forfeit(s.play)
		s.beginAt(origin, Dealt)
	})
}
