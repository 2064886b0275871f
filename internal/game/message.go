package game

import (
	"lintel/internal/game/event"
	"lintel/internal/game/outbox"
	"lintel/internal/net/dialect"
	"lintel/internal/net/packet"
)

// handleMessage hands out all that the server says. A packet with no case here is ignored.
func (g *Game) handleMessage(message dialect.Message) {
	s := g.sim
	l := s.World.Level(message.Level)
	switch m := message.Body.(type) {
	// The player.
	case dialect.Admitted:
		g.admitted = s.Now()
		s.Admit(m)
	case packet.PlayerProps:
		s.SetProps(outbox.Server, m.Props...)
	case packet.IsLeader:
		s.Player.Leads = l
	case dialect.Freeze:
		s.Freeze(outbox.Server, m.Longest)
	case packet.Unfreeze:
		s.Freeze(outbox.Server, 0)
	case packet.WeaponAdd:
		source, _ := m.Props.Find(packet.NPCScript)
		s.AddWeapon(m.Name, source.Text)
	case packet.WeaponDel:
		s.RemoveWeapon(m.Name)
	case packet.FlagSet:
		g.scripts.SetFlag(m.Name, m.Value)
	case packet.FlagDel:
		g.scripts.UnsetFlag(m.Name)

	// Warps.
	case dialect.Confirmed:
		s.ServerHasPlayerIn(m.To.Level)
		s.Travel.Confirm(m.Ticket, m.To)
	case dialect.Refused:
		s.Travel.Refuse(m.Ticket, m.To)
	case dialect.Returned:
		s.Travel.ApplyServerWarp(m.To, event.Back)
	case dialect.Moved:
		s.ServerHasPlayerIn(m.To.Level)
		s.Travel.ApplyServerWarp(m.To, event.ByServer)
	case dialect.OnMap:
		s.Travel.PutOnMap(l, m.Map, m.Cell)

	// Levels.
	case dialect.Board:
		s.Travel.SetBoard(message.Level, m)
	case packet.BoardLayer:
		s.World.AddLayer(l, m)
	case dialect.LayerInDoubt:
		s.Travel.DoubtLayers(l)
	case packet.BoardModify:
		s.SetTiles(outbox.Server, l, m)
	case packet.LevelModTime:
		if s.World.SetModTime(l, m) {
			s.RemoveChests(l)
		}
	case dialect.NewLinks:
		s.World.ClearLinks(l)
	case packet.LevelLink:
		s.Travel.AddLinks(l, m.Text)
	case dialect.NewSigns:
		s.World.ClearSigns(l)
	case packet.LevelSign:
		s.World.AddSign(l, m)

	// Entities.
	case packet.LevelChest:
		s.SetChest(l, m.Chest, m.Open)
	case packet.ItemAdd:
		s.AddItem(l, m.Pos, m.Item)
	case packet.ItemDel:
		s.RemoveItem(l, m.Pos)

	// NPCs.
	case dialect.NPC:
		s.World.AddNPC(l, m.Props)
	case packet.NPCProps:
		s.World.ChangeNPC(m)
	case packet.NPCMove:
		s.World.MoveNPC(m.NPC, m.From.Add(m.By))
	case packet.NPCDel:
		s.World.RemoveNPC(m.NPC)

	// Other players, and text.
	case dialect.OtherPlayer:
		if speaker := s.Others.Update(m, message.Level, s.Now()); speaker != nil {
			s.Out.Emit(event.Said{From: speaker.Name(), Text: speaker.Chat})
		}
	case dialect.LoggedOff:
		s.Others.Remove(m.ID)
	case dialect.ToAll:
		s.Out.Emit(event.Said{Channel: event.ToAll, From: s.Others.NameOf(m.From), Text: m.Text})
	case dialect.PrivateMessage:
		s.Out.Emit(event.Said{Channel: event.Private, From: s.Others.NameOf(m.From), Text: m.Text})
	case dialect.Greeting:
		s.Out.Emit(event.Said{Channel: event.Greeting, Text: m.Text})
	case dialect.Notice:
		s.Out.Emit(event.Notice{Text: m.Text})
	case packet.SignText:
		s.ShowSign(m.Text)
	}
}
