package route

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/survey"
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
	// ReadNPCs, if set, supplies all the NPCs when they are first needed, since reading scripts is slow. NPCs then has
	// only those that can warp the player.
	ReadNPCs func() []NPC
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
	s.connect()
	if l.Gmap.Layout != nil && w.gmaps[l.Gmap.Name.Key()] != l.Gmap.Layout {
		w.gmaps[l.Gmap.Name.Key()] = l.Gmap.Layout
		for _, e := range slices.Clone(w.siteFor(l.Gmap.Name).entries) { // Their scripts name the map, which was not known.
			e.from.connect()
		}
	}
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

// Locate returns a place as a player would name it: in the segment that it lies in, and within 0 to 63.5 tiles. A place
// beyond the edge of its area has to be moved for that, and moved says how far.
func (w *World) Locate(place level.Place) (located level.Place, moved geom.Px) {
	if s := w.byName[place.Level.Key()]; s.isKnown() {
		pos := place.Pos.On(s.level.Cell)
		if segment := s.at(pos.Cell()); segment != nil {
			place = level.Place{Level: segment.name, Pos: pos.In(pos.Cell())}
		}
	}
	return level.Place{Level: place.Level, Pos: place.Pos.Clamp()}, place.Pos.Clamp().Sub(place.Pos).Length()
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
	number := -1
	for tile := range (*ground.Bitboard)(set.Covered()).Tiles() {
		rect := geom.Rect{X: tile.X, Y: tile.Y, W: 1, H: 1}
		if link := set.At(tile); number < 0 || s.firing[number].Link != link {
			var isListed bool
			if number, isListed = numbers[link]; !isListed {
				number = len(s.firing)
				numbers[link] = number
				s.firing = append(s.firing, firingLink{link, rect})
			}
		}
		s.firing[number].rect = s.firing[number].rect.Union(rect)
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
