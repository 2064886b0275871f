package packet

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/net/wire"
)

// Carry is what a player holds over their head: the number in their Carrying prop.
type Carry uint8

// The things to carry.
const (
	CarryBomb       Carry = 0
	CarryBush       Carry = 1
	CarryStone      Carry = 3
	CarryVase       Carry = 5
	CarrySign       Carry = 7
	CarrySuperbomb  Carry = 61
	CarryJoltbomb   Carry = 87
	CarryBlackStone Carry = 201
	CarryNPC        Carry = 251
	CarryNothing    Carry = 255
)

// CarryIn returns what a Carrying prop says is carried. The prop's byte wraps round for values over 223, and GServer 3
// relays both CarryNPC and CarryNothing as 223.
func CarryIn(prop PlayerProp) Carry {
	if prop.Number == wire.MaxG1 {
		return CarryNothing
	}
	return Carry(prop.Number)
}

// Prop returns the Carrying prop for the carried thing.
func (c Carry) Prop() PlayerProp { return PlayerProp{ID: Carrying, Number: int(c)} }

// The bits of a player's Status prop.
const (
	StatusPaused      = 1  // PLSTATUS_PAUSED
	StatusHidden      = 2  // PLSTATUS_HIDDEN
	StatusMale        = 4  // PLSTATUS_MALE
	StatusDead        = 8  // PLSTATUS_DEAD
	StatusWeapons     = 16 // PLSTATUS_ALLOWWEAPONS
	StatusSwordHidden = 32 // PLSTATUS_HIDESWORD
	StatusSpin        = 64 // PLSTATUS_HASSPIN
)

// ThrowCarried says that its sender throws what they carry. Their props say what that is, and which way they face.
type ThrowCarried struct{}

func (ThrowCarried) relayID() ID        { return ploThrowCarried }
func (ThrowCarried) clientID() ID       { return pliThrowCarried }
func (ThrowCarried) write(*wire.Writer) {}

func readThrowCarried(*wire.Reader) ThrowCarried { return ThrowCarried{} }

// HorseAdd leaves a horse standing. Either side sends it.
type HorseAdd struct {
	Pos    geom.Point
	Dir    geom.Dir
	Bushes int
	Image  text.Name
}

func (HorseAdd) serverID() ID { return ploHorseAdd }
func (HorseAdd) clientID() ID { return pliHorseAdd }

func (p HorseAdd) write(w *wire.Writer) {
	w.HalfPoint(p.Pos)
	w.G1(p.Bushes<<2 | int(p.Dir))
	w.Rest(string(p.Image))
}

func readHorseAdd(r *wire.Reader) HorseAdd {
	pos := r.HalfPoint()
	both := max(r.G1(), 0)
	return HorseAdd{Pos: pos, Dir: geom.Dir(both & 3), Bushes: both >> 2, Image: readName(r)}
}

// HorseDel says that a horse was mounted, or has gone. Either side sends it.
type HorseDel struct{ Pos geom.Point }

func (HorseDel) serverID() ID           { return ploHorseDel }
func (HorseDel) clientID() ID           { return pliHorseDel }
func (p HorseDel) write(w *wire.Writer) { w.HalfPoint(p.Pos) }
