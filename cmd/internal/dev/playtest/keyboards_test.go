package playtest

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"xparlor/cmd/internal/dev/xtest"
	"xparlor/x11/scene"
)

// layouts says what keys mean, each named for its place on a US keyboard.
var layouts = []struct {
	layout, variant string
	active          int
	means           string // "-" is nothing
}{
	{"us", "", 0, "n=n ctrl+z=ctrl+z shift+/=? super+n=- alt+n=- ctrl+super+n=-"},
	{"us", "", 0, "alt+F1=- alt+F4=- alt+F9=- super+F4=- ctrl+F4=ctrl+F4 F4=F4 Insert=- shift+Insert=ctrl+v ctrl+Insert=ctrl+c"},
	{"hr", "unicode", 0, "q=q y=z z=y ctrl+z=ctrl+y"},
	{"kz", "", 0, "1=1 2=2 7=7"},
	{"vn", "", 0, "1=1 0=0"},
	{"de", "", 0, "ctrl+y=ctrl+z ctrl+z=ctrl+y shift+minus=? altgr+q=@"},
	{"fr", "", 0, "ctrl+w=ctrl+z 1=1 shift+m=?"},
	{"br", "", 0, "w=w altgr+w=?"},
	{"de", "neo", 0, "altgr+s=Left altgr+d=Down altgr+f=Right altgr+e=Up s=i"},
	{"ru", "", 0, "ctrl+z=ctrl+z n=n shift+7=?"},
	{"il", "", 0, "ctrl+q=ctrl+q ctrl+w=ctrl+w ctrl+z=ctrl+z shift+/=?"},
	{"gr", "", 0, "ctrl+q=ctrl+q ctrl+z=ctrl+z shift+/=?"},
	{"ara", "", 0, "ctrl+b=ctrl+b ctrl+q=ctrl+q shift+/=?"},
	{"th", "", 0, "ctrl+z=ctrl+z ctrl+q=ctrl+q 2=2 3=3"},
	{"us,de", "", 1, "ctrl+y=ctrl+z shift+minus=?"},
	{"de,ru", "", 1, "ctrl+y=ctrl+z"},
	{"us,ru,de,fr", "", 0, "ctrl+z=ctrl+z ctrl+w=ctrl+w"},
	{"us,ru,de,fr", "", 1, "ctrl+z=ctrl+z shift+7=?"},
	{"us,ru,de,fr", "", 2, "ctrl+y=ctrl+z shift+minus=?"},
	{"us,ru,de,fr", "", 3, "ctrl+w=ctrl+z ctrl+a=ctrl+q"},
	{"us,de,br", "", 2, "altgr+w=?"},
}

func TestKeyboardLayouts(t *testing.T) { testLayouts(t, xtest.Start(t, Screen), true) }

// An untrusted client has no XKB, and the core protocol tells it neither which
// layout is active nor how to reach Neo's fifth level.
func TestKeyboardLayoutsWithoutXKB(t *testing.T) {
	x := xtest.Start(t, Screen)
	t.Setenv("XAUTHORITY", x.Untrusted())
	testLayouts(t, x, false)
}

func testLayouts(t *testing.T, x *xtest.Server, hasXKB bool) {
	w, a := window(t, x, image.Pt(99, 99))
	a.Focus(true)
	typed := func(chord string) string {
		a.KeysAt(chord + " Escape") // which shows that nothing more is coming
		var keys []string
		a.Until("the keys", func() bool {
			events, err := w.Events()
			Expect(t, err == nil, "%v", err)
			for _, e := range events {
				if key, ok := e.(scene.Key); ok {
					keys = append(keys, keyName(key))
				}
			}
			return slices.Contains(keys, "Escape")
		})
		if len(keys) == 1 {
			return "-"
		}
		return strings.Join(keys[:len(keys)-1], " ")
	}
	for _, c := range layouts {
		count := 1 + strings.Count(c.layout, ",")
		if !hasXKB && (count > 1 || c.variant == "neo") {
			continue
		}
		x.SetLayout(c.layout, "-variant", c.variant, "-option", "grp:sclk_toggle")
		a.KeysAt(strings.Repeat("ScrollLock ", c.active))
		for pair := range strings.FieldsSeq(c.means) {
			chord, want, _ := strings.Cut(pair, "=")
			if got := typed(chord); got != want {
				t.Errorf("layout %d of %s %s: %s gives %s, want %s", c.active+1, c.layout, c.variant, chord, got, want)
			}
		}
		a.KeysAt(strings.Repeat("ScrollLock ", (count-c.active)%count))
	}
}

func keyName(key scene.Key) string {
	name := map[scene.Code]string{scene.Escape: "Escape", scene.F4: "F4", scene.Left: "Left", scene.Right: "Right", scene.Up: "Up", scene.Down: "Down"}[key.Code]
	if name == "" {
		name = fmt.Sprintf("%c", key.Code)
	}
	if key.Ctrl {
		return "ctrl+" + name
	}
	return name
}
