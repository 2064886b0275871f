package sim

import (
	"image"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/world"
)

// Entity is a thing in a level, other than a player or an NPC. A kind of entity is a struct that embeds
// Base and has a Look. It may replace Box and Tick, and be a target, a toucher or an opener.
type Entity interface {
	// Box is where it can be hit or touched, on its area.
	Box() geom.Box
	// Tick is called while the player is in its level or the next segment, and is not waiting for a warp.
	Tick(s *Sim)
	Look(now geom.Ticks) Look

	base() *Base
}

// target is an entity that can be hit.
type target interface {
	// Hit reports whether the blow ends there, as an arrow's flight does.
	Hit(s *Sim, hit Hit) bool
}

// toucher is an entity that does something when the player walks on it.
type toucher interface {
	// Touch reports whether it did. The player touches no other on that tick.
	Touch(s *Sim) bool
}

// opener is an entity that does something when the player pushes up against it.
type opener interface{ Open(s *Sim) }

var (
	_ toucher = (*Item)(nil)
	_ opener  = (*Chest)(nil)
)

// Look is how to draw an entity. The zero Look draws nothing.
type Look struct {
	// Sheet is one of the images in assets/standin, and Part the piece of it to draw.
	Sheet text.Name
	Part  image.Rectangle
	Depth world.Depth
	// Offset is from the corner of its box to that of the picture.
	Offset geom.Offset
	// Height lifts the picture off the ground, and leaves a shadow there.
	Height geom.Px
	// Gani, if it has a name, is drawn in place of a sheet.
	Gani Playing
}

// Playing is an animation that plays.
type Playing struct {
	Name   text.Name
	Params []string
	Facing geom.Dir
	Since  geom.Ticks
}

// thingSize is the side of most entities, and of a frame of their sheets.
const thingSize = 2 * geom.TileSize

// frame is a square of a sheet, counted from the left.
func frame(n int) image.Rectangle { return sheetCell(thingSize, n, 0) }

// sheetCell is a square of a sheet that has rows.
func sheetCell(side geom.Px, col, row int) image.Rectangle {
	return image.Rect(col*int(side), row*int(side), (col+1)*int(side), (row+1)*int(side))
}

// Base is what every entity has. By itself it is two tiles square, and does nothing.
type Base struct {
	Level *world.Level
	Pos   geom.Point
	// Born is the tick on which it was spawned, and is first ticked.
	Born geom.Ticks
	gone bool
}

// Box implements Entity.
func (b *Base) Box() geom.Box {
	return geom.Box{Corner: b.Level.OnArea(b.Pos), Size: geom.Offset{X: thingSize, Y: thingSize}}
}

// Tick implements Entity.
func (*Base) Tick(*Sim) {}

// Age is the ticks since it was spawned.
func (b *Base) Age(now geom.Ticks) geom.Ticks { return now - b.Born }

// Where is its position on its area.
func (b *Base) Where() geom.MapPoint { return b.Level.OnArea(b.Pos) }

func (b *Base) base() *Base { return b }
