package cmd

import (
	"os/exec"
	"testing"

	"xparlor/cmd/internal/dev/playtest"
)

// BenchmarkPeers measures the start of Debian's games as ours is measured.
func BenchmarkPeers(b *testing.B) {
	for _, peer := range []string{"ace-freecell", "ace-spider", "sgt-samegame"} {
		b.Run(peer, func(b *testing.B) {
			playtest.BenchmarkStart(b, 0, func() *exec.Cmd {
				cmd := exec.Command("/usr/games/" + peer)
				cmd.Env = []string{"HOME=" + b.TempDir(), "NO_AT_BRIDGE=1", "DBUS_SESSION_BUS_ADDRESS=disabled:"}
				return cmd
			})
		})
	}
}
