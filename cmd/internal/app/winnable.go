package app

import (
	"cmp"
	"time"

	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/ui"
	"xparlor/solver"
)

const (
	searchTime    = 5 * time.Second
	candidateTime = searchTime / 4
	// unnoticed is how long a search may hold the window, to spare the player
	// a dialog that only flickers.
	unnoticed = 40 * time.Millisecond
)

// search is the state of looking for a deal that can be won.
type search struct {
	candidate store.Origin
	kind      ChangeKind
	until     time.Time
	dialog    *ui.Dialog
}

// WinnableOnly returns the setting that makes New Game check its deals.
func (s *Session[P, M]) WinnableOnly() *Setting { return s.opts.winnable }

func (s *Session[P, M]) seekWinnable(first store.Origin, kind ChangeKind) {
	s.coaching = coaching[M]{want: wantWinnable, search: search{candidate: first, kind: kind, until: s.now.Add(searchTime)}}
	patience := time.After(unnoticed)
	for s.consult(); s.want == wantWinnable; {
		select {
		case answer := <-s.coach.Answers():
			s.learn(answer, s.now)
		case <-patience:
			s.showSearch()
			return
		}
	}
}

func (s *Session[P, M]) showSearch() {
	if s.play == nil || s.play.origin.Variant != s.search.candidate.Variant {
		searching := s.coaching
		s.beginAt(searching.search.candidate, Waiting)
		s.coaching = searching
		s.consult()
	}
	s.offerUnchecked("Dealing…", "Looking for a "+s.game.dealWord()+" that can be "+s.game.won()+".")
}

func (s *Session[P, M]) offerUnchecked(title, text string, more ...ui.Choice) {
	found := s.search
	take := func() { s.beginAt(found.candidate, found.kind) }
	s.search.dialog = &ui.Dialog{Title: title, Width: 380, Rows: ui.Fixed(ui.Row{Text: text}), Cancelled: take,
		Buttons: append([]ui.Choice{{Label: "Play an unchecked one", Do: take}}, more...)}
	s.Show(s.search.dialog)
}

// searchOn tries candidates until one must be waited for.
func (s *Session[P, M]) searchOn() {
	for found := &s.search; ; {
		left := found.until.Sub(s.now)
		p := s.game.variant(found.candidate.Variant).Deal(found.candidate.Deal)
		f, known := s.coach.Need(p, solver.AnyWin, min(cmp.Or(s.opts.budget, candidateTime), left))
		if !known {
			return
		}
		if f.Verdict == solver.Solved {
			if found.dialog != nil {
				found.dialog.Close()
			}
			s.beginAt(found.candidate, found.kind)
			return
		}
		s.coach.Forget()
		found.candidate.Deal = s.dealAfter(found.candidate)
		if left <= 0 {
			next, kind := found.candidate, found.kind
			s.want = wantNothing
			s.offerUnchecked("None found", "Five seconds found no "+s.game.dealWord()+" that can be "+s.game.won()+".",
				ui.Choice{Label: "Look again", Do: func() { s.seekWinnable(next, kind) }})
			return
		}
	}
}
