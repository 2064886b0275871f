package render

import (
	"image"
	"image/color"

	"lintel/internal/game"
	"lintel/internal/game/world"
	"lintel/internal/geom"
	"lintel/internal/ui"
)

func depthOf(layer world.Depth, bottom geom.Px) geom.Px {
	return [...]geom.Px{world.Among: bottom, world.Over: overAll, world.Under: underAll}[layer]
}

func (r *Renderer) addNPC(camera Camera, g *game.Game, npc *world.NPC) {
	r.addPictures(camera, npc, g.Now())
	pos := npc.MapPos()
	layer := r.carriers.layerOf(npc)
	library := r.art.library
	switch {
	case npc.Hidden || npc.Image == "" || !camera.Near(pos, geom.LevelSize/2):
	case npc.IsCharacter():
		r.addPerson(g, &npc.Figure, plainPose(pos, depthOf(layer, feetOf(pos))))
	case library.Image(npc.Image) != nil:
		r.addImage(library.Frame(npc.Image, g.Now()), npc.Part, pos, layer, npc.Glow)
	case !library.Pending(npc.Image) && npc.Glow == color.NRGBA{}:
		standIn := r.guesses.standInFor(g.World(), npc)
		r.addCell(r.art.builtIn("npc.png"), int(standIn), pos, depthOf(layer, pos.Y+thingSize))
	}
}

func (r *Renderer) addPictures(camera Camera, npc *world.NPC, now geom.Ticks) {
	_, cell := npc.Level.Area()
	for _, picture := range npc.Pictures {
		if pos := picture.Pos.On(cell); !picture.OnScreen && camera.Near(pos, geom.LevelSize/2) {
			if source := r.art.library.Frame(picture.Image, now); source != nil {
				r.addImage(source, picture.Part, pos, picture.Depth, color.NRGBA{})
			}
		}
	}
}

func (r *Renderer) addImage(
	source *image.NRGBA, part image.Rectangle, pos geom.MapPoint, layer world.Depth, glow color.NRGBA,
) {
	if part.Empty() {
		part = source.Rect
	}
	s := sprite{
		cutout: cutout{source: source, part: part},
		at:     pos,
		tint:   ui.White.NRGBA(),
		zoom:   1,
		depth:  depthOf(layer, pos.Y+geom.Px(part.Dy())),
	}
	if glow != (color.NRGBA{}) {
		s.tint = glow
		s.blend = ui.Light
	}
	r.sprites.add(s)
}
