package explore

import (
	"fmt"
	"slices"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/actors"
	"lintel/internal/game/move"
	"lintel/internal/game/sim"
	"lintel/internal/game/survey"
	"lintel/internal/level"
	"lintel/internal/play"
	"lintel/internal/route/ground"
	"lintel/internal/route/guide"
	"lintel/internal/script/effect"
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
	if l.waitsFor(sim.Exploded) && sc.canReach(guide.BombReach(), box) {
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
		for _, tool := range sc.lore.tools[strings.ToLower(name)] {
			if sc.holding.meets(weaponWant(tool)) {
				deeds = append(deeds, deed{lines: []string{"select " + text.Decode(tool), on("face"), "fire", "wait 0.5"}})
			}
		}
	}
	return deeds
}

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

// dropsFor lists what the player could lay before the NPC of a lead: its price, or else each item in turn.
func (sc *scene) dropsFor(l lead) (deeds []deed) {
	const throw = 5 * geom.TileSize // An NPC takes what lies within ten tiles.
	if l.Price == 0 && (!l.waitsFor(sim.PlayerLaysItem) || l.of.script.IsChancy) || l.of.weapon != "" {
		return nil
	}
	stance, isNear := guide.FootReach().Nearest(sc.outlook, play.BoxOf(l.of.NPC).Grown(throw))
	if !isNear {
		return nil
	}
	add := func(items ...level.Item) {
		lines := []string{sc.standAt(stance.Pos)}
		for _, item := range items {
			lines = append(lines, "drop "+item.Name(), "wait 0.25")
		}
		deeds = append(deeds, deed{lines: lines})
	}
	if coins := coinsFor(l.Price, l.of.script.Takes, sc.holding.stats[effect.Rupees]); coins != nil {
		add(coins...)
	}
	for item := level.GreenRupee; item.Valid() && len(l.of.script.Takes) == 0; item++ {
		if _, canSpare := sim.Cost(sc.game().Player().Stats, item); canSpare {
			add(item)
		}
	}
	for _, item := range l.of.script.Takes {
		if _, canSpare := sim.Cost(sc.game().Player().Stats, item); canSpare && item.Worth() == 0 {
			add(item)
		}
	}
	return deeds
}

// coinsFor returns the fewest coins of some kinds that make up a price, out of some money. It returns nil if there are
// none, or too many.
func coinsFor(price int, kinds []level.Item, money int) (coins []level.Item) {
	const most = 40
	kinds = slices.DeleteFunc(slices.Clone(kinds), func(item level.Item) bool { return item.Worth() == 0 })
	slices.SortFunc(kinds, func(a, b level.Item) int { return b.Worth() - a.Worth() })
	for i, kind := range kinds {
		for price > 0 && (price >= kind.Worth() || i == len(kinds)-1) && len(coins) < most {
			coins = append(coins, kind)
			price -= kind.Worth()
			money -= kind.Worth()
		}
	}
	if price > 0 || money < 0 {
		return nil
	}
	return coins
}

// deedsAnywhere lists what might make a lead run without any dealing with its NPC.
func (sc *scene) deedsAnywhere(l lead) (deeds []deed) {
	var approach []string
	if l.Placing.IsAboutPlayer && l.of.weapon == "" {
		pos, exists := sc.placeFor(l)
		if !exists {
			return nil
		}
		approach = []string{sc.standAt(pos)}
	}
	add := func(lines ...string) { deeds = append(deeds, deed{lines: slices.Concat(approach, lines)}) }
	if l.waitsFor(sim.PlayerChats) {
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
	if l.waitsFor(actors.Timeout) || len(l.Events) == 0 && approach != nil || l.Has.Has(effect.OnArrival) && l.of.script.Delay > 0 {
		add()
	}
	return deeds
}

// wordsOf returns what to type for a phrase. It returns "" for a phrase that a server would take for a command of its
// own, since that would move the player by no door of the world.
func (sc *scene) wordsOf(phrase survey.Phrase) string {
	words := phrase.Text
	if phrase.Flag != "" {
		words = sc.holding.flags[phrase.Flag]
	}
	words = text.Trim(text.Decode(words))
	first, _ := text.CutField(strings.ToLower(words))
	switch {
	case slices.Contains([]string{"warpto", "unstick", "unstuck", "summon", "update"}, first):
		return ""
	case strings.HasPrefix(words, "/"):
		return "/say " + words
	}
	return words
}

// placeFor returns the nearest position that suits the conditions of a lead. It prefers one at which they also hold half
// a tile to each side.
func (sc *scene) placeFor(l lead) (best geom.MapPoint, exists bool) {
	cell := sc.game().Player().Cell
	suits := func(pos geom.MapPoint) bool {
		return l.Placing.Suits(survey.Scene{Player: pos, Own: l.of.MapPos(), Other: l.of.MapPos()})
	}
	var least geom.Ticks
	for spot := range sc.view.spots.Tiles() {
		on := ground.PositionAt(spot, cell)
		for _, by := range [...]geom.Offset{{}, {X: geom.HalfTile}, {Y: geom.HalfTile}, {X: geom.HalfTile, Y: geom.HalfTile}} {
			pos := on.Add(by)
			cost, _ := sc.outlook.TimeTo(on)
			if exists && cost >= least || pos.In(cell) != pos.In(cell).Clamp() || !suits(pos) || !move.Clear(sc.game().Area(), pos) {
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

// ammunitionFor lists what the player needs for a lead that only a bomb or an arrow sets off.
func ammunitionFor(l *survey.Lead) (wants []survey.Want) {
	waitsFor := lead{Lead: l}.waitsFor
	switch {
	case waitsFor(sim.WasHit, actors.PlayerTouchsMe):
	case waitsFor(sim.Exploded):
		wants = append(wants, survey.Want{Holding: survey.Holding{Stat: effect.Bombs}, Least: 1}, weaponWant(level.Bomb.Name()))
	case waitsFor(sim.WasShot):
		wants = append(wants, survey.Want{Holding: survey.Holding{Stat: effect.Arrows}, Least: 1}, weaponWant(level.Bow.Name()))
	}
	return wants
}

// appendNew appends an item, unless the list has it.
func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
