package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"unicode"

	"xparlor/game"
)

// version is set by the linker.
var version string

const (
	statusInterrupted = 130
	// memoryLimit has the garbage of long searches collected before it takes the process past 512 MB.
	memoryLimit = 440 << 20
)

var errInterrupted = errors.New("interrupted")

// Streams are a command's standard files.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// command is one run of a game's program.
type command[P game.Position[P, M], M game.Move] struct {
	game *Game[P, M]
	opts *options
	Streams
	interrupted <-chan struct{}
}

// Main runs a game's command.
func Main[P game.Position[P, M], M game.Move](g *Game[P, M]) {
	debug.SetMemoryLimit(memoryLimit)
	// What nohup or a shell has told us to ignore stays ignored.
	ctx, stop := signal.NotifyContext(context.Background(),
		append(slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGHUP}, signal.Ignored), syscall.SIGTERM)...)
	context.AfterFunc(ctx, stop) // a second signal kills, whatever we are stuck in
	c := &command[P, M]{g, g.newOptions(), Streams{os.Stdin, os.Stdout, os.Stderr}, ctx.Done()}
	switch err := c.run(ctx, os.Args[1:]); {
	case errors.Is(err, errInterrupted):
		os.Exit(statusInterrupted)
	case err != nil:
		c.warn(err)
		os.Exit(1)
	}
}

func (c *command[P, M]) run(ctx context.Context, args []string) error {
	if err := c.prepare(args); err != nil {
		return err
	}
	switch o := c.opts; {
	case o.help.On():
		return o.usage(c.Out, c.game.Name, c.game.Operands)
	case o.version.On():
		_, err := fmt.Fprintf(c.Out, "%s (xparlor) %s\n", c.game.Name, buildVersion())
		return err
	case o.screenshot != "":
		return c.screenshot()
	case o.survey:
		return c.survey(ctx)
	case o.stats.On():
		return c.printStats()
	case o.print.On(), o.solve.On():
		return c.answer(ctx)
	}
	return c.playInWindow(ctx)
}

func (c *command[P, M]) prepare(args []string) error {
	o := c.opts
	if err := o.parse(args); err != nil || o.help.On() || o.version.On() {
		return err
	}
	if c.game.Operands == "" && len(o.operands) > 0 {
		return fmt.Errorf("unexpected argument %.40q (-help lists the flags)", o.operands[0])
	}
	if c.game.Prepare != nil {
		deal, err := c.game.Prepare(o.operands, c.warn)
		if err != nil {
			return err
		}
		if deal != nil {
			o.deal = deal
		}
	}
	return o.check(c.game.dealWord())
}

// warn writes one line, whatever a file's name or a server has put into the error.
func (c *command[P, M]) warn(err error) {
	var line strings.Builder
	for _, r := range err.Error() {
		if unicode.IsControl(r) {
			line.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			line.WriteRune(r)
		}
	}
	fmt.Fprintf(c.Err, "%s: %s\n", c.game.Name, &line)
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok {
		return info.Main.Version
	}
	return version
}
