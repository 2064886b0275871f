package words

import (
	"maps"
	"slices"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/game/actors"
	"lintel/internal/game/sim"
	"lintel/internal/net/packet"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// fields gives the numbers that a script can read of one kind of entity, by name.
type fields[E sim.Entity] map[string]func(*host, E) float64

// placed is an entity that tells its position.
type placed interface {
	sim.Entity
	Where() geom.MapPoint
}

func entityWords() []word {
	return slices.Concat(bombWords(), arrowWords(), groundItemWords(), explosionWords(), horseWords())
}

func bombWords() []word {
	finders := append(
		entityArray("bombs", "bombs", fields[*sim.Bomb]{
			"power": func(_ *host, b *sim.Bomb) float64 { return float64(b.Power) },
			"time":  func(h *host, b *sim.Bomb) float64 { return (b.FuseEnds - h.world.Now).Seconds() },
		}),
		entityTest[*sim.Bomb]("testbomb", "bombs"),
	)
	for i := range finders {
		finders[i] = finders[i].does(effect.FindsBomb)
	}
	return append(
		finders,
		command("removebomb index", "takes a bomb away",
			onEntity(func(h *host, b *sim.Bomb) { h.sim.RemoveBomb(h.turn.Cause(), b.Level, b.Pos) })),
		command("explodebomb index", "cuts a bomb's fuse to a quarter of a second",
			onEntity((*host).cutFuse)),
	)
}

func arrowWords() []word {
	return append(
		entityArray("arrows", "shots", fields[*sim.Shot]{
			"dir":  func(_ *host, s *sim.Shot) float64 { return float64(s.Dir) },
			"dx":   func(_ *host, s *sim.Shot) float64 { return float64(s.Dir.Step().X) },
			"dy":   func(_ *host, s *sim.Shot) float64 { return float64(s.Dir.Step().Y) },
			"type": func(_ *host, s *sim.Shot) float64 { return float64(s.Kind) },
			"from": func(_ *host, s *sim.Shot) float64 { return gs1.Bool(s.By.Side == sim.ByPlayer).Number },
		}),
		command("removearrow index", "takes a shot away, for this player",
			onEntity(func(h *host, s *sim.Shot) { h.sim.Entities.Remove(s) })),
		command("reflectarrow index", "turns a shot round, for this player",
			onEntity(func(h *host, s *sim.Shot) { h.sim.Reflect(s, h.actor.Attacker()) })),
	)
}

func groundItemWords() []word {
	return append(
		entityArray("items", "items", fields[*sim.Item]{
			"type": func(_ *host, it *sim.Item) float64 { return float64(it.Kind) },
			"time": func(h *host, it *sim.Item) float64 {
				return (h.sim.Dialect.ItemLife() - it.Age(h.world.Now)).Seconds()
			},
		}),
		entityTest[*sim.Item]("testitem", "items"),
		command("removeitem index", "takes an item away",
			onEntity(func(h *host, it *sim.Item) { h.sim.Items.Remove(h.turn.Cause(), it.Level, it.Pos) })),
	)
}

func explosionWords() []word {
	return append(
		entityArray("explos", "cells of explosions", fields[*sim.Explosion]{
			"power": func(_ *host, e *sim.Explosion) float64 { return float64(e.Power) },
			"dir":   func(_ *host, e *sim.Explosion) float64 { return float64(e.Dir()) },
			"time":  func(h *host, e *sim.Explosion) float64 { return e.Left(h.world.Now).Seconds() },
		}),
		entityTest[*sim.Explosion]("testexplo", "explos"),
		command("removeexplo index", "puts out a cell of an explosion, for this player",
			onEntity(func(h *host, e *sim.Explosion) { h.sim.Entities.Remove(e) })),
	)
}

func horseWords() []word {
	return append(
		entityArray("horses", "loose horses", fields[*sim.Horse]{
			"dir":    func(_ *host, horse *sim.Horse) float64 { return float64(horse.Dir) },
			"bushes": func(_ *host, horse *sim.Horse) float64 { return float64(horse.Bushes) },
			"type":   func(_ *host, horse *sim.Horse) float64 { return gs1.Bool(horse.IsBoat()).Number },
		}),
		entityTest[*sim.Horse]("testhorse", "horses"),
		command("removehorse index", "takes a horse away",
			onEntity(func(h *host, horse *sim.Horse) { h.sim.RemoveHorse(h.turn.Cause(), horse.Level, horse.Pos) })),
		command("takehorse index", "has the NPC take a horse; the horse is not drawn under it",
			onEntity(func(h *host, horse *sim.Horse) {
				h.sim.RemoveHorse(h.turn.Cause(), horse.Level, horse.Pos)
				h.actor.SetProps(packet.NPCProp{ID: packet.NPCHorse, Text: actors.Short(string(horse.Image))})
			})),
	)
}

// listed returns the entities of one kind in the NPC's level, oldest first.
func listed[E sim.Entity](h *host, args gs1.Args) []E {
	var all []E
	steps := 0
	for e := range h.sim.Entities.In(h.npc.Level) {
		steps++
		if match, ok := e.(E); ok {
			all = append(all, match)
		}
	}
	args.Spend(steps)
	return all
}

// numberedEntity returns the entity of one kind whose index is the first argument.
func numberedEntity[E sim.Entity](h *host, args gs1.Args) (e E, ok bool) {
	all := listed[E](h, args)
	if i := args.Int(0); 0 <= i && i < len(all) {
		return all[i], true
	}
	return e, false
}

// onEntity makes a command of something that is done to the entity with an index.
func onEntity[E sim.Entity](do func(*host, E)) func(*host, gs1.Args) {
	return func(h *host, args gs1.Args) {
		if e, ok := numberedEntity[E](h, args); ok {
			args.Spend(actors.MakeSteps)
			do(h, e)
		}
	}
}

// entityArray returns the words for the array of one kind of entity and for its count. Every entity has an x and a y.
func entityArray[E placed](name, what string, more fields[E]) []word {
	all := fields[E]{
		"x": func(_ *host, e E) float64 { return e.Where().X.Tiles() },
		"y": func(_ *host, e E) float64 { return e.Where().Y.Tiles() },
	}
	maps.Copy(all, more)
	names := slices.Sorted(maps.Keys(all))
	doc := "one of the " + what + ", with `." + strings.Join(names, "`, `.") + "` (read only)"
	elements := array(name+"[index]", doc, func(h *host, args gs1.Args) gs1.Value {
		if e, ok := numberedEntity[E](h, args); ok && args.Field != "" {
			return gs1.Number(all[args.Field](h, e))
		}
		return gs1.Value{}
	}, nil)
	elements.Fields = names
	count := array(name+"count", "how many "+what+" are in the NPC's level",
		func(h *host, args gs1.Args) gs1.Value { return gs1.Int(len(listed[E](h, args))) }, nil)
	return []word{count, elements}
}

func entityTest[E sim.Entity](name, arrayName string) word {
	return function(name+"(x,y)", "the index in `"+arrayName+"` of the one there, or -1",
		func(h *host, args gs1.Args) gs1.Value {
			at := h.region(args).Corner
			return gs1.Int(slices.IndexFunc(listed[E](h, args), func(e E) bool { return e.Box().Contains(at) }))
		})
}

// cutFuse shortens a bomb's fuse. No packet changes a bomb, so it takes the bomb away and lays it anew.
func (h *host) cutFuse(b *sim.Bomb) {
	if !h.isLeftToAnother() && b.FuseEnds-h.world.Now > geom.Second/4 {
		h.sim.RemoveBomb(h.turn.Cause(), b.Level, b.Pos)
		h.sim.AddBomb(h.turn.Cause(), b.Level, packet.BombAdd{Pos: b.Pos, Power: b.Power}, sim.Attacker{})
	}
}
