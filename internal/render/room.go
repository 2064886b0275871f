package render

import (
	"image"

	"lintel/internal/base/geom"
	"lintel/internal/game/world"
	"lintel/internal/level"
)

// roomMargin is how much of the filler round a room is kept in view, so that there is space for speech.
const roomMargin = 2

// roomFinder finds the part of an area that the camera stays within. Every level is 64 tiles a side, so a builder makes
// a small room by filling the rest with one blocking tile, the filler.
type roomFinder struct {
	// board and types are the inputs from which tiles was worked out.
	board level.Board
	types *level.TileTypes
	tiles geom.Rect
}

// around returns the room that a point is in, or the whole area if the point is in no room.
func (f *roomFinder) around(area *world.Area, p geom.MapPoint) geom.Box {
	l := area.At(geom.Cell{})
	if area.IsMap() || l == nil {
		return geom.Box{Size: area.Size()}
	}
	tile := p.In(geom.Cell{}).Clamp().Tile()
	if !f.tiles.Contains(tile) || f.types != l.Types || f.board != *l.Board {
		*f = roomFinder{board: *l.Board, types: l.Types, tiles: roomAt(l, tile)}
	}
	return f.tiles.On(geom.Cell{})
}

// fillerOf returns the blocking tile that at least two corners of a level share, if there is one.
func fillerOf(l *world.Level) (level.TileID, bool) {
	const last = geom.LevelTiles - 1
	seen := map[level.TileID]bool{}
	for _, corner := range []geom.Tile{{}, {X: last}, {Y: last}, {X: last, Y: last}} {
		id := l.Board.At(corner)
		if seen[id] && l.TypeAt(corner).Blocks() {
			return id, true
		}
		seen[id] = true
	}
	return 0, false
}

// roomAt returns the bounds, with a margin, of the tiles that can be reached from start without crossing the filler.
func roomAt(l *world.Level, start geom.Tile) geom.Rect {
	filler, ok := fillerOf(l)
	if !ok || l.Board.At(start) == filler {
		return geom.Rect{W: geom.LevelTiles, H: geom.LevelTiles}
	}
	var bounds image.Rectangle
	var seen [level.TileCount]bool
	for open := []geom.Tile{start}; len(open) > 0; open = open[1:] {
		tile := open[0]
		bounds = bounds.Union(image.Rect(tile.X, tile.Y, tile.X+1, tile.Y+1))
		for next := range (geom.Rect{X: tile.X - 1, Y: tile.Y - 1, W: 3, H: 3}).Clip().Tiles() {
			if !seen[next.Index()] && l.Board.At(next) != filler {
				seen[next.Index()] = true
				open = append(open, next)
			}
		}
	}
	bounds = bounds.Inset(-roomMargin)
	return geom.Rect{X: bounds.Min.X, Y: bounds.Min.Y, W: bounds.Dx(), H: bounds.Dy()}.Clip()
}
