package store

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"xparlor/game"
)

const settingsFormat = 1

// Settings is what a game remembers, by name. Its file is lines of a name and a
// value, which people may edit.
type Settings map[string]string

// SettingsPath returns where the named game's settings are.
func SettingsPath(name string) string { return string(settingsFile(name)) }

func settingsFile(name string) file { return fileUnder("XDG_CONFIG_HOME", ".config", name+".settings") }

func parseSettings(r io.Reader) (Settings, error) {
	text, err := game.ReadText(r)
	if err != nil {
		return nil, err
	}
	settings := Settings{}
	for l := range text.Lines() {
		if name, value := entryOf(l); name != "" {
			settings[name] = value
		}
	}
	if version, _ := strconv.Atoi(settings["format"]); version > settingsFormat {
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

// Find returns a setting's value, if it has one.
func (s Settings) Find(name string) (string, bool) {
	value, ok := s[name]
	return value, ok
}

func entryOf(l game.Line) (name, value string) {
	words := strings.FieldsFunc(l.Text, func(r rune) bool { return strings.ContainsRune(" =:", r) })
	if len(words) == 0 {
		return "", ""
	}
	return strings.ToLower(words[0]), strings.Join(words[1:], " ")
}

// edited returns a settings file with some values changed. All else stays as the
// player wrote it, but that UTF-16 becomes UTF-8.
func edited(data []byte, changes Settings) []byte {
	data, _ = io.ReadAll(game.Decode(bytes.NewReader(data)))
	text, end, missing := string(data), "\n", maps.Clone(changes)
	if strings.Contains(text, "\r\n") {
		end = "\r\n"
	}
	if text == "" {
		text = fmt.Sprintln("format", settingsFormat)
	}
	entry := regexp.MustCompile(`^(\s*[\w-]+[\s=:]+)[^#]*?(\s*(?:#.*)?\s*)$`)
	text = regexp.MustCompile(`[^\r\n]+\r*\n?`).ReplaceAllStringFunc(text, func(raw string) string {
		lines := slices.Collect(game.Text(raw).Lines())
		name, old := entryOf(lines[0])
		value, changed := changes[name]
		delete(missing, name)
		switch parts := entry.FindStringSubmatch(raw); {
		case !changed:
			return raw
		case value == "" && lines[0].Comment == "":
			return ""
		case value == "":
			return raw[strings.IndexByte(raw, '#'):]
		case parts == nil || old == "":
			return name + " " + value + end
		default:
			return parts[1] + value + parts[2]
		}
	})
	for _, name := range slices.Sorted(maps.Keys(missing)) {
		if missing[name] != "" {
			if !strings.HasSuffix(text, "\n") && text != "" {
				text += end
			}
			text += name + " " + missing[name] + end
		}
	}
	return []byte(text)
}

// SettingsFile is one window's hold on a game's settings.
type SettingsFile struct {
	name   string
	writer *Writer

	mu      sync.Mutex
	changes Settings
}

// OpenSettings returns the named game's settings, and sets a damaged file aside.
func OpenSettings(name string, w *Writer) (*SettingsFile, Settings) {
	settings, fault := ReadSettings(name)
	w.mend(settingsFile(name), fault)
	return &SettingsFile{name: name, writer: w, changes: Settings{}}, settings
}

// Remember has some settings changed, and leaves the others. An empty value forgets one.
func (s *SettingsFile) Remember(changes Settings) {
	s.mu.Lock()
	maps.Copy(s.changes, changes)
	s.mu.Unlock()
	s.writer.queue(s)
}

func (s *SettingsFile) write(patient bool) error {
	s.mu.Lock()
	changes := maps.Clone(s.changes)
	s.mu.Unlock()
	if len(changes) == 0 {
		return nil
	}
	f := settingsFile(s.name)
	return f.locked(patient, func() error {
		_, fault := ReadSettings(s.name)
		writable := s.writer.mend(f, fault)
		if !writable {
			return errLeftAlone
		}
		old, _ := os.ReadFile(string(f)) // it has just been read, or is not there
		if err := f.write(edited(old, changes)); err != nil {
			return err
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		maps.DeleteFunc(s.changes, func(name, value string) bool {
			written, ok := changes[name]
			return ok && written == value
		})
		return nil
	})
}
