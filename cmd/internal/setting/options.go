package setting

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/cmd/internal/words/language"
	"xparlor/game"
	"xparlor/solver"
)

// Numbering is how a game numbers its starts.
type Numbering struct {
	Noun  string // as scripts and the usage have it
	First game.Deal
	// Operand, if set, reads a number that is given as an operand.
	Operand func(string) (game.Deal, error)
}

// Deals is the numbering of the card games.
var Deals = Numbering{Noun: "deal", First: 1}

// Parse reads one number, as the command line does.
func (n Numbering) Parse(text string) (game.Deal, error) {
	if n.Operand != nil {
		return n.Operand(text)
	}
	return n.inRange(text)
}

func (n Numbering) inRange(text string) (game.Deal, error) {
	number, err := (&Setting{Min: int(n.First), Max: int(game.MaxDeal)}).Parse(text)
	return game.Deal(number), err
}

// Offer is what a game adds to the flags that all have.
type Offer struct {
	Numbering Numbering
	Budget    time.Duration // the solver's time for one deal
	Sound     bool          // is on by default
	Shortest  string        // what -shortest means, if the game has it
	Effort    string        // what -effort means, if the game has it
	Settings  []*Setting    // of its own, which can be remembered
	Hides     bool          // it has hidden cards, and so -fair and -peek
}

// The values of -look.
const (
	Modern = iota
	Original
)

// NoAnimation is the speed from which nothing is animated.
const NoAnimation = 1000

// Range is the deals of a survey.
type Range struct{ First, Last game.Deal }

// Options are the values of a command line.
type Options struct {
	Display, Name, Title, Resources string // Resources has a line for each -xrm
	Geometry                        Geometry
	Load, Moves, Screenshot         string
	Deal                            *game.Deal
	Puzzle                          game.Deal  // or 0
	Day                             *time.Time // of -daily, until the deal is known
	Survey                          *Range
	Budget                          time.Duration // 0 unless -time is given
	Operands                        []string

	Difficulty, Review, Grade, Effort, Hint, Fair, Peek  *Setting
	Look, Clock, Welcome, Language                       *Setting
	Scale, Speedup, Sound, Winnable, Light, Iconic, Jobs *Setting
	Print, Solve, Shortest, Stats, JSON, Version, Help   *Setting

	Remembered []*Setting // the game's own too
	Flags      Flags
	numbering  Numbering
	bare       bool // the command line names at most the display, or else asks for the welcome
}

// NewOptions returns a game's options, before any is given.
func NewOptions(offer Offer) *Options {
	o := &Options{
		Look:       &Setting{Name: "look", Usage: "today's look or the original's (default modern)", Words: []string{Modern: "modern", Original: "original"}},
		Difficulty: &Setting{Name: "difficulty", Usage: "offer only new games that can be won, and are of this grade", Words: grade.Names},
		Language:   &Setting{Name: "language", Usage: "the window's language (default auto, the locale's)", Words: append([]string{"auto"}, language.Codes()...)},
		Review:     Switch("review", "print the game's moves, each with a verdict", false),
		Grade:      Switch("grade", "print easy, medium or hard; also with -survey", false),
		JSON:       Switch("json", "print JSON in place of text", false),
		Hint:       Switch("hint", "print the coach's hint, with its reason", false),
		Fair:       Switch("fair", "with -print, -solve, -survey or -review: no undo, and no sight of hidden cards", false),
		Peek:       Switch("peek", "let the coach see the hidden cards", false),
		Clock:      Switch("clock", "show the time played; -clock=false hides it", true),
		Welcome:    Switch("welcome", "explain the game at a first start with no flags", true),
		Scale:      &Setting{Name: "scale", Usage: "size of everything, 0.5 to 4 (default from the desktop)", Min: 50, Max: 400, percent: true},
		Speedup:    &Setting{Name: "speedup", Usage: "animation speed (default 6); 1000 is none", Min: 1, Max: math.MaxInt32, Default: 6},
		Sound:      Switch("sound", "play sounds; -sound=false starts silent", offer.Sound),
		Winnable:   Switch("winnable", "offer only new games that the solver has won", false),
		Light:      Switch("light", "show after each move whether the game can still be won", false),
		Iconic:     Switch("iconic", "start minimised", false),
		Jobs:       &Setting{Name: "jobs", Usage: "cores for the solver (default all)", Min: 1, Max: 4096},
		Print:      Switch("print", "print the position", false),
		Solve:      Switch("solve", "print the solver's verdict and moves", false),
		Shortest:   Switch("shortest", offer.Shortest, false),
		Effort:     &Setting{Name: "effort", Usage: offer.Effort, Min: int(solver.MinEffort), Max: int(solver.MaxEffort)},
		Stats:      Switch("stats", "print the statistics", false),
		Version:    Switch("v", "print the version", false),
		Help:       Switch("help", "print this (also -h)", false),

		numbering: offer.Numbering,
	}
	o.Remembered = slices.Concat(offer.Settings, []*Setting{o.Look, o.Scale, o.Speedup, o.Sound, o.Clock, o.Welcome, o.Winnable, o.Difficulty, o.Light, o.Language})
	if offer.Hides {
		o.Remembered = append(o.Remembered, o.Peek)
	}
	settings := func(all ...*Setting) {
		for _, s := range all {
			o.Flags = append(o.Flags, s.Flag())
		}
	}
	flag := func(name, arg, usage string, set func(string) error) {
		o.Flags = append(o.Flags, Flag{name, arg, usage, set})
	}
	noun := offer.Numbering.Noun

	settings(o.Remembered...)
	flag("display", "D", "the X display (default $DISPLAY; also -d)", keep(&o.Display))
	flag("geometry", "WxH+X+Y", "the window's size and place", o.Geometry.Parse)
	flag("name", "NAME", "the name under which resources are looked up", keep(&o.Name))
	flag("title", "TEXT", "the window's title", keep(&o.Title))
	flag("xrm", "LINE", "an X resource, as in '*scale: 2'", o.addResource)
	settings(o.Iconic)
	flag("deal", "N", fmt.Sprintf("play %s N, %d to %d", noun, offer.Numbering.First, game.MaxDeal), o.parseDeal)
	flag("daily", "DATE", "play the "+noun+" of a day: 2026-12-25, or today", o.parseDay)
	flag("puzzle", "N", "practise puzzle N, 1 to 2147483647", o.parsePuzzle)
	flag("load", "FILE", "start from a position in text form; - is stdin", keep(&o.Load))
	flag("moves", "FILE", "make these moves first; - is stdin", keep(&o.Moves))
	flag("screenshot", "FILE", "write a PNG of the window, with no display; - is stdout", keep(&o.Screenshot))
	settings(o.Print, o.Solve, o.Hint, o.Review)
	if offer.Shortest != "" {
		settings(o.Shortest)
	}
	flag("survey", "A-B", "solve every "+noun+" from A to B", o.parseRange)
	settings(o.Grade)
	if offer.Hides {
		settings(o.Fair)
	}
	if offer.Effort != "" {
		settings(o.Effort)
	}
	settings(o.Stats, o.JSON)
	flag("time", "D", fmt.Sprintf("the solver's time for one %s (default %v)", noun, offer.Budget), o.parseBudget)
	settings(o.Jobs, o.Version, o.Help)
	return o
}

func keep(into *string) func(string) error {
	return func(text string) error {
		*into = text
		if text == "" {
			return errors.New("must not be empty")
		}
		return nil
	}
}

func (o *Options) addResource(line string) error {
	o.Resources += line + "\n"
	if !strings.Contains(line, ":") {
		return fmt.Errorf("must be like '*scale: 2', not %.40q", line)
	}
	return nil
}

func (o *Options) parseDeal(text string) error {
	n, err := o.numbering.inRange(text)
	o.Deal = &n
	return err
}

func (o *Options) parsePuzzle(text string) (err error) {
	o.Puzzle, err = Deals.inRange(text)
	return err
}

// lastYear is the last whose days' deals have numbers.
const lastYear = 2147

func (o *Options) parseDay(text string) error {
	day, err := time.ParseInLocation(time.DateOnly, text, time.Local)
	if strings.EqualFold(text, "today") {
		day, err = time.Now(), nil
	}
	if err != nil || day.Year() < 1 || day.Year() > lastYear {
		return fmt.Errorf("must be today, or a date like 2026-12-25 up to the year %d, not %.40q", lastYear, text)
	}
	o.Day = &day
	return nil
}

func (o *Options) parseRange(text string) error {
	from, to, isRange := strings.Cut(text, "-")
	if !isRange {
		to = from
	}
	first, firstErr := o.numbering.inRange(from)
	last, lastErr := o.numbering.inRange(to)
	if firstErr != nil || lastErr != nil || last < first {
		return fmt.Errorf("must be a rising range such as 1-1000, within %d to %d, not %.40q", o.numbering.First, game.MaxDeal, text)
	}
	o.Survey = &Range{first, last}
	return nil
}

func (o *Options) parseBudget(text string) (err error) {
	if o.Budget, err = time.ParseDuration(text); err != nil || o.Budget <= 0 {
		return fmt.Errorf("must be a time such as 500ms or 10s, not %.40q", text)
	}
	return nil
}

// Read reads a command line.
func (o *Options) Read(args []string) (err error) {
	o.Operands, err = o.Flags.Parse(args)
	o.bare = o.Welcome.IsSet() || len(args) == 0 || len(args) == 2 && args[1] == o.Display
	return err
}

// Greets reports whether a first start explains the game. Whoever gives flags knows what they want, unless they ask for that.
func (o *Options) Greets() bool { return o.Welcome.On() && (o.bare) }

// Practice reports whether the start comes from files, or is a puzzle.
func (o *Options) Practice() bool { return o.Load != "" || o.Moves != "" || o.Puzzle != 0 }

// NamesAStart reports whether a question is about a given start, and not the game in progress.
func (o *Options) NamesAStart() bool { return o.Load != "" || o.Deal != nil || o.Puzzle != 0 }

// Check refuses flags that contradict each other.
func (o *Options) Check() error {
	var modes []string
	for name, on := range map[string]bool{"-print": o.Print.On(), "-solve": o.Solve.On(), "-survey": o.Survey != nil,
		"-stats": o.Stats.On(), "-screenshot": o.Screenshot != "", "-review": o.Review.On(), "-hint": o.Hint.On(), "-grade": o.Grade.On() && o.Survey == nil} {
		if on {
			modes = append(modes, name)
		}
	}
	slices.Sort(modes)
	switch noun := o.numbering.Noun; {
	case len(modes) > 1:
		return fmt.Errorf("%s cannot go with %s", modes[0], modes[1])
	case o.Shortest.On() && !o.Solve.On():
		return errors.New("-shortest needs -solve")
	case o.JSON.On() && (len(modes) == 0 || o.Screenshot != ""):
		return errors.New("-json needs -print, -solve, -hint, -review, -grade, -survey or -stats")
	case o.Fair.On() && !o.Print.On() && !o.Solve.On() && !o.Review.On() && o.Survey == nil:
		return errors.New("-fair needs -print, -solve, -survey or -review")
	case o.Fair.On() && o.Shortest.On():
		return errors.New("-fair cannot go with -shortest")
	case o.Fair.On() && o.Peek.On():
		return errors.New("-fair cannot go with -peek")
	case o.Fair.On() && o.Budget != 0:
		return errors.New("-fair cannot go with -time: -effort sets its strength")
	case o.Effort.IsSet() && !o.Solve.On() && o.Survey == nil:
		return errors.New("-effort needs -solve or -survey")
	case o.Effort.IsSet() && o.Budget != 0:
		return errors.New("-effort cannot go with -time")
	case o.Load != "" && o.Deal != nil:
		return fmt.Errorf("-load cannot go with a %s", noun)
	case o.Puzzle != 0 && (o.Load != "" || o.Deal != nil):
		return fmt.Errorf("-puzzle cannot go with a %s or -load", noun)
	case o.Load == "-" && o.Moves == "-":
		return errors.New("-load and -moves cannot both read stdin")
	case (o.Survey != nil || o.Stats.On()) && (o.Deal != nil || o.Practice()):
		return fmt.Errorf("%s cannot go with a %s, -puzzle, -load or -moves", modes[0], noun)
	}
	return nil
}
