package sim

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/outbox"
	"lintel/internal/game/player"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

// ShoveTime is how long the player must push or pull to move an NPC or a block by one tile.
const ShoveTime = geom.Second / 2

// isHoldingOn reports whether the player's hands are on something solid, which keeps them from walking.
func (h *Hands) isHoldingOn() bool {
	s := h.sim
	p := s.Player
	handsFree := p.Carrying == packet.CarryNothing && p.Horse == "" && p.State != player.Swim
	if !p.Buttons.Has(player.GrabButton) || !handsFree || !s.Walking.isFree() {
		return false
	}
	ahead := p.Box().Grown(-geom.HalfTile).Moved(p.Body.Facing.Step().Times(geom.TileSize))
	return !s.isClear(ahead, nil)
}

// shove counts the player's effort, and moves what they push or pull when that is enough.
func (h *Hands) shove() {
	p := h.sim.Player
	pulling := p.State == player.Pull
	if !pulling && (p.Body.Pushed() == 0 || p.Carrying != packet.CarryNothing || p.Horse != "") {
		h.effort = 0
		return
	}
	h.effort++
	if h.effort < ShoveTime {
		return
	}
	h.effort = 0
	if !pulling {
		h.moveAhead(world.CanBePushed, p.Body.Facing)
		return
	}
	back := p.Body.Facing.Opposite()
	step := back.Step().Times(geom.TileSize)
	if h.sim.isClear(p.Box().Moved(step), nil) && h.moveAhead(world.CanBePulled, back) {
		p.Body.Pos = p.Body.Pos.Add(step)
	}
}

// moveAhead moves the NPC or the block that is ahead of the player by a tile, and reports whether it could.
func (h *Hands) moveAhead(way world.Handling, dir geom.Dir) bool {
	s := h.sim
	step := dir.Step().Times(geom.TileSize)
	if npc := h.npcInReach(way); npc != nil {
		if !s.isClear(newlyCovered(npc.Box(), dir), npc) {
			return false
		}
		s.NPCs.Place(outbox.Script, npc, npc.Pos.Add(step))
		s.Scripts.Raise(npc, gs1.Event{Name: map[world.Handling]gs1.EventName{
			world.CanBePushed: WasPushed,
			world.CanBePulled: WasPulled,
		}[way]})
		return true
	}
	block, ok := h.thingInReach()
	return ok && block.CanBePushed() && h.moveBlock(block, dir)
}

// newlyCovered returns the ground that a box comes onto by moving one tile.
func newlyCovered(box geom.Box, dir geom.Dir) geom.Box {
	strip := box.Moved(dir.Step().Times(geom.TileSize))
	if dir == geom.Up || dir == geom.Down {
		strip.Size.Y = min(geom.TileSize, box.Size.Y)
	} else {
		strip.Size.X = min(geom.TileSize, box.Size.X)
	}
	if dir == geom.Down || dir == geom.Right {
		strip = strip.Moved(geom.Offset{X: box.Size.X - strip.Size.X, Y: box.Size.Y - strip.Size.Y})
	}
	return strip
}

// moveBlock swaps a block with the floor beyond it. The change is four tiles square, which is how servers recognise a
// push.
func (h *Hands) moveBlock(block tileThing, dir geom.Dir) bool {
	l := block.level
	_, cell := l.Area()
	around := geom.Rect{X: block.rect.X - 1, Y: block.rect.Y - 1, W: 4, H: 4}
	if around != around.Clip() || !h.sim.isClear(newlyCovered(block.rect.On(cell), dir), nil) {
		return false
	}
	step := dir.Step()
	before := l.TilesIn(around)
	after := l.TilesIn(around)
	index := func(tile geom.Tile, steps int) int {
		return (tile.Y+steps*int(step.Y)-around.Y)*around.W + tile.X + steps*int(step.X) - around.X
	}
	for tile := range block.rect.Tiles() {
		after[index(tile, 1)] = before[index(tile, 0)]
		if behind := (geom.Tile{X: tile.X - int(step.X), Y: tile.Y - int(step.Y)}); !block.rect.Contains(behind) {
			after[index(tile, 0)] = before[index(tile, 2)]
		}
	}
	h.sim.SetTiles(outbox.Player, l, packet.BoardModify{Rect: around, Tiles: after})
	return true
}
