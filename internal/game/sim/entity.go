package sim

import (
	"fmt"
	"image"
	"iter"
	"reflect"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/event"
	"lintel/internal/game/world"
)

// MaxEntities is the most of one kind in a level.
const MaxEntities = 1024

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

// room is the entities of one level, oldest first. Those that are gone stay in it until it is swept.
type room struct {
	entities []Entity
	counts   map[reflect.Type]int
	gone     int
	// overflowed is set once it has been reported that there were too many.
	overflowed bool
}

func (r *room) overflow(s *Sim, err error) {
	if !r.overflowed {
		s.Out.Emit(event.Skipped{Err: err})
	}
	r.overflowed = true
}

// Spawn puts an entity at a position in a level, unless that has too many of its kind.
func (s *Sim) Spawn(l *world.Level, pos geom.Point, e Entity) bool {
	r := s.rooms[l]
	if r == nil {
		r = &room{counts: map[reflect.Type]int{}}
		s.rooms[l] = r
	}
	kind := reflect.TypeOf(e)
	if r.counts[kind] == MaxEntities {
		r.overflow(s, fmt.Errorf("%s has more than %d things of one kind", l.Name, MaxEntities))
		return false
	}
	*e.base() = Base{Level: l, Pos: pos, Born: s.Now()}
	r.entities = append(r.entities, e)
	r.counts[kind]++
	s.World.CountEntities(1)
	return true
}

// Remove takes an entity out of its level. That is safe in the middle of a loop over entities.
func (s *Sim) Remove(e Entity) {
	b := e.base()
	if b.gone {
		return
	}
	b.gone = true
	r := s.rooms[b.Level]
	r.counts[reflect.TypeOf(e)]--
	r.gone++
	s.World.CountEntities(-1)
	if r.gone > len(r.entities)/2 {
		// A copy, since a loop may still be reading the old list.
		r.entities = slices.DeleteFunc(slices.Clone(r.entities), func(e Entity) bool { return e.base().gone })
		r.gone = 0
	}
}

// Entities yields those in a level.
func (s *Sim) Entities(l *world.Level) iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		r := s.rooms[l]
		if r == nil {
			return
		}
		for _, e := range r.entities {
			if !e.base().gone && !yield(e) {
				return
			}
		}
	}
}

// All yields the entities of one kind in a level.
func All[E Entity](s *Sim, l *world.Level) iter.Seq[E] {
	return func(yield func(E) bool) {
		for e := range s.Entities(l) {
			if match, ok := e.(E); ok && !yield(match) {
				return
			}
		}
	}
}

// removeAt takes away the entities of one kind at an exact position, which is how packets name most of them.
func removeAt[E Entity](s *Sim, l *world.Level, pos geom.Point) {
	for e := range All[E](s, l) {
		if e.base().Pos == pos {
			s.Remove(e)
		}
	}
}

// nearby yields the entities in the player's level and the segments round it.
func (s *Sim) nearby() iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		for l := range s.Player.Area.LevelsAround(s.Player.Cell) {
			for e := range s.Entities(l) {
				if !yield(e) {
					return
				}
			}
		}
	}
}

// TickEntities runs those nearby for one tick.
func (s *Sim) TickEntities() {
	s.tickTroop()
	s.targets.keep = true
	for e := range s.nearby() {
		e.Tick(s)
	}
	s.targets.keep = false
	s.targets.listed = false
}
