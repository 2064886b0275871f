package server

import (
	"strings"

	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
	"lintel/internal/text"
)

// enter puts the player in a room and sends it, in GServer 3's order.
func (s *Server) enter(p *player, r *room, withBoard bool) {
	left := p.room
	s.entries++
	p.room = r
	p.entry = s.entries
	if left != nil {
		p.left[left] = true
	}
	if left != nil && s.leader(left) != p {
		s.appointLeader(left)
	}
	p.subscribe(r.file.Name)
	withBoard = withBoard && !p.left[r]
	p.send(packet.LevelName{Name: r.file.Name})
	if !p.left[r] {
		s.sendContent(p, r, withBoard)
	}
	p.sendTilesAndChests(r)
	p.sendHorsesAndBaddies(r)
	if r.gmap != nil {
		p.send(packet.LevelName{Name: r.area()})
	}
	if s.leader(r) == p {
		p.send(packet.IsLeader{})
	}
	s.sendNPCs(p, r)
	if withBoard {
		p.sendLayers(r)
	}
	s.introduce(p)
	if !p.left[r] {
		s.tellOfDamage(p)
	}
}

func (s *Server) adjacentLevel(p *player, name text.Name) {
	p.subscribe(name)
	r, err := s.world.room(name)
	if err != nil {
		return
	}
	withheld := p.left[r] && !s.options.ServerSide
	p.send(packet.LevelName{Name: r.file.Name})
	if !withheld {
		s.sendContent(p, r, true)
	}
	if p.room.gmap != nil {
		p.send(packet.LevelName{Name: p.room.area()})
		s.sendNPCs(p, r)
	}
	p.send(packet.LevelName{Name: p.room.area()})
	if !withheld {
		p.sendLayers(r)
	}
}

// sendRoom sends a room that the player is about to enter, unless they have been there.
func (s *Server) sendRoom(p *player, r *room) {
	p.send(packet.LevelName{Name: r.file.Name})
	if !p.left[r] {
		s.sendContent(p, r, true)
	}
}

func (s *Server) sendContent(p *player, r *room, withBoard bool) {
	if withBoard {
		p.send(packet.Board{Tiles: &r.Board})
	}
	p.send(packet.LevelModTime{Time: r.changed})
	if !s.options.ServerSide || r.onBigmap {
		for _, line := range r.Links {
			if line.Link != nil {
				p.send(packet.LevelLink{Text: line.Link.Raw})
			} else {
				p.send(packet.LevelLink{Text: clip(text.Trim(line.Text))})
			}
		}
	}
	if !s.options.ServerSide {
		for _, sign := range r.Signs {
			p.send(packet.LevelSign{At: sign.At, Glyphs: clip(level.EncodeSign(sign.Text))})
		}
	}
}

// clip keeps a packet within a frame.
func clip(body string) string { return body[:min(len(body), packet.MaxFilePart)] }

func (s *Server) sendNPCs(p *player, r *room) {
	p.send(packet.SetActiveLevel{Name: p.room.area()})
	for _, npc := range r.npcs {
		p.send(npc)
	}
}

// sendHorsesAndBaddies is for a player who is in the room. As on GServer, they are not told of its items.
func (p *player) sendHorsesAndBaddies(r *room) {
	for _, horse := range r.horses {
		p.send(horse.what)
	}
	for _, b := range r.baddies {
		p.send(b.BaddyProps)
	}
}

func (p *player) sendLayers(r *room) {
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
