package world

import (
	"image"
	"iter"
	"slices"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/level"
)

// MaxTileDefs is how many tilesets and patches scripts may define.
const MaxTileDefs = 512

// TileTypes has the tile types of each level.Layout. Worlds only read it, so they can share one.
type TileTypes [2]*level.TileTypes

// NewTileTypes builds the tile types of both layouts.
func NewTileTypes() TileTypes {
	return TileTypes{level.ClassicLayout.Types(), level.NewOrderLayout.Types()}
}

// TileDef is a script's choice of tiles for the levels whose names have a prefix.
type TileDef struct {
	Image  text.Name
	Prefix text.Key
	Layout level.Layout
	// Patch is set if the image covers only a part of the tileset, starting at At.
	Patch bool
	At    image.Point
}

// Covers reports whether a level's name starts with the definition's prefix, in any letter case.
func (d TileDef) Covers(name text.Name) bool {
	return len(name) >= len(d.Prefix) && name[:len(d.Prefix)].Is(text.Name(d.Prefix))
}

// TilesetFor returns the tileset that a level gets from some definitions: of those that cover it, the one with the
// longest prefix, and of equals the last. Patches do not count. It reports false if no definition applies.
func TilesetFor(name text.Name, defs []TileDef) (chosen TileDef, found bool) {
	for _, def := range defs {
		if !def.Patch && len(def.Prefix) >= len(chosen.Prefix) && def.Covers(name) {
			chosen = def
			found = true
		}
	}
	return chosen, found
}

// SetLayout sets the tile layout of the levels for which no script chooses a tileset.
func (w *World) SetLayout(layout level.Layout) {
	w.layout = layout
	w.retileAll()
}

// Define adds a definition, in place of one for the same prefix and spot. It returns the work done, for
// the script's budget.
func (w *World) Define(def TileDef) (work int) {
	if slices.Contains(w.tileDefs, def) {
		return len(w.tileDefs)
	}
	w.tileDefs = slices.DeleteFunc(w.tileDefs, func(old TileDef) bool {
		return old.Prefix == def.Prefix && old.Patch == def.Patch && old.At == def.At
	})
	if len(w.tileDefs) < MaxTileDefs {
		w.tileDefs = append(w.tileDefs, def)
	}
	if def.Patch {
		return len(w.tileDefs)
	}
	for _, l := range w.inOrder {
		if chosen, found := TilesetFor(l.Name, []TileDef{l.Tileset, def}); found {
			l.setTileset(chosen)
		}
	}
	return len(w.tileDefs) + len(w.inOrder)
}

// Undefine removes the definitions whose prefixes start with a text. It returns the work done, for the
// script's budget.
func (w *World) Undefine(prefix text.Key) (work int) {
	before := len(w.tileDefs)
	w.tileDefs = slices.DeleteFunc(w.tileDefs, func(def TileDef) bool {
		return strings.HasPrefix(string(def.Prefix), string(prefix))
	})
	if len(w.tileDefs) == before {
		return before
	}
	w.retileAll()
	return before + len(w.inOrder)*(1+len(w.tileDefs))/16
}

func (w *World) retileAll() {
	for _, l := range w.inOrder {
		l.retile()
	}
}

// retile chooses the level's tileset afresh.
func (l *Level) retile() {
	chosen, found := TilesetFor(l.Name, l.world.tileDefs)
	if !found {
		chosen = TileDef{Layout: l.world.layout}
	}
	l.setTileset(chosen)
}

func (l *Level) setTileset(def TileDef) {
	l.Tileset = def
	l.Types = l.world.types[def.Layout]
}

// Patches yields the images that are laid over the level's tileset, lowest first.
func (l *Level) Patches() iter.Seq[TileDef] {
	return func(yield func(TileDef) bool) {
		for _, def := range l.world.tileDefs {
			if def.Patch && def.Covers(l.Name) && !yield(def) {
				return
			}
		}
	}
}
