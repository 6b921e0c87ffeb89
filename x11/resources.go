package x11

import "strings"

// resources is the server's resource database, as far as it names a setting of
// a whole program. Letter case does not matter.
type resources map[resource]string

type resource struct{ program, name string }

func parseResources(database string) resources {
	all := resources{}
	for line := range strings.Lines(strings.ReplaceAll(database, "\\\n", "")) {
		key, value, ok := strings.Cut(line, ":")
		key = strings.ToLower(strings.TrimSpace(key))
		if !ok || strings.HasPrefix(key, "!") {
			continue
		}
		switch parts := strings.FieldsFunc(key, func(r rune) bool { return r == '.' || r == '*' }); {
		case len(parts) == 2:
			all[resource{strings.TrimPrefix(parts[0], "?"), parts[1]}] = strings.TrimSpace(value)
		case len(parts) == 1 && key[0] == '*':
			all[resource{"", parts[0]}] = strings.TrimSpace(value)
		}
	}
	return all
}

func (all resources) find(name string, programs []string) (string, bool) {
	for _, program := range programs {
		if value, ok := all[resource{strings.ToLower(program), strings.ToLower(name)}]; ok {
			return value, true
		}
	}
	return "", false
}
