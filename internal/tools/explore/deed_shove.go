package explore

import (
	"fmt"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/survey"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/route/ground"
	"lintel/internal/route/guide"
)

// This file thinks of the deeds that move things: lifting, pushing and pulling.

// load is an NPC or a block of tiles, and how it can be moved.
type load struct {
	// name is the position by which a step names it.
	name                                  geom.Point
	box                                   geom.Box
	canBePushed, canBePulled, canBeLifted bool
}

func (*scene) loadOf(a *actor) load {
	can := func(way world.Handling) bool { return a.Handling&way != 0 && !a.Hidden && a.weapon == "" }
	return load{a.Home, a.Box(), can(world.CanBePushed), can(world.CanBePulled), can(world.CanBeCarried)}
}

// things lists the things of tiles that the player can get at.
func (sc *scene) things() (things []ground.Thing) {
	board := sc.game().Level().Board
	for tile := range (geom.Rect{W: geom.LevelTiles, H: geom.LevelTiles}).Tiles() {
		if kind, exists := board.ThingAt(tile); exists {
			if thing := (ground.Thing{Thing: kind, At: tile}); isBeside(&sc.view.spots, thing.Rect()) {
				things = append(things, thing)
			}
		}
	}
	return things
}

// blocks lists the blocks of tiles that the player can get at.
func (sc *scene) blocks() (blocks []load) {
	for _, thing := range sc.things() {
		if thing.CanBePushed() {
			box := thing.Rect().On(sc.game().Player().Cell)
			blocks = append(blocks, load{name: thing.At.Origin(), box: box, canBePushed: true, canBePulled: true})
		}
	}
	return blocks
}

// lifts lists the steps that lift one thing of each kind, and each NPC that can be carried.
func (sc *scene) lifts() (lines []string) {
	var kinds []level.Thing
	for _, thing := range sc.things() {
		power, isLiftable := thing.Gloves()
		if !isLiftable || power > sc.game().Player().GlovePower || slices.Contains(kinds, thing.Thing) {
			continue
		}
		if sc.canReach(guide.HandReach(), thing.Rect().On(sc.game().Player().Cell)) {
			kinds = append(kinds, thing.Thing)
			lines = append(lines, at("lift", thing.At.Origin()))
		}
	}
	for _, a := range sc.cast {
		if l := sc.loadOf(a); l.canBeLifted && sc.canReach(guide.HandReach(), l.box) {
			lines = append(lines, at("lift", l.name))
		}
	}
	return lines
}

// shovesOf lists the ways to get a load out of the way: by its own size, or as far as it goes.
func (sc *scene) shovesOf(l load) (deeds []deed) {
	for _, tiles := range [...]int{geom.LevelTiles, 2} {
		for _, dir := range geom.Dirs() {
			for _, line := range sc.shoves(l, dir, tiles) {
				deeds = append(deeds, deed{lines: []string{line}})
			}
		}
	}
	return deeds
}

// shoves lists the steps that move a load in a direction, as far as the player can stand where they must.
func (sc *scene) shoves(l load, dir geom.Dir, tiles int) (lines []string) {
	if l.canBePushed && sc.canReach(guide.HandReach().Facing(dir), l.box) {
		lines = append(lines, shoveLine("push", l, dir, tiles))
	}
	if l.canBePulled && sc.canReach(guide.HandReach().Facing(dir.Opposite()), l.box) {
		lines = append(lines, shoveLine("pull", l, dir, tiles))
	}
	return lines
}

func shoveLine(verb string, l load, dir geom.Dir, tiles int) string {
	return fmt.Sprintf("%s %v %d", at(verb, l.name), dir, tiles)
}

// shovesFor lists the ways to move an NPC to where a lead wants one. If the lead does not show where that is, any move
// of its own NPC is worth a try.
func (sc *scene) shovesFor(l lead) (deeds []deed) {
	for _, a := range sc.cast {
		moved := sc.loadOf(a)
		if !moved.canBePushed && !moved.canBePulled {
			continue
		}
		by, isKnown := sc.wantedMove(l, a)
		if isKnown {
			deeds = append(deeds, sc.shovesBy(moved, by)...)
		}
		for _, d := range sc.shovesOf(moved) {
			if isKnown || a == l.of {
				d.isLongShot = isKnown
				deeds = append(deeds, d)
			}
		}
	}
	return deeds
}

// wantedMove returns the shortest move of an NPC that would suit a lead. It reports false if none would, or if none is
// needed.
func (sc *scene) wantedMove(l lead, moved *actor) (best geom.Offset, exists bool) {
	suits := func(by geom.Offset) bool {
		scene := survey.Scene{Player: sc.game().Walker().Pos, Own: l.of.MapPos(), Other: moved.MapPos().Add(by)}
		if moved == l.of {
			scene.Own = scene.Other
		}
		return l.Placing.Suits(scene)
	}
	if suits(geom.Offset{}) {
		return best, false
	}
	length := func(o geom.Offset) geom.Px { return o.X.Abs() + o.Y.Abs() }
	for tile := range (geom.Rect{W: geom.LevelTiles, H: geom.LevelTiles}).Tiles() {
		by := tile.Origin().Sub(moved.Pos.Tile().Origin())
		if (!exists || length(by) < length(best)) && suits(by) {
			best = by
			exists = true
		}
	}
	return best, exists
}

// shovesBy lists the ways to move a load by an offset, along one axis and then the other.
func (sc *scene) shovesBy(l load, by geom.Offset) (deeds []deed) {
	across := geom.Offset{X: by.X}
	along := geom.Offset{Y: by.Y}
	for _, legs := range [...][2]geom.Offset{{across, along}, {along, across}} {
		first := legs[0]
		second := legs[1]
		if first.Length() == 0 {
			continue
		}
		for _, line := range sc.shoves(l, first.Dir(), first.Length().Tile()) {
			if second.Length() == 0 {
				deeds = append(deeds, deed{lines: []string{line}})
				continue
			}
			if l.canBePushed {
				deeds = append(deeds, deed{lines: []string{line, shoveLine("push", l, second.Dir(), second.Length().Tile())}})
			}
			if l.canBePulled {
				deeds = append(deeds, deed{lines: []string{line, shoveLine("pull", l, second.Dir(), second.Length().Tile())}})
			}
		}
	}
	return deeds
}
