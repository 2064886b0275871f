package server

import "lintel/internal/net/packet"

func (s *Server) leaveHorse(p *Player, horse packet.HorseAdd) {
	horse.Image = clipName(horse.Image)
	if p.room.horses.add(horse, s.now+seconds(s.rules().HorseLife)) {
		s.tellRoom(p.room, p, horse)
	} else {
		p.send(packet.HorseDel{Pos: horse.Pos})
	}
}

func (s *Server) removeHorse(p *Player, request packet.HorseDel) {
	p.room.horses.remove(func(horse packet.HorseAdd) bool { return horse.Pos == request.Pos })
	s.tellRoom(p.room, p, request)
}
