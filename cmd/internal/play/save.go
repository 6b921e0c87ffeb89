package play

import (
	"errors"
	"time"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/game"
)

// Save is a game in progress, with its moves in text form.
type Save struct {
	ID string `json:"id"`
	Origin
	Cursor   int              `json:"cursor"`
	Seconds  int              `json:"seconds"`
	Undos    Number           `json:"undos,omitzero"`
	Day      Date             `json:"day,omitempty"`
	Assisted bool             `json:"assisted,omitempty"`
	Ended    bool             `json:"ended,omitempty"`
	Grade    grade.Grade      `json:"grade,omitempty"`
	Solvers  int              `json:"solvers,omitempty"` // how many of the last moves are the solver's
	Moves    []string         `json:"moves"`
	Longest  []string         `json:"longest,omitempty"` // a longer line, which was taken back
	Undone   []Detour[string] `json:"undone,omitempty"`

	// Touched is when the game was dealt or last played. It is kept as the file's time.
	Touched time.Time `json:"-"`
}

// Unfinished reports whether the game has moves, and is yet to be counted.
func (s Save) Unfinished() bool { return len(s.Moves) > 0 && !s.Ended }

// Abandoned returns the result of a game that has to make room for others.
func (s Save) Abandoned() Result {
	line := s.Moves
	if len(s.Longest) > len(line) {
		line = s.Longest
	}
	return Result{ID: s.ID, Origin: s.Origin, Outcome: Unfinished, Date: DateOf(s.Touched), Day: s.Day, Helped: s.Assisted,
		Moves: len(line), Seconds: s.Seconds, Undos: s.Undos, Line: line}
}

// saver returns a function that any goroutine may call for the game as it is now.
func (g *Game[P, M]) saver() func() Save {
	save := Save{ID: g.ID, Origin: g.Origin, Cursor: g.Cursor(), Seconds: int(g.Played.Seconds()), Undos: g.undos, Day: g.day,
		Assisted: g.assisted, Ended: g.ended, Solvers: len(g.Moves()) - g.own, Grade: g.Grade, Touched: g.touched}
	moves, longest, undone := g.Moves(), g.longest.moves, g.undone
	if len(longest) <= g.own {
		longest = nil
	}
	return func() Save {
		save := save
		save.Moves, save.Longest = texts(moves), texts(longest)
		for _, d := range undone {
			save.Undone = append(save.Undone, Detour[string]{d.After, texts(d.Moves)})
		}
		return save
	}
}

func texts[M game.Move](moves []M) []string {
	all := make([]string, len(moves))
	for i, m := range moves {
		all[i] = m.String()
	}
	return all
}

// Restore replays a save.
func (r Rules[P, M]) Restore(save Save) (*Game[P, M], error) {
	g, err := r.Replay(save.Origin, save.Longest)
	if err != nil {
		return nil, err
	}
	g.claim()
	g.Seek(0)
	if len(save.Moves) == 0 {
		g.History = game.NewHistory(g.Position())
	}
	if err := r.playAll(g, save.Moves); err != nil {
		return nil, err
	}
	g.Seek(len(save.Moves) - min(max(save.Solvers, 0), len(save.Moves)))
	g.claim()
	g.Seek(save.Cursor)
	if g.Cursor() != save.Cursor || save.ID == "" {
		return nil, errors.New("its id or its cursor is wrong")
	}
	g.ID, g.Grade, g.Played, g.touched = save.ID, save.Grade, time.Duration(save.Seconds)*time.Second, save.Touched
	g.undos, g.day, g.assisted, g.ended = save.Undos, save.Day, save.Assisted, save.Ended
	for _, d := range save.Undone[:min(len(save.Undone), maxDetours)] {
		detour := Detour[M]{After: d.After}
		for _, text := range d.Moves {
			if m, err := r.ParseMove(text); err == nil { // a review replays them, and stops at one that is not legal
				detour.Moves = append(detour.Moves, m)
			}
		}
		if d.After >= 0 && d.After <= len(save.Moves) {
			g.undone = append(g.undone, detour)
		}
	}
	if g.day == "" && g.Begun() && DateOf(g.touched) == g.DealOf { // format 1 did not note the day
		g.day = g.DealOf
	}
	return g, nil
}

// Replay returns a game with some moves made.
func (r Rules[P, M]) Replay(origin Origin, moves []string) (*Game[P, M], error) {
	g, err := r.Start(origin)
	if err != nil {
		return nil, err
	}
	return g, r.playAll(g, moves)
}

func (r Rules[P, M]) playAll(g *Game[P, M], moves []string) error {
	for i, text := range moves {
		if err := r.PlayText(g, text); err != nil {
			return game.Errorf("move %d: %w", i+1, err)
		}
	}
	return nil
}
