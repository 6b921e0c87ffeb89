//go:build desktops

package x11

import (
	"bufio"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/jezek/xgb/xproto"

	"xparlor/x11/scene"
)

// allLayouts returns every layout and variant that the server can be given.
func allLayouts(t *testing.T) (all [][2]string) {
	list, err := os.ReadFile("/usr/share/X11/xkb/rules/evdev.lst")
	if err != nil {
		t.Fatal(err)
	}
	parts := regexp.MustCompile(`(?s)! layout\n(.*?)\n! variant\n(.*?)\n! `).FindStringSubmatch(string(list))
	for _, m := range regexp.MustCompile(`(?m)^  (\S+) `).FindAllStringSubmatch(parts[1], -1) {
		if m[1] != "custom" { // it stands for a file of the user's
			all = append(all, [2]string{m[1], ""})
		}
	}
	for _, m := range regexp.MustCompile(`(?m)^  (\S+) +(\w+):`).FindAllStringSubmatch(parts[2], -1) {
		all = append(all, [2]string{m[2], m[1]})
	}
	return all
}

func TestEveryLayoutHasEveryKeyOnDesktops(t *testing.T) {
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp")
	out, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	defer server.Wait()
	defer server.Process.Signal(syscall.SIGTERM)
	number, _ := bufio.NewReader(out).ReadString('\n')
	name := ":" + strings.TrimSpace(number)

	all := allLayouts(t)
	t.Logf("%d layouts", len(all))
	for _, l := range all {
		t.Run(l[0]+"-"+l[1], func(t *testing.T) { testLayout(t, name, l) })
	}
}

func testLayout(t *testing.T, name string, l [2]string) {
	if said, err := exec.Command("setxkbmap", "-display", name, "-layout", l[0], "-variant", l[1]).CombinedOutput(); err != nil {
		t.Fatalf("%v: %v: %s", l, err, said)
	}
	d, err := Dial(t.Context(), name)
	if err != nil {
		t.Fatal(err)
	}
	typed := map[scene.Key]bool{}
	for code := firstCharacterKey; code <= lastCharacterKey; code++ {
		const shift, ctrl = xproto.ModMaskShift, xproto.ModMaskControl
		for _, held := range []uint16{0, shift, ctrl, ctrl | shift} {
			key, _ := d.keyboard.press(xproto.KeyPressEvent{Detail: code, State: held}).(scene.Key)
			typed[scene.Key{Code: key.Code, Ctrl: key.Ctrl}] = true
		}
	}
	d.Close()
	var lacks []string
	for _, c := range "abcdefghijklmnopqrstuvwxyz0123456789?" {
		if !typed[scene.Key{Code: scene.Code(c)}] {
			lacks = append(lacks, string(c))
		}
		if isLetter(scene.Code(c)) && !typed[scene.Key{Code: scene.Code(c), Ctrl: true}] {
			lacks = append(lacks, "Ctrl-"+string(c))
		}
	}
	if len(lacks) > 0 {
		t.Errorf("%v lacks %v", l, lacks)
	}
}
