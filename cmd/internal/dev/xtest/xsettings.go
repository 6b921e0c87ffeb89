package xtest

import (
	"bytes"
	"os"
	"path/filepath"
	"syscall"
)

// XSettings starts xsettingsd with settings in its own syntax, and returns a way to change them.
func (s *Server) XSettings(text string) (change func(text string)) {
	s.t.Helper()
	path := filepath.Join(s.t.TempDir(), "xsettings")
	s.must(os.WriteFile(path, []byte(text), 0o600))
	daemon := s.Command("xsettingsd", "--config", path)
	before := s.owner("_XSETTINGS_S0")
	Background(s.t, daemon)
	published := func() []byte { return s.property(s.owner("_XSETTINGS_S0"), "_XSETTINGS_SETTINGS") }
	Eventually(s.t, "the settings", func() bool { return s.owner("_XSETTINGS_S0") != before && len(published()) > 0 })
	return func(text string) {
		old := published()
		s.must(os.WriteFile(path, []byte(text), 0o600))
		Eventually(s.t, "the new settings", func() bool {
			s.must(daemon.Process.Signal(syscall.SIGHUP)) // it misses one that comes while it is not waiting
			return !bytes.Equal(published(), old)
		})
	}
}
