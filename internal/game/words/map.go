package words

import (
	"image"

	"lintel/internal/base/geom"
	"lintel/internal/script/gs1"
)

func mapWords() []word {
	set := func(usage, doc string, small bool) word {
		return command(usage, doc, func(h *host, args gs1.Args) {
			h.env.Maps.SetPicture(small, fileName(args, 0), fileName(args, 1), image.Pt(args.Int(2), args.Int(3)))
		})
	}
	onMap := func(usage, doc string, get func(geom.Cell) int) word {
		return function(usage, doc, func(h *host, args gs1.Args) gs1.Value {
			if cell, found := h.env.Maps.Find(fileName(args, 0)); found {
				return gs1.Int(get(cell))
			}
			return gs1.Int(-1)
		})
	}
	return []word{
		set("setmap IMAGE,MAPFILE,x,y",
			"sets the map key's picture, the file with its rows of levels, and the pixel for any other level", false),
		set("setminimap IMAGE,MAPFILE,x,y", "is `setmap` for a small picture, which is shown if there is no other", true),
		onMap("onmapx(LEVEL)", "a level's column on the gmap or on the picture of `setmap`, or -1",
			func(c geom.Cell) int { return c.Col }),
		onMap("onmapy(LEVEL)", "a level's row, as for `onmapx`", func(c geom.Cell) int { return c.Row }),
	}
}
