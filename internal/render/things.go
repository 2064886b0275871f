package render

import (
	"image"

	"lintel/internal/game"
	"lintel/internal/game/figure"
	"lintel/internal/game/sim"
	"lintel/internal/game/world"
	"lintel/internal/gani"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/move"
	"lintel/internal/ui"
)

const (
	// thingSize is the side of a cell in a sheet of stand-ins.
	thingSize = 32
	// figureReach is how far from its position a figure is taken to draw.
	figureReach = 8 * geom.TileSize
	// maxSprites bounds a frame, whatever a server puts in view.
	maxSprites = 20_000

	underAll geom.Px = -1 << 30
	overAll  geom.Px = 1 << 30
)

// addThings collects all that stands on the tiles in view.
func (r *Renderer) addThings(camera Camera, g *game.Game, area *world.Area) {
	for cell := range geom.Cells(camera.Cells(geom.LevelSize / 2)) {
		l := area.At(cell)
		if l == nil {
			continue
		}
		for entity := range g.Entities(l) {
			r.addEntity(entity, g.Now())
		}
		for _, npc := range l.NPCs {
			r.addNPC(camera, g, npc)
		}
	}
}

func (r *Renderer) addEntity(entity sim.Entity, now geom.Ticks) {
	if look := entity.Look(now); look.Sheet != "" {
		box := entity.Box()
		r.sprites.addPlain(r.art.builtIn(string(look.Sheet)), look.Part, box.Corner, depthOf(look.Depth, box.Last().Y))
	}
}

func (r *Renderer) addPeople(camera Camera, g *game.Game) {
	const hopHeight = 20
	pos := g.Walker().Pos
	if progress, hopping := g.Walker().Hopping(); hopping {
		lifted := pos.Add(geom.Offset{Y: -geom.Px(4 * hopHeight * progress * (1 - progress))})
		r.addFigure(g, &g.Player().Figure, lifted, feetOf(pos))
	} else {
		r.addWalker(g, &g.Player().Figure, pos)
	}
	for weapon := range g.Scripts().Weapons() {
		r.addPictures(camera, weapon, g.Now())
	}
	for _, person := range g.Others() {
		if person.InView && !person.Hidden && camera.Near(person.Shown, figureReach) {
			r.addWalker(g, &person.Figure, person.Shown)
		}
	}
}

func feetOf(pos geom.MapPoint) geom.Px { return pos.Y + move.BodyTop + move.BodySize }

// addWalker is a figure with ripples or grass round its feet, where it stands in them.
func (r *Renderer) addWalker(g *game.Game, f *figure.Figure, pos geom.MapPoint) {
	r.addFigure(g, f, pos, feetOf(pos))
	row := 0
	switch g.Area().TypeAt(move.Centre(pos).Add(geom.Offset{Y: geom.HalfTile})) {
	case level.ShallowWater, level.ShallowLava:
	case level.TallGrass, level.LavaGrass:
		row = 1
	default:
		return
	}
	if f.Gani != figure.Swim {
		src := ui.Box(image.Pt(int(g.Now()/12%2)*thingSize, row*thingSize/2), image.Pt(thingSize, thingSize/2))
		r.sprites.addPlain(r.art.builtIn("wade.png"), src, pos.Add(geom.Offset{X: move.BodyLeft, Y: 33}), feetOf(pos))
	}
}

func (r *Renderer) addFigure(g *game.Game, f *figure.Figure, pos geom.MapPoint, depth geom.Px) {
	if r.sprites.full() {
		return
	}
	animation, age := r.art.library.Playing(f.Gani, g.Now()-f.Since)
	r.sprites.parts = animation.AppendParts(r.sprites.parts[:0], age, f.Facing, &f.Look)
	r.sprites.partsSeen += len(r.sprites.parts)
	for _, part := range r.sprites.parts {
		source := r.art.library.PartImage(part, g.Now())
		if source == nil {
			continue
		}
		s := sprite{
			cutout: cutout{source: source, part: part.Rect},
			at:     pos.Add(part.At),
			tint:   part.Tint,
			zoom:   part.Zoom,
			depth:  depth,
		}
		if part.Source == gani.Body {
			s.isBody = true
			s.colours = f.Colours
		}
		r.sprites.add(s)
	}
}

func (r *Renderer) addCell(sheet *image.NRGBA, n int, pos geom.MapPoint, depth geom.Px) {
	r.sprites.addPlain(sheet, ui.Box(image.Pt(n*thingSize, 0), image.Pt(thingSize, thingSize)), pos, depth)
}
