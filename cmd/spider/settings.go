package main

import (
	"fmt"
	"image"
	"math"
	"slices"

	"xparlor/game"

	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/play"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/words"
	"xparlor/game/spider"
)

// item is an item of the setup.
type item int

const (
	variation item = iota
	deckCount
	pileCount
	dealCount
	suitCount
	osdLeft
	osdTop
	osdWidth
	osdHeight
	compensation
	hideTopRow
	osdMemory
	items
)

// isCount reports whether an item is one of the custom variation's three.
func (i item) isCount() bool { return i >= deckCount && i <= dealCount }

// The variations.
const (
	mini = iota
	normal
	custom
)

// The error compensations.
const (
	shrinkHeight = iota
	shrinkWidth
	shrinkBoth
	reduceColors
)

const minSide = 100

var (
	design     = image.Pt(624, 486)
	suitCounts = []int{1, 2, 4}
)

// settings is the setup as flags and files hold it, and values is its numbers.
type (
	settings [items]*setting.Setting
	values   [items]int
)

func newSettings() settings {
	number := func(name, what string, least, most, usual int) *setting.Setting {
		return &setting.Setting{Name: name, Usage: fmt.Sprintf("%s, %d to %d (default %d)", what, least, most, usual),
			Min: least, Max: most, Default: usual}
	}
	return settings{
		variation: {Name: "variation", Usage: "the size of the game (default normal)", Words: []string{"mini", "normal", "custom"}, Default: normal},
		deckCount: number("deckcount", "decks of a custom game", 1, spider.MaxDecks, 2),
		pileCount: number("pilecount", "piles of a custom game", 1, spider.MaxPiles, 10),
		dealCount: number("dealcount", "deals of a custom game", 1, spider.MaxDeals, 5),
		suitCount: {Name: "suits", Usage: "suits in play (default 4)", Words: []string{"1", "2", "4"}, Default: 2},
		osdLeft:   number("left", "the OSD's left offset", 0, 720, 48),
		osdTop:    number("top", "the OSD's top offset", 0, 576, 45),
		osdWidth:  number("width", "the OSD's width", minSide, 720, design.X),
		osdHeight: number("height", "the OSD's height", minSide, 576, design.Y),
		compensation: {Name: "compensation", Usage: "what gives way when the OSD memory is exceeded (default height)",
			Words: []string{"height", "width", "both", "colors"}},
		hideTopRow: setting.Switch("hidetoprow", "hide the pack's row until it is needed; -hidetoprow=false shows it", true),
		osdMemory:  {Name: "osdmemory", Usage: "the OSD's memory in bytes (default 0, for no limit)", Max: 1<<31 - 1},
	}
}

func (s settings) values() (v values) {
	for i, item := range s {
		v[i] = item.Value()
	}
	return v
}

// sizesWindow reports whether the player has set the OSD's size.
func (s settings) sizesWindow() bool {
	return s[osdWidth].IsSet() || s[osdHeight].IsSet() || s[osdMemory].Value() > 0
}

// placesWindow reports whether the player has set the OSD's place or size.
func (s settings) placesWindow() bool {
	return s[osdLeft].IsSet() || s[osdTop].IsSet() || s.sizesWindow()
}

// reduced reports whether the OSD has only four colours.
func (s settings) reduced() bool {
	_, reduced, _ := s.values().osd()
	return reduced
}

// shape returns the window that is the OSD, at a scale.
func (s settings) shape(scale float64) shell.Shape {
	osd, _, _ := s.values().osd()
	at := image.Pt(int(math.Round(float64(osd.Min.X)*scale)), int(math.Round(float64(osd.Min.Y)*scale)))
	return shell.Shape{Design: osd.Size(), Size: ui.ScaledSize(osd.Size(), scale), At: &at, Chosen: s.placesWindow()}
}

func (s settings) defaults() (v values) {
	for i, item := range s {
		v[i] = item.Default
	}
	return v
}

func (v values) variant() spider.Variant {
	variant := [...]spider.Variant{
		mini:   {Decks: 1, Piles: 7, Deals: 4},
		normal: {Decks: 2, Piles: 10, Deals: 5},
		custom: {Decks: v[deckCount], Piles: v[pileCount], Deals: v[dealCount]},
	}[v[variation]]
	variant.Suits = suitCounts[v[suitCount]]
	return variant
}

const variantFormat = "%d-%d-%d-%d"

// variantName is the same for all settings that deal the same games.
func variantName(v spider.Variant) string {
	return fmt.Sprintf(variantFormat, v.Decks, v.Piles, v.DealsGiven(), v.Suits)
}

func variantNamed(name string) (play.Variant[position], bool) {
	var v spider.Variant
	_, err := fmt.Sscanf(name, variantFormat, &v.Decks, &v.Piles, &v.Deals, &v.Suits)
	return play.Variant[position]{Title: variantTitle(v), Deal: v.Deal}, err == nil && validVariant(v)
}

func variantTitle(v spider.Variant) words.Message {
	suits := words.Counted("%d suit", "%d suits").With(v.Suits)
	for _, choice := range []int{mini, normal} {
		named := values{variation: choice}.variant()
		named.Suits = v.Suits
		if named == v {
			return words.Series(choices[variation][choice], suits)
		}
	}
	return words.Series(decksCounted.With(v.Decks), pilesCounted.With(v.Piles), dealsCounted.With(v.Deals), suits)
}

func validVariant(v spider.Variant) bool {
	return min(v.Decks, v.Piles, v.Deals) >= 1 && v.Decks <= spider.MaxDecks && v.Piles <= spider.MaxPiles &&
		v.Deals <= spider.MaxDeals && slices.Contains(suitCounts, v.Suits)
}

// osd returns the on-screen display after any compensation, and whether it has
// only four colours.
func (v values) osd() (area image.Rectangle, reduced bool, err error) {
	area = ui.Box(v[osdLeft], v[osdTop], v[osdWidth]&^3, v[osdHeight])
	how, bits := v[compensation], 4
	for v[osdMemory] > 0 && area.Dx()*area.Dy()*bits > 8*v[osdMemory] {
		before := area
		if how == reduceColors && !reduced {
			reduced, bits = true, 2
			continue
		}
		if how == shrinkHeight || how == shrinkBoth {
			area.Min.Y, area.Max.Y = shrink(area.Min.Y, area.Max.Y)
		}
		if how == shrinkWidth || how == shrinkBoth {
			area.Min.X, area.Max.X = shrink(area.Min.X, area.Max.X)
		}
		if area == before {
			return area, reduced, game.Errorf("the OSD memory of %d bytes is too small: even at %d x %d in %d colours it needs %d",
				v[osdMemory], area.Dx(), area.Dy(), 1<<bits, area.Dx()*area.Dy()*bits/8)
		}
	}
	return area, reduced, nil
}

// shrink takes two pixels off each end, as far as the least size allows.
func shrink(from, to int) (int, int) {
	by := min(4, to-from-minSide)
	return from + by/2, to - (by+1)/2
}
