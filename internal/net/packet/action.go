package packet

import (
	"lintel/internal/base/geom"
	"lintel/internal/net/wire"
)

// TriggerAction raises an event in the scripts at a point of the level. A client sends it, and the server relays it in
// a From to every client but the sender.
type TriggerAction struct {
	// NPC, unless it is 0, is the NPC that gets the event, wherever that NPC is.
	NPC NPCID
	Pos geom.Point
	// List holds the action's name and then its parameters, separated by commas.
	List string
}

func (TriggerAction) clientID() ID { return pliTriggerAction }
func (TriggerAction) relayID() ID  { return ploTriggerAction }

func (p TriggerAction) write(w *wire.Writer) {
	w.Number(3, int(p.NPC))
	w.HalfPoint(p.Pos)
	w.Rest(p.List)
}

func readTriggerAction(r *wire.Reader) TriggerAction {
	return TriggerAction{NPC: NPCID(r.Number(3)), Pos: r.HalfPoint(), List: r.Rest()}
}

// The units of a Shoot.
const (
	// FullTurn is the Angle of a whole circle. Angles run anticlockwise from the east.
	FullTurn = 220
	// LevelRise is the Rise of a horizontal flight. Twice that is half a turn upwards.
	LevelRise = 110
	// TileSpeed is the Speed that covers one tile in a twentieth of a second.
	TileSpeed = 44
	// groundHeight is added to a height on the wire.
	groundHeight = 50
)

// Shoot launches a script's projectile. A client sends it, and the server relays it to the others in a From.
type Shoot struct {
	Pos geom.Point
	// Height is in tiles.
	Height int
	// Angle, Rise and Speed are in the units above. With a Speed of 0, the projectile flies as an arrow does.
	Angle, Rise, Speed int
	// Gani is the animation's name, followed by its parameters. Params is a list for the scripts that are hit.
	Gani, Params string
}

func (Shoot) clientID() ID { return pliShoot }
func (Shoot) relayID() ID  { return ploShoot }

func (p Shoot) write(w *wire.Writer) {
	w.Number(3, 0)
	w.HalfPoint(p.Pos)
	for _, n := range [...]int{p.Height + groundHeight, p.Angle, p.Rise, p.Speed} {
		w.G1(n)
	}
	w.Str(p.Gani)
	w.Str(p.Params)
}

func readShoot(r *wire.Reader) Shoot {
	r.Number(3)
	p := Shoot{Pos: r.HalfPoint(), Height: r.G1() - groundHeight, Angle: r.G1(), Rise: r.G1(), Speed: r.G1()}
	p.Gani = r.Str()
	if r.More() {
		r.G1() // Skip the length, since some clients send more than it says.
		p.Params = r.Rest()
	}
	return p
}

// MapPicture names the picture that the map key shows. A server sends it at the login.
type MapPicture struct {
	// Small is set for the minimap, which the original client shows in a corner.
	Small bool
	// List holds the name of a file with rows of levels, an image's name and a position, separated by commas.
	List string
}

func (p MapPicture) serverID() ID {
	if p.Small {
		return ploMinimap
	}
	return ploBigMap
}

func (p MapPicture) write(w *wire.Writer) { w.Rest(p.List) }

// FindServer asks where another server is. The server asks its list server, and passes on any answer.
type FindServer struct{ Name string }

func (FindServer) clientID() ID           { return pliServerWarp }
func (p FindServer) write(w *wire.Writer) { w.Rest(p.Name) }

// ServerFound invites the player to another server.
type ServerFound struct {
	// List holds an id, the server's name, its host and its port, separated by commas.
	List string
}

func (ServerFound) serverID() ID           { return ploServerWarp }
func (p ServerFound) write(w *wire.Writer) { w.Rest(p.List) }
