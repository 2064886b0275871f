package game

import (
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/net/packet"
	"lintel/internal/text"
)

// Fact is something from outside that the game needs to know.
type Fact interface{ learn(*Game) }

// Command is something that the player does, other than walk.
type Command interface{ run(*Game) }

// Say shows text over the player's head. Servers also take their commands this way.
type Say struct{ Text string }

func (c Say) run(g *Game) {
	// pygserver and GServer 4 drop a repeat, so the old text is cleared first.
	g.send(packet.Set(packet.PlayerProp{ID: packet.Chat}), packet.Set(packet.PlayerProp{ID: packet.Chat, Text: text.Encode(c.Text)}))
}

// Jump warps the player to a position in the current area.
type Jump struct{ To geom.MapPoint }

func (c Jump) run(g *Game) {
	if cell := c.To.Cell(); g.CanMove() && !g.warps.Unsettled() && g.area.At(cell) != nil {
		g.warpTo(level.Place{Level: g.area.NameAt(cell), Pos: c.To.In(cell).Clamp()}, links.Touch{}, ByDoor)
	}
}
