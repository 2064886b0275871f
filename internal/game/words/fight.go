package words

import (
	"slices"

	"lintel/internal/game/actors"

	"lintel/internal/base/geom"
	"lintel/internal/game/sim"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

// maxDamage is in half hearts, and more than any player has.
const maxDamage = 100

func fightWords() []word {
	shoots := func(usage, doc string, kind packet.ShotKind) word {
		return command(usage, doc, func(h *host, args gs1.Args) { h.shoot(args, kind, direction(args.Number(0))) })
	}
	return []word{
		condition("exploded", "an explosion reaches the NPC", sim.Exploded).phrased("a bomb goes off by it (exploded)"),
		condition("wasshot|wasshooted", "an arrow or a fireball hits the NPC", sim.WasShot).
			phrased("an arrow hits it (wasshot)"),
		condition("playerhurt|playerhurted", "the player loses hearts", sim.PlayerHurt),
		condition("playerdies", "the player dies", sim.PlayerDies),
		eventDetail("shotbyplayer", "`wasshot`, by any player", sim.WasShot, sim.ThisPlayerRole, sim.OtherPlayerRole),
		eventDetail("shotbybaddy", "`wasshot`, by anything else", sim.WasShot, sim.BaddyRole, sim.NPCRole),
		eventDetail("shotbynpc", "`wasshot`, by an NPC", sim.WasShot, sim.NPCRole),

		command("hurt halfhearts", "hurts the player and knocks them away from the NPC; below 0, heals them",
			func(h *host, args gs1.Args) { h.hitPlayer(args, args.Int(0), h.actor.Body().Centre()) }),
		command("hitplayer index,halfhearts,x,y", "is `hurt` for one of `players`, who is knocked away from a point",
			func(h *host, args gs1.Args) {
				if victim := h.playerNumbered(args); victim != nil {
					victim.hitPlayer(args, args.Int(1), h.mapPoint(args, 2))
				}
			}),
		command("hitnpc index,halfhearts,x,y", "hits one of `npcs`, from a point",
			(*host).hitNPC),
		command("hitobjects halfhearts,x,y", "hits whatever is at a point",
			func(h *host, args gs1.Args) { h.hitPoint(args, args.Int(0), h.point(args, 1)) }),
		command("putbomb power,x,y", "lays a bomb (1), a superbomb (2) or a joltbomb (3)",
			(*host).putBomb),
		command("putexplosion radius,x,y", "sets off a cross of explosions",
			func(h *host, args gs1.Args) { h.explode(args, 1, 0) }),
		command("putexplosion2 power,radius,x,y", "is `putexplosion` with the power of a kind of bomb",
			func(h *host, args gs1.Args) { h.explode(args, bombPower(args.Number(0)), 1) }),
		command("spyfire length,power", "sets off a line of explosions ahead of the player",
			(*host).breatheFire),
		shoots("shootarrow dir",
			"shoots an arrow from the NPC; a weapon shoots from the player, unless its script has moved it",
			packet.Arrow),
		shoots("shootfireball dir", "is `shootarrow` with a fireball", packet.Fireball),
		shoots("shootfireblast dir", "is `shootarrow` with a fireblast", packet.Fireblast),
		shoots("shootnuke dir", "is `shootarrow` with a nuke", packet.Nuke),
		command("shootball", "shoots a ball, in whichever of the four directions is most towards the player",
			func(h *host, args gs1.Args) { h.shoot(args, packet.Ball, h.towardsPlayer()) }),
		command("putleaps kind,x,y", "shows leaves (0), grass, shards, splinters, sparks or a splash (5) to this player",
			func(h *host, args gs1.Args) {
				args.Spend(actors.MakeSteps)
				h.sim.Scatter(h.npc.Level, h.point(args, 1), sim.DebrisKind(actors.Within(args.Number(0), int(sim.Splash))))
			}),

		command("noplayerkilling", "keeps players from hurting each other in the NPC's level",
			func(h *host, _ gs1.Args) { h.sim.Hits.ForbidKilling(h.npc.Level) }),
		truth("nopkzone", "whether the player's level has `noplayerkilling`",
			func(h *host) bool { return h.self.Level.NoKilling }),
		command("sparringzone", "marks the NPC's level as one for sparring; the server applies the rules of that",
			func(h *host, _ gs1.Args) { h.sim.Hits.MarkSparring(h.npc.Level) }),
		truth("issparringzone", "whether the player's level has `sparringzone`",
			func(h *host) bool { return h.self.Level.Sparring }),
	}
}

// eventDetail makes a word that is true during an event whose last argument is one of some values.
func eventDetail[T ~string](usage, doc string, on gs1.EventName, values ...T) word {
	return function(usage, doc, func(_ *host, args gs1.Args) gs1.Value {
		details := args.EventArgs()
		return gs1.Bool(args.RunsFor(on) && len(details) > 0 && slices.Contains(values, T(details[len(details)-1])))
	}).on(on)
}

func bombPower(n float64) int { return max(actors.Within(n, 3), 1) }

func (h *host) hitPlayer(args gs1.Args, damage int, from geom.MapPoint) {
	damage = min(damage, maxDamage)
	blow := sim.Hit{Power: damage, From: from}
	switch {
	case h.person != nil:
		killingBarred := h.npc.IsWeapon && h.self.Level.NoKilling
		if damage > 0 && !killingBarred && h.person.CanBeHit() && h.mayMake(args, actors.Blows) {
			h.sim.Hits.StrikeOther(h.turn.Cause(), h.npc, h.person, blow)
		}
	case !h.mayMovePlayer():
	case damage < 0:
		h.setHearts(h.self.HalfHearts - damage)
	case h.npc.IsWeapon && from == h.actor.Body().Centre(): // There is nothing to be knocked away from.
		h.sim.Life.Hurt(damage, geom.Offset{}, sim.Attacker{Side: sim.ByNPC})
	default:
		h.sim.Life.Hurt(damage, blow.Push(h.self.Box()), sim.Attacker{Side: sim.ByNPC, NPC: h.npc})
	}
}

func (h *host) hitNPC(args gs1.Args) {
	victim := h.npcNumbered(args)
	if victim == nil {
		return
	}
	args.Spend(actors.MakeSteps)
	hit := sim.Hit{Power: actors.Within(args.Number(1), maxDamage), From: h.mapPoint(args, 2)}
	// No other client hears of the hit. So if this player set the script off, the hit counts as theirs.
	if h.turn.IsShared() {
		hit.By = h.actor.Attacker()
	}
	h.sim.Hits.StrikeNPC(victim.npc, hit)
}

func (h *host) hitPoint(args gs1.Args, damage int, at geom.Point) {
	if !h.mayMake(args, actors.Blows) {
		return
	}
	args.Spend(len(h.env.Roster.NPCs()) + len(h.sim.Others.All()))
	damage = min(max(damage, 0), maxDamage)
	hit := sim.Hit{Power: damage, From: h.actor.Body().Centre(), By: h.actor.Attacker()}
	h.sim.Hits.StrikePoint(h.turn.Cause(), h.npc, at, hit)
}

// putBomb lays a bomb that counts as the player's, since the other clients will hear of it as that.
func (h *host) putBomb(args gs1.Args) {
	if h.mayMake(args, actors.Blows) {
		bomb := sim.NewBomb(h.spot(args, 1), bombPower(args.Number(0)))
		h.sim.AddBomb(h.turn.Cause(), h.npc.Level, bomb, sim.Attacker{})
	}
}

// explode reads the radius, x and y, starting at the argument with the index first.
func (h *host) explode(args gs1.Args, power, first int) {
	if !h.mayMake(args, actors.Blows) {
		return
	}
	radius := actors.Within(args.Number(first), sim.MaxRadius)
	blast := packet.Explosion{Pos: h.spot(args, first+1), Radius: radius, Power: power}
	args.Spend(blast.Radius * actors.MakeSteps)
	h.sim.Explode(h.turn.Cause(), h.npc.Level, blast, sim.Attacker{Side: sim.ByNPC, NPC: h.npc})
}

func (h *host) breatheFire(args gs1.Args) {
	const longest = 15
	if h.mayMovePlayer() && h.mayMake(args, actors.Blows) {
		fire := packet.FireSpy{Length: actors.Within(args.Number(0), longest), Power: bombPower(args.Number(1))}
		h.sim.BreatheFire(h.turn.Cause(), fire)
	}
}

func (h *host) shoot(args gs1.Args, kind packet.ShotKind, dir geom.Dir) {
	if h.mayMake(args, actors.Blows) {
		shot := packet.ArrowAdd{Pos: h.muzzle(dir), Dir: dir, Kind: kind}
		h.sim.Shoot(h.turn.Cause(), h.npc.Level, shot, h.actor.Attacker())
	}
}

func (h *host) muzzle(dir geom.Dir) geom.Point {
	if h.npc.IsWeapon {
		return sim.Muzzle(h.npc.Pos, dir)
	}
	return sim.MuzzleOutside(h.actor.Body(), dir).In(h.actor.Cell())
}

func (h *host) towardsPlayer() geom.Dir {
	if gap := h.self.Box().Centre().Sub(h.actor.Body().Centre()); gap != (geom.Offset{}) {
		return gap.Dir()
	}
	return h.self.Body.Facing
}
