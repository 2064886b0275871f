package route

import (
	"math"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/route/ground"
)

// paces is a cost: a time, counted in the time that walking one tile takes, plus a penalty for each bar.
type paces int32

// These are what things cost, besides the step itself.
const (
	doorCost  paces = 1
	clearCost paces = 3
	// openCost allows for a script that takes a moment to open its gate.
	openCost paces = 5
	// riskCost is the price of a step that may hurt the player or have a script move them.
	riskCost paces = 20

	// barCost is more than any walk, so that a way with fewer bars always wins. A dead end is a bar that nothing is known
	// to lift.
	barCost     paces = 1 << 22
	deadEndCost       = 4 * barCost
	// mostCost keeps sums from overflowing, and never is more than any sum.
	mostCost       = 400 * barCost
	never    paces = math.MaxInt32
)

// bars returns the penalties in a cost, as a number of bars.
func (p paces) bars() paces { return p / barCost }

// ticks returns the time in a cost, without its penalties.
func (p paces) ticks() geom.Ticks { return geom.Ticks(p%barCost) * move.TicksPerTile }

// stride is a move that is not plain.
type stride struct {
	// to and pos say where the move ends.
	to   *site
	pos  geom.Point
	cost paces
	act  Act
	keys geom.DirSet
	// door is set if the move goes through one, gate if it clears an NPC away, and bar if the player cannot make it.
	door *door
	gate *placedNPC
	bar  *bar
}

// door is a link or an NPC's warp, and the site that it leads to.
type door struct {
	Door
	to *site
	// cell is where the door's level lies on its area.
	cell geom.Cell
	// Exactly one of link and npc is set.
	link *links.Link
	npc  *placedNPC
	// shut is nil unless the door has been shut.
	shut *bar
}

// walkTo returns the stride to a position on the area.
func (w *ways) walkTo(pos geom.MapPoint, keys geom.DirSet) stride {
	cell, _, _ := ground.SpotAt(pos)
	to := w.siteAt(cell)
	if to == nil { // The player has arrived off the board, and is walking back onto it.
		to = w.site
		cell = w.cell
	}
	return stride{to: to, pos: pos.In(cell), cost: 1, keys: keys}
}

// hopTo returns the stride that hops from one position to another.
func (w *ways) hopTo(from, landing geom.MapPoint, keys geom.DirSet) stride {
	hop := w.walkTo(landing, keys)
	hop.act = Hop
	hop.cost = paces(move.HopTime(landing.Sub(from), keys)/move.TicksPerTile) + 1
	return hop
}

// linkUnder returns the link that a key's feeler touches at a position, or nil. It passes over a muted link.
func (w *ways) linkUnder(pos geom.MapPoint, dir geom.Dir, muted *door) *door {
	tip, root := links.Feeler(dir)
	for _, offset := range [...]geom.Offset{tip, root} {
		cell, tile := pos.Add(offset).Locate()
		s := w.siteAt(cell)
		if s == nil {
			continue
		}
		if link := s.liveLinks().At(tile); link != nil && (muted == nil || muted.link != link) {
			return w.doorOf(s, link)
		}
	}
	return nil
}

func (w *ways) doorOf(holder *site, link *links.Link) *door {
	d := w.doors[link]
	if d == nil {
		d = newDoor(holder, Door{Level: holder.name, Rect: link.Rect.Clip(), To: link.Level})
		d.link = link
		w.doors[link] = d
	}
	return d
}

// linkAt returns the stride through the link that a key's feeler touches at a position, if there is one that fires.
func (w *ways) linkAt(pos geom.MapPoint, dir geom.Dir, muted *door) (stride, bool) {
	d := w.linkUnder(pos, dir, muted)
	if d == nil {
		return stride{}, false
	}
	arrival, err := d.link.Arrival(pos.In(d.cell))
	through := d.strideTo(arrival)
	through.keys = geom.SetOf(dir)
	return through, err == nil
}

// newDoor returns a door of a site.
func newDoor(holder *site, named Door) *door {
	d := &door{Door: named, to: holder.world.siteFor(named.To), cell: holder.level.Cell}
	if why, isShut := holder.world.shut[named.key()]; isShut {
		d.shut = &bar{door: d, why: why}
	}
	return d
}

func (d *door) strideTo(arrival geom.Point) stride {
	through := stride{to: d.to, pos: arrival, cost: 1 + doorCost, door: d}
	if d.shut != nil {
		through.barBy(d.shut)
	}
	return through
}

// place returns where the stride ends.
func (s *stride) place() level.Place { return level.Place{Level: s.to.name, Pos: s.pos} }

// barBy marks the stride as one that the player cannot make.
func (s *stride) barBy(b *bar) {
	s.cost += b.cost()
	if s.bar == nil {
		s.bar = b
	}
}
