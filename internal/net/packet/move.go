package packet

import (
	"lintel/internal/base/geom"
	"lintel/internal/net/wire"
)

// Move is one smooth move of an NPC.
type Move struct {
	From geom.Point
	By   geom.Offset
	Time geom.Ticks
	// Options holds the same bits as the last argument of a script's move command.
	Options int
}

// NPCMoves lists the moves that a server-side script has an NPC make, one after another. Servers send no props for the
// new position.
type NPCMoves struct {
	NPC   NPCID
	Moves []Move
	// InHalves is set for the form that versions below 2.3 get, which counts in half tiles.
	InHalves bool
}

const (
	// moveTimeUnit is the unit of a move's time on the wire.
	moveTimeUnit = geom.Second / 20
	// noMove is added to a distance in half tiles, to keep it positive on the wire.
	noMove = 100
	// maxMoves keeps a long packet from swelling in memory.
	maxMoves = 1000
)

func (p NPCMoves) serverID() ID {
	if p.InHalves {
		return ploNPCMoveHalves
	}
	return ploNPCMove
}

func (p NPCMoves) write(w *wire.Writer) {
	w.Number(3, int(p.NPC))
	for _, m := range p.Moves {
		if p.InHalves {
			w.HalfPoint(m.From)
			w.G1(int(m.By.X/geom.HalfTile) + noMove)
			w.G1(int(m.By.Y/geom.HalfTile) + noMove)
		} else {
			for _, px := range [...]geom.Px{m.From.X, m.From.Y, m.By.X, m.By.Y} {
				w.Px(px)
			}
		}
		w.Number(2, int(m.Time/moveTimeUnit))
		w.G1(m.Options)
	}
}

func readNPCMoves(r *wire.Reader, inHalves bool) NPCMoves {
	p := NPCMoves{NPC: NPCID(r.Number(3)), InHalves: inHalves}
	length := func() geom.Px { return geom.Px(r.G1()-noMove) * geom.HalfTile }
	for r.More() && len(p.Moves) < maxMoves {
		var m Move
		if inHalves {
			m.From = r.HalfPoint()
			m.By = geom.Offset{X: length(), Y: length()}
		} else {
			m.From = geom.Point{X: r.Px(), Y: r.Px()}
			m.By = geom.Offset{X: r.Px(), Y: r.Px()}
		}
		m.Time = geom.Ticks(r.Number(2)) * moveTimeUnit
		m.Options = r.G1()
		p.Moves = append(p.Moves, m)
	}
	return p
}
