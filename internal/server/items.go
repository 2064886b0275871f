package server

import (
	"fmt"

	"lintel/internal/base/geom"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

const itemLife seconds = 10

// layItem puts an item in a room, and tells the players there. by is the player who laid it, whose client already shows
// it, or nil if the server laid it.
func (s *Server) layItem(r *room, by *Player, item packet.ItemAdd) {
	if item.Item.Valid() && r.items.add(item, s.now+itemLife) {
		s.tellRoom(r, by, item)
	} else if by != nil {
		by.send(packet.ItemDel{Pos: item.Pos})
	}
}

// dropItem lays an item that a player drops. With an NPC server, the item is deducted from their account.
func (s *Server) dropItem(p *Player, item packet.ItemAdd) {
	if !s.options.ServerSide || p.pay(item.Item) {
		s.layItem(p.room, p, item)
	} else {
		p.send(packet.ItemDel{Pos: item.Pos})
	}
}

// removeItem removes and returns the item at a position. It tells the other players even if the server has forgotten
// the item, since they may still be showing it.
func (s *Server) removeItem(p *Player, pos geom.Point) (item packet.ItemAdd, found bool) {
	s.tellRoom(p.room, p, packet.ItemDel{Pos: pos})
	return p.room.items.remove(func(item packet.ItemAdd) bool { return item.Pos == pos })
}

func (s *Server) takeItem(p *Player, pos geom.Point) {
	if lying, found := s.removeItem(p, pos); found {
		s.give(p, lying.Item)
	}
}

// give applies an item from the ground or from a chest to the player. No item lowers a power.
func (s *Server) give(p *Player, item level.Item) {
	switch item {
	case level.GreenRupee, level.BlueRupee, level.RedRupee, level.GoldRupee:
		s.setProps(p, p.plus(packet.Rupees, item.Worth()))
	case level.Bombs:
		s.setProps(p, p.plus(packet.Bombs, level.PackSize))
	case level.Darts:
		s.setProps(p, p.plus(packet.Arrows, level.PackSize))
	case level.Heart:
		s.setProps(p, p.plus(packet.HalfHearts, 2))
	case level.FullHeart:
		s.setMaxHearts(p, p.number(packet.MaxHearts)+item.Hearts())
	case level.Glove1:
		s.setProps(p, numberProp(packet.GlovePower, max(p.number(packet.GlovePower), 2)))
	case level.Glove2:
		s.setProps(p, numberProp(packet.GlovePower, 3))
	case level.Shield:
		s.giveShield(p, 1)
	case level.MirrorShield:
		s.giveShield(p, 2)
	case level.LizardShield:
		s.giveShield(p, 3)
	case level.Sword:
		s.giveSword(p, 1)
	case level.BattleAxe:
		s.giveSword(p, 2)
	case level.LizardSword:
		s.giveSword(p, 3)
	case level.GoldenSword:
		s.giveSword(p, 4)
	case level.SpinAttack:
		s.setProps(p, numberProp(packet.Status, p.number(packet.Status)|packet.StatusSpin))
	default:
		p.giveDefaultWeapon(item)
	}
}

func (s *Server) giveSword(p *Player, power int) {
	s.setProps(p, p.upgrade(packet.Sword, "sword", min(power, s.rules().SwordLimit)))
}

func (s *Server) giveShield(p *Player, power int) {
	s.setProps(p, p.upgrade(packet.Shield, "shield", min(power, s.rules().ShieldLimit)))
}

// upgrade returns the stock sword or shield of some power, or the player's own if that is stronger.
func (p *Player) upgrade(id packet.PlayerKey, imageStem string, power int) packet.PlayerProp {
	if own, _ := p.props.Find(id); packet.Power(own) > power {
		return own
	}
	return packet.WithPower(packet.Named(id, fmt.Sprintf("%s%d.png", imageStem, power)), power)
}
