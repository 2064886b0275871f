package words

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/actors"
	"lintel/internal/game/survey"
	"lintel/internal/level"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

func tileWords() []word {
	tiles := func(usage, doc string, locate func(*host, gs1.Args) geom.Tile) word {
		return array(usage, doc,
			func(h *host, args gs1.Args) gs1.Value {
				return gs1.Int(h.env.TileEdits.At(h.npc.Level, locate(h, args)))
			},
			func(h *host, args gs1.Args, n float64) {
				h.env.TileEdits.Set(h.npc.Level, locate(h, args), level.TileID(actors.Within(n, level.TileCount-1)))
			})
	}
	return []word{
		tiles("board[index]", "the tiles of the NPC's level, row by row",
			func(_ *host, args gs1.Args) geom.Tile {
				return geom.Tile{X: args.Int(0) % geom.LevelTiles, Y: args.Int(0) / geom.LevelTiles}
			}),
		tiles("tiles[x,y]", "the tiles by position; those of another segment can only be read",
			(*host).tile),
		command("updateboard|updateboard2 x,y,width,height",
			"makes the tiles that were set in a rectangle take effect, for everyone",
			(*host).updateBoard).does(effect.RedrawsTiles),
	}
}

// tile reads the first two arguments as a tile, counted from the corner of the NPC's level.
func (h *host) tile(args gs1.Args) geom.Tile {
	along := func(axis actors.Axis) int {
		return survey.Pixels(float64(args.Int(int(axis))) - h.actor.Corner(axis)).Tile()
	}
	return geom.Tile{X: along(actors.X), Y: along(actors.Y)}
}

func (h *host) updateBoard(args gs1.Args) {
	first := h.tile(args)
	rect := geom.Rect{X: first.X, Y: first.Y, W: args.Int(2), H: args.Int(3)}.Clip()
	args.Spend(4 * rect.W * rect.H)
	h.env.TileEdits.Apply(h.turn.Cause(), h.npc.Level, rect)
}
