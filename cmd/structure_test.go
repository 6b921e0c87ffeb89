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

// mayImport says, for the first pattern that a package matches, which of ours it
// may import. $1 is the package's own game.
var mayImport = [][2]string{
	{`game`, `game/internal/lazy`},
	{`game/card|x11/scene|cmd/internal/(xtest|words|sound|job)|cmd/xtiles/internal/picture`, ``},
	{`game/.*`, `game|game/card|game/internal/.*`},
	{`solver|cmd/internal/grade`, `game`},
	{`cmd/internal/store`, `game|cmd/internal/play`},
	{`solver/internal/fair(/fit)?`, `game|game/card|game/spider|solver/internal/fair`},
	{`solver/tiles(/internal/\w+)?`, `solver|game|game/tiles|solver/tiles/internal/(beam|grid|rating)`},
	{`solver/internal/.*`, `solver`},
	{`solver/(\w+)`, `solver|solver/internal/.*|game|game/card|game/$1`},
	{`bitmaps`, `game/card`},
	{`x11`, `x11/scene`},
	{`cmd/internal/setting`, `game|solver|cmd/internal/grade`},
	{`cmd/internal/play`, `game|solver|cmd/internal/grade`},
	{`cmd/internal/coach`, `game|solver|cmd/internal/(grade|job|play)`},
	{`cmd/internal/review`, `game|bitmaps|x11/scene|cmd/internal/(coach|play|ui|words)`},
	{`cmd/internal/script`, `game|game/card|solver|cmd/internal/(coach|grade|play|setting|store|words)`},
	{`cmd/internal/completion`, `cmd/internal/setting`},
	{`cmd/internal/pixel`, `bitmaps`},
	{`cmd/\w+/internal/period`, `bitmaps|game/card|cmd/internal/(pixel|ui)`},
	{`cmd/xtiles/internal/(scenery|soft)`, `x11/scene|cmd/internal/ui`},
	{`cmd/internal/modern`, `bitmaps|game/card|x11/scene|cmd/internal/(setting|shell|table|ui|view|words)`},
	{`cmd/internal/ui`, `x11/scene|bitmaps`},
	{`cmd/internal/table`, `x11/scene|bitmaps|game/card|cmd/internal/ui`},
	{`cmd/internal/shell`, `x11|x11/scene|cmd/internal/(ui|setting)`},
	{`cmd/internal/view`, `solver|bitmaps|x11/scene|cmd/internal/(coach|play|setting|shell|sound|store|ui|words)`},
	{`cmd/internal/cards`, `game|game/card|bitmaps|x11/scene|cmd/internal/(play|setting|shell|table|ui|view|words)`},
	{`cmd/internal/app`, `game|solver|bitmaps|x11|x11/scene|cmd/internal/(coach|completion|grade|job|play|review|script|setting|shell|sound|store|ui|view|words)`},
	{`cmd/internal/playtest`, `game|game/card|solver|bitmaps|x11|x11/scene|cmd/internal/.*`},
	{`cmd/internal/tool/\w+`, `bitmaps|cmd/internal/xtest`},
	{`cmd/x?(\w+)`, `(game|solver)/$1|game|game/card|solver|bitmaps|x11/scene|cmd/x?$1/internal/.*|` +
		`cmd/internal/(app|cards|coach|grade|modern|pixel|play|script|setting|shell|sound|store|table|ui|view|words)`},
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

func whole(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)$`) }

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
				if isOurs && !allowed.MatchString(ours) || strings.Contains(path, "/xgb") && name != "x11" && name != "cmd/internal/xtest" {
					t.Errorf("%s imports %s", name, path)
				}
			}
		}
		if !slices.ContainsFunc(files, func(f *ast.File) bool { return f.Doc != nil }) {
			t.Errorf("%s has no package comment", name)
		}
	}
}
