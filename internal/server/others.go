package server

import (
	"fmt"
	"slices"
	"strings"

	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// others lists the other players who are in a level.
func (s *Server) others(p *player) []*player {
	return slices.DeleteFunc(slices.Clone(s.players), func(other *player) bool {
		return other == p || other.room == nil
	})
}

// tellNearby sends a packet to the others in the player's level, or on the player's map.
func (s *Server) tellNearby(p *player, news packet.FromServer) {
	for _, other := range s.players {
		if other != p && other.room != nil && other.room.area() == p.room.area() {
			other.send(news)
		}
	}
}

// description is all that others know of the player.
func (p *player) description() packet.OtherPlayerProps {
	location := packet.Exactly(p.pos,
		packet.PlayerProp{ID: packet.Joined, Number: 1},
		packet.PlayerProp{ID: packet.InLevel, Text: string(p.room.area())},
		packet.PlayerProp{ID: packet.MapColumn, Number: p.room.cell.Col},
		packet.PlayerProp{ID: packet.MapRow, Number: p.room.cell.Row},
	)
	return packet.OtherPlayerProps{Player: p.id, Props: slices.Concat(p.props, location.Props)}
}

// introduce tells everyone where the player now is, and tells the player who is there.
func (s *Server) introduce(p *player) {
	description := p.description()
	for _, other := range s.others(p) {
		other.send(description)
		if other.room.area() == p.room.area() {
			p.send(other.description())
		}
	}
}

func (s *Server) playerProps(p *player, request packet.PlayerProps) {
	var shown packet.Props[packet.PlayerKey]
	for _, prop := range request.Props {
		switch prop.ID {
		case packet.MapColumn, packet.MapRow:
			cell, _ := packet.Set(prop).Cell(p.room.cell)
			s.crossSeam(p, cell)
		case packet.HalfX, packet.HalfY, packet.ExactX, packet.ExactY:
			pos, _ := packet.Set(prop).Pos(p.pos)
			if s.step(p, pos) {
				return // The rest was about the level that the player has just left.
			}
			shown = append(shown, prop)
		case packet.Chat:
			if !s.command(p, prop.Text) {
				shown = append(shown, prop)
			}
		case packet.Account, packet.InLevel, packet.Joined, packet.LoggedOff: // Only the server sets these.
		default:
			p.props = p.props.With(prop)
			shown = append(shown, prop)
		}
	}
	if len(shown) > 0 {
		s.tellNearby(p, packet.OtherPlayerProps{Player: p.id, Props: shown})
	}
}

func (s *Server) sayInPrivate(p *player, request packet.SayInPrivate) {
	message := packet.PrivateMessage{From: p.id, Lines: append([]string{"", "Private message:"}, request.Lines...)}
	if len(packet.EncodeServer(message).Body) > packet.MaxFilePart {
		return
	}
	for _, other := range s.others(p) {
		if slices.Contains(request.To, other.id) {
			other.send(message)
		}
	}
}

// command runs GServer's two chat commands for getting about, and reports whether chat was one.
func (s *Server) command(p *player, chat string) bool {
	to := s.options.Start
	if words := strings.Fields(chat); len(words) >= 3 && words[0] == "warpto" {
		name := string(p.room.file.Name)
		if len(words) > 3 {
			name = strings.Join(words[3:], " ")
		}
		var err error
		if to, err = level.ParsePlace(name + " " + words[1] + " " + words[2]); err != nil {
			s.complain(fmt.Errorf("warpto X Y LEVEL: %w", err), p)
			return true
		}
	} else if chat != "unstick me" && chat != "unstuck me" {
		return false
	}
	if destination, ok := s.find(p, to.Level); ok {
		s.warp(p, destination, to.Pos)
	} else {
		s.warpFailed(p, to.Level)
	}
	return true
}
