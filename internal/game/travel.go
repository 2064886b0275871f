package game

import (
	"lintel/internal/game/event"
	"lintel/internal/game/report"
	"lintel/internal/game/warp"
	"lintel/internal/game/world"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/net/dialect"
	"lintel/internal/text"
)

// arrival is a move to another place, which is made as soon as there is a board to stand on.
type arrival struct {
	to    level.Place
	way   event.Way
	since geom.Ticks
	// asked is set for our own warp, whose exact position the server has been told already.
	asked bool
}

// follow takes the player through a link.
func (g *Game) follow(touch links.Touch) {
	g.emit(event.Touched{Level: g.area.NameAt(touch.Cell), Link: touch.Link})
	way := event.ByDoor
	if touch.Link.Sides().Has(touch.Dir) {
		way = event.ByEdge
	}
	g.warpTo(level.Place{Level: touch.Link.Level, Pos: touch.Arrival}, touch, way)
}

// warpTo asks for a warp, and predicts that the server will agree unless it has refused before.
func (g *Game) warpTo(to level.Place, touch links.Touch, way event.Way) {
	g.request(g.Place(), to, touch)
	g.goTo(arrival{to: to, way: way, since: g.now, asked: true})
}

func (g *Game) request(from, to level.Place, touch links.Touch) {
	ticket, packets := g.dialect.Warp(from, to, g.walker.Facing)
	g.send(packets...)
	g.warps.Open(warp.Warp{Ticket: ticket, Sent: g.now, From: from, To: to, Touch: touch})
	g.reporter.Sent(report.Pose{Pos: to.Pos, Facing: g.walker.Facing})
}

// goTo puts the player in the destination if its board is here, and otherwise has them wait for it.
func (g *Game) goTo(move arrival) {
	destination := g.world.Find(move.to.Level)
	if !destination.Arrived() || move.asked && g.warps.Refused(move.to.Level) {
		g.loading = &move
		return
	}
	if move.way != event.Back || destination != g.level {
		if g.level == nil {
			move.way = event.ByLogin
		}
		g.emit(event.Entered{
			From: g.Place(), Place: level.Place{Level: destination.Name, Pos: move.to.Pos},
			Way: move.way, Waited: g.now - move.since,
		})
	}
	g.loading = nil
	g.reading = reading{}
	g.stand(destination)
	g.walker.Put(move.to.Pos.On(g.cell))
	g.links.Arrive(&g.area, g.walker.Pos, g.keys)
	g.scripts.Arrive()
	if !move.asked {
		g.reporter.Owe()
	}
}

func (g *Game) stand(l *world.Level) {
	g.level = l
	g.area, g.cell = l.Area()
	g.world.Enter(l)
}

// obey puts the player where the server has them, which overrules every prediction.
func (g *Game) obey(to level.Place, way event.Way) {
	g.warps.CancelAll()
	g.dialect.Displaced(to.Level)
	// A position just off the board is one that the player walked to, if the server is giving it back.
	if way != event.Back || !nearBoard(to.Pos) {
		to.Pos = to.Pos.Clamp()
	}
	g.goTo(arrival{to: to, way: way, since: g.now})
}

func nearBoard(pos geom.Point) bool {
	return min(pos.X, pos.Y) >= -3*geom.TileSize && max(pos.X, pos.Y) < geom.LevelSize
}

// confirmed never moves a player whose prediction stands: by now the answer is a round trip old.
func (g *Game) confirmed(m dialect.Confirmed) {
	w, open := g.warps.Close(m.Ticket)
	g.warps.SetRefused(m.To.Level, false)
	if open {
		g.emit(event.Confirmed{Level: m.To.Level, RoundTrip: g.now - w.Sent})
	}
	switch {
	case !open || w.Cancelled:
		g.obey(m.To, event.ByServer)
	case g.loading != nil && g.warps.Len() == 0:
		g.loading.to = m.To
		g.goTo(*g.loading)
	}
}

func (g *Game) refused(ticket dialect.Ticket, name text.Name) {
	w, open := g.warps.Close(ticket)
	if open && w.From == w.To { // It only told the server where the player stands.
		return
	}
	if open || ticket == 0 { // Otherwise it was given up on, and the player has been told.
		g.emit(event.WarpFailed{Level: name})
	}
	if !open {
		return
	}
	g.warps.SetRefused(name, true)
	if !w.Cancelled {
		if w.Touch.Link != nil {
			g.links.Refuse(w.Touch)
		}
		g.obey(w.From, event.Back)
	}
}

// giveUpWaiting ends the waits that have gone on too long: for an answer, a board or a map.
func (g *Game) giveUpWaiting() {
	for w, late := g.warps.Overdue(g.now); late; w, late = g.warps.Overdue(g.now) {
		g.refused(w.Ticket, w.To.Level)
	}
	if g.loading != nil && g.level != nil && g.now-g.loading.since > 2*dialect.Patience {
		// The server has the player in a level that it did not send, so ask to come back.
		g.emit(event.WarpFailed{Level: g.loading.to.Level})
		g.loading = nil
		g.links.Arrive(&g.area, g.walker.Pos, g.held)
		g.request(g.Place(), g.Place(), links.Touch{})
	}
	g.giveUpOnMaps()
}

// settleDoubt tells the server where the player is, if it may have them in another segment.
func (g *Game) settleDoubt() {
	if g.warps.Len() == 0 && g.dialect.InDoubt() {
		g.request(g.Place(), g.Place(), links.Touch{})
	}
}
