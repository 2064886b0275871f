package atlas

import (
	"image"

	"lintel/internal/base/geom"
	"lintel/internal/tools/check"
)

// layout says where each level lies. Places on the atlas are image.Points, counted in tiles.
type layout struct {
	report     *check.Report
	passages   []passage
	islands    []*island
	placements map[*check.Level]placement
}

// placement is a level's place in its island.
type placement struct {
	island *island
	cell   geom.Cell
}

// island is some levels that make one picture. An interior is an island of one level.
type island struct {
	// source is the map that the island comes from, or nil if only edge links hold its levels together.
	source *check.Map
	levels []*check.Level
	cells  map[geom.Cell]*check.Level
	// extent is the box round the levels, seen from origin, which is the corner of cell (0, 0).
	extent image.Rectangle
	origin image.Point
}

func layOut(report *check.Report) *layout {
	l := &layout{
		report:     report,
		passages:   listPassages(report),
		placements: make(map[*check.Level]placement, len(report.Levels)),
	}
	l.stitch()
	l.arrange()
	return l
}

// box returns the part of the atlas that a level covers.
func (l *layout) box(level *check.Level) image.Rectangle {
	b := l.placements[level]
	return cellBox(b.cell).Add(b.island.origin)
}

// locate returns the place on the atlas of a point in a level.
func (l *layout) locate(level *check.Level, p geom.Point) image.Point {
	return l.box(level).Min.Add(image.Point(p.Tile()))
}

func (i *island) box() image.Rectangle { return i.extent.Add(i.origin) }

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
