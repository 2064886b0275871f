package words

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"lintel/internal/game/actors"
	"lintel/internal/game/sim"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/move"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

func sceneWords() []word {
	feature := func(name, doc string, bit actors.Features) []word {
		return []word{
			command("disable"+name, "switches off "+doc+", on this connection",
				func(h *host, _ gs1.Args) { h.env.Scene.Disable(bit) }),
			command("enable"+name, "switches "+doc+" on again",
				func(h *host, _ gs1.Args) { h.env.Scene.Enable(bit) }),
		}
	}
	all := func(usage, doc string) word {
		return variable(usage, doc, func(*host) float64 { return math.MaxUint16 }, nil)
	}
	focus := func(usage string, axis actors.Axis) word {
		return variable(usage, "the position that the camera looks at",
			func(h *host) float64 { return inTiles(h.focus(), axis) }, nil)
	}
	hide := func(usage, doc string, verb func(*sim.Looks, geom.Ticks)) word {
		return command(usage, doc, func(h *host, args gs1.Args) {
			if h.mayMovePlayer() {
				verb(&h.sim.Looks, duration(args.Number(0)))
			}
		})
	}
	return slices.Concat([]word{
		command("seteffect red,green,blue,alpha", "tints the view while the script runs; the lights shine through",
			func(h *host, args gs1.Args) { h.env.Scene.SetTint(h.turn.Actor(), tintOf(args)) }),
		command("unseteffect", "removes the tint of `seteffect`",
			func(h *host, _ gs1.Args) { h.env.Scene.ClearTint() }),
		truth("lighteffectsenabled", "always true", func(*host) bool { return true }).does(effect.TrueOnFoot),
		command("setbackpal IMAGE", "replaces the palette of a 256-colour tileset with that of another such image",
			func(h *host, args gs1.Args) { h.env.Scene.SetPalette(fileName(args, 0)) }),
		command("setletters IMAGE", "has signs written in the letters of an image, on this connection",
			func(h *host, args gs1.Args) { h.env.Scene.SetLetters(fileName(args, 0)) }).does(effect.ShowsImage),
		command("setfocus x,y", "has the camera look at a point, while the script runs",
			func(h *host, args gs1.Args) { h.env.Scene.SetFocus(h.turn.Actor(), h.mapPoint(args, 0)) }),
		command("resetfocus", "has the camera follow the player again",
			func(h *host, _ gs1.Args) { h.env.Scene.ClearFocus() }),
		truth("isfocused", "whether a script has the camera",
			func(h *host) bool {
				_, focused := h.env.Scene.Focus()
				return focused
			}),
		focus("focusx", actors.X),
		focus("focusy", actors.Y),
		command("showstats sum",
			"shows only some of the HUD: 1 weapon, 4 money, 8 bombs, 16 arrows, 32 hearts, 64 AP, 128 MP, 1024 players",
			func(h *host, args gs1.Args) { h.env.Scene.ShowOnly(actors.Stats(args.Int(0))) }),
		all("allstats", "the sum for `showstats` that shows everything"),
		command("enablefeatures sum",
			"leaves on only some: 1 map, 2 pause, 4 inventory, 16 drop, 32 next weapon, 64 chat, 128 speech, 512 names",
			func(h *host, args gs1.Args) { h.env.Scene.EnableOnly(actors.Features(args.Int(0))) }),
		all("allfeatures", "the sum for `enablefeatures` that enables everything"),
		command("replaceani OLD,NEW", "has the player show one gani in place of another, on this connection",
			(*host).replaceGani),
		hide("hideplayer seconds", "hides the player for a time, on this screen", (*sim.Looks).Hide),
		hide("hidesword seconds", "hides the player's sword for a time, on this screen", (*sim.Looks).HideSword),
	},
		feature("map", "the map", actors.MapFeature),
		feature("pause", "pausing", actors.PauseFeature),
		feature("selectweapons", "the inventory", actors.InventoryFeature),
	)
}

// tintOf reads the colour of seteffect. The oldest form of that has no alpha, and counts to 255.
func tintOf(args gs1.Args) color.NRGBA {
	const oldAlpha = 0x80
	if args.Len() > 3 {
		return effectColour(args, 0)
	}
	channel := func(i int) uint8 { return uint8(actors.Within(args.Number(i), 0xFF)) }
	if tint := (color.NRGBA{R: channel(0), G: channel(1), B: channel(2)}); tint != (color.NRGBA{}) {
		tint.A = oldAlpha
		return tint
	}
	return color.NRGBA{}
}

func (h *host) focus() geom.MapPoint {
	if at, ok := h.env.Scene.Focus(); ok {
		return at
	}
	return move.Centre(h.env.Player.Pos())
}

func (h *host) replaceGani(args gs1.Args) {
	name := func(i int) text.Name { return text.Name(strings.TrimSuffix(actors.Short(args.Text(i)), ".gani")) }
	if !h.sim.Looks.ReplaceGani(name(0), name(1)) {
		h.warn(fmt.Sprintf("A script's replaceani was not done: there are %d already.", sim.MaxGanis))
	}
}
