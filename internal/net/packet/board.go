package packet

import (
	"encoding/binary"
	"fmt"

	"lintel/internal/base/geom"
	"lintel/internal/level"
	"lintel/internal/net/wire"
)

// Board carries the tiles of the level that LevelName last named.
type Board struct{ Tiles *level.Board }

func (Board) serverID() ID { return ploBoard }

func (p Board) write(w *wire.Writer) {
	data := make([]byte, 0, 2*len(p.Tiles))
	for _, id := range p.Tiles {
		data = binary.LittleEndian.AppendUint16(data, uint16(id))
	}
	w.Bytes(data)
}

func wholeBoard() geom.Rect { return geom.Rect{W: geom.LevelTiles, H: geom.LevelTiles} }

func readTiles(r *wire.Reader, rect geom.Rect) *level.Board {
	data := r.Bytes(2 * rect.W * rect.H)
	if r.Err() != nil {
		return nil
	}
	var board level.Board
	onBoard := rect.Clip()
	for y := onBoard.Y; y < onBoard.Y+onBoard.H; y++ {
		row := board[y*geom.LevelTiles+onBoard.X:][:onBoard.W]
		from := data[2*((y-rect.Y)*rect.W+onBoard.X-rect.X):]
		for x := range row {
			row[x] = level.TileID(binary.LittleEndian.Uint16(from[2*x:]))
		}
	}
	return &board
}

// BoardLayer carries a layer of tiles above a board. GServer queues layers with its files, so one can arrive after a
// later level's board.
type BoardLayer struct {
	// Layer counts from 1.
	Layer int
	Tiles *level.Board
}

func (BoardLayer) serverID() ID { return ploBoardLayer }

func (p BoardLayer) write(w *wire.Writer) {
	w.Bytes([]byte{byte(p.Layer), 0, 0, geom.LevelTiles, geom.LevelTiles})
	Board{p.Tiles}.write(w)
}

func readBoardLayer(r *wire.Reader) BoardLayer {
	head := r.Bytes(5)
	if r.Err() != nil {
		return BoardLayer{}
	}
	layer := int(head[0])
	rect := geom.Rect{X: int(head[1]), Y: int(head[2]), W: int(head[3]), H: int(head[4])}
	if layer < 1 || layer > level.MaxLayers {
		r.Fail(fmt.Errorf("layer %d is not from 1 to %d", layer, level.MaxLayers))
	}
	return BoardLayer{Layer: layer, Tiles: readTiles(r, rect)}
}

// BoardModify changes tiles, row by row, in the level that the server has the player in. Either side sends it.
type BoardModify struct {
	Rect  geom.Rect
	Tiles []level.TileID
}

func (BoardModify) serverID() ID { return ploBoardModify }
func (BoardModify) clientID() ID { return pliBoardModify }

func (p BoardModify) write(w *wire.Writer) {
	for _, n := range [...]int{p.Rect.X, p.Rect.Y, p.Rect.W, p.Rect.H} {
		w.G1(n)
	}
	for _, id := range p.Tiles {
		w.Number(2, int(id))
	}
}

func readBoardModify(r *wire.Reader) BoardModify {
	p := BoardModify{Rect: geom.Rect{X: r.G1(), Y: r.G1(), W: r.G1(), H: r.G1()}}
	for range p.Rect.Tiles() {
		p.Tiles = append(p.Tiles, readTile(r))
		if r.Err() != nil {
			break
		}
	}
	return p
}

// readTile reads a changed tile. GServer writes it as a two-byte number, and pygserver as two raw bytes, as in a board.
// The second byte tells them apart: a raw tile's is lower than any byte of a number.
func readTile(r *wire.Reader) level.TileID {
	pair := r.Bytes(2)
	if r.Err() == nil && pair[1] < level.TileCount>>8 {
		return level.TileID(binary.LittleEndian.Uint16(pair))
	}
	return level.TileID(wire.NewReader(pair).Number(2))
}

// Apply makes the change on a board, and reports whether any tile changed.
func (p BoardModify) Apply(board *level.Board) (changed bool) {
	tiles := p.Tiles
	for tile := range p.Rect.Tiles() {
		if tile.OnBoard() && board.At(tile) != tiles[0] {
			board[tile.Index()] = tiles[0]
			changed = true
		}
		tiles = tiles[1:]
	}
	return changed
}

// BoardModifyOnMap is BoardModify for a segment of the player's gmap, from GServer 4 and pygserver.
type BoardModifyOnMap struct {
	Cell   geom.Cell
	Change BoardModify
}

func (BoardModifyOnMap) serverID() ID { return ploBoardModifyOnMap }

func (p BoardModifyOnMap) write(w *wire.Writer) {
	w.Cell(p.Cell)
	p.Change.write(w)
}

// LevelBoard lists the changes that were made to a level's tiles, and comes when the player enters the level. Despite
// GServer's name for it, it holds no whole board.
type LevelBoard struct{ Changes []BoardModify }

func (LevelBoard) serverID() ID { return ploLevelBoard }

func (p LevelBoard) write(w *wire.Writer) {
	for _, change := range p.Changes {
		change.write(w)
	}
}

func readLevelBoard(r *wire.Reader) LevelBoard {
	var p LevelBoard
	for r.More() {
		p.Changes = append(p.Changes, readBoardModify(r))
	}
	return p
}
