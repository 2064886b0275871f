package packet

import (
	"lintel/internal/base/geom"
	"lintel/internal/net/wire"
)

// TriggerAction raises an event in the scripts at a point of the level. A client sends it, and the others get it
// in a From. The sender does not.
type TriggerAction struct {
	// NPC, unless it is 0, is the one that is meant, wherever it is.
	NPC NPCID
	Pos geom.Point
	// List is the action's name and then its parameters, with commas.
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
	// FullTurn is an Angle all the way round, anticlockwise from the east.
	FullTurn = 220
	// LevelRise is the Rise of a level flight. Twice that is half a turn upwards.
	LevelRise = 110
	// TileSpeed is the Speed of a tile in a twentieth of a second.
	TileSpeed = 44
	// groundHeight is what is added to a height on the wire.
	groundHeight = 50
)

// Shoot launches a script's projectile. A client sends it, and the others get it in a From.
type Shoot struct {
	Pos geom.Point
	// Height is in tiles.
	Height int
	// With a Speed of 0 it flies as an arrow does.
	Angle, Rise, Speed int
	// Gani is followed by its parameters. Params is a list for the scripts that it hits.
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
		r.G1() // A length, which some clients go past.
		p.Params = r.Rest()
	}
	return p
}

// MapPicture names the picture that the map key shows. A server sends it at the login.
type MapPicture struct {
	// Small is set for the one that the original client shows in a corner.
	Small bool
	// List is the file with the rows of levels, the image, and a position, with commas.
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
	// List is an id, the name, the host and the port, with commas.
	List string
}

func (ServerFound) serverID() ID           { return ploServerWarp }
func (p ServerFound) write(w *wire.Writer) { w.Rest(p.List) }
