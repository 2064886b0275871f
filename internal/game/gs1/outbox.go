package gs1

import (
	"slices"

	"lintel/internal/game/world"
	"lintel/internal/geom"
	"lintel/internal/net/packet"
	"lintel/internal/ratelimit"
)

const (
	// PacketBurst is how many packets scripts may send at once. After that it is one a tick.
	PacketBurst = 200
	maxUnsent   = 10_000
)

// topic is what a packet is about. A newer packet on a topic takes the place of one that has not gone yet.
type topic struct {
	// level is set if the server takes it only while the player is there.
	level *world.Level
	npc   *world.NPC
	tiles geom.Rect
	flag  string
}

// outbox holds scripts' packets back to a rate that no server minds.
type outbox struct {
	order   []topic
	unsent  map[topic]packet.FromClient
	limiter ratelimit.Limiter
}

func newOutbox() outbox {
	return outbox{unsent: map[topic]packet.FromClient{}, limiter: ratelimit.Limiter{Burst: PacketBurst, Every: 1}}
}

func (o *outbox) put(about topic, p packet.FromClient) {
	if o.unsent[about] == nil {
		if len(o.order) == maxUnsent {
			return
		}
		o.order = append(o.order, about)
	}
	o.unsent[about] = p
}

func (o *outbox) flush(now geom.Ticks, here *world.Level) (packets []packet.FromClient) {
	for ; len(o.order) > 0; o.order = o.order[1:] {
		about := o.order[0]
		if about.level == nil || about.level == here {
			if !o.limiter.Take(now) {
				break
			}
			packets = append(packets, o.packet(about))
		}
		delete(o.unsent, about)
	}
	return packets
}

// packet reads tiles only now, since rectangles may overlap and the last change must win.
func (o *outbox) packet(about topic) packet.FromClient {
	if about.tiles.Empty() {
		return o.unsent[about]
	}
	change := packet.BoardModify{Rect: about.tiles}
	for tile := range about.tiles.Tiles() {
		change.Tiles = append(change.Tiles, about.level.Board.At(tile))
	}
	return change
}

// merged adds a prop to those of a packet. Colours go last, since not every server reads as many as it writes.
func merged[K ~uint8](props packet.Props[K], prop packet.Prop[K], colours K) packet.Props[K] {
	props = append(slices.DeleteFunc(props, func(old packet.Prop[K]) bool { return old.ID == prop.ID }), prop)
	if i := slices.IndexFunc(props, func(p packet.Prop[K]) bool { return p.ID == colours }); i >= 0 {
		last := props[i]
		props = append(slices.Delete(props, i, i+1), last)
	}
	return props
}

// shares reports whether the server is to be told of a change to a level. What every client does alike, only the leader tells.
func (r *Runner) shares(l *world.Level) bool {
	return l == r.level && (r.scene.Leader || r.acting.running.cause != routine || r.acting.weapon != "")
}

// share changes an NPC for everyone. A change that the server already has is not sent.
func (a *actor) share(props ...packet.NPCProp) {
	changed := false
	for _, prop := range props {
		old, _ := a.npc.Shared.Find(prop.ID)
		changed = changed || old != prop
		a.world.Apply(a.npc, prop, a.scene.Now)
	}
	if !changed || a.weapon != "" || !a.shares(a.npc.Level) {
		return
	}
	about := topic{level: a.npc.Level, npc: a.npc}
	if _, destroyed := a.outbox.unsent[about].(packet.NPCDel); destroyed {
		return
	}
	unsent, _ := a.outbox.unsent[about].(packet.NPCProps)
	unsent.NPC = a.npc.ID
	for _, prop := range props {
		unsent.Props = merged(unsent.Props, prop, packet.NPCColours)
	}
	a.outbox.put(about, unsent)
}

// setPlayer changes the player's own props, and tells the server.
func (h *host) setPlayer(prop packet.PlayerProp) {
	if h.person != nil {
		return
	}
	h.scene.Self.Apply(prop, h.scene.Now)
	unsent, _ := h.outbox.unsent[topic{}].(packet.PlayerProps)
	h.outbox.put(topic{}, packet.PlayerProps{Props: merged(unsent.Props, prop, packet.Colours)})
}
