//go:build packages

package debian

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// shells start as a new user's would, and find the installed completion by themselves.
// Ctrl-T then has each write the line that is being edited to the file "lines", and clear it.
var shells = map[string][2]string{
	"bash": {"bash --norc", `. /usr/share/bash-completion/bash_completion; ` +
		`note() { printf '%s\n' "$READLINE_LINE" >>~/lines; READLINE_LINE=; }; bind -x '"\C-t": note'`},
	"zsh": {"zsh -f", `autoload compinit; compinit -D -u; unsetopt automenu; ` +
		`note() { print -r -- $BUFFER >>~/lines; BUFFER=; }; zle -N note; bindkey '^T' note`},
	"fish": {"fish", `bind \ct 'commandline >>~/lines; commandline ""'`},
}

// typeInto is a zsh script, since zsh can give a program a terminal. It starts shell $1, enters
// $2, and then types each further argument, Tab and Ctrl-T.
const typeInto = `
zmodload zsh/zpty zsh/zselect
written() { until (( $(wc -l <~/lines) >= $1 )); do zpty -rt shell >/dev/null; zselect -t 1; (( SECONDS < 120 )) || exit 1; done }
: >~/lines
zpty shell $1
zpty -w shell "$2; echo >>~/lines"
written $(( n = 1 ))
for line in $@[3,-1]; do
	zpty -wn shell $line$'\t\x14'
	written $(( ++n ))
done
zpty -w shell exit
zpty -r shell >/dev/null # to its end, since it writes its history as it goes
tail -n +2 ~/lines
`

// completions returns lines as they are typed, and as they must be after a Tab.
func completions(t *testing.T) (typed, want []string) {
	add := func(line, completed string) { typed, want = append(typed, line), append(want, completed) }
	for _, name := range append(games, "X-Tiles") {
		usage := run(t, "/usr/games/"+name, "-help")
		flags := regexp.MustCompile(`(?m)^  (-\w+) (\S*)`).FindAllStringSubmatch(usage, -1)
		if len(flags) < 15 {
			t.Fatalf("few flags in\n%s", usage)
		}
		for _, match := range flags {
			flag, arg := match[1], match[2]
			if start := flag[:len(flag)-1]; strings.Count(usage, "\n  "+start) == 1 {
				add(name+" "+start, name+" "+flag)
				add(name+" -"+start, name+" -"+flag)
			}
			if arg == "FILE" {
				add(name+" "+flag+" boa", name+" "+flag+` board\ one.txt`)
			}
			for choice := range strings.SplitSeq(arg, "|") {
				if start := choice[:max(len(choice)-1, 0)]; choice != arg && strings.Count("|"+arg, "|"+start) == 1 {
					add(name+" "+flag+" "+start, name+" "+flag+" "+choice)
				}
			}
		}
		add(name+" -look=o", name+" -look=original")
		add(name+" --look=o", name+" --look=original")
		add(name+" --look o", name+" --look original")
		add(name+" --load boa", name+` --load board\ one.txt`)
		add(name+" -load=boa", name+` -load=board\ one.txt`)
		add(name+" -title boa", name+" -title boa")
	}
	add("seahaven boa", "seahaven boa")
	add("X-Tiles 4 10 10 1 boa", `X-Tiles 4 10 10 1 board\ one.txt`)
	return typed, want
}

func testCompletion(t *testing.T) {
	typed, want := completions(t)
	for name, shell := range shells {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			// With this folder, fish starts no background job that reads every man page.
			if err := errors.Join(os.MkdirAll(filepath.Join(home, ".local/share/fish/generated_completions"), 0o700),
				os.WriteFile(filepath.Join(home, "board one.txt"), nil, 0o600)); err != nil {
				t.Fatal(err)
			}
			cmd := exec.Command("zsh", append([]string{"-fc", typeInto, "zsh", shell[0], shell[1]}, typed...)...)
			cmd.Dir, cmd.Env = home, []string{"HOME=" + home, "PATH=/usr/bin:/bin:/usr/games", "TERM=vt100"}
			got := strings.Split(output(t, cmd), "\n")
			for i := range typed {
				if strings.TrimRight(got[i], " =") != want[i] {
					t.Errorf("%q and Tab give %q, want %q", typed[i], got[i], want[i])
				}
			}
		})
	}
}
