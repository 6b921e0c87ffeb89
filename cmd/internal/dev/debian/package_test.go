//go:build packages

// These tests take what "make dist" has built. They install the .deb on this
// machine and remove it again, so only .ci/run runs them.
package debian

import (
	"debug/buildinfo"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const top = "../../../.."

var games = []string{"seahaven", "xtiles", "spider", "michaels"}

// output runs a command that must succeed.
func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, out, &stderr)
	}
	return string(out)
}

func run(t *testing.T, name string, args ...string) string {
	t.Helper()
	return output(t, exec.Command(name, args...))
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	paths, _ := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("there is no %s", pattern)
	}
	return paths
}

func dpkg(t *testing.T, args ...string) {
	t.Helper()
	if os.Getuid() == 0 {
		run(t, "dpkg", args...)
	} else {
		run(t, "sudo", append([]string{"dpkg"}, args...)...)
	}
}

// install installs the .deb that was built in a tree, until the test ends.
func install(t *testing.T, tree string) {
	t.Helper()
	debs := glob(t, tree+"/dist/xparlor_*.deb")
	if len(debs) > 1 {
		t.Fatalf("which of %v? Run make clean dist", debs)
	}
	t.Cleanup(func() { dpkg(t, "--purge", "xparlor") })
	dpkg(t, "--install", debs[0])
}

func TestInstalled(t *testing.T) {
	install(t, top)
	t.Run("Licenses", func(t *testing.T) { checkLicenses(t, "/usr/games", "/usr/share/doc/xparlor/copyright") })
	t.Run("Icons", testIcons)
	t.Run("Completion", testCompletion)
}

func TestTarballs(t *testing.T) {
	for _, tarball := range glob(t, top+"/dist/*.tar.gz") {
		t.Run(filepath.Base(tarball), func(t *testing.T) {
			folder := t.TempDir()
			run(t, "tar", "-xzf", tarball, "-C", folder, "--strip-components", "1")
			checkLicenses(t, folder+"/bin", folder+"/LICENSES")
		})
	}
}

// checkLicenses asks the programs themselves what is linked into them.
func checkLicenses(t *testing.T, bin, path string) {
	text, wanted := read(t, path), []string{read(t, top+"/LICENSE"), "\nGo: LICENSE\n", "Bigelow & Holmes"}
	for _, game := range games {
		info, err := buildinfo.ReadFile(filepath.Join(bin, game))
		if err != nil || len(info.Deps) == 0 {
			t.Fatalf("%s names no modules: %v", game, err)
		}
		for _, module := range info.Deps {
			wanted = append(wanted, "\n"+module.Path+" "+module.Version+": ")
		}
	}
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%s lacks %q", path, want)
		}
	}
}

// testIcons has librsvg paint each SVG, which must look as the PNG does.
func testIcons(t *testing.T) {
	const theme, side = "/usr/share/icons/hicolor/", 256
	decode := func(data string) image.Image {
		picture, err := png.Decode(strings.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		return picture
	}
	for _, game := range games {
		want := decode(read(t, theme+"256x256/apps/xparlor-"+game+".png"))
		got := decode(run(t, "rsvg-convert", theme+"scalable/apps/xparlor-"+game+".svg"))
		if got.Bounds() != want.Bounds() {
			t.Fatalf("%s: the SVG is %v", game, got.Bounds())
		}
		unlike := 0
		for i := range side * side {
			if distance(got, want, i%side, i/side) > 0x4000 {
				unlike++
			}
		}
		// Two rasterisers differ a little where edges meet.
		if unlike > side*side/1000 {
			t.Errorf("%s: %d pixels of the SVG are not the PNG's", game, unlike)
		}
	}
}

func distance(a, b image.Image, x, y int) uint32 {
	apart := func(u, v uint32) uint32 { return max(u, v) - min(u, v) }
	r0, g0, b0, a0 := a.At(x, y).RGBA()
	r1, g1, b1, a1 := b.At(x, y).RGBA()
	return max(apart(r0, r1), apart(g0, g1), apart(b0, b1), apart(a0, a1))
}
