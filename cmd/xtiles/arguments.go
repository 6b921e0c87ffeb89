package main

import (
	"fmt"
	"image"
	"math/big"
	"strconv"

	"xparlor/cmd/internal/app"
	"xparlor/cmd/xtiles/internal/picture"
	"xparlor/game"
	"xparlor/game/tiles"
)

// seedWidth is the width of the seed in the line that announces a game.
const seedWidth = 12

// arguments is what the command line says that is X-Tiles' own.
type arguments struct {
	bw, reduced, pastel, darker, lighter, symbols, resume *app.Setting

	variant    tiles.Variant
	seed       game.Deal
	typedSeed  string // "" if none was given, or it is too long to print
	background image.Image
}

func newArguments() *arguments {
	return &arguments{
		bw:      app.Switch("bw", "black and white, with patterns", false),
		reduced: app.Switch("reduced", "fewer colours: all bevels white and black", false),
		pastel:  app.Switch("pastel", "softer colours", false),
		darker:  app.Switch("darker", "darker colours", false),
		lighter: app.Switch("lighter", "lighter colours", false),
		symbols: app.Switch("symbols", "a mark for each colour", false),
		resume:  app.Switch("resume", "take up the last unfinished board, if there is one", false),
		variant: tiles.Variant{Colors: 4, Columns: 10, Rows: 10},
	}
}

// read takes colors, columns, lines, seed and background, as far as they are
// given. Notes wait until all is known to be good, so that a fault is the only line.
func (a *arguments) read(operands []string, note func(error)) (*game.Deal, error) {
	names := []string{"colors", "columns", "lines", "seed"}
	if len(operands) > len(names)+1 {
		return nil, fmt.Errorf("unexpected argument %.40q after the background", operands[len(names)+1])
	}
	var numbers []*big.Int
	for i, text := range operands[:min(len(operands), len(names))] {
		n, ok := new(big.Int).SetString(text, 10)
		if !ok {
			return nil, fmt.Errorf("%s must be a whole number, not %.40q", names[i], text)
		}
		numbers = append(numbers, n)
	}
	if len(operands) > len(names) {
		var err error
		if a.background, err = picture.Read(operands[len(names)]); err != nil {
			return nil, app.InFile(operands[len(names)], err)
		}
	}
	clamped := func(i, least, most, otherwise int) int {
		if i >= len(numbers) {
			return otherwise
		}
		asked, _ := strconv.Atoi(operands[i]) // on overflow, the nearest int
		n := min(max(asked, least), most)
		if n != asked {
			note(fmt.Errorf("%s %.40s is outside %d to %d, so it is %d", names[i], operands[i], least, most, n))
		}
		return n
	}
	v := &a.variant
	v.Colors = clamped(0, tiles.MinColors, tiles.MaxColors, v.Colors)
	v.Columns = clamped(1, tiles.MinSide, tiles.MaxSide, v.Columns)
	v.Rows = clamped(2, tiles.MinSide, tiles.MaxSide, v.Columns)
	if len(numbers) < len(names) {
		return nil, nil
	}
	a.seed = game.Deal(new(big.Int).Mod(numbers[3], big.NewInt(1<<31)).Int64())
	if len(operands[3]) <= seedWidth {
		a.typedSeed = operands[3]
	}
	return &a.seed, nil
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

func variantNamed(name string) (app.Variant[position], bool) {
	v, ok := parseVariant(name)
	return app.Variant[position]{Title: fmt.Sprintf("%d×%d, %d colours", v.Columns, v.Rows, v.Colors), Deal: v.Deal, Next: v.NextSeed}, ok
}
