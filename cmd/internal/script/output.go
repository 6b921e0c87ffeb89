package script

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"xparlor/game"
	"xparlor/solver"
)

// output is an answer that can be written as text, or by its fields as JSON.
type output interface {
	writeText(io.Writer)
}

// write adds an answer in the form that the flags ask for.
func (c Command[P, M]) write(to *bytes.Buffer, answer output) {
	if !c.Options.JSON.On() {
		answer.writeText(to)
		return
	}
	encoder := json.NewEncoder(to)
	encoder.SetEscapeHTML(false)
	encoder.Encode(answer) // it has only text and numbers, and a buffer cannot fail
}

// print writes one answer to the standard output.
func (c Command[P, M]) print(answer output) error {
	var out bytes.Buffer
	c.write(&out, answer)
	_, err := out.WriteTo(c.Out)
	return err
}

// Line is some moves in text form.
type Line []string

// LineOf returns a line that is a list in JSON, even if it is empty.
func LineOf[M game.Move](moves []M) Line {
	line := make(Line, len(moves))
	for i, m := range moves {
		line[i] = m.String()
	}
	return line
}

func (l Line) writeText(w io.Writer) {
	for _, m := range l {
		fmt.Fprintln(w, m)
	}
}

// state is the answer of -print.
type state struct {
	Position string `json:"position"`
	Moves    Line   `json:"moves"`
	Over     bool   `json:"over"`
	Won      bool   `json:"won"`
	Score    *int   `json:"score,omitempty"`
}

func (s state) writeText(w io.Writer) { fmt.Fprint(w, s.Position) }

// Solution is the answer of -solve.
type Solution struct {
	Headline string `json:"-"`
	Verdict  string `json:"verdict"`
	Moves    Line   `json:"moves"`
	Shortest bool   `json:"shortest,omitempty"`
	*Scored
}

// Scored is what a game that is played for points adds to a solution.
type Scored struct {
	Score   int  `json:"score"`
	Cleared bool `json:"cleared"`
	Proved  bool `json:"proved"` // no line scores more
}

func (s Solution) writeText(w io.Writer) {
	fmt.Fprintln(w, "#", s.Headline)
	s.Moves.writeText(w)
}

// Finding is a survey's answer for one deal.
type Finding struct {
	Deal    *game.Deal     `json:"deal,omitempty"`
	Verdict solver.Verdict `json:"-"`
	Word    string         `json:"verdict"`
	Score   *int           `json:"score,omitempty"`
	Grade   string         `json:"grade,omitempty"`
}

func (f Finding) writeText(w io.Writer) {
	if f.Deal != nil {
		fmt.Fprint(w, *f.Deal, " ")
	}
	if f.Score != nil {
		f.Word = strconv.Itoa(*f.Score)
	}
	fmt.Fprintln(w, strings.TrimSpace(f.Word+" "+f.Grade))
}
