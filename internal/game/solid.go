package game

import (
	"lintel/internal/geom"
	"lintel/internal/links"
	"lintel/internal/move"
)

// findSolids lists the NPCs that block, within a tick's walk.
func (g *Game) findSolids() {
	reach := move.Body(g.walker.Pos).Grown(geom.TileSize)
	g.solids = g.solids[:0]
	for npc := range g.area.NPCsAround(g.cell) {
		if npc.Blocks() && npc.Box().Overlaps(reach) {
			g.solids = append(g.solids, npc.Box())
		}
	}
}

// unbarred is the held keys whose feelers are not against an NPC. That is how a gate shuts the link that it stands on.
func (g *Game) unbarred() geom.DirSet {
	held := g.held.Net()
	for dir := range held.Dirs() {
		tip, _ := links.Feeler(dir)
		for _, solid := range g.solids {
			if solid.Contains(g.walker.Pos.Add(tip)) && !solid.Overlaps(move.Body(g.walker.Pos)) {
				held &^= geom.SetOf(dir)
			}
		}
	}
	return held
}
