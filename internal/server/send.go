package server

import (
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
)

// serverStyle moves players and sends levels with the packets, and in the order, that one version of GServer uses.
type serverStyle interface {
	// levelWarp answers a player's request to warp.
	levelWarp(p *Player, request packet.LevelWarp)
	// warp moves a player who has not asked for it. warpFailed tells them that such a warp could not be made.
	warp(p *Player, destination *room, pos geom.Point)
	warpFailed(p *Player, name text.Name)
	// crossInto follows a player over a seam.
	crossInto(p *Player, segment *room)
	// sendAhead answers ADJACENTLEVEL.
	sendAhead(p *Player, r *room)
	// resend sends a room that was edited. It leaves out SETACTIVELEVEL, which could pass for the answer to a warp.
	resend(p *Player, r *room)
}

func (s *Server) style() serverStyle {
	if s.options.ServerSide {
		return gserver4{s}
	}
	return gserver3{s}
}

// moveInto puts the player in a room, and appoints a leader for the room that they leave.
func (s *Server) moveInto(p *Player, r *room) {
	left := p.room
	s.entries++
	s.revision.Gains++
	p.room = r
	p.entry = s.entries
	if left != nil {
		p.left[left] = true
		left.wasLeft = true
	}
	if left != nil && s.leader(left) != p {
		s.appointLeader(left)
	}
	p.subscribe(r.File.Name)
}

func (s *Server) adjacentLevel(p *Player, name text.Name) {
	p.subscribe(name)
	if r, err := s.world.room(name); err == nil {
		s.style().sendAhead(p, r)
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

// clip cuts a packet's body short enough to fit in a frame.
func clip(body string) string { return body[:min(len(body), packet.MaxFilePart)] }

// sendHorsesAndBaddies sends a room's horses and baddies to a player who is in it. As on GServer, the items that lie
// there are not sent.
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

// clipName cuts a name from a client to the length that a prop can hold.
func clipName(name text.Name) text.Name {
	return text.Name(strings.Clone(string(name[:min(len(name), wire.MaxG1)])))
}
