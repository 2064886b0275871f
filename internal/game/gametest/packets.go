package gametest

import (
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// This file builds packets for tests to inject.

// BobID is the id of another player, whom the server does not know. Tests inject him where they need him.
const BobID packet.PlayerID = 5

// Number returns a prop that holds a number.
func Number(id packet.PlayerKey, n int) packet.PlayerProp {
	return packet.PlayerProp{ID: id, Number: n}
}

// Other returns news of another player's position. The level is "" to leave it as it was.
func Other(id packet.PlayerID, in text.Name, pos geom.Point, more ...packet.PlayerProp) packet.OtherPlayerProps {
	if in != "" {
		more = append(more, packet.PlayerProp{ID: packet.InLevel, Text: string(in)})
	}
	return packet.OtherPlayerProps{Player: id, Props: packet.Exactly(pos, more...).Props}
}

// BobAt returns the news that Bob is at a position in a.nw.
func BobAt(x, y float64, more ...packet.PlayerProp) packet.OtherPlayerProps {
	return Other(BobID, "a.nw", geom.At(x, y), more...)
}

// FromBob returns one of Bob's packets as a server relays it.
func FromBob[P packet.Relayable](p P) packet.From[P] { return packet.From[P]{Player: BobID, Packet: p} }

// Script returns a script as GServer sends it.
func Script(source string) packet.NPCProp {
	return packet.NPCProp{ID: packet.NPCScript, Text: "//#CLIENTSIDE\xa7" + strings.ReplaceAll(source, "\n", "\xa7")}
}

// DescribedNPC returns the packet of a new NPC, for a test in which no level's file can have it.
func DescribedNPC(id packet.NPCID, image string, x, y float64, source string) packet.NPCProps {
	pos := geom.At(x, y)
	return packet.NPCProps{NPC: id, Props: []packet.NPCProp{
		{ID: packet.NPCImage, Text: image},
		Script(source),
		{ID: packet.NPCExactX, Number: int(pos.X)},
		{ID: packet.NPCExactY, Number: int(pos.Y)},
	}}
}

// DescribedBaddy returns a baddy as GServer 3 describes it, facing down. Any more props replace the usual ones.
func DescribedBaddy(id packet.BaddyID, kind level.BaddyKind, x, y float64, more ...packet.BaddyProp) packet.BaddyProps {
	pos := geom.At(x, y)
	p := packet.BaddyProps{Baddy: id, Props: []packet.BaddyProp{
		{ID: packet.BaddyX, Number: int(pos.X)},
		{ID: packet.BaddyY, Number: int(pos.Y)},
		{ID: packet.BaddyType, Number: int(kind)},
		{ID: packet.BaddyPower, Number: kind.Power(), Text: string(kind.Image())},
		InMode(kind.StartMode()),
		Looking(geom.Down, geom.Down),
	}}
	for _, prop := range more {
		p.Props = p.Props.With(prop)
	}
	return p
}

// InMode returns the prop of a baddy's mode.
func InMode(mode level.BaddyMode) packet.BaddyProp {
	return packet.BaddyProp{ID: packet.BaddyMode, Number: int(mode)}
}

// Looking returns the prop of the ways that a baddy's body and head face.
func Looking(body, head geom.Dir) packet.BaddyProp {
	return packet.BaddyProp{ID: packet.BaddyFacing, Number: int(body + 4*head)}
}

// ServerRun returns the prop by which pygserver shows that it runs a baddy. No client moves such a baddy.
func ServerRun() packet.BaddyProp { return packet.BaddyProp{ID: packet.BaddyOwnID} }

// FromBytes decodes a server's packet, for a test in which the encoding matters.
func FromBytes(t Failer, id packet.ID, body string) packet.FromServer {
	t.Helper()
	p, err := new(packet.Decoder).Decode(packet.Raw{ID: id, Body: []byte(body)})
	must(t, err)
	return p
}
