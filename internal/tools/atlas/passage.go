package atlas

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/links"
	"lintel/internal/tools/check"
)

// passage is a link or a scripted warp, as something to draw and to lay the world out by.
type passage struct {
	// to is nil if the passage leads to no level.
	from, to *check.Level
	// Exactly one of link and script is set.
	link   *links.Link
	script *check.ScriptWarp
	// rect is the tiles that it is drawn on, and arrival is where the middle of the player's body lands.
	rect    geom.Rect
	arrival geom.Point
}

func listPassages(report *check.Report) []passage {
	var passages []passage
	destination := destinations(report)
	for _, level := range report.Levels {
		for _, link := range level.Links.All() {
			p := passage{from: level, link: link, rect: drawable(link.Rect)}
			if arrival, err := link.Arrival(p.middle().Add(toBody().Times(-1))); err == nil {
				p.to = destination(link.Level)
				p.arrival = arrival.Add(toBody()).Clamp()
			}
			passages = append(passages, p)
		}
		for _, warp := range level.Scripted {
			to, pos := report.ArrivalOf(warp)
			pos = pos.Add(toBody()).Clamp()
			if warp.Anywhere {
				pos = geom.Point{X: geom.LevelSize / 2, Y: geom.LevelSize / 2}
			}
			rect := npcRect(warp.From)
			passages = append(passages, passage{from: level, to: to, script: &warp, rect: rect, arrival: pos})
		}
	}
	return passages
}

// destinations returns a function that finds the level which a name leads to. A map's name leads to its first segment.
func destinations(report *check.Report) func(text.Name) *check.Level {
	firstSegments := map[text.Key]text.Name{}
	for _, m := range report.Maps {
		firstSegments[m.File.Name.Key()] = m.Layout.At(geom.Cell{})
	}
	return func(name text.Name) *check.Level {
		if name.IsMap() {
			name = firstSegments[name.Key()]
		}
		return report.Find(name)
	}
}

// toBody returns the offset from a player's position to the middle of the body.
func toBody() geom.Offset {
	_, root := links.Feeler(geom.Down)
	return root
}

// npcRect returns the tiles that stand for an NPC, whatever its size.
func npcRect(pos geom.Point) geom.Rect {
	return drawable(geom.Rect{X: pos.Tile().X, Y: pos.Tile().Y, W: 2, H: 2})
}

// drawable returns the part of a rectangle that is on the board. If no part is, it returns the nearest tile of the
// board.
func drawable(rect geom.Rect) geom.Rect {
	if clipped := rect.Clip(); !clipped.Empty() {
		return clipped
	}
	const last = geom.LevelTiles - 1
	return geom.Rect{X: min(max(rect.X, 0), last), Y: min(max(rect.Y, 0), last), W: 1, H: 1}
}

func (p passage) middle() geom.Point {
	size := p.rect.Size()
	return p.rect.Origin().Add(geom.Offset{X: size.X / 2, Y: size.Y / 2})
}

// crossing returns the side of its level that an edge link leaves by, if the link arrives at the facing side of another
// level. A door in the last row of a house is an edge link too, but it arrives in mid-level and so is no crossing.
func (p passage) crossing() (geom.Dir, bool) {
	const rim = 6 * geom.TileSize
	if p.link == nil || p.to == nil || p.to == p.from {
		return 0, false
	}
	depth := [...]geom.Px{
		geom.Up:    geom.LevelSize - p.arrival.Y,
		geom.Left:  geom.LevelSize - p.arrival.X,
		geom.Down:  p.arrival.Y,
		geom.Right: p.arrival.X,
	}
	for _, side := range geom.Dirs() {
		if p.link.Sides().Has(side) && depth[side] <= rim {
			return side, true
		}
	}
	return 0, false
}
