package main

import (
	"fmt"
	"image"
	"math/big"
	"strconv"

	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/script"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/xtiles/internal/picture"
	"xparlor/game"
	"xparlor/game/tiles"
)

// seedWidth is the width of the seed in the line that announces a game.
const seedWidth = 12

// arguments is what the command line says that is X-Tiles' own.
type arguments struct {
	bw, reduced, pastel, darker, lighter, symbols, resume *setting.Setting

	variant    tiles.Variant
	seed       game.Deal
	typedSeed  string // "" if none was given, or it is too long to print
	background image.Image
}

func newArguments() *arguments {
	return &arguments{
		bw:      setting.Switch("bw", "black and white, with patterns", false),
		reduced: setting.Switch("reduced", "fewer colours: all bevels white and black", false),
		pastel:  setting.Switch("pastel", "softer colours", false),
		darker:  setting.Switch("darker", "darker colours", false),
		lighter: setting.Switch("lighter", "lighter colours", false),
		symbols: setting.Switch("symbols", "a mark for each colour", false),
		resume:  setting.Switch("resume", "take up the last unfinished board, if there is one", false),
		variant: tiles.Variant{Colors: 4, Columns: 10, Rows: 10},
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
	clamped := func(i, least, most, otherwise int) int {
		if i >= len(numbers) {
			return otherwise
		}
		asked, _ := strconv.Atoi(operands[i]) // on overflow, the nearest int
		n := min(max(asked, least), most)
		if n != asked {
			notes = append(notes, fmt.Errorf("%s %.40s is outside %d to %d, so it is %d", names[i], operands[i], least, most, n))
		}
		return n
	}
	v := &a.variant
	v.Colors = clamped(0, tiles.MinColors, tiles.MaxColors, v.Colors)
	v.Columns = clamped(1, tiles.MinSide, tiles.MaxSide, v.Columns)
	v.Rows = clamped(2, tiles.MinSide, tiles.MaxSide, v.Columns)
	if len(numbers) < len(names) {
		return notes, nil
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
	return play.Variant[position]{Title: fmt.Sprintf("%d×%d, %d colours", v.Columns, v.Rows, v.Colors), Deal: v.Deal, Next: v.NextSeed}, ok
}
