package server

import (
	"slices"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

const (
	// A player whose alignment is below goodAlignment cannot heal themselves. Killing a player who is below evilAlignment
	// costs no alignment.
	goodAlignment = 40
	evilAlignment = 20
	// maxRelayed is the length of the longest packet body that is passed on to other players unread.
	maxRelayed = 4096
)

// relay passes a packet on to the level's other players. Clients judge hits themselves, so the server only relays them.
func (s *Server) relay(p *Player, request packet.Relayable) {
	news := packet.From[packet.Relayable]{Player: p.id, Packet: request}
	if blow, ok := request.(packet.HitObjects); ok && blow.NPC != 0 {
		news.Player = 0
	}
	if len(packet.EncodeClient(request).Body) <= maxRelayed {
		s.tellRoom(p.room, p, news)
	}
}

// spin strikes on all four sides of the player.
func (s *Server) spin(p *Player) {
	const reach = 2 * geom.TileSize
	sword, _ := p.props.Find(packet.Sword)
	centre := move.Centre(p.pos.On(p.room.cell)).In(p.room.cell)
	for _, dir := range [...]geom.Dir{geom.Up, geom.Down, geom.Left, geom.Right} {
		s.relay(p, packet.HitObjects{Damage: packet.Power(sword), Pos: centre.Add(dir.Step().Times(reach))})
	}
}

func (s *Server) hurt(attacker *Player, hit packet.HurtPlayer) {
	if victim := s.player(hit.Player); victim != nil && !victim.has(packet.StatusPaused) {
		hit.Player = attacker.id
		victim.send(hit)
	}
}

// changeStatus stores a player's new status, which may make them die or come back to life. It returns the props that
// have changed.
func (s *Server) changeStatus(p *Player, status packet.PlayerProp) []packet.PlayerProp {
	wasDead := p.has(packet.StatusDead)
	status = p.keep(status)
	switch dead := p.has(packet.StatusDead); {
	case dead && !wasDead:
		s.die(p)
	case wasDead && !dead:
		return []packet.PlayerProp{s.revive(p), status}
	}
	return []packet.PlayerProp{status}
}

func (s *Server) die(p *Player) {
	if !p.room.isSparringZone() {
		s.dropBelongings(p)
	}
	s.giveUpLead(p)
}

// revive gives a dead player hearts according to their alignment, and returns the new hearts. It does not move them.
func (s *Server) revive(p *Player) packet.PlayerProp {
	hearts := p.number(packet.MaxHearts)
	if alignment := p.number(packet.Alignment); alignment < evilAlignment {
		hearts = 3
	} else if alignment < goodAlignment {
		hearts = 5
	}
	if s.leader(p.room) == p && !s.options.ServerSide { // GServer 4 does not repeat IsLeader.
		p.send(packet.IsLeader{})
	}
	health := p.keep(numberProp(packet.HalfHearts, 2*hearts))
	p.send(packet.Set(health))
	return health
}

// dropBelongings scatters under 50 rupees, and up to three packs each of arrows and of bombs.
func (s *Server) dropBelongings(p *Player) {
	rupees := min(s.random.IntN(50), p.number(packet.Rupees))
	arrows := min(s.random.IntN(4), p.number(packet.Arrows)/level.PackSize)
	bombs := min(s.random.IntN(4), p.number(packet.Bombs)/level.PackSize)
	s.setProps(p,
		p.plus(packet.Rupees, -rupees),
		p.plus(packet.Arrows, -arrows*level.PackSize),
		p.plus(packet.Bombs, -bombs*level.PackSize),
	)
	for _, coin := range [...]level.Item{level.RedRupee, level.BlueRupee, level.GreenRupee} {
		s.scatter(p, coin, rupees/coin.Worth())
		rupees %= coin.Worth()
	}
	s.scatter(p, level.Darts, arrows)
	s.scatter(p, level.Bombs, bombs)
}

func (s *Server) scatter(p *Player, item level.Item, count int) {
	for range count {
		by := geom.Offset{X: geom.Px(s.random.IntN(8)), Y: geom.Px(s.random.IntN(8))}.Times(geom.TileSize)
		by.X -= geom.HalfTile
		// Clients are told an item's position in half tiles, and name that position when they take the item.
		s.layItem(p.room, nil, packet.ItemAdd{Pos: p.pos.Add(by).Coarse(), Item: item})
	}
}

// penaliseKiller takes alignment from the player who killed victim. The higher the alignment of either player, the more
// is taken.
func (s *Server) penaliseKiller(victim *Player, id packet.PlayerID) {
	killer := s.player(id)
	if killer == nil || killer == victim || killer.room == nil || victim.room.isSparringZone() {
		return
	}
	rank := func(p *Player) int { return p.number(packet.Alignment) / evilAlignment }
	if cost := (rank(killer) + 1) * rank(victim); cost > 0 {
		s.setProps(killer, killer.plus(packet.Alignment, -cost))
	}
}

// isSparringZone reports whether the room is a sparring zone. By GServer's rule, it is if an NPC's script starts with
// the word, or has a line near its start that ends with the word.
func (r *room) isSparringZone() bool {
	const word, near = "sparringzone", 100
	return slices.ContainsFunc(r.NPCs, func(npc level.NPC) bool {
		script := strings.TrimSpace(npc.Script) + "\n"
		return strings.HasPrefix(script, word) || strings.Contains(script[:min(len(script), near+len(word))], word+"\n")
	})
}
