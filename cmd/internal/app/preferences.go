package app

import (
	"cmp"
	"maps"
	"math"
	"os"
	"slices"

	"xparlor/game"

	"xparlor/cmd/internal/coach/grade"
	"xparlor/cmd/internal/desktop/shell"
	"xparlor/cmd/internal/setting"
	"xparlor/cmd/internal/store"
	"xparlor/cmd/internal/view"
	"xparlor/x11"
)

const resources = "X resources"

// preferences is the options, with what the settings file and the resources add to the flags.
type preferences struct {
	*setting.Options
	file       *store.SettingsFile
	remembered store.Settings
	programs   []string // under which resources are looked up, the instance's name first
	desktop    Desktop
	locale     []string

	readOnly, translucent bool
}

// adopt fills in what the flags leave open, and returns what it had to pass over.
func (p *preferences) adopt(name, class string, w *store.Writer) (faults []error) {
	p.programs = []string{cmp.Or(p.Name, os.Getenv("RESOURCE_NAME"), name), class, "xparlor", ""}
	faults = setting.Adopt(p.Remembered, "-xrm", p.givenResource)
	if !p.readOnly || !p.NamesAStart() {
		p.file, p.remembered = store.OpenSettings(name, w)
	}
	path := store.SettingsPath(name)
	faults = slices.Concat(faults, setting.Adopt(p.Remembered, path, p.remembered.Find), setting.Adopt(p.Remembered, resources, p.resource))
	for _, key := range slices.Sorted(maps.Keys(p.remembered)) {
		if !shell.Remembers(key) && !slices.ContainsFunc(p.Remembered, func(s *setting.Setting) bool { return s.Name == key }) {
			faults = append(faults, game.Errorf("%s: there is no setting %.40q", path, key))
		}
	}
	if p.readOnly {
		p.remembered = nil // a screenshot has the look's own size
	}
	if !p.Scale.IsSet() {
		p.Scale.Default = p.scaleValue(p.desktop.Scale())
	}
	return faults
}

func (p *preferences) givenResource(name string) (string, bool) {
	return x11.FindResource(p.Resources, name, p.programs...)
}

func (p *preferences) resource(name string) (string, bool) {
	if value, ok := p.givenResource(name); ok {
		return value, true
	}
	return p.desktop.Resource(name, p.programs...)
}

func (p *preferences) newWindow() *shell.Window {
	return shell.NewWindow(p.desktop, p.remembered, p.scale())
}

// place settles how a window opens. A fault in the resources is passed over, and returned.
func (p *preferences) place(w *shell.Window, title string, second bool) (spec x11.Spec, faults []error) {
	var resource setting.Geometry
	if text, ok := p.resource("geometry"); ok {
		if err := resource.Parse(text); err != nil {
			faults = append(faults, game.Errorf("%s: %s: %w", resources, "geometry", err))
		}
	}
	flag := p.Geometry
	if _, given := p.givenResource("geometry"); given {
		flag = cmp.Or(flag, resource)
	}
	spec = w.Open(flag, resource, second)
	named, _ := p.resource("title")
	spec.Title, spec.Name, spec.Class, spec.Iconic = cmp.Or(p.Title, named, title), p.programs[0], p.programs[1], p.Iconic.On()
	spec.Translucent = p.translucent
	return spec, faults
}

func (p *preferences) scale() float64 { return float64(p.Scale.Value()) / 100 }

func (p *preferences) scaleValue(scale float64) int {
	return int(min(max(math.Round(scale*100), float64(p.Scale.Min)), float64(p.Scale.Max)))
}

// scaledTo returns the setting of a scale.
func (p *preferences) scaledTo(scale float64) view.Set { return view.Set{p.Scale: p.scaleValue(scale)} }

// wanted returns the grade that a new game must have, or nil if it need not even be winnable.
func (p *preferences) wanted() *grade.Grade {
	if g := grade.Grade(p.Difficulty.Value()); g != grade.Any || p.Winnable.On() {
		return &g
	}
	return nil
}

// surroundings returns what the settings and the desktop add to a snapshot.
func (p *preferences) surroundings() view.Surroundings {
	return view.Surroundings{Options: p.Options, Scale: p.scale(), Original: p.Look.Value() == setting.Original,
		Roomy: !p.Scale.IsSet() && !p.readOnly, Translucent: p.translucent}
}

// set gives settings their values, and remembers them.
func (p *preferences) set(values view.Set) {
	changes := store.Settings{}
	for s, value := range values {
		s.Put(value)
		if changes[s.Name] = s.Text(); !s.IsSet() {
			changes[s.Name] = ""
		}
	}
	if _, changed := values[p.Language]; changed {
		p.speak()
	}
	p.remember(changes)
}

func (p *preferences) remember(changes store.Settings) {
	if p.file != nil && len(changes) > 0 {
		p.file.Remember(changes)
	}
}
