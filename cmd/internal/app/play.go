package app

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"xparlor/cmd/internal/store"
	"xparlor/game"
)

// play is one game, from its deal to its end.
type play[P game.Position[P, M], M game.Move] struct {
	*game.History[P, M]
	id       string
	origin   store.Origin
	played   time.Duration
	assisted bool // the coach has helped
	ended    bool // its result is counted
	practice bool // it is neither counted nor saved
}

func (g *Game[P, M]) newPlay(origin store.Origin) (*play[P, M], error) {
	variant, ok := g.Variant(origin.Variant)
	if !ok || origin.Deal > game.MaxDeal {
		return nil, fmt.Errorf("there is no %s %d of the variant %.40q", g.dealWord(), origin.Deal, origin.Variant)
	}
	var start P
	if origin.Numbered() {
		start = variant.Deal(origin.Deal)
	} else {
		lines, err := game.ReadText(strings.NewReader(origin.Layout))
		if err != nil {
			return nil, err
		}
		if start, err = g.Parse(lines); err != nil {
			return nil, err
		}
	}
	return &play[P, M]{History: game.NewHistory(start), id: fmt.Sprintf("%016x", rand.Uint64()), origin: origin}, nil
}

// unscored reports whether the game's ending is still to be counted.
func (p *play[P, M]) unscored() bool { return !p.ended && !p.practice }

// atStake reports whether leaving would throw away moves of an unscored game.
func (p *play[P, M]) atStake() bool { return p != nil && p.unscored() && len(p.Moves()) > 0 }

// snapshot returns a function that any goroutine may call for the game as it is now.
func (p *play[P, M]) snapshot() func() store.Save {
	save := store.Save{ID: p.id, Origin: p.origin, Cursor: p.Cursor(), Seconds: int(p.played.Seconds()),
		Assisted: p.assisted, Ended: p.ended}
	moves := p.Moves()
	return func() store.Save {
		save.Moves = make([]string, len(moves))
		for i, m := range moves {
			save.Moves[i] = m.String()
		}
		return save
	}
}

// restoring returns a function that replays a save into *into.
func (g *Game[P, M]) restoring(into **play[P, M]) func(store.Save) error {
	return func(save store.Save) error {
		p, err := g.newPlay(save.Origin)
		if err != nil {
			return err
		}
		for i, text := range save.Moves {
			if err := g.playText(p, text); err != nil {
				return fmt.Errorf("move %d: %w", i+1, err)
			}
		}
		if p.Seek(save.Cursor); p.Cursor() != save.Cursor || save.ID == "" {
			return errors.New("its id or its cursor is wrong")
		}
		p.id, p.played, p.assisted, p.ended = save.ID, time.Duration(save.Seconds)*time.Second, save.Assisted, save.Ended
		*into = p
		return nil
	}
}

func (g *Game[P, M]) playText(p *play[P, M], text string) error {
	m, err := g.ParseMove(text)
	if err != nil {
		return err
	}
	if err := p.Play(m); err != nil {
		return fmt.Errorf("%v: %w", m, err)
	}
	return nil
}
