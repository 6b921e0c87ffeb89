// Package setting is the values that a player can choose, and where they come from.
//
// A [Setting] takes the first value that it is given, so its sources are tried in
// order: the flags, the settings file, and X resources. [Options] is the flags
// that all games have.
package setting

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"xparlor/game"
)

// Setting is a number in a range, or one of some words. It comes from a flag,
// else from what is remembered, else from an X resource.
type Setting struct {
	Name, Usage       string
	Min, Max, Default int
	Words             []string // if set, the value is an index into these

	percent bool // written as a decimal, and kept in hundredths
	value   int
	set     bool
}

var offOn = []string{"false", "true"}

// Switch returns a setting that is on or off.
func Switch(name, usage string, on bool) *Setting {
	s := &Setting{Name: name, Usage: usage, Words: offOn}
	if on {
		s.Default = 1
	}
	return s
}

// Value returns the number, or the index of the word.
func (s *Setting) Value() int {
	if !s.set {
		return s.Default
	}
	return s.value
}

// On reports whether a switch is on.
func (s *Setting) On() bool { return s.Value() != 0 }

// IsSet reports whether anything has given the setting a value.
func (s *Setting) IsSet() bool { return s.set }

// Unset is the value that makes a setting as if it had never been given one.
const Unset = -1

// Put sets a value that is known to be in range, or [Unset].
func (s *Setting) Put(value int) { s.value, s.set = value, value != Unset }

// Limits returns the least and the greatest value.
func (s *Setting) Limits() (least, greatest int) {
	if s.Words != nil {
		return 0, len(s.Words) - 1
	}
	return s.Min, s.Max
}

func (s *Setting) isSwitch() bool { return slices.Equal(s.Words, offOn) }

// Text returns the value as it is written.
func (s *Setting) Text() string { return s.format(s.Value()) }

func (s *Setting) format(value int) string {
	switch {
	case s.Words != nil:
		return s.Words[value]
	case s.percent:
		return strconv.FormatFloat(float64(value)/100, 'f', -1, 64)
	}
	return strconv.Itoa(value)
}

// switchWords are what people write for a switch. Digits are left out where the
// word stands alone, since there they may be operands.
var switchWords = map[string]int{"false": 0, "no": 0, "off": 0, "true": 1, "yes": 1, "on": 1}

// Parse reads a value. The error says what is allowed.
func (s *Setting) Parse(text string) (int, error) {
	word := strings.ToLower(strings.TrimSpace(text))
	if s.Words != nil {
		if value, ok := switchWords[strings.NewReplacer("0", "off", "1", "on").Replace(word)]; ok && s.isSwitch() {
			return value, nil
		}
		if i := slices.IndexFunc(s.Words, func(w string) bool { return strings.EqualFold(w, word) }); i >= 0 {
			return i, nil
		}
		last := len(s.Words) - 1
		return 0, game.Errorf("must be %s or %s, not %.40q", strings.Join(s.Words[:last], ", "), s.Words[last], text)
	}
	value, err := strconv.Atoi(word)
	if s.percent {
		var f float64
		f, err = strconv.ParseFloat(strings.Replace(word, ",", ".", 1), 64)
		value = -1
		if f*100 >= float64(s.Min) && f*100 <= float64(s.Max) {
			value = int(math.Round(f * 100))
		}
	}
	switch {
	case err == nil && value >= s.Min && value <= s.Max:
		return value, nil
	case s.percent:
		return 0, game.Errorf("must be a number from %s to %s, not %.40q", s.format(s.Min), s.format(s.Max), text)
	}
	return 0, game.Errorf("must be a whole number from %d to %d, not %.40q", s.Min, s.Max, text)
}

// Flag returns the flag that sets the setting.
func (s *Setting) Flag() Flag {
	o := Flag{Name: s.Name, Arg: "N", Usage: s.Usage, Set: func(text string) error {
		value, err := s.Parse(text)
		if err == nil {
			s.Put(value)
		}
		return err
	}}
	switch {
	case s.isSwitch():
		o.Arg = ""
	case s.Words != nil:
		o.Arg = strings.Join(s.Words, "|")
	case s.percent:
		o.Arg = "F"
	}
	return o
}

// Adopt gives values to the settings that have none yet. It passes over a bad
// value, and returns what was wrong with it.
func Adopt(settings []*Setting, source string, find func(name string) (string, bool)) (faults []error) {
	for _, s := range settings {
		if text, ok := find(s.Name); ok && !s.set {
			if err := s.Flag().Set(text); err != nil {
				faults = append(faults, game.Errorf("%s: %s: %w", source, s.Name, err))
			}
		}
	}
	return faults
}
