package sim

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// Chest blocks the way, and gives each player its item once.
type Chest struct {
	Base
	level.Chest
	Opened bool
}

// SetChest adds a chest, in place of any on its tiles.
func (s *Sim) SetChest(l *world.Level, chest level.Chest, opened bool) {
	removeAt[*Chest](s, l, chest.At.Origin())
	if s.Entities.Spawn(l, chest.At.Origin(), &Chest{Chest: chest, Opened: opened}) {
		l.Occupy(chest.Rect())
	}
}

// RemoveChests takes away all the chests of a level.
func (s *Sim) RemoveChests(l *world.Level) {
	for chest := range All[*Chest](s, l) {
		s.Entities.Remove(chest)
	}
	l.Vacate()
}

// Open gives the item, and shows the chest's sign if it has one.
func (c *Chest) Open(s *Sim) {
	if c.Opened || c.Level != s.Player.Level { // The server looks only in the player's own segment.
		return
	}
	c.Opened = true
	s.Out.Send(packet.OpenChest{At: c.At})
	s.Items.found(c.Item, true)
	s.Entities.Spawn(c.Level, c.Pos, &Prize{Kind: c.Item})
	if 0 <= c.Sign && c.Sign < len(c.Level.Signs) {
		s.Signs.Show(c.Level.Signs[c.Sign].Text)
	}
}

// Look implements Entity.
func (c *Chest) Look(geom.Ticks) Look {
	look := Look{Sheet: "chest.png", Part: frame(0), Depth: world.Under}
	if c.Opened {
		look.Part = frame(1)
	}
	return look
}
