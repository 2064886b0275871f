package game

import (
	"errors"

	"lintel/internal/game/event"
	"lintel/internal/game/world"
	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/move"
	"lintel/internal/net/dialect"
	"lintel/internal/text"
)

// mapTime is how long a map's file may take.
const mapTime = 10 * geom.Second

var errMapLate = errors.New("the server did not send it")

// MapFile is a gmap's file, or the reason why it cannot be had.
type MapFile struct {
	Name text.Name
	Data string
	Err  error
}

func (f MapFile) learn(g *Game) {
	m := g.world.FindMap(f.Name)
	if m == nil {
		m = g.world.AddMap(f.Name, g.now)
	}
	var layout *level.Map
	err := f.Err
	if err == nil {
		layout, err = level.ParseMap(f.Data)
	}
	g.lay(m, layout, err)
}

func (g *Game) lay(m *world.Map, layout *level.Map, failure error) {
	g.world.Lay(m, layout, failure)
	if failure != nil {
		g.emit(event.MapFailed{Map: m.Name, Err: failure})
	}
	if g.level != nil {
		g.refit()
	}
}

func (g *Game) onMap(m dialect.OnMap) {
	gmap := g.world.FindMap(m.Map)
	if gmap == nil {
		gmap = g.world.AddMap(m.Map, g.now)
		g.out.Fetch = append(g.out.Fetch, m.Map)
	}
	gmap.Named = true
	g.world.PutOnMap(g.world.Level(m.Level), gmap, m.Cell)
}

func (g *Game) giveUpOnMaps() {
	for _, m := range g.world.Maps() {
		if m.Awaited() && g.now-m.Asked > mapTime {
			g.lay(m, nil, errMapLate)
		}
	}
}

// refit keeps the player on the same spot of their level when it becomes part of another area.
func (g *Game) refit() {
	if area, _ := g.level.Area(); area != g.area {
		pos := g.Place().Pos
		g.stand(g.level)
		g.walker.Pos = pos.On(g.cell)
	}
}

// crossSeams keeps the current segment the one under the position or, at the rim and beside a hole,
// one under the body. It only ever names segments whose boards have arrived: GServer 3 would take
// any other as visited, and never send it.
func (g *Game) crossSeams() {
	if !g.area.IsMap() {
		return
	}
	first, last := move.Corners(g.walker.Pos)
	for _, p := range [...]geom.MapPoint{g.walker.Pos, first, {X: last.X, Y: first.Y}, {X: first.X, Y: last.Y}, last} {
		if to := p.Cell(); to == g.cell {
			return
		} else if via, ok := g.wayTo(to); ok {
			g.cross(via, to)
			return
		}
	}
}

// wayTo is the first step towards a neighbouring cell: the cell itself, unless it lies diagonally.
func (g *Game) wayTo(to geom.Cell) (via geom.Cell, ok bool) {
	if g.area.At(to) == nil {
		return via, false
	}
	for _, via := range [...]geom.Cell{{Col: to.Col, Row: g.cell.Row}, {Col: g.cell.Col, Row: to.Row}} {
		if via != g.cell && g.area.At(via) != nil {
			return via, true
		}
	}
	return via, false
}

func (g *Game) cross(via, to geom.Cell) {
	// A server knows nothing of a map that only a script has named.
	from := g.Place()
	byWarp := g.dialect.CrossesByWarp() || !g.level.Map.Named
	for _, step := range [...]geom.Cell{via, to} {
		if step != g.cell && !byWarp {
			g.send(g.dialect.Cross(g.cell, step, g.area.NameAt(step)))
			g.world.Enter(g.area.At(step))
		}
		g.cell = step
	}
	g.level = g.area.At(to)
	g.leads = nil
	g.world.Enter(g.level)
	if byWarp {
		g.request(from, g.Place(), links.Touch{})
	} else {
		g.reporter.Owe()
	}
	g.emit(event.Crossed{From: from.Level, Place: g.Place()})
}
