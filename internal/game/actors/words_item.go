package actors

import (
	"fmt"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/outbox"
	"lintel/internal/game/sim"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/script/effect"
	"lintel/internal/script/gs1"
)

// takeRange is how far away an NPC can take an item.
const takeRange = 10 * geom.TileSize

func itemWords() []word {
	return []word{
		condition("playerlaysitem", "the player drops an item", sim.PlayerLaysItem),
		command("lay ITEM", "lays an item where the NPC is or, if that stays solid, just below it",
			func(h *host, args gs1.Args) { h.lay(args, h.body(), h.npc) }),
		command("lay2 ITEM,x,y", "lays one at a point",
			func(h *host, args gs1.Args) { h.lay(args, geom.Box{Corner: h.mapPoint(args, 1)}, nil) }),
		command("take ITEM", "has the NPC take the items of a kind within 10 tiles, and add them to its `rupees` and so on",
			(*host).takeNearby),
		command("take2 index", "the same for one of `items`",
			onEntity((*host).takeItem)),
		command("toinventory FLAG", "sets a flag, and hides the NPC for this player",
			func(h *host, args gs1.Args) {
				args.SetFlag(args.Text(0))
				h.npc.Hidden = true
			}).does(effect.SetsFlag),
		command("putnpc IMAGE,SCRIPTFILE,x,y", "asks the server for a new NPC, whose script is in one of its files",
			(*host).putNPC),
	}
}

// laying is an item that waits until the tick's scripts have run, since they often hide the NPC after laying it.
type laying struct {
	item  level.Item
	cause outbox.Cause
	at    geom.Box
	// from is the NPC that is there, if any.
	from *world.NPC
}

func (h *host) lay(args gs1.Args, at geom.Box, from *world.NPC) {
	item := level.ItemNamed(args.Text(0))
	why := h.acting.running.trigger
	switch {
	case !item.Valid():
		h.warn(why, fmt.Sprintf("A script laid %q, but there is no such item.", text.Show(short(args.Text(0)))))
	case h.npc.Level != h.level && why != playerAction: // That is for those who are there.
	case h.mayMake(args, &h.allowed.items):
		h.laid = append(h.laid, laying{item, promptly(h.cause()), at, from})
	}
}

// layItems lays them in the player's own level, which is the only one that the server takes them in.
func (r *Runner) layItems() {
	for _, l := range r.laid {
		corner := l.at.Corner
		if l.from != nil && l.from.IsWeapon {
			corner = r.self.Ahead(r.self.Body.Facing).Corner
		} else if l.from != nil && l.from.Blocks() {
			corner = r.sim.Items.GroundBeside(l.at)
		}
		r.sim.Items.AddReward(l.cause, r.level, r.sim.Items.FreeSpot(r.level, corner.In(r.self.Cell)), l.item)
	}
	r.laid = nil
}

func (h *host) takeNearby(args gs1.Args) {
	kind := level.ItemNamed(args.Text(0))
	for _, item := range listed[*sim.Item](h, args) {
		if item.Kind == kind && item.Box().Centre().Sub(h.body().Centre()).Length() <= takeRange {
			args.Spend(makeSteps)
			h.takeItem(item)
		}
	}
}

func (h *host) takeItem(item *sim.Item) {
	h.sim.Items.Remove(h.cause(), item.Level, item.Pos)
	gain := func(id packet.NPCKey, amount int) { h.setCount(id, h.count(id)+float64(amount)) }
	switch {
	case item.Kind.Worth() > 0:
		gain(packet.NPCRupees, item.Kind.Worth())
	case item.Kind == level.Bombs:
		gain(packet.NPCBombs, level.PackSize)
	case item.Kind == level.Darts:
		gain(packet.NPCArrows, level.PackSize)
	case item.Kind == level.Heart:
		gain(packet.NPCHalfHearts, 2)
	}
}

func (h *host) putNPC(args gs1.Args) {
	if h.mayMake(args, &h.allowed.npcs) {
		h.sim.Out.TellOnce(promptly(h.cause()), h.npc.Level, packet.PutNPC{
			Image:  text.Name(short(args.Text(0))),
			Script: text.Name(short(args.Text(1))),
			Pos:    h.spot(args, 2),
		})
	}
}
