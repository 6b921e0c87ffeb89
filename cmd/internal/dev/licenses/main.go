// Licenses prints the licences of all that is linked into some programs, for the
// platform that GOOS and GOARCH name. It fails if a part has none.
//
//	licenses [-common FILE] PACKAGE...
//
// A licence with the words of FILE is given by that path, as Debian asks. GO_LICENSE
// names Go's own licence, where a distribution has moved it out of GOROOT.
package main

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	licenseName = regexp.MustCompile(`(?i)^(licen[cs]e|copying)(-\w+)?(\.md|\.txt)?$`)
	// noticeName is what goes with a licence, and is none by itself.
	noticeName = regexp.MustCompile(`(?i)^(notice|patents)(\.md|\.txt)?$`)
)

// The Go fonts have a copyright holder of their own, whom only this file of their module names.
const fonts, fontLicense = "golang.org/x/image/font/gofont/", "font/gofont/ttfs/README"

// linked is a package, as "go list" describes it.
type linked struct {
	ImportPath, Dir string
	Module          *struct { // nil in the standard library
		Path, Version, Dir string
		Main               bool
	}
}

// notice is a file to print.
type notice struct {
	title, path string
	ours        bool
}

func main() {
	log.SetFlags(0)
	common := flag.String("common", "", "a licence that every system has")
	flag.Parse()
	text, err := gather(flag.Args(), *common)
	if err == nil {
		_, err = os.Stdout.WriteString(text)
	}
	if err != nil {
		log.Fatal("licenses: ", err)
	}
}

func gather(programs []string, common string) (string, error) {
	goRoot, rootErr := askGo("env", "GOROOT")
	out, err := askGo(append([]string{"list", "-deps", "-json=ImportPath,Dir,Module"}, programs...)...)
	if err := cmp.Or(rootErr, err); err != nil {
		return "", err
	}
	all := map[notice]bool{}
	for packages := json.NewDecoder(strings.NewReader(out)); packages.More(); {
		var p linked
		if err := packages.Decode(&p); err != nil {
			return "", err
		}
		notices, err := p.notices(goRoot)
		if err != nil {
			return "", err
		}
		for _, n := range notices {
			all[n] = true
		}
	}
	return join(slices.SortedFunc(maps.Keys(all), oursFirst), common)
}

func askGo(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}

func oursFirst(a, b notice) int {
	rank := map[bool]int{true: 0, false: 1}
	return cmp.Or(rank[a.ours]-rank[b.ours], strings.Compare(a.title, b.title))
}

// notices looks in every folder from the package's own up to its module's.
func (p linked) notices(goRoot string) (found []notice, err error) {
	owner, root, licensed := "Go", goRoot, false
	if p.Module != nil {
		owner, root = strings.TrimSpace(p.Module.Path+" "+p.Module.Version), p.Module.Dir
	} else if moved := os.Getenv("GO_LICENSE"); moved != "" {
		found, licensed = []notice{{title: owner, path: moved}}, true
	}
	add := func(path string) {
		name, _ := filepath.Rel(root, path)
		found = append(found, notice{owner + ": " + name, path, p.Module != nil && p.Module.Main})
	}
	for folder := p.Dir; root != "" && strings.HasPrefix(folder, root); folder = filepath.Dir(folder) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if isLicense := licenseName.MatchString(entry.Name()); isLicense || noticeName.MatchString(entry.Name()) {
				add(filepath.Join(folder, entry.Name()))
				licensed = licensed || isLicense
			}
		}
	}
	if strings.HasPrefix(p.ImportPath, fonts) {
		add(filepath.Join(root, fontLicense))
	}
	switch {
	case licensed:
		return found, nil
	case p.Module == nil:
		return nil, fmt.Errorf("%s has no licence; set GO_LICENSE to the file that holds Go's", root)
	}
	return nil, fmt.Errorf("%s has no licence for %s", owner, p.ImportPath)
}

// join gives each text once, under the titles of all the files that have it.
func join(notices []notice, common string) (string, error) {
	var commonText []byte
	if common != "" {
		var err error
		if commonText, err = os.ReadFile(common); err != nil {
			return "", err
		}
	}
	var texts []string
	titles := map[string]string{}
	for _, n := range notices {
		data, err := os.ReadFile(n.path)
		if err != nil {
			return "", err
		}
		text := strings.Trim(string(data), "\n")
		switch words := strings.Fields(text); {
		case len(words) == 0:
			return "", fmt.Errorf("%s is empty", n.path)
		case slices.Equal(words, strings.Fields(string(commonText))):
			text = "The full text of this licence is in " + common + "."
		}
		if titles[text] == "" {
			texts = append(texts, text)
		}
		titles[text] += n.title + "\n"
	}
	page, rule := "These are the licences of xparlor, and of all that is linked into its programs.\n", strings.Repeat("=", 79)+"\n"
	for _, text := range texts {
		page += "\n" + rule + titles[text] + rule + "\n" + text + "\n"
	}
	return page, nil
}
