package cmd

import (
	"flag"
	"fmt"
	"go/types"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

var addNames = flag.Bool("add", false, "add new exported names to testdata/exported.txt")

// typeText writes a type without the names of its parameters, which no caller depends on.
func typeText(t types.Type) string {
	if sig, ok := t.(*types.Signature); ok {
		unnamed := func(tuple *types.Tuple) *types.Tuple {
			var vars []*types.Var
			for v := range tuple.Variables() {
				vars = append(vars, types.NewParam(0, nil, "", v.Type()))
			}
			return types.NewTuple(vars...)
		}
		return constraints(sig.TypeParams()) + qualified(types.NewSignatureType(nil, nil, nil, unnamed(sig.Params()), unnamed(sig.Results()), sig.Variadic()))
	}
	return qualified(t)
}

func qualified(t types.Type) string { return types.TypeString(t, (*types.Package).Name) }

func constraints(list *types.TypeParamList) (text string) {
	for p := range list.TypeParams() {
		text += fmt.Sprintf("[%s %s] ", p.Obj().Name(), qualified(p.Constraint()))
	}
	return text
}

// promises returns all that a program which imports a name may rely on.
func promises(object types.Object) (lines []string) {
	add := func(member types.Object, kind, text string) {
		if member.Exported() {
			lines = append(lines, fmt.Sprintf("%s.%s %s %s", object.Name(), member.Name(), kind, text))
		}
	}
	if constant, ok := object.(*types.Const); ok {
		return []string{fmt.Sprintf("%s const %s = %s", object.Name(), typeText(object.Type()), constant.Val())}
	}
	named, isNamed := object.Type().(*types.Named)
	if _, isType := object.(*types.TypeName); !isType || !isNamed {
		return []string{object.Name() + " " + typeText(object.Type())}
	}
	shape := typeText(named.Underlying())
	switch u := named.Underlying().(type) {
	case *types.Struct:
		shape = "struct"
		if types.Comparable(named) {
			shape = "comparable struct"
		}
		for field := range u.Fields() {
			add(field, "field", typeText(field.Type()))
		}
	case *types.Interface:
		shape = fmt.Sprintf("interface of %d methods", u.NumMethods()) // one more would break those who implement it
	}
	byValue := types.NewMethodSet(named)
	for method := range byValue.Methods() {
		add(method.Obj(), "method", typeText(method.Obj().Type()))
	}
	for method := range types.NewMethodSet(types.NewPointer(named)).Methods() {
		if byValue.Lookup(nil, method.Obj().Name()) == nil {
			add(method.Obj(), "pointer method", typeText(method.Obj().Type()))
		}
	}
	return append(lines, fmt.Sprintf("%s type %s%s", object.Name(), constraints(named.TypeParams()), shape))
}

// Every line of the list is a promise: one may be added, but never changed or removed.
func TestExportedNamesKeepTheirSignatures(t *testing.T) {
	const path = "testdata/exported.txt"
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, "../bitmaps/...", "../game/...", "../solver/...", "../x11/...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("the packages did not load: ", err)
	}
	var got []string
	for _, p := range loaded {
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); object.Exported() && !strings.Contains(p.PkgPath, "/internal/") {
				for _, line := range promises(object) {
					got = append(got, strings.TrimPrefix(p.PkgPath, "xparlor/")+" "+line)
				}
			}
		}
	}
	list, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	listed := strings.FieldsFunc(string(list), func(r rune) bool { return r == '\n' })
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(got, listed))))
	for _, line := range all {
		if !slices.Contains(got, line) {
			t.Errorf("no longer kept: %s", line)
		} else if !slices.Contains(listed, line) && !*addNames {
			t.Errorf("not listed (go test ./cmd -add lists it): %s", line)
		}
	}
	if *addNames {
		os.WriteFile(path, []byte(strings.Join(all, "\n")+"\n"), 0o644)
	}
}
