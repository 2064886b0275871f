package server

import (
	"maps"
	"slices"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/level"
	"lintel/internal/net/packet"
)

// changes lists the tiles of a room that players have changed.
func (r *room) changes() (changes []packet.BoardModify) {
	byPlace := func(a, b geom.Tile) int { return a.Index() - b.Index() }
	for _, tile := range slices.SortedFunc(maps.Keys(r.modified), byPlace) {
		changes = append(changes, packet.BoardModify{
			Rect:  geom.Rect{X: tile.X, Y: tile.Y, W: 1, H: 1},
			Tiles: []level.TileID{r.modified[tile]},
		})
	}
	return changes
}

// newsOf returns the packet that reports a change to the room's tiles.
func (r *room) newsOf(change packet.BoardModify) packet.FromServer {
	if r.gmap != nil {
		return packet.BoardModifyOnMap{Cell: r.cell, Change: change}
	}
	return change
}

func (p *Player) sendChests(r *room) {
	for _, chest := range r.Chests {
		p.send(packet.LevelChest{Open: p.opened[chestAt(r, chest.At)], Chest: chest})
	}
}

// modifyBoard changes tiles for everyone, until they grow back or the level's file changes.
func (s *Server) modifyBoard(p *Player, change packet.BoardModify) {
	if change.Rect.Empty() || change.Rect != change.Rect.Clip() {
		return
	}
	if pushesBlock(change) { // Each player has their own blocks, so that no one can spoil a puzzle.
		p.send(change)
		return
	}
	r := p.room
	s.setTiles(r, change)
	r.regrowth.removeAll(func(rect geom.Rect) bool { return covers(change.Rect, rect) })
	was := r.Board.At(change.Rect.Origin().Tile())
	if growsBack(was) {
		r.regrowth.add(change.Rect, s.now+seconds(s.rules().TileRespawn))
	}
	if item, ok := s.dropFrom(was); ok {
		s.layItem(r, nil, packet.ItemAdd{Pos: change.Rect.Origin(), Item: item})
	}
}

func (s *Server) setTiles(r *room, change packet.BoardModify) {
	tiles := change.Tiles
	for tile := range change.Rect.Tiles() {
		r.modified[tile] = tiles[0]
		tiles = tiles[1:]
	}
	for _, p := range s.players {
		if p.room != nil && p.room.area() == r.area() {
			p.send(r.newsOf(change))
		}
	}
}

// regrow puts the file's tiles back. They stay in the list of changes, since a client that has left may remember the
// cut tiles.
func (s *Server) regrow(r *room, rect geom.Rect) {
	change := packet.BoardModify{Rect: rect}
	for tile := range rect.Tiles() {
		change.Tiles = append(change.Tiles, r.Board.At(tile))
	}
	s.setTiles(r, change)
}

func covers(outer, inner geom.Rect) bool {
	last := geom.Tile{X: inner.X + inner.W - 1, Y: inner.Y + inner.H - 1}
	return outer.Contains(inner.Origin().Tile()) && outer.Contains(last)
}

// pushesBlock reports whether a change is four tiles square and has a whole block in it.
func pushesBlock(change packet.BoardModify) bool {
	const side = 4
	if change.Rect.W != side || change.Rect.H != side {
		return false
	}
	var board level.Board
	change.Apply(&board)
	for corner := range change.Rect.Tiles() {
		if thing, whole := board.ThingAt(corner); whole && thing.CanBePushed() {
			return true
		}
	}
	return false
}

// growsBack reports whether a change is undone after a while. As on GServer, that depends on the tile that the file has
// at the change's top left.
func growsBack(id level.TileID) bool {
	const underStone = 0x72A
	return level.Thing(id).CanBeRemoved() || hidesItems(id) || id == underStone
}

// hidesItems reports whether an item may be found under a tile: a bush, tall grass, or ground that can be dug on
// GServer.
func hidesItems(id level.TileID) bool {
	return level.Thing(id).CanBeCut() || id == 0x1FF || id == 0x3FF
}

// dropFrom chooses at random which item, if any, is found under a tile. A vase always has a heart.
func (s *Server) dropFrom(id level.TileID) (item level.Item, found bool) {
	switch {
	case level.Thing(id) == level.Vase:
		return level.Heart, true
	case hidesItems(id) && s.random.IntN(2) == 0:
		return level.Item(s.random.IntN(int(level.Heart) + 1)), true
	}
	return 0, false
}

func (s *Server) openChest(p *Player, tile geom.Tile) {
	i := slices.IndexFunc(p.room.Chests, func(c level.Chest) bool { return c.At == tile })
	at := chestAt(p.room, tile)
	if i < 0 || p.opened[at] {
		return
	}
	chest := p.room.Chests[i]
	p.opened[at] = true
	s.revision.Gains++
	s.give(p, chest.Item)
	p.send(packet.LevelChest{Open: true, Chest: chest})
}

// readSign shows the sign that the player has walked up to, by GServer 4's rule. It reports whether there is one.
func (p *Player) readSign(moved geom.Dir) bool {
	const left, right = 3 * geom.HalfTile, geom.HalfTile
	if moved != geom.Up {
		return false
	}
	for _, sign := range p.room.Signs {
		at := sign.At.Origin()
		if p.pos.Y == at.Y && at.X-left <= p.pos.X && p.pos.X <= at.X+right {
			p.send(packet.SignText{Text: clip(strings.ReplaceAll(sign.Text, "\n", "#b"))})
			return true
		}
	}
	return false
}
