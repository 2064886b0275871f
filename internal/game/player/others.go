// Package player keeps track of the other players: who they are, and where to draw them.
package player

import (
	"slices"

	"lintel/internal/game/figure"
	"lintel/internal/game/world"
	"lintel/internal/geom"
	"lintel/internal/net/packet"
	"lintel/internal/text"
)

const (
	// MaxOthers is the most players that are remembered.
	MaxOthers = 10_000
	// longestStride is the most that is drawn as walking. Anything longer is a warp.
	longestStride = 6 * geom.TileSize
	// seamGrace bridges the leaving and the joining that GServer sends for one step over a seam.
	seamGrace = geom.Second / 5
)

// Other is another player.
type Other struct {
	figure.Figure
	ID      packet.PlayerID
	Account string
	// Level is the level or gmap that they were last said to be in.
	Level text.Name

	// InView is set if they are in the player's area, and Shown is then where to draw them.
	InView bool
	Shown  geom.MapPoint

	pos     geom.Point
	cell    geom.Cell
	present bool
	left    geom.Ticks
}

// Name is what to call them.
func (p *Other) Name() string {
	if p.Nickname == "" {
		return p.Account
	}
	return p.Nickname
}

// Others is every other player that the server has told of. The zero Others is empty.
type Others struct {
	all  []*Other
	byID map[packet.PlayerID]*Other
	// area is the one that Shown positions are in.
	area world.Area
}

// All lists them in the order in which they became known.
func (c *Others) All() []*Other { return c.all }

// Find is the player with an id, or nil.
func (c *Others) Find(id packet.PlayerID) *Other { return c.byID[id] }

// Hear takes news of a player, which the server sent while it had us in the level here.
// It returns the player if they have said something new.
func (c *Others) Hear(news packet.OtherPlayerProps, here text.Name, now geom.Ticks) (speaker *Other) {
	p := c.byID[news.Player]
	if _, gone := news.Props.Find(packet.LoggedOff); gone {
		delete(c.byID, news.Player)
		c.all = slices.DeleteFunc(c.all, func(other *Other) bool { return other == p })
		return nil
	}
	if p == nil {
		if len(c.all) == MaxOthers {
			return nil
		}
		if c.byID == nil {
			c.byID = map[packet.PlayerID]*Other{}
		}
		p = &Other{Figure: figure.New(), ID: news.Player, Level: here}
		c.byID[news.Player] = p
		c.all = append(c.all, p)
	}
	before := p.Chat
	for _, prop := range news.Props {
		p.Apply(prop, now)
	}
	p.place(packet.PlayerProps{Props: news.Props}, now)
	if account, ok := news.Props.Find(packet.Account); ok {
		p.Account = text.Show(account.Text)
		return nil // A whole description repeats whatever was said last.
	}
	if p.Chat == before || p.Chat == "" {
		return nil
	}
	return p
}

func (p *Other) place(news packet.PlayerProps, now geom.Ticks) {
	var hasPos, hasCell bool
	p.pos, hasPos = news.Pos(p.pos)
	p.cell, hasCell = news.Cell(p.cell)
	in, hasLevel := news.Props.Find(packet.InLevel)
	if hasLevel {
		p.Level = text.Name(in.Text)
	}
	joined, hasJoined := news.Props.Find(packet.Joined)
	switch {
	case hasJoined && joined.Number == 0:
		p.present = false
		p.left = now
	case hasLevel && p.Level.IsMap() && !hasCell: // GServer tells of distant players without their segment.
		p.present = false
	case hasJoined || hasPos:
		p.present = true
	}
}

// LeaveAllBut forgets who is present anywhere but around a level, since pygserver never says who
// has gone from a level that we have left.
func (c *Others) LeaveAllBut(l *world.Level) {
	for _, p := range c.all {
		p.present = p.present && (p.Level.Is(l.Name) || l.Map != nil && (p.Level.Is(l.Map.Name) || l.Map.Has(p.Level)))
	}
}

// Step moves everyone in the area of the player's level towards where they were last said to be.
func (c *Others) Step(here *world.Level, now geom.Ticks) {
	area, _ := here.Area()
	sameArea := area == c.area
	c.area = area
	for _, p := range c.all {
		cell, inArea := p.cellNear(here)
		lingers := p.InView && area.IsMap() && now-p.left < seamGrace
		target := p.pos.On(cell)
		wasInView := p.InView && sameArea
		p.InView = inArea && (p.present || lingers)
		if gap := target.Sub(p.Shown); p.InView && wasInView && gap.Length() <= longestStride {
			p.Shown = p.Shown.Add(geom.Offset{X: stride(gap.X, now), Y: stride(gap.Y, now)})
		} else {
			p.Shown = target
		}
	}
}

// stride closes a gap at walking speed, and faster the more it has fallen behind.
func stride(gap geom.Px, now geom.Ticks) geom.Px {
	step := max(geom.Px(2+min(now%3, 1)), gap.Abs()/6)
	return min(max(gap, -step), step)
}

// cellNear is the person's cell in the area of a level. GServer names the map, and pygserver the segment.
func (p *Other) cellNear(here *world.Level) (geom.Cell, bool) {
	switch gmap := here.Map; {
	case gmap == nil:
		return geom.Cell{}, p.Level.Is(here.Name)
	case gmap.Layout == nil:
		return geom.Cell{}, p.Level.Is(here.Name) || p.Level.Is(gmap.Name) && p.cell == here.Cell
	case p.Level.Is(gmap.Name):
		return p.cell, true
	default:
		return gmap.Layout.Find(p.Level)
	}
}
