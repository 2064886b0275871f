package explore

import (
	"fmt"
	"slices"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/game/sim"
	"lintel/internal/game/survey"
	"lintel/internal/route/guide"
)

// mostDeeds is how many deeds are thought of in one scene.
const mostDeeds = 200

// deed is something that is worth trying, and what for.
type deed struct {
	// lines is empty if the deed is only to wait.
	lines  []string
	serves []goalKey
	// door is the goal of being warped that it serves, or nil.
	door *goal
	// flags has those that its leads set.
	flags []string
	// delay is about how many seconds the scripts may take to answer it.
	delay float64
	// isDoor is set if it only walks into an NPC, and isLongShot if it is worth trying only in a long search.
	isDoor, isLongShot bool
	// lays is set if it may make a script lay an item, and isChancy if luck may decide what comes of it.
	lays, isChancy bool
}

func (d *deed) String() string { return strings.Join(d.lines, "; ") }

// deeds lists what is worth trying for some of the scene's aims.
func (sc *scene) deeds(aims []aim) (deeds []*deed) {
	byLines := map[string]*deed{}
	byLead := map[lead][]deed{}
	for _, a := range aims {
		options := sc.deedsOnOwn(a)
		var whole deed
		for _, l := range a.leads {
			if _, isKnown := byLead[l]; !isKnown {
				byLead[l] = sc.deedsFor(l)
			}
			options = append(options, byLead[l]...)
			whole.lays = whole.lays || l.Results.Has(survey.Laying) && a.kind == getStat
			whole.isChancy = whole.isChancy || l.of.script.IsChancy
		}
		for _, option := range append(options, sc.dashesFor(a, options)...) {
			d := byLines[option.String()]
			if d == nil && len(deeds) == mostDeeds {
				continue
			} else if d == nil {
				d = &deed{lines: option.lines, isDoor: option.isDoor, isLongShot: true}
				byLines[d.String()] = d
				deeds = append(deeds, d)
			}
			d.serves = appendNew(d.serves, a.goalKey)
			for _, flag := range option.flags {
				d.flags = appendNew(d.flags, flag)
			}
			d.delay = max(d.delay, delayOf(a.leads))
			d.isLongShot = d.isLongShot && option.isLongShot
			d.lays = d.lays || whole.lays
			d.isChancy = d.isChancy || whole.isChancy
			if a.kind == beWarped && a.npc != nil {
				d.door = a.goal
			}
			if len(option.lines) > 0 && !a.wasTried {
				a.wasTried = true
				a.approach = option.lines
			}
		}
	}
	return deeds
}

// dashesFor lists the ways to do some deeds and then run straight for a barred link, whose gate may open only for a
// moment. A word can be said from just before the gate.
func (sc *scene) dashesFor(a aim, deeds []deed) (dashes []deed) {
	if a.link == nil || a.own == nil || delayOf(a.leads) == 0 || a.own.script.IsChancy {
		return nil
	}
	enter := enterLine(sc.stand.level, a.link, a.bar.Rect.Centre())
	for _, d := range deeds {
		var approach []string
		if len(d.lines) == 0 || strings.HasPrefix(d.lines[0], "say ") {
			approach = []string{at("face", a.own.Home)}
		}
		dashes = append(dashes, deed{lines: slices.Concat(approach, d.lines, []string{enter}), isLongShot: true})
	}
	return dashes
}

// delayOf adds up the delays of the scripts that some leads are in.
func delayOf(leads []lead) (seconds float64) {
	var counted []*survey.Leads
	for _, l := range leads {
		if !slices.Contains(counted, l.of.script) {
			counted = append(counted, l.of.script)
			seconds += l.of.script.Delay
		}
	}
	return seconds
}

// deedsOnOwn lists what the rules themselves let the player do for an aim.
func (sc *scene) deedsOnOwn(a aim) (deeds []deed) {
	switch {
	case a.chest != nil:
		if sc.canReach(guide.TouchReach(sc.game().Area()).Facing(geom.Up), a.chest.Box()) {
			return []deed{{lines: []string{at("open", a.chest.At.Origin())}}}
		}
	case a.isThwarted() && a.stop != "" && len(a.leads) > 0:
		return []deed{{lines: a.last}, {lines: []string{a.stop, "wait 1"}}}
	case a.isThwarted():
		return []deed{{lines: a.last}}
	case a.bar != nil && a.own != nil:
		return sc.shovesOf(sc.loadOf(a.own))
	case a.kind == openUp && a.own == nil:
		for _, block := range sc.blocks() {
			deeds = append(deeds, sc.shovesOf(block)...)
		}
	}
	return deeds
}

// at writes a step that names a position.
func at(verb string, pos geom.Point) string {
	pos = pos.Clamp()
	return fmt.Sprintf("%s %v %v", verb, pos.X, pos.Y)
}

func (sc *scene) canReach(reach guide.Reach, box geom.Box) bool {
	_, exists := reach.Nearest(sc.outlook, box)
	return exists
}

// deedsFor lists what might make a lead run.
func (sc *scene) deedsFor(l lead) []deed {
	deeds := slices.Concat(sc.deedsOnNPC(l), sc.deedsAnywhere(l), sc.dropsFor(l))
	if l.Placing.IsAboutNPCs || l.waitsFor(sim.WasPushed, sim.WasPulled) {
		deeds = append(deeds, sc.shovesFor(l)...)
	}
	for i := range deeds {
		for _, write := range l.Writes {
			if write.IsFlag && !write.IsComputed && !write.Unsets {
				deeds[i].flags = append(deeds[i].flags, write.Name)
			}
		}
	}
	return deeds
}

// appendNew appends an item, unless the list has it.
func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
