//go:build desktops

package main

import (
	"testing"

	"xparlor/cmd/internal/dev/playtest"
)

func TestOnDesktops(t *testing.T) { playtest.TestDesktops(t, subject) }

func TestOrcaOnDesktops(t *testing.T) { playtest.TestOrca(t, subject.InOriginal(), "en") }
