package sim

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/event"
	"lintel/internal/game/outbox"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

const (
	// maxSounds is the most that start on one tick.
	maxSounds = 4
	// Earshot is how far away anything can be heard.
	Earshot = 20 * geom.TileSize
)

// SetTiles changes a level's board, for everyone.
func (s *Sim) SetTiles(cause outbox.Cause, l *world.Level, change packet.BoardModify) {
	if l.Arrived() && change.Apply(l.Board) {
		s.Out.Tell(cause, outbox.Topic{Level: l, Tiles: change.Rect}, change)
	}
}

// SetProps changes the player's props, other than the position.
func (s *Sim) SetProps(cause outbox.Cause, props ...packet.PlayerProp) {
	for _, prop := range props {
		s.Player.Apply(prop, s.Now())
		s.Out.TellPlayerProp(cause, prop)
	}
}

// SetNPCProps changes an NPC for everyone. A change that the server already has is not sent.
func (s *Sim) SetNPCProps(cause outbox.Cause, npc *world.NPC, props ...packet.NPCProp) {
	changed := false
	for _, prop := range props {
		old, _ := npc.Shared.Find(prop.ID)
		changed = changed || old != prop
		s.World.Apply(npc, prop)
	}
	if changed && !npc.IsWeapon {
		s.Out.TellNPCProps(cause, npc, props...)
	}
}

// PlaceNPC moves an NPC within its level, for everyone. The position goes in half tiles too, for older clients.
func (s *Sim) PlaceNPC(cause outbox.Cause, npc *world.NPC, pos geom.Point) {
	npc.Pos = pos
	s.SetNPCProps(cause, npc,
		packet.NPCProp{ID: packet.NPCHalfX, Number: int(pos.X)},
		packet.NPCProp{ID: packet.NPCHalfY, Number: int(pos.Y)},
		packet.NPCProp{ID: packet.NPCExactX, Number: int(pos.X)},
		packet.NPCProp{ID: packet.NPCExactY, Number: int(pos.Y)})
}

// share spawns an entity, and sends the packet that has the other clients spawn it too. It reports whether
// the entity is there.
func (s *Sim) share(cause outbox.Cause, l *world.Level, pos geom.Point, e Entity, p packet.FromClient) bool {
	if s.Out.LeftToLeader(cause, l) || !s.Spawn(l, pos, e) {
		return false
	}
	s.Out.TellOnce(cause, l, p)
	return true
}

// RemoveNPC takes an NPC out of its level, for everyone.
func (s *Sim) RemoveNPC(cause outbox.Cause, npc *world.NPC) {
	s.World.RemoveNPC(npc.ID)
	s.Out.Tell(cause, outbox.Topic{Level: npc.Level, NPC: npc}, packet.NPCDel{NPC: npc.ID})
}

// Give is for an item that the player has taken. The server adds it to their props.
func (s *Sim) Give(item level.Item, inChest bool) {
	s.Out.Emit(event.Found{Item: item, InChest: inChest})
}

// Freeze keeps the player from walking for a time, in place of any earlier freeze by the same cause.
func (s *Sim) Freeze(cause outbox.Cause, ticks geom.Ticks) {
	if cause == outbox.Server {
		s.Player.HeldUntil = s.Now() + ticks
	} else {
		s.Player.FrozenUntil = s.Now() + ticks
	}
}

// PlaySound plays a sound for this player.
func (s *Sim) PlaySound(name text.Name) { s.PlaySofter(name, 0) }

// PlaySofter plays it with a part of its volume taken off.
func (s *Sim) PlaySofter(name text.Name, softer float64) {
	if s.sounds < maxSounds && softer < 1 {
		s.sounds++
		s.Out.Emit(event.Played{Sound: name, Softer: softer})
	}
}

// PlaySoundAt plays a sound if the player is near enough to a point.
func (s *Sim) PlaySoundAt(name text.Name, at geom.MapPoint) {
	if at.Sub(s.Player.Body.Pos).Length() < Earshot {
		s.PlaySound(name)
	}
}
