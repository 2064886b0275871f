package layout

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/links"
)

// Index is a level's place in World.Levels.
type Index int

// Nowhere stands for a level that is not in World.Levels.
const Nowhere Index = -1

// World is what is to be laid out. Its links and maps may name levels that it lacks, and those get no place.
type World struct {
	Levels []Level
	Maps   []Map
	// Find returns the level that a name leads to, or Nowhere. If Find is nil, a name leads to the first level that has
	// it in any letter case.
	Find func(text.Name) Index
	// Pause, if set, is called between small pieces of the work, so that a caller with one thread can draw frames.
	Pause func()
}

// Level is a level and its ways out.
type Level struct {
	Name text.Name
	// Links may be nil.
	Links *links.Set
	Warps []Warp
}

// Warp is a way out of a level that is not a link, such as an NPC's script.
type Warp struct {
	// Rect is the tiles that the warp starts from.
	Rect geom.Rect
	To   Index
	// Pos is the player's position after the warp. Anywhere is set if that is not known.
	Pos      geom.Point
	Anywhere bool
}

// Map is a gmap or, if its name is not a gmap's, a bigmap.
type Map struct {
	Name text.Name
	Grid *level.Map
}

func findByName(levels []Level) func(text.Name) Index {
	indexOf := make(map[text.Key]Index, len(levels))
	for i, each := range slices.Backward(levels) {
		indexOf[each.Name.Key()] = Index(i)
	}
	return func(name text.Name) Index {
		if i, ok := indexOf[name.Key()]; ok {
			return i
		}
		return Nowhere
	}
}

// destinations returns a function that finds the level which a link leads to. A map's name leads to its first segment.
func (w World) destinations() func(text.Name) Index {
	firstSegments := map[text.Key]text.Name{}
	for _, m := range w.Maps {
		firstSegments[m.Name.Key()] = m.Grid.At(geom.Cell{})
	}
	return func(name text.Name) Index {
		if name.IsMap() {
			name = firstSegments[name.Key()]
		}
		return w.Find(name)
	}
}
