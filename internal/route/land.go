package route

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/game/survey"
	"lintel/internal/links"
	"lintel/internal/route/ground"
)

// A door can put the player anywhere: between spots, partly in a wall, or on another door. This file takes them from
// there to the spots, half a tile at a time.

// mostHalfSteps is how many half tiles the player may need to get from an arrival into line with the spots. That is
// enough to leave a wall that the whole body is in.
const mostHalfSteps = 6

// stance is a position on the grid of half tiles, and whether a door is muted there.
type stance struct {
	pos     geom.MapPoint
	isMuted bool
}

// land follows a leg that has just come into a level, or has ended between its spots.
func (s *Search) land(v *visit, l leg) {
	if !s.canAfford(l.time) {
		return
	}
	pos := ground.Snap(l.pos.On(v.ways.cell))
	if l.door != nil && s.warpOnArrival(v, l) {
		return
	}
	if l.door != nil || l.isArrival {
		s.offerArrival(l)
		s.offerBarredWarps(v, l)
		l.muted = v.ways.mutedBy(l)
	}
	cell, spot, exact := ground.SpotAt(pos)
	if there := v.ways.siteAt(cell); cell != v.ways.cell && there != nil {
		over := v.ways.walkTo(pos, l.keys)
		over.cost = 0
		next := l.then(over)
		next.muted = l.muted
		next.halfSteps = l.halfSteps
		s.send(next)
		return
	}
	// Moves from a spot assume that a thing under the body was lifted. After an arrival it was not.
	isOnSpot := cell == v.ways.cell && exact && (l.startsAtSpot() || !v.ways.hasLiftableUnder(pos))
	if isOnSpot {
		s.queueSeedAfter(v, spot, l)
	}
	switch {
	case l.muted == nil && isOnSpot:
	case v.isNew(stance{pos, l.muted != nil}, l.time):
		s.getIntoLine(v, l, pos, isOnSpot)
	}
}

// startsAtSpot reports whether a leg is a move on foot from one spot to another.
func (l leg) startsAtSpot() bool { return l.from != nil && l.door == nil }

func (w *ways) hasLiftableUnder(pos geom.MapPoint) bool {
	for point := range move.Body(pos).Tiles() {
		cell, tile := point.Locate()
		if s := w.siteAt(cell); s != nil {
			if thing, ok := s.level.Ground.ThingOn(tile); ok && !thing.CanBeCut() {
				return true
			}
		}
	}
	return false
}

// isNew records the time for a stance, and reports whether it is sooner than any before.
func (v *visit) isNew(at stance, time paces) bool {
	if known, ok := v.between[at]; ok && known <= time {
		return false
	}
	if v.between == nil {
		v.between = map[stance]paces{}
	}
	v.between[at] = time
	return true
}

// then returns the leg that goes on from where l ends.
func (l leg) then(by stride) leg {
	return leg{stride: &by, after: &l, time: l.time + by.cost, detour: l.detour}
}

// getIntoLine tries keys for half a tile. It tries first those that bring the player into line with the spots. The
// others are needed only if the player is in a wall or on a muted door, or cannot get into line here.
func (s *Search) getIntoLine(v *visit, l leg, pos geom.MapPoint, isOnSpot bool) {
	var others []geom.Dir
	isInLine := false
	for _, dir := range geom.Dirs() {
		switch {
		case l.muted != nil && l.keys.Has(dir) && l.muted.isUnder(pos, dir):
			s.takeHalfStep(v, &l, halfStep{pos, dir, l.muted})
		case isOutOfLine(pos, dir):
			isInLine = s.takeHalfStep(v, &l, halfStep{from: pos, dir: dir}) || isInLine
		case !isOnSpot:
			others = append(others, dir)
		}
	}
	if l.halfSteps >= mostHalfSteps || isInLine && move.Clear(v.ways.field, pos) {
		return
	}
	for _, dir := range others {
		s.takeHalfStep(v, &l, halfStep{from: pos, dir: dir})
	}
}

// isOutOfLine reports whether a position lies between two spots, on the axis of a direction.
func isOutOfLine(pos geom.MapPoint, dir geom.Dir) bool {
	corner, _ := move.Corners(pos)
	step := dir.Step()
	return (corner.X*step.X+corner.Y*step.Y)%geom.TileSize != 0
}

// halfStep is a key that is held for half a tile, and the position that it starts from.
type halfStep struct {
	from  geom.MapPoint
	dir   geom.Dir
	muted *door
}

// halfStep returns the strides that come of a half step.
func (w *ways) halfStep(step halfStep) []stride {
	strides, isTried := w.halfSteps[step]
	if !isTried {
		strides = w.try(step.from, step.dir, geom.HalfTile, step.muted)
		if step.muted == nil {
			w.halfSteps[step] = strides
		}
	}
	return strides
}

// takeHalfStep follows one half step, and reports whether the player can simply walk that way.
func (s *Search) takeHalfStep(v *visit, l *leg, step halfStep) (walks bool) {
	for _, found := range v.ways.halfStep(step) {
		if found.door != nil {
			s.send(l.then(found))
			continue
		}
		walks = walks || found.cost == 1
		end := found.pos.On(found.to.level.Cell)
		found.pos = found.pos.Add(drift(l.pos.On(v.ways.cell).Sub(step.from), step.dir))
		next := l.then(found)
		if step.muted != nil && step.muted.isUnder(end, step.dir) {
			next.muted = step.muted
		} else {
			next.halfSteps = l.halfSteps + 1
		}
		if found.to == v.site && found.bar == nil {
			s.land(v, next)
		} else {
			s.send(next)
		}
	}
	return walks
}

// drift returns the part of an offset from the grid that a move in a direction leaves as it is.
func drift(offGrid geom.Offset, dir geom.Dir) geom.Offset {
	if dir == geom.Up || dir == geom.Down {
		return geom.Offset{X: offGrid.X}
	}
	return geom.Offset{Y: offGrid.Y}
}

// mutedBy returns the door that is sure to be muted after an arrival, or nil. A link fires up to two pixels late, and
// one that goes by the player's position passes that on to the arrival.
func (w *ways) mutedBy(arrival leg) *door {
	pos := arrival.pos.On(w.cell)
	muted := w.doorUnder(pos, arrival.keys)
	if muted == nil || arrival.door == nil || arrival.door.link == nil || arrival.door.link.Kind() != links.Relative {
		return muted
	}
	for _, dir := range geom.Dirs() {
		if other := w.doorUnder(pos.Add(dir.Step().Times(2)), arrival.keys); other == nil || other.Door != muted.Door {
			return nil
		}
	}
	return muted
}

// doorUnder returns a door that the feelers of some keys are on at a position, or nil.
func (w *ways) doorUnder(pos geom.MapPoint, keys geom.DirSet) *door {
	for dir := range keys.Dirs() {
		if d := w.linkUnder(pos, dir, nil); d != nil {
			return d
		}
		for _, npc := range w.npcsOn(move.Body(pos).Grown(1)) {
			d := door{Door: npc.asDoor(""), npc: npc}
			if npc.actsOnTouch() && d.isUnder(pos, dir) {
				return new(d)
			}
		}
	}
	return nil
}

// isUnder reports whether a key's feeler is on the door at a position.
func (d *door) isUnder(pos geom.MapPoint, dir geom.Dir) bool {
	box := d.Rect.On(d.cell)
	if d.npc != nil {
		box = d.npc.box
	}
	return links.Feels(box, pos, dir)
}

// warpOnArrival follows a script that sends everyone who comes into its level on to another place. To stay there is
// then barred, though a script that tests a flag may send the player on only once. It reports whether there is such a
// script.
func (s *Search) warpOnArrival(v *visit, l leg) bool {
	for _, npc := range v.ways.npcs {
		warp := npc.warpOn(survey.OnArrival, &s.world.player)
		if warp == nil || npc.holder != v.site {
			continue
		}
		onward, ok := v.ways.warpBy(npc, warp, l.pos)
		if !ok || onward.to == v.site {
			continue
		}
		if l.time < v.sentOn { // Without this test, two such levels would send the search round for ever.
			v.sentOn = l.time
			s.send(l.then(onward))
			stay := l.then(stride{to: l.to, pos: l.pos, keys: l.keys})
			stay.barBy(&bar{npc: npc, warp: warp, sendsOn: true})
			stay.time += stay.cost
			stay.isArrival = true
			s.send(stay)
		}
		return true
	}
	return false
}

// offerBarredWarps follows the warps that wait for something other than a touch, such as a word. They work wherever in
// the level the player is, even if their NPC cannot be walked up to.
func (s *Search) offerBarredWarps(v *visit, l leg) {
	if l.time >= v.entered {
		return
	}
	v.entered = l.time
	for _, npc := range v.ways.npcs {
		for i, warp := range npc.Warps {
			if warp.On == survey.OnTouch || npc.holder != v.site {
				continue
			}
			if barred, ok := v.ways.warpBy(npc, &npc.Warps[i], l.pos); ok {
				barred.cost += barCost // It is better to walk up to the NPC, if that can be done.
				barred.barBy(&bar{npc: npc, warp: &npc.Warps[i]})
				s.send(l.then(barred))
			}
		}
	}
}
