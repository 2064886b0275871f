package gs1

import (
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script"
)

func tileWords() []word {
	tiles := func(usage, doc string, locate func(script.Args) geom.Tile) word {
		return array(usage, doc,
			func(h *host, args script.Args) script.Value { return script.Int(h.tileAt(locate(args))) },
			func(h *host, args script.Args, n float64) {
				h.editTile(locate(args), level.TileID(within(n, level.TileCount-1)))
			})
	}
	return []word{
		tiles("board[index]", "the tiles of the NPC's level, row by row",
			func(args script.Args) geom.Tile {
				return geom.Tile{X: args.Int(0) % geom.LevelTiles, Y: args.Int(0) / geom.LevelTiles}
			}),
		tiles("tiles[x,y]", "the same, by column and row",
			func(args script.Args) geom.Tile { return geom.Tile{X: args.Int(0), Y: args.Int(1)} }),
		command("updateboard|updateboard2 x,y,width,height",
			"makes the tiles that were set in a rectangle take effect, for everyone",
			(*host).updateBoard),
	}
}

func (h *host) tileAt(tile geom.Tile) level.TileID {
	if id, edited := h.edits[h.npc.Level][tile]; edited || !tile.OnBoard() || !h.npc.Level.Arrived() {
		return id
	}
	return h.npc.Level.Board.At(tile)
}

func (h *host) editTile(tile geom.Tile, id level.TileID) {
	if h.edits[h.npc.Level] == nil {
		h.edits[h.npc.Level] = map[geom.Tile]level.TileID{}
	}
	if tile.OnBoard() {
		h.edits[h.npc.Level][tile] = id
	}
}

func (h *host) updateBoard(args script.Args) {
	l := h.npc.Level
	rect := geom.Rect{X: args.Int(0), Y: args.Int(1), W: args.Int(2), H: args.Int(3)}.Clip()
	args.Spend(4 * rect.W * rect.H)
	change := packet.BoardModify{Rect: rect}
	for tile := range rect.Tiles() {
		change.Tiles = append(change.Tiles, h.tileAt(tile))
		delete(h.edits[l], tile)
	}
	h.sim.SetTiles(h.cause(), l, change)
}
