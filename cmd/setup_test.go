package cmd

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// harmless are the packages that change nothing about a desktop by being installed.
var harmless = strings.Fields("jq xvfb xclip x11-xkb-utils x11-xserver-utils xauth freecell-solver-bin mandoc desktop-file-utils fontconfig fonts-noto-cjk")

// TestSetUpDoesNoHarm runs the Makefile's installing where no tool is to be
// found, and apt-get only notes what it is asked.
func TestSetUpDoesNoHarm(t *testing.T) {
	stubs := t.TempDir()
	for name, script := range map[string]string{"id": "echo 0", "env": `shift; "$@"`, "apt-get": `echo "apt-get $*" >&2`} {
		if err := os.WriteFile(filepath.Join(stubs, name), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	for _, target := range []string{"run", "test", "desktops"} {
		recipe, err := exec.Command("make", "-C", "..", "-n", target, "DISPLAY=").Output()
		if err != nil {
			t.Fatal(err)
		}
		needs := exec.Command("/bin/sh", "-c", strings.Join(regexp.MustCompile(`(?m)^\.ci/need .*`).FindAllString(string(recipe), -1), "\n"))
		needs.Dir, needs.Env = "..", []string{"PATH=" + stubs}
		said, _ := needs.CombinedOutput()
		installs := regexp.MustCompile(`apt-get install (.*)`).FindAllStringSubmatch(string(said), -1)
		if len(installs) == 0 {
			t.Errorf("make %s installs nothing: %s", target, said)
		}
		for _, install := range installs {
			words := strings.Fields(install[1])
			if !slices.Contains(words, "--no-remove") {
				t.Errorf("make %s lets apt remove packages", target)
			}
			for _, word := range words {
				if word[0] != '-' && !slices.Contains(harmless, word) {
					t.Errorf("make %s installs %s", target, word)
				}
			}
		}
	}
}
