package actors

import (
	"image"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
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
	signs := array("signs[index]", "one of them, with `.x`, `.y` (read only)", (*host).signField, nil)
	signs.Fields = []string{"x", "y"}
	return []word{
		command("addtiledef IMAGE,PREFIX,type",
			"sets the tileset of the levels whose names start so, and its layout: 0 classic, 1 new-order",
			(*host).addTileset).does(effect.ChoosesTileset),
		command("addtiledef2 IMAGE,PREFIX,x,y", "lays an image over a part of their tileset, in pixels",
			(*host).addTilePatch).does(effect.PatchesTileset),
		command("removetiledefs PREFIX", "undoes both",
			func(h *host, args gs1.Args) { args.Spend(h.world.Undefine(levelPrefix(args, 0))) }),
		command("loadmap GMAP", "fetches a gmap, whose levels are then walked as one",
			(*host).loadNamedMap),
		truth("isonmap", "whether the player is on a gmap",
			func(h *host) bool { return h.self.Area.IsMap() }),
		region("onwall(x,y)", "whether a tile, another NPC or a player blocks there",
			(*host).onWall),
		region("onwall2(x,y,width,height)", "the same for a rectangle",
			(*host).onWall),
		region("onwater(x,y)", "whether there is water",
			(*host).onWater),
		region("onwater2(x,y,width,height)", "the same for a rectangle",
			(*host).onWater),
		function("tiletype(x,y)", "the type of the tile there",
			func(h *host, args gs1.Args) gs1.Value {
				at := h.region(args)
				return gs1.Int(min(h.self.Area.GroundAt(at.Corner, h.floorsIn(at, args)), level.Wall))
			}),
		function("testnpc(x,y)", "the index in `npcs` of the solid NPC there, or -1",
			func(h *host, args gs1.Args) gs1.Value {
				return gs1.Int(h.solidIn(h.region(args), args, nil))
			}),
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
			}),
		variable("timevar", "the server's clock, which counts up every 5 seconds",
			func(h *host) float64 { return float64(h.clock.beats + int((h.world.Now-h.clock.set)/(5*geom.Second))) }, nil),
		variable("timevar2", "seconds on this connection",
			func(h *host) float64 { return float64(h.world.Now) / float64(geom.Second) }, nil),
	}
}

// levelPrefix reads an argument as the start of levels' names.
func levelPrefix(args gs1.Args, i int) text.Key { return text.Name(short(args.Text(i))).Key() }

func (h *host) addTileset(args gs1.Args) {
	args.Spend(h.world.Define(world.TileDef{
		Image:  text.Name(short(args.Text(0))),
		Prefix: levelPrefix(args, 1),
		Layout: survey.Layout(args.Number(2)),
	}))
}

func (h *host) addTilePatch(args gs1.Args) {
	args.Spend(h.world.Define(world.TileDef{
		Image:  text.Name(short(args.Text(0))),
		Prefix: levelPrefix(args, 1),
		Patch:  true,
		At:     image.Pt(args.Int(2), args.Int(3)),
	}))
}

func (h *host) loadNamedMap(args gs1.Args) {
	name := text.Name(short(args.Text(0)))
	args.Spend(len(h.world.Maps()))
	if !name.IsMap() {
		name += ".gmap"
	}
	h.loadMap(name)
}

// loadMap asks for a map that is not known yet, and reports whether its file is still on its way.
func (r *Runner) loadMap(name text.Name) bool {
	if r.world.FindMap(name) == nil && r.mapLimit.Take(r.world.Now) {
		r.sim.Travel.LoadMap(name)
	}
	return r.world.FindMap(name).Awaited()
}

// region is the arguments x, y, width and height. Without the last two it is one pixel.
func (h *host) region(args gs1.Args) geom.Box {
	size := geom.Offset{X: pixels(args.Number(2)), Y: pixels(args.Number(3))}
	return geom.Box{
		Corner: h.mapPoint(args, 0),
		Size:   geom.Offset{X: min(max(size.X, 1), geom.LevelSize), Y: min(max(size.Y, 1), geom.LevelSize)},
	}
}

// solidIn is the index of the first NPC that blocks within a box, or -1.
func (h *host) solidIn(box geom.Box, args gs1.Args, except *actor) int {
	first := -1
	for near := range h.npcsNear(box) {
		args.Spend(len(near))
		for _, a := range near {
			if (first < 0 || a.index < first) && a != except && a.npc.Blocks() && a.npc.Overlaps(box) {
				first = a.index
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

// playerIn reports whether a player is in the way. A weapon, and a script that moves the player, as ice does, ask on
// the player's behalf, so their own body does not count.
func (h *host) playerIn(box geom.Box, args gs1.Args) bool {
	if h.level.NoKilling {
		return false
	}
	asksForPlayer := h.acting.npc.IsWeapon || h.acting.movesPlayer
	return slices.ContainsFunc(h.players(args), func(person *player.Other) bool {
		other := host{actor: h.actor, person: person}
		isSolid := !other.player().Is(packet.StatusPaused|packet.StatusHidden) && (person != nil || !asksForPlayer)
		return isSolid && bodyOf(h.pos, person).Overlaps(box)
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
	args.Spend(len(h.npcs()) / 4)
	for _, a := range h.npcs() {
		if a.npc.ShapeTiles != nil && a.npc.Box().Overlaps(box) {
			floors = append(floors, a.npc)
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
	at := inTiles(h.npc.Level.OnArea(signs[i].At.Origin()))
	return gs1.Number(map[string]float64{"x": at[0], "y": at[1]}[args.Field])
}

// clock is the server's, as of the tick on which it was set.
type clock struct {
	beats int
	set   geom.Ticks
}

// SetClock takes the server's time.
func (r *Runner) SetClock(p packet.WorldTime) { r.clock = clock{p.Beats, r.world.Now} }
