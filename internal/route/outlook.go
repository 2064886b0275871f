package route

import (
	"math"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game/move"
	"lintel/internal/level"
	"lintel/internal/route/ground"
)

// mostGates is how many separate pieces of barred ground an Outlook traces.
const mostGates = 32

// Outlook is all that a player can walk to from one place without going through a door. It lasts until its world
// changes.
type Outlook struct {
	search *Search
	// here is the site that the player is in.
	here *site
	// doors has every way through a door that has been found.
	doors []leg
}

// Exit is one way through a link.
type Exit struct {
	Door
	// From is where the player stands just before, and Arrival is where the link then puts them.
	From, Arrival geom.Point
	Time          geom.Ticks
}

// Obstacle is a bar, and what lies behind it.
type Obstacle struct {
	Bar
	// Door is a link that it keeps the player from, or nil if it only shuts off ground.
	Door *Door
	// Segment is a neighbouring segment that it keeps the player from, or "".
	Segment text.Name
	// Beyond has the spots that it shuts off, if it has no Door and no Segment.
	Beyond ground.Bitboard
}

// Outlook walks everywhere that a player can get to from a place, within the place's area.
func (w *World) Outlook(from level.Place, player Abilities) *Outlook {
	s := w.newSearch(Query{From: from, Player: player, Nearby: true})
	s.outlook = &Outlook{search: s, here: w.siteFor(from.Level)}
	s.begin(from, 0)
	for !s.waiting.isEmpty() {
		s.Advance(1)
	}
	return s.outlook
}

// TimeTo returns how long it takes to walk to the spot at a position on the area. It reports false if the player cannot
// get there.
func (o *Outlook) TimeTo(pos geom.MapPoint) (geom.Ticks, bool) {
	cell, spot, _ := ground.SpotAt(pos)
	v := o.visitIn(cell)
	if v == nil || v.times.at(spot) >= barCost {
		return 0, false
	}
	return v.times.at(spot).ticks(), true
}

// visitIn returns the visit to the level in a cell, or nil if that has not been walked.
func (o *Outlook) visitIn(cell geom.Cell) *visit {
	if !o.here.isKnown() {
		return nil
	}
	if v := o.search.visits[o.here.at(cell)]; v != nil && v.times != nil {
		return v
	}
	return nil
}

// Spots returns the spots that the player can get to in the level in a cell.
func (o *Outlook) Spots(cell geom.Cell) (spots ground.Bitboard) {
	return o.spotsCosting(cell, 0, barCost)
}

// spotsCosting returns the spots of the level in a cell whose cost is at least one figure, and less than another.
func (o *Outlook) spotsCosting(cell geom.Cell, least, limit paces) (spots ground.Bitboard) {
	v := o.visitIn(cell)
	if v == nil {
		return spots
	}
	for y := range v.times {
		for x, time := range &v.times[y] {
			if least <= time && time < limit {
				spots.Add(geom.Tile{X: x, Y: y})
			}
		}
	}
	return spots
}

// Exits lists the ways through the links of the player's own level that nothing bars.
func (o *Outlook) Exits() (exits []Exit) {
	for _, l := range o.doors {
		if o.isOwnLink(l) && l.time < barCost {
			from := l.exit(o.search.query.From.Pos)
			exits = append(exits, Exit{Door: l.door.Door, From: from, Arrival: l.pos, Time: l.time.ticks()})
		}
	}
	return exits
}

func (o *Outlook) isOwnLink(l leg) bool { return l.door.link != nil && l.door.Level == o.here.name }

// Obstacles walks on past the bars. It lists the first bar on the way to each link, neighbouring segment and piece of
// ground of the player's own level that has no free way.
func (o *Outlook) Obstacles() (obstacles []Obstacle) {
	s := o.search
	s.Advance(math.MaxInt)
	for _, l := range o.cheapestWays() {
		if l.time >= barCost {
			obstacles = append(obstacles, Obstacle{Bar: *s.trace(ending{leg: &l}).FirstBar(), Door: &l.door.Door})
		}
	}
	if !o.here.isKnown() {
		return obstacles
	}
	obstacles = append(obstacles, o.barredSegments()...)
	v := o.visitIn(o.here.level.Cell)
	left := o.barredGround(v)
	for range mostGates {
		spot, exists := v.cheapestOf(&left)
		if !exists {
			break
		}
		piece := left.PieceAt(spot)
		left.RemoveAll(&piece)
		obstacles = append(obstacles, Obstacle{Bar: *s.trace(ending{visit: v, spot: spot}).FirstBar(), Beyond: piece})
	}
	return obstacles
}

// barredSegments lists the obstacles before the segments that lie next to the player's own.
func (o *Outlook) barredSegments() (obstacles []Obstacle) {
	for _, dir := range geom.Dirs() {
		cell := o.here.level.Cell.Next(dir)
		v := o.visitIn(cell)
		barred := o.barredGround(v)
		if spot, exists := v.cheapestOf(&barred); exists && o.Spots(cell) == (ground.Bitboard{}) {
			bar := o.search.trace(ending{visit: v, spot: spot}).FirstBar()
			obstacles = append(obstacles, Obstacle{Bar: *bar, Segment: o.here.at(cell).name})
		}
	}
	return obstacles
}

// cheapestWays lists the cheapest way through each link of the player's own level.
func (o *Outlook) cheapestWays() (ways []leg) {
	numbers := map[*door]int{}
	for _, l := range o.doors {
		switch number, isListed := numbers[l.door]; {
		case !o.isOwnLink(l):
		case !isListed:
			numbers[l.door] = len(ways)
			ways = append(ways, l)
		case l.time < ways[number].time:
			ways[number] = l
		}
	}
	return ways
}

// barredGround returns the open spots of a level that only barred ways lead to. It accepts a nil visit.
func (o *Outlook) barredGround(v *visit) (spots ground.Bitboard) {
	if v == nil {
		return spots
	}
	spots = o.spotsCosting(v.ways.cell, barCost, never)
	spots.KeepOnly(&v.ways.field.Clear)
	for _, npc := range v.ways.npcs {
		for _, block := range npc.blocks {
			under := block.TilesIn(v.ways.cell)
			const spare = int(move.BodySize/geom.TileSize) - 1
			var covered ground.Bitboard
			covered.AddRect(geom.Rect{X: under.X - spare, Y: under.Y - spare, W: under.W + spare, H: under.H + spare})
			spots.RemoveAll(&covered)
		}
	}
	return spots
}

// cheapestOf returns the one of some spots that costs least to get to. It reports false if there are none.
func (v *visit) cheapestOf(spots *ground.Bitboard) (cheapest geom.Tile, exists bool) {
	for spot := range spots.Tiles() {
		if !exists || v.times.at(spot) < v.times.at(cheapest) {
			cheapest = spot
			exists = true
		}
	}
	return cheapest, exists
}
