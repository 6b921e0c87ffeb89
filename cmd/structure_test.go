// Package cmd holds the four commands. Its tests hold the whole module to its design.
package cmd

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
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
	{`game|game/card|x11/scene|cmd/internal/xtest|cmd/xtiles/internal/picture`, ``},
	{`game/.*`, `game|game/card|game/internal/.*`},
	{`solver|cmd/internal/store`, `game`},
	{`solver/internal/fair(/fit)?`, `game|game/card|game/spider|solver/internal/fair`},
	{`solver/internal/.*`, `solver`},
	{`solver/(\w+)`, `solver|solver/internal/.*|game|game/card|game/$1`},
	{`bitmaps`, `game/card`},
	{`x11`, `x11/scene`},
	{`cmd/internal/ui`, `x11/scene|bitmaps`},
	{`cmd/internal/table`, `cmd/internal/ui|x11/scene|bitmaps|game/card`},
	{`cmd/internal/shell`, `cmd/internal/ui|x11|x11/scene`},
	{`cmd/internal/coach`, `game|solver`},
	{`cmd/internal/(app|playtest)`, `game|game/card|solver|bitmaps|x11|x11/scene|cmd/internal/.*`},
	{`cmd/internal/icons`, `bitmaps`},
	{`cmd/internal/shots`, `cmd/internal/xtest`},
	{`cmd/x?(\w+)`, `(game|solver)/$1|game|game/card|bitmaps|x11/scene|cmd/internal/(app|ui|table|store)|cmd/x?$1/internal/.*`},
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

// exported lists a file's exported names, with the fields and methods of its exported types.
func exported(file *ast.File) (names []string) {
	add := func(owner string, idents ...*ast.Ident) {
		for _, ident := range idents {
			if ident.IsExported() && (owner == "" || ast.IsExported(owner)) {
				names = append(names, strings.TrimPrefix(owner+"."+ident.Name, "."))
			}
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.FuncDecl:
			receiver := ""
			if n.Recv != nil {
				receiver = regexp.MustCompile(`\w+`).FindString(types.ExprString(n.Recv.List[0].Type))
			}
			add(receiver, n.Name)
			return false
		case *ast.ValueSpec:
			add("", n.Names...)
			return false
		case *ast.TypeSpec:
			add("", n.Name)
			var members *ast.FieldList
			switch kind := n.Type.(type) {
			case *ast.StructType:
				members = kind.Fields
			case *ast.InterfaceType:
				members = kind.Methods
			default:
				return false
			}
			for _, member := range members.List {
				add(n.Name.Name, member.Names...)
			}
			return false
		}
		return true
	})
	return names
}

// Every name in the list is a promise: a line may be added, but never changed or removed.
func TestExportedNamesAreThoseListed(t *testing.T) {
	var got []string
	for name, files := range sources(t) {
		for _, file := range files {
			for _, symbol := range exported(file) {
				if !strings.HasPrefix(name, "cmd/") && !strings.Contains(name, "/internal/") {
					got = append(got, fmt.Sprint(name, " ", symbol))
				}
			}
		}
	}
	list, err := os.ReadFile("testdata/exported.txt")
	if err != nil {
		t.Fatal(err)
	}
	want := strings.Split(strings.TrimSpace(string(list)), "\n")
	for _, name := range slices.Concat(got, want) {
		if !slices.Contains(want, name) {
			t.Errorf("not listed: %s", name)
		} else if !slices.Contains(got, name) {
			t.Errorf("no longer exported: %s", name)
		}
	}
}
