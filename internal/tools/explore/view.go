package explore

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/game"
	"lintel/internal/game/move"
	"lintel/internal/links"
	"lintel/internal/play"
	"lintel/internal/route"
	"lintel/internal/route/ground"
	"lintel/internal/route/scout"
)

const (
	// mostPieces is how many pieces of a level's floor are told apart.
	mostPieces = 48
	// mostSeams is how many ways into one neighbouring segment are taken.
	mostSeams = 12
)

// view is where the player can walk from where they stand.
type view struct {
	pos    geom.Point
	spots  ground.Bitboard
	exits  []*exit
	region region
	// bushes counts those that the player can get at.
	bushes int
}

// region tells apart the parts of a level that a player can be in. An NPC that wanders about does not change it.
type region struct {
	// ground has a mark for each piece of the level's floor, and things one for each link, neighbouring segment, chest and
	// scripted NPC.
	ground, things marks
}

// isWithin reports whether a player in another region can get to everything that one in this region can.
func (r region) isWithin(other region) bool {
	return r.ground.or(other.ground) == other.ground && r.things.or(other.things) == other.things
}

// marks has a + for each thing that the player can get to, and a - for each other.
type marks string

func (m marks) with(canGetThere bool) marks {
	if canGetThere {
		return m + "+"
	}
	return m + "-"
}

// or returns the marks of all that either can get to.
func (m marks) or(other marks) marks {
	either := []byte(m)
	for i := range min(len(m), len(other)) {
		either[i] = min(m[i], other[i]) // A + sorts before a -.
	}
	return marks(either)
}

func (m marks) lacksAny() bool { return strings.Contains(string(m), "-") }

// exit is a way out of a level by walking.
type exit struct {
	line string
	to   text.Name
	// link is nil for a seam.
	link *links.Link
}

// outlookOf returns all that the player of a game can walk to.
func (x *explorer) outlookOf(g *game.Game, l *levelLore) *route.Outlook {
	known := route.NewWorld()
	if !g.HasGotLinks() { // A server that follows links itself sends none.
		known.Put(&route.Level{Name: g.Level().Name, Links: l.Links.All()})
	}
	return scout.New(known, x.reader).Outlook(g)
}

// viewOf describes where the player of a game can walk.
func (x *explorer) viewOf(g *game.Game, l *levelLore, outlook *route.Outlook) view {
	v := view{pos: g.Place().Pos, spots: outlook.Spots(g.Player().Cell)}
	for _, piece := range l.pieces() {
		piece.KeepOnly(&v.spots)
		v.region.ground = v.region.ground.with(piece != ground.Bitboard{})
	}
	ways := outlook.Exits()
	for _, link := range l.liveLinks() {
		exits := x.exitsBy(l, link, ways)
		v.exits = append(v.exits, exits...)
		v.region.things = v.region.things.with(exits != nil)
	}
	for _, dir := range geom.Dirs() {
		if l.Gmap == nil || l.Gmap.Layout.At(l.Cell.Next(dir)) == "" {
			continue
		}
		seams := seamsTo(g, outlook, l.Cell.Next(dir))
		v.exits = append(v.exits, seams...)
		v.region.things = v.region.things.with(seams != nil)
	}
	for _, rect := range l.landmarks() {
		v.region.things = v.region.things.with(isBeside(&v.spots, rect))
	}
	for _, bush := range play.Bushes(g) {
		if isBeside(&v.spots, bush.TilesIn(g.Player().Cell)) {
			v.bushes++
		}
	}
	return v
}

// liveLinks lists the links of a level that can fire.
func (l *levelLore) liveLinks() []*links.Link {
	return slices.DeleteFunc(slices.Clone(l.Links.All()), func(link *links.Link) bool {
		return link.Fault() != nil || l.Gmap != nil && l.Gmap.Layout.Seams(l.Cell)(link)
	})
}

// piecesOf splits some spots into the pieces that are joined, and returns at most some number of those.
func piecesOf(spots ground.Bitboard, most int) (pieces []ground.Bitboard) {
	left := spots
	for spot := range spots.Tiles() {
		if left.Has(spot) && len(pieces) < most {
			pieces = append(pieces, left.PieceAt(spot))
			left.RemoveAll(&pieces[len(pieces)-1])
		}
	}
	return pieces
}

// landmarksOf lists the tiles of a level's chests, and of the NPCs on which anything is worth trying.
func landmarksOf(l *levelLore) (rects []geom.Rect) {
	for i, npc := range l.npcs {
		if slices.ContainsFunc(l.scripts[i].List, isPrompted) {
			rects = append(rects, squareAt(npc.Pos))
		}
	}
	for _, chest := range l.Chests() {
		rects = append(rects, chest.Rect())
	}
	return rects
}

// squareAt returns the 2×2 tiles that stand for an NPC at a position, where its real size is not known.
func squareAt(pos geom.Point) geom.Rect {
	return geom.Rect{X: pos.Tile().X, Y: pos.Tile().Y, W: 2, H: 2}
}

// isBeside reports whether the body on any of some spots is on a rectangle or next to it.
func isBeside(spots *ground.Bitboard, rect geom.Rect) bool {
	const side = int(move.BodySize / geom.TileSize)
	var near ground.Bitboard
	near.AddRect(geom.Rect{X: rect.X - side, Y: rect.Y - side, W: rect.W + side + 1, H: rect.H + side + 1})
	near.KeepOnly(spots)
	return near != ground.Bitboard{}
}

// exitsBy picks the ways through one link that are worth taking. A link that goes by the player's position may lead to
// several places, so it gets one for each stretch of it.
func (x *explorer) exitsBy(l *levelLore, link *links.Link, all []route.Exit) (exits []*exit) {
	var ways []route.Exit
	for _, way := range all {
		if way.Rect == link.Rect.Clip() && way.To.Is(link.Level) {
			ways = append(ways, way)
		}
	}
	if ways == nil {
		return nil
	}
	if link.Kind() == links.Relative {
		ways = middlesOfStretches(ways, x.lore.level(link.Level))
	} else {
		ways = []route.Exit{slices.MinFunc(ways, func(a, b route.Exit) int { return cmp.Compare(a.Time, b.Time) })}
	}
	for _, way := range ways {
		line := enterLine(l, link, way.From.Add(move.ToCentre()))
		if !slices.ContainsFunc(exits, func(e *exit) bool { return e.line == line }) {
			exits = append(exits, &exit{line: line, to: link.Level, link: link})
		}
	}
	return exits
}

// middlesOfStretches picks one of some ways for each stretch of arrivals that lie side by side in a level. Arrivals in
// a wall count only if there are no others. The level may be nil.
func middlesOfStretches(ways []route.Exit, to *levelLore) (middles []route.Exit) {
	isInWall := func(way route.Exit) bool { return to != nil && !to.IsClear(way.Arrival.On(to.Cell)) }
	if free := slices.DeleteFunc(slices.Clone(ways), isInWall); len(free) > 0 {
		ways = free
	}
	slices.SortStableFunc(ways, func(a, b route.Exit) int {
		return cmp.Or(cmp.Compare(a.Arrival.Y, b.Arrival.Y), cmp.Compare(a.Arrival.X, b.Arrival.X))
	})
	first := 0
	for i, way := range ways {
		if i+1 == len(ways) || ways[i+1].Arrival.Sub(way.Arrival).Length() > geom.TileSize {
			middles = append(middles, ways[(first+i)/2])
			first = i + 1
		}
	}
	return middles
}

// enterLine returns the step that takes a link. It names the tile nearest to a point on which that link is the one that
// fires.
func enterLine(l *levelLore, link *links.Link, near geom.Point) string {
	rect := link.Rect.Clip()
	nearest := rect.Origin().Tile()
	least := geom.Px(-1)
	for tile := range rect.Tiles() {
		gap := tile.Origin().Sub(near)
		if distance := gap.X.Abs() + gap.Y.Abs(); l.Links.At(tile) == link && (least < 0 || distance < least) {
			nearest = tile
			least = distance
		}
	}
	return fmt.Sprintf("enter %d %d", nearest.X, nearest.Y)
}

// seamsTo lists the ways into the segment in a cell: one to the nearest place in each piece of its ground that the
// player can get well onto.
func seamsTo(g *game.Game, outlook *route.Outlook, cell geom.Cell) (exits []*exit) {
	if !g.Area().IsMap() || g.Area().At(cell) == nil {
		return nil
	}
	// The game puts the player in the segment that the corner of their figure is in, which lies above the body and to its
	// left.
	var within ground.Bitboard
	within.AddRect(geom.Rect{X: 1, Y: 2, W: geom.LevelTiles - 2, H: geom.LevelTiles - 3})
	for _, piece := range piecesOf(outlook.Spots(cell), mostSeams) {
		piece.KeepOnly(&within)
		var nearest *geom.MapPoint
		var soonest geom.Ticks
		for spot := range piece.Tiles() {
			pos := ground.PositionAt(spot, cell)
			if time, _ := outlook.TimeTo(pos); nearest == nil || time < soonest {
				nearest = &pos
				soonest = time
			}
		}
		if nearest != nil {
			to := g.Area().NameAt(cell)
			exits = append(exits, &exit{line: at("goto "+to.String(), nearest.In(cell)), to: to})
		}
	}
	return exits
}
