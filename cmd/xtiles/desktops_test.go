//go:build desktops

package main

import "testing"

func TestOnDesktops(t *testing.T) { subject.TestDesktops(t) }
