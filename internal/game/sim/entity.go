package sim

import (
	"fmt"
	"image"
	"iter"
	"reflect"
	"slices"

	"lintel/internal/game/event"
	"lintel/internal/game/world"
	"lintel/internal/geom"
	"lintel/internal/text"
)

// MaxEntities is the most of one kind in a level.
const MaxEntities = 1024

// Entity is a thing in a level, other than a player or an NPC. A kind of entity is a struct that embeds
// Base, has a Look, and replaces those of Base's methods that it needs to.
type Entity interface {
	// Box is where it can be hit or touched, on its area.
	Box() geom.Box
	// Tick is called while the player is in its level or the next segment, and is not waiting for a warp.
	Tick(s *Sim)
	Hit(s *Sim, hit Hit)
	Look(now geom.Ticks) Look

	base() *Base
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
	// Sheet is one of the images in assets/standin, and Part the piece of it to draw, at the entity's position.
	Sheet text.Name
	Part  image.Rectangle
	Depth world.Depth
}

// thingSize is the side of most entities, and of a frame of their sheets.
const thingSize = 2 * geom.TileSize

// frame is a square of a sheet, counted from the left.
func frame(n int) image.Rectangle {
	const side = int(thingSize)
	return image.Rect(n*side, 0, (n+1)*side, side)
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

// Hit implements Entity.
func (*Base) Hit(*Sim, Hit) {}

func (b *Base) base() *Base { return b }

// room is the entities of one level, oldest first. Those that are gone stay in it until it is swept.
type room struct {
	entities []Entity
	counts   map[reflect.Type]int
	gone     int
	// overflowed is set once it has been reported that there were too many.
	overflowed bool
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
		if !r.overflowed {
			s.Out.Emit(event.Skipped{Err: fmt.Errorf("%s has more than %d things of one kind", l.Name, MaxEntities)})
		}
		r.overflowed = true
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
	for e := range s.nearby() {
		e.Tick(s)
	}
}
