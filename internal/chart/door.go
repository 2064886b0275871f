package chart

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/move"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/route"
)

// Door is a way out of a level: a link, an NPC whose script warps the player, or a spot from which the server has.
type Door struct {
	// Rect is the door's tiles. It lies on the board.
	Rect geom.Rect
	// To is where the door puts a player who goes through its middle. It may name a gmap.
	To level.Place
}

// is reports whether two doors are on the same tiles and lead to the same level.
func (d Door) is(other Door) bool { return d.Rect == other.Rect && d.To.Level.Is(other.To.Level) }

// Middle returns the position of a player whose body is in the middle of the door.
func (d Door) Middle() geom.Point { return StandingAt(d.Rect.Centre()) }

// BodyOf returns the middle of the body of a player at a position.
func BodyOf(pos geom.Point) geom.Point { return pos.Add(move.ToCentre()) }

// StandingAt returns the position of a player the middle of whose body is at a point.
func StandingAt(body geom.Point) geom.Point { return body.Add(move.FromCentre()) }

// linkDoor returns a link as a door. It reports false if the link is off the board, or has no arrival.
func linkDoor(link *links.Link) (Door, bool) {
	door := Door{Rect: link.Rect.Clip()}
	arrival, err := link.Arrival(door.Middle())
	door.To = level.Place{Level: link.Level, Pos: arrival}
	return door, err == nil && !door.Rect.Empty()
}

// scriptedDoors lists the warps of the level's NPCs.
func (l *Level) scriptedDoors() (doors []Door) {
	for _, npc := range l.NPCs {
		for _, warp := range npc.Warps {
			door := Door{Rect: tilesUnder(npc), To: warp.To}
			if warp.KeepsPos {
				door.To.Pos = door.Middle()
			}
			doors = append(doors, door)
		}
	}
	return doors
}

// tilesUnder returns the tiles of the board that an NPC is on or, if it is off the board, the nearest.
func tilesUnder(npc route.NPC) geom.Rect {
	return between(npc.Corner, npc.Corner.Add(geom.Offset{X: max(npc.Size.X-1, 0), Y: max(npc.Size.Y-1, 0)}))
}

// between returns the tiles of the board from the one nearest to a first point to the one nearest to a last.
func between(first, last geom.Point) geom.Rect {
	from := first.Clamp().Tile()
	to := last.Clamp().Tile()
	return geom.Rect{X: from.X, Y: from.Y, W: to.X - from.X + 1, H: to.Y - from.Y + 1}
}

// serversDoor returns the door through which a server has warped a player who stood at a position. If the player left
// by one side of the level and came in at the facing side of another, the door is that whole side, as an edge link is.
// Any other door is the tiles just ahead of the body, so that the way back through it does not arrive on top of it.
func serversDoor(from geom.Point, facing geom.Dir, to level.Place) Door {
	const (
		rim  = 4 * geom.TileSize
		far  = geom.LevelSize - rim
		side = geom.LevelTiles
	)
	left := BodyOf(from)
	came := BodyOf(to.Pos)
	switch {
	case left.X < rim && came.X > far:
		return Door{geom.Rect{W: 1, H: side}, to}
	case left.X > far && came.X < rim:
		return Door{geom.Rect{X: side - 1, W: 1, H: side}, to}
	case left.Y < rim && came.Y > far:
		return Door{geom.Rect{W: side, H: 1}, to}
	case left.Y > far && came.Y < rim:
		return Door{geom.Rect{Y: side - 1, W: side, H: 1}, to}
	}
	body := move.Body(from.On(geom.Cell{}))
	first := body.Corner.In(geom.Cell{})
	last := body.Last().In(geom.Cell{})
	tip, _ := links.Feeler(facing)
	ahead := from.Add(tip)
	if facing.Step().X == 0 {
		first.Y = ahead.Y
		last.Y = ahead.Y
	} else {
		first.X = ahead.X
		last.X = ahead.X
	}
	return Door{between(first, last), to}
}

// WithDoors returns a list of taken doors with some more added, and without its oldest if it would outgrow MaxTaken.
// It does not change the list that it is given.
func WithDoors(taken []Door, more ...Door) []Door {
	taken = slices.Clone(taken)
	for _, door := range more {
		if !slices.ContainsFunc(taken, door.is) {
			taken = append(taken, door)
		}
	}
	return taken[max(0, len(taken)-MaxTaken):]
}

// HasTaken reports whether the player has been through a door of a level.
func (c *Chart) HasTaken(key text.Key, door Door) bool {
	e := c.levels[key]
	return e != nil && slices.ContainsFunc(e.Taken, door.is)
}

// Take notes that the player has been through a door of a level. It does nothing if the chart lacks the level.
func (c *Chart) Take(name text.Name, door Door) {
	key := name.Key()
	e := c.levels[key]
	if e == nil || c.HasTaken(key, door) || len(door.To.Level) > links.MaxLength {
		return
	}
	c.setTaken(e, WithDoors(e.Taken, door))
	c.unsaved.levels[key] = true
	c.makeRoom(key)
}

func (c *Chart) setTaken(e *entry, taken []Door) {
	e.Taken = taken
	c.resize(e)
	if len(e.Links) == 0 { // Such a level is laid out, and left, by the doors that were taken.
		c.shape++
		c.announce(e.Name.Key())
	}
}
