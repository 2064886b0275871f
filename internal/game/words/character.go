package words

import (
	"fmt"
	"math"

	"lintel/internal/game/actors"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/figure"
	"lintel/internal/net/packet"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// characterWords are about what an NPC has that a player has too.
func characterWords() []word {
	count := func(usage, doc string, id packet.NPCKey, perUnit float64) word {
		return variable(usage, doc,
			func(h *host) float64 { return h.actor.Count(id) / perUnit },
			func(h *host, n float64) { h.actor.SetCount(id, n*perUnit) })
	}
	power := func(usage, doc string, id packet.PlayerKey) word {
		return variable(usage, doc,
			func(h *host) float64 { return float64(h.npcPower(id)) },
			func(h *host, n float64) { h.shareLook(withNewPower(id, &h.npc.Figure, h.npcPower(id), n)) })
	}
	push := func(usage string, axis actors.Axis) word {
		return variable(usage, "the way that the last hit pushed the NPC, from -1 to 1, for its script to act on",
			func(h *host) float64 { return float64(axis.Of(geom.Point(h.npc.HurtPush))) / float64(packet.MaxPush) },
			func(h *host, n float64) {
				along := geom.Px(min(max(n, -1), 1) * float64(packet.MaxPush))
				h.sim.NPCs.SetHurtPush(h.npc, geom.Offset(axis.Set(geom.Point(h.npc.HurtPush), along)))
			})
	}
	return []word{
		count("hearts|hp", "the NPC's health, which only scripts change", packet.NPCHalfHearts, 2),
		count("rupees|gralats", "the NPC's money", packet.NPCRupees, 1).does(effect.HoldsTaken).about(effect.Rupees),
		count("darts", "the NPC's arrows", packet.NPCArrows, 1),
		count("bombs", "the NPC's bombs", packet.NPCBombs, 1),
		count("glovepower", "the power of the NPC's gloves", packet.NPCGlovePower, 1),
		count("bombpower", "the power of the NPC's bombs", packet.NPCBombPower, 1),
		count("ap", "the NPC's alignment", packet.NPCAlignment, 1),
		power("swordpower", "the power of the NPC's sword", packet.Sword),
		power("shieldpower", "the power of the NPC's shield", packet.Shield),
		push("hurtdx", actors.X),
		push("hurtdy", actors.Y),
		array("sprite", "a character's pose, from 0 to 40, shown as the stock gani; from 9 to 13 its sword strikes",
			func(h *host, _ gs1.Args) gs1.Value { return gs1.Int(h.npcSprite()) },
			(*host).setSprite),
		variable("playersprite", "the player's pose",
			func(h *host) float64 { return float64(spriteOf(h.player(), h.world.Now)) },
			func(h *host, n float64) {
				if gani := ganiFor(int(n)); h.mayMovePlayer() && gani != h.self.Gani {
					h.setPlayerLook("#m", string(gani))
				}
			}),
	}
}

// npcPower returns the power of the NPC's sword or shield.
func (h *host) npcPower(id packet.PlayerKey) int {
	prop, _ := h.npc.Shared.Find(id.AsNPCs())
	return packet.Power(packet.PlayerProp{ID: id, Number: prop.Number})
}

// withNewPower returns the prop for a figure's sword or shield with another power. A stock image changes with the
// power.
func withNewPower(id packet.PlayerKey, f *figure.Figure, old int, n float64) packet.PlayerProp {
	kind := "sword"
	image := f.Look.Sword
	lastStock := 4
	if id == packet.Shield {
		kind = "shield"
		image = f.Look.Shield
		lastStock = 3
	}
	power := powerWithin(id, n)
	isStock := image == "" || numberIn(image, kind) == float64(old)
	if isStock && power == 0 {
		return packet.PlayerProp{ID: id}
	}
	if isStock {
		image = text.Name(fmt.Sprintf("%s%d.png", kind, min(max(power, 1), lastStock)))
	}
	return packet.WithPower(packet.Named(id, string(image)), power)
}

// pose is a range of the sprites that were used before ganis, and the gani that replaced them.
type pose struct {
	gani        text.Name
	first, last int
}

func poses() [14]pose {
	return [...]pose{
		{figure.Walk, 1, 8}, {figure.Sword, 9, 13}, {figure.Push, 14, 18}, {figure.Grab, 19, 19}, {figure.Pull, 20, 22},
		{figure.Lift, 23, 23}, {figure.CarryStill, 24, 24}, {figure.Carry, 25, 32}, {figure.Shoot, 33, 33},
		{figure.Ride, 34, 36}, {figure.Sit, 37, 37}, {figure.Sleep, 38, 38}, {figure.Hurt, 39, 39}, {figure.Dead, 40, 40},
	}
}

func ganiFor(sprite int) text.Name {
	for _, p := range poses() {
		if p.first <= sprite && sprite <= p.last {
			return p.gani
		}
	}
	return figure.Idle
}

func spriteOf(f *figure.Figure, now geom.Ticks) int {
	const frameTime = geom.Second / 20
	for _, p := range poses() {
		if p.gani == f.Gani {
			return p.first + int((now-f.Since)/frameTime)%(p.last-p.first+1)
		}
	}
	return 0
}

// npcSprite returns the pose that the script set or, if the gani has been changed since, that gani's pose.
func (h *host) npcSprite() int {
	if !h.npc.IsCharacter() || ganiFor(h.actor.Sprite()) == h.npc.Gani {
		return h.actor.Sprite()
	}
	return spriteOf(&h.npc.Figure, h.world.Now)
}

func (h *host) setSprite(args gs1.Args, n float64) {
	h.actor.SetSprite(actors.Within(n, math.MaxInt32))
	gani := ganiFor(h.actor.Sprite())
	if !h.npc.IsCharacter() || gani == h.npc.Gani {
		return
	}
	h.setNPCLook("#m", string(gani))
	if power := h.npcPower(packet.Sword); gani == figure.Sword && power > 0 && !h.npc.Hidden {
		reach := h.actor.Body().Centre().Add(h.npc.Facing.Step().Times(2 * geom.TileSize))
		h.hitPoint(args, power, reach.In(h.actor.Cell()))
	}
}
