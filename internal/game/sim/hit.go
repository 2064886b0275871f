package sim

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/world"
	"lintel/internal/net/packet"
	"lintel/internal/script/gs1"
)

// HitKind is what a hit is made with.
type HitKind uint8

// The kinds.
const (
	// BlowHit is a sword's, or a script's.
	BlowHit HitKind = iota
	ArrowHit
	FireHit
	ThrownHit
	ExplosionHit
)

// Side is what kind of creature makes a hit.
type Side uint8

// The sides.
const (
	ByPlayer Side = iota
	ByBaddy
	ByNPC
)

// Attacker is who makes a hit. The zero Attacker is the player.
type Attacker struct {
	Side Side
	// Remote is set if another client, or the server, started the attack. Player is then that client's player.
	Remote bool
	Player packet.PlayerID
	// NPC is the NPC that attacks, if that is known. It does not hit itself.
	NPC *world.NPC
}

// Remote returns the attacker in a packet that a player sent. The id 0 stands for the server.
func Remote(from packet.PlayerID, byPlayer bool) Attacker {
	if from == 0 || !byPlayer {
		return Attacker{Side: ByNPC, Remote: true, Player: from}
	}
	return Attacker{Remote: true, Player: from}
}

// IsSelf reports whether the attacker is this client's own player.
func (a Attacker) IsSelf() bool { return a == Attacker{} }

// IsOtherPlayer reports whether the attacker is the player of another client.
func (a Attacker) IsOtherPlayer() bool { return a.Side == ByPlayer && a.Remote }

// Role is what scripts are told of an attacker, as the first argument of the events of being hit.
type Role string

// The roles.
const (
	ThisPlayerRole  Role = "player"
	OtherPlayerRole Role = "other"
	BaddyRole       Role = "baddy"
	NPCRole         Role = "npc"
)

func (a Attacker) role() Role {
	if a.IsOtherPlayer() {
		return OtherPlayerRole
	}
	return [...]Role{ByPlayer: ThisPlayerRole, ByBaddy: BaddyRole, ByNPC: NPCRole}[a.Side]
}

// Hit is a blow to everything in a box.
type Hit struct {
	Kind HitKind
	Box  geom.Box
	// Power is in half hearts.
	Power int
	// From is the point that the hit pushes away from.
	From geom.MapPoint
	By   Attacker
	// Thing is what was thrown, for a ThrownHit.
	Thing packet.Carry
	// Passed has the NPCs that something in flight has gone through, and must not hit again. It may be nil.
	Passed map[*world.NPC]bool
}

// Push returns the knock-back that the hit gives a body.
func (h Hit) Push(body geom.Box) geom.Offset {
	away := body.Centre().Sub(h.From)
	if away == (geom.Offset{}) {
		away.Y = 1
	}
	return away.ScaledTo(packet.MaxPush)
}

func (h Hit) eventName() gs1.EventName {
	return [...]gs1.EventName{
		BlowHit:      WasHit,
		ArrowHit:     WasShot,
		FireHit:      WasShot,
		ThrownHit:    WasPelt,
		ExplosionHit: Exploded,
	}[h.Kind]
}
