package guide

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/game/sim"
	"lintel/internal/links"
	"lintel/internal/route"
	"lintel/internal/route/ground"
)

// reachMargin is how far into a thing the player aims, so that a pixel or two either way does not make them miss.
const reachMargin = 6

// Stance is where the player stands, and the way that they face.
type Stance struct {
	Pos geom.MapPoint
	Dir geom.Dir
}

// Reach says from which stances the player can do something to a thing.
type Reach struct {
	// far is the longest gap between the body and the thing.
	far   geom.Px
	works func(thing geom.Box, from Stance) bool
}

// Works reports whether it can be done from a stance, to the thing in a box.
func (r Reach) Works(thing geom.Box, from Stance) bool { return r.works(thing, from) }

// Facing narrows the reach to one direction.
func (r Reach) Facing(dir geom.Dir) Reach {
	return Reach{r.far, func(thing geom.Box, from Stance) bool { return from.Dir == dir && r.works(thing, from) }}
}

// Without narrows the reach by one stance.
func (r Reach) Without(stance Stance) Reach {
	return Reach{r.far, func(thing geom.Box, from Stance) bool { return from != stance && r.works(thing, from) }}
}

// TouchReach is the reach of a feeler, if the key is held for a tile.
func TouchReach(terrain move.Terrain) Reach {
	return Reach{2 * geom.TileSize, func(thing geom.Box, from Stance) bool {
		const stride = geom.HalfTile / 2
		aim := thing
		if _, _, isOnSpot := ground.SpotAt(from.Pos); !isOnSpot { // A narrow passage leaves no choice of where to aim.
			aim = narrowed(thing, from.Dir, reachMargin)
		}
		pos := from.Pos
		for walked := geom.Px(0); walked <= geom.TileSize; walked += stride {
			if links.Feels(aim, pos, from.Dir) {
				return true
			}
			if !move.CanStep(terrain, pos, from.Dir) {
				return false
			}
			pos = pos.Add(from.Dir.Step().Times(stride))
		}
		return false
	}}
}

// SwordReach is the reach of the sword.
func SwordReach() Reach {
	return Reach{move.BodySize, func(thing geom.Box, from Stance) bool {
		return from.ahead().Grown(-reachMargin).Overlaps(thing)
	}}
}

// HandReach is the reach of the hands, for a player who is squarely before a thing and within a tile of it.
func HandReach() Reach {
	return Reach{geom.TileSize, func(thing geom.Box, from Stance) bool {
		hands := move.Centre(from.Pos).Add(from.Dir.Step().Times(move.BodySize - 1))
		return narrowed(thing, from.Dir, geom.TileSize-reachMargin).Contains(hands)
	}}
}

// BombReach is the reach of a bomb that is laid just ahead.
func BombReach() Reach {
	return Reach{2 * move.BodySize, func(thing geom.Box, from Stance) bool {
		bomb := from.ahead().Grown(-geom.HalfTile)
		return bomb.Overlaps(thing) || bomb.Moved(from.Dir.Step().Times(move.BodySize)).Overlaps(thing)
	}}
}

// ArrowReach is the reach of an arrow that has to fly no further than some distance, past some things that would stop
// it.
func ArrowReach(far geom.Px, stoppers []geom.Box) Reach {
	return Reach{far, func(thing geom.Box, from Stance) bool {
		flight := sim.Flight(from.Pos, from.Dir, far)
		hit := flight.Intersect(narrowed(thing, from.Dir, reachMargin+geom.HalfTile/2))
		if hit.Empty() {
			return false
		}
		flown := sim.Flight(from.Pos, from.Dir, hit.Centre().Sub(move.Centre(from.Pos)).Length()-move.BodySize)
		return !slices.ContainsFunc(stoppers, func(other geom.Box) bool {
			return other.Overlaps(flown) && !other.Overlaps(thing)
		})
	}}
}

// FootReach is the reach of the body itself, which picks up an item by stepping on it.
func FootReach() Reach {
	return Reach{0, func(thing geom.Box, from Stance) bool {
		return thing.Grown(-geom.HalfTile - 1).Overlaps(move.Body(from.Pos))
	}}
}

// ahead returns the square in front of the player.
func (s Stance) ahead() geom.Box { return move.Body(s.Pos).Moved(s.Dir.Step().Times(move.BodySize)) }

// narrowed takes a margin off the two sides of a box that lie along a direction. It leaves at least half a tile.
func narrowed(box geom.Box, dir geom.Dir, margin geom.Px) geom.Box {
	side := sideOf(dir)
	width := box.Size.X*side.X + box.Size.Y*side.Y
	margin = max(min(margin, (width-geom.HalfTile)/2), 0)
	size := geom.Offset{X: box.Size.X - 2*margin*side.X, Y: box.Size.Y - 2*margin*side.Y}
	return geom.Box{Corner: box.Corner.Add(side.Times(margin)), Size: size}
}

// sideOf returns a step of one pixel across a direction: to the right, or down.
func sideOf(dir geom.Dir) geom.Offset {
	if dir == geom.Left || dir == geom.Right {
		return geom.Down.Step()
	}
	return geom.Right.Step()
}

// Nearest returns the stance within reach of any of some things that the player can get to soonest. It reports false
// if they can get to none.
func (r Reach) Nearest(outlook *route.Outlook, things ...geom.Box) (nearest Stance, exists bool) {
	var soonest geom.Ticks
	for _, thing := range things {
		for _, dir := range geom.Dirs() {
			for spot := range r.spotsBefore(thing, dir).Tiles() {
				cell, tile := spot.Locate()
				stance, time, works := r.tryBeside(outlook, thing, Stance{ground.PositionAt(tile, cell), dir})
				if works && (!exists || time < soonest) {
					nearest = stance
					soonest = time
					exists = true
				}
			}
		}
	}
	return nearest, exists
}

// spotsBefore returns the ground that holds every spot from which the player could reach a thing in a direction.
func (r Reach) spotsBefore(thing geom.Box, dir geom.Dir) geom.Box {
	const widest = 2 * geom.LevelSize // A script can make an NPC far larger than any level.
	thing.Size = geom.Offset{X: min(thing.Size.X, widest), Y: min(thing.Size.Y, widest)}
	near := thing.Grown(move.BodySize)
	return near.Union(near.Moved(dir.Opposite().Step().Times(r.far)))
}

// tryBeside tries a stance on a spot, and then the one that is half a tile towards the next spot. It returns the first
// that works, and how long it takes to get there.
func (r Reach) tryBeside(outlook *route.Outlook, thing geom.Box, on Stance) (Stance, geom.Ticks, bool) {
	time, canGetThere := outlook.TimeTo(on.Pos)
	if !canGetThere || r.works(thing, on) {
		return on, time, canGetThere
	}
	side := sideOf(on.Dir)
	between := Stance{on.Pos.Add(side.Times(geom.HalfTile)), on.Dir}
	_, hasRoom := outlook.TimeTo(on.Pos.Add(side.Times(geom.TileSize)))
	return between, time + move.TicksPerTile, hasRoom && r.works(thing, between)
}
