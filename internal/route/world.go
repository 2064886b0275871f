package route

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/route/ground"
)

// Level is what the finder knows of a level. Nothing in it may change once a World has it.
type Level struct {
	Name   text.Name
	Ground *ground.Ground
	// Chests has the tiles under each chest.
	Chests []geom.Rect
	Links  []*links.Link
	// Gmap has no Layout for a plain level, and Cell is a segment's place on it.
	Gmap Gmap
	Cell geom.Cell
	NPCs []NPC
	// ReadNPCs, if set, supplies NPCs when they are first needed, since reading scripts is slow. WarpsTo then names the
	// levels that those NPCs can warp to.
	ReadNPCs func() []NPC
	WarpsTo  []text.Name
}

// Gmap is a gmap, and its name.
type Gmap struct {
	Name   text.Name
	Layout *level.Map
}

// World is the levels that routes may lead through. Only one goroutine at a time may use it or its searches.
type World struct {
	// Complete is set if the world has no levels but those that it was given. Otherwise a route may end at a door to a
	// level that it knows nothing of.
	Complete bool

	byName map[text.Key]*site
	sites  []*site
	gmaps  map[text.Key]*level.Map
	shut   map[Door]string
	// player is whom the sites' ways were worked out for, and flags has the flags of theirs that made a difference.
	player Abilities
	flags  map[string]bool
}

// site is a name that a route might lead to, and all that has been worked out about its level.
type site struct {
	world *World
	name  text.Name
	// number is the site's index in World.sites.
	number int
	// level is nil unless it is known.
	level *Level
	// exits and entries are the sites that a door or a seam leads to, and those that lead here. They may include some that
	// no longer do, since they only guide the search.
	exits, entries []*site

	// These are worked out when they are first needed.
	npcs    []NPC
	hasNPCs bool
	links   *links.Set
	field   *ground.Field
	ways    *ways
}

// NewWorld returns a world that knows no level.
func NewWorld() *World {
	return &World{
		byName: map[text.Key]*site{},
		gmaps:  map[text.Key]*level.Map{},
		shut:   map[Door]string{},
		flags:  map[string]bool{},
	}
}

// Level returns the level that the world has been given under a name, or nil.
func (w *World) Level(name text.Name) *Level {
	if s := w.byName[name.Key()]; s != nil {
		return s.level
	}
	return nil
}

// Names lists the names of the known levels, and of those that they lead to.
func (w *World) Names() []text.Name {
	names := make([]text.Name, len(w.sites))
	for i, s := range w.sites {
		names[i] = s.name
	}
	return names
}

// Put adds a level, in place of any that has its name. A search that has begun may miss the change.
func (w *World) Put(l *Level) {
	s := w.siteFor(l.Name)
	s.forgetWaysAround()
	if old := s.level; old != nil && (old.Gmap != l.Gmap || old.Cell != l.Cell) {
		w.forgetWays() // Other levels' doors hold positions on the old map.
	}
	*s = site{world: w, name: l.Name, number: s.number, level: l, exits: s.exits, entries: s.entries}
	s.forgetWaysAround()
	if l.Gmap.Layout != nil {
		w.gmaps[l.Gmap.Name.Key()] = l.Gmap.Layout
	}
	s.connect()
}

// Shut bars a door or a gate from now on. why is a clause such as "the server refused it".
func (w *World) Shut(door Door, why string) {
	w.shut[door.key()] = why
	w.siteFor(door.Level).forgetWaysAround()
}

// Reopen undoes every Shut that had one of some reasons.
func (w *World) Reopen(reasons ...string) {
	for door, why := range w.shut {
		if slices.Contains(reasons, why) {
			delete(w.shut, door)
			w.siteFor(door.Level).forgetWaysAround()
		}
	}
}

func (w *World) siteFor(name text.Name) *site {
	s := w.byName[name.Key()]
	if s == nil {
		s = &site{world: w, name: name, number: len(w.sites)}
		w.byName[name.Key()] = s
		w.sites = append(w.sites, s)
	}
	return s
}

// Locate returns a place as a player would name it: in the segment that it lies in, and within 0 to 63.5 tiles. It reports
// false if that took moving it, because it lies beyond the edge of its area.
func (w *World) Locate(place level.Place) (located level.Place, isInside bool) {
	if l := w.Level(place.Level); l != nil && l.Gmap.Layout != nil {
		pos := place.Pos.On(l.Cell)
		if segment := l.Gmap.Layout.At(pos.Cell()); segment != "" {
			place = level.Place{Level: segment, Pos: pos.In(pos.Cell())}
		}
	}
	return level.Place{Level: place.Level, Pos: place.Pos.Clamp()}, place.Pos == place.Pos.Clamp()
}

// resolve turns a place on a whole gmap into one in a segment. It reports false if there is no such segment.
func (w *World) resolve(place level.Place) (level.Place, bool) {
	if !place.Level.IsMap() {
		return level.Place{Level: place.Level, Pos: place.Pos.Clamp()}, true
	}
	layout := w.gmaps[place.Level.Key()]
	if layout == nil {
		return place, false
	}
	pos := place.Pos.On(geom.Cell{})
	segment := layout.At(pos.Cell())
	return level.Place{Level: segment, Pos: pos.In(pos.Cell()).Clamp()}, segment != ""
}

// setPlayer drops what has been worked out, unless it holds for another player too.
func (w *World) setPlayer(player Abilities) {
	old := w.player
	isSame := old.Gloves == player.Gloves && old.Disarmed == player.Disarmed && old.Mount == player.Mount
	for name, wasSet := range w.flags {
		isSame = isSame && player.HasFlag(name) == wasSet
	}
	if !isSame {
		w.forgetWays()
		clear(w.flags)
	}
	w.player = player
	w.player.HasFlag = func(name string) bool {
		if _, isKnown := w.flags[name]; !isKnown {
			w.flags[name] = player.HasFlag(name)
		}
		return w.flags[name]
	}
}

func (w *World) forgetWays() {
	for _, s := range w.sites {
		s.field = nil
		s.ways = nil
	}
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

// connect lists the sites that the level's seams, links and NPCs lead to.
func (s *site) connect() {
	l := s.level
	names := slices.Clone(l.WarpsTo)
	for _, link := range l.Links {
		names = append(names, link.Level)
	}
	for _, npc := range l.NPCs {
		for _, warp := range npc.Warps {
			if to, ok := s.world.resolve(warp.To); ok {
				names = append(names, to.Level)
			}
		}
	}
	if layout := l.Gmap.Layout; layout != nil {
		for _, dir := range geom.Dirs() {
			names = append(names, layout.At(l.Cell.Next(dir)))
		}
	}
	connected := make(map[*site]bool, len(s.exits))
	for _, to := range s.exits {
		connected[to] = true
	}
	for _, name := range names {
		if name == "" {
			continue
		}
		if to := s.world.siteFor(name); to != s && !connected[to] {
			connected[to] = true
			s.exits = append(s.exits, to)
			to.entries = append(to.entries, s)
		}
	}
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
	there := s.world.byName[l.Gmap.Layout.At(cell).Key()]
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

// walls returns the level's tiles as the player meets them. Things that can be cleared away are walls here.
func (s *site) walls() *ground.Field {
	if s.field != nil {
		return s.field
	}
	l := s.level
	s.field = &ground.Field{Blocked: l.Ground.Blocked, Ledges: l.Ground.Ledges, Cell: l.Cell}
	for _, chest := range l.Chests {
		s.field.Blocked.AddRect(chest)
	}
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
