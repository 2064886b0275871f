package guide

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/move"
	"lintel/internal/game/sim"
	"lintel/internal/game/world"
	"lintel/internal/links"
	"lintel/internal/route"
	"lintel/internal/route/scout"
)

const (
	// mostTries is how many positions the helm goes on from while it looks for a way round something.
	mostTries = 200
	// hazardAge is how long the list of NPCs to keep off is used for.
	hazardAge = geom.Second / 6
)

// helm chooses the direction keys that bring the player to a position nearby. The body moves two or three pixels a
// tick, so it cannot keep exactly to a route, and one pixel can decide whether a link fires. The helm therefore tries
// each key on a sim.Foresight before it presses it.
type helm struct {
	now sim.Foresight
	// held is the keys of the last tick.
	held geom.DirSet
	// slack is how near to a position the plain keys can be sure to stop.
	slack geom.Px
	// hazards has the boxes of the NPCs that warp whoever touches them, as they were in a level at some tick.
	hazards     []geom.Box
	hazardsIn   *world.Level
	hazardsFrom geom.Ticks
	// detour has the ticks that are left of a way round something.
	detour []tick
}

// tick is the keys that are held on one tick, and where the player must be for that.
type tick struct {
	from geom.MapPoint
	held geom.DirSet
}

// target is a position, and how near to it is near enough on each axis.
type target struct {
	pos   geom.MapPoint
	slack geom.Offset
}

// gapFrom returns what is left to walk on each axis.
func (t target) gapFrom(pos geom.MapPoint) geom.Offset {
	beyond := func(gap, slack geom.Px) geom.Px { return gap - min(max(gap, -slack), slack) }
	gap := t.pos.Sub(pos)
	return geom.Offset{X: beyond(gap.X, t.slack.X), Y: beyond(gap.Y, t.slack.Y)}
}

func (t target) distanceFrom(pos geom.MapPoint) geom.Px {
	gap := t.gapFrom(pos)
	return gap.X.Abs() + gap.Y.Abs()
}

func (t target) isAt(pos geom.MapPoint) bool { return t.distanceFrom(pos) == 0 }

// look takes in the game as it is before a tick.
func (h *helm) look(g *game.Game, s *scout.Scout) {
	h.now = g.Foresee()
	h.held = g.Held()
	h.slack = 1
	if h.now.Body.Haste > 0 {
		h.slack = 2
	}
	if h.hazardsIn == g.Level() && g.Now()-h.hazardsFrom < hazardAge {
		return
	}
	h.hazardsIn = g.Level()
	h.hazardsFrom = g.Now()
	h.hazards = h.hazards[:0]
	player := scout.AbilitiesOf(g)
	for l := range g.Area().LevelsAround(g.Player().Cell) {
		for _, npc := range s.NPCsIn(g, l) {
			if npc.WarpsOnTouch(&player) {
				h.hazards = append(h.hazards, geom.Box{Corner: l.OnArea(npc.Corner), Size: npc.Size})
			}
		}
	}
}

func (h *helm) forget() { h.detour = nil }

func (h *helm) targetAt(pos geom.MapPoint) target {
	return target{pos, geom.Offset{X: h.slack, Y: h.slack}}
}

// try returns what comes of holding some keys for a tick. It reports false if a door would take the player.
func (h *helm) try(from sim.Foresight, held geom.DirSet) (next sim.Foresight, isSafe bool) {
	next, touch := from.After(held)
	for _, box := range h.hazards {
		// An NPC that the player has arrived on is muted for as long as they keep their key down.
		isMuted := feels(box, h.now.Body.Pos, h.held&held)
		if feels(box, next.Body.Pos, held) && !isMuted {
			return next, false
		}
	}
	return next, touch.Link == nil
}

func feels(box geom.Box, pos geom.MapPoint, held geom.DirSet) bool {
	for dir := range held.Dirs() {
		if links.Feels(box, pos, dir) {
			return true
		}
	}
	return false
}

// straight returns the keys that head straight for a target, and what comes of them. It reports false unless they are
// safe and bring the player nearer.
func (h *helm) straight(from sim.Foresight, to target) (held geom.DirSet, next sim.Foresight, ok bool) {
	pos := from.Body.Pos
	held = h.targetAt(to.pos).gapFrom(pos).Keys()
	next, isSafe := h.try(from, held)
	isNearer := to.distanceFrom(next.Body.Pos) < to.distanceFrom(pos)
	return held, next, isSafe && (isNearer || isEased(from, next, held))
}

// isEased reports whether the body has slid sideways, towards a gap.
func isEased(from, next sim.Foresight, held geom.DirSet) bool {
	return next.Body.Pos.Sub(from.Body.Pos).Keys()&^held != 0
}

// goesStraightTo reports whether heading straight for a target would get there.
func (h *helm) goesStraightTo(to target) bool {
	at := h.now
	for range 3 * move.TicksPerTile {
		_, next, ok := h.straight(at, to)
		if !ok {
			return false
		}
		at = next
		if to.isAt(at.Body.Pos) {
			return true
		}
	}
	return false
}

// towards returns the keys for the next tick on the way to a target. It reports false if it finds no way nearer.
func (h *helm) towards(to target) (held geom.DirSet, ok bool) {
	if len(h.detour) > 0 {
		if _, isSafe := h.try(h.now, h.detour[0].held); !isSafe || h.detour[0].from != h.now.Body.Pos {
			h.forget()
		}
	}
	if len(h.detour) == 0 {
		if held, _, ok := h.straight(h.now, to); ok {
			return held, true
		}
		h.detour = h.findDetour(to)
	}
	if len(h.detour) == 0 {
		return 0, false
	}
	held = h.detour[0].held
	h.detour = h.detour[1:]
	return held, true
}

// attempt is some ticks of keys, and what comes of them.
type attempt struct {
	sim.Foresight
	ticks []tick
	// cost is the attempt's length and its distance from the target, in pixels.
	cost geom.Px
}

// findDetour looks for a few ticks of keys that bring the player to a target, or a tile nearer to it.
func (h *helm) findDetour(to target) []tick {
	enough := max(to.distanceFrom(h.now.Body.Pos)-geom.TileSize, 0)
	open := []attempt{{Foresight: h.now}}
	seen := map[move.Gait]bool{h.now.Body.Gait(): true}
	for tries := 0; tries < mostTries && len(open) > 0; tries++ {
		from := open[len(open)-1]
		open = open[:len(open)-1]
		for _, held := range everyKeys() {
			next, isSafe := h.try(from.Foresight, held)
			if !isSafe || seen[next.Body.Gait()] {
				continue
			}
			seen[next.Body.Gait()] = true
			ticks := append(slices.Clip(from.ticks), tick{from.Body.Pos, held})
			distance := to.distanceFrom(next.Body.Pos)
			if distance <= enough {
				return ticks
			}
			// The cheapest attempt is kept last.
			longer := attempt{next, ticks, distance + geom.Px(len(ticks))}
			i, _ := slices.BinarySearchFunc(open, longer.cost, func(a attempt, cost geom.Px) int { return int(cost - a.cost) })
			open = slices.Insert(open, i, longer)
		}
	}
	return nil
}

// everyKeys lists all that can be held: one key, two that make a diagonal, or none.
func everyKeys() (all [9]geom.DirSet) {
	for i, dir := range geom.Dirs() {
		all[i] = geom.SetOf(dir)
	}
	for i, d := range move.Diagonals() {
		all[4+i] = geom.SetOf(d.Across, d.Along)
	}
	return all
}

// leadsThrough reports whether holding a step's keys would take the player through its link, to where the step ends.
func (h *helm) leadsThrough(step route.Step) bool {
	at := h.now
	for range doorReach {
		next, touch := at.After(step.Keys)
		if touch.Link != nil {
			return isDoor(touch.Link, step.Door) && touch.Arrival.Sub(step.Pos).Length() <= arrivalSlack
		}
		at = next
	}
	return false
}

func isDoor(link *links.Link, door *route.Door) bool {
	return door != nil && link.Rect.Clip() == door.Rect && link.Level.Is(door.To)
}
