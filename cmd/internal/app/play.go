package app

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"time"
	"unicode"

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
	if origin.Layout == "" {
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

func (p *play[P, M]) numbered() bool { return p.origin.Layout == "" }

// atStake reports whether leaving would throw away moves of an unscored game.
func (p *play[P, M]) atStake() bool { return p != nil && !p.ended && !p.practice && len(p.Moves()) > 0 }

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

// given returns the game that the command line names, or else the game in
// progress, after the moves of -moves.
func (c *command[P, M]) given() (p *play[P, M], err error) {
	origin := store.Origin{Variant: c.game.chosen()}
	switch {
	case c.opts.load != "":
		err = c.readFile(c.opts.load, func(lines []game.Line) error {
			start, err := c.game.Parse(lines)
			if err == nil {
				origin.Layout = start.String()
				p, err = c.game.newPlay(origin)
			}
			return err
		})
	case c.opts.deal != nil:
		origin.Deal = *c.opts.deal
		p, err = c.game.newPlay(origin)
	default:
		p, err = c.inProgress()
	}
	if err == nil && c.opts.moves != "" {
		err = c.readFile(c.opts.moves, func(lines []game.Line) error { return c.game.playLines(p, lines) })
	}
	return p, err
}

func (c *command[P, M]) inProgress() (p *play[P, M], err error) {
	if len(c.opts.operands) > 0 {
		return nil, fmt.Errorf("give a %s too, or no arguments for the game in progress", c.game.dealWord())
	}
	found, err := store.Peek(c.game.storeName(), c.game.restoring(&p))
	if found || err != nil {
		return p, err
	}
	if _, old, _ := c.game.inherited(); old != nil {
		return c.game.newPlay(store.Origin{Layout: (*old).String()})
	}
	return nil, fmt.Errorf("no game is in progress: name a %s, or give -load", c.game.dealWord())
}

func (g *Game[P, M]) playLines(p *play[P, M], lines []game.Line) error {
	lines = slices.DeleteFunc(lines, func(l game.Line) bool { return l.Text == "" })
	for len(lines) > 1 && isTitle(lines[0].Text) {
		lines = lines[1:]
	}
	for _, l := range lines {
		if err := g.playText(p, l.Text); err != nil {
			return l.Errorf("%w", err)
		}
	}
	return nil
}

// isTitle tells a heading from a mistyped first move, which must not vanish. No
// move has a word longer than "deal", or starts with a word and then goes on.
func isTitle(text string) bool {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	if slices.ContainsFunc(words, func(w string) bool { return len(w) > len("deal") }) {
		return true
	}
	return len(words) > 0 && len(words[0]) > 2 && strings.HasPrefix(text, words[0]+" ")
}

// readFile hands a file's lines to use, and names the file in any error.
func (c *command[P, M]) readFile(name string, use func([]game.Line) error) error {
	var lines []game.Line
	var err error
	if name == "-" {
		name = "stdin"
		lines, err = game.ReadText(c.In)
	} else if f, openErr := os.Open(name); openErr != nil {
		err = openErr
	} else {
		defer f.Close()
		lines, err = game.ReadText(f)
	}
	if err == nil {
		err = use(lines)
	}
	return InFile(name, err)
}

// InFile returns an error that names the file once, or nil for nil.
func InFile(name string, err error) error {
	if err == nil {
		return nil
	}
	if path := new(fs.PathError); errors.As(err, &path) {
		err = path.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}
