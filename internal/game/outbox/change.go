package outbox

import (
	"fmt"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/game/event"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
)

const (
	// PacketBurst is how many packets scripts may send at once. After that it is one a tick.
	PacketBurst = 200
	// MaxWaiting is more than all the flags that there is room for, so only scripts that also unset as many reach it.
	MaxWaiting = 200_000
)

// Cause is what made a change. It decides whether the server is told, and how soon.
type Cause uint8

// The causes.
const (
	// Server has told us, so there is nothing to tell it.
	Server Cause = iota
	// Player did it with the keys. It is told at once.
	Player
	// Script did it on this client alone. It is told in its turn, at a limited rate.
	Script
	// EveryClient in the level does it alike, so only the leader tells, as for a Script.
	EveryClient
)

// Topic is what a packet is about. A newer packet on a topic takes the place of one that has not gone yet.
// The zero Topic is the player's own props.
type Topic struct {
	// Level is set for a change to a level, which servers take only from a player who is there.
	Level *world.Level
	NPC   *world.NPC
	Tiles geom.Rect
	Flag  string
	// serial sets apart the packets that no other can replace.
	serial int
}

// Tell tells the server of a change, if that is this client's job.
func (o *Outbox) Tell(cause Cause, about Topic, p packet.FromClient) {
	switch {
	case !o.mustTell(cause, about) || o.isOwnCopy(cause, p):
	case cause == Player:
		o.Send(p)
	case o.waiting[about] != nil:
		o.waiting[about] = p
	case len(o.order) < MaxWaiting:
		o.order = append(o.order, about)
		o.waiting[about] = p
	case !o.overflowed:
		o.overflowed = true
		o.Emit(event.Notice{Text: fmt.Sprintf(
			"Scripts have made over %d changes that the server has yet to hear of. It will not hear of more.", MaxWaiting)})
	}
}

// TellOnce is Tell for something that happens in a level, such as a shot, which nothing later replaces.
// With no level it is about the player's account, and is never dropped for being late.
func (o *Outbox) TellOnce(cause Cause, l *world.Level, p packet.FromClient) {
	if cause >= Script && l != nil && o.IsBehind() { // By its turn it would be stale.
		return
	}
	o.serial++
	o.Tell(cause, Topic{Level: l, serial: o.serial}, p)
}

// LeftToLeader reports whether something that every client would add to a level is the leader's to add. This
// client then hears of it from the server, and would otherwise have it twice.
func (o *Outbox) LeftToLeader(cause Cause, l *world.Level) bool {
	return cause == EveryClient && l == o.player.Level && !o.player.IsLeader() && o.dialect.SharesTimers()
}

func (o *Outbox) mustTell(cause Cause, about Topic) bool {
	if cause == Server || !o.isHere(about) {
		return false
	}
	return cause != EveryClient || about.Level == nil || o.player.IsLeader()
}

// isOwnCopy reports whether a packet is about a shot or the like that every client makes for itself, because each runs
// its own timers.
func (o *Outbox) isOwnCopy(cause Cause, p packet.FromClient) bool {
	switch p.(type) {
	case packet.Relayable, packet.HurtPlayer, packet.HorseAdd:
		return cause == EveryClient && !o.dialect.SharesTimers()
	}
	return false
}

func (o *Outbox) isHere(about Topic) bool { return about.Level == nil || about.Level == o.player.Level }

// IsBehind reports whether a packet that a script tells now would wait for seconds.
func (o *Outbox) IsBehind() bool { return len(o.order) >= PacketBurst }

// IsWaiting reports whether a packet on a topic has not gone yet.
func (o *Outbox) IsWaiting(about Topic) bool { return o.waiting[about] != nil }

// TellPlayerProp is Tell for one of the player's props. Those that have to wait go in one packet.
func (o *Outbox) TellPlayerProp(cause Cause, prop packet.PlayerProp) {
	var props packet.Props[packet.PlayerKey]
	waiting, _ := o.waiting[Topic{}].(packet.PlayerProps)
	if cause >= Script {
		props = waiting.Props
	} else if _, stale := waiting.Props.Find(prop.ID); stale && cause == Player {
		o.waiting[Topic{}] = packet.PlayerProps{Props: waiting.Props.With(prop)} // Or the older value would come last.
	}
	o.Tell(cause, Topic{}, packet.PlayerProps{Props: merged(props, prop, packet.Colours)})
}

// TellNPCProps is the same for an NPC's.
func (o *Outbox) TellNPCProps(cause Cause, npc *world.NPC, props ...packet.NPCProp) {
	about := Topic{Level: npc.Level, NPC: npc}
	if !o.mustTell(cause, about) || !o.dialect.TakesNPCChanges() {
		return
	}
	change := packet.NPCProps{NPC: npc.ID}
	switch waiting := o.waiting[about].(type) {
	case packet.NPCDel:
		return
	case packet.NPCProps:
		change = waiting
	}
	for _, prop := range props {
		change.Props = merged(change.Props, prop, packet.NPCColours)
	}
	o.Tell(cause, about, change)
}

// merged adds a prop to those of a packet. Colours go last, since not every server reads as many as it writes.
func merged[K ~uint8](props packet.Props[K], prop packet.Prop[K], colours K) packet.Props[K] {
	props = slices.DeleteFunc(props, func(old packet.Prop[K]) bool { return old.ID == prop.ID })
	props = append(props, prop)
	if i := slices.IndexFunc(props, func(p packet.Prop[K]) bool { return p.ID == colours }); i >= 0 {
		last := props[i]
		props = append(slices.Delete(props, i, i+1), last)
	}
	return props
}

// Flush sends as many of the waiting packets as the rate allows. It must come before any warp by a script,
// since changes to a level that the player has left are dropped.
func (o *Outbox) Flush(now geom.Ticks) {
	for ; len(o.order) > 0; o.order = o.order[1:] {
		about := o.order[0]
		if o.isHere(about) {
			if !o.limiter.Take(now) {
				return
			}
			o.Send(o.packetOn(about))
		}
		delete(o.waiting, about)
	}
}

// packetOn reads tiles only now, since rectangles may overlap and the last change must win.
func (o *Outbox) packetOn(about Topic) packet.FromClient {
	if about.Tiles.Empty() {
		return o.waiting[about]
	}
	return packet.BoardModify{Rect: about.Tiles, Tiles: about.Level.TilesIn(about.Tiles)}
}
