// Package cmd holds the four commands. Its tests hold the whole module to its design.
package cmd

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// mayImport says, for the first pattern that a package matches, which of ours it may
// import. $1 is the package's own game, and a tilde stands for "cmd/internal/".
var mayImport = [][2]string{
	{`game`, `game/internal/lazy`},
	{`game/card`, `game`},
	{`x11/scene|~(dev/xtest|desktop/sound|job)`, ``},
	{`game/.*`, `game|game/card|game/internal/.*`},
	{`solver|~coach/grade|cmd/xtiles/internal/picture`, `game`},
	{`solver/internal/fair(/fit)?`, `game|game/card|game/spider|solver|solver/internal/fair`},
	{`solver/tiles(/internal/\w+)?`, `solver|game|game/tiles|solver/tiles/internal/(beam|grid|rating)`},
	{`solver/internal/.*`, `solver`},
	{`solver/(\w+)/fit`, `solver/$1`},
	{`solver/(\w+)`, `solver|solver/internal/.*|game|game/card|game/$1`},
	{`bitmaps`, `game/card`},
	{`x11`, `x11/scene`},

	{`~words`, `game|game/card`},
	{`~words/language`, `bitmaps|~words`},
	{`~play`, `game|solver|~(coach/grade|words)`},
	{`~store`, `game|~play`},
	{`~coach`, `game|solver|~(coach/grade|job|play|words)`},
	{`~setting`, `game|solver|~(coach/grade|words/language)`},
	{`~setting/completion`, `~setting`},
	{`~script`, `game|game/card|solver|~(coach|coach/grade|play|setting|store|words)`},
	{`~ui`, `x11/scene|bitmaps|~words`},
	{`~ui/pixel`, `bitmaps`},
	{`~desktop/access`, `x11|~(ui|words)`},
	{`~desktop/shell`, `x11|x11/scene|~(ui|setting|words)`},
	{`~view`, `game|solver|bitmaps|x11/scene|~(coach|coach/grade|desktop/(shell|sound)|play|setting|ui|words)`},
	{`~view/table`, `x11/scene|bitmaps|game/card|~ui`},
	{`~view/review`, `game|bitmaps|x11/scene|~(coach|play|ui|words)`},
	{`~view/modern`, `bitmaps|game/card|x11/scene|~(desktop/(shell|sound)|setting|ui|view|view/table|words)`},
	{`~view/cards`, `game|game/card|bitmaps|x11/scene|~(desktop/shell|play|setting|ui|view|view/table|words)`},
	{`~app`, `game|solver|bitmaps|x11|x11/scene|~(coach|coach/grade|desktop/\w+|job|play|script|setting|setting/completion|store|ui|view|view/review|words|words/language)`},
	{`~dev/playtest`, `game|game/card|solver|bitmaps|x11|x11/scene|~.*`},
	{`~dev/messages/catalogues`, `~(dev/messages|words|words/language)`},
	{`~dev/\w+`, `bitmaps|~(dev/xtest|words)`},

	{`cmd/\w+/internal/period`, `bitmaps|game/card|~(ui|ui/pixel)`},
	{`cmd/xtiles/internal/(scenery|soft)`, `bitmaps|x11/scene|~(ui|words)`},
	{`cmd/x?(\w+)`, `(game|solver)/$1|game|game/card|solver|bitmaps|x11/scene|cmd/x?$1/internal/.*|` +
		`~(app|coach|coach/grade|desktop/(shell|sound)|play|script|setting|ui|ui/pixel|view|view/(cards|modern|table)|words)`},
}

// sources returns the files that are not tests, by package.
func sources(t *testing.T) map[string][]*ast.File {
	packages := map[string][]*ast.File{}
	err := fs.WalkDir(os.DirFS(".."), ".", func(path string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			var file *ast.File
			file, err = parser.ParseFile(token.NewFileSet(), filepath.Join("..", path), nil, parser.ParseComments)
			packages[filepath.Dir(path)] = append(packages[filepath.Dir(path)], file)
		}
		return err
	})
	if err != nil || len(packages) < 20 {
		t.Fatalf("%d packages: %v", len(packages), err)
	}
	return packages
}

func whole(pattern string) *regexp.Regexp {
	return regexp.MustCompile(`^(?:` + strings.ReplaceAll(pattern, "~", "cmd/internal/") + `)$`)
}

func TestImportsFollowTheDesign(t *testing.T) {
	for name, files := range sources(t) {
		i := slices.IndexFunc(mayImport, func(rule [2]string) bool { return whole(rule[0]).MatchString(name) })
		if i < 0 {
			t.Errorf("%s has no place in the design", name)
			continue
		}
		allowed := whole(whole(mayImport[i][0]).ReplaceAllString(name, mayImport[i][1]))
		for _, file := range files {
			for _, spec := range file.Imports {
				path, _ := strconv.Unquote(spec.Path.Value)
				ours, isOurs := strings.CutPrefix(path, "xparlor/")
				if isOurs && !allowed.MatchString(ours) || strings.Contains(path, "/xgb") && name != "x11" && name != "cmd/internal/dev/xtest" {
					t.Errorf("%s imports %s", name, path)
				}
			}
		}
		if !slices.ContainsFunc(files, func(f *ast.File) bool { return f.Doc != nil }) {
			t.Errorf("%s has no package comment", name)
		}
	}
}
