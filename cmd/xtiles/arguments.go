package main

import (
	"errors"
	"fmt"
	"image"
	"math/big"
	"slices"
	"strconv"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/script"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
	"xparlor/cmd/xtiles/internal/picture"
	"xparlor/cmd/xtiles/internal/scenery"
	"xparlor/game"
	"xparlor/game/tiles"
)

// seedWidth is the width of the seed in the line that announces a game.
const seedWidth = 12

// The values of -picture that come before the landscapes.
const (
	anyPicture = iota
	noPicture
	firstPicture
)

var pictureNames = append([]words.Message{words.Name("any").As("picture"), words.Name("none").As("picture")}, scenery.Names...)

// arguments is the settings and operands that are X-Tiles' own.
type arguments struct {
	bw, reduced, pastel, darker, lighter, symbols, resume, selects, target *setting.Setting
	colors, columns, lines, picture                                        *setting.Setting

	sized      bool // the command line gives a size, so tiles are the original's in either look
	seed       game.Deal
	typedSeed  string // "" if none was given, or it is too long to print
	background image.Image
}

func newArguments() *arguments {
	side := func(name, usage string) *setting.Setting {
		return &setting.Setting{Name: name, Usage: usage, Min: tiles.MinSide, Max: tiles.MaxSide, Default: 10}
	}
	return &arguments{
		bw:      setting.Switch("bw", "black and white, with patterns", false),
		reduced: setting.Switch("reduced", "fewer colours: all bevels white and black", false),
		pastel:  setting.Switch("pastel", "softer colours", false),
		darker:  setting.Switch("darker", "darker colours", false),
		lighter: setting.Switch("lighter", "lighter colours", false),
		symbols: setting.Switch("symbols", "a bold mark for each colour", false),
		resume:  setting.Switch("resume", "take up the last unfinished board, if there is one", false),
		selects: setting.Switch("select", "a first click selects a group, and a second zaps it", false),
		target:  setting.Switch("target", "show par from the start", false),
		colors:  &setting.Setting{Name: "colors", Usage: "as the first argument (default 4)", Min: tiles.MinColors, Max: tiles.MaxColors, Default: 4},
		columns: side("columns", "as the second argument (default 10)"),
		lines:   side("lines", "as the third argument (default the columns)"),
		picture: &setting.Setting{Name: "picture", Usage: "what the modern look's tiles uncover", Words: words.InEnglish(pictureNames)},
	}
}

func (a *arguments) settings() []*setting.Setting {
	return []*setting.Setting{a.bw, a.reduced, a.pastel, a.darker, a.lighter, a.symbols, a.selects, a.target, a.resume, a.colors, a.columns, a.lines, a.picture}
}

// variant returns the board that a start deals.
func (a *arguments) variant() tiles.Variant {
	v := tiles.Variant{Colors: a.colors.Value(), Columns: a.columns.Value(), Rows: a.columns.Value()}
	if a.lines.IsSet() {
		v.Rows = a.lines.Value()
	}
	return v
}

// choice returns the settings that make a variant the one that a start deals.
func (a *arguments) choice(v tiles.Variant) view.Set {
	return view.Set{a.colors: v.Colors, a.columns: v.Columns, a.lines: v.Rows}
}

// shades returns the colour mode. Darker and lighter together cancel out.
func (a *arguments) shades() shades {
	return shades{a.pastel.On(), a.lighter.Value() - a.darker.Value()}
}

// flat reports whether the flags ask for so few colours that there can be no shading.
func (a *arguments) flat() bool { return a.bw.On() || a.reduced.On() }

// shutOutRemembered fixes what the command line leaves open of its board and of its
// colour mode, if it speaks of them at all, as -daily and -deal do. It then means the same in every home.
func (a *arguments) shutOutRemembered(named bool) {
	if named || slices.ContainsFunc([]*setting.Setting{a.colors, a.columns, a.lines}, (*setting.Setting).IsSet) {
		a.sized = a.columns.IsSet() || a.lines.IsSet()
		for s, value := range a.choice(a.variant()) {
			s.Put(value)
		}
	}
	if modes := []*setting.Setting{a.bw, a.reduced, a.pastel, a.darker, a.lighter}; slices.ContainsFunc(modes, (*setting.Setting).On) {
		for _, s := range modes {
			s.Put(s.Value())
		}
	}
}

// parseSeed takes any whole number, modulo the number of seeds.
func parseSeed(text string) (game.Deal, error) {
	n, ok := new(big.Int).SetString(text, 10)
	if !ok {
		return 0, fmt.Errorf("must be a whole number, not %.40q", text)
	}
	return game.Deal(n.Mod(n, big.NewInt(int64(game.MaxDeal)+1)).Int64()), nil
}

// read takes colors, columns, lines, seed and background, as far as they are given.
func (a *arguments) read(o *setting.Options) (notes []error, err error) {
	operands, names := o.Operands, []string{"colors", "columns", "lines", "seed"}
	if len(operands) > len(names)+1 {
		return nil, fmt.Errorf("unexpected argument %.40q after the background", operands[len(names)+1])
	}
	var numbers []game.Deal
	for i, text := range operands[:min(len(operands), len(names))] {
		n, err := parseSeed(text)
		if err != nil {
			return nil, fmt.Errorf("%s %w", names[i], err)
		}
		numbers = append(numbers, n)
	}
	if len(operands) > len(names) {
		if a.background, err = picture.Read(operands[len(names)]); err != nil {
			return nil, script.InFile(operands[len(names)], err)
		}
	}
	for i, s := range []*setting.Setting{a.colors, a.columns, a.lines}[:min(len(numbers), 3)] {
		asked, _ := strconv.Atoi(operands[i]) // on overflow, the nearest int
		s.Put(min(max(asked, s.Min), s.Max))
		if s.Value() != asked {
			notes = append(notes, fmt.Errorf("%s %.40s is outside %d to %d, so it is %d", names[i], operands[i], s.Min, s.Max, s.Value()))
		}
	}
	a.shutOutRemembered(o.Day != nil || o.Deal != nil)
	if len(numbers) < len(names) {
		return notes, nil
	} else if o.Deal != nil {
		return nil, errors.New("-deal cannot go with a seed")
	}
	a.seed, o.Deal = numbers[3], &numbers[3]
	if len(operands[3]) <= seedWidth {
		a.typedSeed = operands[3]
	}
	return notes, nil
}

const variantFormat = "%d-%d-%d"

func variantName(v tiles.Variant) string {
	return fmt.Sprintf(variantFormat, v.Colors, v.Columns, v.Rows)
}

func parseVariant(name string) (v tiles.Variant, ok bool) {
	_, err := fmt.Sscanf(name, variantFormat, &v.Colors, &v.Columns, &v.Rows)
	return v, err == nil && v.Colors >= tiles.MinColors && v.Colors <= tiles.MaxColors &&
		min(v.Columns, v.Rows) >= tiles.MinSide && max(v.Columns, v.Rows) <= tiles.MaxSide
}

// variantOf returns the size and colours of the board on the table.
func variantOf(s snapshot) tiles.Variant {
	v, _ := parseVariant(s.Origin.Variant)
	if !s.Origin.Numbered() {
		v.Columns, v.Rows = s.Start.Size()
		v.Colors = max(s.Start.Colors(), tiles.MinColors)
	}
	return v
}

func variantNamed(name string) (play.Variant[position], bool) {
	v, ok := parseVariant(name)
	return play.Variant[position]{Title: words.Counted("%[2]d×%[3]d, %[1]d colour", "%[2]d×%[3]d, %[1]d colours").With(v.Colors, v.Columns, v.Rows), Deal: v.Deal, Next: v.NextSeed}, ok
}
