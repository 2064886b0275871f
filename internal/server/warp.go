package server

import (
	"errors"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/links"
	"lintel/internal/net/packet"
)

// groundLevel is the z that GServer 3 sends for a player on the ground.
const groundLevel = 50

// find returns the room that a player wants to enter. If its file exists but cannot be read, the player is told why.
func (s *Server) find(p *Player, name text.Name) (*room, bool) {
	r, err := s.world.room(name)
	if err != nil && !errors.Is(err, errNoSuchLevel) {
		s.complain(err, p)
	}
	if err == nil && s.options.Strict {
		return r, r.File.Spells(name) && s.Files().Serves(r.File) && !r.Drops.RefuseLevel()
	}
	return r, err == nil
}

// sendWarp tells the player that they are now in a room, with the packet that suits its kind.
func (p *Player) sendWarp(r *room) {
	if r.gmap != nil {
		p.send(packet.PlayerWarp2{Pos: p.pos, Z: groundLevel, Cell: r.cell, Name: r.area()})
	} else {
		p.send(packet.PlayerWarp{Pos: p.pos, Level: r.File.Name})
	}
}

// crossSeam moves the player to another segment of their gmap.
func (s *Server) crossSeam(p *Player, cell geom.Cell) {
	if p.room.gmap == nil || cell == p.room.cell {
		return
	}
	if segment, err := s.world.room(p.room.gmap.Layout.At(cell)); err == nil {
		s.style().crossInto(p, segment)
	}
}

// step moves the player along one axis, and reports whether a link that the server handles took them away.
func (s *Server) step(p *Player, pos geom.Point) (warped bool) {
	from := p.pos
	p.pos = pos
	if !s.options.ServerSide || p.room.onBigmap || pos == from {
		return false
	}
	moved := geom.Up
	switch {
	case pos.X < from.X:
		moved = geom.Left
	case pos.X > from.X:
		moved = geom.Right
	case pos.Y > from.Y:
		moved = geom.Down
	}
	if p.readSign(moved) {
		return false
	}
	return s.followLink(p, moved)
}

func (s *Server) followLink(p *Player, moved geom.Dir) bool {
	holder := p.room
	probe := links.ServerProbe(p.pos, moved)
	if gmap := p.room.gmap; gmap != nil {
		cell, tile := probe.Origin().On(p.room.cell).Locate()
		if segment, err := s.world.room(gmap.Layout.At(cell)); err == nil {
			holder = segment
			probe = tile
		}
	}
	link := holder.links.ServerAt(geom.Tile{X: max(probe.X, 0), Y: max(probe.Y, 0)}) // GServer 4 rounds towards zero.
	if link == nil {
		return false
	}
	arrival, err := link.Arrival(p.pos.On(p.room.cell).In(holder.cell))
	destination, ok := s.find(p, link.Level)
	if err != nil || !ok {
		return false
	}
	s.style().warp(p, destination, arrival)
	return true
}
