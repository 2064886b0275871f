package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/tools/edit"
)

func linkCommand() command {
	return command{
		name:     "link",
		argument: "add|remove|list DIR LEVEL ['LINK TEXT']",
		several:  true,
		summary:  "lists, adds or removes a level's links",
		details: `It works on text and binary levels alike, and changes no other byte. A link's text is its destination,
its x, y, width and height in tiles, and the x and y of the arrival.

Examples:
  lintel link list levels town.nw
  lintel link add levels town.nw 'house.nw 30 14 2 1 30.5 36'
  lintel link remove levels town.nw 'house.nw 30 14 2 1 30.5 36'`,
		define: func(*flag.FlagSet) action { return runLink },
	}
}

func runLink(ctx context.Context, sys system, args arguments) error {
	verb := args.first()
	names := map[string][]string{
		"list":   {"DIR", "LEVEL"},
		"add":    {"DIR", "LEVEL", "'LINK TEXT'"},
		"remove": {"DIR", "LEVEL", "'LINK TEXT'"},
	}[verb]
	if names == nil {
		return usageError{errors.New("link needs add, remove or list")}
	}
	args = args[1:]
	if err := args.want("link "+verb, names...); err != nil {
		return err
	}
	folder, err := level.OpenFolder(args[0])
	if err != nil {
		return err
	}
	defer folder.Close()
	if verb == "list" {
		return listLinks(sys, folder, args[1])
	}
	return editWorld(ctx, sys, folder, func(editor *edit.Editor) error {
		file, err := findLevel(editor.World, args[1])
		if err != nil {
			return err
		}
		change, err := edit.Open(editor.World, file)
		if err != nil {
			return err
		}
		if verb == "add" {
			return addLink(sys, editor, change, args[2])
		}
		return removeLink(sys, editor, change, args[2])
	})
}

func findLevel(world *level.World, name string) (level.File, error) {
	file, found := world.Find(text.Name(name))
	if !found {
		return file, fmt.Errorf("there is no level %s", text.ShowPath(name))
	}
	return file, nil
}

// listLinks prints each link of a level, in the form that "lintel link remove" takes.
func listLinks(sys system, folder *level.Folder, name string) error {
	world, err := folder.World()
	if err != nil {
		return err
	}
	file, err := findLevel(world, name)
	if err != nil {
		return err
	}
	parsed, err := world.ReadLevel(file)
	if err != nil {
		return level.InFile(file, err)
	}
	out := bufio.NewWriter(sys.stdout)
	for _, line := range parsed.Links {
		fmt.Fprintln(out, text.ShowPath(strings.Join(text.Fields(line.Text), " ")))
	}
	return out.Flush()
}

func addLink(sys system, editor *edit.Editor, change edit.Change, typed string) error {
	link, err := edit.ParseLink(typed)
	if err != nil {
		return usageError{fmt.Errorf("%q is no link: %w", typed, err)}
	}
	if err := change.AddLink(link); err != nil {
		return err
	}
	if _, err := editor.Apply(change); err != nil {
		return err
	}
	fmt.Fprintf(sys.stdout, "%s: added %s\n", change.File.At(0), text.ShowPath(link.Raw))
	world := editor.World
	if target, exists := world.Find(link.Level); !exists || !target.Spells(link.Level) || !world.Serves(target) {
		sys.log.Warn("a server will not find " + text.ShowPath(string(link.Level)) + " as yet; lintel check says why")
	}
	return nil
}

// removeLink removes the link with some text. If no link matches, it tries the text in Windows-1252, as a Windows
// editor would have saved it.
func removeLink(sys system, editor *edit.Editor, change edit.Change, typed string) error {
	err := change.RemoveLink(typed)
	if errors.Is(err, edit.ErrNoSuchLink) {
		err = change.RemoveLink(text.Encode(typed))
	}
	if err != nil {
		return err
	}
	if _, err := editor.Apply(change); err != nil {
		return err
	}
	fmt.Fprintf(sys.stdout, "%s: removed %s\n", change.File.At(0), text.Line(typed))
	return nil
}
