package gs1

import (
	"strings"

	"lintel/internal/game/figure"
	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/script"
	"lintel/internal/text"
)

func playerWords() []word {
	coordinate := func(usage string, axis int) word {
		return variable(usage, "in tiles within the NPC's level; after `setlevel`, within the destination",
			func(h *host) float64 { return axes(new(h.playerPos()))[axis].Tiles() },
			func(h *host, tiles float64) {
				pos := h.playerPos()
				*axes(&pos)[axis] = pixels(tiles)
				h.movePlayer(pos)
			})
	}
	says := func(usage, doc string, test func(chat, words string) bool) word {
		return function(usage, doc, func(h *host, args script.Args) script.Value {
			chat := strings.ToLower(h.player().Chat)
			words := strings.ToLower(text.Show(strings.TrimPrefix(args.Text(0), "0,")))
			return script.Bool(test(chat, words))
		}).on(sim.PlayerChats)
	}
	return []word{
		command("setlevel LEVEL", "warps the player, to the same position",
			func(h *host, args script.Args) { h.warpPlayer(args.Text(0), h.playerPos()) }),
		command("setlevel2 LEVEL,x,y", "warps the player; for a gmap, x and y are on the whole map",
			(*host).setLevel2),
		coordinate("playerx", 0),
		coordinate("playery", 1),
		variable("playerdir", "0 up, 1 left, 2 down or 3 right",
			(*host).playerFacing, (*host).turnPlayer),
		command("setplayerdir dir", "turns the player",
			func(h *host, args script.Args) { h.turnPlayer(args.Number(0)) }),
		command("freezeplayer seconds", "keeps the player from walking, for at most ten minutes",
			(*host).freezePlayer),
		variable("playerfreezetime", "the seconds left of that",
			func(h *host) float64 {
				return float64(max(h.self.FrozenUntil-h.world.Now, 0)) / float64(geom.Second)
			}, nil),
		command("say index", "shows one of the level's signs",
			(*host).say),
		command("say2 TEXT", "shows a sign with that text; `#b` breaks its lines",
			func(h *host, args script.Args) { h.sign = args.Text(0) }),
		says("playersays(TEXT)", "whether the player's chat is that; using it listens for `playerchats`",
			func(chat, words string) bool { return chat == words }),
		says("playersays2(TEXT)", "whether the chat contains that",
			strings.Contains),
		variable("playerrupees|playergralats", "the player's money",
			func(h *host) float64 { return float64(h.stats().Rupees) },
			func(h *host, n float64) {
				if h.person == nil {
					h.sim.SetRupees(h.cause(), within(n, packet.MaxRupees))
				}
			}),
		truth("playerswimming", "whether the player swims",
			func(h *host) bool { return h.player().Gani == figure.Swim }),
		truth("playerreading", "whether a sign is on screen",
			func(h *host) bool { return h.self.Reading.Text != "" }),
		truth("playeronline", "always true",
			func(*host) bool { return true }),
		function("keydown(dir)", "whether that direction is held; 4, 5 and 6 are the weapon, sword and grab keys",
			(*host).keyDown),
		function("hasweapon(NAME)", "whether the player has that weapon",
			func(h *host, args script.Args) script.Value {
				args.Spend(h.weapons)
				return script.Bool(h.self.Inventory.Has(args.Text(0)))
			}),

		array("playerscount", "how many players are in view",
			func(h *host, args script.Args) script.Value { return script.Int(len(h.players(args))) }, nil),
		object("players[index]", "one of them; 0 is this player, and the others can only be read", "player",
			(*host).playerNumbered),
		object("getplayer(ACCOUNT)", "the player in view with that account", "player",
			(*host).playerWithAccount),
	}
}

func (h *host) setLevel2(args script.Args) {
	const farthest = level.MaxMapSide * geom.LevelTiles
	at := func(i int) float64 { return min(max(args.Number(i), 0), farthest) }
	h.warpPlayer(args.Text(0), geom.At(at(1), at(2)))
}

func (h *host) freezePlayer(args script.Args) {
	const longest = 600 * int(geom.Second)
	if h.mayMovePlayer() {
		ticks := within(args.Number(0)*float64(geom.Second)+0.5, longest)
		h.sim.Freeze(h.cause(), geom.Ticks(ticks))
	}
}

func (h *host) say(args script.Args) {
	signs := h.npc.Level.Signs
	if i := args.Int(0); 0 <= i && i < len(signs) {
		h.sign = signs[i].Text
	}
}

func (h *host) keyDown(args script.Args) script.Value {
	const weaponKey, swordKey, grabKey = 4, 5, 6
	switch key := args.Int(0); {
	case 0 <= key && key <= int(geom.Right):
		return script.Bool(h.self.Held.Has(geom.Dir(key)))
	case key == weaponKey:
		return script.Bool(h.self.Buttons.Has(player.WeaponButton))
	case key == grabKey:
		return script.Bool(h.self.Buttons.Has(player.GrabButton))
	case key == swordKey:
		return script.Bool(h.self.Buttons.Has(player.SwordButton))
	}
	return script.Bool(false)
}

// setPlayer changes one of the player's own props.
func (h *host) setPlayer(prop packet.PlayerProp) {
	if h.person == nil {
		h.sim.SetProps(h.cause(), prop)
	}
}

// players lists those in view. The first is nil, which stands for this client's own player.
func (h *host) players(args script.Args) []*player.Other {
	args.Spend(len(h.sim.Others.All()))
	inView := []*player.Other{nil}
	for _, person := range h.sim.Others.All() {
		if person.InView {
			inView = append(inView, person)
		}
	}
	return inView
}

func (h *host) playerNumbered(args script.Args) *host {
	all := h.players(args)
	if i := args.Int(0); 0 <= i && i < len(all) {
		return &host{actor: h.actor, person: all[i]}
	}
	return nil
}

func (h *host) playerWithAccount(args script.Args) *host {
	for _, person := range h.players(args) {
		other := &host{actor: h.actor, person: person}
		if strings.EqualFold(other.account(), text.Show(args.Text(0))) {
			return other
		}
	}
	return nil
}

func (h *host) player() *figure.Figure {
	if h.person != nil {
		return &h.person.Figure
	}
	return &h.self.Figure
}

func (h *host) account() string {
	if h.person != nil {
		return h.person.Account
	}
	return h.self.Account
}

func (h *host) playerPos() geom.Point {
	switch {
	case h.person != nil:
		return h.person.Shown.In(h.cell())
	case h.warp != nil:
		return h.warp.Pos
	}
	return h.pos.In(h.cell())
}

func (h *host) playerFacing() float64 {
	if h.person != nil {
		return float64(h.person.Facing)
	}
	return float64(h.self.Body.Facing)
}

func (h *host) mayMovePlayer() bool { return h.person == nil && !h.acting.running.playerLeft }

func (h *host) turnPlayer(dir float64) {
	if h.mayMovePlayer() {
		h.self.Body.Facing = direction(dir)
	}
}

func direction(n float64) geom.Dir { return geom.Dir(int(min(max(n, -1e6), 1e6)) & 3) }

func (h *host) movePlayer(to geom.Point) {
	switch {
	case !h.mayMovePlayer():
	case h.warp != nil:
		h.warp.Pos = to
	default:
		h.pos = to.On(h.cell())
	}
}

// warpPlayer takes effect when the tick's scripts have run, since they may still set the position.
func (h *host) warpPlayer(name string, pos geom.Point) {
	if h.mayMovePlayer() && name != "" && len(name) <= wire.MaxG1 {
		h.warp = &level.Place{Level: text.Name(name), Pos: pos}
	}
}

// takeWarp is the warp that scripts have asked for, once it is allowed. For a gmap it finds the segment,
// since not every server takes a map's name.
func (r *Runner) takeWarp() (to level.Place, ok bool) {
	if r.warp == nil || !r.sim.Travel.MayWarp() {
		return to, false
	}
	to = *r.warp
	if to.Level.IsMap() {
		if r.loadMap(to.Level) {
			return to, false
		}
		if place, ok := r.world.PlaceOnMap(to); ok {
			to = place
		}
	}
	to.Pos = to.Pos.Clamp()
	if !r.warpLimit.Take(r.world.Now) {
		return to, false
	}
	r.warp = nil
	return to, true
}
