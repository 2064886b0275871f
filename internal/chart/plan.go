package chart

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/chart/layout"
	"lintel/internal/level"
)

// Plan says where a chart's levels lie on one picture, whose places are counted in tiles. It never changes.
type Plan struct {
	Lots []Lot
	// Regions has the gmaps.
	Regions []Region
	Bounds  image.Rectangle

	index map[text.Key]layout.Index
}

// Lot is a level's place on a plan.
type Lot struct {
	Key text.Key
	Box image.Rectangle
	// Alone is set if no other level is stitched to this one.
	Alone bool
	// Exits has the level's doors, but for those that only join it to a level which lies beside it.
	Exits []Exit
}

// Exit is a door on a plan.
type Exit struct {
	Door
	// Beyond is the lot that the door leads to, or nil if the chart lacks that level. Arrival is the position there.
	Beyond  *Lot
	Arrival geom.Point
}

// Region is the box round the segments of a gmap.
type Region struct {
	Name text.Name
	Box  image.Rectangle
}

// Find returns the lot of the level with a name, or nil.
func (p *Plan) Find(name text.Name) *Lot {
	if i, ok := p.index[name.Key()]; ok {
		return &p.Lots[i]
	}
	return nil
}

// At returns the lot that covers a tile of the plan, or nil.
func (p *Plan) At(tile image.Point) *Lot {
	for i := range p.Lots {
		if tile.In(p.Lots[i].Box) {
			return &p.Lots[i]
		}
	}
	return nil
}

// Shape returns a number that changes whenever the chart may need a new plan.
func (c *Chart) Shape() int { return c.shape }

// Draft is a copy of what a chart's plan depends on.
type Draft struct {
	records []Record
	gmaps   map[text.Key]Gmap
}

// Draft returns a draft of the chart as it is now. That is quick, and the slow work of LayOut can then be done on
// another goroutine.
func (c *Chart) Draft() Draft {
	d := Draft{records: make([]Record, 0, len(c.levels)), gmaps: maps.Clone(c.gmaps)}
	for _, e := range c.levels {
		d.records = append(d.records, e.Record)
	}
	return d
}

// LayOut makes the plan. Only the chart's own levels have any bearing on it. It calls pause between small pieces of its
// work, so that a caller with only one thread can let a frame through.
func (d Draft) LayOut(pause func()) *Plan {
	slices.SortFunc(d.records, func(a, b Record) int { return cmp.Compare(a.Name, b.Name) })
	p := &Plan{Lots: make([]Lot, len(d.records)), index: make(map[text.Key]layout.Index, len(d.records))}
	for i, r := range d.records {
		p.Lots[i].Key = r.Name.Key()
		p.index[p.Lots[i].Key] = layout.Index(i)
	}
	world := layout.World{Maps: d.grids(), Levels: make([]layout.Level, len(d.records)), Pause: pause}
	world.Find = func(name text.Name) layout.Index {
		pause()
		if i, ok := p.index[name.Key()]; ok {
			return i
		}
		return layout.Nowhere
	}
	for i, r := range d.records {
		pause()
		world.Levels[i] = layout.Level{Name: r.Name, Links: r.waysOut(d.gmaps[r.Map.Key()].Layout)}
		for _, door := range r.scriptedDoors() {
			to := d.resolve(door.To)
			warp := layout.Warp{Rect: door.Rect, To: world.Find(to.Level), Pos: to.Pos}
			world.Levels[i].Warps = append(world.Levels[i].Warps, warp)
		}
	}
	laid := layout.New(world)
	for i := range p.Lots {
		lot := &p.Lots[i]
		lot.Box = laid.Box(layout.Index(i))
		lot.Alone = len(laid.IslandOf(layout.Index(i)).Levels) == 1
		p.Bounds = p.Bounds.Union(lot.Box)
	}
	for _, island := range laid.Islands {
		if island.Map != nil {
			p.Regions = append(p.Regions, Region{island.Map.Name, island.Box()})
		}
	}
	d.addExits(p, laid.Passages, pause)
	return p
}

// addExits gives each lot its doors. The passages of one level follow each other.
func (d Draft) addExits(p *Plan, passages []layout.Passage, pause func()) {
	var scripted []Door
	for i, passage := range passages {
		pause()
		r := d.records[passage.From]
		if i == 0 || passage.From != passages[i-1].From {
			scripted = r.scriptedDoors()
		}
		door, usable := doorOf(passage, scripted)
		if passage.Seam || !usable {
			continue
		}
		to := d.resolve(door.To)
		lot := &p.Lots[passage.From]
		lot.Exits = append(lot.Exits, Exit{door, p.Find(to.Level), to.Pos})
	}
}

func doorOf(passage layout.Passage, scripted []Door) (door Door, usable bool) {
	if passage.Link == nil {
		return scripted[passage.Warp], true
	}
	return linkDoor(passage.Link)
}

// resolve turns a place on a whole gmap into one in a segment. It returns any other place as it is.
func (d Draft) resolve(place level.Place) level.Place {
	if g, known := d.gmaps[place.Level.Key()]; known {
		return g.Layout.PlaceAt(place.Pos)
	}
	return place
}

// grids returns each gmap with only the segments that were on it when they were last seen. The chart's layout of a gmap
// may be older than its sight of a level that has since left.
func (d Draft) grids() (grids []layout.Map) {
	rowsOf := map[text.Key][][]text.Name{}
	names := map[text.Key]text.Name{}
	for _, r := range d.records {
		if r.Map == "" {
			continue
		}
		key := r.Map.Key()
		rows := grown(rowsOf[key], r.Cell.Row+1)
		rows[r.Cell.Row] = grown(rows[r.Cell.Row], r.Cell.Col+1)
		rows[r.Cell.Row][r.Cell.Col] = r.Name
		rowsOf[key] = rows
		names[key] = r.Map
	}
	for _, key := range slices.Sorted(maps.Keys(rowsOf)) {
		if g, err := GmapOf(names[key], rowsOf[key]); err == nil { // Otherwise its levels lie as plain ones do.
			grids = append(grids, layout.Map{Name: g.Name, Grid: g.Layout})
		}
	}
	return grids
}

// grown returns a list with zero values added, so that it has at least a length.
func grown[T any](list []T, length int) []T {
	return append(list, make([]T, max(0, length-len(list)))...)
}
