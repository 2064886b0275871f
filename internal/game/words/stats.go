package words

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lintel/internal/game/actors"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/move"
	"lintel/internal/game/player"
	"lintel/internal/game/sim"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// The most that servers keep in an account.
const (
	maxHearts      = 20
	maxGlovePower  = 3
	maxBombPower   = 3
	maxPoints      = 100
	maxSwordPower  = 20
	maxShieldPower = 10
)

// statWords are about the numbers in a player's account.
func statWords() []word {
	stat := func(usage, doc string, id packet.PlayerKey, most int, get func(*player.Stats) int) word {
		return variable(usage, fmt.Sprintf("%s, up to %d", doc, most),
			func(h *host) float64 { return float64(get(h.stats())) },
			func(h *host, n float64) {
				if int(n) != get(h.stats()) {
					h.setPlayer(packet.PlayerProp{ID: id, Number: actors.Within(n, most)})
				}
			})
	}
	power := func(usage, doc string, id packet.PlayerKey) word {
		return variable(usage, doc,
			func(h *host) float64 { return float64(h.powerOf(id)) },
			func(h *host, n float64) { h.setPlayer(withNewPower(id, &h.self.Figure, h.powerOf(id), n)) })
	}
	arm := func(usage, doc string, id packet.PlayerKey) word {
		return command(usage, doc, func(h *host, args gs1.Args) {
			power := h.powerOf(id)
			if args.Len() > 1 {
				power = powerWithin(id, args.Number(1))
			}
			h.setPlayer(packet.WithPower(packet.Named(id, actors.Short(args.Text(0))), power))
		})
	}
	status := func(usage, doc string, bit int, want bool) word {
		return truth(usage, doc, func(h *host) bool { return h.player().Is(bit) == want })
	}
	nearest := function("getnearestplayers(x,y,condition?)",
		"an array of indexes in `players`, nearest first; with a condition, only of those for whom it holds",
		(*host).nearestPlayers)
	nearest.GivesArray = true
	return []word{
		variable("playerhearts|playerhp", "the player's health",
			func(h *host) float64 { return float64(h.stats().HalfHearts) / 2 },
			func(h *host, n float64) { h.setHearts(actors.Within(2*n+0.5, 2*maxHearts)) }),
		variable("playerfullhearts|playermaxhp", "the player's maximum health, from 1 to 20; a change fills the hearts",
			func(h *host) float64 { return float64(h.stats().MaxHearts) },
			(*host).setMaxHearts).about(effect.MaxHearts),
		stat("playerdarts", "the player's arrows", packet.Arrows, level.MaxAmmunition,
			func(s *player.Stats) int { return s.Arrows }).about(effect.Arrows),
		stat("playerbombs", "the player's bombs", packet.Bombs, level.MaxAmmunition,
			func(s *player.Stats) int { return s.Bombs }).about(effect.Bombs),
		stat("playerglovepower", "the power of the player's gloves", packet.GlovePower, maxGlovePower,
			func(s *player.Stats) int { return s.GlovePower }).about(effect.Gloves),
		stat("playerbombpower", "the power of the player's bombs", packet.BombPower, maxBombPower,
			func(s *player.Stats) int { return s.BombPower }).about(effect.BombPower),
		stat("playermp", "the player's magic", packet.Magic, maxPoints,
			func(s *player.Stats) int { return s.Magic }).about(effect.Magic),
		variable("playerap", "the player's alignment, which only the server changes",
			func(h *host) float64 { return float64(h.stats().Alignment) }, nil),
		power("playerswordpower", "the half hearts that the player's sword takes, from -20 to 20", packet.Sword).
			about(effect.SwordPower),
		power("playershieldpower", "the power of the player's shield, up to 10", packet.Shield).about(effect.ShieldPower),
		arm("setsword IMAGE,power", "gives the player a sword; without a power, the old power is kept", packet.Sword).
			about(effect.SwordPower),
		arm("setshield IMAGE,power", "gives the player a shield; without a power, the old power is kept", packet.Shield).
			about(effect.ShieldPower),
		status("canspin", "whether the player has the spin attack", packet.StatusSpin, true).about(effect.SpinAttack),
		status("playerpaused", "whether the player has paused", packet.StatusPaused, true).does(effect.FalseOnFoot),
		status("playerismale", "whether the player is male", packet.StatusMale, true),
		status("playerisfemale", "whether the player is female", packet.StatusMale, false),
		variable("playerid", "the player's number on the server; for this player it is 0 unless the server has sent it",
			(*host).playerID, nil),
		variable("playerheadset", "the number in the name of the player's head, or -1",
			func(h *host) float64 { return numberIn(h.player().Look.Head, "head") }, nil),
		function("playersaysnumber", "the number or the sum, such as `4+3`, that the player's chat starts with",
			func(h *host, args gs1.Args) gs1.Value {
				first, _, _ := strings.Cut(strings.TrimSpace(h.chatOf(h.player(), args)), " ")
				args.Spend(actors.StepsPerByte * len(first))
				return gs1.Number(h.table.language.Calculate(first))
			}).on(sim.PlayerChats).does(effect.ReadsChat),
		variable("playerkills", "how many players the player has killed",
			func(h *host) float64 { return float64(h.stats().Kills) }, nil),
		variable("playerdeaths", "how often the player has been killed",
			func(h *host) float64 { return float64(h.stats().Deaths) }, nil),
		variable("playerhurtpower", "the half hearts that the last hit took from this player",
			func(h *host) float64 { return float64(h.self.Wound.Power) }, nil),
		variable("playerhurtdx", "the x of the way that the last hit pushed this player, from -1 to 1",
			func(h *host) float64 { return float64(h.self.Wound.Push.X) / float64(packet.MaxPush) }, nil),
		variable("playerhurtdy", "the y of that push",
			func(h *host) float64 { return float64(h.self.Wound.Push.Y) / float64(packet.MaxPush) }, nil),
		variable("playerlastdead", "the `timevar2` at which this player last died, or 0",
			func(h *host) float64 { return h.self.LastDied.Seconds() }, nil),
		variable("graalversion", "2.31, the last client whose language this is",
			func(*host) float64 { return 2.31 }, nil),
		function("getnearestplayer(x,y)", "the index in `players` of the player nearest to a point",
			func(h *host, args gs1.Args) gs1.Value { return gs1.Number(h.byDistance(args)[0]) }),
		nearest,
		function("testplayer(x,y)", "the index in `players` of the player there, or -2",
			(*host).testPlayer),
	}
}

func (h *host) stats() *player.Stats {
	if h.person != nil {
		return &h.person.Stats
	}
	return &h.self.Stats
}

func (h *host) playerID() float64 {
	if h.person != nil {
		return float64(h.person.ID)
	}
	return float64(h.self.ID)
}

func (h *host) setHearts(halfHearts int) {
	if h.person == nil {
		h.sim.Life.ChangeHearts(h.turn.Cause(), halfHearts)
	}
}

func (h *host) setMaxHearts(n float64) {
	if h.person == nil {
		h.sim.Life.ChangeMaxHearts(h.turn.Cause(), max(actors.Within(n, maxHearts), 1))
	}
}

func (h *host) powerOf(id packet.PlayerKey) int {
	if id == packet.Sword {
		return h.stats().SwordPower
	}
	return h.stats().ShieldPower
}

func powerWithin(id packet.PlayerKey, n float64) int {
	if id == packet.Sword {
		return int(min(max(n, -maxSwordPower), maxSwordPower))
	}
	return actors.Within(n, maxShieldPower)
}

// numberIn returns the number in an image's name, such as the 12 of head12.png, or -1 for a name of any other form.
func numberIn(image text.Name, prefix string) float64 {
	stem, _, _ := strings.Cut(strings.ToLower(string(image)), ".")
	digits, found := strings.CutPrefix(stem, prefix)
	if n, err := strconv.Atoi(digits); found && err == nil {
		return float64(n)
	}
	return -1
}

func (h *host) testPlayer(args gs1.Args) gs1.Value {
	const nobody = -2
	at := h.region(args).Corner
	for i, person := range h.players(args) {
		if body := h.bodyOf(person); body.Contains(at) {
			return gs1.Int(i)
		}
	}
	return gs1.Int(nobody)
}

func (h *host) nearestPlayers(args gs1.Args) gs1.Value {
	const condition = 2
	players := h.players(args)
	isLeftOut := func(i float64) bool {
		return args.Len() > condition && !args.HoldsFor(condition, h.withPlayer(players[int(i)]))
	}
	return gs1.Array(slices.DeleteFunc(h.byDistance(args), isLeftOut))
}

// byDistance returns the indexes of the players in view, from the nearest to a point to the farthest.
func (h *host) byDistance(args gs1.Args) []float64 {
	players := h.players(args)
	args.Spend(8 * len(players))
	from := h.mapPoint(args, 0)
	distance := func(i float64) geom.Px { return h.bodyOf(players[int(i)]).Centre().Sub(from).Length() }
	indexes := make([]float64, len(players))
	for i := range indexes {
		indexes[i] = float64(i)
	}
	slices.SortStableFunc(indexes, func(a, b float64) int { return cmp.Compare(distance(a), distance(b)) })
	return indexes
}

// bodyOf returns the body of another player or, for nil, of this one where this tick's scripts have put them.
func (h *host) bodyOf(person *player.Other) geom.Box {
	if person != nil {
		return move.Body(person.Shown)
	}
	return move.Body(h.env.Player.Pos())
}
