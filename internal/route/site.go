package route

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/survey"
	"lintel/internal/links"
	"lintel/internal/route/ground"
)

// site is a name that a route might lead to, and all that has been worked out about its level.
type site struct {
	world *World
	name  text.Name
	// number is the site's index in World.sites.
	number int
	// level is nil unless it is known.
	level *Level
	// exits and entries are the sites that a door or a seam leads to, and the ways that lead here. They only guide the
	// search.
	exits   []*site
	entries []*entry

	// These are worked out when they are first needed.
	npcs    []NPC
	hasNPCs bool
	links   *links.Set
	firing  []firingLink
	field   *ground.Field
	ways    *ways
}

// entry is the ways into one site from another.
type entry struct {
	from *site
	// isOpen is set if there is a link or a seam. cues has what sets off each NPC's warp.
	isOpen bool
	cues   []survey.Cue
}

// works reports whether nothing is known to keep the world's player from taking the entry.
func (e *entry) works(player *Abilities) bool {
	return e.isOpen || slices.ContainsFunc(e.cues, func(cue survey.Cue) bool { return cue.Works(player.HasFlag) })
}

// isKnown reports whether the site has a level. It accepts a nil site.
func (s *site) isKnown() bool { return s != nil && s.level != nil }

// forgetWaysAround drops what was worked out for a segment and its neighbours, since each depends on the others.
func (s *site) forgetWaysAround() {
	if s.level == nil {
		return
	}
	for cell := range s.level.Cell.Around() {
		if near := s.at(cell); near != nil {
			near.ways = nil
		}
	}
}

// connect lists the sites that the level's seams, links and NPCs lead to, in place of those that it had.
func (s *site) connect() {
	for _, to := range s.exits {
		to.entries = slices.DeleteFunc(to.entries, func(e *entry) bool { return e.from == s })
	}
	s.exits = nil
	l := s.level
	for _, link := range l.Links {
		s.entryTo(link.Level).isOpen = true
	}
	for _, dir := range geom.Dirs() {
		if layout := l.Gmap.Layout; layout != nil && layout.At(l.Cell.Next(dir)) != "" {
			s.entryTo(layout.At(l.Cell.Next(dir))).isOpen = true
		}
	}
	for _, npc := range l.NPCs {
		for _, warp := range npc.Warps {
			to, ok := s.world.resolve(warp.To)
			if !ok {
				to = warp.To
			}
			e := s.entryTo(to.Level)
			e.cues = append(e.cues, warp.Cue)
		}
	}
}

// entryTo returns the entry from s into another site, while s is being connected. It adds the entry if it is new.
func (s *site) entryTo(name text.Name) *entry {
	to := s.world.siteFor(name)
	if last := len(to.entries) - 1; last < 0 || to.entries[last].from != s {
		to.entries = append(to.entries, &entry{from: s})
		s.exits = append(s.exits, to)
	}
	return to.entries[len(to.entries)-1]
}

// at returns the known site in a cell of the area that s is part of, or nil.
func (s *site) at(cell geom.Cell) *site {
	l := s.level
	if cell == l.Cell {
		return s
	}
	if l.Gmap.Layout == nil {
		return nil
	}
	there := s.world.byName[keyOf(l.Gmap.Layout.At(cell))]
	if !there.isKnown() || there.level.Cell != cell || !there.level.Gmap.Name.Is(l.Gmap.Name) {
		return nil
	}
	return there
}

func (s *site) allNPCs() []NPC {
	if !s.hasNPCs {
		s.hasNPCs = true
		s.npcs = s.level.NPCs
		if s.level.ReadNPCs != nil {
			s.npcs = s.level.ReadNPCs()
		}
	}
	return s.npcs
}

// liveLinks returns the level's links that can fire.
func (s *site) liveLinks() *links.Set {
	if s.links != nil {
		return s.links
	}
	l := s.level
	s.links = &links.Set{}
	for _, link := range l.Links {
		isSeam := l.Gmap.Layout != nil && l.Gmap.Layout.Seams(l.Cell)(link)
		if link.Fault() == nil && !isSeam {
			s.links.Add(link)
		}
	}
	return s.links
}

// firingLink is a link, and the box round the tiles on which no earlier link hides it.
type firingLink struct {
	*links.Link
	rect geom.Rect
}

// firingLinks lists the level's links that fire on some tile.
func (s *site) firingLinks() []firingLink {
	set := s.liveLinks()
	if s.firing != nil || len(set.All()) == 0 {
		return s.firing
	}
	numbers := map[*links.Link]int{}
	for tile := range (*ground.Bitboard)(set.Covered()).Tiles() {
		link := set.At(tile)
		rect := geom.Rect{X: tile.X, Y: tile.Y, W: 1, H: 1}
		if number, isListed := numbers[link]; isListed {
			s.firing[number].rect = s.firing[number].rect.Union(rect)
		} else {
			numbers[link] = len(s.firing)
			s.firing = append(s.firing, firingLink{link, rect})
		}
	}
	return s.firing
}

// walls returns the level's tiles as the player meets them. Things that can be cleared away are walls here.
func (s *site) walls() *ground.Field {
	if s.field != nil {
		return s.field
	}
	l := s.level
	s.field = &ground.Field{Blocked: l.Ground.Blocked, Ledges: l.Ground.Ledges, Cell: l.Cell}
	var chests ground.Bitboard
	for _, chest := range l.Chests {
		chests.AddRect(chest)
	}
	s.field.Blocked.AddAll(&chests)
	s.field.Ledges.RemoveAll(&chests)
	switch s.world.player.Mount {
	case OnHorse:
		s.field.Blocked.AddAll(&l.Ground.Deep)
	case InBoat:
		s.field.Blocked = l.Ground.Deep.Inverse()
		s.field.Ledges = ground.Bitboard{}
	}
	if l.Gmap.Layout != nil {
		s.field.Segment = s.wallsAt
	}
	return s.field
}

func (s *site) wallsAt(cell geom.Cell) *ground.Field {
	if there := s.at(cell); there != nil {
		return there.walls()
	}
	return nil
}
