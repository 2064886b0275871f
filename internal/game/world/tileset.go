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

// TileDef is a script's choice of tiles for the levels whose names have a prefix.
type TileDef struct {
	Image  text.Name
	Prefix text.Key
	Layout level.Layout
	// Patch is set if the image only covers a part of the tileset, from At.
	Patch bool
	At    image.Point
}

func (d TileDef) covers(l *Level) bool {
	return len(l.Name) >= len(d.Prefix) && l.Name[:len(d.Prefix)].Is(text.Name(d.Prefix))
}

// SetLayout is for the levels that no script chooses a tileset for.
func (w *World) SetLayout(layout level.Layout) {
	w.layout = layout
	w.retileAll()
}

// Define adds a definition, in place of one for the same prefix and spot. It returns the work that that took.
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
		l.offer(def)
	}
	return len(w.tileDefs) + len(w.inOrder)
}

// Undefine removes the definitions whose prefixes start with another. It returns the work that that took.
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

func (l *Level) retile() {
	l.Tileset = TileDef{}
	l.offer(TileDef{Layout: l.world.layout})
	for _, def := range l.world.tileDefs {
		l.offer(def)
	}
}

// offer gives the level a tileset, unless it has one by a longer prefix.
func (l *Level) offer(def TileDef) {
	if !def.Patch && len(def.Prefix) >= len(l.Tileset.Prefix) && def.covers(l) {
		l.Tileset = def
		l.Types = l.world.types[def.Layout]
	}
}

// Patches yields what is laid over the level's tileset, lowest first.
func (l *Level) Patches() iter.Seq[TileDef] {
	return func(yield func(TileDef) bool) {
		for _, def := range l.world.tileDefs {
			if def.Patch && def.covers(l) && !yield(def) {
				return
			}
		}
	}
}
