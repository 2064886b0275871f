package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
)

// action runs a command whose flags have been parsed.
type action func(ctx context.Context, sys system, args arguments) error

// arguments is the words of a command line that are not flags.
type arguments []string

// first returns the first argument, or "" if there is none.
func (args arguments) first() string { return cmp.Or(args[:min(len(args), 1)]...) }

// command is one of lintel's commands.
type command struct {
	name, summary string
	// argument names the one thing that the command takes besides flags, in brackets if it is optional.
	argument string
	// several is set if the command takes more than one argument. The command then checks their number itself.
	several bool
	// details is the rest of the help, with examples.
	details string
	// define adds the command's flags.
	define func(*flag.FlagSet) action
}

func commands() []command {
	return []command{
		playCommand(),
		walkCommand(),
		routeCommand(),
		serveCommand(),
		checkCommand(),
		exploreCommand(),
		linkCommand(),
		renameCommand(),
		mapCommand(),
		webCommand(),
		replayCommand(),
		versionCommand(),
	}
}

func findCommand(name string) (command, bool) {
	all := commands()
	if i := slices.IndexFunc(all, func(c command) bool { return c.name == name }); i >= 0 {
		return all[i], true
	}
	return command{}, false
}

func unknownCommand(name string) error {
	return usageError{fmt.Errorf("there is no command %q", name)}
}

func isHelpFlag(arg string) bool {
	return slices.Contains([]string{"-h", "-help", "--help"}, arg)
}

func (c command) prepare() (*flag.FlagSet, action) {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flags, c.define(flags)
}

// parseFlags parses the flags wherever they are among the words, up to a "--", and returns the other words. After the
// first argument, a word is a flag only if the command has a flag of that name, since a level's name may start with a
// dash.
func parseFlags(flags *flag.FlagSet, words []string) (args arguments, err error) {
	for len(words) > 0 {
		name, hasValue := flagName(words[0])
		known := flags.Lookup(name)
		switch {
		case words[0] == "--":
			return append(args, words[1:]...), nil
		case name == "" || len(args) > 0 && known == nil && !isHelpFlag(words[0]):
			args = append(args, words[0])
			words = words[1:]
			continue
		}
		length := 1
		if known != nil && !hasValue && !isSwitch(known) {
			length = min(2, len(words))
		}
		if err := flags.Parse(words[:length]); err != nil {
			return nil, err
		}
		words = words[length:]
	}
	return args, nil
}

// flagName returns the name in a word such as -o or -o=FILE. The name is "" if the word does not look like a flag.
func flagName(word string) (name string, hasValue bool) {
	if !strings.HasPrefix(word, "-") {
		return "", false
	}
	name, _, hasValue = strings.Cut(strings.TrimLeft(word, "-"), "=")
	return name, hasValue
}

// isSwitch reports whether a flag takes no value.
func isSwitch(f *flag.Flag) bool {
	value, ok := f.Value.(interface{ IsBoolFlag() bool })
	return ok && value.IsBoolFlag()
}

// unknownFlag returns an error if any argument looks like a flag. When the number of arguments is wrong, a misspelt
// flag is the likely cause.
func (args arguments) unknownFlag() error {
	for _, arg := range args {
		if name, _ := flagName(arg); name != "" {
			return fmt.Errorf("flag provided but not defined: -%s", name)
		}
	}
	return nil
}

func (c command) checkArguments(args arguments) error {
	switch {
	case c.several:
	case len(args) > 1 && args.unknownFlag() != nil:
		return args.unknownFlag()
	case len(args) > 0 && c.argument == "":
		return fmt.Errorf("%s takes no argument, but got %q", c.name, args[0])
	case len(args) > 1:
		return fmt.Errorf("%s takes one argument, but got %d; put quotes round one that has spaces", c.name, len(args))
	case len(args) == 0 && c.argument != "" && !strings.HasPrefix(c.argument, "["):
		return fmt.Errorf("%s needs %s", c.name, c.argument)
	}
	return nil
}

func help(out io.Writer, topics []string) error {
	if len(topics) == 0 || topics[0] == "help" {
		fmt.Fprint(out, "Lintel is a game client for Graal Reborn servers.\n\nUsage: lintel [COMMAND] [FLAGS] [ARGUMENT]\n\n")
		for _, c := range commands() {
			fmt.Fprintf(out, "  %-8s %s\n", c.name, c.summary)
		}
		fmt.Fprintf(out, "  %-8s %s\n", "help", "explains a command")
		fmt.Fprint(out, "\nWith no command, lintel opens the start screen. 'lintel help COMMAND' has flags and examples.\n")
		return nil
	}
	c, ok := findCommand(topics[0])
	if !ok {
		return unknownCommand(topics[0])
	}
	fmt.Fprintf(out, "Usage: %s\n\nlintel %s %s.\n\n%s\n\n",
		strings.TrimSpace("lintel "+c.name+" [FLAGS] "+c.argument), c.name, c.summary, c.details)
	flags, _ := c.prepare()
	hasFlags := false
	flags.VisitAll(func(*flag.Flag) { hasFlags = true })
	if hasFlags {
		fmt.Fprintln(out, "Flags:")
	}
	flags.SetOutput(out)
	flags.PrintDefaults()
	return nil
}

// want returns a usage error unless there is exactly one argument for each name.
func (args arguments) want(command string, names ...string) error {
	if len(args) == len(names) {
		return nil
	}
	if err := args.unknownFlag(); err != nil {
		return usageError{err}
	}
	return usageError{fmt.Errorf("%s takes %s; put quotes round one that has spaces", command, strings.Join(names, " "))}
}
