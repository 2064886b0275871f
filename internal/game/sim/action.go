package sim

import (
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/game/outbox"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/script/gs1"
)

// ActionPrefix starts the name of the event that an action raises.
const ActionPrefix = "action"

// Actions passes on the events that scripts raise with triggeraction.
type Actions struct {
	sim *Sim
}

// Trigger raises an action in the scripts at a point, on every client.
// server.
func (as *Actions) Trigger(cause outbox.Cause, l *world.Level, p packet.TriggerAction) {
	as.sim.Out.TellOnce(cause, l, p)
	// A "clientside" action is not raised, or a script here could pose as the server.
	if name, _ := splitAction(p.List); name != clientSide {
		as.act(l, p, Attacker{})
	}
}

// TriggerOnServer sends an action that only servers take. It goes at once, and from this client whoever leads, since
// it is about this player.
func (as *Actions) TriggerOnServer(p packet.TriggerAction) {
	as.sim.Out.TellOnce(outbox.Player, nil, p)
}

// clientSide is the action by which a server's scripts talk to weapons.
const clientSide = "clientside"

// IsForServer reports whether an action's list names one that only servers take.
func IsForServer(list string) bool {
	name, _ := splitAction(list)
	return strings.HasPrefix(name, "server") || strings.HasPrefix(name, "gr.")
}

func splitAction(list string) (name string, params []string) {
	fields := wire.SplitList(list)
	if len(fields) == 0 {
		return "", nil
	}
	return strings.ToLower(text.Trim(fields[0])), fields[1:]
}

// TriggerFrom takes an action from another player, or from the server.
func (as *Actions) TriggerFrom(l *world.Level, m packet.From[packet.TriggerAction]) {
	name, params := splitAction(m.Packet.List)
	by := Remote(m.Player, true)
	switch {
	case name != clientSide:
		as.act(l, m.Packet, by)
	case m.Player == 0 && len(params) > 0:
		if weapon, _ := as.sim.Player.Inventory.Find(params[0]); weapon.NPC != nil {
			as.sim.Scripts.Call(weapon.NPC, gs1.Event{Name: ActionPrefix + clientSide, Args: params[1:]}, by)
		}
	}
}

// act gives an action to the NPC that it names. If it names none, the action goes to the NPCs at its point, and to the
// player's weapons if the player stands there.
func (as *Actions) act(l *world.Level, p packet.TriggerAction, by Attacker) {
	s := as.sim
	name, params := splitAction(p.List)
	e := gs1.Event{Name: gs1.EventName(ActionPrefix + name), Args: params}
	if npc := s.World.NPC(p.NPC); npc != nil && by.Player == 0 && p.NPC != 0 {
		s.Scripts.Call(npc, e, by)
		return
	}
	// Another player's click is dropped, since a script would take it for this player's.
	if name == "" || !as.isNear(l) || by.Remote && isClick(e) {
		return
	}
	at := l.OnArea(p.Pos)
	for npc := range s.NPCs.at(at) {
		s.Scripts.Call(npc, e, by)
	}
	if s.Player.Box().Contains(at) {
		as.callWeapons(e)
	}
}

// isNear reports whether a level is the player's, or on the same map.
func (as *Actions) isNear(l *world.Level) bool {
	if l == nil || as.sim.Player.Level == nil {
		return false
	}
	area, _ := l.Area()
	return area == as.sim.Player.Area
}

// callWeapons raises an event in each of the player's weapons. It counts as the player's own doing, since no other
// client runs these scripts.
func (as *Actions) callWeapons(e gs1.Event) {
	for _, weapon := range as.sim.Player.Inventory.Weapons {
		if weapon.NPC != nil {
			as.sim.Scripts.Call(weapon.NPC, e, Attacker{})
		}
	}
}
