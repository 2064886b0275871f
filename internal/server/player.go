package server

import (
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/media/gani"
	"lintel/internal/net/packet"
	"lintel/internal/net/wire"
)

// Player is a client that has logged in.
type Player struct {
	outbox
	id packet.PlayerID

	room *room
	// entry orders the players of a room by when they came.
	entry int
	flags flags
	pos   geom.Point
	props packet.Props[packet.PlayerKey]
	// left has the rooms that the player has been in and out of. GServer never sends those again.
	left map[*room]bool
	// lastNPC has the highest id among the NPCs of each room that the player was sent, with ServerSide.
	lastNPC map[*room]packet.NPCID
	// subscribed has the levels and files that the player was sent or asked for. Edits to them are sent on.
	subscribed map[text.Key]bool
	opened     map[chestAt]bool
	// weapons has the names of those that the player holds.
	weapons map[string]bool
	// folderWeapons has the image and the script of each that came from the folder, by name.
	folderWeapons map[string]string
	// hasAllWeapons is set if the player also gets those that the default account lacks.
	hasAllWeapons bool
}

// subscribe has later edits to a level or file sent to the player.
func (p *Player) subscribe(name text.Name) {
	const most = 100_000
	if len(p.subscribed) < most && len(name) <= wire.MaxG1 {
		p.subscribed[name.Key()] = true
	}
}

// startingProps is what every player has on logging in: GServer's stock account.
func startingProps(account string) packet.Props[packet.PlayerKey] {
	colours := gani.DefaultColours()
	return []packet.PlayerProp{
		{ID: packet.Nickname, Text: account},
		{ID: packet.MaxHearts, Number: 3},
		{ID: packet.HalfHearts, Number: 6},
		{ID: packet.Rupees},
		{ID: packet.Arrows, Number: 10},
		{ID: packet.Bombs, Number: 5},
		{ID: packet.GlovePower, Number: 1},
		{ID: packet.Status, Number: packet.StatusMale | packet.StatusWeapons},
		{ID: packet.Alignment, Number: 50},
		{ID: packet.Sword, Number: 1},
		{ID: packet.Shield, Number: 1},
		{ID: packet.Gani, Text: "idle"},
		{ID: packet.Head},
		packet.ColoursProp(colours[:], packet.FiveColours, ""),
		{ID: packet.Facing, Number: int(geom.Down)},
		{ID: packet.Account, Text: account},
		{ID: packet.Body, Text: "body.png"},
	}
}

// Join logs a player in, and puts all that they are sent for that in their outbox.
func (s *Server) Join(account string) *Player {
	p := &Player{
		id:         s.freeID(),
		props:      startingProps(account),
		left:       map[*room]bool{},
		lastNPC:    map[*room]packet.NPCID{},
		subscribed: map[text.Key]bool{},
		opened:     map[chestAt]bool{},
		weapons:    map[string]bool{},
	}
	s.players = append(s.players, p)
	if s.options.ServerSide {
		p.send(packet.HasNPCServer{})
	}
	p.send(packet.PlayerProps{Props: p.props})
	s.sendFlags(p, account)
	s.sendWeapons(p)
	start, err := s.world.room(s.options.Start.Level)
	if err != nil {
		p.send(packet.Disconnect{Reason: text.Encode("Cannot start in " + err.Error())})
		return p
	}
	s.manner().warp(p, start, s.options.Start.Pos)
	for _, other := range s.others(p) {
		p.send(other.description())
	}
	for _, fault := range s.mapFaults {
		p.notify(fault.Error())
	}
	return p
}

// freeID cycles through the numbers that fit in a packet.
func (s *Server) freeID() packet.PlayerID {
	const first, last = 2, 16_000
	for {
		s.lastID = max(first, (s.lastID+1)%last)
		if s.player(s.lastID) == nil {
			return s.lastID
		}
	}
}

// player is the one with an id, or nil.
func (s *Server) player(id packet.PlayerID) *Player {
	if i := slices.IndexFunc(s.players, func(p *Player) bool { return p.id == id }); i >= 0 {
		return s.players[i]
	}
	return nil
}

// Leave logs a player off.
func (s *Server) Leave(p *Player) {
	s.players = slices.DeleteFunc(s.players, func(other *Player) bool { return other == p })
	for _, other := range s.players {
		other.send(packet.OtherPlayerProps{Player: p.id, Props: []packet.PlayerProp{{ID: packet.LoggedOff}}})
	}
	if p.room != nil {
		s.appointLeader(p.room)
	}
}

// Handle carries out one of a player's packets.
func (s *Server) Handle(p *Player, request packet.FromClient) {
	if p.room == nil {
		return
	}
	switch request := request.(type) {
	case packet.LevelWarp:
		s.manner().levelWarp(p, request)
	case packet.AdjacentLevel:
		s.adjacentLevel(p, request.Level)
	case packet.PlayerProps:
		s.playerProps(p, request)
	case packet.WantFile:
		s.sendFile(p, request.Name, nil)
	case packet.UpdateFile:
		s.sendFile(p, request.Name, &request)
	case packet.SayToAll:
		for _, other := range s.others(p) {
			other.send(packet.ToAll{From: p.id, Text: request.Text})
		}
	case packet.SayInPrivate:
		s.sayInPrivate(p, request)
	case packet.BoardModify:
		s.modifyBoard(p, request)
	case packet.NPCProps:
		s.changeNPC(p, request)
	case packet.NPCDel:
		s.removeNPC(p, request.NPC)
	case packet.FlagSet:
		s.setFlag(p, request.Name, request.Value, true)
	case packet.FlagErase:
		s.unsetFlag(p, request.Name, true)
	case packet.FlagDel:
		s.unsetFlag(p, request.Name, false)
	case packet.OpenChest:
		s.openChest(p, request.At)
	case packet.PutNPC:
		s.putNPC(p, request)
	case packet.TakeWeapon:
		s.takeWeapon(p, request)
	case packet.WeaponDel:
		delete(p.weapons, request.Name)
	default:
		s.handlePlay(p, request)
	}
}

// handlePlay takes the packets of fighting, and of what lies about in a level.
func (s *Server) handlePlay(p *Player, request packet.FromClient) {
	switch request := request.(type) {
	case packet.Relayable:
		s.relay(p, request)
	case packet.BombDel:
		s.tellRoom(p.room, p, request)
	case packet.HurtPlayer:
		s.hurt(p, request)
	case packet.ClaimKiller:
		s.blame(p, request.Player)
	case packet.ItemAdd:
		s.dropItem(p, request)
	case packet.ItemDel:
		s.removeItem(p, request.Pos)
	case packet.ItemTake:
		s.takeItem(p, request.Pos)
	case packet.HorseAdd:
		s.leaveHorse(p, request)
	case packet.HorseDel:
		s.removeHorse(p, request)
	case packet.BaddyProps:
		s.changeBaddy(p.room, request)
	case packet.BaddyHurt:
		s.leader(p.room).send(request)
	case packet.BaddyAdd:
		s.addBaddy(p.room, request)
	}
}
