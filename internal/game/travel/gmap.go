package travel

import (
	"errors"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/event"
	"lintel/internal/game/move"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/links"
)

// mapTime is how long a map's file may take.
const mapTime = 10 * geom.Second

var errMapLate = errors.New("the server did not send it")

// LoadMap returns the gmap with a name. If the gmap is new, its file is asked for.
func (t *Travel) LoadMap(name text.Name) *world.Map {
	gmap := t.world.FindMap(name)
	if gmap == nil {
		gmap = t.world.AddMap(name)
		t.out.Fetch(name)
	}
	return gmap
}

// PutOnMap takes the server's word that a level is a segment of a gmap.
func (t *Travel) PutOnMap(l *world.Level, name text.Name, cell geom.Cell) {
	gmap := t.LoadMap(name)
	gmap.Named = true
	t.world.PutOnMap(l, gmap, cell)
}

// SetMapFile takes a gmap's file, or the reason why it cannot be had.
func (t *Travel) SetMapFile(name text.Name, data string, err error) {
	gmap := t.world.FindMap(name)
	if gmap == nil {
		gmap = t.world.AddMap(name)
	}
	var layout *level.Map
	if err == nil {
		layout, err = level.ParseMap(data)
	}
	t.setLayout(gmap, layout, err)
}

func (t *Travel) setLayout(gmap *world.Map, layout *level.Map, failure error) {
	t.world.SetMapLayout(gmap, layout, failure)
	if failure != nil {
		t.out.Emit(event.MapFailed{Map: gmap.Name, Err: failure})
	}
	if t.player.Level != nil {
		t.followArea()
	}
	if t.loading != nil && t.loading.to.Level.Is(gmap.Name) {
		t.enterMap(t.loading.to)
	}
}

// enterMap handles a server that has put the player in a gmap's file as if that were a level. It asks for the segment
// that was meant.
func (t *Travel) enterMap(to level.Place) {
	t.loading = &arrival{to: to, way: event.ByServer, since: t.world.Now}
	if t.LoadMap(to.Level).Awaited() {
		return
	}
	if place, ok := t.world.PlaceOnMap(to); ok {
		t.Warp(place, event.ByServer)
	} else if t.player.Level != nil {
		t.giveUpLoading()
	}
}

func (t *Travel) giveUpOnMaps() {
	for _, gmap := range t.world.Maps() {
		if gmap.Awaited() && t.dialect.Overdue(gmap.Asked, mapTime) {
			t.setLayout(gmap, nil, errMapLate)
		}
	}
}

// CheckPlace runs before the player walks. It brings their area up to date, and tells the server where they are if it
// may have them in another segment.
func (t *Travel) CheckPlace() {
	t.followArea()
	if t.warps.Len() == 0 && t.dialect.InDoubt() {
		t.restatePlace()
	}
}

// followArea keeps the player on the same spot of their level when it becomes part of another area.
func (t *Travel) followArea() {
	p := t.player
	if area, _ := p.Level.Area(); area != p.Area {
		pos := p.Place().Pos
		t.standIn(p.Level)
		p.Body.Pos = pos.On(p.Cell)
	}
}

// CrossSeams makes the player's segment the one under their position. At the map's rim or beside a hole, where there is
// none, it takes one under their body. It only names segments whose boards have arrived, since a server need not send a
// segment that it thinks the player has visited.
func (t *Travel) CrossSeams() {
	p := t.player
	if !p.Area.IsMap() {
		return
	}
	first, last := move.Corners(p.Body.Pos)
	for _, point := range [...]geom.MapPoint{p.Body.Pos, first, {X: last.X, Y: first.Y}, {X: first.X, Y: last.Y}, last} {
		to := point.Cell()
		if to == p.Cell {
			return
		}
		if via, ok := t.wayTo(to); ok {
			t.cross(via, to)
			return
		}
	}
}

// wayTo returns the first step towards a neighbouring cell. That is the cell itself, unless it lies diagonally.
func (t *Travel) wayTo(to geom.Cell) (via geom.Cell, ok bool) {
	p := t.player
	if p.Area.At(to) == nil {
		return via, false
	}
	for _, via := range [...]geom.Cell{{Col: to.Col, Row: p.Cell.Row}, {Col: p.Cell.Col, Row: to.Row}} {
		if via != p.Cell && p.Area.At(via) != nil {
			return via, true
		}
	}
	return via, false
}

func (t *Travel) cross(via, to geom.Cell) {
	p := t.player
	from := p.Place()
	// A crossing takes a warp if only a script has named the map, since the server then knows nothing of it. It also
	// takes one beyond a hole, where servers count columns differently.
	gmap := p.Level.Map
	agreed := gmap.Agreed(p.Cell) && gmap.Agreed(via) && gmap.Agreed(to)
	byWarp := t.dialect.CrossesByWarp() || !gmap.Named || !agreed
	for _, step := range [...]geom.Cell{via, to} {
		if step != p.Cell && !byWarp {
			t.out.Send(t.dialect.Cross(p.Cell, step, p.Area.NameAt(step)))
			t.world.Enter(p.Area.At(step))
		}
		p.Cell = step
	}
	p.Level = p.Area.At(to)
	p.Leads = nil
	t.world.Enter(p.Level)
	if byWarp {
		t.request(from, p.Place(), links.Touch{})
	} else {
		t.reporter.MakeDue()
	}
	t.out.Emit(event.Crossed{From: from.Level, Place: p.Place()})
}
