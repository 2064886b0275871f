package game

import (
	"fmt"

	"lintel/internal/game/event"
	"lintel/internal/game/world"
	"lintel/internal/links"
	"lintel/internal/net/dialect"
	"lintel/internal/net/packet"
)

func (g *Game) receive(p packet.FromServer) {
	for _, message := range g.dialect.Translate(p, g.Place().Pos) {
		g.hear(message)
	}
	switch p := p.(type) {
	case packet.PlayerProps:
		g.ownProps(p)
	case packet.OtherPlayerProps:
		if speaker := g.crowd.Hear(p, g.dialect.Here(), g.now); speaker != nil {
			g.emit(event.Said{From: speaker.Name(), Text: speaker.Chat})
		}
	case packet.SignText:
		g.read(p.Text)
	case packet.Freeze:
		g.self.HeldUntil = g.now + g.dialect.FreezeTime()
	case packet.Unfreeze:
		g.self.HeldUntil = 0
	case packet.NPCDel:
		g.world.RemoveNPC(p.NPC)
	case packet.NPCDelIn:
		g.world.RemoveNPC(p.NPC)
	case packet.NPCGone:
		g.world.RemoveNPC(p.NPC)
	case packet.NPCMove:
		g.world.MoveNPC(p.NPC, p.From.Add(p.By))
	default:
		g.scripts.Hear(p)
		g.hearTalk(p)
	}
}

func (g *Game) hear(message dialect.Message) {
	switch m := message.(type) {
	case dialect.Data:
		g.levelData(m)
	case dialect.NewLinks:
		g.world.ClearLinks(g.world.Level(m.Level))
	case dialect.NewSigns:
		g.world.ClearSigns(g.world.Level(m.Level))
	case dialect.LayerInDoubt:
		for _, name := range m.Levels {
			g.prefetch.Doubt(g.world.Level(name))
		}
	case dialect.OnMap:
		g.onMap(m)
	case dialect.Confirmed:
		g.keepOnly(g.world.Level(m.To.Level))
		g.confirmed(m)
	case dialect.Refused:
		g.refused(m.Ticket, m.Level)
	case dialect.Returned:
		g.obey(m.To, event.Back)
	case dialect.Moved:
		g.keepOnly(g.world.Level(m.To.Level))
		g.obey(m.To, event.ByServer)
	case dialect.Leads:
		g.leads = g.world.Level(m.Level)
	}
}

// keepOnly forgets the company and the leadership of any level but the one that the server now has the player in.
func (g *Game) keepOnly(l *world.Level) {
	g.crowd.LeaveAllBut(l)
	if g.leads != l {
		g.leads = nil
	}
}

func (g *Game) levelData(m dialect.Data) {
	if p, ok := m.Packet.(packet.LevelLink); ok {
		g.addLinks(g.world.Level(m.Level), p.Text)
		return
	}
	if l := g.world.Level(m.Level); !m.Ahead || !l.Arrived() || !l.Entered() {
		g.world.Store(m.Level, m.Packet, g.now)
	}
	if _, ok := m.Packet.(packet.Board); ok {
		g.prefetch.Arrived(m.Level, g.now)
		g.warps.SetRefused(m.Level, false)
		if g.loading != nil {
			g.goTo(*g.loading)
		}
	}
}

func (g *Game) addLinks(l *world.Level, lines string) {
	g.gotLinks = true
	parsed, err := links.ParseAll(lines)
	if err != nil {
		g.emit(event.Skipped{Err: fmt.Errorf("%s: %w", l.Name, err)})
	}
	for _, link := range parsed {
		if err := g.world.AddLink(l, link); err != nil {
			g.emit(event.Skipped{Err: err})
			return
		}
		if l.LinkSets == 1 && g.level != nil {
			g.links.ArriveLate(&g.area, g.walker.Pos, g.held, &l.Links, link)
		}
	}
}
