package sound

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheServerIsFoundAsLibpulseFindsIt(t *testing.T) {
	const usual, noServer = ".config/pulse/client.conf", "; default-server = /not/this\n"
	for _, c := range []struct {
		env   string
		files map[string]string
		want  string // the addresses, and then the cookie
	}{
		{"", map[string]string{usual: noServer}, "~/.config/pulse/cookie"},
		{"XDG_RUNTIME_DIR=/r", map[string]string{usual: noServer}, "/r/pulse/native ~/.config/pulse/cookie"},
		{"XDG_RUNTIME_DIR=/r PULSE_RUNTIME_PATH=/p", map[string]string{usual: noServer}, "/p/native ~/.config/pulse/cookie"},
		{"PULSE_RUNTIME_PATH=/p", map[string]string{usual: " default-server = unix:/a /b # two\ncookie-file=mine"}, "unix:/a /b ~/.config/pulse/mine"},
		{"PULSE_SERVER=/e PULSE_COOKIE=/c", map[string]string{usual: "default-server=/a\ncookie-file=/k"}, "/e /c"},
		{"", map[string]string{usual: "default-server=/a", usual + ".d/1.conf": "default-server=/b\ncookie-file=/k"}, "/b /k"},
		{"", map[string]string{usual: "default-server=/a", ".pulse/client.conf": "default-server=/old"}, "/old ~/.config/pulse/cookie"},
		{"XDG_CONFIG_HOME=~/x", map[string]string{usual: "default-server=/a", "x/pulse/client.conf": "default-server=/x"}, "/x ~/x/pulse/cookie"},
		{"PULSE_CLIENTCONFIG=~/own", map[string]string{usual: "default-server=/a", "own": "default-server=/own"}, "/own ~/.config/pulse/cookie"},
	} {
		home, files := t.TempDir(), fstest.MapFS{}
		for name, text := range c.files {
			files[name] = &fstest.MapFile{Data: []byte(text)}
		}
		if err := os.CopyFS(home, files); err != nil {
			t.Fatal(err)
		}
		for name := range strings.FieldsSeq("PULSE_SERVER PULSE_COOKIE PULSE_CLIENTCONFIG PULSE_RUNTIME_PATH XDG_RUNTIME_DIR XDG_CONFIG_HOME") {
			t.Setenv(name, "") // so that it is put back
			os.Unsetenv(name)
		}
		for pair := range strings.FieldsSeq("HOME=~ " + c.env) {
			name, value, _ := strings.Cut(pair, "=")
			t.Setenv(name, strings.ReplaceAll(value, "~", home))
		}
		s := findServer()
		if got := strings.ReplaceAll(strings.Join(append(s.addresses, s.cookieFile), " "), home, "~"); got != c.want {
			t.Errorf("with %q and %v: got %q, want %q", c.env, c.files, got, c.want)
		}
	}
}
