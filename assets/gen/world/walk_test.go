package world_test

import (
	"fmt"
	"testing"

	"lintel/internal/base/geom"
	"lintel/internal/game/move"
	"lintel/internal/level"
	"lintel/internal/links"
)

// area is what is walked as one: a level, or all the segments of a map.
type area struct {
	types  *level.TileTypes
	levels map[geom.Cell]*site
}

// site is a level within its area.
type site struct {
	*level.Level
	name  string
	area  *area
	cell  geom.Cell
	links *links.Set
	// blocked marks the tiles that are taken up by something other than the board.
	blocked []geom.Rect
}

func (a *area) TypeAt(p geom.MapPoint) level.TileType {
	cell, tile := p.Locate()
	s := a.levels[cell]
	if s == nil {
		return level.Wall
	}
	for _, rect := range s.blocked {
		if rect.Contains(tile) {
			return level.Wall
		}
	}
	return a.types.Of(s.Board.At(tile))
}

// stand is a position that a player can be in.
type stand struct {
	area *area
	pos  geom.MapPoint
}

// touchRule finds the link that a held key fires, and the level that holds it.
type touchRule func(at stand, dir geom.Dir) (*site, *links.Link)

func byFeeler(at stand, dir geom.Dir) (*site, *links.Link) {
	tip, root := links.Feeler(dir)
	for _, offset := range []geom.Offset{tip, root} {
		cell, tile := at.pos.Add(offset).Locate()
		if s := at.area.levels[cell]; s != nil && s.links.At(tile) != nil {
			return s, s.links.At(tile)
		}
	}
	return nil, nil
}

func byServer(at stand, dir geom.Dir) (*site, *links.Link) {
	cell, _ := move.Centre(at.pos).Locate()
	s := at.area.levels[cell]
	return s, s.links.ServerAt(links.ServerProbe(at.pos.In(cell), dir))
}

// tour is everything that can be walked to, half a tile at a time.
type tour struct {
	stood   map[stand]bool
	fired   map[*links.Link]bool
	entered map[*site]bool
}

func walkEverywhere(t *testing.T, sites map[string]*site, start stand, touch touchRule) tour {
	t.Helper()
	seen := tour{map[stand]bool{start: true}, map[*links.Link]bool{}, map[*site]bool{}}
	for queue := []stand{start}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		seen.entered[at.area.levels[at.pos.Cell()]] = true
		for _, dir := range geom.Dirs() {
			next := stand{at.area, at.pos.Add(dir.Step().Times(geom.HalfTile))}
			if from, link := touch(at, dir); link != nil {
				var err error
				if next, err = follow(sites, link, at.pos.In(from.cell), dir, touch); err != nil {
					t.Errorf("%s: LINK %s: %v", from.name, link.Raw, err)
					continue
				}
				seen.fired[link] = true
			} else if !move.Clear(next.area, next.pos) {
				next.pos, _ = move.Hop(at.area, at.pos, dir)
			}
			if !seen.stood[next] {
				seen.stood[next] = true
				queue = append(queue, next)
			}
		}
	}
	return seen
}

// follow takes a link, and reports an arrival that is in a wall or would warp again.
func follow(sites map[string]*site, link *links.Link, from geom.Point, held geom.Dir, touch touchRule) (stand, error) {
	to := sites[string(link.Level)]
	pos, err := link.Arrival(from)
	if to == nil || err != nil {
		return stand{}, fmt.Errorf("it leads nowhere from %v", from)
	}
	arrival := stand{to.area, pos.On(to.cell)}
	if !move.Clear(to.area, arrival.pos) {
		return arrival, fmt.Errorf("arrival %v is in a wall", pos)
	}
	for _, dir := range geom.Dirs() {
		// An edge link always arrives next to the one that leads back.
		if _, next := touch(arrival, dir); next != nil && (dir == held || link.Sides() == 0) {
			return arrival, fmt.Errorf("arrival %v touches %s, going %v", pos, next.Raw, dir)
		}
	}
	return arrival, nil
}

// faces reports whether the tour stood right below two tiles, as a player does to read a sign or open a chest.
func (t tour) faces(s *site, left geom.Tile) bool {
	below := geom.Offset{X: -move.BodyLeft, Y: geom.TileSize - move.BodyTop}
	return t.stood[stand{s.area, left.Origin().Add(below).On(s.cell)}]
}
