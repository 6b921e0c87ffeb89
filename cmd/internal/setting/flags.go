package setting

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Flag is an option of the command line.
type Flag struct {
	Name, Arg, Usage string // a switch has no Arg
	Set              func(string) error
}

// Flags is a command's table of flags.
type Flags []Flag

var flagAliases = map[string]string{"h": "help", "d": "display", "version": "v", "fourcolour": "fourcolor"}

// isFlag tells a flag from an operand, which may be a negative number.
func isFlag(arg string) bool { return len(arg) > 1 && arg[0] == '-' && (arg[1] < '0' || arg[1] > '9') }

// Parse reads flags with one dash or two, in any case, anywhere among the operands.
func (table Flags) Parse(args []string) (operands []string, err error) {
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		if arg == "--" {
			return append(operands, args...), nil
		}
		if !isFlag(arg) {
			operands = append(operands, arg)
			continue
		}
		name, value, hasValue := strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
		name = strings.ToLower(name)
		i := slices.IndexFunc(table, func(f Flag) bool { return f.Name == cmp.Or(flagAliases[name], name) })
		if i < 0 {
			return nil, fmt.Errorf("unknown flag %.40q (-help lists them)", arg)
		}
		flag := table[i]
		switch {
		case hasValue:
		case flag.Arg == "" && !startsWithSwitchWord(args):
			value = "true"
		case len(args) == 0:
			return nil, fmt.Errorf("-%s needs a value: %s", flag.Name, flag.Arg)
		default:
			value, args = args[0], args[1:]
		}
		if err := flag.Set(value); err != nil {
			return nil, fmt.Errorf("-%s %w", flag.Name, err)
		}
	}
	return operands, nil
}

func startsWithSwitchWord(args []string) bool {
	if len(args) == 0 {
		return false
	}
	_, ok := switchWords[strings.ToLower(args[0])]
	return ok
}

// Usage returns the text of -help.
func (table Flags) Usage(command, operands string) string {
	const column = 21
	text := fmt.Sprintf("usage: %s\n\n", strings.TrimSpace(command+" [flags] "+operands))
	for _, f := range table {
		flag := "  -" + f.Name + " " + f.Arg
		if len(flag) > column {
			text, flag = text+flag+"\n", ""
		}
		text += fmt.Sprintf("%-*s %s\n", column, flag, f.Usage)
	}
	return fmt.Sprintf("%s\nPress ? in the game, or see \"man %s\", for the rules and keys.\n", text, command)
}
