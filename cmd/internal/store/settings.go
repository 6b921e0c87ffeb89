package store

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"xparlor/game"
)

// Settings is what a game remembers, by name. Its file is lines of a name and a
// value, which people may edit.
type Settings map[string]string

// SettingsPath returns where the named game's settings are.
func SettingsPath(name string) string { return string(settingsFile(name)) }

func settingsFile(name string) file { return fileUnder("XDG_CONFIG_HOME", ".config", name+".settings") }

func parseSettings(r io.Reader) (Settings, error) {
	lines, err := game.ReadText(r)
	if err != nil {
		return nil, err
	}
	settings := Settings{}
	for _, l := range lines {
		words := strings.FieldsFunc(l.Text, func(r rune) bool { return strings.ContainsRune(" =:", r) })
		if len(words) > 0 {
			settings[strings.ToLower(words[0])] = strings.Join(words[1:], " ")
		}
	}
	if version, _ := strconv.Atoi(settings["format"]); version > format {
		return nil, errNewer
	}
	delete(settings, "format")
	return settings, nil
}

// ReadSettings returns the named game's settings, and changes nothing.
func ReadSettings(name string) (settings Settings, err error) {
	_, err = settingsFile(name).read(func(r io.Reader) (err error) {
		settings, err = parseSettings(r)
		return err
	})
	return settings, err
}

// LoadSettings returns the named game's settings, and sets a damaged file aside.
func LoadSettings(name string, troubles *Troubles) Settings {
	settings, fault := ReadSettings(name)
	troubles.recover(settingsFile(name), fault)
	return settings
}

// Remember changes some settings and leaves the others. An empty value forgets one.
func Remember(name string, changes Settings, troubles *Troubles) {
	f := settingsFile(name)
	troubles.cannotWrite(f.locked(func() error {
		old, fault := ReadSettings(name)
		if !troubles.recover(f, fault) {
			return nil
		}
		all := Settings{}
		maps.Copy(all, old)
		maps.Copy(all, changes)
		text := fmt.Appendln(nil, "format", format)
		for _, key := range slices.Sorted(maps.Keys(all)) {
			if all[key] != "" {
				text = fmt.Appendln(text, key, all[key])
			}
		}
		return f.write(text)
	}))
}

// Find returns a setting's value, if it has one.
func (s Settings) Find(name string) (string, bool) {
	value, ok := s[name]
	return value, ok
}
