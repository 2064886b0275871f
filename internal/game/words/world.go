package words

import (
	"image"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/actors"
	"lintel/internal/game/player"
	"lintel/internal/game/survey"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

func worldWords() []word {
	region := func(usage, doc string, holds func(*host, geom.Box, gs1.Args) bool) word {
		return function(usage, doc, func(h *host, args gs1.Args) gs1.Value {
			return gs1.Bool(holds(h, h.region(args), args))
		})
	}
	signs := array("signs[index]", "a sign of the NPC's level, with `.x`, `.y` (read only)", (*host).signField, nil)
	signs.Fields = []string{"x", "y"}
	return []word{
		command("addtiledef IMAGE,PREFIX,type",
			"sets the tileset of the levels whose names start with the prefix, and its layout: 0 classic, 1 new-order",
			(*host).addTileset).does(effect.ChoosesTileset),
		command("addtiledef2 IMAGE,PREFIX,x,y", "lays an image over a part of those levels' tileset, at a position in pixels",
			(*host).addTilePatch).does(effect.PatchesTileset),
		command("removetiledefs PREFIX", "undoes each `addtiledef` and `addtiledef2` whose prefix starts with this one",
			func(h *host, args gs1.Args) { args.Spend(h.world.Undefine(levelPrefix(args, 0))) }),
		command("loadmap GMAP", "fetches a gmap, whose levels are then walked as one",
			(*host).loadNamedMap),
		truth("isonmap", "whether the player is on a gmap",
			func(h *host) bool { return h.self.Area.IsMap() }),
		region("onwall(x,y)", "whether a tile, another NPC or a player blocks there",
			(*host).onWall),
		region("onwall2(x,y,width,height)", "is `onwall` for a rectangle",
			(*host).onWall),
		region("onwater(x,y)", "whether there is water",
			(*host).onWater),
		region("onwater2(x,y,width,height)", "is `onwater` for a rectangle",
			(*host).onWater),
		function("tiletype(x,y)", "the type of the tile there",
			func(h *host, args gs1.Args) gs1.Value {
				at := h.region(args)
				return gs1.Int(min(h.self.Area.GroundAt(at.Corner, h.floorsIn(at, args)), level.Wall))
			}),
		function("testnpc(x,y)", "the index in `npcs` of the solid NPC there, or -1",
			func(h *host, args gs1.Args) gs1.Value {
				return gs1.Int(h.solidIn(h.region(args), args, nil))
			}).does(effect.FindsNPC),
		function("testsign(x,y)", "the index in `signs` of the sign there, or -1",
			func(h *host, args gs1.Args) gs1.Value {
				l := h.npc.Level
				args.Spend(len(l.Signs))
				sign := l.SignAt(h.point(args, 0).Tile())
				for i := range l.Signs {
					if sign == &l.Signs[i] {
						return gs1.Int(i)
					}
				}
				return gs1.Int(-1)
			}),
		variable("signscount", "how many signs the NPC's level has",
			func(h *host) float64 { return float64(len(h.npc.Level.Signs)) }, nil),
		signs,
		function("random(low,high)", "a number from low up to high",
			func(h *host, args gs1.Args) gs1.Value {
				return gs1.Number(args.Number(0) + float64(h.sim.Random.Float64()*(args.Number(1)-args.Number(0))))
			}).does(effect.ByChance),
		variable("timevar", "the server's clock, which counts up every 5 seconds",
			func(h *host) float64 { return float64(h.env.Clock.Beats()) }, nil).does(effect.ByChance | effect.ReadsDate),
		variable("timevar2", "the seconds since this connection began",
			func(h *host) float64 { return float64(h.world.Now) / float64(geom.Second) }, nil).does(effect.ByChance),
	}
}

// levelPrefix reads an argument as the start of levels' names.
func levelPrefix(args gs1.Args, i int) text.Key { return fileName(args, i).Key() }

func (h *host) addTileset(args gs1.Args) {
	args.Spend(h.world.Define(world.TileDef{
		Image:  fileName(args, 0),
		Prefix: levelPrefix(args, 1),
		Layout: survey.Layout(args.Number(2)),
	}))
}

func (h *host) addTilePatch(args gs1.Args) {
	args.Spend(h.world.Define(world.TileDef{
		Image:  fileName(args, 0),
		Prefix: levelPrefix(args, 1),
		Patch:  true,
		At:     image.Pt(args.Int(2), args.Int(3)),
	}))
}

func (h *host) loadNamedMap(args gs1.Args) {
	name := fileName(args, 0)
	args.Spend(len(h.world.Maps()))
	if !name.IsMap() {
		name += ".gmap"
	}
	h.env.Maps.Load(name)
}

// solidIn returns the index of the first NPC that blocks within a box, or -1.
func (h *host) solidIn(box geom.Box, args gs1.Args, except *actors.Actor) int {
	npcs := h.env.Roster.NPCs()
	first := -1
	for near := range h.env.Roster.Near(box) {
		args.Spend(len(near))
		for _, i := range near {
			if a := npcs[i]; (first < 0 || i < first) && a != except && a.NPC.Blocks() && a.NPC.Overlaps(box) {
				first = i
			}
		}
	}
	return first
}

func (h *host) onWall(box geom.Box, args gs1.Args) bool {
	for p := range box.Tiles() {
		args.Spend(2)
		if h.self.Area.TypeAt(p).Blocks() {
			return true
		}
	}
	return h.solidIn(box, args, h.actor) >= 0 || h.playerIn(box, args)
}

// playerIn reports whether a player is in the way. A weapon asks on this player's behalf, and so does a script that
// moves them, as ice does. For those, this player's own body does not count.
func (h *host) playerIn(box geom.Box, args gs1.Args) bool {
	if h.self.Level.NoKilling {
		return false
	}
	asksForPlayer := h.turn.Actor().NPC.IsWeapon || h.turn.Actor().MovesPlayer()
	others := h.sim.Others.All()
	args.Spend(len(others))
	const away = packet.StatusPaused | packet.StatusHidden
	if !asksForPlayer && !h.self.Is(away) && h.bodyOf(nil).Overlaps(box) {
		return true
	}
	return slices.ContainsFunc(others, func(person *player.Other) bool {
		return person.InView && !person.Is(away) && h.bodyOf(person).Overlaps(box)
	})
}

func (h *host) onWater(box geom.Box, args gs1.Args) bool {
	floors := h.floorsIn(box, args)
	for p := range box.Tiles() {
		args.Spend(2 + len(floors))
		if h.self.Area.GroundAt(p, floors) == level.Water {
			return true
		}
	}
	return false
}

// floorsIn lists the NPCs that have tiles of their own within a box.
func (h *host) floorsIn(box geom.Box, args gs1.Args) (floors []*world.NPC) {
	args.Spend(len(h.env.Roster.NPCs()) / 4)
	for _, a := range h.env.Roster.NPCs() {
		if a.NPC.ShapeTiles != nil && a.NPC.Box().Overlaps(box) {
			floors = append(floors, a.NPC)
		}
	}
	return floors
}

func (h *host) signField(args gs1.Args) gs1.Value {
	signs := h.npc.Level.Signs
	i := args.Int(0)
	if i < 0 || i >= len(signs) {
		return gs1.Value{}
	}
	at := h.npc.Level.OnArea(signs[i].At.Origin())
	return gs1.Number(map[string]geom.Px{"x": at.X, "y": at.Y}[args.Field].Tiles())
}
