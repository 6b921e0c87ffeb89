package app

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"xparlor/cmd/internal/store"
	"xparlor/game"
	"xparlor/game/card"
)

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
	if len(lines) > 1 && isTitle(lines[0].Text) {
		lines = lines[1:]
	}
	for _, l := range lines {
		if err := g.playText(p, l.Text); err != nil {
			return l.Errorf("%w", err)
		}
	}
	return nil
}

// isTitle tells a heading from a mistyped first move, which must not vanish. A
// title has a word, and neither starts nor ends as a move does.
func isTitle(text string) bool {
	_, notCard := card.Parse(strings.Fields(text)[0])
	likeMove := regexp.MustCompile(`(?i)(\d|\bw) (\d+|w\d?|out)$|^\d+ \S+$|^(d\w{1,4}|\w{1,4})$`).MatchString(text)
	return notCard != nil && !likeMove && regexp.MustCompile(`\pL{3}|[^\x00-\x{24f}]`).MatchString(text)
}

// readFile hands a file's lines to use, and names the file in any error.
func (c *command[P, M]) readFile(name string, use func([]game.Line) error) error {
	var lines []game.Line
	read := make(chan error, 1)
	go func() { // a pipe or a terminal may keep us waiting
		var err error
		lines, err = c.readText(name)
		read <- err
	}()
	select {
	case <-c.interrupted:
		return errInterrupted
	case err := <-read:
		if err == nil {
			err = use(lines)
		}
		if name == "-" {
			return InFile("stdin", err)
		}
		return InFile(name, err)
	}
}

func (c *command[P, M]) readText(name string) ([]game.Line, error) {
	if name == "-" {
		return game.ReadText(c.In)
	}
	f, err := os.Open(name)
	if err != nil {
		return nil, err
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
	return fmt.Errorf("%s: %w", name, err)
}
