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
	// PacketBurst is how many packets scripts may send at once. After that they may send one a tick.
	PacketBurst = 200
	// MaxWaiting is the most packets that wait to be sent. There is room for fewer flags than this, so only scripts
	// that also unset many flags reach it.
	MaxWaiting = 200_000
)

// Cause is what made a change. It decides whether the server is told, and how soon.
type Cause uint8

// The causes.
const (
	// Server means that the server made the change, so it is not told.
	Server Cause = iota
	// Player means that the player made the change with the keys. The server is told at once.
	Player
	// Script means that a script made the change on this client alone. The packet waits its turn, at a limited rate.
	Script
	// EveryClient means that a script makes the same change on every client in the level. Only the leader tells the
	// server, at the same rate as for Script.
	EveryClient
)

// Topic is what a packet is about. A newer packet on a topic replaces one that has not gone yet. The zero Topic is the
// player's own props.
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

// TellOnce tells the server of something that no later packet replaces, such as a shot. If too many packets wait, a
// script's packet about a level is dropped. One with no level is about the player's account, and is kept.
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

// isOwnCopy reports whether a packet is about something, such as a shot, that every client makes for itself because
// each runs its own timers.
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

// TellPlayerProp tells the server of a change to one of the player's props. The props that have to wait go in one
// packet.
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

// TellNPCProps tells the server of changes to an NPC's props. The props that have to wait go in one packet.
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

// FlushAccount sends at once all the waiting packets that are about the player's account, and drops the rest. It is for
// the end of a game.
func (o *Outbox) FlushAccount() {
	for _, about := range o.order {
		if about.Level == nil {
			o.Send(o.waiting[about])
		}
	}
	o.order = nil
	clear(o.waiting)
}

// packetOn returns the waiting packet on a topic. It reads tiles from the board only now, since rectangles may overlap
// and the last change must win.
func (o *Outbox) packetOn(about Topic) packet.FromClient {
	if about.Tiles.Empty() {
		return o.waiting[about]
	}
	return packet.BoardModify{Rect: about.Tiles, Tiles: about.Level.TilesIn(about.Tiles)}
}
