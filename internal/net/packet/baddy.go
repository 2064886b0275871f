package packet

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/net/wire"
)

// BaddyID is a baddy's number in its level, from 1.
type BaddyID int

// BaddyKey numbers a property of a baddy.
type BaddyKey uint8

// BaddyProp is one property of a baddy. BaddyPower also holds the image's name; an empty name resets a custom image.
type BaddyProp = Prop[BaddyKey]

func baddyShape(id BaddyKey) shape {
	switch id {
	case BaddyOwnID, BaddyType, BaddyMode, BaddyFrame, BaddyFacing:
		return g1
	case BaddyX, BaddyY:
		return half
	case BaddyPower:
		return numberAndStr
	case BaddySight, BaddyOuch, BaddyAttack:
		return str
	}
	return unknown
}

// BaddyProps adds a baddy or changes one. Of the clients, only the level's leader sends it.
type BaddyProps struct {
	Baddy BaddyID
	Props Props[BaddyKey]
}

func (BaddyProps) serverID() ID { return ploBaddyProps }
func (BaddyProps) clientID() ID { return pliBaddyProps }

func (p BaddyProps) write(w *wire.Writer) {
	w.G1(int(p.Baddy))
	writeProps(w, p.Props, baddyShape)
}

func readBaddyProps(r *wire.Reader) BaddyProps {
	return BaddyProps{Baddy: BaddyID(r.G1()), Props: readProps(r, baddyShape, FiveColours)}
}

// BaddyHurt is a hit on a baddy. GServer passes it to the level's leader, even if the leader sent it.
type BaddyHurt struct {
	Baddy  BaddyID
	Push   geom.Offset
	Damage int
}

func (BaddyHurt) serverID() ID { return ploBaddyHurt }
func (BaddyHurt) clientID() ID { return pliBaddyHurt }

func (p BaddyHurt) write(w *wire.Writer) {
	w.G1(int(p.Baddy))
	writePush(w, p.Push)
	w.G1(p.Damage)
}

func readBaddyHurt(r *wire.Reader) BaddyHurt {
	return BaddyHurt{Baddy: BaddyID(r.G1()), Push: readPush(r), Damage: r.G1()}
}

// BaddyAdd asks for a new baddy. The server answers everyone with its props.
type BaddyAdd struct {
	Pos         geom.Point
	Type, Power int
	Image       text.Name
}

func (BaddyAdd) clientID() ID { return pliBaddyAdd }

func (p BaddyAdd) write(w *wire.Writer) {
	w.HalfPoint(p.Pos)
	w.G1(p.Type)
	w.G1(p.Power)
	w.Rest(string(p.Image))
}

func readBaddyAdd(r *wire.Reader) BaddyAdd {
	return BaddyAdd{Pos: r.HalfPoint(), Type: r.G1(), Power: r.G1(), Image: readName(r)}
}
