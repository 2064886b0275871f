package explore

import (
	"fmt"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/tools/check"
)

// leadingTo reports, by the stands' numbers, whether edges lead from each to any stand that passes a test.
func (g *graph) leadingTo(isEnd func(*stand) bool) []bool {
	entries := make([][]*stand, len(g.stands))
	leads := make([]bool, len(g.stands))
	var found []*stand
	for _, s := range g.stands {
		for _, e := range s.edges {
			entries[e.to.number] = append(entries[e.to.number], s)
		}
		if isEnd(s) {
			leads[s.number] = true
			found = append(found, s)
		}
	}
	for i := 0; i < len(found); i++ {
		for _, from := range entries[found[i].number] {
			if !leads[from.number] {
				leads[from.number] = true
				found = append(found, from)
			}
		}
	}
	return leads
}

// isOpenEnded reports whether there may be ways on from a stand that the graph lacks.
func (s *stand) isOpenEnded() bool { return s.untried > 0 || s.isCutShort }

// mayLeadTo reports, by the stands' numbers, whether the player might get from each back to where a stand is.
func (g *graph) mayLeadTo(home *stand) []bool {
	return g.leadingTo(func(s *stand) bool {
		return s.isOpenEnded() || s.level == home.level && overlap(&s.spots, &home.spots)
	})
}

// freeStands reports, by the stands' numbers, whether the player might get from each back to the start.
func (g *graph) freeStands() []bool { return g.mayLeadTo(g.stands[0]) }

// mainPart returns a stand in the larger part of the world, if that has no way back to the start, as after a prologue.
// Otherwise it returns nil.
func (g *graph) mainPart(isFree []bool) (hub *stand) {
	entries := make([]int, len(g.stands))
	beyond := 0
	for _, r := range g.order {
		if !slices.ContainsFunc(r.stands, func(s *stand) bool { return isFree[s.number] }) {
			beyond++
		}
		for _, s := range r.stands {
			for _, e := range s.edges {
				entries[e.to.number]++
			}
		}
	}
	for _, s := range g.stands {
		if !isFree[s.number] && 2*beyond > len(g.order) && (hub == nil || entries[s.number] > entries[hub.number]) {
			hub = s
		}
	}
	return hub
}

// traps lists the arrivals from which no way out was found, or none back.
func (x *explorer) traps() (found []*finding) {
	isFree := x.freeStands()
	hub := x.mainPart(isFree)
	isInMainPart := make([]bool, len(x.stands))
	if hub != nil {
		isInMainPart = x.mayLeadTo(hub)
	}
	type door struct {
		from *levelLore
		to   *stand
	}
	reported := map[door]bool{}
	for _, from := range x.stands {
		for _, e := range from.edges {
			var lack string
			switch to := e.to; {
			case !e.isArrival || isFree[to.number]:
				continue
			case !to.hasWayOut():
				lack = "no way out"
			case isFree[from.number]:
				lack = "no way back to the start"
			case isInMainPart[from.number] && !isInMainPart[to.number]:
				lack = "no way back to the rest of the world"
			default:
				continue
			}
			key := door{from.level, x.levels[e.level].firstIn(e.to.region)}
			if e.isSeam() { // One hollow can be walked into from all the segments round it.
				key.from = nil
			}
			if !reported[key] && (from.level != e.level || from.hasWayOut()) {
				reported[key] = true
				found = append(found, x.trapAt(e, lack))
			}
		}
	}
	return found
}

// firstIn returns the level's first stand in a region that it has.
func (r *levelRecord) firstIn(in region) *stand {
	return r.stands[slices.IndexFunc(r.stands, func(s *stand) bool { return s.region == in })]
}

// hasWayOut reports whether any edge leads from a stand to another level, at once or by way of other stands.
func (s *stand) hasWayOut() bool {
	found := []*stand{s}
	for i := 0; i < len(found); i++ {
		for _, e := range found[i].edges {
			if e.level != s.level {
				return true
			}
			if !slices.Contains(found, e.to) {
				found = append(found, e.to)
			}
		}
	}
	return false
}

func (x *explorer) trapAt(e *edge, lack string) *finding {
	f := &finding{trail: e.to.trail}
	if e.to.edge != e {
		f.trail = e.from.then(e)
	}
	subject := fmt.Sprintf("%q", e.lines[0])
	switch {
	case e.exit != nil && e.exit.link != nil:
		f.Finding.Finding = x.lore.report.AtLink(e.from.level.Level, e.exit.link)
		subject = "this link"
	case e.deed != nil && e.deed.door != nil:
		f.Finding.Finding = x.atNPC(e.deed.door.npc, e.deed.door.lead.Line)
		subject = e.deed.door.npc.String()
	case e.isSeam():
		f.Finding.Finding = x.lore.report.AtLevel(e.level.Level)
		subject = "a one-way walk, as over a ledge,"
	default:
		f.Finding.Finding = x.lore.report.AtLevel(e.from.level.Level)
	}
	f.Code = check.Trap
	f.Gist = fmt.Sprintf("%s puts the player in %s", subject, e.level.name())
	f.Message += fmt.Sprintf("%s puts the player at %v in %s, ", subject, e.to.pos, e.level.name())
	f.Message += fmt.Sprintf("from where %s was found%s", lack, e.to.limitClause())
	f.Target = e.level.name()
	f.Level = e.level.name()
	f.Rect = move.Body(e.to.pos.On(geom.Cell{})).TilesIn(geom.Cell{})
	return f
}
