package links

import (
	"maps"
	"slices"

	"lintel/internal/base/geom"
)

// Touch is a link that fires.
type Touch struct {
	Link *Link
	// Set and Cell identify the level that holds the link.
	Set  *Set
	Cell geom.Cell
	// Dir is the direction whose feeler touched the link.
	Dir     geom.Dir
	Arrival geom.Point
}

// linkID names a link by its level and its text, so that it stays muted when the server sends it again.
type linkID struct {
	set *Set
	raw string
}

// mute keeps a link from firing while a feeler stays on its rectangle. If the server refused the link, refusedBy holds
// the key that touched it, and the mute lasts until that key is let go.
type mute struct {
	rect      geom.Rect
	refusedBy geom.DirSet
}

// Manager decides which link the player touches. It mutes the links that the player arrives on, so that they do not
// send the player straight back. The zero Manager has nothing muted.
type Manager struct {
	muted map[linkID]mute
}

// Clone returns a Manager with the same mutes, which changes apart from this one.
func (m *Manager) Clone() Manager {
	if len(m.muted) == 0 {
		return Manager{}
	}
	return Manager{muted: maps.Clone(m.muted)}
}

// MutesAny reports whether any link is kept from firing.
func (m *Manager) MutesAny() bool { return len(m.muted) > 0 }

// Touch finds the link that fires, if any. Call it on every tick that the player may walk, even against a wall.
func (m *Manager) Touch(world World, pos geom.MapPoint, held geom.DirSet) (Touch, bool) {
	if len(m.muted) == 0 && clearOfLinks(world, pos, held) {
		return Touch{}, false
	}
	var buffer [4]probe // The buffer is on the stack, so that a touch allocates nothing.
	points := probes(buffer[:0], world, pos, held)
	m.release(points, held)
	for _, point := range points {
		link := point.set.At(point.tile)
		if link == nil || m.Muted(point.set, link) {
			continue
		}
		if arrival, err := link.Arrival(pos.In(point.cell)); err == nil {
			return Touch{Link: link, Set: point.set, Cell: point.cell, Dir: point.dir, Arrival: arrival}, true
		}
	}
	return Touch{}, false
}

// Arrive mutes every link under the held keys' feelers. It is called after any warp.
func (m *Manager) Arrive(world World, pos geom.MapPoint, held geom.DirSet) {
	for _, point := range probes(nil, world, pos, held) {
		for _, link := range point.set.links {
			m.muteUnder(point, link)
		}
	}
}

// ArriveLate does what Arrive does for a single link of set, which the server sent after the player had arrived.
func (m *Manager) ArriveLate(world World, pos geom.MapPoint, held geom.DirSet, set *Set, link *Link) {
	for _, point := range probes(nil, world, pos, held) {
		if point.set == set {
			m.muteUnder(point, link)
		}
	}
}

// Refuse mutes a link that the server would not follow, until its key is let go.
func (m *Manager) Refuse(touch Touch) {
	m.mute(touch.Set, touch.Link, geom.SetOf(touch.Dir))
}

// Muted reports whether a link of set is kept from firing.
func (m *Manager) Muted(set *Set, link *Link) bool {
	_, muted := m.muted[linkID{set, link.Raw}]
	return muted
}

func (m *Manager) muteUnder(point probe, link *Link) {
	if link.Rect.Contains(point.tile) && !m.Muted(point.set, link) {
		m.mute(point.set, link, 0)
	}
}

func (m *Manager) mute(set *Set, link *Link, refusedBy geom.DirSet) {
	if m.muted == nil {
		m.muted = map[linkID]mute{}
	}
	m.muted[linkID{set, link.Raw}] = mute{link.Rect, refusedBy}
}

// release unmutes each link that the feelers have left, and each refused link whose key has been let go.
func (m *Manager) release(points []probe, held geom.DirSet) {
	maps.DeleteFunc(m.muted, func(id linkID, mute mute) bool {
		if mute.refusedBy != 0 {
			return held&mute.refusedBy == 0
		}
		return !slices.ContainsFunc(points, func(point probe) bool {
			return point.set == id.set && mute.rect.Contains(point.tile)
		})
	})
}
