package sim

import (
	"fmt"
	"iter"
	"reflect"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/event"
	"lintel/internal/game/outbox"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
)

// MaxEntities is the most entities of one kind that a level can hold.
const MaxEntities = 1024

// Entities holds the entities of every level, and ticks those near the player.
type Entities struct {
	sim     *Sim
	byLevel map[*world.Level]*room
}

// room is the entities of one level, oldest first. A removed entity stays in the list until half of the list is
// removed.
type room struct {
	entities []listed
	counts   map[reflect.Type]int
	gone     int
	// overflowed is set once it has been reported that the level has too many.
	overflowed bool
}

// listed is an entity and its Base. Keeping both saves a call for each entity in every loop over a level.
type listed struct {
	entity Entity
	base   *Base
}

// Spawn puts an entity at a position in a level. It reports false if the level has too many of that kind.
func (es *Entities) Spawn(l *world.Level, pos geom.Point, e Entity) bool {
	s := es.sim
	r := es.byLevel[l]
	if r == nil {
		r = &room{counts: map[reflect.Type]int{}}
		es.byLevel[l] = r
	}
	kind := reflect.TypeOf(e)
	if r.counts[kind] == MaxEntities {
		es.reportFull(l, fmt.Errorf("%s has more than %d things of one kind", l.Name, MaxEntities))
		return false
	}
	*e.base() = Base{Level: l, Pos: pos, Born: s.Now()}
	r.entities = append(r.entities, listed{e, e.base()})
	r.counts[kind]++
	s.World.CountEntities(1)
	return true
}

// reportFull says that something did not fit in a level that has entities. It does so once for each level.
func (es *Entities) reportFull(l *world.Level, err error) {
	r := es.byLevel[l]
	if !r.overflowed {
		es.sim.Out.Emit(event.Skipped{Err: err})
	}
	r.overflowed = true
}

// share spawns an entity, and sends the packet that makes the other clients spawn it too. It reports whether the entity
// was spawned.
func (es *Entities) share(cause outbox.Cause, l *world.Level, pos geom.Point, e Entity, p packet.FromClient) bool {
	if es.sim.Out.LeftToLeader(cause, l) || !es.Spawn(l, pos, e) {
		return false
	}
	es.sim.Out.TellOnce(cause, l, p)
	return true
}

// Remove takes an entity out of its level. That is safe in the middle of a loop over entities.
func (es *Entities) Remove(e Entity) {
	b := e.base()
	if b.gone {
		return
	}
	b.gone = true
	r := es.byLevel[b.Level]
	r.counts[reflect.TypeOf(e)]--
	r.gone++
	es.sim.World.CountEntities(-1)
	if r.gone > len(r.entities)/2 {
		// The list is copied, since a loop may still be reading the old one.
		r.entities = slices.DeleteFunc(slices.Clone(r.entities), func(e listed) bool { return e.base.gone })
		r.gone = 0
	}
}

// In yields the entities in a level, oldest first.
func (es *Entities) In(l *world.Level) iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		r := es.byLevel[l]
		if r == nil {
			return
		}
		for _, e := range r.entities {
			if !e.base.gone && !yield(e.entity) {
				return
			}
		}
	}
}

// All yields the entities of one kind in a level.
func All[E Entity](s *Sim, l *world.Level) iter.Seq[E] {
	return func(yield func(E) bool) {
		for e := range s.Entities.In(l) {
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
			s.Entities.Remove(e)
		}
	}
}

// nearby yields the entities in the player's level and the segments round it.
func (es *Entities) nearby() iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		for l := range es.sim.Player.Area.LevelsAround(es.sim.Player.Cell) {
			for e := range es.In(l) {
				if !yield(e) {
					return
				}
			}
		}
	}
}

// Tick runs the entities near the player for one tick.
func (es *Entities) Tick() {
	s := es.sim
	s.Baddies.tick()
	s.Hits.keepTargets()
	for e := range es.nearby() {
		e.Tick(s)
	}
	s.Hits.dropTargets()
}
