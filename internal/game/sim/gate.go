package sim

import (
	"iter"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/game/world"
	"lintel/internal/links"
)

// maxGateWork limits the work of Barring, which is a link's tiles times the solid NPCs beside it.
const maxGateWork = 1024

// stance is where a player stands, and the key that they hold.
type stance struct {
	pos geom.MapPoint
	dir geom.Dir
}

// isAgainst reports whether the feeler is against a solid, which is how a gate shuts the link that it stands on. The
// feeler may fit between a gate's bars, so the test is whether the body could follow the feeler.
func (st stance) isAgainst(solid move.Solid) bool {
	tip, _ := links.Feeler(st.dir)
	body := move.Body(st.pos)
	if solid.Overlaps(body) {
		return false
	}
	point := st.pos.Add(tip)
	reach, _ := along(point.Sub(body.Centre()), st.dir)
	ahead := body.Moved(st.dir.Step().Times(reach - move.BodySize/2 + 1))
	return solid.Box().Contains(point) && solid.Overlaps(ahead)
}

// Barring returns the NPCs that together keep a player from touching a link, wherever the ground lets them stand. It
// returns none if there is a way to touch the link.
func Barring(l *world.Level, link *links.Link) []*world.NPC {
	area, cell := l.Area()
	rect := link.Rect.Clip()
	box := rect.On(cell)
	var near []*world.NPC
	for npc := range area.NPCsAround(cell) {
		if npc.Blocks() && npc.Box().Overlaps(box.Grown(move.BodySize)) {
			near = append(near, npc)
		}
	}
	if len(near) == 0 || len(near)*rect.W*rect.H > maxGateWork {
		return nil
	}
	inTheWay := map[*world.NPC]bool{}
	for st := range stancesTouching(box) {
		if !move.Clear(&area, st.pos) {
			continue
		}
		gate := gateAt(st, near)
		if gate == nil {
			return nil
		}
		inTheWay[gate] = true
	}
	return slices.DeleteFunc(near, func(npc *world.NPC) bool { return !inTheWay[npc] })
}

// gateAt returns the NPC that rules out a stance, or nil. That is an NPC against the feeler, or else one where the body
// would be.
func gateAt(st stance, npcs []*world.NPC) *world.NPC {
	var underfoot *world.NPC
	for _, npc := range npcs {
		if st.isAgainst(npc) {
			return npc
		}
		if npc.Overlaps(move.Body(st.pos)) {
			underfoot = npc
		}
	}
	return underfoot
}

// stancesTouching yields the stances in which an end of the feeler is on a corner pixel of one of a box's half tiles.
// That is enough, since walls and NPCs start on half tiles and so any gap between them has such a pixel.
func stancesTouching(box geom.Box) iter.Seq[stance] {
	edges := [...]geom.Px{0, geom.HalfTile - 1, geom.HalfTile, geom.TileSize - 1}
	var offsets []geom.Offset
	for _, y := range edges {
		for _, x := range edges {
			offsets = append(offsets, geom.Offset{X: x, Y: y})
		}
	}
	return func(yield func(stance) bool) {
		for tile := range box.Tiles() {
			for _, offset := range offsets {
				point := tile.Add(offset)
				for _, dir := range geom.Dirs() {
					tip, root := links.Feeler(dir)
					if !yield(stance{point.Add(tip.Times(-1)), dir}) || !yield(stance{point.Add(root.Times(-1)), dir}) {
						return
					}
				}
			}
		}
	}
}
