package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

// TestGather has a program that links a library on FreeBSD alone.
func TestGather(t *testing.T) {
	t.Chdir(t.TempDir())
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"go.mod":          "module program\nrequire library v1.0.0\nreplace library => ./library\n",
		"LICENSE":         "our terms",
		"main.go":         "package main",
		"main_freebsd.go": `package main; import _ "library/part"`,
		"common":          "their\n  terms\n",

		"library/go.mod":       "module library",
		"library/COPYING":      "their terms",
		"library/NOTICE":       "their notice",
		"library/part/part.go": "package part",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(".", files); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOARCH", "amd64")
	t.Setenv("GO_LICENSE", "LICENSE")
	check := func(system, common string, want map[string]bool) {
		t.Helper()
		t.Setenv("GOOS", system)
		text, err := gather([]string{"."}, common)
		if err != nil {
			text = "error: " + err.Error()
		}
		for words, there := range want {
			if strings.Contains(text, words) != there {
				t.Errorf("%s: has %q is %t, in\n%s", system, words, !there, text)
			}
		}
	}
	check("linux", "", map[string]bool{"our terms": true, "\nGo\n": true, "their": false})
	check("freebsd", "", map[string]bool{"our terms": true, "library v1.0.0: COPYING": true, "their terms": true, "their notice": true})
	check("freebsd", "common", map[string]bool{"is in common": true, "their terms": false, "their notice": true})
	os.Truncate("library/COPYING", 0)
	check("freebsd", "", map[string]bool{"error: ": true, "COPYING is empty": true})
	os.Remove("library/COPYING")
	check("freebsd", "", map[string]bool{"error: library v1.0.0 has no licence": true})
}
