package server

import (
	"cmp"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

const (
	// dyingTime is how long the leader has to report a dying baddy dead, before the server does.
	dyingTime seconds = 2
	// healingTime is how long after a swamp soldier is reported hurt GServer puts it back as it started.
	healingTime seconds = 2
)

// maxAddedPower is GServer's limit on the power of a baddy that a script adds.
const maxAddedPower = 12

// baddy is a baddy's state as the leader last reported it. The server moves no baddy, and only times deaths and
// returns.
type baddy struct {
	packet.BaddyProps
	start level.Baddy
	// added is set for a baddy that a script added. Such a baddy never returns after its death.
	added bool
	// due is when a dying baddy is dead, a dead baddy returns, or a swamp soldier is healed. It is 0 if nothing is
	// pending.
	due seconds
}

func newBaddy(id packet.BaddyID, start level.Baddy) *baddy {
	const facingDown = int(geom.Down | geom.Down<<2) // The body and the head.
	kind := start.Kind
	return &baddy{start: start, BaddyProps: packet.BaddyProps{Baddy: id, Props: []packet.BaddyProp{
		{ID: packet.BaddyX, Number: int(start.Pos.X)},
		{ID: packet.BaddyY, Number: int(start.Pos.Y)},
		{ID: packet.BaddyType, Number: int(kind)},
		{ID: packet.BaddyPower, Number: kind.Power(), Text: string(kind.Image())},
		modeProp(kind.StartMode()),
		{ID: packet.BaddyFrame},
		{ID: packet.BaddyFacing, Number: facingDown},
		{ID: packet.BaddySight, Text: start.Verses[0]},
		{ID: packet.BaddyOuch, Text: start.Verses[1]},
		{ID: packet.BaddyAttack, Text: start.Verses[2]},
	}}}
}

func modeProp(mode level.BaddyMode) packet.BaddyProp {
	return packet.BaddyProp{ID: packet.BaddyMode, Number: int(mode)}
}

func (b *baddy) mode() level.BaddyMode {
	prop, _ := b.Props.Find(packet.BaddyMode)
	return level.BaddyMode(prop.Number)
}

func (b *baddy) set(prop packet.BaddyProp) {
	if prop.ID == packet.BaddyPower {
		prop.Text = cmp.Or(prop.Text, string(b.start.Kind.Image()))
	}
	b.Props = b.Props.With(prop)
}

// death returns the packet that reports the baddy dead.
func (b *baddy) death() packet.BaddyProps {
	return packet.BaddyProps{Baddy: b.Baddy, Props: []packet.BaddyProp{modeProp(level.ModeDead)}}
}

// baddy returns the room's baddy with an id, or nil.
func (r *room) baddy(id packet.BaddyID) *baddy {
	if i := slices.IndexFunc(r.baddies, func(b *baddy) bool { return b.Baddy == id }); i >= 0 {
		return r.baddies[i]
	}
	return nil
}

// changeBaddy stores a report about a baddy, and passes it on to everyone in the room but the leader.
func (s *Server) changeBaddy(r *room, change packet.BaddyProps) {
	b := r.baddy(change.Baddy)
	if b == nil {
		return
	}
	// Clients take this prop to mean that the server runs the baddies itself, so it is not passed on.
	isOwnID := func(prop packet.BaddyProp) bool { return prop.ID == packet.BaddyOwnID }
	change.Props = slices.DeleteFunc(change.Props, isOwnID)
	s.tellRoom(r, s.leader(r), change)
	before := b.mode()
	for _, prop := range change.Props {
		b.set(prop)
	}
	switch mode := b.mode(); {
	case mode == before:
	case mode == level.ModeHurt && b.start.Kind == level.SwampSoldier:
		b.due = s.now + healingTime
	case mode == level.ModeDying:
		b.due = s.now + dyingTime
	case mode == level.ModeDead && b.added:
		r.baddies = slices.DeleteFunc(r.baddies, func(other *baddy) bool { return other == b })
	case mode == level.ModeDead:
		b.due = s.now + max(seconds(s.rules().BaddyRespawn), 1)
	}
}

func (s *Server) addBaddy(r *room, request packet.BaddyAdd) {
	if len(r.baddies) == level.MaxBaddies {
		return
	}
	id := packet.BaddyID(1)
	for r.baddy(id) != nil {
		id++
	}
	kind, _ := level.BaddyKindOf(request.Type)
	b := newBaddy(id, level.Baddy{Pos: request.Pos, Kind: kind})
	b.added = true
	b.set(packet.BaddyProp{
		ID:     packet.BaddyPower,
		Number: min(request.Power, maxAddedPower),
		Text:   string(clipName(request.Image)),
	})
	r.baddies = append(r.baddies, b)
	s.tellRoom(r, nil, b.BaddyProps)
}

func (s *Server) tickBaddies(r *room) {
	for _, b := range slices.Clone(r.baddies) { // An added baddy is removed from the list when it dies.
		switch {
		case b.due == 0 || b.due > s.now:
		case b.mode() == level.ModeDying:
			s.changeBaddy(r, b.death())
		case b.mode() == level.ModeHurt:
			b.due = 0
		default:
			added := b.added
			*b = *newBaddy(b.Baddy, b.start)
			b.added = added
			s.tellRoom(r, nil, b.BaddyProps)
		}
	}
}

// replaceBaddies sends the player their level's baddies after an edit. No packet removes a baddy, so any that the edit
// removed are reported dead.
func (p *Player) replaceBaddies(old []*baddy) {
	for _, b := range p.room.baddies {
		p.send(b.BaddyProps)
	}
	for _, b := range old {
		if p.room.baddy(b.Baddy) == nil {
			p.send(b.death())
		}
	}
}
