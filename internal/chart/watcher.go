package chart

import (
	"maps"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/event"
	"lintel/internal/game/sim"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/route"
)

const (
	// lookPeriod is how often a level in sight is compared with the chart.
	lookPeriod = geom.Second / 4
	// npcPeriod is how often its NPCs are. It is longer because NPCs that walk about would change the level every time.
	npcPeriod = 3 * geom.Second
	// sightLife is how long a level's boards are kept after it was last in sight.
	sightLife = 60 * geom.Second
)

// NPCReader returns what the route finder needs to know of a level's NPCs.
type NPCReader func(g *game.Game, l *world.Level) []route.NPC

// Watcher keeps a chart up to date with a game. It charts the player's level and the levels that it is told are on
// screen, and never one that was only fetched ahead.
type Watcher struct {
	chart    *Chart
	readNPCs NPCReader
	packer   Packer
	game     *game.Game
	sights   map[*world.Level]*sight
	// touched is the link that fired last, until the player has come through it.
	touched *event.Touched
	// walked is when the player last held a direction key while alive, and facing is which way they faced then.
	walked   geom.Ticks
	facing   geom.Dir
	problems []error
}

// sight is what a Watcher remembers of a level that is in sight, or was so lately.
type sight struct {
	looked, npcsRead geom.Ticks
	// source and layers are the level's own boards, and board is what source held, at the last look.
	source *level.Board
	board  level.Board
	layers level.Layers
	// grown is the board as it is charted, and tiles is that packed.
	grown *level.Board
	tiles Tiles
	npcs  []route.NPC
	// refused is set once the level or its gmap has been reported as too large.
	refused bool
}

// NewWatcher returns a watcher that writes to a chart.
func NewWatcher(c *Chart, readNPCs NPCReader) *Watcher { return &Watcher{chart: c, readNPCs: readNPCs} }

// TakeProblems lists why any level has been left off the chart since the last call.
func (w *Watcher) TakeProblems() []error {
	problems := w.problems
	w.problems = nil
	return problems
}

// Observe must be called after every tick in which the game has a level, with the tick's events.
func (w *Watcher) Observe(g *game.Game, events []event.Event, now Time) {
	if g != w.game {
		w.game = g
		w.sights = map[*world.Level]*sight{}
		w.touched = nil
	}
	if g.Held() != 0 && g.CanMove() && !g.Player().Is(packet.StatusDead) {
		w.walked = g.Now()
		w.facing = g.Walker().Facing
	}
	for _, e := range events {
		switch e := e.(type) {
		case event.Touched:
			w.touched = &e
		case event.WarpFailed:
			w.touched = nil
		case event.Entered:
			w.lookAgain(g.World().Find(e.From.Level), now)
			w.noteDoor(e)
			w.touched = nil
		case event.Crossed:
			w.lookAgain(g.World().Find(e.From), now)
		}
	}
	w.See(g.Level(), now)
	if g.Now()%sightLife == 0 {
		maps.DeleteFunc(w.sights, func(_ *world.Level, s *sight) bool { return g.Now()-s.looked > sightLife })
	}
}

// See notes that a level of the observed game is on screen. It accepts nil, and is cheap enough to call on each frame.
func (w *Watcher) See(l *world.Level, now Time) {
	if s := w.sights[l]; s == nil || w.game.Now()-s.looked >= lookPeriod {
		w.look(l, now)
	}
}

// lookAgain charts all of a level that the player is leaving, however lately it was looked at.
func (w *Watcher) lookAgain(l *world.Level, now Time) {
	if s := w.sights[l]; s != nil {
		s.npcsRead = w.game.Now() - npcPeriod
		w.look(l, now)
	}
}

func (w *Watcher) look(l *world.Level, now Time) {
	if !l.Arrived() || l.Map.Awaited() {
		return
	}
	tick := w.game.Now()
	s := w.sights[l]
	if s != nil && s.refused {
		s.looked = tick
		return
	}
	if s == nil {
		// NPCs may come a little after the board, and their scripts have yet to run, so the next look reads them again.
		s = &sight{npcs: w.readNPCs(w.game, l), npcsRead: tick - npcPeriod + lookPeriod}
		w.sights[l] = s
	} else if tick-s.npcsRead >= npcPeriod {
		s.npcs = w.readNPCs(w.game, l)
		s.npcsRead = tick
	}
	s.looked = tick
	s.readTiles(l, &w.packer)
	seen := &Level{Name: l.Name, Tiles: s.tiles, Tileset: TilesetOf(l), Links: slices.Clone(l.Links.All()), NPCs: s.npcs}
	for entity := range w.game.Entities(l) {
		if chest, ok := entity.(*sim.Chest); ok {
			seen.Chests = append(seen.Chests, chest.At)
		}
	}
	if area, cell := l.Area(); area.IsMap() {
		seen.Map = l.Map.Name
		seen.Cell = cell
	}
	err := w.chart.Put(seen, now)
	if err == nil && seen.Map != "" {
		err = w.chart.PutGmap(Gmap{l.Map.Name, l.Map.Layout})
	}
	if err != nil {
		s.refused = true
		w.problems = append(w.problems, err)
	}
}

// readTiles packs a level's tiles again if they have changed.
func (s *sight) readTiles(l *world.Level, packer *Packer) {
	if s.source == l.Board && s.board == *l.Board && s.layers == l.Layers {
		return
	}
	earlier := s.grown
	if s.source != l.Board { // The server has sent the level anew, so nothing on it has been cut.
		earlier = l.Board
	}
	s.source = l.Board
	s.board = *l.Board
	s.layers = l.Layers
	s.grown = regrown(l.Board, earlier)
	s.tiles = packer.Pack(s.grown, l.Layers)
}

// noteDoor notes which door the player has come through, if any.
func (w *Watcher) noteDoor(e event.Entered) {
	from := w.chart.Find(e.From.Level)
	switch {
	case w.touched != nil && (e.Way == event.ByDoor || e.Way == event.ByEdge):
		if door, ok := linkDoor(w.touched.Link); ok {
			w.chart.Take(w.touched.Level, door)
		}
	case from == nil || e.Way != event.ByScript && e.Way != event.ByServer:
	default:
		if door, found := w.scriptedDoor(from, e); found {
			w.chart.Take(from.Name, door)
		} else if w.isServersDoor(e) {
			w.chart.Take(from.Name, serversDoor(e.From.Pos, w.facing, e.Place))
		}
	}
}

// scriptedDoor returns the nearest NPC's door that leads to the level which the player has entered.
func (w *Watcher) scriptedDoor(from *Level, e event.Entered) (nearest Door, found bool) {
	distance := func(door Door) geom.Px { return door.Middle().Sub(e.From.Pos).Length() }
	gmap, _, _ := w.game.World().Locate(e.Place.Level)
	for _, door := range from.scriptedDoors() {
		leadsThere := door.To.Level.Is(e.Place.Level) || gmap != "" && door.To.Level.Is(gmap)
		if leadsThere && (!found || distance(door) < distance(nearest)) {
			nearest = door
			found = true
		}
	}
	return nearest, found
}

// isServersDoor reports whether a warp looks like a door on a server that follows links itself, and so sends none. It
// does if the player walked into it.
func (w *Watcher) isServersDoor(e event.Entered) bool {
	wasWalking := w.walked > 0 && w.game.Now()-w.walked < geom.Second
	return e.Way == event.ByServer && !w.game.HasGotLinks() && wasWalking && !e.From.Level.Is(e.Place.Level)
}
