package store

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"os"

	"xparlor/cmd/internal/play"
	"xparlor/game"
)

// entry is a line of a journal. The first has the format, and each of the others a fact.
type entry struct {
	Format int `json:"format,omitempty"`
	play.Fact
}

// journal is a file that only grows, by a line of JSON for each fact.
type journal struct{ file }

// condition is what a reading found wrong with a journal. The other lines are read all the same.
type condition struct {
	untidy  bool  // it cannot be added to as it is: a kill cut it short, or an editor has saved it
	damaged error // it has lines that are no facts
}

// scan hands each entry to use, with its line.
func (j journal) scan(use func(f play.Fact, line []byte)) (c condition, err error) {
	_, err = j.read(func(r io.Reader) error {
		lines, tidySize := bufio.NewReader(game.Decode(r)), 0
		for number := 1; ; number++ {
			line, err := lines.ReadBytes('\n')
			var e entry
			switch line = bytes.TrimSpace(line); {
			case json.Unmarshal(line, &e) == nil && e != entry{} && e.Format <= format:
				use(e.Fact, line)
				tidySize += len(line) + 1
			case e.Format > format:
				return errNewer
			case len(line) > 0 && err == nil && c.damaged == nil: // a last line with no end is only a write that was killed
				c.damaged = j.damaged(game.Errorf("line %d cannot be read", number))
			}
			if err == io.EOF {
				c.untidy = len(line) > 0 || int64(tidySize) != j.stamp().Size
				return nil
			} else if err != nil {
				return err
			}
		}
	})
	return c, err
}

// tidy writes the journal anew from the lines that can be read. If there are others,
// it first keeps the old file aside, and returns what to tell the player.
func (j journal) tidy() (loss, err error) {
	var text []byte
	c, err := j.scan(func(_ play.Fact, line []byte) { text = append(append(text, line...), '\n') })
	if err != nil {
		return nil, err
	}
	if c.damaged != nil {
		aside := j.damagedName()
		old, err := os.ReadFile(string(j.file))
		if err = cmp.Or(err, file(aside).write(old)); err != nil {
			return nil, err
		}
		loss = j.keptAs(aside, c.damaged)
	}
	return loss, j.write(text)
}

// add appends facts, without their moves. The journal must be tidy, and locked.
func (j journal) add(facts []play.Fact) error {
	var text bytes.Buffer
	lines := json.NewEncoder(&text)
	lines.SetEscapeHTML(false)
	if j.stamp().Size == 0 {
		lines.Encode(entry{Format: format})
	}
	for _, f := range facts {
		if f.Result != nil {
			f.Result = new(*f.Result)
			f.Result.Line = nil
		}
		if err := lines.Encode(entry{Fact: f}); err != nil {
			return err
		}
	}
	out, err := os.OpenFile(string(j.file), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	_, err = text.WriteTo(out)
	return cmp.Or(err, out.Sync(), out.Close())
}
