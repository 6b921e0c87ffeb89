package sound

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
)

// route is how to reach a sound server.
type route struct {
	addresses  []string // to try in turn
	cookieFile string
}

// findServer looks where libpulse does: in the environment, then in client.conf, and then in the runtime folder.
func findServer() route {
	home := os.Getenv("HOME")
	folder := filepath.Join(cmp.Or(os.Getenv("XDG_CONFIG_HOME"), filepath.Join(home, ".config")), "pulse")
	config := readClientConfig(os.Getenv("PULSE_CLIENTCONFIG"), filepath.Join(home, ".pulse", "client.conf"),
		filepath.Join(folder, "client.conf"), "/etc/pulse/client.conf")
	s := route{cookieFile: cmp.Or(os.Getenv("PULSE_COOKIE"), config["cookie-file"], "cookie")}
	if !filepath.IsAbs(s.cookieFile) {
		s.cookieFile = filepath.Join(folder, s.cookieFile)
	}
	named, isNamed := os.LookupEnv("PULSE_SERVER")
	switch own, runtime := os.Getenv("PULSE_RUNTIME_PATH"), os.Getenv("XDG_RUNTIME_DIR"); {
	case isNamed:
		s.addresses = strings.Fields(named)
	case config["default-server"] != "":
		s.addresses = strings.Fields(config["default-server"])
	case own != "":
		s.addresses = []string{filepath.Join(own, "native")}
	case runtime != "":
		s.addresses = []string{filepath.Join(runtime, "pulse", "native")}
	}
	return s
}

// readClientConfig reads the first of some files that is there, and then the additions in the folder beside it.
func readClientConfig(paths ...string) map[string]string {
	config := map[string]string{}
	for _, path := range paths {
		if _, err := os.Stat(path); err != nil {
			continue
		}
		additions, _ := filepath.Glob(path + ".d/*.conf")
		for _, file := range append([]string{path}, additions...) {
			text, _ := os.ReadFile(file)
			for line := range strings.Lines(string(text)) {
				if comment := strings.IndexAny(line, "#;"); comment >= 0 {
					line = line[:comment]
				}
				if key, value, isSetting := strings.Cut(line, "="); isSetting {
					config[strings.TrimSpace(key)] = strings.TrimSpace(value)
				}
			}
		}
		break
	}
	return config
}
