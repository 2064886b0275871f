package packet

import (
	"bytes"

	"lintel/internal/base/geom"
	"lintel/internal/net/wire"
)

// PlayerID is another player's number. No server tells a client its own number.
type PlayerID int

// PlayerKey numbers a property of a player.
type PlayerKey uint8

// PlayerProp is one property of a player.
type PlayerProp = Prop[PlayerKey]

// MaxRupees is the most that the Rupees prop can hold. GServer keeps up to 9,999,999, and sends MaxRupees for any
// amount above MaxRupees.
const MaxRupees = wire.MaxG1 * (1<<14 + 1<<7 + 1)

func playerShape(id PlayerKey) shape {
	switch id {
	case Nickname, Gani, Chat, InLevel, Horse, Account, Body, Language, System, CommunityName:
		return str
	case MaxHearts, HalfHearts, Arrows, Bombs, GlovePower, BombPower, Facing, Status, HorseBushes,
		Magic, Alignment, MessageFlags, MapColumn, MapRow, HalfZ, Joined, StatusMessage, Unknown81:
		return g1
	case Carrying:
		return wrappedByte
	case OwnID, AlignmentTimer:
		return g2
	case Rupees, CarriedNPC, Kills, Deaths, OnlineSeconds, UDPPort, Rating, CodePage:
		return g3
	case IPAddress, Unknown77, Unknown83:
		return g5
	case HalfX, HalfY:
		return half
	case ExactX, ExactY, ExactZ:
		return px
	case LoggedOff:
		return nothing
	case Sword:
		return sword
	case Shield:
		return shield
	case Head:
		return head
	case Colours:
		return colours
	case EffectColours:
		return effect
	case AttachedNPC:
		return fourBytes
	}
	if _, ok := id.Attribute(); ok {
		return str
	}
	return unknown
}

// Attribute returns which of the 30 gani attributes the prop holds, counting from 0.
func (id PlayerKey) Attribute() (index int, ok bool) {
	return attributeIndex(id, Attribute1, Attribute6, Attribute10)
}

// AttributeKey returns the prop that holds a gani attribute, counting from 0.
func AttributeKey(index int) PlayerKey {
	switch {
	case index < 5:
		return Attribute1 + PlayerKey(index)
	case index < 9:
		return Attribute6 + PlayerKey(index-5)
	}
	return Attribute10 + PlayerKey(index-9)
}

// Named returns a prop that holds text. For a head, sword or shield it also sets the number which says that a name
// follows; a sword or shield gets power 1.
func Named(id PlayerKey, name string) PlayerProp {
	prop := PlayerProp{ID: id, Text: name}
	if id == Head {
		prop.Number = namedHead
	}
	return WithPower(prop, 1)
}

// namedFrom returns the number that is added to a sword's or shield's power to say that a name follows. It returns 0
// for other props.
func namedFrom(prop PlayerProp) int {
	switch prop.ID {
	case Sword:
		return 30
	case Shield:
		return 10
	}
	return 0
}

// Power returns the power in a sword or shield prop. A sword that heals has a negative power.
func Power(prop PlayerProp) int {
	if _, lastStock := playerShape(prop.ID).stock(); prop.Number > lastStock {
		return prop.Number - namedFrom(prop)
	}
	return prop.Number
}

// WithPower returns a sword or shield prop with the given power. Servers store the power from every such prop, so a
// change of image must repeat the player's present power.
func WithPower(prop PlayerProp, power int) PlayerProp {
	if from := namedFrom(prop); from != 0 {
		prop.Number = from + power
	}
	return prop
}

// PowerWithin returns the nearest power that a sword or shield with a named image can have in a packet.
func PowerWithin(id PlayerKey, power int) int {
	_, lastStock := playerShape(id).stock()
	from := namedFrom(PlayerProp{ID: id})
	return min(max(power, lastStock+1-from), wire.MaxG1-from)
}

// ColoursProp returns the prop for some colour numbers, in the width that a server uses. Colours beyond those given
// keep their value from the old prop's text.
func ColoursProp(colours []uint8, count ColourCount, old string) PlayerProp {
	written := bytes.Repeat([]byte{' '}, int(max(count, FiveColours)))
	copy(written, old)
	for i, colour := range colours {
		written[i] = ' ' + min(colour, wire.MaxG1)
	}
	return PlayerProp{ID: Colours, Text: string(written)}
}

// PlayerProps changes the player's own properties. Either side sends it. With no props, it serves as a keep-alive.
type PlayerProps struct{ Props Props[PlayerKey] }

func (PlayerProps) serverID() ID           { return ploPlayerProps }
func (PlayerProps) clientID() ID           { return pliPlayerProps }
func (p PlayerProps) write(w *wire.Writer) { writeProps(w, p.Props, playerShape) }

// Set returns a packet of the given props.
func Set(props ...PlayerProp) PlayerProps { return PlayerProps{Props: props} }

// Exactly returns a packet with a position in pixels, followed by any other props.
func Exactly(pos geom.Point, more ...PlayerProp) PlayerProps {
	props := make([]PlayerProp, 2, 2+len(more))
	props[0] = PlayerProp{ID: ExactX, Number: int(pos.X)}
	props[1] = PlayerProp{ID: ExactY, Number: int(pos.Y)}
	return PlayerProps{Props: append(props, more...)}
}

// Pos returns old, with each coordinate replaced if the packet has it, and reports whether it has either. On a gmap the
// position is within the segment.
func (p PlayerProps) Pos(old geom.Point) (pos geom.Point, ok bool) {
	x, hasX := p.Props.coordinate(ExactX, HalfX, old.X)
	y, hasY := p.Props.coordinate(ExactY, HalfY, old.Y)
	return geom.Point{X: x, Y: y}, hasX || hasY
}

// Cell returns old, with the gmap column and row replaced if the packet has them. It reports whether it has either.
func (p PlayerProps) Cell(old geom.Cell) (cell geom.Cell, ok bool) {
	return p.Props.cell(MapColumn, MapRow, old)
}

// OtherPlayerProps changes another player's properties. GServer sends the level and position of players anywhere.
type OtherPlayerProps struct {
	Player PlayerID
	Props  Props[PlayerKey]
}

func (OtherPlayerProps) serverID() ID { return ploOtherPlayerProps }

func (p OtherPlayerProps) write(w *wire.Writer) {
	w.Number(2, int(p.Player))
	writeProps(w, p.Props, playerShape)
}
