// Package prefetch chooses the levels to ask for before the player needs them.
package prefetch

import (
	"cmp"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/move"
	"lintel/internal/game/world"
	"lintel/internal/net/dialect"
)

const (
	// MaxInFlight is how many requests may be open at once.
	MaxInFlight = 8
	// slotTime is how long a request counts as open. A missing level gets no answer at all.
	slotTime = geom.Second
	// reach is how near a link must be for its destination to be fetched.
	reach = 40 * geom.TileSize
	// maxWanted is the most levels that are wanted at one spot. It is well below the number that the world keeps.
	maxWanted = world.MaxUnvisited / 4

	// The list is made again after this many ticks, if the world changed or the player moved this far.
	replanTime     = geom.Second / 12
	replanDistance = 2 * geom.TileSize

	// A level is asked for again at most this often to learn its layers.
	maxLayerTries = 3
)

// Planner asks for neighbouring segments and the destinations of nearby links: nearest first, a few
// at a time, each once.
type Planner struct {
	world *world.World
	// unanswered has when each name was asked for. It is keyed by exact spelling, since servers tell spellings apart.
	unanswered map[text.Name]geom.Ticks
	inFlight   []text.Name
	lastBoard  geom.Ticks

	wanted  []text.Name
	planned plan
	// near and seen are working space for replan, which runs several times a second.
	near []candidate
	seen map[text.Name]bool

	doubtful   []*world.Level
	layerTries map[*world.Level]int
}

// plan is what the wanted list was made from.
type plan struct {
	at      geom.Ticks
	area    world.Area
	pos     geom.MapPoint
	version int
}

// New returns a planner that has asked for nothing yet.
func New(w *world.World) *Planner {
	return &Planner{
		world:      w,
		unanswered: map[text.Name]geom.Ticks{},
		seen:       map[text.Name]bool{},
		layerTries: map[*world.Level]int{},
	}
}

// Arrived notes a level's board. Answers come in order, so the requests before it are no longer open.
func (p *Planner) Arrived(name text.Name, now geom.Ticks) {
	p.lastBoard = now
	delete(p.unanswered, name)
	if i := slices.IndexFunc(p.inFlight, name.Is); i >= 0 {
		delete(p.unanswered, p.inFlight[i])
		p.inFlight = slices.Delete(p.inFlight, 0, i+1)
	}
}

// Doubt notes a level that may have lost a layer. It is asked for again, alone.
func (p *Planner) Doubt(l *world.Level) {
	if !l.LayersInDoubt && p.layerTries[l] < maxLayerTries {
		l.LayersInDoubt = true
		p.doubtful = append(p.doubtful, l)
	}
}

// Want puts a level at the head of the queue, however far away its links are.
func (p *Planner) Want(name text.Name) {
	if _, asked := p.unanswered[name]; !asked && !name.IsMap() && !slices.Contains(p.wanted, name) {
		p.wanted = slices.Insert(p.wanted, 0, name)
	}
}

// Waiting returns how long ago a level was asked for, and whether it has yet to arrive.
func (p *Planner) Waiting(name text.Name, now geom.Ticks) (geom.Ticks, bool) {
	asked, ok := p.unanswered[name]
	return now - asked, ok && !p.world.Find(name).Arrived()
}

// Next returns the levels to ask for on this tick.
func (p *Planner) Next(now geom.Ticks, area world.Area, pos geom.MapPoint) []text.Name {
	p.inFlight = slices.DeleteFunc(p.inFlight, func(name text.Name) bool { return now-p.unanswered[name] >= slotTime })
	stale := p.world.Version != p.planned.version || pos.Sub(p.planned.pos).Length() >= replanDistance
	if area != p.planned.area || stale && now-p.planned.at >= replanTime {
		p.planned = plan{now, area, pos, p.world.Version}
		p.replan()
	}

	open := len(p.inFlight)
	for len(p.wanted) > 0 && len(p.inFlight) < MaxInFlight {
		name := p.wanted[0]
		p.wanted = p.wanted[1:]
		if _, asked := p.unanswered[name]; !asked && !p.world.Find(name).Arrived() {
			p.ask(name, now)
		}
	}
	if len(p.inFlight) == 0 && now-p.lastBoard > 2*dialect.LayerLag {
		p.askForLayers(now)
	}
	return p.inFlight[open:]
}

func (p *Planner) ask(name text.Name, now geom.Ticks) {
	p.unanswered[name] = now
	p.inFlight = append(p.inFlight, name)
}

func (p *Planner) askForLayers(now geom.Ticks) {
	for len(p.doubtful) > 0 {
		l := p.doubtful[0]
		p.doubtful = p.doubtful[1:]
		if l.LayersInDoubt {
			l.LayersInDoubt = false
			p.layerTries[l]++
			p.ask(l.Name, now)
			return
		}
	}
}

type candidate struct {
	name     text.Name
	distance geom.Px
}

func (p *Planner) replan() {
	area := &p.planned.area
	centre := move.Centre(p.planned.pos)
	near := p.near[:0]
	for cell := range centre.Cell().Around() {
		from := centre.In(cell)
		if name := area.NameAt(cell); name != "" {
			near = append(near, candidate{name, distance(from, geom.Rect{W: geom.LevelTiles, H: geom.LevelTiles})})
		}
		if l := area.At(cell); l != nil {
			near = appendDestinations(near, l, from)
		}
	}
	slices.SortStableFunc(near, func(a, b candidate) int { return cmp.Compare(a.distance, b.distance) })
	p.wanted = make([]text.Name, 0, min(len(near), maxWanted))
	p.near = near
	clear(p.seen)
	for _, c := range near {
		if !p.seen[c.name] && len(p.seen) < maxWanted {
			p.seen[c.name] = true
			p.wanted = append(p.wanted, c.name)
		}
	}
}

// appendDestinations appends the levels that a level's links and scripted doors lead to, for those within reach.
func appendDestinations(near []candidate, l *world.Level, from geom.Point) []candidate {
	add := func(name text.Name, door geom.Rect) {
		if d := distance(from, door); d <= reach && name != "" && !name.IsMap() {
			near = append(near, candidate{name, d})
		}
	}
	for _, link := range l.Links.All() {
		if link.Fault() == nil {
			add(link.Level, link.Rect)
		}
	}
	for _, npc := range l.NPCs {
		for _, name := range npc.LeadsTo {
			add(name, geom.Rect{X: npc.Pos.X.Tile(), Y: npc.Pos.Y.Tile(), W: 2, H: 2})
		}
	}
	return near
}

func distance(from geom.Point, to geom.Rect) geom.Px { return to.Nearest(from).Sub(from).Length() }
