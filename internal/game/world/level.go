package world

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/links"
)

// Level is what the server has sent of a level.
type Level struct {
	Name text.Name
	// Board is nil until it arrives.
	Board *level.Board
	// Tileset has no Image unless a script has chosen one.
	Tileset TileDef
	Types   *level.TileTypes
	Layers  level.Layers
	Links   links.Set
	Signs   []level.Sign
	NPCs    []*NPC

	// Map is the gmap that the level is a segment of, or nil, and Cell is its place there.
	Map  *Map
	Cell geom.Cell

	// NoKilling is set if a script has forbidden players to hurt each other here. Sparring is set if a script has
	// marked the level as one in which deaths cost nothing.
	NoKilling, Sparring bool

	// LinkSets counts how often the level's links have been sent.
	LinkSets int
	// LayersInDoubt is set if a layer came that may have been this level's.
	LayersInDoubt bool

	world *World
	// occupied has a bit for each tile that something solid stands on. Each number holds one row.
	occupied [geom.LevelTiles]uint64
	// modTime is the Unix time of the level's file.
	modTime    int64
	hasModTime bool
	entered    bool
	// linkBytes and signBytes are the parts of the memory budget that a new set gives back.
	linkBytes, signBytes int
}

// Arrived reports whether there is a board to walk on. It accepts a nil level.
func (l *Level) Arrived() bool { return l != nil && l.Board != nil }

// TypeAt is the type of a tile of the board.
func (l *Level) TypeAt(tile geom.Tile) level.TileType { return l.Types.Of(l.Board.At(tile)) }

// TilesIn is the tiles of a rectangle that lies on the board, row by row.
func (l *Level) TilesIn(rect geom.Rect) []level.TileID {
	tiles := make([]level.TileID, 0, rect.W*rect.H)
	for tile := range rect.Tiles() {
		tiles = append(tiles, l.Board.At(tile))
	}
	return tiles
}

// SignAt is the first sign that covers a tile, or nil.
func (l *Level) SignAt(tile geom.Tile) *level.Sign {
	for i := range l.Signs {
		if l.Signs[i].Rect().Contains(tile) {
			return &l.Signs[i]
		}
	}
	return nil
}

// Occupy makes walls of the tiles under something solid, such as a chest.
func (l *Level) Occupy(rect geom.Rect) {
	for tile := range rect.Clip().Tiles() {
		l.occupied[tile.Y] |= 1 << tile.X
	}
}

// Vacate undoes every Occupy.
func (l *Level) Vacate() { clear(l.occupied[:]) }

func (l *Level) isOccupied(tile geom.Tile) bool { return l.occupied[tile.Y]&(1<<tile.X) != 0 }

// OnArea turns a point of the level into a point of the area that the level is part of.
func (l *Level) OnArea(p geom.Point) geom.MapPoint {
	_, cell := l.Area()
	return p.On(cell)
}

// Entered reports whether the player has been in the level.
func (l *Level) Entered() bool { return l.entered }

// MapName is the name of the level's gmap, or "".
func (l *Level) MapName() text.Name {
	if l.Map == nil {
		return ""
	}
	return l.Map.Name
}
