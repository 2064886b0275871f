package check

import (
	"lintel/internal/base/geom"
	"lintel/internal/links"
	"lintel/internal/route/ground"
)

// startFlood gives each level the walls that a player with a sword and the best gloves would meet, and returns a flood
// that has no walk yet. Segments must already be placed on their maps.
func startFlood(levels []*Level) *ground.Flood {
	fields := make([]*ground.Field, len(levels))
	for i, l := range levels {
		l.Blocked = l.ground.Blocked
		l.Blocked.RemoveAll(&l.ground.Removable)
		l.Ledges = l.ground.Ledges
		fields[i] = &l.Field
	}
	return ground.NewFlood(fields)
}

// LinksIn returns the links of the level in a cell of this level's area, or nil.
func (l *Level) LinksIn(cell geom.Cell) *links.Set {
	if there := l.at(cell); there != nil {
		return there.Links
	}
	return nil
}

// isStuck reports whether a player who arrives at a position can neither get clear of walls nor touch a link.
func (l *Level) isStuck(arrival geom.Point) bool {
	for pos, isClear := range l.WaysOut(arrival) {
		if isClear {
			return false
		}
		for _, dir := range geom.Dirs() {
			if l.touchedLink(pos, dir) != nil {
				return false
			}
		}
	}
	return true
}

// touchedLink returns the link that fires for a player at pos who holds the key for a direction, or nil.
func (l *Level) touchedLink(pos geom.MapPoint, dir geom.Dir) *links.Link {
	var nothingMuted links.Manager
	touch, _ := nothingMuted.Touch(l, pos, geom.SetOf(dir))
	return touch.Link
}
