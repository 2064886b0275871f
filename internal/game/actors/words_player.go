package actors

import (
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/figure"
	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

func playerWords() []word {
	coordinate := func(usage string, axis int) word {
		return variable(usage, "in tiles; after `setlevel`, within the destination; while attached, from the NPC's corner",
			func(h *host) float64 { return h.playerCorner()[axis] + axes(new(h.playerPos()))[axis].Tiles() },
			func(h *host, tiles float64) { h.setPlayerAxis(axis, tiles) })
	}
	says := func(usage, doc string, test func(chat, words string) bool) word {
		return function(usage, doc, func(h *host, args gs1.Args) gs1.Value {
			chat := strings.ToLower(h.chatOf(h.player(), args))
			words := strings.ToLower(text.Show(strings.TrimPrefix(args.Text(0), "0,")))
			return gs1.Bool(test(chat, words))
		}).on(sim.PlayerChats)
	}
	return []word{
		command("setlevel LEVEL", "warps the player, to the same position",
			func(h *host, args gs1.Args) { h.warpPlayer(args.Text(0), h.playerPos()) }).does(effect.WarpsPlayer),
		command("setlevel2 LEVEL,x,y", "warps the player; for a gmap, x and y are on the whole map",
			(*host).setLevel2).does(effect.WarpsPlayer),
		coordinate("playerx", 0).does(effect.SetsPlayerX).inGS2("player.x"),
		coordinate("playery", 1).does(effect.SetsPlayerY).inGS2("player.y"),
		command("setplayerx x", "sets `playerx`",
			func(h *host, args gs1.Args) { h.setPlayerAxis(0, args.Number(0)) }).does(effect.SetsPlayerX),
		command("setplayery y", "sets `playery`",
			func(h *host, args gs1.Args) { h.setPlayerAxis(1, args.Number(0)) }).does(effect.SetsPlayerY),
		variable("playerz", "how many tiles above the ground the player is drawn, on this screen",
			func(h *host) float64 { return h.player().Height.Tiles() },
			func(h *host, tiles float64) {
				if h.mayMovePlayer() {
					h.self.Height = height(tiles)
				}
			}),
		variable("playerdir", "0 up, 1 left, 2 down or 3 right",
			(*host).playerFacing, (*host).turnPlayer),
		command("setplayerdir dir", "turns the player",
			func(h *host, args gs1.Args) { h.turnPlayer(args.Number(0)) }),
		command("freezeplayer seconds", "keeps the player from walking, for at most ten minutes",
			(*host).freezePlayer),
		variable("playerfreezetime", "the seconds left of that, or -1",
			func(h *host) float64 {
				if left := h.self.FrozenUntil - h.world.Now; left > 0 {
					return left.Seconds()
				}
				return -1
			}, nil),
		command("say index", "shows one of the level's signs",
			(*host).say),
		command("say2 TEXT", "shows a sign with that text; `#b` breaks its lines",
			func(h *host, args gs1.Args) { h.sign = args.Text(0) }).withSignCodes(),
		says("playersays(TEXT)", "whether the player's chat is that; using it listens for `playerchats`",
			func(chat, words string) bool { return chat == words }).phrased(`the player says "%s"`),
		says("playersays2(TEXT)", "whether the chat contains that",
			strings.Contains),
		variable("playerrupees|playergralats", "the player's money",
			func(h *host) float64 { return float64(h.stats().Rupees) },
			func(h *host, n float64) {
				if h.person == nil {
					h.sim.Account.SetRupees(h.cause(), within(n, packet.MaxRupees))
				}
			}),
		truth("playerswimming", "whether the player swims",
			func(h *host) bool { return h.player().Gani == h.self.GaniFor(figure.Swim) }),
		truth("playerreading", "whether a sign is on screen",
			func(h *host) bool { return h.self.Reading.Text != "" }),
		truth("playeronline", "always true",
			func(*host) bool { return true }),
		function("hasweapon(NAME)", "whether the player has that weapon",
			func(h *host, args gs1.Args) gs1.Value {
				args.Spend(h.weapons)
				return gs1.Bool(h.self.Inventory.Has(args.Text(0)))
			}).phrased("the player has the weapon %s"),

		array("playerscount", "how many players are in view",
			func(h *host, args gs1.Args) gs1.Value { return gs1.Int(len(h.players(args))) }, nil),
		object("players[index]", "one of them; 0 is this player, and the others can only be read", "player",
			(*host).playerNumbered).does(effect.MayMovePlayer),
		object("getplayer(ACCOUNT)", "the player in view with that account", "player",
			(*host).playerWithAccount),
	}
}

func (h *host) setLevel2(args gs1.Args) {
	const farthest = level.MaxMapSide * geom.LevelTiles
	at := func(i int) float64 { return min(max(args.Number(i), 0), farthest) }
	h.warpPlayer(args.Text(0), geom.At(at(1), at(2)))
}

func (h *host) freezePlayer(args gs1.Args) {
	if h.mayMovePlayer() {
		h.sim.Walking.Freeze(h.cause(), duration(args.Number(0)))
	}
}

// duration is a script's seconds, up to ten minutes.
func duration(seconds float64) geom.Ticks {
	const longest = 600 * int(geom.Second)
	return geom.Ticks(within(seconds*float64(geom.Second)+0.5, longest))
}

func (h *host) say(args gs1.Args) {
	signs := h.npc.Level.Signs
	if i := args.Int(0); 0 <= i && i < len(signs) {
		h.sign = signs[i].Text
	}
}

// setPlayer changes one of the player's own props.
func (h *host) setPlayer(prop packet.PlayerProp) {
	if h.person == nil {
		h.sim.Account.SetProps(h.cause(), prop)
	}
}

// players lists those in view. The first is nil, which stands for this client's own player.
func (h *host) players(args gs1.Args) []*player.Other {
	args.Spend(len(h.sim.Others.All()))
	inView := []*player.Other{nil}
	for _, person := range h.sim.Others.All() {
		if person.InView {
			inView = append(inView, person)
		}
	}
	return inView
}

func (h *host) playerNumbered(args gs1.Args) *host {
	all := h.players(args)
	if i := args.Int(0); 0 <= i && i < len(all) {
		return &host{actor: h.actor, person: all[i]}
	}
	return nil
}

func (h *host) playerWithAccount(args gs1.Args) *host {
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

// chatOf is what someone says, who may be nil. Shops test the chat outside any event, and must not sell again when
// they are touched or a flag changes. So such a test finds each of the player's lines in one run only.
func (h *host) chatOf(f *figure.Figure, args gs1.Args) string {
	if f == nil {
		return ""
	}
	isStale := f == &h.self.Figure && f.Said == h.acting.running.heardBefore && !args.RunsFor(sim.PlayerChats)
	if isStale && (args.IsTestedAlways() || args.IsTested() && args.RunsFor(reruns)) {
		return ""
	}
	return f.Chat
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

// playerCorner is what scripts add to playerPos.
func (h *host) playerCorner() [2]float64 {
	switch deck := h.self.Deck; {
	case h.person == nil && h.warp != nil:
		return [2]float64{}
	case h.person == nil && deck != nil:
		return inTiles(geom.MapPoint{}.Add(h.cell().Origin().Sub(h.deckWas)))
	}
	return h.corner()
}

func (h *host) setPlayerAxis(axis int, tiles float64) {
	pos := h.playerPos()
	*axes(&pos)[axis] = pixels(tiles - h.playerCorner()[axis])
	h.movePlayer(pos)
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
