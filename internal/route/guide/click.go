package guide

import (
	"lintel/internal/base/geom"
	"lintel/internal/game"
	"lintel/internal/game/move"
	"lintel/internal/game/sim"
	"lintel/internal/game/survey"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/route"
	"lintel/internal/route/scout"
)

// nudgeTime is how long the player pushes against what has been clicked.
const nudgeTime = move.TicksPerTile

// click is the part of a pilot that answers a click.
type click struct {
	point geom.MapPoint
	// isSolid is set if the player cannot stand on the point. nudged is how long they have pushed towards it.
	isSolid bool
	nudged  geom.Ticks
	// isOver is set once there is nothing more to do.
	isOver bool
}

// Click returns a pilot for a click on a point of the player's area. The player goes through a door that is there, and
// otherwise walks to the point or as near as they can get, by no door. A sign, a chest or an NPC gets a push.
func Click(g *game.Game, reader *scout.Reader, point geom.MapPoint) *Pilot {
	size := g.Area().Size()
	point = geom.MapPoint{X: min(max(point.X, 0), size.X-1), Y: min(max(point.Y, 0), size.Y-1)}
	s := scout.New(route.NewWorld(), reader)
	// A way round something seldom leaves the surroundings of the player and the point.
	const margin = 24 * geom.TileSize
	s.Within = boxRound(g.Player().Box().Centre(), point).Grown(margin)

	l := g.Area().At(point.Cell())
	if l == nil {
		l = g.Level()
	}
	_, cell := l.Area()
	npcs := reader.NPCsInGame(g, l)
	standing := point.Add(move.FromCentre())
	goal := route.Goal{Place: level.Place{Level: l.Name, Pos: standing.In(cell)}}
	isSolid := g.Area().TypeAt(point).Blocks() || npcAt(npcs, point.In(cell)) != nil
	if rect, ok := readableAt(g, l, point.In(cell).Tile()); ok {
		goal.Pos = rect.Origin().Add(geom.Offset{X: -move.BodyLeft, Y: rect.Size().Y - move.BodyTop})
		point = rect.On(cell).Centre()
		isSolid = true
	} else {
		goal.Through = doorAt(l, npcs, point.In(cell), isSolid)
	}

	p := Nearby(s, goal)
	p.click = &click{point: point, isSolid: isSolid}
	return p
}

// Nearby returns a pilot to a position on the player's area, who takes no door and passes no bar.
func Nearby(s *scout.Scout, goal route.Goal) *Pilot {
	guide := New(s, goal)
	guide.nearby = true
	return NewPilot(guide)
}

// Through returns a pilot who goes through a door of the player's area, as near to a point of it as can be. If there is
// no way, the player walks as near as they can get. The walk ends with any warp.
func Through(s *scout.Scout, door route.Door, near geom.Point) *Pilot {
	place := level.Place{Level: door.Level, Pos: near.Add(move.FromCentre())}
	p := Nearby(s, route.Goal{Place: place, Through: &door})
	p.click = &click{}
	return p
}

func boxRound(a, b geom.MapPoint) geom.Box {
	gap := a.Sub(b)
	return geom.Box{
		Corner: geom.MapPoint{X: min(a.X, b.X), Y: min(a.Y, b.Y)},
		Size:   geom.Offset{X: gap.X.Abs() + 1, Y: gap.Y.Abs() + 1},
	}
}

// readableAt returns the tiles of the sign or the chest on a tile, which must be pushed against from below.
func readableAt(g *game.Game, l *world.Level, tile geom.Tile) (geom.Rect, bool) {
	if !tile.OnBoard() || l.Links.At(tile) != nil {
		return geom.Rect{}, false
	}
	for e := range g.Entities(l) {
		if chest, ok := e.(*sim.Chest); ok && chest.Rect().Contains(tile) {
			return chest.Rect(), true
		}
	}
	// A signpost is two tiles high, and its sign may be on either row.
	for _, rows := range [...]int{0, 1, -1} {
		sign := l.SignAt(geom.Tile{X: tile.X, Y: tile.Y + rows})
		if sign != nil && l.TypeAt(tile).Blocks() {
			rect := sign.Rect()
			if below := (geom.Tile{X: rect.X, Y: rect.Y + 1}); below.OnBoard() && l.TypeAt(below).Blocks() {
				rect.H++
			}
			return rect, true
		}
	}
	return geom.Rect{}, false
}

func npcAt(npcs []route.NPC, point geom.Point) *route.NPC {
	for i, npc := range npcs {
		if npc.BoxOn(geom.Cell{}).Contains(point.On(geom.Cell{})) {
			return &npcs[i]
		}
	}
	return nil
}

// doorAt returns the door that a click means, or nil. The picture of a door is often larger than its link, so a click
// on something solid also means a link that is close by.
func doorAt(l *world.Level, npcs []route.NPC, point geom.Point, isSolid bool) *route.Door {
	if npc := npcAt(npcs, point); npc != nil {
		for _, warp := range npc.Warps {
			if warp.On == survey.OnTouch {
				return &route.Door{Level: l.Name, Rect: npc.Rect(), IsNPC: true}
			}
		}
	}
	around := []geom.Tile{{}}
	if isSolid {
		around = append(around, geom.Tile{Y: 1}, geom.Tile{Y: -1}, geom.Tile{X: -1}, geom.Tile{X: 1}, geom.Tile{Y: 2})
	}
	for _, by := range around {
		tile := geom.Tile{X: point.Tile().X + by.X, Y: point.Tile().Y + by.Y}
		if !tile.OnBoard() {
			continue
		}
		if link := l.Links.At(tile); link != nil {
			return &route.Door{Level: l.Name, Rect: link.Rect.Clip(), To: link.Level}
		}
	}
	return nil
}

// nudge ends a click's walk. If what was clicked is solid and just ahead, the player first pushes against it, which
// reads a sign, opens a chest or touches an NPC.
func (p *Pilot) nudge(g *game.Game) Keys {
	c := p.click
	towards := c.point.Sub(g.Player().Box().Centre())
	held := geom.SetOf(towards.Dir())
	_, isSafe := p.helm.try(p.helm.now, held)
	c.nudged++
	if !c.isSolid || !isSafe || towards.Length() > move.BodySize+geom.TileSize || c.nudged > nudgeTime {
		p.end(p.whatBarsTheClick(g))
		return Keys{}
	}
	return Keys{Held: held}
}

// whatBarsTheClick returns a Barred if only a bar has kept the player from the open ground that was clicked, or nil.
func (p *Pilot) whatBarsTheClick(g *game.Game) error {
	if p.click.isSolid || p.guide.IsWithin(g, move.BodySize) {
		return nil
	}
	way, err := p.guide.scout.World.Find(route.Query{From: g.Place(), Goal: p.guide.goal, Player: scout.AbilitiesOf(g)})
	if err == nil && way.Doors() == 0 && way.FirstBar() != nil {
		return Barred{way.FirstBar()}
	}
	return nil
}
