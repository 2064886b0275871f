package route

import (
	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/links"
	"lintel/internal/route/ground"
)

// ways is the moves that the world's player can make from the spots of one level. Plain moves are bits, and a wave
// takes a row of them at once. Borders and turns are listed. The special moves that are left cost more to work out, so
// each is tried only when a search first gets there.
type ways struct {
	*site
	// cell and field are kept apart from the site's, since a search may go on after the site has been given another level.
	cell  geom.Cell
	field *ground.Field
	// around has the known sites of the level's cell and the eight round it, by row and then by column.
	around [3][3]*site
	// npcs has the NPCs of those sites that are near this level.
	npcs     placedNPCs
	npcIndex geom.Index
	doors    map[*links.Link]*door

	// hasWarpsOnArrival is set if an NPC has a warp that does not wait for a touch.
	hasWarpsOnArrival bool

	plain   plainMoves
	borders []border
	// These have, for each key, the spots from which it takes the player over a seam or through a link that nothing
	// guards, and those at which its feeler is on a link already.
	overSeam, throughLink, touchesLink [4]ground.Bitboard
	// turns has the moves round narrow corners.
	turns []listedMove
	// special has, for each direction, the spots from which that key must be tried. anySpecial is their union.
	special    [4]ground.Bitboard
	anySpecial ground.Bitboard
	// tried has what came of the keys that have been tried, by their spots' indexes.
	tried map[int][]stride
	// halfSteps has the same for the positions between spots.
	halfSteps map[halfStep][]stride
}

// listedMove is a stride, and the spot that it starts from.
type listedMove struct {
	from geom.Tile
	stride
}

// tiles is what the tiles of a level and its neighbours hold, as far as plain moves care.
type tiles struct {
	// notPlain has the tiles that the body must be clear of for a move to be plain.
	notPlain ground.Block
	// needsTrial has the tiles at which more than walls decide a move.
	needsTrial ground.Block
	linked     ground.Block
}

// keySpots says at which spots one key does what.
type keySpots struct {
	// plain has the spots from which the key takes the body a tile on, and touches nothing on the way.
	plain ground.Bitboard
	// touches has the spots at which the key's feeler is on a link, and touchesNext those at which it is a tile later.
	touches, touchesNext ground.Bitboard
}

// prepared returns the site's ways. The first call works them out.
func (s *site) prepared() *ways {
	if s.ways == nil {
		s.ways = newWays(s)
	}
	return s.ways
}

func newWays(s *site) *ways {
	w := &ways{
		site:      s,
		cell:      s.level.Cell,
		field:     s.walls(),
		doors:     map[*links.Link]*door{},
		tried:     map[int][]stride{},
		halfSteps: map[halfStep][]stride{},
	}
	for cell := range w.cell.Around() {
		w.around[cell.Row-w.cell.Row+1][cell.Col-w.cell.Col+1] = s.at(cell)
	}
	w.placeNPCs()
	w.field.FindClear()

	near := w.readTiles()
	fits := new(near.notPlain.UnderBody()).Inverse()
	var keys [4]keySpots
	var straight [4]ground.Bitboard
	for _, dir := range geom.Dirs() {
		keys[dir] = near.spotsFor(dir, &fits)
		straight[dir] = keys[dir].plain
		w.findSpecial(dir, near, &fits, &keys[dir])
		w.touchesLink[dir] = keys[dir].touches
		w.listBorders(dir, &fits, &keys[dir])
	}
	w.plain = newPlainMoves(&straight)
	w.listBends()
	w.listTurnsBeforeLinks(&keys)
	return w
}

// siteAt returns the known site in a cell of the area, or nil.
func (w *ways) siteAt(cell geom.Cell) *site {
	col := cell.Col - w.cell.Col + 1
	row := cell.Row - w.cell.Row + 1
	if uint(col) > 2 || uint(row) > 2 {
		return w.at(cell)
	}
	return w.around[row][col]
}

func (w *ways) readTiles() *tiles {
	near := &tiles{}
	everyTile := new(ground.Bitboard).Inverse()
	for row, sites := range w.around {
		for col, s := range sites {
			if s == nil {
				near.notPlain[row][col] = &everyTile
				continue
			}
			near.notPlain[row][col], near.needsTrial[row][col] = w.tilesOf(s)
			near.linked[row][col] = (*ground.Bitboard)(s.liveLinks().Covered())
		}
	}
	return near
}

func (w *ways) tilesOf(s *site) (notPlain, needsTrial *ground.Bitboard) {
	g := s.level.Ground
	notPlain = new(s.walls().Blocked)
	notPlain.AddAll(&g.Harmful)
	needsTrial = new(g.Ledges)
	needsTrial.AddAll(&g.Harmful)
	for _, thing := range g.Things {
		needsTrial.AddRect(thing.Rect())
	}
	for _, npc := range w.npcs {
		for _, box := range npc.blocks {
			notPlain.AddRect(box.TilesIn(s.level.Cell))
			needsTrial.AddRect(box.Grown(geom.TileSize).TilesIn(s.level.Cell))
		}
		if npc.actsOnTouch() {
			// A feeler reaches a tile beyond the body.
			felt := npc.box.Grown(geom.TileSize).TilesIn(s.level.Cell)
			notPlain.AddRect(felt)
			needsTrial.AddRect(felt)
		}
	}
	return notPlain, needsTrial
}

// leadingEdge returns the two tiles that a body gets onto when it moves from a spot, counted from that spot.
func leadingEdge(dir geom.Dir) [2]geom.Tile {
	return [...][2]geom.Tile{
		geom.Up:    {{X: 0, Y: -1}, {X: 1, Y: -1}},
		geom.Left:  {{X: -1, Y: 0}, {X: -1, Y: 1}},
		geom.Down:  {{X: 0, Y: 2}, {X: 1, Y: 2}},
		geom.Right: {{X: 2, Y: 0}, {X: 2, Y: 1}},
	}[dir]
}

// spotsWith returns the spots from which any of some tiles, counted from the spot, is in a block.
func spotsWith(block *ground.Block, offsets [2]geom.Tile) ground.Bitboard {
	spots := block.Shifted(offsets[0].X, offsets[0].Y)
	spots.AddAll(new(block.Shifted(offsets[1].X, offsets[1].Y)))
	return spots
}

func (t *tiles) spotsFor(dir geom.Dir, fits *ground.Bitboard) (key keySpots) {
	tip, root := feelerTiles(dir)
	key.touches = spotsWith(&t.linked, [2]geom.Tile{tip, root})
	key.touchesNext = spotsWith(&t.linked, [2]geom.Tile{nextSpot(tip, dir.Step()), tip})
	key.plain = *fits
	key.plain.RemoveAll(new(spotsWith(&t.notPlain, leadingEdge(dir))))
	key.plain.RemoveAll(&key.touches)
	key.plain.RemoveAll(&key.touchesNext)
	return key
}

func (w *ways) findSpecial(dir geom.Dir, near *tiles, fits *ground.Bitboard, key *keySpots) {
	special := fits.Inverse()
	special.AddAll(new(spotsWith(&near.needsTrial, leadingEdge(dir))))
	special.RemoveAll(&key.plain)
	w.special[dir] = special
	w.anySpecial.AddAll(&special)
}

// specialFrom returns the special moves from a spot. One that turns out to be a plain step is left to the wave.
func (w *ways) specialFrom(spot geom.Tile) []stride {
	if strides, isTried := w.tried[spot.Index()]; isTried {
		return strides
	}
	var strides []stride
	pos := ground.PositionAt(spot, w.cell)
	for _, dir := range geom.Dirs() {
		if !w.special[dir].Has(spot) {
			continue
		}
		for _, found := range w.try(pos, dir, geom.TileSize, nil) {
			if found.cost == 1 && found.act == Walk && nextSpot(spot, dir.Step()).OnBoard() {
				w.plain.add(spot, dir.Step())
			} else {
				strides = append(strides, found)
			}
		}
	}
	if strides == nil {
		w.anySpecial.Remove(spot)
	} else {
		w.tried[spot.Index()] = strides
	}
	return strides
}

// listBends lists the hops round narrow bends.
func (w *ways) listBends() {
	for _, d := range move.Diagonals() {
		corners := w.field.Wedged(d)
		for spot := range corners.Tiles() {
			pos := ground.PositionAt(spot, w.cell)
			landing, ok := move.RoundBend(w.field, pos, d)
			if !ok || w.linkUnder(pos, d.Across, nil) != nil || w.linkUnder(pos, d.Along, nil) != nil {
				continue
			}
			if len(w.npcsOn(move.Body(landing).Grown(geom.TileSize))) == 0 {
				w.turns = append(w.turns, listedMove{spot, w.hopTo(pos, landing, geom.SetOf(d.Across, d.Along))})
			}
		}
	}
}

// listTurnsBeforeLinks lists the turns into a narrow passage that branches off just in front of a link. No plain move
// ends on that corner, since its last pixel would touch the link. The player stops short, and is eased into the
// passage.
func (w *ways) listTurnsBeforeLinks(keys *[4]keySpots) {
	for _, dir := range geom.Dirs() {
		before := keys[dir].touchesNext
		before.RemoveAll(&keys[dir].touches)
		before.KeepOnly(&w.field.Clear)
		before.RemoveAll(&w.special[dir])
		for spot := range before.Tiles() {
			corner := nextSpot(spot, dir.Step())
			pos := ground.PositionAt(spot, w.cell)
			for _, side := range dir.Sideways() {
				canTurn := corner.OnBoard() && keys[side].plain.Has(corner) && !keys[side].touches.Has(spot)
				if canTurn && !move.CanStep(w.field, pos, side) {
					turn := w.walkTo(ground.PositionAt(nextSpot(corner, side.Step()), w.cell), geom.SetOf(dir, side))
					turn.cost = 2
					w.turns = append(w.turns, listedMove{spot, turn})
				}
			}
		}
	}
}

func nextSpot(spot geom.Tile, by geom.Offset) geom.Tile {
	return geom.Tile{X: spot.X + int(by.X), Y: spot.Y + int(by.Y)}
}
