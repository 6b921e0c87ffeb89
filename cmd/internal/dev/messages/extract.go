// Package messages finds all that the games' windows can say, by reading their source.
package messages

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

	"xparlor/cmd/internal/words"
)

// Kind is how a message may be used.
type Kind uint8

// The kinds.
const (
	Sentence Kind = iota // or a label
	Name                 // of a thing, or the cause of a fault, which may stand in another message
)

// Verb is the pattern of a place for an argument.
const Verb = `%(?:\[\d\])?[-+.\d]*[a-z%]`

// Found is a message, and the files that have it.
type Found struct {
	words.Entry
	Kind  Kind
	Files []string
}

// unseen are the files whose errors only a terminal is told, and the developers' own.
var unseen = regexp.MustCompile(`_test\.go$|^(solver|bitmaps)/|/(dev|ruletest|sound|completion)/|^x11/(address|display|inbox)|` +
	`/(flags|options|arguments|fair|script|window|fault|grade)\.go$`)

// wording matches a format that has words of its own.
var wording = regexp.MustCompile(`\pL`)

// Extract returns the messages of the module in a folder, in the order of their files.
func Extract(root string) (all []Found, err error) {
	places, verb := map[words.Entry]int{}, regexp.MustCompile(Verb)
	err = fs.WalkDir(os.DirFS(root), ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, path), nil, 0)
		if err != nil {
			return err
		}
		contexts := map[ast.Node]string{}
		for node := range ast.Preorder(file) {
			if call, context := contextOf(node); call != nil {
				contexts[call] = context
			}
			found, maker := messageOf(node, file.Name.Name)
			found.Context = contexts[node]
			worded := wording.MatchString(verb.ReplaceAllString(found.Text, ""))
			switch i, known := places[found.Entry]; {
			case maker == "Data" && worded && !strings.HasSuffix(path, "ui/keys.go"):
				return fmt.Errorf("%s: %q is not data", path, found.Text)
			case maker == "", maker == "Data", maker == "error" && (!worded || unseen.MatchString(path)), strings.Contains(path, "/dev/"):
			case known:
				all[i].Kind = max(all[i].Kind, found.Kind)
				all[i].Files = slices.Compact(append(all[i].Files, path))
			default:
				found.Files, places[found.Entry] = []string{path}, len(all)
				all = append(all, found)
			}
		}
		return nil
	})
	return all, err
}

// messageOf returns the message that a node makes, and the function that makes it, if it makes one.
func messageOf(node ast.Node, inPackage string) (f Found, maker string) {
	call, isCall := node.(*ast.CallExpr)
	if !isCall || len(call.Args) == 0 {
		return f, ""
	}
	name := types.ExprString(call.Fun)
	if _, bare := call.Fun.(*ast.Ident); bare {
		name = inPackage + "." + name
	}
	f.Text = constant(call.Args[0])
	switch maker, ofWords := strings.CutPrefix(name, "words."); {
	case f.Text == "":
	case name == "errors.New", strings.HasSuffix(name, ".Errorf") && name != "fmt.Errorf":
		f.Kind = Name
		return f, "error"
	case ofWords && slices.Contains([]string{"Text", "Name", "Plural", "Counted", "Data"}, maker):
		if maker == "Name" || maker == "Counted" {
			f.Kind = Name
		}
		if maker == "Plural" || maker == "Counted" {
			f.Plural = constant(call.Args[1])
		}
		return f, maker
	}
	return f, ""
}

// contextOf returns the call to which a node gives a context with [words.Message.As], if it does.
func contextOf(node ast.Node) (maker ast.Node, context string) {
	if call, isCall := node.(*ast.CallExpr); isCall && len(call.Args) == 1 {
		if method, isMethod := call.Fun.(*ast.SelectorExpr); isMethod && method.Sel.Name == "As" {
			return method.X, constant(call.Args[0])
		}
	}
	return nil, ""
}

// constant returns the text of a literal, or of several that are added.
func constant(e ast.Expr) (text string) {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, _ = strconv.Unquote(e.Value)
	case *ast.BinaryExpr:
		text = constant(e.X) + constant(e.Y)
	}
	return text
}
