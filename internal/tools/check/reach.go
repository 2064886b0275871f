package check

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/move"
	"lintel/internal/level"
	"lintel/internal/tools/edit"
)

func connect(from, to *Level) {
	from.exits = append(from.exits, to)
	to.entries = append(to.entries, from)
}

// checkRoutes notes the levels that cannot be reached from the start, or cannot get back to it.
func (r *Report) checkRoutes() {
	for _, l := range r.Levels {
		l.connectSeams()
	}
	if r.Start == nil {
		return
	}
	reached := reachableFrom(r.Start, func(l *Level) []*Level { return l.exits })
	returning := reachableFrom(r.Start, func(l *Level) []*Level { return l.entries })
	start := r.Start.File.Name.String()
	for _, l := range r.Levels {
		l.Reachable = reached[l]
		if !reached[l] {
			r.addLevelFinding(Orphan, l, "cannot be reached from the start, "+start)
		} else if !returning[l] {
			r.addLevelFinding(NoWayBack, l, "has no way back to the start, "+start)
		}
	}
}

// Unreached lists the levels that players cannot get to from the start. In a world with no start, it lists the levels
// that no other level leads to.
func (r *Report) Unreached() []level.File {
	var files []level.File
	for _, l := range r.Levels {
		hasWayIn := slices.ContainsFunc(l.entries, func(from *Level) bool { return from != l })
		if !l.Reachable && (r.Start != nil || !hasWayIn) {
			files = append(files, l.File)
		}
	}
	return files
}

// connectSeams joins a segment to those beside it that the body can step into, and to where its hops lead.
func (l *Level) connectSeams() {
	const last = geom.LevelTiles - 1
	if below := l.at(l.Cell.Next(geom.Down)); below != nil && l.Clear[last]&below.Clear[0] != 0 {
		connect(l, below)
		connect(below, l)
	}
	if right := l.at(l.Cell.Next(geom.Right)); right != nil {
		for y, row := range l.Clear {
			if row>>last&right.Clear[y] != 0 {
				connect(l, right)
				connect(right, l)
				break
			}
		}
	}
	for _, h := range l.Hops() {
		if landing := l.Under(h.To); landing != &l.Field {
			connect(l, l.at(landing.Cell))
		}
	}
}

func reachableFrom(start *Level, next func(*Level) []*Level) map[*Level]bool {
	seen := map[*Level]bool{start: true}
	for queue := []*Level{start}; len(queue) > 0; queue = queue[1:] {
		for _, l := range next(queue[0]) {
			if !seen[l] {
				seen[l] = true
				queue = append(queue, l)
			}
		}
	}
	return seen
}

// WayInto returns where a door puts players in a level. If no door does, it returns a clear spot near a given position.
func (r *Report) WayInto(name text.Name, otherwise geom.Point) geom.Point {
	l := r.Find(name)
	if l == nil {
		return otherwise
	}
	for _, a := range l.arrivals {
		if pos, err := a.Link.Arrival(otherwise); err == nil && move.Clear(l, pos.On(l.Cell)) {
			return pos
		}
	}
	return move.ClearSpotNear(l, l.Cell, otherwise)
}

// PlaceOf returns where to stand to see a finding. It reports false unless the finding is in a level that can be read.
func (r *Report) PlaceOf(f Finding) (level.Place, bool) {
	l := r.byPath[f.File.Path]
	if l == nil || !r.World.IsFound(l.File) {
		return level.Place{}, false
	}
	place := level.Place{Level: l.File.Name}
	switch {
	case f.Link != nil:
		_, place.Pos = edit.Approach(l, l.Cell, edit.OnBoard(f.Link.Rect).Clip())
	case f.NPC != nil:
		place.Pos = move.ClearSpotNear(l, l.Cell, f.NPC.Add(geom.Offset{Y: move.BodySize}))
	default:
		place.Pos = r.WayInto(place.Level, level.Middle())
	}
	return place, true
}
