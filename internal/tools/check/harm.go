package check

import (
	"fmt"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/route/ground"
)

// This file judges where a repair would lead. Each function returns the error or warning that the repair would cause,
// as a clause, or "" if there is none. A fault of a link's own rectangle is there either way, and does not count.

// harmOfName judges a repair that makes a file use a name, which must be that of a level or a map.
func (r *Report) harmOfName(name text.Name) string {
	file, _ := r.World.Find(name)
	switch {
	case !r.World.Serves(file):
		return "foldersconfig.txt does not cover " + file.At(0)
	case file.IsLevel() && r.byPath[file.Path] == nil:
		return file.At(0) + " cannot be read"
	}
	return ""
}

// harmOfPlace judges a repair that puts players at a fixed position.
func (r *Report) harmOfPlace(warp ScriptWarp) string {
	if harm := r.harmOfName(warp.To.Level); harm != "" || !r.isTrap(warp) {
		return harm
	}
	return "it would lead to " + stuckAt(warp.To)
}

// harmOfLink judges a repaired link in a level's file.
func (r *Report) harmOfLink(in level.File, link *links.Link) string {
	if harm := r.harmOfName(link.Level); harm != "" {
		return harm
	}
	t := trip{from: r.byPath[in.Path], to: r.Find(link.Level), line: level.LinkLine{Link: link}}
	switch {
	case link.Level.IsMap():
		return fmt.Sprintf("%s is a map, which GServer 3 refuses", link.Level)
	case t.to == nil:
		file, _ := r.World.Find(link.Level)
		if _, err := r.World.ReadLevel(file); err != nil {
			return fmt.Sprintf("%s is not a level", link.Level)
		}
		return ""
	case t.from == nil, t.from.Gmap != nil && t.from.Gmap.Layout.Seams(t.from.Cell)(link):
		return ""
	}
	t.take(func(*ground.Field, geom.Point) {})
	if t.stuck {
		return "then " + t.whyStuck()
	}
	return ""
}

// harmOfMention judges a repair that gives a mention another name.
func (r *Report) harmOfMention(m level.Mention, name text.Name) string {
	var warp ScriptWarp
	switch m.Role {
	case level.AsDestination:
		link, _ := links.Parse(m.Link) // A mention is made only of a link that can be read.
		link.Level = name
		return r.harmOfLink(m.In, link)
	case level.AsStart:
		warp.To = level.Place{Level: name, Pos: r.World.Options.Start.Pos}
	case level.AsUnstick:
		warp.To = level.Place{Level: name, Pos: r.World.Options.Unstick.Pos}
	default:
		return r.harmOfName(name)
	}
	return r.harmOfPlace(warp)
}
