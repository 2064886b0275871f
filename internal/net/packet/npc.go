package packet

import (
	"image"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/net/wire"
)

// NPCID is an NPC's number, which is unique on a server.
type NPCID int

// NPCKey numbers a property of an NPC.
type NPCKey uint8

// NPCProp is one property of an NPC.
type NPCProp = Prop[NPCKey]

func npcShape(id NPCKey) shape {
	switch id {
	case NPCImage, NPCGani, NPCChat, NPCNickname, NPCHorse, NPCBody, NPCScripter, NPCName, NPCType, NPCInLevel:
		return str
	case NPCHalfHearts, NPCArrows, NPCBombs, NPCGlovePower, NPCBombPower, NPCVisible, NPCBlocking, NPCFacing,
		NPCMapColumn, NPCMapRow, NPCUnknown43, NPCAlignment:
		return g1
	case NPCRupees, NPCOwnID:
		return g3
	case NPCScript, NPCClasses:
		return longStr
	case NPCHalfX, NPCHalfY:
		return half
	case NPCExactX, NPCExactY, NPCExactZ:
		return px
	case NPCUnknown48:
		return nothing
	case NPCSword:
		return sword
	case NPCShield:
		return shield
	case NPCHead:
		return head
	case NPCColours:
		return colours
	case NPCHurtPush:
		return twoBytes
	case NPCImagePart:
		return sixBytes
	}
	if _, ok := id.Attribute(); ok {
		return str
	}
	if between(id, NPCSave0, NPCSave9) {
		return g1
	}
	return unknown
}

// Attribute returns which of the 30 gani attributes the prop holds, counting from 0.
func (id NPCKey) Attribute() (index int, ok bool) {
	return attributeIndex(id, NPCAttribute1, NPCAttribute6, NPCAttribute10)
}

// AsPlayers returns the player's prop that means the same as an NPC's. Only the props about appearance have one.
func (id NPCKey) AsPlayers() (PlayerKey, bool) {
	if i, ok := id.Attribute(); ok {
		return AttributeKey(i), true
	}
	for _, pair := range [...]struct {
		npc    NPCKey
		player PlayerKey
	}{
		{NPCSword, Sword}, {NPCShield, Shield}, {NPCGani, Gani}, {NPCChat, Chat}, {NPCFacing, Facing},
		{NPCColours, Colours}, {NPCNickname, Nickname}, {NPCHead, Head}, {NPCBody, Body},
	} {
		if pair.npc == id {
			return pair.player, true
		}
	}
	return 0, false
}

// AsNPCs returns the NPC's prop that means the same as a player's prop about appearance.
func (id PlayerKey) AsNPCs() NPCKey {
	for npc := range NPCClasses {
		if same, ok := npc.AsPlayers(); ok && same == id {
			return npc
		}
	}
	return NPCClasses
}

// ImagePart returns the rectangle in an NPCImagePart prop.
func ImagePart(prop NPCProp) image.Rectangle {
	r := wire.NewReader([]byte(prop.Text))
	corner := image.Pt(r.Number(2), r.Number(2))
	return image.Rectangle{corner, corner.Add(image.Pt(r.G1(), r.G1()))}
}

// ImagePartProp returns the prop for a rectangle. The prop cannot hold a side over 223 px.
func ImagePartProp(part image.Rectangle) NPCProp {
	var w wire.Writer
	w.Number(2, part.Min.X)
	w.Number(2, part.Min.Y)
	w.G1(part.Dx())
	w.G1(part.Dy())
	return NPCProp{ID: NPCImagePart, Text: string(w.Data())}
}

// NPCProps adds an NPC or changes one. Either side sends it. It names no level, so package dialect works that out.
type NPCProps struct {
	NPC   NPCID
	Props Props[NPCKey]
}

func (NPCProps) serverID() ID { return ploNPCProps }
func (NPCProps) clientID() ID { return pliNPCProps }

func (p NPCProps) write(w *wire.Writer) {
	w.Number(3, int(p.NPC))
	writeProps(w, p.Props, npcShape)
}

func readNPCProps(r *wire.Reader, colours ColourCount) NPCProps {
	return NPCProps{NPC: NPCID(r.Number(3)), Props: readProps(r, npcShape, colours)}
}

// Pos returns old, with each coordinate replaced if the packet has it.
func (p NPCProps) Pos(old geom.Point) geom.Point {
	x, _ := p.Props.coordinate(NPCExactX, NPCHalfX, old.X)
	y, _ := p.Props.coordinate(NPCExactY, NPCHalfY, old.Y)
	return geom.Point{X: x, Y: y}
}

// Cell returns old, with the gmap column and row replaced if the packet has them. It reports whether it has either.
func (p NPCProps) Cell(old geom.Cell) (cell geom.Cell, ok bool) {
	return p.Props.cell(NPCMapColumn, NPCMapRow, old)
}

// NPCDel removes an NPC. Either side sends it.
type NPCDel struct{ NPC NPCID }

func (NPCDel) serverID() ID           { return ploNPCDel }
func (NPCDel) clientID() ID           { return pliNPCDel }
func (p NPCDel) write(w *wire.Writer) { w.Number(3, int(p.NPC)) }

// PutNPC asks for a new NPC, whose script is a file on the server.
type PutNPC struct {
	Image, Script text.Name
	Pos           geom.Point
}

func (PutNPC) clientID() ID { return pliPutNPC }

func (p PutNPC) write(w *wire.Writer) {
	w.Str(string(p.Image))
	w.Str(string(p.Script))
	w.HalfPoint(p.Pos)
}

// NPCDelIn removes an NPC from a level that the player has left.
type NPCDelIn struct {
	Level text.Name
	NPC   NPCID
}

func (NPCDelIn) serverID() ID { return ploNPCDelIn }

func (p NPCDelIn) write(w *wire.Writer) {
	w.Str(string(p.Level))
	w.Number(3, int(p.NPC))
}

// NPCGone takes an NPC out of its level, when the server warps it. Its props then come again in the new level.
type NPCGone struct{ NPC NPCID }

func (NPCGone) serverID() ID           { return ploNPCGone }
func (p NPCGone) write(w *wire.Writer) { w.Number(3, int(p.NPC)) }

// MaxScript is the most bytes of a script that its prop can hold.
const MaxScript = 28_767

// FlagSet sets one of the flags that scripts share with the server. Either side sends it.
type FlagSet struct{ Name, Value string }

func (FlagSet) serverID() ID { return ploFlagSet }
func (FlagSet) clientID() ID { return pliFlagSet }

func (p FlagSet) write(w *wire.Writer) {
	w.Rest(p.Name)
	if p.Value != "" {
		w.Rest("=" + p.Value)
	}
}

func readFlagSet(r *wire.Reader) FlagSet {
	name, value, _ := strings.Cut(r.Rest(), "=")
	return FlagSet{Name: name, Value: value}
}

// FlagDel unsets a flag. Either side sends it.
type FlagDel struct{ Name string }

func (FlagDel) serverID() ID           { return ploFlagDel }
func (FlagDel) clientID() ID           { return pliFlagDel }
func (p FlagDel) write(w *wire.Writer) { w.Rest(p.Name) }

// FlagErase is a FLAGSET with nothing after the "=". A client sends it to unset a flag that has a value.
type FlagErase struct{ Name string }

func (FlagErase) clientID() ID           { return pliFlagSet }
func (p FlagErase) write(w *wire.Writer) { w.Rest(p.Name + "=") }

func readClientsFlag(r *wire.Reader) FromClient {
	name, value, hasText := strings.Cut(r.Rest(), "=")
	if hasText && value == "" {
		return FlagErase{Name: name}
	}
	return FlagSet{Name: name, Value: value}
}

// HasNPCServer comes at the login from a server that runs scripts itself.
type HasNPCServer struct{}

func (HasNPCServer) serverID() ID       { return ploHasNPCServer }
func (HasNPCServer) write(*wire.Writer) {}
