package atlas

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/chart/layout"
	"lintel/internal/level"
	"lintel/internal/route"
	"lintel/internal/tools/check"
)

// routeData is the route finder's graph. The page unpacks it when it is first asked for a route.
type routeData struct {
	// HasStart is set if the first stop is where new players appear.
	HasStart bool `json:"hasStart,omitempty"`
	// Packed is varints in zlib. It has the columns of three tables, in this order:
	//
	//	stops  level, x, y, number of legs
	//	exits  stop beyond, x, y, and the door's level, x, y, width and height
	//	legs   exit, ticks, bar
	//
	// The legs are in the order of their stops. Those that leave a level in the same way share an exit. Positions are
	// tiles of a level. A seam's door has the level -1, and a leg that is not barred has the bar -1. A column starts with
	// its length, and then 1 if it holds the differences between its numbers or 0 if it holds the numbers.
	Packed []byte `json:"packed"`
	// Bars quotes scripts. It is not packed, so that a search of a site for a secret looks here too.
	Bars []barData `json:"bars,omitempty"`
}

type barData struct {
	Level layout.Index `json:"level"`
	// Rect is in tiles of the level: x, y, width and height.
	Rect [4]int `json:"rect"`
	Why  string `json:"why"`
}

// exit is a way to leave a level, whichever stop the player comes from.
type exit struct {
	to        int
	at        geom.Tile
	doorLevel layout.Index
	door      geom.Rect
}

// graphPacker turns a graph into routeData.
type graphPacker struct {
	find  func(text.Name) layout.Index
	stops [4]column
	exits [8]column
	legs  [3]column
	bars  []barData

	exitOf map[exit]int
	barOf  map[route.Bar]int
}

// findRoutes asks the route finder for a new player's graph, and packs it.
func findRoutes(report *check.Report, find func(text.Name) layout.Index) routeData {
	var start level.Place
	if report.Start != nil {
		start = level.Place{Level: report.Start.File.Name, Pos: report.StartPos}
	}
	routes := packGraph(report.RoutesOnGServer().Graph(route.NewPlayer(), start), find)
	routes.HasStart = report.Start != nil
	return routes
}

// packGraph packs a graph. find gives the index of a level.
func packGraph(graph route.Graph, find func(text.Name) layout.Index) routeData {
	p := graphPacker{find: find, exitOf: map[exit]int{}, barOf: map[route.Bar]int{}}
	p.stops[0].differences = true
	p.exits[0].differences = true
	p.exits[3].differences = true
	p.legs[0].differences = true
	for _, stop := range graph.Stops {
		at := layout.BodyAt(stop.Pos).Tile()
		legs := bestLegs(stop.Legs)
		addRow(p.stops[:], int(find(stop.Level)), at.X, at.Y, len(legs))
		for _, leg := range legs {
			addRow(p.legs[:], p.exitIndex(leg), int(leg.Time), p.barIndex(leg.Bar))
		}
	}
	packed := packColumns(slices.Concat(p.stops[:], p.exits[:], p.legs[:]))
	return routeData{Packed: packed, Bars: p.bars}
}

// bestLegs keeps only the best leg to each stop, since no route would take another. A door has a leg for each side from
// which it can be entered.
func bestLegs(legs []route.Leg) []route.Leg {
	bars := func(leg route.Leg) int {
		if leg.Bar != nil {
			return 1
		}
		return 0
	}
	sorted := slices.SortedStableFunc(slices.Values(legs), func(a, b route.Leg) int {
		return cmp.Or(a.To-b.To, bars(a)-bars(b), int(a.Time-b.Time))
	})
	return slices.CompactFunc(sorted, func(a, b route.Leg) bool { return a.To == b.To })
}

func (p *graphPacker) exitIndex(leg route.Leg) int {
	e := exit{to: leg.To, at: layout.BodyAt(leg.Exit).Tile(), doorLevel: layout.Nowhere}
	if leg.Door != nil {
		e.doorLevel = p.find(leg.Door.Level)
		e.door = layout.Drawable(leg.Door.Rect)
	}
	index, known := p.exitOf[e]
	if !known {
		index = len(p.exitOf)
		p.exitOf[e] = index
		addRow(p.exits[:], e.to, e.at.X, e.at.Y, int(e.doorLevel), e.door.X, e.door.Y, e.door.W, e.door.H)
	}
	return index
}

func (p *graphPacker) barIndex(bar *route.Bar) int {
	if bar == nil {
		return -1
	}
	index, known := p.barOf[*bar]
	if !known {
		index = len(p.bars)
		p.barOf[*bar] = index
		rect := layout.Drawable(bar.Rect)
		p.bars = append(p.bars, barData{p.find(bar.Level), [4]int{rect.X, rect.Y, rect.W, rect.H}, text.Line(bar.Why)})
	}
	return index
}

// column is a list of numbers as varints.
type column struct {
	// differences is set if each number is written as its difference from the one before.
	differences bool

	rows, last int
	varints    []byte
}

func addRow(table []column, row ...int) {
	for i, n := range row {
		c := &table[i]
		c.rows++
		c.varints = binary.AppendVarint(c.varints, int64(n-c.last))
		if c.differences {
			c.last = n
		}
	}
}

func packColumns(columns []column) []byte {
	var packed bytes.Buffer
	zip := zlib.NewWriter(&packed)
	for _, c := range columns {
		var differences int64
		if c.differences {
			differences = 1
		}
		head := binary.AppendVarint(binary.AppendVarint(nil, int64(c.rows)), differences)
		_, _ = zip.Write(append(head, c.varints...)) // A bytes.Buffer does not fail.
	}
	_ = zip.Close()
	return packed.Bytes()
}
