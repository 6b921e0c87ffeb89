package app

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"time"

	"xparlor/cmd/internal/shell"
	"xparlor/game"
)

// option is a flag.
type option struct {
	name, arg, usage string // a switch has no arg
	set              func(string) error
}

// options are the flags that all games have.
type options struct {
	display, load, moves         string
	name, title, xrm, screenshot string
	iconic                       *Setting
	geometry                     shell.Geometry
	deal                         *game.Deal
	first, last                  game.Deal // of a survey
	survey                       bool
	budget                       time.Duration

	scale, speedup, winnable, light, jobs        *Setting
	print, solve, shortest, stats, version, help *Setting

	settings []*Setting // those that can be remembered, the game's own too
	table    []option
	operands []string
}

func (g *Game[P, M]) newOptions() *options {
	o := &options{
		scale:    &Setting{Name: "scale", Usage: "size of everything, 0.5 to 4 (default from Xft.dpi)", Min: 50, Max: 400, percent: true},
		speedup:  &Setting{Name: "speedup", Usage: "animation speed (default 6)", Min: 1, Max: math.MaxInt32, Default: 6},
		winnable: Switch("winnable", "offer only new games that the solver has won", false),
		light:    Switch("light", "show after each move whether the game can still be won", false),
		jobs:     &Setting{Name: "jobs", Usage: "cores for the solver (default all)", Min: 1, Max: 4096},
		iconic:   Switch("iconic", "start minimised", false),
		print:    Switch("print", "print the position", false),
		solve:    Switch("solve", "print the solver's verdict and moves", false),
		shortest: Switch("shortest", "with -solve: the fewest single-card moves", false),
		stats:    Switch("stats", "print the statistics", false),
		version:  Switch("v", "print the version", false),
		help:     Switch("help", "print this (also -h)", false),
	}
	o.settings = slices.Concat(g.Settings, []*Setting{o.scale, o.speedup, o.winnable, o.light})
	for _, s := range o.settings {
		o.table = append(o.table, s.option())
	}
	o.table = append(o.table,
		option{"display", "D", "the X display (default $DISPLAY)", keep(&o.display)},
		option{"geometry", "WxH+X+Y", "the window's size and place", o.geometry.Parse},
		option{"name", "NAME", "the name under which resources are looked up", keep(&o.name)},
		option{"title", "TEXT", "the window's title", keep(&o.title)},
		option{"xrm", "LINE", "an X resource, as in '*scale: 2'", func(line string) error {
			if o.xrm += line + "\n"; !strings.Contains(line, ":") {
				return fmt.Errorf("must be like '*scale: 2', not %.40q", line)
			}
			return nil
		}},
		o.iconic.option(),
		option{"screenshot", "FILE", "write a PNG of the window, with no display", keep(&o.screenshot)})
	if !g.Seeded {
		o.table = append(o.table, option{"deal", "N", "play deal N, 1 to 2147483647", func(text string) error {
			n, err := g.parseDeal(text)
			o.deal = &n
			return err
		}})
	}
	o.table = append(o.table,
		option{"load", "FILE", "start from a position in text form; - is stdin", keep(&o.load)},
		option{"moves", "FILE", "make these moves first; - is stdin", keep(&o.moves)},
		o.print.option(), o.solve.option())
	if g.Cost != nil {
		o.table = append(o.table, o.shortest.option())
	}
	o.table = append(o.table,
		option{"survey", "A-B", "solve every " + g.dealWord() + " from A to B", func(text string) error { return g.parseRange(o, text) }},
		o.stats.option(),
		option{"time", "D", fmt.Sprintf("the solver's time for one %s (default %v)", g.dealWord(), g.defaultBudget()), o.parseBudget},
		o.jobs.option(), o.version.option(), o.help.option())
	return o
}

func keep(into *string) func(string) error {
	return func(text string) error {
		if *into = text; text == "" {
			return errors.New("must not be empty")
		}
		return nil
	}
}

func (g *Game[P, M]) parseDeal(text string) (game.Deal, error) {
	n, err := (&Setting{Min: int(g.firstDeal()), Max: int(game.MaxDeal)}).Parse(text)
	return game.Deal(n), err
}

func (g *Game[P, M]) parseRange(o *options, text string) error {
	from, to, isRange := strings.Cut(text, "-")
	if !isRange {
		to = from
	}
	first, firstErr := g.parseDeal(from)
	last, lastErr := g.parseDeal(to)
	if firstErr != nil || lastErr != nil || last < first {
		return fmt.Errorf("must be a rising range such as 1-1000, within %d to %d, not %.40q", g.firstDeal(), game.MaxDeal, text)
	}
	o.survey, o.first, o.last = true, first, last
	return nil
}

func (o *options) parseBudget(text string) (err error) {
	if o.budget, err = time.ParseDuration(text); err != nil || o.budget <= 0 {
		return fmt.Errorf("must be a time such as 500ms or 10s, not %.40q", text)
	}
	return nil
}

var flagAliases = map[string]string{"h": "help", "d": "display", "version": "v", "fourcolour": "fourcolor"}

// isFlag tells a flag from an operand, which may be a negative number.
func isFlag(arg string) bool { return len(arg) > 1 && arg[0] == '-' && (arg[1] < '0' || arg[1] > '9') }

// parse reads flags with one dash or two, in any case, anywhere among the operands.
func (o *options) parse(args []string) error {
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		if arg == "--" {
			o.operands, args = append(o.operands, args...), nil
			continue
		}
		if !isFlag(arg) {
			o.operands = append(o.operands, arg)
			continue
		}
		name, value, hasValue := strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
		name = strings.ToLower(name)
		i := slices.IndexFunc(o.table, func(f option) bool { return f.name == cmp.Or(flagAliases[name], name) })
		if i < 0 {
			return fmt.Errorf("unknown flag %.40q (-help lists them)", arg)
		}
		flag := o.table[i]
		switch {
		case hasValue:
		case flag.arg == "" && !startsWithSwitchWord(args):
			value = "true"
		case len(args) == 0:
			return fmt.Errorf("-%s needs a value: %s", flag.name, flag.arg)
		default:
			value, args = args[0], args[1:]
		}
		if err := flag.set(value); err != nil {
			return fmt.Errorf("-%s %w", flag.name, err)
		}
	}
	return nil
}

func startsWithSwitchWord(args []string) bool {
	if len(args) == 0 {
		return false
	}
	_, ok := switchWords[strings.ToLower(args[0])]
	return ok
}

// check refuses flags that contradict each other.
func (o *options) check(dealWord string) error {
	var modes []string
	for name, on := range map[string]bool{"-print": o.print.On(), "-solve": o.solve.On(), "-survey": o.survey, "-stats": o.stats.On(), "-screenshot": o.screenshot != ""} {
		if on {
			modes = append(modes, name)
		}
	}
	slices.Sort(modes)
	switch {
	case len(modes) > 1:
		return fmt.Errorf("%s cannot go with %s", modes[0], modes[1])
	case o.shortest.On() && !o.solve.On():
		return errors.New("-shortest needs -solve")
	case o.load != "" && o.deal != nil:
		return fmt.Errorf("-load cannot go with a %s", dealWord)
	case o.load == "-" && o.moves == "-":
		return errors.New("-load and -moves cannot both read stdin")
	case (o.survey || o.stats.On()) && (o.deal != nil || o.load != "" || o.moves != ""):
		return fmt.Errorf("%s cannot go with a %s, -load or -moves", modes[0], dealWord)
	}
	return nil
}

// adopt gives values to the settings that have none yet. It passes over a bad
// value, and reports it.
func (o *options) adopt(source string, find func(name string) (string, bool), report func(error)) {
	for _, s := range o.settings {
		if text, ok := find(s.Name); ok && !s.set {
			if err := s.option().set(text); err != nil {
				report(fmt.Errorf("%s: %s %w", source, s.Name, err))
			}
		}
	}
}

func (o *options) usage(w io.Writer, name, operands string) error {
	text := fmt.Sprintf("usage: %s\n\n", strings.TrimSpace(name+" [flags] "+operands))
	for _, f := range o.table {
		flag := "  -" + f.name + " " + f.arg
		if len(flag) > 21 {
			text, flag = text+flag+"\n", ""
		}
		text += fmt.Sprintf("%-21s %s\n", flag, f.usage)
	}
	_, err := fmt.Fprintf(w, "%s\nPress ? in the game, or see \"man %s\", for the rules and keys.\n", text, name)
	return err
}
