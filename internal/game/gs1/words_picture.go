package gs1

import (
	"slices"
	"strings"

	"lintel/internal/game/world"
	"lintel/internal/script"
	"lintel/internal/text"
)

// MaxPictures is how many all NPCs together may show.
const MaxPictures = 10_000

func pictureWords() []word {
	change := func(usage, doc string, do func(*world.Picture, script.Args)) word {
		return command(usage, doc, func(h *host, args script.Args) {
			if i := h.picture(args); i >= 0 {
				do(&h.npc.Pictures[i], args)
			}
		})
	}
	return []word{
		command("showimg index,IMAGE,x,y", "shows an image, or the text after an `@`, to this player",
			(*host).showPicture),
		command("hideimg index", "removes it",
			func(h *host, args script.Args) { h.hidePictures(args, args.Int(0), args.Int(0)) }),
		command("hideimgs first,last", "removes several",
			func(h *host, args script.Args) { h.hidePictures(args, args.Int(0), args.Int(1)) }),
		change("changeimgpart index,x,y,width,height", "shows only a part of it",
			func(p *world.Picture, args script.Args) { p.Part = part(args, 1) }),
		change("changeimgvis index,layer",
			"puts it under (0), among (1) or over (2) players; from 4 on it is not drawn",
			setLayer),
	}
}

func setLayer(p *world.Picture, args script.Args) {
	p.Depth = [...]world.Depth{world.Under, world.Among, world.Over}[within(args.Number(1), 2)]
	p.OnScreen = args.Int(1) >= 4
}

func (a *actor) setPictures(pictures []world.Picture) {
	a.pictures += len(pictures) - len(a.npc.Pictures)
	a.npc.Pictures = pictures
}

// picture finds the one whose index is the first argument, or gives -1.
func (h *host) picture(args script.Args) int {
	args.Spend(len(h.npc.Pictures) / 4)
	return slices.IndexFunc(h.npc.Pictures, func(p world.Picture) bool { return p.Index == args.Int(0) })
}

func (h *host) showPicture(args script.Args) {
	i := h.picture(args)
	if i < 0 {
		i = len(h.npc.Pictures)
		if h.pictures >= MaxPictures {
			return
		}
		h.setPictures(append(h.npc.Pictures, world.Picture{Index: args.Int(0), Depth: world.Over}))
	}
	picture := &h.npc.Pictures[i]
	name := short(args.Text(1))
	picture.Image = text.Name(name)
	picture.Text = ""
	picture.Pos = point(args, 2)
	if strings.HasPrefix(name, "@") { // It may be @font@style@text.
		parts := strings.SplitN(name, "@", 4)
		picture.Image = ""
		picture.Text = text.Show(parts[len(parts)-1])
	}
}

func (h *host) hidePictures(args script.Args, first, last int) {
	args.Spend(len(h.npc.Pictures) / 4)
	inRange := func(p world.Picture) bool { return first <= p.Index && p.Index <= last }
	h.setPictures(slices.DeleteFunc(h.npc.Pictures, inRange))
}
