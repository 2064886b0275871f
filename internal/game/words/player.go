package words

import (
	"strings"

	"lintel/internal/game/actors"
	"lintel/internal/game/survey"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/figure"
	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

func playerWords() []word {
	coordinate := func(usage string, axis actors.Axis) word {
		return variable(usage,
			"the player's position in tiles: after `setlevel`, within the destination; while attached, from the NPC's corner",
			func(h *host) float64 { return h.playerCorner(axis) + axis.Of(h.playerPos()).Tiles() },
			func(h *host, tiles float64) { h.setPlayerAxis(axis, tiles) })
	}
	says := func(usage, doc string, test func(chat, words string) bool) word {
		return function(usage, doc, func(h *host, args gs1.Args) gs1.Value {
			chat := strings.ToLower(h.chatOf(h.player(), args))
			words := strings.ToLower(text.Show(survey.PhraseIn(args.Text(0))))
			return gs1.Bool(test(chat, words))
		}).on(sim.PlayerChats).does(effect.ReadsChat)
	}
	return []word{
		command("setlevel LEVEL", "warps the player, to the same position",
			func(h *host, args gs1.Args) { h.warpPlayer(args.Text(0), h.playerPos()) }).does(effect.WarpsPlayer),
		command("setlevel2 LEVEL,x,y", "warps the player; for a gmap, x and y are on the whole map",
			(*host).setLevel2).does(effect.WarpsPlayer),
		coordinate("playerx", actors.X).does(effect.SetsPlayerX).inGS2("player.x"),
		coordinate("playery", actors.Y).does(effect.SetsPlayerY).inGS2("player.y"),
		command("setplayerx x", "sets `playerx`",
			func(h *host, args gs1.Args) { h.setPlayerAxis(actors.X, args.Number(0)) }).does(effect.SetsPlayerX),
		command("setplayery y", "sets `playery`",
			func(h *host, args gs1.Args) { h.setPlayerAxis(actors.Y, args.Number(0)) }).does(effect.SetsPlayerY),
		variable("playerz", "how many tiles above the ground the player is drawn, on this screen",
			func(h *host) float64 { return h.player().Height.Tiles() },
			func(h *host, tiles float64) {
				if h.mayMovePlayer() {
					h.sim.Looks.SetHeight(height(tiles))
				}
			}),
		variable("playerdir", "the way that the player faces: 0 up, 1 left, 2 down or 3 right",
			(*host).playerFacing, (*host).turnPlayer).does(effect.ReadsFacing),
		command("setplayerdir dir", "turns the player",
			func(h *host, args gs1.Args) { h.turnPlayer(args.Number(0)) }),
		command("freezeplayer seconds", "keeps the player from walking, for at most ten minutes",
			(*host).freezePlayer),
		variable("playerfreezetime", "the seconds left of `freezeplayer`, or -1",
			func(h *host) float64 {
				if left := h.self.FrozenUntil - h.world.Now; left > 0 {
					return left.Seconds()
				}
				return -1
			}, nil),
		command("say index", "shows one of the level's signs",
			(*host).say),
		command("say2 TEXT", "shows a sign with that text; `#b` breaks its lines",
			func(h *host, args gs1.Args) { h.env.Player.ShowSign(args.Text(0)) }).withSignCodes(),
		says("playersays(TEXT)", "whether the player's chat is that text; using it listens for `playerchats`",
			func(chat, words string) bool { return chat == words }).phrased(`the player says "%s"`),
		says("playersays2(TEXT)", "whether the player's chat contains that text",
			strings.Contains),
		variable("playerrupees|playergralats", "the player's money",
			func(h *host) float64 { return float64(h.stats().Rupees) },
			func(h *host, n float64) {
				if h.person == nil {
					h.sim.Account.SetRupees(h.turn.Cause(), actors.Within(n, packet.MaxRupees))
				}
			}).about(effect.Rupees),
		truth("playerswimming", "whether the player swims",
			func(h *host) bool { return h.player().Gani == h.self.GaniFor(figure.Swim) }),
		truth("playerreading", "whether a sign is on screen",
			func(h *host) bool { return h.self.Reading.Text != "" }),
		truth("playeronline", "always true",
			func(*host) bool { return true }).does(effect.TrueOnFoot),
		function("hasweapon(NAME)", "whether the player has that weapon",
			func(h *host, args gs1.Args) gs1.Value {
				args.Spend(len(h.env.Roster.Weapons()))
				return gs1.Bool(h.self.Inventory.Has(args.Text(0)))
			}).does(effect.TestsWeapon).phrased("the player has the weapon %s"),

		array("playerscount", "how many players are in view",
			func(h *host, args gs1.Args) gs1.Value { return gs1.Int(len(h.players(args))) }, nil),
		object("players[index]", "a player in view; 0 is this player, and the others can only be read", "player",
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
		h.sim.Walking.Freeze(h.turn.Cause(), duration(args.Number(0)))
	}
}

func (h *host) say(args gs1.Args) {
	signs := h.npc.Level.Signs
	if i := args.Int(0); 0 <= i && i < len(signs) {
		h.env.Player.ShowSign(signs[i].Text)
	}
}

// setPlayer changes one of the player's own props.
func (h *host) setPlayer(prop packet.PlayerProp) {
	if h.person == nil {
		h.sim.Account.SetProps(h.turn.Cause(), prop)
	}
}

// players lists the players in view. The first is nil, which stands for this client's own player.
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
		return h.withPlayer(all[i])
	}
	return nil
}

func (h *host) playerWithAccount(args gs1.Args) *host {
	for _, person := range h.players(args) {
		other := h.withPlayer(person)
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

// chatOf returns a figure's chat, or "" for a nil figure. Shops test the chat outside any event, and must not sell
// again when they are touched or a flag changes. So such a test finds each of the player's lines in one run only.
func (h *host) chatOf(f *figure.Figure, args gs1.Args) string {
	if f == nil {
		return ""
	}
	isStale := f == &h.self.Figure && f.Said == h.turn.HeardBefore() && !args.RunsFor(sim.PlayerChats)
	if isStale && (args.IsTestedAlways() || args.IsTested() && args.RunsFor(actors.Rerun)) {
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

func (h *host) playerFacing() float64 {
	if h.person != nil {
		return float64(h.person.Facing)
	}
	return float64(h.self.Body.Facing)
}

func (h *host) mayMovePlayer() bool { return h.person == nil && !h.turn.PlayerLeft() }

func (h *host) turnPlayer(dir float64) {
	if h.mayMovePlayer() {
		h.sim.Walking.Turn(direction(dir))
	}
}

// playerPos returns the player's position: in the destination after setlevel, and otherwise from the corner of the
// NPC's level.
func (h *host) playerPos() geom.Point {
	if h.person != nil {
		return h.person.Shown.In(h.actor.Cell())
	}
	if to, warping := h.env.Player.Destination(); warping {
		return to.Pos
	}
	return h.env.Player.Pos().In(h.actor.Cell())
}

// playerCorner returns what scripts add to a coordinate of playerPos, in tiles.
func (h *host) playerCorner(axis actors.Axis) float64 {
	if _, warping := h.env.Player.Destination(); warping && h.person == nil {
		return 0
	}
	if h.deck() != nil {
		return h.actor.Corner(axis) - inTiles(h.env.Player.DeckPos(), axis)
	}
	return h.actor.Corner(axis)
}

func (h *host) setPlayerAxis(axis actors.Axis, tiles float64) {
	if h.mayMovePlayer() {
		h.env.Player.Move(axis.Set(h.playerPos(), survey.Pixels(tiles-h.playerCorner(axis))), h.actor.Cell())
	}
}

func (h *host) warpPlayer(name string, pos geom.Point) {
	if h.mayMovePlayer() {
		h.env.Player.Warp(level.Place{Level: text.Name(name), Pos: pos})
	}
}
