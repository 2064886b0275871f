package words

import (
	"slices"

	"lintel/internal/game/actors"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/script/gs1"
)

func inputWords() []word {
	button := func(usage, doc string, bit player.MouseButtons) word {
		return truth(usage, doc, func(h *host) bool { return h.self.Devices.Mouse&bit != 0 })
	}
	view := func(usage, doc string, get func(*player.Devices) float64) word {
		return variable(usage, doc, func(h *host) float64 { return get(h.watchView()) }, nil)
	}
	toScreen := func(usage, doc string, axis actors.Axis) word {
		return function(usage, doc, func(h *host, args gs1.Args) gs1.Value {
			return gs1.Int(pixelsFar(args.Number(int(axis)) - inTiles(h.watchView().View.Corner, axis)))
		})
	}
	toWorld := func(usage, doc string, axis actors.Axis) word {
		return function(usage, doc, func(h *host, args gs1.Args) gs1.Value {
			return gs1.Number(inTiles(h.watchView().View.Corner, axis) + args.Number(int(axis))/float64(geom.TileSize))
		})
	}
	return []word{
		condition("keypressed", "a key goes down; `#p(0)` is its code, and `#p(1)` what it types", sim.KeyPressed),
		condition("mousedown", "a button of the mouse goes down", sim.MouseDown),
		condition("mouseup", "one comes up", sim.MouseUp),
		condition("mousewheel", "its wheel turns", sim.MouseWheel),
		function("keydown(dir)",
			"whether that direction is held, also by a frozen player; "+
				"4 to 10 are the keys for weapon, sword, grab, map, chat, inventory and pause",
			(*host).keyDown),
		function("keydown2(code,anyhow)",
			"whether the key with a Windows code is held; unless anyhow is true, without Shift, Ctrl or Alt",
			(*host).keyCodeDown),
		function("keycode(LETTER)", "the code of the key that types a character",
			func(_ *host, args gs1.Args) gs1.Value { return gs1.Int(player.CodeOf(args.Text(0))) }),
		button("leftmousebutton", "whether that button is held", player.LeftMouse),
		button("middlemousebutton", "the same", player.MiddleMouse),
		button("rightmousebutton", "the same", player.RightMouse),
		variable("mousebuttons", "the sum of those that are: 1 left, 2 middle, 4 right",
			func(h *host) float64 { return float64(h.self.Devices.Mouse) }, nil),
		array("mousewheeldelta", "during `mousewheel`, the notches upwards", (*host).wheelDelta, nil),
		view("mousex", "the pointer's position, in tiles", func(d *player.Devices) float64 { return d.Pointed().X.Tiles() }),
		view("mousey", "the same", func(d *player.Devices) float64 { return d.Pointed().Y.Tiles() }),
		view("mousescreenx", "its position on the screen", func(d *player.Devices) float64 { return float64(d.Pointer.X) }),
		view("mousescreeny", "the same", func(d *player.Devices) float64 { return float64(d.Pointer.Y) }),
		variable("screenwidth", "in pixels, before the player's zoom",
			func(h *host) float64 { return float64(h.self.Devices.View.Size.X) }, nil),
		variable("screenheight", "the same",
			func(h *host) float64 { return float64(h.self.Devices.View.Size.Y) }, nil),
		toScreen("screenx(x,y)", "where on the screen a position is", actors.X),
		toScreen("screeny(x,y)", "the same", actors.Y),
		toWorld("worldx(x,y)", "the position at a point of the screen", actors.X),
		toWorld("worldy(x,y)", "the same", actors.Y),
		truth("playermap", "whether the map is open", func(h *host) bool { return h.self.Devices.MapOpen }),
	}
}

// pixelsFar is pixels for a distance that no packet need hold.
func pixelsFar(tiles float64) int { return int(geom.FromTiles(nearby(tiles))) }

func (h *host) keyDown(args gs1.Args) gs1.Value {
	const firstButton, firstMenu, last = 4, 7, 10
	switch key := args.Int(0); {
	case key < 0 || key > last:
		return gs1.Bool(false)
	case key < firstButton:
		return gs1.Bool(h.self.Keys.Has(geom.Dir(key)))
	case key < firstMenu:
		buttons := [...]player.Buttons{player.WeaponButton, player.SwordButton, player.GrabButton}
		return gs1.Bool(h.self.Buttons.Has(buttons[key-firstButton]))
	default:
		return gs1.Bool(h.self.Devices.Menus&(1<<(key-firstMenu)) != 0)
	}
}

func (h *host) keyCodeDown(args gs1.Args) gs1.Value {
	isWanted := func(key player.KeyCode) bool { return int(key) == args.Int(0) }
	changesIt := func(key player.KeyCode) bool { return player.ShiftKey <= key && key <= player.AltKey && !isWanted(key) }
	keys := h.self.Devices.Keys
	anyhow := args.Number(1) != 0
	return gs1.Bool(slices.ContainsFunc(keys, isWanted) && (anyhow || !slices.ContainsFunc(keys, changesIt)))
}

func (*host) wheelDelta(args gs1.Args) gs1.Value {
	const most = 1000
	if !args.RunsFor(sim.MouseWheel) || len(args.EventArgs()) == 0 {
		return gs1.Value{}
	}
	return gs1.Number(text.Number(args.EventArgs()[0], -most, most))
}

// watchView returns the devices, for a word that reads the pointer or the camera.
func (h *host) watchView() *player.Devices {
	h.env.Scene.WatchView()
	return &h.self.Devices
}
