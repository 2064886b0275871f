package explore

import (
	"slices"

	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/actors"
	"lintel/internal/game/sim"
	"lintel/internal/game/survey"
	"lintel/internal/game/world"
	"lintel/internal/play"
	"lintel/internal/route"
	"lintel/internal/script/gs1"
)

// mostHelpers is how many leads are followed back from one goal.
const mostHelpers = 64

// scene is a level as it is at one point of a trial, with the goals that there are in it and the leads that serve
// each. It lasts until the trial goes on.
type scene struct {
	*trial
	stand   *stand
	outlook *route.Outlook
	view    *view
	holding *belongings
	cast    []*actor
	// writers has the leads that change each name, in lower case.
	writers map[string][]lead
	aims    []aim
	// helpers has, for some leads, those that they depend on, and wants has what they want.
	helpers map[lead][]lead
	wants   map[lead][]survey.Want
}

// actor is an NPC of the level or a weapon, and its script's leads.
type actor struct {
	*world.NPC
	script *survey.Leads
	// weapon is "" for an NPC.
	weapon string
	// leads has those of the script's leads that can run for it.
	leads []lead
}

// lead is a lead, and whose it is.
type lead struct {
	*survey.Lead
	of *actor
}

// aim is a goal, and the leads that may bring it about.
type aim struct {
	*goal
	leads []lead
	// own is the NPC or the chest that it is about, or nil.
	own   *actor
	chest *sim.Chest
}

func (t *trial) sceneAt(s *stand, outlook *route.Outlook, v *view, has *belongings) *scene {
	sc := &scene{trial: t, stand: s, outlook: outlook, view: v, holding: has}
	sc.writers = map[string][]lead{}
	sc.helpers = map[lead][]lead{}
	sc.wants = map[lead][]survey.Want{}
	sc.gatherCast(t.game())
	for _, a := range sc.cast {
		for _, l := range a.leads {
			for _, write := range l.Writes {
				name := text.Lower(write.Name)
				sc.writers[name] = append(sc.writers[name], l)
			}
		}
	}
	sc.aimAtObstacles()
	for _, g := range s.goals {
		if g.isThwarted() {
			sc.aimPastScripts(g)
		}
	}
	for _, a := range sc.cast {
		for _, l := range a.leads {
			sc.aimAtLead(l)
		}
	}
	sc.aimAtChests()
	if v.region.things.lacksAny() && len(sc.blocks()) > 0 {
		sc.aims = append(sc.aims, aim{goal: &goal{goalKey: goalKey{kind: openUp}}})
	}
	return sc
}

// gatherCast lists the level's NPCs, and the weapons that the player has not yet tried.
func (sc *scene) gatherCast(g *game.Game) {
	for _, npc := range g.Level().NPCs {
		sc.cast = append(sc.cast, sc.newActor(npc, ""))
	}
	for _, weapon := range g.Player().Inventory.Weapons {
		isNew := sc.stand.edge == nil || sc.stand.edge.change.helps(weaponWant(weapon.Name))
		if weapon.NPC != nil && isNew {
			sc.cast = append(sc.cast, sc.newActor(weapon.NPC, weapon.Name))
		}
	}
}

// newActor returns the actor of an NPC or of a weapon. An NPC that can be taken as a weapon has one script for both.
func (sc *scene) newActor(npc *world.NPC, weapon string) *actor {
	a := &actor{NPC: npc, script: sc.lore.leadsOf(npc.Script), weapon: weapon}
	for i := range a.script.List {
		l := lead{&a.script.List[i], a}
		if isFired := l.waitsFor(sim.WeaponFired); isFired == (weapon != "") || !isFired && l.waitsFor(sim.PlayerChats) {
			a.leads = append(a.leads, l)
		}
	}
	return a
}

func (l lead) waitsFor(events ...gs1.EventName) bool {
	return slices.ContainsFunc(events, func(e gs1.EventName) bool { return slices.Contains(l.Events, e) })
}

// isPrompted reports whether a lead waits for something that the player does to its NPC.
func isPrompted(l survey.Lead) bool {
	return lead{Lead: &l}.waitsFor(actors.PlayerTouchsMe, sim.WasHit, sim.Exploded, sim.WasShot, sim.WasPelt) &&
		(l.Results&^survey.Timing != 0 || len(l.Writes) > 0)
}

func (sc *scene) nameOf(a *actor) *npcName {
	name := &npcName{level: sc.stand.level, home: a.Home, title: "the NPC", script: a.Script, isHidden: a.Hidden}
	name.rect = play.BoxOf(a.NPC).TilesIn(sc.game().Player().Cell)
	if a.weapon != "" {
		return nil
	}
	if a.Image != "" && !a.IsCharacter() {
		name.title += " " + a.Image.String()
	}
	return name
}
