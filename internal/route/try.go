package route

import (
	"cmp"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/game/survey"
	"lintel/internal/links"
	"lintel/internal/route/ground"
)

const (
	// MostNPCsNear is how many NPCs that block or warp may be within a tile of the body. A greater crowd counts as a wall.
	MostNPCsNear = 32
	// mostBarredWarps is how many warps that do not work are followed from one touch.
	mostBarredWarps = 3
)

// trial works out what comes of holding one key at one position, where more than walls may decide that.
type trial struct {
	*ways
	player *Abilities
	dir    geom.Dir
	// pos is where the player starts, and next is where the key takes them if nothing is in the way.
	pos, next geom.MapPoint
	// muted is the door that the player has arrived on and is still walking off, or nil.
	muted *door
	// near has the NPCs that the body or the feeler could meet.
	near []*placedNPC
	// step gathers what must be cleared away, and what that costs.
	step stride
	// hasCleared is set once the step has been charged for cutting or lifting a thing.
	hasCleared bool
	// found gathers the strides that the key leads to.
	found []stride
}

// try returns the strides that come of holding a key at a position for some distance. A door that is barred is one
// outcome, and walking past it may be another.
func (w *ways) try(pos geom.MapPoint, dir geom.Dir, distance geom.Px, muted *door) []stride {
	t := trial{ways: w, player: &w.world.player, dir: dir, pos: pos, muted: muted}
	t.next = pos.Add(dir.Step().Times(distance))
	t.near = w.npcsOn(move.Body(pos).Grown(distance + 1))
	if len(t.near) <= MostNPCsNear {
		t.run()
	}
	return t.found
}

func (t *trial) run() {
	t.step = t.walkTo(t.next, geom.SetOf(t.dir))
	if t.touch(t.pos) {
		return
	}
	if !move.CanStep(t.field, t.pos, t.dir) && !t.clearThings() {
		t.hop()
		return
	}
	// If a link and an NPC are touched on the same tick, the link wins.
	const oneTick = 3
	if t.touchNPCs(t.next.Add(t.dir.Step().Times(-oneTick))) || !t.clearNPCs(move.Body(t.next)) || t.touch(t.next) {
		return
	}
	t.step.cost += t.harmAt(t.next)
	t.found = append(t.found, t.step)
}

// touch follows the feeler at a position, and reports whether the walk ends there.
func (t *trial) touch(pos geom.MapPoint) bool {
	if t.linkUnder(pos, t.dir, t.muted) == nil {
		return t.touchNPCs(pos)
	}
	// A gate that the feeler is against keeps the link from firing.
	tip, _ := links.Feeler(t.dir)
	feeler := geom.Box{Corner: pos.Add(tip), Size: geom.Offset{X: 1, Y: 1}}
	if len(t.solidsIn(feeler)) > 0 && (t.touchNPCs(pos) || !t.clearNPCs(feeler)) {
		return true
	}
	if through, fires := t.linkAt(pos, t.dir, t.muted); fires {
		t.enter(through)
	}
	return true
}

// enter adds a stride through a door, after whatever has had to be cleared away.
func (t *trial) enter(through stride) {
	through.cost += t.step.cost - 1
	through.act = t.step.act
	through.gate = t.step.gate
	through.bar = cmp.Or(t.step.bar, through.bar)
	t.found = append(t.found, through)
}

// sweep returns the line that the feeler covers between the start and a later position.
func (t *trial) sweep(to geom.MapPoint) geom.Box {
	tip, root := links.Feeler(t.dir)
	from := t.pos.Add(root)
	end := to.Add(tip)
	return geom.Box{
		Corner: geom.MapPoint{X: min(from.X, end.X), Y: min(from.Y, end.Y)},
		Size:   geom.Offset{X: (from.X - end.X).Abs() + 1, Y: (from.Y - end.Y).Abs() + 1},
	}
}

// touchNPCs follows the NPCs that the feeler touches on the way to a position, and reports whether one is sure to warp
// the player.
func (t *trial) touchNPCs(to geom.MapPoint) bool {
	if len(t.near) == 0 {
		return false
	}
	line := t.sweep(to)
	for _, npc := range t.near {
		if !npc.actsOnTouch() || !npc.box.Overlaps(line) || t.muted != nil && t.muted.npc == npc {
			continue
		}
		if npc.touchWarp != nil {
			if through, ok := t.warpBy(npc, npc.touchWarp, to.In(npc.cell)); ok {
				through.keys = t.step.keys
				t.enter(through)
			}
			return true
		}
		for i := 0; i < len(npc.Warps) && len(t.found) < mostBarredWarps; i++ {
			if through, ok := t.warpBy(npc, &npc.Warps[i], to.In(npc.cell)); ok {
				through.keys = t.step.keys
				mayGive := npc.isRisky && through.bar == nil // A door that has been tried in vain is shut.
				through.bar = nil
				through.barBy(&bar{npc: npc, warp: &npc.Warps[i], mayGive: mayGive})
				t.enter(through)
			}
		}
		if npc.isRisky {
			t.step.cost += riskCost
		}
	}
	return false
}

// hop adds the hop over the ledge ahead, if there is one.
func (t *trial) hop() {
	landing, ok := move.Hop(t.field, t.pos, t.dir)
	for _, side := range t.dir.Sideways() { // A player who is half a tile from the ledge's end is eased round it.
		ok = ok && !move.CanStep(t.field, t.pos.Add(side.Step().Times(geom.HalfTile)), t.dir)
	}
	if ok && len(t.solidsIn(move.Body(t.next))) == 0 {
		t.found = append(t.found, t.hopTo(t.pos, landing, t.step.keys))
	}
}

// clearThings notes the things that must be cut or lifted for the step. It reports false if anything else is in the
// way, or if the player's hands could not reach a thing from here.
func (t *trial) clearThings() bool {
	body := move.Body(t.pos)
	ahead := move.Body(t.pos.Add(t.dir.Step()))
	for point := range ahead.Tiles() {
		cell, tile := point.Locate()
		tileBox := geom.Rect{X: tile.X, Y: tile.Y, W: 1, H: 1}.On(cell)
		if body.Overlaps(tileBox) || !t.field.TypeAt(point).Blocks() {
			continue
		}
		s := t.siteAt(cell)
		if s == nil {
			return false
		}
		thing, ok := s.level.Ground.ThingOn(tile)
		if !ok || !t.clearThing(s, thing) {
			return false
		}
	}
	return true
}

func (t *trial) clearThing(holder *site, thing ground.Thing) bool {
	box := thing.Rect().On(holder.level.Cell)
	body := move.Body(t.pos)
	act := Cut
	if !thing.CanBeCut() {
		act = Lift
	}
	switch hands := body.Moved(t.dir.Step().Times(move.BodySize)).Centre(); {
	case t.step.act != Walk && t.step.act != act:
		return false
	case act == Lift && t.next.Sub(t.pos).Length() < geom.TileSize: // Nothing is lifted until the player is on a spot.
		return false
	case box.Overlaps(body): // The step before has cleared it away.
		t.step.act = act
		return true
	case act == Lift && (!box.Contains(hands) || t.isSwimming()):
		return false
	}
	t.step.act = act
	if !t.hasCleared { // A thing has two tiles in the way, and one swing cuts two bushes.
		t.hasCleared = true
		t.step.cost += clearCost
	}
	gloves, liftable := thing.Gloves()
	isTooHeavy := act == Lift && (!liftable || gloves > t.player.Gloves)
	if t.step.bar == nil && (isTooHeavy || t.player.whyNoHands() != "") {
		t.step.barBy(&bar{thing: thing, holder: holder})
	}
	return true
}

func (t *trial) isSwimming() bool {
	cell, tile := move.Centre(t.pos).Locate()
	s := t.siteAt(cell)
	return s != nil && s.level.Ground.Deep.Has(tile)
}

// solidsIn lists the NPCs that may keep the body from getting into a box. One that the body is on does not, and nor
// does one that it is moving away from.
func (t *trial) solidsIn(box geom.Box) (solids []*placedNPC) {
	body := move.Body(t.pos)
	for _, npc := range t.near {
		if !npc.isSolidIn(box) || npc.isUnder(body) {
			continue
		}
		if box.Size != body.Size || npc.solidPixelsIn(box) >= npc.solidPixelsIn(body) {
			solids = append(solids, npc)
		}
	}
	return solids
}

// clearNPCs notes how the NPCs that are solid within a box get out of the way. It reports false if that would take two
// different acts at once.
func (t *trial) clearNPCs(box geom.Box) bool {
	for _, npc := range t.solidsIn(box) {
		act, works := t.openingOf(npc)
		switch {
		case !works:
			t.barByGate(npc)
		case t.step.act != Walk && t.step.act != act, act == Push && !npc.box.Overlaps(t.sweep(t.next)):
			return false
		default:
			t.step.act = act
			t.step.gate = npc
			t.step.cost += openCost
		}
	}
	return true
}

// barByGate notes that an NPC is in the way. If a touch might open it after all, the step pushes against it.
func (t *trial) barByGate(npc *placedNPC) {
	mayGive := t.step.act == Walk && !t.hasFailed(npc) && npc.mayGiveToTouch(t.player) && npc.box.Overlaps(t.sweep(t.next))
	if mayGive {
		t.step.act = Push
		t.step.gate = npc
	}
	t.step.barBy(&bar{npc: npc, mayGive: mayGive})
}

// hasFailed reports whether a gate has been tried in vain.
func (t *trial) hasFailed(npc *placedNPC) bool {
	_, isShut := t.world.shut[npc.asDoor("").key()]
	return isShut
}

// openingOf returns the act by which this player can get an NPC out of the way.
func (t *trial) openingOf(npc *placedNPC) (act Act, works bool) {
	if t.hasFailed(npc) {
		return Walk, false
	}
	hasHands := t.player.whyNoHands() == ""
	for _, opening := range npc.Openings {
		switch {
		case !opening.Works(t.player.HasFlag):
		case opening.On == survey.OnArrival:
			return Walk, true
		case opening.On == survey.OnTouch:
			return Push, true
		case opening.On == survey.OnHit && hasHands:
			return Cut, true
		case opening.On == survey.OnLift && hasHands && !t.isSwimming():
			return Lift, true
		}
	}
	return Walk, false
}

// harmAt returns the cost of standing at a position, for the tiles there that hurt. Only the tile under the middle of
// the body hurts, but a pixel either way changes which tile that is.
func (t *trial) harmAt(pos geom.MapPoint) paces {
	isHarmful := func(point geom.MapPoint) bool {
		cell, tile := point.Locate()
		s := t.siteAt(cell)
		return s != nil && s.level.Ground.Harmful.Has(tile)
	}
	if isHarmful(move.Centre(pos)) {
		return riskCost
	}
	for point := range move.Body(pos).Tiles() {
		if isHarmful(point) {
			return riskCost / 2
		}
	}
	return 0
}
