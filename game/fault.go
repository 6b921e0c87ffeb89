package game

import (
	"errors"
	"fmt"
)

// Fault is why a move or a text is refused, as data: a whole phrase in English, and the
// values that go into it. A script is given it as an error. A window translates the
// phrase, and shows a card among the values as it looks on the table.
type Fault struct {
	Format string
	Values []any
}

// Errorf returns a [Fault]. The format must be a constant, so that translators are given it.
func Errorf(format string, values ...any) error {
	if false {
		_ = fmt.Errorf(format, values...) // which has go vet check the callers
	}
	return &Fault{format, values}
}

func (f *Fault) Error() string { return fmt.Errorf(f.Format, f.Values...).Error() }

// Unwrap returns the error that the format names with %w, if there is one.
func (f *Fault) Unwrap() error { return errors.Unwrap(fmt.Errorf(f.Format, f.Values...)) }
