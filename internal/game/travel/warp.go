package travel

import (
	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/event"
	"lintel/internal/game/move"
	"lintel/internal/game/player"
	"lintel/internal/game/report"
	"lintel/internal/game/warp"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/net/dialect"
)

// boardTime is how long the board of a level may take, once the player is to go there.
const boardTime = 2 * dialect.Patience

// arrival is a move to another place, which is made as soon as there is a board to stand on.
type arrival struct {
	to    level.Place
	way   event.Way
	since geom.Ticks
	// asked is set if this client asked for the warp. The server then has the exact position already.
	asked bool
}

// Warp asks the server for a warp, and predicts that it will agree unless it has refused before.
func (t *Travel) Warp(to level.Place, way event.Way) { t.warp(to, links.Touch{}, way) }

func (t *Travel) warp(to level.Place, touch links.Touch, way event.Way) {
	t.request(t.player.Place(), to, touch)
	t.arrive(arrival{to: to, way: way, since: t.world.Now, asked: true})
}

func (t *Travel) request(from, to level.Place, touch links.Touch) {
	facing := t.player.Body.Facing
	ticket, packets := t.dialect.Warp(from, to, facing)
	t.out.Send(packets...)
	t.warps.Open(warp.Warp{Ticket: ticket, Sent: t.world.Now, From: from, To: to, Touch: touch})
	t.reporter.Sent(report.Pose{Pos: to.Pos, Facing: facing})
}

// restatePlace asks for a warp to where the player stands, which leaves the server in no doubt.
func (t *Travel) restatePlace() { t.request(t.player.Place(), t.player.Place(), links.Touch{}) }

// arrive puts the player in the destination if its board is here, and otherwise has them wait for it.
func (t *Travel) arrive(a arrival) {
	p := t.player
	destination := t.world.Find(a.to.Level)
	if !destination.Arrived() || a.asked && t.warps.Refused(a.to.Level) {
		t.loading = &a
		return
	}
	if a.way != event.Back || destination != p.Level {
		if p.Level == nil {
			a.way = event.ByLogin
		}
		t.out.Emit(event.Entered{
			From:   p.Place(),
			Place:  level.Place{Level: destination.Name, Pos: a.to.Pos},
			Way:    a.way,
			Waited: t.world.Now - a.since,
		})
	}
	t.loading = nil
	t.standIn(destination)
	p.Reading = player.Reading{}
	p.Body.Put(a.to.Pos.On(p.Cell))
	t.links.Arrive(&p.Area, p.Body.Pos, p.Keys)
	t.OnArrival()
	if a.asked {
		return
	}
	if t.dialect.MayFollowLinksItself() && len(destination.Links.All()) == 0 {
		t.reporter.WarpedByLink(t.world.Now, report.Pose{Pos: a.to.Pos, Facing: p.Body.Facing})
	}
	t.reporter.MakeDue()
}

func (t *Travel) standIn(l *world.Level) {
	t.player.Level = l
	t.player.Area, t.player.Cell = l.Area()
	t.world.Enter(l)
}

// SetBoard takes a level's tiles, and ends any wait for them.
func (t *Travel) SetBoard(name text.Name, board dialect.Board) {
	l := t.world.Level(name)
	mayHaveChanges := l.Arrived() && l.Entered()
	if !board.Unchanged || !mayHaveChanges {
		t.world.SetBoard(l, name, board.Tiles)
	}
	t.prefetch.Arrived(name, t.world.Now)
	t.warps.SetRefused(name, false)
	if t.loading != nil {
		t.arrive(*t.loading)
	}
}

// ApplyServerWarp puts the player where the server has them, which overrules every prediction.
func (t *Travel) ApplyServerWarp(to level.Place, way event.Way) { t.obey(to, way, way == event.Back) }

// Resume puts the player where their saved game left them.
func (t *Travel) Resume(to level.Place) { t.obey(to, event.ByServer, true) }

// obey follows the server. walkedTo is set if the server is giving back a position that the player once walked to,
// which may lie just off the board.
func (t *Travel) obey(to level.Place, way event.Way, walkedTo bool) {
	t.warps.CancelAll()
	t.dialect.Displaced(to.Level)
	if to.Level.IsMap() {
		t.enterMap(to)
		return
	}
	if !walkedTo || !nearBoard(to.Pos) {
		to.Pos = to.Pos.Clamp()
	}
	t.arrive(arrival{to: to, way: way, since: t.world.Now})
}

func nearBoard(pos geom.Point) bool {
	return min(pos.X, pos.Y) >= -3*geom.TileSize && max(pos.X, pos.Y) < geom.LevelSize
}

// Confirm handles the server's agreement to a warp. If the prediction still stands, the player is not moved, since by
// now the answer is a round trip old.
func (t *Travel) Confirm(ticket dialect.Ticket, to level.Place) {
	w, open := t.warps.Close(ticket)
	t.warps.SetRefused(to.Level, false)
	if open {
		t.out.Emit(event.Confirmed{Level: to.Level, RoundTrip: t.world.Now - w.Sent})
	}
	switch {
	case !open || w.Cancelled:
		t.ApplyServerWarp(to, event.ByServer)
	case t.loading != nil && t.warps.Len() == 0:
		t.loading.to = to
		t.arrive(*t.loading)
	}
}

// Refuse handles the server's refusal of a warp, and puts the player back.
func (t *Travel) Refuse(ticket dialect.Ticket, name text.Name) {
	w, open := t.warps.Close(ticket)
	if open && w.From == w.To { // It only told the server where the player stands.
		return
	}
	if open || ticket == 0 { // Otherwise it was given up on, and the player has been told.
		t.out.Emit(event.WarpFailed{Level: name})
	}
	if !open {
		return
	}
	t.warps.SetRefused(name, true)
	if w.Cancelled {
		return
	}
	if w.Touch.Link != nil {
		t.links.Refuse(w.Touch)
	}
	t.ApplyServerWarp(w.From, event.Back)
}

// GiveUpWaiting ends the waits that have gone on too long: for an answer, a map or a board.
func (t *Travel) GiveUpWaiting() {
	for {
		w, open := t.warps.Oldest()
		if !open || !t.dialect.Overdue(w.Sent, dialect.Patience) {
			break
		}
		t.Refuse(w.Ticket, w.To.Level)
	}
	t.giveUpOnMaps()
	if t.loading != nil && t.player.Level != nil && t.dialect.Overdue(t.loading.since, boardTime) {
		t.giveUpLoading()
	}
}

// giveUpLoading handles a level that the server has put the player in but has not sent. It asks for a warp back.
func (t *Travel) giveUpLoading() {
	p := t.player
	t.out.Emit(event.WarpFailed{Level: t.loading.to.Level})
	t.loading = nil
	t.links.Arrive(&p.Area, p.Body.Pos, p.Held)
	t.restatePlace()
}

// PutBack returns the player to a spot in their level. As after any warp, a link there does not fire.
func (t *Travel) PutBack(pos geom.Point) {
	t.arrive(arrival{to: level.Place{Level: t.player.Level.Name, Pos: pos}, way: event.Back, since: t.world.Now})
}

// Shift moves the player within their area, as a script does. A move beyond the neighbouring segments takes a warp.
func (t *Travel) Shift(pos geom.MapPoint) {
	p := t.player
	cell := move.Centre(pos).Cell()
	_, reachable := t.wayTo(pos.Cell())
	nextDoor := reachable && pos.Cell().Beside(p.Cell) && p.Area.At(cell) != nil
	switch name := p.Area.NameAt(cell); {
	case cell == p.Cell || nextDoor:
		p.Body.Put(pos)
		t.CrossSeams()
	case name == "":
		p.Body.Put(pos.In(p.Cell).Clamp().On(p.Cell))
	case t.warps.Len() == 0:
		t.Warp(level.Place{Level: name, Pos: pos.In(cell).Clamp()}, event.ByScript)
	}
}
