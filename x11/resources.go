package x11

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/jezek/xgb/xproto"
)

// maxIncludes is how many files one resource file may draw in, which also ends a loop of them.
const maxIncludes = 100

// resources is the entries of a resource database that can name a setting of a
// whole program, in the order in which they were read.
type resources []resource

// resource is an entry such as "program.name" or "*name".
type resource struct {
	program, name, value string // the program is "" where a "*" passes over it
	// A loose binding is a "*" before a part.
	looseProgram, looseName bool
}

// FindResource is [Display.Resource] for a database given as text, as by -xrm.
func FindResource(database, name string, programs ...string) (string, bool) {
	return parseResources(database).find(name, programs)
}

// askResources gathers the database as the X toolkit does: the server's, or else
// ~/.Xdefaults; then the screen's; then $XENVIRONMENT, or else ~/.Xdefaults-HOST.
func askResources(c *connection) (answer func() resources) {
	server := c.askProperty(xproto.Setup(c.conn).Roots[0].Root, xproto.AtomResourceManager)
	screen := c.askProperty(c.screen.Root, c.atoms["SCREEN_RESOURCES"])
	return func() resources {
		var usual, forHost string
		if home, err := os.UserHomeDir(); err == nil {
			host, _ := os.Hostname()
			usual, forHost = filepath.Join(home, ".Xdefaults"), filepath.Join(home, ".Xdefaults-"+host)
		}
		first := string(server())
		if first == "" {
			first = readResourceFile(usual, new(maxIncludes))
		}
		last := readResourceFile(cmp.Or(os.Getenv("XENVIRONMENT"), forHost), new(maxIncludes))
		return slices.Concat(parseResources(first), parseResources(string(screen())), parseResources(last))
	}
}

// readResourceFile returns a file's text with what it includes. As in Xlib, a missing file is empty.
func readResourceFile(path string, filesLeft *int) string {
	data, err := os.ReadFile(path)
	*filesLeft--
	if err != nil || *filesLeft < 0 {
		return ""
	}
	include := regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*"(.*)".*$`)
	return include.ReplaceAllStringFunc(string(data), func(line string) string {
		name := include.FindStringSubmatch(line)[1]
		if !filepath.IsAbs(name) {
			name = filepath.Join(filepath.Dir(path), name)
		}
		return readResourceFile(name, filesLeft)
	})
}

func parseResources(database string) (all resources) {
	for line := range strings.Lines(strings.NewReplacer("\\\n", "", "\\\r\n", "").Replace(database)) {
		key, value, ok := strings.Cut(line, ":")
		key = strings.TrimSpace(key)
		if !ok || key == "" || key[0] == '!' || key[0] == '#' {
			continue
		}
		isBinding := func(r rune) bool { return r == '.' || r == '*' }
		parts, rest := strings.FieldsFunc(key, isBinding), strings.TrimLeftFunc(key, isBinding)
		r := resource{value: strings.TrimSpace(value), looseProgram: strings.Contains(key[:len(key)-len(rest)], "*"), looseName: strings.Contains(rest, "*")}
		switch {
		case len(parts) == 2:
			r.program, r.name = parts[0], parts[1]
		case len(parts) == 1 && r.looseProgram:
			r.name = parts[0]
		default:
			continue
		}
		all = append(all, r)
	}
	return all
}

// find follows Xrm's precedence, part by part from the left: a name beats a
// class, that beats "?", and that a "*"; then a tight binding beats a loose one.
// Of equal entries the last wins. Unlike Xrm, it takes another letter case if it must.
func (all resources) find(name string, programs []string) (value string, found bool) {
	var best []int
	for _, r := range all {
		exact := slices.Index(programs, r.program)
		program := slices.IndexFunc(programs, func(p string) bool { return strings.EqualFold(p, r.program) })
		switch {
		case r.program == "?" && slices.Contains(programs, ""):
			program, exact = slices.Index(programs, ""), 0
		case exact >= 0:
			program = exact
		}
		if program < 0 || !strings.EqualFold(r.name, name) {
			continue
		}
		rank := append([]int{program}, penalties(r.program == "", exact < 0, r.looseProgram, r.name != name, r.looseName)...)
		if !found || slices.Compare(rank, best) <= 0 {
			value, found, best = r.value, true, rank
		}
	}
	return value, found
}

func penalties(faults ...bool) []int {
	points := make([]int, len(faults))
	for i, fault := range faults {
		if fault {
			points[i] = 1
		}
	}
	return points
}
