package world

import (
	"slices"

	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/text"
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
	Chests  []Chest
	Items   []Item
	NPCs    []*NPC

	// Map is the gmap that the level is a segment of, or nil, and Cell is its place there.
	Map  *Map
	Cell geom.Cell

	// LinkSets counts how often the level's links have been sent.
	LinkSets int
	// LayersInDoubt is set if a layer came that may have been this level's.
	LayersInDoubt bool

	world *World
	// changed is the Unix time of the level's file, if stamped.
	changed int64
	stamped bool
	entered bool
	// linkBytes and signBytes are the parts of the memory budget that a new set gives back.
	linkBytes, signBytes int
}

// Chest is a chest, and whether the player has opened it.
type Chest struct {
	level.Chest
	Open bool
}

// Item is something that lies on the ground.
type Item struct {
	Pos  geom.Point
	Kind level.Item
	laid geom.Ticks
}

// Arrived reports whether there is a board to walk on. It accepts a nil level.
func (l *Level) Arrived() bool { return l != nil && l.Board != nil }

// TypeAt is the type of a tile of the board.
func (l *Level) TypeAt(tile geom.Tile) level.TileType { return l.Types.Of(l.Board.At(tile)) }

// SignAt is the first sign that covers a tile, or nil.
func (l *Level) SignAt(tile geom.Tile) *level.Sign {
	for i := range l.Signs {
		if l.Signs[i].Rect().Contains(tile) {
			return &l.Signs[i]
		}
	}
	return nil
}

// ChestAt is the first chest that covers a tile, or nil.
func (l *Level) ChestAt(tile geom.Tile) *Chest {
	for i := range l.Chests {
		if l.Chests[i].Rect().Contains(tile) {
			return &l.Chests[i]
		}
	}
	return nil
}

// Entered reports whether the player has been in the level.
func (l *Level) Entered() bool { return l.entered }

// DropItemsBefore removes the items that were laid before a tick.
func (l *Level) DropItemsBefore(tick geom.Ticks) {
	l.Items = slices.DeleteFunc(l.Items, func(item Item) bool { return item.laid < tick })
}

// MapName is the name of the level's gmap, or "".
func (l *Level) MapName() text.Name {
	if l.Map == nil {
		return ""
	}
	return l.Map.Name
}

// SetChest adds a chest, or replaces the one in its place.
func (l *Level) SetChest(chest Chest) {
	if i := slices.IndexFunc(l.Chests, func(old Chest) bool { return old.At == chest.At }); i >= 0 {
		l.Chests[i] = chest
	} else if len(l.Chests) < maxThings {
		l.Chests = append(l.Chests, chest)
	}
}

// RemoveItem takes away the first item at a position.
func (l *Level) RemoveItem(pos geom.Point) {
	if i := slices.IndexFunc(l.Items, func(item Item) bool { return item.Pos == pos }); i >= 0 {
		l.Items = slices.Delete(l.Items, i, i+1)
	}
}
