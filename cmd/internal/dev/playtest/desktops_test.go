//go:build desktops

package playtest

import "testing"

func TestAWrongPatchFailsOnDesktops(t *testing.T) { testWrongPatches(t, glamor) }
