package level

import (
	"iter"
	"slices"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/net/wire"
)

// Role is what a name is used for.
type Role uint8

// The roles.
const (
	AsDestination Role = iota
	// AsSegment is in a row of a gmap or a bigmap.
	AsSegment
	AsStart
	// AsUnstick and AsJail are levels that the options name.
	AsUnstick
	AsJail
	AsMap
	// AsMapList is the list of levels for the picture of a map.
	AsMapList
)

// Mention is a file's name within another file.
type Mention struct {
	Name text.Name
	Role Role
	In   File
	// Line is 0 in a binary level.
	Line int
	// Written is where the name is in the file. It may differ from Name: a gmap may lack its extension, and a link's level
	// may be spaced differently.
	Written text.Span
	// Link is the text of the link, if the Role is AsDestination.
	Link string
}

// Respelt returns the splice that puts another name in the mention's place. It leaves out a gmap's extension if the
// mention does.
func (m Mention) Respelt(name text.Name) text.Splice {
	if m.Name.IsMap() && m.Written.Length < len(m.Name) {
		name = name[:len(name)-len(name.Ext())]
	}
	return text.Splice{Span: m.Written, With: string(name)}
}

// Content is the parts of a file that can name other files.
type Content struct {
	Mentions []Mention
	// Scripts has the script of a weapon, or those of a level's NPCs.
	Scripts []NPC
	Drops   Drops
}

// ContentOf reads one of the world's levels, maps, weapons, files of options, or scripts for putnpc.
func (w *World) ContentOf(file File, data string) (Content, error) {
	switch {
	case slices.Contains(w.Options.Files, file):
		return Content{Mentions: mentionsInOptions(file, data), Drops: settingsDrops(data)}, nil
	case strings.HasPrefix(strings.ToLower(file.Path), "weapons/") && w.Options.ServerFolder:
		weapon := ParseWeapon(file.Name, data)
		script := NPC{Script: weapon.Script, Line: weapon.Line, Written: weapon.Written}
		return Content{Scripts: []NPC{script}, Drops: weapon.Drops}, nil
	case file.Name.Ext() == ".txt" && !IsLevel(data) && !slices.Contains(w.Bigmaps(), file):
		return Content{Scripts: []NPC{ScriptFile(data)}, Drops: PutScriptDrops(data)}, nil
	case file.Name.IsMap(), file.Name.Ext() == ".txt" && !IsLevel(data):
		layout, err := parseAnyMap(file.Name, data)
		if err != nil {
			return Content{}, err
		}
		return Content{Mentions: layout.mentions(file, data), Drops: layout.Drops}, nil
	}
	parsed, err := ParseFile(file.Name, data)
	if err != nil {
		return Content{}, err
	}
	content := Content{Scripts: parsed.NPCs, Drops: parsed.Drops}
	for _, line := range parsed.Links {
		if line.Link != nil {
			m := Mention{Name: line.Link.Level, In: file, Line: line.Line, Written: line.NameSpan(), Link: line.Link.Raw}
			content.Mentions = append(content.Mentions, m)
		}
	}
	return content, nil
}

// NameSpan returns where the name of the link's destination is in the file. The line must be a link.
func (l LinkLine) NameSpan() text.Span {
	rest := l.Text
	for range text.Fields(string(l.Link.Level)) {
		_, rest = text.CutField(rest)
	}
	name := l.Text[:len(l.Text)-len(rest)]
	length := len(text.Trim(name))
	return text.Span{At: l.Offset + len(name) - length, Length: length}
}

// mentions lists the names in a map's rows. Generated names are not written in the file, and so are left out.
func (m *Map) mentions(file File, data string) (found []Mention) {
	lines := text.NewLines(data)
	for _, row := range m.rows {
		for lines.Number < row.line {
			lines.Next()
		}
		for name, written := range locate(row.names, lines, 0) {
			found = append(found, Mention{Name: name, Role: AsSegment, In: file, Line: row.line, Written: written})
		}
	}
	return found
}

// locate yields the span of each name in the current line. It looks for the first from an offset in the line, and for
// each other after the one before.
func locate(names []string, lines *text.Lines, from int) iter.Seq2[text.Name, text.Span] {
	return func(yield func(text.Name, text.Span) bool) {
		for _, name := range names {
			i := strings.Index(lines.Text[from:], name)
			if i < 0 || name == "" {
				continue
			}
			if !yield(text.Name(name), text.Span{At: lines.Offset + from + i, Length: len(name)}) {
				return
			}
			from += i + len(name)
		}
	}
}

// mentionsInOptions lists the levels and maps that a settings file names. If a key is set twice, both lines count,
// since GServer joins their values.
func mentionsInOptions(file File, data string) (found []Mention) {
	split := splitOption
	roles := map[string]Role{
		"startlevel": AsStart, "unstickmelevel": AsUnstick, "jaillevels": AsJail,
		"gmaps": AsMap, "maps": AsMap, "groupmaps": AsMap, "bigmap": AsMapList, "minimap": AsMapList,
	}
	if strings.EqualFold(file.Path, AccountPath) {
		split = text.CutField
		roles = map[string]Role{"level": AsStart}
	}
	for lines := text.NewLines(text.WithLineFeeds(data)); lines.Next(); {
		written, value := split(lines.Text)
		key := strings.ToLower(text.Trim(written))
		role, known := roles[key]
		if !known {
			continue
		}
		names := wire.SplitList(text.Trim(value))
		switch role {
		case AsStart, AsUnstick:
			names = []string{text.Trim(value)}
		case AsMapList:
			names = names[:min(len(names), 1)]
		}
		for name, span := range locate(names, lines, strings.Index(lines.Text, written)+len(written)) {
			if key == "gmaps" && !name.IsMap() {
				name += ".gmap"
			}
			found = append(found, Mention{Name: name, Role: role, In: file, Line: lines.Number, Written: span})
		}
	}
	return found
}
