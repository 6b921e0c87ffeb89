// Package completion writes a command's table of flags as completion for bash, zsh and fish.
package completion

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"text/template"

	"xparlor/cmd/internal/setting"
)

//go:embed shells.tmpl
var shells string

// paths are where the shells look, under a share folder.
var paths = map[string]string{
	"bash": "bash-completion/completions/%s",
	"zsh":  "zsh/site-functions/_%s",
	"fish": "fish/vendor_completions.d/%s.fish",
}

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"isFile": func(f setting.Flag) bool { return f.Arg == "FILE" },
	"choices": func(f setting.Flag) string {
		if !strings.Contains(f.Arg, "|") {
			return ""
		}
		return strings.ReplaceAll(f.Arg, "|", " ")
	},
	// Each escapes text that stands between single quotes.
	"zsh":  strings.NewReplacer(`'`, `'\''`, `\`, `\\`, `[`, `\[`, `]`, `\]`, `:`, `\:`).Replace,
	"fish": strings.NewReplacer(`'`, `\'`, `\`, `\\`).Replace,
}).Parse(shells))

// Command is what the shells are told.
type Command struct {
	Name       string
	Flags      setting.Flags
	TakesFiles bool // among its operands
}

// Write writes a file for each shell under a share folder.
func (c Command) Write(share string) error {
	for shell, pattern := range paths {
		var script strings.Builder
		path := filepath.Join(share, fmt.Sprintf(pattern, c.Name))
		if err := errors.Join(templates.ExecuteTemplate(&script, shell, c), os.MkdirAll(filepath.Dir(path), 0o755)); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(script.String()), 0o644); err != nil {
			return err
		}
	}
	return nil
}
