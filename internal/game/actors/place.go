package actors

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/survey"
	"lintel/internal/script/gs1"
)

// Scripts count in tiles, and on a gmap from the corner of the whole map. Packets count within one level.

// cell is where the NPC's level lies on its map.
func (a *actor) cell() geom.Cell {
	_, cell := a.npc.Level.Area()
	return cell
}

// corner is the x and the y of the NPC's level, as scripts count.
func (a *actor) corner() [2]float64 { return inTiles(a.cell().Origin()) }

func inTiles(p geom.MapPoint) [2]float64 { return [...]float64{p.X.Tiles(), p.Y.Tiles()} }

// pixels turns a script's tiles into a length that a packet can hold.
func pixels(tiles float64) geom.Px { return survey.Pixels(tiles) }

// point reads x and y, starting at the argument with the index first, as a position in the NPC's level.
func (h *host) point(args gs1.Args, first int) geom.Point {
	corner := h.corner()
	return geom.Point{X: pixels(args.Number(first) - corner[0]), Y: pixels(args.Number(first+1) - corner[1])}
}

// mapPoint reads them as a position on its area.
func (h *host) mapPoint(args gs1.Args, first int) geom.MapPoint {
	return h.point(args, first).On(h.cell())
}

// spot reads them as the nearest position in the level that a packet can name.
func (h *host) spot(args gs1.Args, first int) geom.Point {
	return h.point(args, first).Clamp().Coarse()
}

// axes is the x and the y of a point, for words that come in pairs.
func axes(p *geom.Point) [2]*geom.Px { return [...]*geom.Px{&p.X, &p.Y} }
