package app

import (
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
)

// Play makes a move, or says why not.
func (s *Session[P, M]) Play(m M) bool {
	before := s.Position()
	if err := s.play.Play(m); err != nil {
		s.Refuse(err)
		return false
	}
	s.moved(Change[P, M]{Played, before, m})
	return true
}

// CanUndo reports whether a move has been made.
func (s *Session[P, M]) CanUndo() bool { return s.play.Cursor() > 0 }

// CanRedo reports whether a move has been undone.
func (s *Session[P, M]) CanRedo() bool { return s.play.Cursor() < len(s.play.Moves()) }

// Undo takes back a move.
func (s *Session[P, M]) Undo() {
	if !s.jump(s.play.Cursor() - 1) {
		s.Say("There is no move to undo.")
	}
}

// Restart goes back to the deal, and keeps the moves for Redo.
func (s *Session[P, M]) Restart() { s.jump(0) }

// Redo makes the next undone move again.
func (s *Session[P, M]) Redo() {
	before, n := s.Position(), s.play.Cursor()
	if !s.play.Seek(n + 1) {
		s.Say("There is no move to redo.")
		return
	}
	s.moved(Change[P, M]{Played, before, s.play.Moves()[n]})
}

func (s *Session[P, M]) jump(n int) bool {
	if !s.play.Seek(n) {
		return false
	}
	s.moved(Change[P, M]{Kind: Jumped})
	return true
}

// moved does all that follows a change of position within a game.
func (s *Session[P, M]) moved(change Change[P, M]) {
	p, bySolver := s.Position(), s.playingOn
	s.coaching = coaching[M]{playingOn: bySolver}
	if change.Kind == Played {
		s.coach.Moved(change.Before, p)
	}
	arrived := change.Kind == Played && s.game.over(p)
	if arrived {
		s.end(s.play)
	}
	s.persist()
	s.view.Changed(change)
	if bySolver {
		return
	}
	s.notice = ui.Notice{}
	s.announce()
	if arrived {
		s.party.pending = p.Won()
		if s.game.Cost != nil || s.game.PlaysForScore {
			s.want = wantPar
		}
	}
}

// announce says so if the game is over or at a dead end.
func (s *Session[P, M]) announce() {
	p := s.Position()
	if s.game.over(p) {
		s.sayEnding("")
	} else if reason := p.DeadEnd(); reason != nil {
		s.Say(Sentence(reason.Error()), ui.Choice{Label: "Undo", Do: s.Undo}, ui.Choice{Label: "New game", Do: s.NewGame})
	}
}

// Congratulation tells of a win, and of how it counts if that is not as a plain one.
func (s *Session[P, M]) Congratulation() string {
	text := "You won in " + clock(s.play.played) + "!"
	if s.game.PlaysForScore {
		text = "Cleared in " + clock(s.play.played) + "!"
	}
	switch s.Stats().Outcome(s.play.id) {
	case store.Assisted:
		text += " It counts as assisted."
	case store.Loss:
		text += " But this game is already counted as a loss."
	}
	return text
}

func (s *Session[P, M]) sayEnding(more string, choices ...ui.Choice) {
	text := "No move is left."
	if s.Position().Won() {
		text = s.Congratulation()
	}
	if !s.game.PlaysForScore {
		choices = append(choices, ui.Choice{Label: "New game", Do: s.NewGame})
	}
	s.Say(text+more, choices...)
}
