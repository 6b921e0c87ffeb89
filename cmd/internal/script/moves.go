package script

import (
	"xparlor/cmd/internal/play"
	"xparlor/game"
)

// playMoves makes the moves of a file, in a game that stands at start.
func (s *Game[P, M]) playMoves(g *play.Game[P, M], start P, text game.Text) error {
	moves, err := s.Notation(start, text)
	for i := 0; i < len(moves) && err == nil; i++ {
		err = g.Play(moves[i])
	}
	return err
}
