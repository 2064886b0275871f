package packet

import (
	"bytes"

	"lintel/internal/geom"
	"lintel/internal/net/wire"
)

// PlayerID is another player's number. No server tells the client its own.
type PlayerID int

// PlayerKey numbers a property of a player.
type PlayerKey uint8

// PlayerProp is one property of a player.
type PlayerProp = Prop[PlayerKey]

// The player props that Lintel uses. The others are read and kept too.
const (
	Nickname   PlayerKey = 0
	MaxHearts  PlayerKey = 1
	HalfHearts PlayerKey = 2
	Rupees     PlayerKey = 3
	Arrows     PlayerKey = 4
	Bombs      PlayerKey = 5
	Sword      PlayerKey = 8
	Shield     PlayerKey = 9
	Gani       PlayerKey = 10
	Head       PlayerKey = 11
	Chat       PlayerKey = 12
	Colours    PlayerKey = 13
	HalfX      PlayerKey = 15
	HalfY      PlayerKey = 16
	Facing     PlayerKey = 17
	Status     PlayerKey = 18
	InLevel    PlayerKey = 20
	Account    PlayerKey = 34
	Body       PlayerKey = 35
	MapColumn  PlayerKey = 43
	MapRow     PlayerKey = 44
	Joined     PlayerKey = 50
	LoggedOff  PlayerKey = 51
	ExactX     PlayerKey = 78
	ExactY     PlayerKey = 79
)

func playerShape(id PlayerKey) shape {
	switch id {
	case Nickname, Gani, Chat, InLevel, 21, Account, Body, 52, 75, 82:
		return str
	case MaxHearts, HalfHearts, Arrows, Bombs, 6, 7, Facing, Status, 19, 22, 26, 32, 33, MapColumn, MapRow, 45, Joined, 53, 81:
		return g1
	case 14, 25:
		return g2
	case Rupees, 24, 27, 28, 29, 31, 36, 76:
		return g3
	case 30, 77, 83:
		return g5
	case HalfX, HalfY:
		return half
	case ExactX, ExactY, 80:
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
	case 23:
		return effect
	case 42:
		return fourBytes
	}
	if _, ok := id.Attribute(); ok {
		return str
	}
	return unknown
}

// Attribute is which of the 30 gani attributes the prop holds, from 0.
func (id PlayerKey) Attribute() (index int, ok bool) {
	switch {
	case between(id, 37, 41):
		return int(id - 37), true
	case between(id, 46, 49):
		return int(id-46) + 5, true
	case between(id, 54, 74):
		return int(id-54) + 9, true
	}
	return 0, false
}

// AttributeKey is the reverse of Attribute.
func AttributeKey(index int) PlayerKey {
	switch {
	case index < 5:
		return PlayerKey(37 + index)
	case index < 9:
		return PlayerKey(46 + index - 5)
	}
	return PlayerKey(54 + index - 9)
}

// Named is a prop that holds text. A head, sword or shield also needs a number to say that a name follows.
func Named(id PlayerKey, name string) PlayerProp {
	prop := PlayerProp{ID: id, Text: name}
	if id == Head {
		prop.Number = namedHead
	}
	return WithPower(prop, 1)
}

// namedFrom is what is added to the power of a sword or shield that has a name. It is 0 for other props.
func namedFrom(prop PlayerProp) int {
	switch {
	case prop.ID == Sword && prop.Text != "":
		return 30
	case prop.ID == Shield && prop.Text != "":
		return 10
	}
	return 0
}

// Power is that of a sword or shield.
func Power(prop PlayerProp) int {
	if from := namedFrom(prop); prop.Number >= from {
		return prop.Number - from
	}
	return prop.Number
}

// WithPower gives a sword or shield that has a name a power. Servers store it, so a new image must repeat the old one.
func WithPower(prop PlayerProp, power int) PlayerProp {
	if from := namedFrom(prop); from != 0 {
		prop.Number = from + max(power, 1)
	}
	return prop
}

// ColoursProp is some colour numbers, in a server's width.
func ColoursProp(colours []uint8, count ColourCount) PlayerProp {
	written := bytes.Repeat([]byte{' '}, int(max(count, FiveColours)))
	for i, colour := range colours {
		written[i] += min(colour, wire.MaxG1)
	}
	return PlayerProp{ID: Colours, Text: string(written)}
}

// PlayerProps changes the player's own properties. Either side sends it, and an empty one is a keep-alive.
type PlayerProps struct{ Props Props[PlayerKey] }

func (PlayerProps) serverID() ID           { return 9 }
func (PlayerProps) clientID() ID           { return 2 }
func (p PlayerProps) write(w *wire.Writer) { writeProps(w, p.Props, playerShape) }

// Set is a packet of the given props.
func Set(props ...PlayerProp) PlayerProps { return PlayerProps{Props: props} }

// Exactly is a packet with a position in pixels, followed by any other props.
func Exactly(pos geom.Point, more ...PlayerProp) PlayerProps {
	props := append(make([]PlayerProp, 0, 2+len(more)), PlayerProp{ID: ExactX, Number: int(pos.X)}, PlayerProp{ID: ExactY, Number: int(pos.Y)})
	return PlayerProps{Props: append(props, more...)}
}

// Pos is old with the coordinates that the packet has, if it has any. On a gmap they are within the segment.
func (p PlayerProps) Pos(old geom.Point) (pos geom.Point, ok bool) {
	x, hasX := p.Props.coordinate(ExactX, HalfX, old.X)
	y, hasY := p.Props.coordinate(ExactY, HalfY, old.Y)
	return geom.Point{X: x, Y: y}, hasX || hasY
}

// Cell is old with the gmap column and row that the packet has, if it has either.
func (p PlayerProps) Cell(old geom.Cell) (cell geom.Cell, ok bool) {
	return p.Props.cell(MapColumn, MapRow, old)
}

// OtherPlayerProps changes another player's properties. GServer sends the level and position of players anywhere.
type OtherPlayerProps struct {
	Player PlayerID
	Props  Props[PlayerKey]
}

func (OtherPlayerProps) serverID() ID { return 8 }

func (p OtherPlayerProps) write(w *wire.Writer) {
	w.Number(2, int(p.Player))
	writeProps(w, p.Props, playerShape)
}
