package dialect

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// position is what the player's own props say of where they are.
type position struct {
	level.Place
	gmap    text.Name
	cell    geom.Cell
	hasCell bool
	// unnamed is set if the cell has changed, and there is no layout that gives its level's name.
	unnamed bool
}

// ownPosition handles a position in the player's props. That is how GServer confirms a warp within
// the level, how GServer 4 confirms one within the map or refuses any, and how both move the player.
func (t *Translator) ownPosition(p packet.PlayerProps, player geom.Point) {
	at, ok := t.positionIn(p, player)
	if !ok {
		return
	}
	t.followMapName(at.gmap, at.Place)
	confirms := func(a ask) bool { return a.to.Pos.Coarse() == at.Pos && t.couldBe(at, a.to.Level) }
	first := slices.IndexFunc(t.asks.open, func(a ask) bool { return confirms(a) || a.from.Pos == at.Pos })
	switch {
	case first >= 0 && !confirms(t.asks.open[first]) && !t.answers.returning:
		t.refusedAt(at, t.asks.open[first])
	case first >= 0 && at.unnamed:
		t.emitAbout(t.asks.open[first].to.Level, OnMap{Map: at.gmap, Cell: at.cell})
		t.placed(at.Place, confirms)
	default:
		t.suspect(at.unnamed)
		left := t.here
		t.placed(at.Place, confirms)
		if !t.here.Is(left) {
			t.emit(Unsent{})
		}
	}
}

// couldBe reports whether a position may lie in a level. Without a cell, the segment has to be
// taken on trust. A cell with no name is the segment that GServer 4 has just sent.
func (t *Translator) couldBe(at position, name text.Name) bool {
	if at.unnamed {
		_, cell, located := t.maps.Locate(name)
		return located && cell == at.cell || !located && t.owners.subject.entering(name)
	}
	return name.Is(at.Level) || !at.hasCell && t.onOneMap(name, t.here)
}

func (t *Translator) positionIn(p packet.PlayerProps, player geom.Point) (at position, ok bool) {
	gmap, before, onMap := t.maps.Locate(t.here)
	at.Level = t.here
	at.gmap = gmap
	at.Pos, ok = p.Pos(player)
	at.cell, at.hasCell = p.Cell(before)
	if !onMap || at.cell == before {
		return at, ok && t.here != ""
	}
	if segment, named := t.maps.Segment(gmap, at.cell); named {
		at.Level = segment
		t.emitAbout(segment, OnMap{Map: gmap, Cell: at.cell})
	} else {
		at.unnamed = true
	}
	return at, true
}

// refusedAt handles GServer 4's refusal, which repeats the position that was sent before the warp. On a gmap the server
// may also have put the player in the map's first segment. The player then stays where they are, and the server is told
// so, unless that telling is what it has just refused.
func (t *Translator) refusedAt(at position, refused ask) {
	t.refuse(func(a ask) bool { return a.ticket == refused.ticket })
	strayed := at.hasCell && at.cell == (geom.Cell{}) && !at.Level.Is(t.here)
	if at.unnamed || strayed && refused.from != refused.to {
		t.suspect(true)
		return
	}
	t.here = at.Level
	t.emit(Returned{To: at.Place})
}
