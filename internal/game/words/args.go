package words

import (
	"image"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/actors"
	"lintel/internal/game/survey"
	"lintel/internal/script/gs1"
)

// This file reads arguments. Scripts count in tiles, and on a gmap from the corner of the whole map. Packets count in
// pixels, within one level.

// point reads x and y, starting at the argument with the index first, as a position in the NPC's level.
func (h *host) point(args gs1.Args, first int) geom.Point {
	corner := h.actor.Cell().Origin()
	return geom.Point{
		X: survey.Pixels(args.Number(first) - corner.X.Tiles()),
		Y: survey.Pixels(args.Number(first+1) - corner.Y.Tiles()),
	}
}

// mapPoint reads x and y as a position on the NPC's area.
func (h *host) mapPoint(args gs1.Args, first int) geom.MapPoint {
	return h.point(args, first).On(h.actor.Cell())
}

// spot reads x and y as the nearest position in the NPC's level that a packet can name.
func (h *host) spot(args gs1.Args, first int) geom.Point {
	return h.point(args, first).Clamp().Coarse()
}

// inTiles returns one coordinate of a point, in tiles.
func inTiles(p geom.MapPoint, axis actors.Axis) float64 { return axis.Of(geom.Point(p)).Tiles() }

// fileName reads an argument as the name of a file or a level.
func fileName(args gs1.Args, i int) text.Name { return text.Name(actors.Short(args.Text(i))) }

// region is the arguments x, y, width and height. Without the last two it is one pixel.
func (h *host) region(args gs1.Args) geom.Box {
	size := geom.Offset{X: survey.Pixels(args.Number(2)), Y: survey.Pixels(args.Number(3))}
	return geom.Box{
		Corner: h.mapPoint(args, 0),
		Size:   geom.Offset{X: min(max(size.X, 1), geom.LevelSize), Y: min(max(size.Y, 1), geom.LevelSize)},
	}
}

// part reads x, y, width and height in pixels, starting at the argument with the index first.
func part(args gs1.Args, first int) image.Rectangle {
	return survey.Part(args.Number(first), args.Number(first+1), args.Number(first+2), args.Number(first+3))
}

// height holds a z to what a prop could say.
func height(tiles float64) geom.Px {
	const lowest, highest = -50, 170
	return geom.FromTiles(min(max(tiles, lowest), highest))
}

// duration is a script's seconds, up to ten minutes.
func duration(seconds float64) geom.Ticks {
	const longest = 600 * int(geom.Second)
	return geom.Ticks(actors.Within(seconds*float64(geom.Second)+0.5, longest))
}

func direction(n float64) geom.Dir { return geom.Dir(int(min(max(n, -1e6), 1e6)) & 3) }

func nearby(n float64) float64 {
	const farthest = 1 << 16
	return min(max(n, -farthest), farthest)
}
