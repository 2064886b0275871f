package explore

import (
	"fmt"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/game/actors"
	"lintel/internal/game/sim"
	"lintel/internal/game/survey"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
	"lintel/internal/script/effect"
)

// state tells apart two situations in one level in which the same deed may have different results. It leaves out
// whatever changes by itself, such as the counter of an animation.
type state struct {
	// memory has what the scripts remember, and which NPCs are shown. layout has where the loads are.
	memory, layout string
}

// state returns the state of the scene, as far as some aims depend on it. Those aims call for some deeds.
func (sc *scene) state(aims []aim, deeds []*deed) state {
	watched, cast := watchedBy(aims)
	var memory, layout strings.Builder
	g := sc.game()
	for script := range g.Scripts().Scripts() {
		npc := script.NPC()
		if !cast[npc] {
			continue
		}
		fmt.Fprint(&memory, npc.Home, npc.Hidden, npc.Blocks(), npc.Handling)
		variables, _ := script.Variables()
		for _, variable := range variables {
			if watched[text.Lower(variable.Name)] {
				fmt.Fprint(&memory, variable)
			}
		}
		for _, prop := range npc.Shared {
			isSave := packet.NPCSave0 <= prop.ID && prop.ID <= packet.NPCSave9
			if isSave && watched["save"] || prop.ID == packet.NPCHalfHearts && watched["hearts"] {
				fmt.Fprint(&memory, prop)
			}
		}
	}
	for _, each := range sc.stand.level.interests() {
		if watched[text.Lower(each.Name)] {
			fmt.Fprint(&memory, sc.holding.meets(each.Want), sc.holding.flags[each.Name])
		}
	}
	for _, d := range deeds {
		if d.isDoor && len(d.lines) == 1 { // Something that has slid aside may have uncovered another NPC.
			memory.WriteString(d.lines[0])
		}
	}
	living, _ := g.LivingBaddies()
	fmt.Fprint(&memory, len(g.Level().NPCs), len(living) == 0)
	for _, a := range sc.cast {
		if a.Handling&(world.CanBePushed|world.CanBePulled) != 0 {
			fmt.Fprint(&layout, a.Pos)
		}
	}
	for _, block := range sc.blocks() {
		fmt.Fprint(&layout, block.name)
	}
	return state{memory.String(), layout.String()}
}

// watchedBy returns the names, in lower case, that some aims test and that a deed can change, and the NPCs whose leads
// serve those aims.
func watchedBy(aims []aim) (watched map[string]bool, cast map[*world.NPC]bool) {
	read := map[string]bool{}
	cast = map[*world.NPC]bool{}
	for _, a := range aims {
		for _, l := range a.leads {
			cast[l.of.NPC] = true
			for _, name := range l.Reads {
				read[text.Lower(name)] = true
			}
		}
	}
	watched = map[string]bool{}
	for _, a := range aims {
		for _, l := range a.leads {
			for _, write := range l.Writes {
				name := text.Lower(write.Name)
				watched[name] = watched[name] || (read[name] || a.isThwarted()) && (write.IsFlag || !l.runsByItself())
			}
		}
	}
	return watched, cast
}

// runsByItself reports whether a lead runs whatever the player does: for their arrival, or for its timer.
func (l lead) runsByItself() bool {
	isForTimer := l.waitsFor(actors.Timeout) && !l.Placing.IsAboutPlayer && !l.Placing.IsAboutNPCs
	isForDeed := isPrompted(*l.Lead) || l.waitsFor(sim.PlayerChats, sim.CompusDied)
	isWandering := l.of.script.IsChancy && l.waitsFor(actors.Timeout) || l.Results.Has(survey.Timing) && isForTimer
	return !isForDeed && (isForTimer || isWandering || l.Has.Has(effect.OnArrival))
}
