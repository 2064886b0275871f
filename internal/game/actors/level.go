package actors

import (
	"lintel/internal/base/text"
	"lintel/internal/game/world"
	"lintel/internal/script/gs1"
)

// levelScopes keeps the plain variables and "local." flags of the places that the player has left. They are there
// again on return, since NPCs are not created anew. A gmap counts as one place.
type levelScopes struct {
	left map[text.Key]gs1.Scope
	// here is the place whose scope the machine has.
	here text.Key
}

func placeOf(l *world.Level) text.Key {
	if area, _ := l.Area(); area.IsMap() {
		return l.Map.Name.Key()
	}
	return l.Name.Key()
}

// swapLevelScope gives the machine the variables of the player's place.
func (r *Runner) swapLevelScope(moved bool) {
	place := placeOf(r.level)
	scopes := &r.scopes
	// A level that turns out to be on a gmap takes its variables along.
	if moved && place != scopes.here {
		if !r.machine.Level.IsEmpty() {
			scopes.put(&r.machine, scopes.here, r.machine.Level)
		}
		r.machine.Level = scopes.left[place]
		delete(scopes.left, place)
	}
	scopes.here = place
}

func (s *levelScopes) put(m *gs1.Machine, place text.Key, scope gs1.Scope) {
	if s.left == nil {
		s.left = map[text.Key]gs1.Scope{}
	}
	replaced := s.left[place]
	m.Release(&replaced)
	s.left[place] = scope
}

func (s *levelScopes) forget(m *gs1.Machine) {
	for _, scope := range s.left {
		m.Release(&scope)
	}
	clear(s.left)
}
