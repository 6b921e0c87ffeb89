//go:build desktops

package main

import (
	"strings"
	"testing"

	"xparlor/cmd/internal/dev/playtest"
)

func TestOnDesktops(t *testing.T) { playtest.TestDesktops(t, subject) }

func TestOrcaInGermanOnDesktops(t *testing.T) {
	spoken := playtest.TestOrca(t, subject, "de")
	playtest.Expect(t, strings.Contains(spoken, "Gespielt: Kreuz-") && !strings.Contains(spoken, " of "), "Orca said:\n%s", spoken)
}

func TestReaderMishapsOnDesktops(t *testing.T) { playtest.TestReaderMishaps(t, subject) }
