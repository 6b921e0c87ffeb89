package solver

import (
	"fmt"
	"slices"
)

// Verdict says whether a position can be won.
type Verdict uint8

// The verdicts.
const (
	Undecided Verdict = iota
	Solved
	Impossible
)

var verdictNames = []string{"undecided", "solved", "impossible"}

// String returns the verdict in lower case.
func (v Verdict) String() string { return verdictNames[v] }

// MarshalText writes what String returns.
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads what String returns.
func (v *Verdict) UnmarshalText(name []byte) error {
	i := slices.Index(verdictNames, string(name))
	if i < 0 {
		return fmt.Errorf("%.20q is not a verdict", name)
	}
	*v = Verdict(i)
	return nil
}
