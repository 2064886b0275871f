package words

import (
	"cmp"
	"strings"

	"lintel/internal/game/actors"

	"lintel/internal/game/sim"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

func handWords() []word {
	allow := func(usage, doc string, way world.Handling) word {
		return command(usage, doc, func(h *host, _ gs1.Args) { h.sim.NPCs.SetHandling(h.npc, way, true) })
	}
	forbid := func(usage string, way world.Handling) word {
		return command(usage, "undoes `"+strings.Replace(usage, "cannot", "can", 1)+"`",
			func(h *host, _ gs1.Args) { h.sim.NPCs.SetHandling(h.npc, way, false) })
	}
	words := []word{
		condition("wasthrown", "the NPC lands, after the player has thrown it", sim.WasThrown),
		condition("waspelt", "something thrown hits the NPC", sim.WasPelt).phrased("something thrown hits it (waspelt)"),
		condition("waspushed|actionpushed", "the player has pushed the NPC a tile", sim.WasPushed),
		condition("waspulled|actionpulled", "the player has pulled the NPC a tile", sim.WasPulled),
		allow("canbecarried", "lets the player lift the NPC", world.CanBeCarried).does(effect.AllowsLifting),
		forbid("cannotbecarried", world.CanBeCarried).does(effect.ForbidsLifting),
		allow("canbepushed", "lets the player push the NPC", world.CanBePushed).does(effect.AllowsPushing),
		forbid("cannotbepushed", world.CanBePushed),
		allow("canbepulled", "lets the player pull the NPC", world.CanBePulled).does(effect.AllowsPushing),
		forbid("cannotbepulled", world.CanBePulled),
		truth("carrying", "whether the player carries anything",
			func(h *host) bool { return h.player().Carrying != packet.CarryNothing }).
			does(effect.FalseOnFoot | effect.ReadsLoad),
		command("takeplayercarry", "empties the player's hands",
			func(h *host, _ gs1.Args) {
				if h.mayMovePlayer() {
					h.sim.Hands.Empty()
				}
			}),
		command("carryobject THING", "gives the NPC a bush, a vase, a bomb or the like to throw",
			func(h *host, args gs1.Args) { h.sim.NPCs.SetCarrying(h.npc, thingNamed(args.Text(0))) }),
		command("throwcarry", "has the NPC throw what `carryobject` gave it",
			(*host).throwCarried),
		command("puthorse IMAGE,x,y", "leaves a horse standing or, on water, a boat",
			(*host).putHorse),
		truth("playeronhorse", "whether the player rides",
			func(h *host) bool { return h.player().Horse != "" }).does(effect.FalseOnFoot),
		command("takeplayerhorse", "takes the player's horse from under them",
			func(h *host, _ gs1.Args) {
				if h.mayMovePlayer() && h.self.Horse != "" {
					h.setPlayer(packet.PlayerProp{ID: packet.Horse})
				}
			}),
	}
	for _, thing := range []packet.Carry{
		packet.CarryBush, packet.CarrySign, packet.CarryVase, packet.CarryStone, packet.CarryBlackStone, packet.CarryNPC,
	} {
		name := sim.CarryName(thing)
		what := cmp.Or(map[string]string{"npc": "an NPC", "blackstone": "a black stone"}[name], "a "+name)
		words = append(words,
			truth("carries"+name, "whether the player carries "+what,
				func(h *host) bool { return h.player().Carrying == thing }).does(effect.FalseOnFoot|effect.ReadsLoad),
			eventDetail("peltwith"+name, "`waspelt`, by "+what, sim.WasPelt, name))
	}
	return words
}

func thingNamed(name string) packet.Carry {
	thing, known := map[string]packet.Carry{
		"bush":       packet.CarryBush,
		"sign":       packet.CarrySign,
		"vase":       packet.CarryVase,
		"stone":      packet.CarryStone,
		"blackstone": packet.CarryBlackStone,
		"bomb":       packet.CarryBomb,
		"superbomb":  packet.CarrySuperbomb,
		"joltbomb":   packet.CarryJoltbomb,
	}[strings.ToLower(name)]
	if !known {
		return packet.CarryNothing
	}
	return thing
}

func (h *host) throwCarried(args gs1.Args) {
	args.Spend(actors.MakeSteps)
	if h.env.Limits.Take(actors.Blows) {
		h.sim.NPCs.Throw(h.npc, h.isLeftToAnother())
	}
}

func (h *host) putHorse(args gs1.Args) {
	if h.mayMake(args, actors.NewNPCs) {
		horse := packet.HorseAdd{Pos: h.spot(args, 1), Dir: h.npc.Facing, Image: fileName(args, 0)}
		h.sim.AddHorse(h.turn.UrgentCause(), h.npc.Level, horse)
	}
}
