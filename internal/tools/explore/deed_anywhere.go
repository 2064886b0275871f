package explore

import (
	"slices"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/actors"
	"lintel/internal/game/move"
	"lintel/internal/game/sim"
	"lintel/internal/game/survey"
	"lintel/internal/route/ground"
	"lintel/internal/script/effect"
)

// This file thinks of the deeds that need no NPC: speaking, fighting, firing, standing somewhere and waiting.

// deedsAnywhere lists what might make a lead run without any dealing with its NPC.
func (sc *scene) deedsAnywhere(l lead) (deeds []deed) {
	var approach []string
	if l.Placing.IsAboutPlayer && l.isChase() {
		return nil
	}
	if l.Placing.IsAboutPlayer && l.of.weapon == "" {
		pos, exists := sc.placeFor(l)
		if !exists {
			return nil
		}
		approach = []string{sc.standAt(pos)}
	}
	add := func(lines ...string) { deeds = append(deeds, deed{lines: slices.Concat(approach, lines)}) }
	if l.waitsFor(sim.PlayerChats) && len(l.Phrases) == 0 && !l.Has.Has(effect.ReadsChat) { // Any word will do.
		add("say hello", "wait 0.25")
	} else if l.waitsFor(sim.PlayerChats) {
		for _, phrase := range l.Phrases {
			if words := sc.wordsOf(phrase); words != "" {
				add("say "+words, "wait 0.25")
			}
		}
	}
	if living, _ := sc.game().LivingBaddies(); l.waitsFor(sim.CompusDied) && len(living) > 0 {
		deeds = append(deeds, deed{lines: []string{"fight"}})
	}
	if l.waitsFor(sim.WeaponFired) {
		add("select "+text.Decode(l.of.weapon), "fire", "wait 0.25")
	}
	isLate := l.Has.Has(effect.OnArrival) && l.of.script.Delay > 0
	laysAtOnce := l.Results.Has(survey.Laying) && (l.Has.Has(effect.OnArrival) || len(l.Events) == 0)
	if l.waitsFor(actors.Timeout) || len(l.Events) == 0 && approach != nil || isLate || laysAtOnce {
		add()
	}
	return deeds
}

// isChase reports whether a lead seems to be only a part of how a monster goes after the player.
func (l lead) isChase() bool {
	setsFlag := slices.ContainsFunc(l.Writes, func(w survey.Write) bool { return w.IsFlag })
	movesPlayer := l.Results.Has(survey.Warping | survey.Teleporting)
	return l.of.script.IsChancy && l.waitsFor(actors.Timeout) && !setsFlag && !movesPlayer
}

// wordsOf returns what to type for a phrase. It returns "" for a phrase that a server would take for a command of its
// own, since that would move the player by no door of the world.
func (sc *scene) wordsOf(phrase survey.Phrase) string {
	words := phrase.Text
	if phrase.Flag != "" {
		words = sc.holding.flags[phrase.Flag]
	}
	words = text.Trim(text.Decode(words))
	first, _ := text.CutField(text.Lower(words))
	switch {
	case slices.Contains([]string{"warpto", "unstick", "unstuck", "summon", "update"}, first):
		return ""
	case strings.HasPrefix(words, "/"):
		return "/say " + words
	}
	return words
}

// placeFor returns the nearest position that suits the conditions of a lead. It prefers one at which they also hold
// half a tile to each side.
func (sc *scene) placeFor(l lead) (best geom.MapPoint, exists bool) {
	cell := sc.game().Player().Cell
	suits := func(pos geom.MapPoint) bool {
		return l.Placing.Suits(survey.Scene{Player: pos, Own: l.of.MapPos(), Other: l.of.MapPos()})
	}
	halves := [...]geom.Offset{{}, {X: geom.HalfTile}, {Y: geom.HalfTile}, {X: geom.HalfTile, Y: geom.HalfTile}}
	var least geom.Ticks
	for spot := range sc.view.spots.Tiles() {
		on := ground.PositionAt(spot, cell)
		for _, by := range halves {
			pos := on.Add(by)
			cost, _ := sc.outlook.TimeTo(on)
			canBeNamed := pos.In(cell) == pos.In(cell).Clamp()
			if exists && cost >= least || !canBeNamed || !suits(pos) || !move.Clear(sc.game().Area(), pos) {
				continue
			}
			for _, dir := range geom.Dirs() {
				if !suits(pos.Add(dir.Step().Times(geom.HalfTile))) {
					cost += geom.Second
				}
			}
			if !exists || cost < least {
				best = pos
				least = cost
				exists = true
			}
		}
	}
	return best, exists
}
