package explore

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/actors"
	"lintel/internal/game/sim"
	"lintel/internal/game/survey"
	"lintel/internal/level"
	"lintel/internal/play"
	"lintel/internal/route/guide"
	"lintel/internal/script/effect"
)

// This file thinks of the deeds that are done to an NPC.

// deedsOnNPC lists what can be done to the NPC of a lead.
func (sc *scene) deedsOnNPC(l lead) (deeds []deed) {
	if l.of.weapon != "" || l.of.Hidden || l.of.Box().Empty() {
		return nil
	}
	box := l.of.Box()
	on := func(verb string) string { return at(verb, l.of.Home) }
	if l.waitsFor(actors.PlayerTouchsMe, sim.PlayerEndsReading) {
		deeds = sc.touchesOf(l)
	}
	isInReach := sc.canReach(guide.SwordReach(), box)
	canBeHit := isInReach && l.waitsFor(sim.WasHit)
	if canBeHit {
		deeds = append(deeds, sc.fromEachSide(l, guide.SwordReach(), on("hit"))...)
	}
	if canBeHit && len(l.Writes) > 0 && l.of.Blocks() && hasResult(l.of.script, survey.Clearing) {
		deeds = append(deeds, sc.fromEachSide(l, guide.SwordReach(), on("fight"))...)
	}
	if l.wantsBomb() && sc.canReach(guide.BombReach(), box) {
		deeds = append(deeds, deed{lines: []string{on("bomb")}, isLongShot: canBeHit})
	}
	if l.waitsFor(sim.WasShot) && sc.canReach(play.ArrowReach(sc.game(), geom.LevelSize), box) {
		deeds = append(deeds, deed{lines: []string{on("shoot")}, isLongShot: canBeHit})
	}
	if !isInReach {
		return deeds
	}
	if l.waitsFor(sim.WasPelt) && !canBeHit {
		for _, lift := range sc.lifts() {
			deeds = append(deeds, deed{lines: []string{lift, on("pelt")}})
		}
	}
	if l.waitsFor(sim.WasThrown) && !canBeHit && sc.loadOf(l.of).canBeLifted {
		deeds = append(deeds, deed{lines: []string{on("lift"), "grab", "wait 1"}})
	}
	for _, name := range l.Reads {
		for _, tool := range sc.lore.tools[text.Lower(name)] {
			if sc.holding.meets(weaponWant(tool)) {
				deeds = append(deeds, deed{lines: []string{"select " + text.Decode(tool), on("face"), "fire", "wait 0.5"}})
			}
		}
	}
	return deeds
}

// wantsBomb reports whether a lead waits for an explosion, or looks for a bomb that has been laid.
func (l lead) wantsBomb() bool { return l.waitsFor(sim.Exploded) || l.Has.Has(effect.FindsBomb) }

// touchesOf lists the ways to touch the NPC of a lead: plainly, with each load, and after each phrase.
func (sc *scene) touchesOf(l lead) (deeds []deed) {
	reach := guide.TouchReach(sc.game().Area())
	touch := at("touch", l.of.Home)
	if !sc.canReach(reach, l.of.Box()) {
		return nil
	}
	for _, d := range sc.fromEachSide(l, reach, touch) {
		d.isDoor = true
		deeds = append(deeds, d)
	}
	if l.Has.Has(effect.ReadsLoad) {
		for _, lift := range sc.lifts() {
			deeds = append(deeds, deed{lines: []string{lift, touch}})
		}
	}
	for _, phrase := range l.Phrases {
		if words := sc.wordsOf(phrase); words != "" && l.Has.Has(effect.ReadsChat) {
			deeds = append(deeds, deed{lines: []string{"say " + words, touch}})
		}
	}
	return deeds
}

// fromEachSide returns the deed of a step at the NPC of a lead. If the lead minds where the player is, it also returns
// that step from each side.
func (sc *scene) fromEachSide(l lead, reach guide.Reach, line string) []deed {
	deeds := []deed{{lines: []string{line}}}
	for _, dir := range geom.Dirs() {
		if !l.Has.Has(effect.ReadsFacing) && !l.Placing.IsAboutPlayer {
			break
		}
		if stance, exists := reach.Facing(dir).Nearest(sc.outlook, l.of.Box()); exists {
			deeds = append(deeds, deed{lines: []string{sc.standAt(stance.Pos), line}})
		}
	}
	return deeds
}

func (sc *scene) standAt(pos geom.MapPoint) string {
	return at("stand", pos.In(sc.game().Player().Cell))
}

// ammunitionFor lists what the player needs for a lead that only a bomb or an arrow sets off.
func ammunitionFor(l *survey.Lead) []survey.Want {
	armed := func(weapon level.Item, stat effect.Stat) []survey.Want {
		return []survey.Want{{Holding: survey.Holding{Stat: stat}, Least: 1}, weaponWant(weapon.Name())}
	}
	switch waitsFor := (lead{Lead: l}).waitsFor; {
	case waitsFor(sim.WasHit, actors.PlayerTouchsMe):
	case lead{Lead: l}.wantsBomb():
		return armed(level.Bomb, effect.Bombs)
	case waitsFor(sim.WasShot):
		return armed(level.Bow, effect.Arrows)
	}
	return nil
}
