package links

import (
	"math/bits"

	"lintel/internal/base/geom"
)

// fewLinks is the most links for which a scan is quicker than an index. Most levels have no more.
const fewLinks = 8

// Filter reports whether a link is switched off, as an edge link at a gmap's seam is.
type Filter func(*Link) bool

// Set holds the links of one level, in the level's order. The zero Set is empty.
type Set struct {
	links   []*Link
	ignored Filter
	// covered has a bit for each tile that any link lies on.
	covered [geom.LevelTiles]uint64
	// winners holds, for each tile, 1 + the index of the link that fires there, or 0 for none. With it, a touch costs the
	// same for any number of links. It is built when it is first needed.
	winners *[geom.LevelTiles * geom.LevelTiles]uint16
}

// All lists the links. The caller must not change the slice.
func (s *Set) All() []*Link { return s.links }

// Add appends a link, and reports false if the level already has MaxPerLevel.
func (s *Set) Add(link *Link) bool {
	if len(s.links) == MaxPerLevel {
		return false
	}
	s.links = append(s.links, link)
	s.winners = nil
	rect := link.Rect.Clip()
	for y := rect.Y; y < rect.Y+rect.H; y++ {
		s.covered[y] |= columns(rect)
	}
	return true
}

// Clear removes every link.
func (s *Set) Clear() { *s = Set{ignored: s.ignored} }

// Ignore switches off the links that filter matches, including links added later. A nil filter switches off none.
func (s *Set) Ignore(filter Filter) {
	s.ignored = filter
	s.winners = nil
}

// Ignores reports whether the filter has switched link off.
func (s *Set) Ignores(link *Link) bool { return s.ignored != nil && s.ignored(link) }

// Live reports whether link can fire. Only a live link hides the later links that it overlaps.
func (s *Set) Live(link *Link) bool { return link.Fault() == nil && !s.Ignores(link) }

// At returns the link that fires on a tile of the board, which is the first live link that covers it, or nil.
func (s *Set) At(tile geom.Tile) *Link {
	if !s.covers(tile) {
		return nil
	}
	if len(s.links) <= fewLinks {
		for _, link := range s.links {
			if link.Rect.Contains(tile) && s.Live(link) {
				return link
			}
		}
		return nil
	}
	if s.winners == nil {
		s.index()
	}
	if winner := s.winners[tile.Index()]; winner != 0 {
		return s.links[winner-1]
	}
	return nil
}

// HiddenBy returns an earlier link that fires in place of link, if link fires on none of its own tiles. Otherwise it
// returns nil.
func (s *Set) HiddenBy(link *Link) *Link {
	if !s.Live(link) {
		return nil
	}
	var first *Link
	for tile := range link.Rect.Clip().Tiles() {
		winner := s.At(tile)
		if winner == link {
			return nil
		}
		if first == nil {
			first = winner
		}
	}
	return first
}

// Covered has a bit for each tile that any link lies on, with one number for each row. The caller must not change it.
func (s *Set) Covered() *[geom.LevelTiles]uint64 { return &s.covered }

func (s *Set) covers(tile geom.Tile) bool { return s.covered[tile.Y]>>uint(tile.X)&1 != 0 }

// index fills winners. It keeps a bit for each tile that is taken, so that it writes every tile at most once.
func (s *Set) index() {
	s.winners = new([geom.LevelTiles * geom.LevelTiles]uint16)
	var taken [geom.LevelTiles]uint64
	for i, link := range s.links {
		if !s.Live(link) {
			continue
		}
		rect := link.Rect.Clip()
		for y := rect.Y; y < rect.Y+rect.H; y++ {
			for free := columns(rect) &^ taken[y]; free != 0; free &= free - 1 {
				s.winners[geom.Tile{X: bits.TrailingZeros64(free), Y: y}.Index()] = uint16(i + 1)
			}
			taken[y] |= columns(rect)
		}
	}
}

// columns returns a mask with a bit for each column of a rectangle on the board.
func columns(rect geom.Rect) uint64 { return (1<<rect.W - 1) << rect.X }

// SmallestAt returns the smallest link on a tile, or nil. That is the link that a builder means by pointing there, even
// if another link hides it.
func (s *Set) SmallestAt(tile geom.Tile) (found *Link) {
	for _, link := range s.All() {
		if link.Rect.Contains(tile) && (found == nil || link.Rect.W*link.Rect.H < found.Rect.W*found.Rect.H) {
			found = link
		}
	}
	return found
}
