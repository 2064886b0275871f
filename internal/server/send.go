package server

import (
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
)

// manner is the packets, and their order, with which one of the GServers moves players and sends levels.
type manner interface {
	// levelWarp answers a player's request.
	levelWarp(p *Player, request packet.LevelWarp)
	// warp moves a player who has not asked for it, and warpFailed says that it could not be done.
	warp(p *Player, destination *room, pos geom.Point)
	warpFailed(p *Player, name text.Name)
	// crossInto follows a player over a seam.
	crossInto(p *Player, segment *room)
	// sendAhead answers ADJACENTLEVEL.
	sendAhead(p *Player, r *room)
	// resend sends a room that was edited. It leaves out SETACTIVELEVEL, which could pass for the answer to a warp.
	resend(p *Player, r *room)
}

func (s *Server) manner() manner {
	if s.options.ServerSide {
		return gserver4{s}
	}
	return gserver3{s}
}

// moveInto puts the player in a room, and passes on the lead of the one that they leave.
func (s *Server) moveInto(p *Player, r *room) {
	left := p.room
	s.entries++
	s.revision.Gains++
	p.room = r
	p.entry = s.entries
	if left != nil {
		p.left[left] = true
	}
	if left != nil && s.leader(left) != p {
		s.appointLeader(left)
	}
	p.subscribe(r.File.Name)
}

func (s *Server) adjacentLevel(p *Player, name text.Name) {
	p.subscribe(name)
	if r, err := s.world.room(name); err == nil {
		s.manner().sendAhead(p, r)
	}
}

func (p *Player) sendLinks(r *room) {
	for _, line := range r.Links {
		if line.Link != nil {
			p.send(packet.LevelLink{Text: line.Link.Raw})
		} else {
			p.send(packet.LevelLink{Text: clip(text.Trim(line.Text))})
		}
	}
}

// clip keeps a packet within a frame.
func clip(body string) string { return body[:min(len(body), packet.MaxFilePart)] }

// sendHorsesAndBaddies is for a player who is in the room. As on GServer, they are not told of its items.
func (p *Player) sendHorsesAndBaddies(r *room) {
	for _, horse := range r.horses {
		p.send(horse.what)
	}
	for _, b := range r.baddies {
		p.send(b.BaddyProps)
	}
}

func (p *Player) sendLayers(r *room) {
	for i, layer := range r.Layers {
		if layer != nil {
			p.send(packet.BoardLayer{Layer: i + 1, Tiles: layer})
		}
	}
}

// clipName keeps a name that a client has sent to the length that a prop can hold.
func clipName(name text.Name) text.Name {
	return text.Name(strings.Clone(string(name[:min(len(name), wire.MaxG1)])))
}
