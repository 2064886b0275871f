package server

import (
	"slices"
	"strings"

	"lintel/internal/geom"
	"lintel/internal/level"
	"lintel/internal/net/packet"
	"lintel/internal/text"
)

// chestAt names a chest.
type chestAt struct {
	level text.Name
	tile  geom.Tile
}

// sendTilesAndChests sends what can change in a room while it is played: tiles and chests.
func (p *player) sendTilesAndChests(r *room) {
	var changes packet.LevelBoard
	for tile, id := range r.modified {
		changes.Changes = append(changes.Changes, packet.BoardModify{
			Rect:  geom.Rect{X: tile.X, Y: tile.Y, W: 1, H: 1},
			Tiles: []level.TileID{id},
		})
	}
	p.send(changes)
	for _, chest := range r.Chests {
		p.send(packet.LevelChest{Open: p.opened[chestAt{r.file.Name, chest.At}], Chest: chest})
	}
}

// modifyBoard changes tiles for everyone, until the level's file changes.
func (s *Server) modifyBoard(p *player, change packet.BoardModify) {
	if change.Rect.Empty() || change.Rect != change.Rect.Clip() {
		return
	}
	tiles := change.Tiles
	for tile := range change.Rect.Tiles() {
		p.room.modified[tile] = tiles[0]
		tiles = tiles[1:]
	}
	if p.room.gmap != nil {
		s.tellNearby(p, packet.BoardModifyOnMap{Cell: p.room.cell, Change: change})
	} else {
		s.tellNearby(p, change)
	}
}

func (p *player) openChest(tile geom.Tile) {
	i := slices.IndexFunc(p.room.Chests, func(c level.Chest) bool { return c.At == tile })
	at := chestAt{p.room.file.Name, tile}
	if i < 0 || p.opened[at] {
		return
	}
	chest := p.room.Chests[i]
	p.opened[at] = true
	gains := packet.Set(
		p.gain(packet.Rupees, chest.Item.Worth()),
		p.gain(packet.MaxHearts, chest.Item.Hearts()),
		p.gain(packet.HalfHearts, 2*chest.Item.Hearts()),
	)
	p.send(gains, packet.LevelChest{Open: true, Chest: chest})
}

// gain adds to one of the player's props, and returns its new value.
func (p *player) gain(id packet.PlayerKey, amount int) packet.PlayerProp {
	prop, _ := p.props.Find(id)
	prop.Number += amount
	p.props = p.props.With(prop)
	return prop
}

// readSign shows the sign that the player has walked up to, by GServer 4's rule. It reports whether there is one.
func (p *player) readSign(moved geom.Dir) bool {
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
