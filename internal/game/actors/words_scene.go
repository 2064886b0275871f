package actors

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/move"
	"lintel/internal/game/player"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// MaxGanis is how many of the player's ganis may be replaced.
const MaxGanis = 64

func sceneWords() []word {
	feature := func(name, doc string, bit Features) []word {
		return []word{
			command("disable"+name, "switches off "+doc+", on this connection",
				func(h *host, _ gs1.Args) { h.scene.Disabled |= bit }),
			command("enable"+name, "switches that on again",
				func(h *host, _ gs1.Args) { h.scene.Disabled &^= bit }),
		}
	}
	all := func(usage, doc string) word {
		return variable(usage, doc, func(*host) float64 { return math.MaxUint16 }, nil)
	}
	focus := func(usage string, axis int) word {
		return variable(usage, "what the camera looks at", func(h *host) float64 { return inTiles(h.focus())[axis] }, nil)
	}
	hide := func(usage, doc string, until func(*player.Player) *geom.Ticks) word {
		return command(usage, doc, func(h *host, args gs1.Args) {
			if h.mayMovePlayer() {
				*until(h.self) = h.world.Now + duration(args.Number(0))
			}
		})
	}
	return slices.Concat([]word{
		command("seteffect red,green,blue,alpha", "tints the view while the script runs; the lights shine through",
			func(h *host, args gs1.Args) { h.scene.tint.take(h.acting, tintOf(args)) }),
		command("unseteffect", "ends that",
			func(h *host, _ gs1.Args) { h.scene.tint = claim[color.NRGBA]{} }),
		truth("lighteffectsenabled", "always true", func(*host) bool { return true }),
		command("setbackpal IMAGE", "gives a tileset of 256 colours those of another such image",
			func(h *host, args gs1.Args) { h.scene.Palette = text.Name(short(args.Text(0))) }),
		command("setletters IMAGE", "has signs written in the letters of an image, on this connection",
			func(h *host, args gs1.Args) { h.scene.Letters = text.Name(short(args.Text(0))) }).does(effect.ShowsImage),
		command("setfocus x,y", "has the camera look at a point, while the script runs",
			func(h *host, args gs1.Args) { h.scene.focus.take(h.acting, h.mapPoint(args, 0)) }),
		command("resetfocus", "has it follow the player again",
			func(h *host, _ gs1.Args) { h.scene.focus = claim[geom.MapPoint]{} }),
		truth("isfocused", "whether a script has the camera", func(h *host) bool { return h.scene.focus.by != nil }),
		focus("focusx", 0),
		focus("focusy", 1),
		command("showstats sum",
			"shows only some of the HUD: 1 weapon, 4 money, 8 bombs, 16 arrows, 32 hearts, 64 AP, 128 MP, 1024 players",
			func(h *host, args gs1.Args) { h.scene.HiddenStats = ^Stats(args.Int(0)) }),
		all("allstats", "the sum of them all"),
		command("enablefeatures sum",
			"leaves on only some: 1 map, 2 pause, 4 inventory, 16 drop, 32 next weapon, 64 chat, 128 speech, 512 names",
			func(h *host, args gs1.Args) { h.scene.Disabled = ^Features(args.Int(0)) }),
		all("allfeatures", "the sum of them all"),
		command("replaceani OLD,NEW", "has the player show one gani in place of another, on this connection",
			(*host).replaceGani),
		hide("hideplayer seconds", "hides the player for a time, on this screen",
			func(p *player.Player) *geom.Ticks { return &p.UnseenUntil }),
		hide("hidesword seconds", "the same for their sword",
			func(p *player.Player) *geom.Ticks { return &p.SheathedUntil }),
	},
		feature("map", "the map", MapFeature),
		feature("pause", "pausing", PauseFeature),
		feature("selectweapons", "the inventory", InventoryFeature),
	)
}

// tintOf also reads the oldest form, which has no alpha and counts to 255.
func tintOf(args gs1.Args) color.NRGBA {
	const oldAlpha = 0x80
	if args.Len() > 3 {
		return effectColour(args, 0)
	}
	channel := func(i int) uint8 { return uint8(within(args.Number(i), 0xFF)) }
	if tint := (color.NRGBA{R: channel(0), G: channel(1), B: channel(2)}); tint != (color.NRGBA{}) {
		tint.A = oldAlpha
		return tint
	}
	return color.NRGBA{}
}

func (h *host) focus() geom.MapPoint {
	if at, ok := h.scene.Focus(); ok {
		return at
	}
	return move.Centre(h.pos)
}

func (h *host) replaceGani(args gs1.Args) {
	name := func(i int) text.Name { return text.Name(strings.TrimSuffix(short(args.Text(i)), ".gani")) }
	ganis := h.self.Ganis
	delete(ganis, name(0).Key())
	switch {
	case name(1) == "" || name(1).Is(name(0)):
	case len(ganis) == MaxGanis:
		h.warn(h.acting.running.trigger, fmt.Sprintf("A script's replaceani was not done: there are %d already.", MaxGanis))
	default:
		ganis[name(0).Key()] = name(1)
	}
}
