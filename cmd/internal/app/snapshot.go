package app

import (
	"cmp"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/view/review"
	"xparlor/game"
)

// snapshot returns what the view may know.
func (d *desk[P, M]) snapshot() view.Snapshot[P, M] {
	s := view.Snapshot[P, M]{Surroundings: d.presenter.surroundings(d.prefs.surroundings(), d.now)}
	s.Record = view.Record{Words: d.game.Words, Stats: d.keeper.record(), Unsaved: d.keeper.unsaved(), Thinking: d.tutor.thinking()}
	if d.review != nil {
		return reviewed(s, d.review)
	}
	g := d.state.Game()
	s.Position, s.Start, s.Mark = g.Position(), g.At(0), d.tutor.marked()
	s.ID, s.Origin, s.Todays, s.Replay = g.ID, g.Origin, g.DealOf == play.DateOf(d.now), d.state.Replay()
	s.Moves, s.CanRedo, s.Won, s.BySolver = g.Cursor(), g.Cursor() < len(g.Moves()), g.Position().Won(), g.BySolver()
	s.Practice, s.Shelved = d.state.Keeping() == play.Practice, d.state.Shelved()
	if g.Cursor() > 0 {
		s.Last = &g.Moves()[g.Cursor()-1]
	}
	if s.Ended, s.Found = d.state.Ended(), (play.Finding{Grade: g.Grade, Par: d.ending.found.Par}); s.Ended && d.ending.examined {
		s.Found = d.ending.found
		s.Found.Grade = cmp.Or(s.Found.Grade, g.Grade)
	}
	s.Quiz, s.Companion, s.Peeking = g.Quiz, d.state.Companion(), d.peeking()
	s.Played, s.Ticking = g.Played, d.clock.Runs(d.now) && d.atTable() && d.state.Timed()
	s.Light, s.GivingUp, s.Verdict, s.PlayingOn = d.tutor.lightShows(), d.tutor.givingUp(), d.tutor.verdictOnStart(), d.playback.bySolver()
	if s.Result, s.Counted = s.Stats.Find(g.ID); d.state.AtStake() && d.state.Counts() {
		s.Result = d.state.Result(d.now)
	}
	return s
}

// reviewed returns a snapshot with a review's position in place of the game's.
func reviewed[P game.Position[P, M], M game.Move](s view.Snapshot[P, M], r *review.Review[P, M]) view.Snapshot[P, M] {
	shown := r.Shown()
	s.Position, s.Start, s.Lit, s.Reviewing, s.PlayingOn = shown.Position, shown.Start, shown.Lit, true, true
	s.Quiz = r.Game().Quiz
	s.Origin, s.Moves, s.Won, s.Thinking = r.Game().Origin, shown.Moves, shown.Position.Won(), s.Thinking || r.Thinking()
	if shown.Better != nil {
		s.Better = view.Mark[M]{Move: *shown.Better, Kind: view.BetterMark}
	}
	switch {
	case shown.Played == nil:
		s.Mark, s.Better = s.Better, view.Mark[M]{}
	case shown.Mistake:
		s.Mark = view.Mark[M]{Move: *shown.Played, Kind: view.MistakeMark}
	default:
		s.Mark = view.Mark[M]{Move: *shown.Played, Kind: view.PlayedMark}
	}
	return s
}
