package words

import (
	"lintel/internal/game/actors"
	"lintel/internal/game/survey"

	"lintel/internal/base/geom"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

func moveWords() []word {
	return []word{
		command("move dx,dy,seconds,options",
			"moves the NPC smoothly; add 1 or 2 to wait for earlier moves, 4 to stop at walls, 8 for `movementfinished`, "+
				"16 to face ahead",
			func(h *host, args gs1.Args) {
				by := geom.Offset{X: survey.Pixels(args.Number(0)), Y: survey.Pixels(args.Number(1))}
				h.actor.Glide(by, duration(args.Number(2)), args.Int(3), args.Spend)
			}).does(effect.MovesNPC | effect.Glides),
		condition("movementfinished", "a `move` that asked for it has ended", actors.MovementFinished),
		command("followplayer", "has the NPC follow this player about its level",
			func(h *host, _ gs1.Args) { h.actor.Follow() }),
		truth("followsplayer", "whether the NPC follows the player", func(h *host) bool { return h.actor.Follows() }),
		command("attachplayertoobj type,id", "has the player ride on the NPC with an id, and walk on its shape",
			(*host).attach).does(effect.MayMovePlayer),
		command("detachplayer", "undoes `attachplayertoobj`, as any warp does",
			func(h *host, _ gs1.Args) {
				if h.person == nil {
					h.sim.Walking.SetDeck(nil)
				}
			}),
		truth("playerattached", "whether the player is attached to an NPC", func(h *host) bool { return h.deck() != nil }).
			does(effect.FalseOnFoot),
		variable("playerattachid", "the id of the NPC that the player is attached to, or -1",
			func(h *host) float64 { return h.ofDeck(-1, func(npc *world.NPC) float64 { return float64(npc.ID) }) }, nil),
		variable("playerattachtype", "0 if the player is attached to an NPC, or else -1",
			func(h *host) float64 { return h.ofDeck(-1, func(*world.NPC) float64 { return 0 }) }, nil),
		variable("levelorgx", "the x of the NPC that the player is attached to, or 0",
			func(h *host) float64 {
				return h.ofDeck(0, func(npc *world.NPC) float64 { return npc.MapPos().X.Tiles() })
			}, nil),
		variable("levelorgy", "the y of the NPC that the player is attached to, or 0",
			func(h *host) float64 {
				return h.ofDeck(0, func(npc *world.NPC) float64 { return npc.MapPos().Y.Tiles() })
			}, nil),
		command("disabledefmovement", "stops the keys from walking and fighting while the script runs; links still fire",
			func(h *host, _ gs1.Args) { h.env.Scene.SetSteering(h.turn.Actor(), h.mayMovePlayer()) }),
		command("enabledefmovement", "undoes `disabledefmovement`",
			func(h *host, _ gs1.Args) { h.env.Scene.ClearSteering() }),
	}
}

func (h *host) attach(args gs1.Args) {
	if args.Int(0) == 0 && h.mayMovePlayer() {
		h.env.Player.Attach(h.world.NPC(packet.NPCID(args.Int(1))))
	}
}

// deck returns the NPC that the player is attached to, or nil. For another player it is always nil.
func (h *host) deck() *world.NPC {
	if h.person != nil {
		return nil
	}
	return h.self.Deck
}

func (h *host) ofDeck(without float64, get func(*world.NPC) float64) float64 {
	if npc := h.deck(); npc != nil {
		return get(npc)
	}
	return without
}
