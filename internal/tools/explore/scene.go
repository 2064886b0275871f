package explore

import (
	"slices"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/actors"
	"lintel/internal/game/sim"
	"lintel/internal/game/survey"
	"lintel/internal/game/world"
	"lintel/internal/play"
	"lintel/internal/route"
	"lintel/internal/script/effect"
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
				name := strings.ToLower(write.Name)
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
	name := &npcName{level: sc.stand.level, home: a.Home, title: "the NPC"}
	name.rect = play.BoxOf(a.NPC).TilesIn(sc.game().Player().Cell)
	if a.weapon != "" {
		return nil
	}
	if a.Image != "" && !a.IsCharacter() {
		name.title += " " + a.Image.String()
	}
	return name
}

func (sc *scene) aimAtObstacles() {
	for _, obstacle := range sc.outlook.Obstacles() {
		g := &goal{bar: &obstacle.Bar, wasTried: true}
		owner := sc.actorAt(obstacle.Bar)
		if owner != nil {
			g.npc = sc.nameOf(owner)
			g.lack = sc.lackOf(owner)
		}
		if obstacle.Door != nil {
			g.goalKey = goalKey{kind: passLink, rect: obstacle.Door.Rect}
			g.link = sc.stand.level.linkAt(*obstacle.Door)
		} else {
			g.goalKey = goalKey{kind: passGate, at: obstacle.Rect.Origin()}
			g.beyond = &obstacle.Beyond
		}
		switch {
		case obstacle.Door != nil && g.link == nil:
		case owner != nil:
			g.at = owner.Home
			g.approach = []string{at("touch", owner.Home)}
			sc.aimAtGate(g, owner)
		default:
			g.wants = oneByOne(sc.lore.glovesFor(sc.stand.level))
			g.approach = []string{at("lift", obstacle.Rect.Origin())}
			sc.aims = append(sc.aims, aim{goal: g})
		}
	}
}

// lackOf says what the world lacks that may be why an NPC is in the way. It returns "" if it lacks nothing.
func (sc *scene) lackOf(a *actor) string {
	switch _, hasImage := sc.lore.report.World.Find(a.Image); {
	case a.script.Joins:
		return "it joins a class that it does not get"
	case !hasImage && !a.IsCharacter() && a.Shape == geom.Offset{} && a.Part.Empty():
		return "the world lacks its image, so a stand-in gives its shape"
	}
	return ""
}

// actorAt returns the solid NPC that a bar is, or nil.
func (sc *scene) actorAt(bar route.Bar) *actor {
	for _, a := range sc.cast {
		if a.weapon == "" && a.Blocks() && a.Box().TilesIn(sc.game().Player().Cell) == bar.Rect {
			return a
		}
	}
	return nil
}

// aimAtGate adds the goal of getting past an NPC.
func (sc *scene) aimAtGate(g *goal, gate *actor) {
	const movesIt = survey.Clearing | survey.Appearing | survey.Loosening | survey.Lightening
	var seeds []lead
	for _, a := range sc.cast {
		for _, l := range a.leads {
			if a == gate && l.Results.Has(movesIt) || l.Results.Has(survey.Reshaping) {
				seeds = append(seeds, l)
				g.isGate = g.isGate || a == gate && !gate.script.IsChancy && (len(l.Wants) > 0 || !l.runsByItself())
			}
		}
	}
	sc.addAim(g, gate, seeds...)
	g.wants = append(g.wants, oneByOne(flagsOf(gate.script))...)
}

// isThwarted reports whether a goal is a link that nothing bars, and that yet did not take the player where it leads.
func (g *goal) isThwarted() bool { return g.link != nil && g.bar == nil }

// aimPastScripts adds the goal of a link from which scripts have kept the player.
func (sc *scene) aimPastScripts(thwarted *goal) {
	g := new(*thwarted)
	g.wants = slices.Clone(g.wants)
	var helpers []lead
	for _, a := range sc.cast {
		for _, l := range a.leads {
			if l.Results.Has(survey.Warping|survey.Teleporting) && g.kind == passLink {
				helpers = append(helpers, sc.writersFor(l)...)
				g.wants = append(g.wants, oneByOne(l.Contrary)...)
				g.wants = append(g.wants, l.Contrary)
			}
		}
	}
	sc.addAim(g, nil, helpers...)
}

// aimAtLead adds the goals that a lead is good for in itself.
func (sc *scene) aimAtLead(l lead) {
	add := func(key goalKey) {
		key.at = l.of.Home
		sc.addAim(&goal{goalKey: key, npc: sc.nameOf(l.of), lead: l.Lead}, l.of, l)
	}
	for _, to := range l.Warps {
		add(goalKey{kind: beWarped, level: sc.lore.level(to), thing: survey.Want{Text: string(to.Key())}})
	}
	isCreative := l.Results.Has(survey.Spawning) && len(sc.stand.level.scripts) > len(sc.stand.level.npcs) && !l.of.script.IsChancy
	if l.Results.Has(survey.Teleporting|survey.Reshaping) && l.Warps == nil && sc.view.region.things.lacksAny() || isCreative {
		add(goalKey{kind: openUp, rect: geom.Rect{Y: l.Line}})
	}
	if want := weaponWant(l.Weapon); l.Weapon != "" && !sc.holding.meets(want) {
		add(goalKey{kind: getThing, thing: want})
	}
	if l.Weapon == "" && l.Results.Has(survey.Giving) || l.Results.Has(survey.Laying) && !l.of.script.IsChancy {
		add(goalKey{kind: getStat})
	}
	for _, write := range l.Writes {
		want := survey.Want{Holding: survey.Holding{Name: write.Name}, Text: write.Text, IsAbsent: write.Unsets}
		want.IsPrefix = write.IsComputed
		// A flag that is given a computed text, such as a count, may change even though it is set.
		mayChange := !sc.holding.meets(want) || sc.holding.flags[write.Name] != "" && write.Text == "" && !write.Unsets
		if write.IsFlag && (write.IsComputed || mayChange && sc.lore.isWorthTaking(write.Name, sc.stand.level)) {
			add(goalKey{kind: getThing, thing: want})
		}
	}
}

func (sc *scene) aimAtChests() {
	g := sc.game()
	for e := range g.Entities(g.Level()) {
		if chest, isChest := e.(*sim.Chest); isChest && !chest.Opened {
			sc.aims = append(sc.aims, aim{goal: &goal{goalKey: goalKey{kind: getStat, at: chest.At.Origin()}}, chest: chest})
		}
	}
}

// addAim adds a goal with some leads for it, and with the leads that those depend on in turn.
func (sc *scene) addAim(g *goal, own *actor, leads ...lead) {
	leads = slices.Clone(leads)
	for i := 0; i < len(leads); i++ {
		l := leads[i]
		if wants := sc.wantsOf(l); len(wants) > 0 {
			g.wants = append(g.wants, wants)
		}
		g.waitsForBaddies = g.waitsForBaddies || l.waitsFor(sim.CompusDied)
		for _, helper := range sc.helpersOf(l) {
			if len(leads) < mostHelpers && !slices.Contains(leads, helper) {
				leads = append(leads, helper)
			}
		}
	}
	sc.aims = append(sc.aims, aim{goal: g, leads: leads, own: own})
}

func (sc *scene) wantsOf(l lead) []survey.Want {
	wants, isKnown := sc.wants[l]
	if !isKnown {
		wants = sc.lore.wantsOf(l.Lead)
		sc.wants[l] = wants
	}
	return wants
}

// helpersOf lists the leads that a lead depends on.
func (sc *scene) helpersOf(l lead) []lead {
	helpers, isKnown := sc.helpers[l]
	if !isKnown {
		helpers = slices.Concat(sc.writersFor(l), sc.enablersOf(l))
		helpers = helpers[:min(len(helpers), mostHelpers)]
		sc.helpers[l] = helpers
	}
	return helpers
}

// writersFor lists the leads that change what a lead tests.
func (sc *scene) writersFor(l lead) (writers []lead) {
	for _, name := range l.Reads {
		isWordsOwn := name == "save" || name == "hearts" || name == "dir"
		for _, writer := range sc.writers[strings.ToLower(name)] {
			if writer.of == l.of || !gs1.IsOwn(name) && !isWordsOwn || l.Has.Has(effect.FindsNPC) || name == "save" {
				writers = append(writers, writer)
			}
		}
	}
	return writers
}

// enablersOf lists the leads without which the event of a lead might never come.
func (sc *scene) enablersOf(l lead) (enablers []lead) {
	var wanted survey.Results
	if l.waitsFor(actors.Timeout) {
		wanted |= survey.Timing
	}
	if l.of.Hidden {
		wanted |= survey.Appearing
	}
	var wantedOfAny survey.Results
	if l.waitsFor(sim.CompusDied) {
		wantedOfAny |= survey.Spawning
	}
	if l.of.Hidden {
		wantedOfAny |= survey.Reshaping
	}
	for _, a := range sc.cast {
		if a != l.of && wantedOfAny == 0 {
			continue
		}
		for _, other := range a.leads {
			if a == l.of && other.Results.Has(wanted) || other.Results.Has(wantedOfAny) {
				enablers = append(enablers, other)
			}
		}
	}
	return enablers
}

// oneByOne makes a set of each want.
func oneByOne(wants []survey.Want) (sets [][]survey.Want) {
	for _, want := range wants {
		sets = append(sets, []survey.Want{want})
	}
	return sets
}
