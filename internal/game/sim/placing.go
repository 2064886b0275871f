package sim

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
)

// beside is the corner of a box of a size that is against the middle of one side of another.
func beside(box geom.Box, size geom.Offset, dir geom.Dir) geom.MapPoint {
	centred := geom.Offset{X: (box.Size.X - size.X) / 2, Y: (box.Size.Y - size.Y) / 2}
	// Packets round positions down, which must not bring it back inside.
	const spare = geom.HalfTile - 1
	return box.Corner.Add([...]geom.Offset{
		geom.Up:    {X: centred.X, Y: -size.Y},
		geom.Left:  {X: -size.X, Y: centred.Y},
		geom.Down:  {X: centred.X, Y: box.Size.Y + spare},
		geom.Right: {X: box.Size.X + spare, Y: centred.Y},
	}[dir])
}

// MuzzleOutside is where an NPC's shot starts. Other clients do not know whose it is, so it must be clear of its box.
func MuzzleOutside(box geom.Box, dir geom.Dir) geom.MapPoint {
	if dir == geom.Up || dir == geom.Down {
		return beside(box, geom.Offset{X: shotWidth, Y: thingSize}, dir)
	}
	return beside(box, geom.Offset{X: thingSize, Y: shotWidth}, dir)
}

// GroundBeside is where an item can be reached that something solid lays: below it if there is room, or else on
// another side. With no room at all, it is at the player's feet.
func (s *Sim) GroundBeside(box geom.Box) geom.MapPoint {
	size := geom.Offset{X: thingSize, Y: thingSize}
	for _, dir := range []geom.Dir{geom.Down, geom.Left, geom.Right, geom.Up} {
		ground := geom.Box{Corner: beside(box, size, dir), Size: size}
		if s.isClear(ground.Grown(-geom.HalfTile), nil) {
			return ground.Corner
		}
	}
	return s.Player.Box().Corner
}

// FreeSpot is a position at or near another that has no item, since packets name an item by its position.
func (s *Sim) FreeSpot(l *world.Level, near geom.Point) geom.Point {
	const side = 4
	taken := s.usedSpots(l)
	for i := range geom.Px(side * side) {
		if pos := near.Add(geom.Offset{X: i % side, Y: i / side}.Times(geom.HalfTile)).Clamp().Coarse(); !taken[pos] {
			return pos
		}
	}
	return near.Clamp().Coarse()
}

// ThrowBy has an NPC throw what it carries. No packet tells of that, but a bomb is laid for everyone where it lands,
// unless that is left to another client.
func (s *Sim) ThrowBy(npc *world.NPC, leftToAnother bool) {
	if npc.Carrying == packet.CarryNothing {
		return
	}
	_, cell := npc.Level.Area()
	by := Attacker{Side: ByNPC, NPC: npc, Remote: leftToAnother}
	thrown := &Thrown{Thing: npc.Carrying, Dir: npc.Facing, By: by, fuseEnds: s.Now() + fuseTime(fullFuse)}
	s.launch(npc.Level, npc.Box().Corner.In(cell), thrown)
	npc.Carrying = packet.CarryNothing
}
