// Package site is a world as it may be published: only what a server would give to players, and a manifest from
// which a page loads it file by file.
package site

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"lintel/internal/game/gs1"
	"lintel/internal/level"
	"lintel/internal/parallel"
	"lintel/internal/script"
	"lintel/internal/text"
)

// edition decides what is published of one world.
type edition struct {
	world    *level.World
	language *script.Language
}

// Edition is the world without what players would not be served: its settings, the files that no client uses, and
// the server's parts of scripts.
func Edition(world *level.World) *level.World {
	e := edition{world, gs1.Language()}
	named := sync.OnceValue(e.namedTexts)
	return world.View(func(file level.File) bool {
		switch {
		case !world.IsFound(file):
			return false
		case file.IsLevel() || file.Name.IsMap():
			return world.Serves(file)
		case file.Name.Ext() == ".txt":
			return world.Lists(file) && !isPrivate(file) && named()[file]
		}
		return world.Lists(file) && file.IsMedia()
	}, e.filter)
}

// isPrivate knows a server's own folders wherever they are, since a plain folder may hold a whole server.
func isPrivate(file level.File) bool {
	return slices.ContainsFunc(strings.Split(strings.ToLower(file.Path), "/"), func(folder string) bool {
		return slices.Contains([]string{"accounts", "config", "logs", "npcs", "scripts", "weapons"}, folder)
	})
}

// namedTexts is the text files that a client may ask for: bigmaps, and those that a published script names.
// Any other may be a builder's notes.
func (e edition) namedTexts() map[level.File]bool {
	named := map[level.File]bool{}
	for _, file := range e.world.Bigmaps() {
		named[file] = true
	}
	for _, mention := range e.world.Options.Mentions {
		if file, ok := e.world.Find(mention.Name); ok && mention.Role == level.AsMapList {
			named[file] = true
		}
	}
	sources := slices.Concat(e.world.Levels(), e.world.Weapons())
	found := make([][]level.File, len(sources))
	parallel.Each(len(sources), func(i int) { found[i] = e.textsNamedIn(sources[i]) })
	for _, file := range slices.Concat(found...) {
		named[file] = true
	}
	return named
}

func (e edition) textsNamedIn(source level.File) (named []level.File) {
	data, _, err := e.world.Read(source)
	if err != nil || !strings.Contains(string(text.Name(data).Key()), ".txt") {
		return nil
	}
	content, _ := e.world.ContentOf(source, data) // What cannot be read is not published, and names nothing.
	for _, npc := range content.Scripts {
		program := e.language.ParseClient(npc.Script[e.serverPart(npc.Script):])
		for _, call := range program.Calls("putnpc", "setmap", "setminimap") {
			if name := call.Args[1]; name != nil {
				if file, ok := e.world.Find(text.Name(name.Text)); ok {
					named = append(named, file)
				}
			}
		}
	}
	return named
}

func (e edition) filter(file level.File, data string) (string, error) {
	switch {
	case slices.Contains(e.world.Weapons(), file):
		return e.filterWeapon(level.ParseWeapon(file.Name, data)), nil
	case file.IsLevel():
		return e.filterLevel(file, data)
	case file.Name.Ext() == ".txt":
		return blanked(data, max(script.ClientStart(data), 0), '\n'), nil
	}
	return data, nil
}

func (e edition) filterWeapon(weapon level.Weapon) string {
	source := blanked(weapon.Script, e.serverPart(weapon.Script), '\n')
	const format = "GRAWP001\nREALNAME %s\nIMAGE %s\nSCRIPT\n%s\nSCRIPTEND\n"
	return fmt.Sprintf(format, weapon.Name, string(weapon.Image), source)
}

func (e edition) filterLevel(file level.File, data string) (string, error) {
	parsed, err := level.ParseFile(file.Name, data)
	if err != nil {
		return "", err
	}
	lineBreak := byte('\n')
	if parsed.Binary {
		lineBreak = 0xA7
	}
	var cuts, scripts []text.Splice
	for _, npc := range parsed.NPCs {
		written := npc.Written.In(data)
		length := max(script.ClientStart(written), 0)
		if e.serverPart(npc.Script) == len(npc.Script) {
			length = len(written)
		}
		cuts = append(cuts, text.Splice{Span: npc.Written, With: blanked(written, length, lineBreak)})
		scripts = append(scripts, text.Splice{Span: npc.Written})
	}
	if script.ClientStart(text.Spliced(data, scripts...)) >= 0 {
		return "", errors.New("it has a //#CLIENTSIDE outside any NPC, so a server's script cannot be told from the rest")
	}
	return text.Spliced(data, cuts...), nil
}

// serverPart is how many of a script's first bytes only a server sees.
func (e edition) serverPart(source string) int {
	if at := script.ClientStart(source); at >= 0 {
		return at
	}
	if e.world.Options.ServerSide {
		return len(source)
	}
	if program := e.language.ParseClient(source); program.ServerSide || program.GS2 {
		return len(source)
	}
	return 0
}

// blanked keeps only the line breaks of the first bytes, so that findings name the same lines.
func blanked(source string, length int, lineBreak byte) string {
	mark := string([]byte{lineBreak})
	return strings.Repeat(mark, strings.Count(source[:length], mark)) + source[length:]
}
