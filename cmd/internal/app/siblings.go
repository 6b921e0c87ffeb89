package app

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"xparlor/game"

	"xparlor/cmd/internal/ui"
	"xparlor/cmd/internal/view"
	"xparlor/cmd/internal/words"
)

// siblings are all the games, by their commands.
var siblings = []struct {
	command     string
	title, kind words.Message
}{
	{"seahaven", words.Name("Seahaven Towers"), words.Text("all cards open")},
	{"xtiles", words.Name("X-Tiles"), words.Text("zap groups of tiles")},
	{"spider", words.Name("Spider Arachnid"), words.Text("one, two or four suits")},
	{"michaels", words.Name("Michael's Puzzles"), words.Text("build down in suit")},
}

// siblingsDialog offers the games other than one.
func siblingsDialog(own string) *ui.Dialog {
	var rows []ui.Row
	for _, s := range siblings {
		if s.command != own {
			rows = append(rows, ui.Row{Text: s.title, Note: s.kind, Intent: view.Launch(s.command)})
		}
	}
	return &ui.Dialog{Title: words.Text("Other games"), Width: 340, Rows: ui.Fixed(rows...), Focus: 1, Buttons: []ui.Choice{{Label: words.Text("Cancel")}}}
}

// startSibling starts another game on a display. It is the one installed beside
// this, or else the one on the path, and it outlives this game and its terminal.
func startSibling(command, display string) error {
	self, _ := os.Executable()
	path, err := exec.LookPath(filepath.Join(filepath.Dir(self), command))
	if err != nil {
		path, err = exec.LookPath(command)
	}
	if err != nil {
		return game.Errorf("%s is not installed", command)
	}
	cmd := exec.Command(path, "-display", display)
	cmd.Env = append(os.Environ(), "DESKTOP_STARTUP_ID=", "RESOURCE_NAME=") // both were meant for this window
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return err
	}
	go cmd.Wait()
	return nil
}
