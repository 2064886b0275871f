package sim

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/outbox"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
)

const (
	// fullFuse is the fuse of a new bomb. Packets count a fuse in twentieths of a second, less fuseLead.
	fullFuse = 55
	fuseLead = 5
	fuseUnit = geom.Second / 20

	superbomb = 2
)

func fuseTime(fuse int) geom.Ticks { return geom.Ticks(fuse+fuseLead) * fuseUnit }

func fuseFor(left geom.Ticks) int { return max(int(left/fuseUnit)-fuseLead, 0) }

func bombsByPower() []packet.Carry {
	return []packet.Carry{packet.CarryBomb, packet.CarrySuperbomb, packet.CarryJoltbomb}
}

// bombPower returns the power of a carried bomb, or 0 for any other thing.
func bombPower(thing packet.Carry) int { return slices.Index(bombsByPower(), thing) + 1 }

// Bomb lies until its fuse has burnt down.
type Bomb struct {
	Base
	Power    int
	FuseEnds geom.Ticks
	By       Attacker
}

// NewBomb returns the packet for a bomb with a full fuse.
func NewBomb(pos geom.Point, power int) packet.BombAdd {
	return packet.BombAdd{Pos: pos, Power: power, Fuse: fullFuse}
}

// AddBomb lays a bomb, for everyone.
func (s *Sim) AddBomb(cause outbox.Cause, l *world.Level, p packet.BombAdd, by Attacker) {
	p.Pos = p.Pos.Coarse() // The other clients will have it at this position.
	p.Power = min(max(p.Power, 1), len(bombsByPower()))
	bomb := &Bomb{Power: p.Power, FuseEnds: s.Now() + fuseTime(p.Fuse), By: by}
	if s.Entities.share(cause, l, p.Pos, bomb, p) {
		s.Sounds.PlayAt("put.wav", bomb.Where())
	}
}

// RemoveBomb takes away the bombs at a position, for everyone.
func (s *Sim) RemoveBomb(cause outbox.Cause, l *world.Level, pos geom.Point) {
	removeAt[*Bomb](s, l, pos)
	s.Out.TellOnce(cause, l, packet.BombDel{Pos: pos})
}

// Tick implements Entity.
func (b *Bomb) Tick(s *Sim) {
	late := s.Now() - b.FuseEnds
	if late < 0 {
		return
	}
	s.Entities.Remove(b)
	if late > explosionTime { // It went off while the player was away.
		return
	}
	blast := packet.Explosion{Pos: b.Pos, Radius: 1, Power: b.Power}
	if b.Power != superbomb {
		s.explode(b.Level, blast, b.By)
		return
	}
	blast.Radius = 4
	for _, tiles := range []geom.Offset{{}, {X: -2, Y: -2}, {X: 2, Y: -2}, {X: -2, Y: 2}, {X: 2, Y: 2}} {
		blast.Pos = b.Pos.Add(tiles.Times(geom.TileSize))
		s.explode(b.Level, blast, b.By)
	}
}

// Grab lifts the bomb, with its fuse still burning.
func (b *Bomb) Grab(s *Sim) {
	s.RemoveBomb(outbox.Player, b.Level, b.Pos)
	s.Hands.liftWithFuse(bombsByPower()[b.Power-1], b.FuseEnds)
}

// Look implements Entity. A bomb blinks, and does so faster in its last second.
func (b *Bomb) Look(now geom.Ticks) Look {
	left := max(b.FuseEnds-now, 0)
	blinkTime := geom.Second / 4
	if left < geom.Second {
		blinkTime /= 3
	}
	return Look{Sheet: "bombs.png", Part: frame(2*(b.Power-1) + int(left/blinkTime%2))}
}
