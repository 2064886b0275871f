package actors

import (
	"fmt"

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
				h.startGlide(args, glide{
					by:      geom.Offset{X: pixels(args.Number(0)), Y: pixels(args.Number(1))},
					time:    duration(args.Number(2)),
					options: args.Int(3),
					cause:   h.cause(),
					trigger: h.acting.running.trigger,
				})
			}).does(effect.MovesNPC),
		condition("movementfinished", "a `move` that asked for it has ended", movementFinished),
		command("followplayer", "has the NPC follow this player about its level",
			func(h *host, _ gs1.Args) { h.follows = !h.npc.IsWeapon }),
		truth("followsplayer", "whether it does", func(h *host) bool { return h.follows }),
		command("attachplayertoobj type,id", "has the player ride on the NPC with an id, and walk on its shape",
			(*host).attach).does(effect.MayMovePlayer),
		command("detachplayer", "ends that, as a warp does",
			func(h *host, _ gs1.Args) {
				if h.person == nil {
					h.self.Deck = nil
				}
			}),
		truth("playerattached", "whether the player is attached", func(h *host) bool { return h.deck() != nil }),
		variable("playerattachid", "to which NPC, or -1",
			func(h *host) float64 { return h.ofDeck(-1, func(npc *world.NPC) float64 { return float64(npc.ID) }) }, nil),
		variable("playerattachtype", "0 for an NPC, or -1",
			func(h *host) float64 { return h.ofDeck(-1, func(*world.NPC) float64 { return 0 }) }, nil),
		variable("levelorgx", "that NPC's x, or 0",
			func(h *host) float64 {
				return h.ofDeck(0, func(npc *world.NPC) float64 { return npc.MapPos().X.Tiles() })
			}, nil),
		variable("levelorgy", "its y, or 0",
			func(h *host) float64 {
				return h.ofDeck(0, func(npc *world.NPC) float64 { return npc.MapPos().Y.Tiles() })
			}, nil),
		command("disabledefmovement", "takes the keys from walking and fighting while the script runs; links still fire",
			func(h *host, _ gs1.Args) { h.scene.steering.take(h.acting, h.mayMovePlayer()) }),
		command("enabledefmovement", "gives them back",
			func(h *host, _ gs1.Args) { h.scene.steering = claim[bool]{} }),
	}
}

func (h *host) startGlide(args gs1.Args, g glide) {
	args.Spend(len(h.glides))
	if !h.addGlide(g) {
		h.warn(g.trigger, fmt.Sprintf("A script's move was not done: %d are waiting.", MaxGlides))
	}
}

func (h *host) attach(args gs1.Args) {
	npc := h.world.NPC(packet.NPCID(args.Int(1)))
	if a := h.actors[npc]; a != nil && a.active && args.Int(0) == 0 && h.mayMovePlayer() && npc != h.self.Deck {
		h.self.Deck = npc
		h.deckWas = npc.MapPos()
	}
}

// deck is the NPC that the player is attached to, or nil. That is not known of other players.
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

// rideDeck moves the player as far as the NPC that they are attached to has gone.
func (r *Runner) rideDeck() {
	deck := r.self.Deck
	if deck == nil {
		return
	}
	if a := r.actors[deck]; a == nil || !a.active {
		r.self.Deck = nil
		return
	}
	r.pos = r.pos.Add(deck.MapPos().Sub(r.deckWas))
	r.deckWas = deck.MapPos()
}
