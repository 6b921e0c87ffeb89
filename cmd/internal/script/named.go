package script

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/store"
	"xparlor/game"
)

// NamedGame returns the game that the command line names, or else the game in
// progress, after the moves of -moves.
func (c Command[P, M]) NamedGame(ctx context.Context) (g *play.Game[P, M], err error) {
	rules, origin := c.Game.Rules, play.Origin{Variant: c.Game.Variant()}
	var loaded *P // it may know more than its text form does
	switch o := c.Options; {
	case o.Load != "":
		err = readFile(ctx, o.Load, c.In, func(text game.Text) error {
			load := c.Game.Load
			if load == nil {
				load = rules.Parse
			}
			start, err := load(text)
			if err == nil {
				g, err = c.Game.copied(start, text, origin.Variant)
			}
			if err == nil && !rules.Companion(start) {
				loaded = &start
			}
			return err
		})
	case o.Puzzle != 0:
		if g = c.Game.SetPuzzle(ctx, o.Puzzle); ctx.Err() != nil {
			return nil, ErrInterrupted
		}
	case o.Deal != nil:
		origin.Deal = *o.Deal
		g, err = rules.Start(origin)
	default:
		g, err = c.inProgress()
	}
	if err == nil && c.Options.Moves != "" {
		if loaded == nil {
			loaded = new(g.Position())
		}
		err = readFile(ctx, c.Options.Moves, c.In, func(text game.Text) error { return c.Game.playMoves(g, *loaded, text) })
	}
	return g, err
}

func (c Command[P, M]) inProgress() (g *play.Game[P, M], err error) {
	noun := c.Game.Flags.Numbering.Noun
	if len(c.Options.Operands) > 0 {
		return nil, fmt.Errorf("give a %s too, or no arguments for the game in progress", noun)
	}
	found, err := store.Peek(c.Game.Files(c.Game.Variant()), func(save play.Save) (err error) {
		g, err = c.Game.Rules.Restore(save)
		return err
	})
	if found || err != nil {
		return g, err
	}
	if _, old, _ := c.Game.Inherited(); old != nil {
		return old, nil
	}
	return nil, fmt.Errorf("no game is in progress: name a %s, or give -load", noun)
}

// readFile hands a file's text to use, and names the file in any error.
func readFile(ctx context.Context, name string, stdin io.Reader, use func(game.Text) error) error {
	var text game.Text
	read := make(chan error, 1)
	go func() { // a pipe or a terminal may keep us waiting
		var err error
		text, err = readText(name, stdin)
		read <- err
	}()
	select {
	case <-ctx.Done():
		return ErrInterrupted
	case err := <-read:
		if err == nil {
			err = use(text)
		}
		if name == "-" {
			return InFile("stdin", err)
		}
		return InFile(name, err)
	}
}

func readText(name string, stdin io.Reader) (game.Text, error) {
	if name == "-" {
		return game.ReadText(stdin)
	}
	f, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer f.Close()
	return game.ReadText(f)
}

// InFile returns an error that names the file once, or nil for nil.
func InFile(name string, err error) error {
	if err == nil {
		return nil
	}
	if path := new(fs.PathError); errors.As(err, &path) {
		err = path.Err
	}
	return game.Errorf("%s: %w", name, err)
}
