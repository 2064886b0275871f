// Package layout says where each level lies on a picture of a world. The atlas and the game's map share it.
//
// Levels that adjoin are stitched into one picture, an island. A small island, such as an interior, becomes an
// annex: it is put near the door that leads to it. An island and its annexes are a district, and the
// districts are set out in rows.
package layout

import (
	"image"

	"lintel/internal/base/geom"
)

// Layout says where each level lies. Its places are image.Points, counted in tiles, and none is negative.
type Layout struct {
	// Passages lists the links and then the warps of each level, in the order of the world's levels.
	Passages []Passage
	// Islands lists the islands. Every level is in exactly one.
	Islands []*Island

	placements []placement
	pause      func()
}

// placement is a level's place in its island.
type placement struct {
	island *Island
	cell   geom.Cell
}

// Island is some levels that make one picture. An interior is an island of one level.
type Island struct {
	// Map is the map that the island comes from, or nil if only edge links hold its levels together.
	Map    *Map
	Levels []Index

	cells map[geom.Cell]Index
	// extent is the box round the levels, seen from origin, which is the corner of cell (0, 0).
	extent image.Rectangle
	origin image.Point
}

// New lays a world out. The same world always gets the same layout, but one more level may move any of the others.
func New(world World) *Layout {
	if world.Find == nil {
		world.Find = findByName(world.Levels)
	}
	if world.Pause == nil {
		world.Pause = func() {}
	}
	l := &Layout{Passages: listPassages(world), placements: make([]placement, len(world.Levels)), pause: world.Pause}
	l.stitch(world)
	for i := range l.Passages {
		l.pause()
		p := &l.Passages[i]
		p.Seam = p.Ignored || l.joinsNeighbours(*p)
	}
	l.arrange()
	return l
}

// Box returns the part of the picture that a level covers.
func (l *Layout) Box(level Index) image.Rectangle {
	b := l.placements[level]
	return cellBox(b.cell).Add(b.island.origin)
}

// Locate returns the place in the picture of a point in a level.
func (l *Layout) Locate(level Index, p geom.Point) image.Point {
	return l.Box(level).Min.Add(image.Point(p.Tile()))
}

// IslandOf returns the island that a level is in.
func (l *Layout) IslandOf(level Index) *Island { return l.placements[level].island }

// Box returns the box round the island's levels.
func (i *Island) Box() image.Rectangle { return i.extent.Add(i.origin) }

func cellBox(cell geom.Cell) image.Rectangle {
	return image.Rect(0, 0, geom.LevelTiles, geom.LevelTiles).Add(image.Pt(cell.Col, cell.Row).Mul(geom.LevelTiles))
}

// priorityQueue is a queue with two priorities: all good items come out before any weak one.
type priorityQueue[T any] struct{ good, weak []T }

func (a *priorityQueue[T]) add(item T, good bool) {
	if good {
		a.good = append(a.good, item)
	} else {
		a.weak = append(a.weak, item)
	}
}

// drain yields items until none is left, including those that are added meanwhile.
func (a *priorityQueue[T]) drain(yield func(T) bool) {
	for len(a.good)+len(a.weak) > 0 {
		queue := &a.good
		if len(a.good) == 0 {
			queue = &a.weak
		}
		item := (*queue)[0]
		*queue = (*queue)[1:]
		if !yield(item) {
			return
		}
	}
}
