package atlas

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/chart/layout"
	"lintel/internal/tools/check"
)

// worldOf returns what is to be laid out of a checked world. Its levels and maps are in the report's order.
func worldOf(report *check.Report) layout.World {
	indexes := make(map[*check.Level]layout.Index, len(report.Levels)+1)
	indexes[nil] = layout.Nowhere
	for i, l := range report.Levels {
		indexes[l] = layout.Index(i)
	}
	world := layout.World{Find: func(name text.Name) layout.Index { return indexes[report.Find(name)] }}
	for _, l := range report.Levels {
		var warps []layout.Warp
		for _, warp := range l.Scripted {
			to, pos := report.ArrivalOf(warp)
			warps = append(warps, layout.Warp{Rect: npcRect(warp.From), To: indexes[to], Pos: pos, Anywhere: warp.Anywhere})
		}
		world.Levels = append(world.Levels, layout.Level{Name: l.File.Name, Links: l.Links, Warps: warps})
	}
	for _, m := range report.Maps {
		world.Maps = append(world.Maps, layout.Map{Name: m.File.Name, Grid: m.Layout})
	}
	return world
}

// npcRect returns the tiles that stand for an NPC, whatever its size.
func npcRect(pos geom.Point) geom.Rect {
	return layout.Drawable(geom.Rect{X: pos.Tile().X, Y: pos.Tile().Y, W: 2, H: 2})
}
