package explore

import (
	"lintel/internal/base/geom"
	"lintel/internal/server"
	"lintel/internal/server/save"
)

// trail is the edges that lead from the start to some moment. It is a list from the last edge backwards.
type trail struct {
	// before and edge are nil at the start.
	before *trail
	edge   *edge
	level  *levelLore
	time   geom.Ticks
	// length counts the edges, and feats those of them that do more than take a door.
	length, feats int
	// isProven is set once the trail has been replayed in a new game. fault is why a replay failed at its last edge.
	isProven bool
	fault    error
}

func (t *trail) then(e *edge) *trail {
	next := &trail{before: t, edge: e, level: e.level, time: t.time + e.time, length: t.length + 1, feats: t.feats}
	if e.exit == nil && (e.deed == nil || !e.deed.isDoor || len(e.needs) > 0) {
		next.feats++
	}
	return next
}

// parts lists the trails that lead up to this one, from the start's to itself.
func (t *trail) parts() []*trail {
	parts := make([]*trail, t.length+1)
	for ; t != nil; t = t.before {
		parts[t.length] = t
	}
	return parts
}

func (t *trail) steps() (steps Steps) {
	for _, part := range t.parts()[1:] {
		steps = append(steps, part.edge.lines...)
	}
	return steps
}

// firstFault returns why a replay of the trail or of a part of it has failed, or nil.
func (t *trail) firstFault() error {
	for ; t != nil && !t.isProven; t = t.before {
		if t.fault != nil {
			return t.fault
		}
	}
	return nil
}

// moment is a point in one game, and a way to get back to it.
type moment struct {
	*trail
	view
	has belongings
	// checkpoint is the last saved game on the trail, and since has the edges after that.
	checkpoint *checkpoint
	since      []*edge
	// isOnErrand is set if the player has come with something for a goal of the level.
	isOnErrand bool
}

// checkpoint is a game that can be continued. The zero checkpoint starts a new one.
type checkpoint struct {
	saved  save.Game
	traces *server.Traces
}
