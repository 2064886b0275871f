package actors

import (
	"image"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

const layerBits = world.OverBit | world.UnderBit

func npcWords() []word {
	plain := func(usage, doc string, do func(*host)) word {
		return command(usage, doc, func(h *host, _ gs1.Args) { do(h) })
	}
	coordinate := func(usage string, axis int) word {
		return variable(usage, "the NPC's position, in tiles",
			func(h *host) float64 { return h.corner()[axis] + h.position(axis) },
			func(h *host, tiles float64) { h.move(axis, tiles) })
	}
	return []word{
		plain("hide", "hides the NPC, which then neither blocks nor can be touched",
			func(h *host) {
				h.npc.Hidden = true
				h.setVisibility(world.VisibleBit, 0)
			}).does(effect.ClearsWay),
		plain("show", "shows it",
			func(h *host) {
				h.npc.Hidden = false
				h.setVisibility(world.VisibleBit, world.VisibleBit)
			}),
		plain("hidelocal", "hides it for this player alone",
			func(h *host) { h.npc.Hidden = true }).does(effect.ClearsWay),
		plain("showlocal", "shows it for this player alone",
			func(h *host) { h.npc.Hidden = false }),
		plain("dontblock", "lets players through it",
			func(h *host) {
				h.npc.Passable = true
				h.share(packet.NPCProp{ID: packet.NPCBlocking, Number: 1})
			}).does(effect.ClearsWay),
		plain("blockagain", "makes it solid, and draws it among the players again",
			func(h *host) {
				h.npc.Passable = false
				h.share(packet.NPCProp{ID: packet.NPCBlocking})
				if h.npc.Depth != world.Among {
					h.setVisibility(layerBits, 0)
				}
			}),
		plain("dontblocklocal", "lets this player alone through",
			func(h *host) { h.npc.Passable = true }).does(effect.ClearsWay),
		plain("blockagainlocal", "makes it solid for this player alone",
			func(h *host) { h.npc.Passable = false }),
		plain("drawoverplayer", "draws it over players",
			func(h *host) { h.setVisibility(layerBits, world.OverBit) }),
		plain("drawunderplayer", "draws it under players",
			func(h *host) { h.setVisibility(layerBits, world.UnderBit) }),
		command("destroy", "removes it for everyone; a weapon is taken from the player for good",
			(*host).destroy).does(effect.ClearsWay),
		command("setimg|setgif IMAGE", "sets its image",
			func(h *host, args gs1.Args) { h.setImage(args.Text(0), image.Rectangle{}) }).does(effect.SetsImage),
		command("setimgpart|setgifpart IMAGE,x,y,width,height", "sets it to a part of an image, in pixels",
			func(h *host, args gs1.Args) { h.setImage(args.Text(0), part(args, 1)) }).does(effect.SetsImage),
		plain("showcharacter", "draws it as a player is drawn",
			func(h *host) { h.setImage(string(world.CharacterImage), image.Rectangle{}) }).does(effect.DrawsAsCharacter),
		command("setshape type,width,height", "sets what blocks and can be touched, in pixels",
			(*host).setShape).does(effect.SetsShape),
		command("setshape2 width,height,types{}",
			"gives it tiles of its own, row by row: 22 blocks, 3 is a chair, 11 is water, and 0 leaves the ground as it is",
			(*host).setShapeTiles).does(effect.SetsShape),
		command("message TEXT", "shows text over it",
			func(h *host, args gs1.Args) {
				h.share(packet.NPCProp{ID: packet.NPCChat, Text: short(args.Text(0))})
			}).does(effect.ActsAsCharacter),
		plain("timershow", "shows the seconds of its `timeout` over it",
			func(h *host) { h.showsTimer = true }),
		command("setx x", "sets `x`",
			func(h *host, args gs1.Args) { h.move(0, args.Number(0)) }),
		command("sety y", "sets `y`",
			func(h *host, args gs1.Args) { h.move(1, args.Number(0)) }),
		variable("z", "how many tiles above the ground it is drawn, for this player",
			func(h *host) float64 { return h.npc.Height.Tiles() },
			func(h *host, tiles float64) { h.npc.Height = height(tiles) }),
		coordinate("x", 0).does(effect.MovesNPC),
		coordinate("y", 1).does(effect.MovesNPC),
		variable("dir", "the way that the NPC faces",
			func(h *host) float64 { return float64(h.npc.Facing) },
			func(h *host, n float64) {
				h.share(packet.NPCProp{ID: packet.NPCFacing, Number: int(direction(n))})
			}),
		array("save[index]", "ten numbers from 0 to 220 that all players share",
			func(h *host, args gs1.Args) gs1.Value {
				prop, _ := h.npc.Shared.Find(saveSlot(args))
				return gs1.Int(prop.Number)
			},
			func(h *host, args gs1.Args, n float64) {
				h.share(packet.NPCProp{ID: saveSlot(args), Number: within(n, 220)})
			}),
		variable("width", "of the NPC, in tiles",
			func(h *host) float64 { return h.npc.Box().Size.X.Tiles() }, nil),
		variable("height", "of the NPC, in tiles",
			func(h *host) float64 { return h.npc.Box().Size.Y.Tiles() }, nil),
		variable("id", "the NPC's number on the server",
			func(h *host) float64 { return float64(h.npc.ID) }, nil),
		truth("visible", "whether the NPC is shown",
			func(h *host) bool { return !h.npc.Hidden }),
		truth("isweapon", "whether this is a weapon's script",
			func(h *host) bool { return h.weapon != "" }),
		variable("npcscount", "how many NPCs run",
			func(h *host) float64 { return float64(len(h.npcs())) }, nil),
		object("npcs[index]", "one of them", "",
			(*host).npcNumbered),
	}
}

func (r *Runner) npcs() []*actor { return r.active[r.weapons:] }

func (h *host) npcNumbered(args gs1.Args) *host {
	all := h.npcs()
	if i := args.Int(0); 0 <= i && i < len(all) {
		return &all[i].host
	}
	return nil
}

func (h *host) setShape(args gs1.Args) {
	const largest = 4 * int(geom.LevelSize)
	h.npc.ShapeTiles = nil
	h.npc.Shape = geom.Offset{
		X: geom.Px(within(args.Number(1), largest)),
		Y: geom.Px(within(args.Number(2), largest)),
	}
}

func (h *host) setShapeTiles(args gs1.Args) {
	width := within(args.Number(0), geom.LevelTiles)
	height := within(args.Number(1), geom.LevelTiles)
	types := args.Array(2)
	types = types[:min(len(types), width*height)]
	args.Spend(len(types))
	h.npc.Shape = geom.Offset{X: geom.Px(width), Y: geom.Px(height)}.Times(geom.TileSize)
	h.npc.ShapeTiles = make([]level.TileType, len(types))
	for i, n := range types {
		h.npc.ShapeTiles[i] = level.TileType(within(n, int(level.Wall)))
	}
}

// height holds a z to what a prop could say.
func height(tiles float64) geom.Px {
	const lowest, highest = -50, 170
	return geom.FromTiles(min(max(tiles, lowest), highest))
}

// short cuts a text to what a prop can hold. It copies, since the text may be part of a long one.
func short(s string) string { return strings.Clone(s[:min(len(s), wire.MaxG1)]) }

func saveSlot(args gs1.Args) packet.NPCKey {
	return packet.NPCSave0 + packet.NPCKey(within(args.Number(0), 9))
}

// part reads x, y, width and height in pixels, starting at the argument with the index first.
func part(args gs1.Args, first int) image.Rectangle {
	const farthest = 1 << 14
	at := func(i int) int { return within(args.Number(first+i), farthest) }
	return image.Rect(at(0), at(1), at(0)+at(2), at(1)+at(3))
}

func (a *actor) setVisibility(mask, bits int) {
	prop, _ := a.npc.Shared.Find(packet.NPCVisible)
	prop.Number = prop.Number&^mask | bits
	if mask&layerBits != 0 {
		a.npc.Depth = world.Among // It is no longer a light, even if the prop stays the same.
	}
	a.share(prop)
}

// setImage also sends the visibility, since GServer shows any NPC that is given an image.
func (a *actor) setImage(name string, part image.Rectangle) {
	visibility, _ := a.npc.Shared.Find(packet.NPCVisible)
	a.share(packet.NPCProp{ID: packet.NPCImage, Text: short(name)}, packet.ImagePartProp(part), visibility)
	a.npc.Part = part // The prop cannot hold a large part.
}

// position keeps the fractions of a pixel that the script set, unless something else has moved the NPC since.
func (a *actor) position(axis int) float64 {
	if px := *axes(&a.npc.Pos)[axis]; px != a.exact[axis].px {
		return px.Tiles()
	}
	return a.exact[axis].tiles
}

// exact is a coordinate in tiles, and the pixel that it is nearest to.
type exact struct {
	tiles float64
	px    geom.Px
}

// move sends the position in half tiles too, for older clients.
func (a *actor) move(axis int, tiles float64) {
	tiles -= a.corner()[axis]
	a.glides = nil
	px := pixels(tiles)
	at := axes(&a.npc.Pos)[axis]
	a.exact[axis] = exact{tiles, px}
	if px == *at {
		return
	}
	*at = px
	if !a.putsOffTelling(a.cause()) {
		id := packet.NPCKey(axis)
		a.share(
			packet.NPCProp{ID: packet.NPCHalfX + id, Number: int(px)},
			packet.NPCProp{ID: packet.NPCExactX + id, Number: int(px)},
		)
	}
}

func (h *host) destroy(args gs1.Args) {
	h.pictures.clear(&h.npc.Pictures)
	h.npc.Hidden = true
	h.destroyed = true
	if h.weapon != "" {
		h.removeWeapon()
		return
	}
	args.Spend(len(h.npc.Level.NPCs))
	h.sim.NPCs.Remove(h.cause(), h.npc)
}
