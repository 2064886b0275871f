package chart

import (
	"fmt"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/world"
	"lintel/internal/level"
	"lintel/internal/links"
	"lintel/internal/route"
	"lintel/internal/route/ground"
)

// Surveyor turns a chart's levels into those of the route finder. Only one goroutine may use it.
type Surveyor struct {
	chart  *Chart
	types  world.TileTypes
	packer Packer
}

// NewSurveyor returns a surveyor of a chart.
func NewSurveyor(c *Chart) *Surveyor { return &Surveyor{chart: c, types: world.NewTileTypes()} }

// Level returns a level as the route finder needs it, or nil if the chart lacks it. That takes some tens of
// microseconds.
func (s *Surveyor) Level(key text.Key) *route.Level {
	e := s.chart.levels[key]
	if e == nil {
		return nil
	}
	board, _ := s.packer.Unpack(e.Tiles)
	gmap := s.chart.gmaps[e.Map.Key()]
	known := &route.Level{
		Name:   e.Name,
		Ground: ground.Read(board, s.types[e.Tileset.Layout]),
		Links:  e.Links,
		NPCs:   e.NPCs,
	}
	if len(e.Links) == 0 {
		known.Links = e.waysOut(gmap.Layout).All()
	}
	if gmap.Layout != nil {
		known.Gmap = route.Gmap(gmap)
		known.Cell = e.Cell
	}
	for _, at := range e.Chests {
		known.Chests = append(known.Chests, geom.Rect{X: at.X, Y: at.Y, W: 2, H: 2})
	}
	return known
}

// waysOut returns a level's links. A server that follows links itself sends none, so the doors that were taken then
// stand in for them.
func (r Record) waysOut(gmap *level.Map) *links.Set {
	set := r.linkSet(gmap)
	if len(r.Links) > 0 {
		return set
	}
	scripted := r.scriptedDoors()
	for _, door := range r.Taken {
		box := door.Rect
		line := fmt.Sprintf("%s %d %d %d %d %v %v",
			string(door.To.Level), box.X, box.Y, box.W, box.H, door.To.Pos.X, door.To.Pos.Y)
		if link, err := links.Parse(line); err == nil && !slices.ContainsFunc(scripted, door.is) {
			set.Add(link)
		}
	}
	return set
}
