package packet

import (
	"lintel/internal/base/geom"
	"lintel/internal/net/wire"
)

// Relayable is a client's packet that the server passes on to the level's other players, with its sender's id.
type Relayable interface {
	FromClient
	relayID() ID
}

// From is a Relayable packet as the other players receive it. Player is the sender, or 0 for the server or an NPC.
type From[P Relayable] struct {
	Player PlayerID
	Packet P
}

func (p From[P]) serverID() ID { return p.Packet.relayID() }

func (p From[P]) write(w *wire.Writer) {
	w.Number(2, int(p.Player))
	p.Packet.write(w)
}

func readFrom[P Relayable](r *wire.Reader, read func(*wire.Reader) P) From[P] {
	return From[P]{Player: PlayerID(r.Number(2)), Packet: read(r)}
}

// MaxPush is the length of a knock-back. It is also added to each axis on the wire, to keep the numbers positive.
const MaxPush geom.Px = 64

func writePush(w *wire.Writer, push geom.Offset) {
	w.G1(int(push.X + MaxPush))
	w.G1(int(push.Y + MaxPush))
}

// readPush reads a knock-back in either of its forms: pixels plus MaxPush or, from pyReborn and pygserver, -2 to 2
// tiles. GServer 3 relays a negative number of tiles as 223. Small numbers must be tiles, because as pixels they would
// push further up and left at once than any knock-back does.
func readPush(r *wire.Reader) geom.Offset {
	x, y := r.G1(), r.G1()
	tiles := func(n int) geom.Px {
		if n == wire.MaxG1 {
			n = -2
		}
		return geom.Px(n) * geom.TileSize
	}
	if old := (geom.Offset{X: tiles(x), Y: tiles(y)}); old.Length() <= 2*geom.TileSize {
		return old
	}
	pixels := func(n int) geom.Px { return min(max(geom.Px(n)-MaxPush, -MaxPush), MaxPush) }
	return geom.Offset{X: pixels(x), Y: pixels(y)}
}

// HurtPlayer is a hit on a player, whose own client then takes their hearts away. Player is the victim when a client
// sends the packet, and the attacker when the server does.
type HurtPlayer struct {
	Player PlayerID
	Push   geom.Offset
	// Damage is in half hearts, here and in every other packet.
	Damage int
	// NPC is the NPC that struck, or 0.
	NPC NPCID
}

func (HurtPlayer) serverID() ID { return ploHurtPlayer }
func (HurtPlayer) clientID() ID { return pliHurtPlayer }

func (p HurtPlayer) write(w *wire.Writer) {
	w.Number(2, int(p.Player))
	writePush(w, p.Push)
	w.G1(p.Damage)
	w.Number(3, int(p.NPC))
}

func readHurtPlayer(r *wire.Reader) HurtPlayer {
	return HurtPlayer{Player: PlayerID(r.Number(2)), Push: readPush(r), Damage: r.G1(), NPC: NPCID(r.Number(3))}
}

// HitObjects is a blow at a point, for NPCs on the server and for players who stand there.
type HitObjects struct {
	Damage int
	Pos    geom.Point
	// NPC is the NPC that struck, or 0.
	NPC NPCID
}

func (HitObjects) relayID() ID  { return ploHitObjects }
func (HitObjects) clientID() ID { return pliHitObjects }

func (p HitObjects) write(w *wire.Writer) {
	w.G1(p.Damage)
	w.HalfPoint(p.Pos)
	if p.NPC != 0 {
		w.Number(3, int(p.NPC))
	}
}

func readHitObjects(r *wire.Reader) HitObjects {
	p := HitObjects{Damage: r.G1(), Pos: r.HalfPoint()}
	if r.More() {
		p.NPC = NPCID(r.Number(3))
	}
	return p
}

// ClaimKiller names the player who has killed the sender.
type ClaimKiller struct{ Player PlayerID }

func (ClaimKiller) clientID() ID           { return pliClaimKiller }
func (p ClaimKiller) write(w *wire.Writer) { w.Number(2, int(p.Player)) }

// ShotKind is what an ArrowAdd shoots.
type ShotKind uint8

// The kinds of shot.
const (
	Ball ShotKind = iota
	Arrow
	Fireball
	Fireblast
	Nuke
)

// ArrowAdd is a shot, whose flight every client runs for itself.
type ArrowAdd struct {
	Pos                 geom.Point
	Dir                 geom.Dir
	Reflected, ByPlayer bool
	Kind                ShotKind
}

const (
	reflectedBit = 4
	byPlayerBit  = 8
)

func (ArrowAdd) relayID() ID  { return ploArrowAdd }
func (ArrowAdd) clientID() ID { return pliArrowAdd }

func (p ArrowAdd) write(w *wire.Writer) {
	const arrowSprite, ballSprite = 107, 131
	flags := int(p.Dir)
	if p.Reflected {
		flags |= reflectedBit
	}
	if p.ByPlayer {
		flags |= byPlayerBit
	}
	w.HalfPoint(p.Pos)
	w.G1(flags)
	if p.Kind == Ball {
		w.G1(ballSprite)
	} else {
		w.G1(arrowSprite + int(p.Dir))
	}
	w.G1(int(p.Kind))
}

func readArrowAdd(r *wire.Reader) ArrowAdd {
	pos := r.HalfPoint()
	flags := r.G1()
	r.G1() // Skip the sprite, which follows from the kind and the direction.
	return ArrowAdd{
		Pos:       pos,
		Dir:       geom.Dir(flags & 3),
		Reflected: flags&reflectedBit != 0,
		ByPlayer:  flags&byPlayerBit != 0,
		Kind:      ShotKind(min(max(r.G1(), int(Ball)), int(Nuke))),
	}
}

// BombAdd lays a bomb. Every client runs its fuse, so no Explosion follows.
type BombAdd struct {
	Pos geom.Point
	// Power is 1 for a bomb, 2 for a superbomb and 3 for a joltbomb.
	Power int
	// Fuse is in twentieths of a second.
	Fuse int
}

func (BombAdd) relayID() ID  { return ploBombAdd }
func (BombAdd) clientID() ID { return pliBombAdd }

func (p BombAdd) write(w *wire.Writer) {
	w.HalfPoint(p.Pos)
	w.G1(p.Power)
	w.G1(p.Fuse)
}

func readBombAdd(r *wire.Reader) BombAdd {
	return BombAdd{Pos: r.HalfPoint(), Power: r.G1() & 3, Fuse: r.G1()}
}

// BombDel says that a bomb was taken away. Either side sends it.
type BombDel struct{ Pos geom.Point }

func (BombDel) serverID() ID           { return ploBombDel }
func (BombDel) clientID() ID           { return pliBombDel }
func (p BombDel) write(w *wire.Writer) { w.HalfPoint(p.Pos) }

// Explosion is a cross of squares of 2×2 tiles. Each arm has Radius squares.
type Explosion struct {
	Radius int
	Pos    geom.Point
	Power  int
}

func (Explosion) relayID() ID  { return ploExplosion }
func (Explosion) clientID() ID { return pliExplosion }

func (p Explosion) write(w *wire.Writer) {
	w.G1(p.Radius)
	w.HalfPoint(p.Pos)
	w.G1(p.Power)
}

func readExplosion(r *wire.Reader) Explosion {
	return Explosion{Radius: r.G1(), Pos: r.HalfPoint(), Power: r.G1()}
}

// readRelayedExplosion reads another player's explosion. It also accepts pygserver's form, which has no sender and puts
// the position first.
func readRelayedExplosion(body []byte, r *wire.Reader) From[Explosion] {
	if len(body) == 4 {
		return From[Explosion]{Packet: Explosion{Pos: r.HalfPoint(), Radius: r.G1(), Power: r.G1()}}
	}
	return readFrom(r, readExplosion)
}

// FireSpy is a line of Length+1 explosions ahead of its sender.
type FireSpy struct{ Length, Power int }

func (FireSpy) relayID() ID            { return ploFireSpy }
func (FireSpy) clientID() ID           { return pliFireSpy }
func (p FireSpy) write(w *wire.Writer) { w.G1(p.Length<<3 | p.Power&7) }

func readFireSpy(r *wire.Reader) FireSpy {
	both := max(r.G1(), 0)
	return FireSpy{Length: both >> 3, Power: both & 7}
}
