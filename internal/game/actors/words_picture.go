package actors

import (
	"fmt"
	"image/color"
	"math"
	"strings"

	"lintel/internal/game/world"
	"lintel/internal/media/gani"
	"lintel/internal/net/packet"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

func pictureWords() []word {
	change := func(usage, doc string, do func(*world.Picture, gs1.Args)) word {
		return command(usage, doc, func(h *host, args gs1.Args) {
			if i, found := h.npc.Pictures.Search(args.Int(0)); found {
				do(&h.npc.Pictures[i], args)
			}
		})
	}
	return []word{
		command("showimg index,IMAGE,x,y", "shows a picture: an image, `@font@style@text`, `&dir,gani` or `#2,x,y,…`",
			func(h *host, args gs1.Args) { h.showPicture(args, args.Text(1), placeAt(args, 2), 0) }).withSignCodes().
			does(effect.ShowsImage),
		command("showimg2 index,IMAGE,x,y,z", "the same, raised by z",
			func(h *host, args gs1.Args) {
				h.showPicture(args, args.Text(1), placeAt(args, 2), args.Number(4))
			}).withSignCodes().does(effect.ShowsImage),
		command("showani index,x,y,dir,GANI", "shows a gani, which may be followed by its parameters",
			func(h *host, args gs1.Args) { h.showPicture(args, ganiSource(args, 3), placeAt(args, 1), 0) }),
		command("showani2 index,x,y,z,dir,GANI", "the same, raised by z",
			func(h *host, args gs1.Args) {
				h.showPicture(args, ganiSource(args, 4), placeAt(args, 1), args.Number(3))
			}),
		command("showtext index,x,y,FONT,STYLE,TEXT",
			"shows text; the style has any of `b`old, `i`talic, `u`nderlined, `s`truck out, `c`entred and `r`ight",
			func(h *host, args gs1.Args) {
				h.showPicture(args, textSource(args, 3), placeAt(args, 1), 0)
			}).withSignCodes(),
		command("showtext2 index,x,y,z,FONT,STYLE,TEXT", "the same, raised by z",
			func(h *host, args gs1.Args) {
				h.showPicture(args, textSource(args, 4), placeAt(args, 1), args.Number(3))
			}).withSignCodes(),
		command("showpoly index,corners{}", "shows a polygon from pairs of x and y, or a line from two pairs",
			func(h *host, args gs1.Args) { h.showPolygon(args, 2) }),
		command("showpoly2 index,corners{}", "the same, from x, y and z",
			func(h *host, args gs1.Args) { h.showPolygon(args, 3) }),
		command("hideimg index", "removes a picture",
			func(h *host, args gs1.Args) { h.hidePictures(args, args.Int(0), args.Int(0)) }),
		command("hideimgs first,last", "removes several",
			func(h *host, args gs1.Args) { h.hidePictures(args, args.Int(0), args.Int(1)) }),
		change("changeimgpart index,x,y,width,height", "shows only a part of its image",
			func(p *world.Picture, args gs1.Args) { p.Part = part(args, 1) }),
		change("changeimgvis index,layer",
			"puts it under (0), among (1) or over (2) players, or with the lights (3); from 4 on it is on the screen, in pixels",
			func(p *world.Picture, args gs1.Args) { p.Layer = world.Layer(within(args.Number(1), math.MaxUint8)) }),
		change("changeimgcolors index,red,green,blue,alpha", "colours it, as `setcoloreffect` does an NPC",
			func(p *world.Picture, args gs1.Args) { p.Effect.Colour = effectColour(args, 1) }),
		change("changeimgzoom index,zoom", "enlarges an image or a gani about its middle, or text from its position",
			func(p *world.Picture, args gs1.Args) { p.Effect.Zoom = effectZoom(args.Number(1)) }),
		change("changeimgmode index,mode", "mixes it in, as `seteffectmode` does an NPC",
			func(p *world.Picture, args gs1.Args) { p.Effect.Mode = effectMode(args.Number(1)) }),

		command("drawaslight", "draws the NPC over all else in the level",
			func(h *host, _ gs1.Args) { h.npc.Depth = world.Light }).does(effect.DrawsAsLight),
		command("drawovertrees", "draws it among the players again",
			func(h *host, _ gs1.Args) { h.setVisibility(layerBits, 0) }),
		command("setcoloreffect red,green,blue,alpha", "multiplies its colours by numbers from 0 to 1",
			func(h *host, args gs1.Args) { h.npc.Effect.Colour = effectColour(args, 0) }).does(effect.Tints),
		command("seteffectmode mode", "has it added as light if its alpha is below 1 (0), seen through (1) or subtracted (2)",
			func(h *host, args gs1.Args) { h.npc.Effect.Mode = effectMode(args.Number(0)) }),
		command("setzoomeffect zoom", "draws it larger or smaller about its middle; it blocks as before",
			func(h *host, args gs1.Args) { h.npc.Effect.Zoom = effectZoom(args.Number(0)) }),
	}
}

// placeAt reads x and y, starting at the argument with the index first. They may turn out to be pixels.
func placeAt(args gs1.Args, first int) world.Spot {
	return world.Spot{X: nearby(args.Number(first)), Y: nearby(args.Number(first + 1))}
}

func nearby(n float64) float64 {
	const farthest = 1 << 16
	return min(max(n, -farthest), farthest)
}

func ganiSource(args gs1.Args, first int) string {
	return fmt.Sprintf("&%d,%s", direction(args.Number(first)), args.Text(first+1))
}

func textSource(args gs1.Args, first int) string {
	setting := func(i int) string { return strings.ReplaceAll(short(args.Text(first+i)), "@", "") }
	return "@" + setting(0) + "@" + setting(1) + "@" + args.Text(first+2)
}

func effectColour(args gs1.Args, first int) color.NRGBA {
	channel := func(i int) uint8 { return uint8(within(args.Number(first+i)*0xFF, 0xFF)) }
	return color.NRGBA{channel(0), channel(1), channel(2), channel(3)}
}

func effectZoom(n float64) float64 { return min(max(n, 0), world.MaxZoom) }

func effectMode(n float64) gani.Mode { return gani.Mode(within(n, int(gani.Subtracting))) }

func (h *host) showPolygon(args gs1.Args, dimensions int) {
	source := world.PolygonSource(dimensions, args.Array(1))
	args.Spend(len(source))
	h.showPicture(args, source, world.Spot{}, 0)
}

func (h *host) showPicture(args gs1.Args, source string, at world.Spot, z float64) {
	before := len(h.npc.Pictures)
	if h.pictures == MaxPictures {
		args.Spend(len(h.actors) - len(h.Runner.active))
		h.forgetPicturesLeft()
	}
	p := h.pictures.at(&h.npc.Pictures, args.Int(0))
	if p == nil {
		args.Spend(makeSteps)
		h.warn(h.acting.running.trigger, tooManyPictures())
		return
	}
	if i, _ := h.npc.Pictures.Search(p.Index); len(h.npc.Pictures) > before {
		args.Spend(before - i) // Those after it were moved.
	}
	if source != p.Source {
		args.Spend(len(source) / 2)
		p.Show(world.ParseSubject(source), h.world.Now)
	}
	p.At = at
	p.Z = nearby(z)
	// What every client's script shows alike would otherwise be seen once for each player.
	isOursAlone := h.npc.IsWeapon || h.acting.running.trigger == playerAction
	p.Shared = isOursAlone && p.Index >= 0 && p.Index < packet.SharedPictures
}

func (h *host) hidePictures(args gs1.Args, first, last int) {
	before := len(h.npc.Pictures)
	h.pictures.remove(&h.npc.Pictures, first, last)
	if len(h.npc.Pictures) < before {
		args.Spend(before / 4)
	}
}
