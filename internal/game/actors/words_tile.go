package actors

import (
	"lintel/internal/base/geom"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

func tileWords() []word {
	tiles := func(usage, doc string, locate func(*host, gs1.Args) geom.Tile) word {
		return array(usage, doc,
			func(h *host, args gs1.Args) gs1.Value { return gs1.Int(h.tileAt(locate(h, args))) },
			func(h *host, args gs1.Args, n float64) {
				h.editTile(locate(h, args), level.TileID(within(n, level.TileCount-1)))
			})
	}
	return []word{
		tiles("board[index]", "the tiles of the NPC's level, row by row",
			func(_ *host, args gs1.Args) geom.Tile {
				return geom.Tile{X: args.Int(0) % geom.LevelTiles, Y: args.Int(0) / geom.LevelTiles}
			}),
		tiles("tiles[x,y]", "the same, by position; those of another segment can only be read",
			(*host).tile),
		command("updateboard|updateboard2 x,y,width,height",
			"makes the tiles that were set in a rectangle take effect, for everyone",
			(*host).updateBoard).does(effect.RedrawsTiles),
	}
}

// tile reads the first two arguments as a tile, counted from the corner of the NPC's level.
func (h *host) tile(args gs1.Args) geom.Tile {
	along := func(axis int) int { return pixels(float64(args.Int(axis)) - h.corner()[axis]).Tile() }
	return geom.Tile{X: along(0), Y: along(1)}
}

func (h *host) tileAt(tile geom.Tile) level.TileID {
	if id, edited := h.edits[h.npc.Level][tile]; edited {
		return id
	}
	cell, tile := tile.Origin().On(h.cell()).Locate()
	if l := h.self.Area.At(cell); l != nil {
		return l.Board.At(tile)
	}
	return 0
}

func (h *host) editTile(tile geom.Tile, id level.TileID) {
	if h.edits[h.npc.Level] == nil {
		h.edits[h.npc.Level] = map[geom.Tile]level.TileID{}
	}
	if tile.OnBoard() {
		h.edits[h.npc.Level][tile] = id
	}
}

func (h *host) updateBoard(args gs1.Args) {
	l := h.npc.Level
	first := h.tile(args)
	rect := geom.Rect{X: first.X, Y: first.Y, W: args.Int(2), H: args.Int(3)}.Clip()
	args.Spend(4 * rect.W * rect.H)
	change := packet.BoardModify{Rect: rect}
	for tile := range rect.Tiles() {
		change.Tiles = append(change.Tiles, h.tileAt(tile))
		delete(h.edits[l], tile)
	}
	h.sim.SetTiles(h.cause(), l, change)
}
