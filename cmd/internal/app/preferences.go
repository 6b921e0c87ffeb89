package app

import (
	"cmp"
	"math"
	"os"
	"strconv"

	"xparlor/cmd/internal/store"
	"xparlor/x11"
)

const resources = "X resources"

// adoptPreferences fills in what the flags leave open.
func (s *Session[P, M]) adoptPreferences() {
	s.remembered = store.LoadSettings(s.game.Name, s.troubles)
	s.opts.adopt("-xrm", func(name string) (string, bool) { return x11.FindResource(s.opts.xrm, name, s.programs()...) }, s.tell)
	s.opts.adopt(store.SettingsPath(s.game.Name), s.remembered.Find, s.tell)
	s.opts.adopt(resources, s.resource, s.tell)
	if s.opts.scale.IsSet() {
		return
	}
	text, _ := s.desktop.Resource("dpi", "Xft")
	dpi, err := strconv.ParseFloat(text, 64)
	if err != nil || !(dpi > 0) {
		dpi = 96
	}
	s.setScale(dpi / 96)
}

func (s *Session[P, M]) resource(name string) (string, bool) {
	if value, ok := x11.FindResource(s.opts.xrm, name, s.programs()...); ok {
		return value, true
	}
	return s.desktop.Resource(name, s.programs()...)
}

// programs are the names under which resources are looked up, the instance's first.
func (c *command[P, M]) programs() []string {
	return []string{cmp.Or(c.opts.name, os.Getenv("RESOURCE_NAME"), c.game.Name), c.game.Class, "xparlor", ""}
}

func (s *Session[P, M]) scale() float64 { return float64(s.opts.scale.Value()) / 100 }

func (s *Session[P, M]) setScale(scale float64) {
	setting := s.opts.scale
	setting.Put(int(min(max(math.Round(scale*100), float64(setting.Min)), float64(setting.Max))))
}

// Remember keeps the values of settings for later runs.
func (s *Session[P, M]) Remember(settings ...*Setting) {
	changes := store.Settings{}
	for _, setting := range settings {
		changes[setting.Name] = setting.format(setting.Value())
	}
	store.Remember(s.game.Name, changes, s.troubles)
}

// Toggle flips a switch and remembers it.
func (s *Session[P, M]) Toggle(setting *Setting) {
	setting.Put(1 - setting.Value())
	s.Remember(setting)
}
