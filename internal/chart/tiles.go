package chart

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"slices"
	"strings"

	"lintel/internal/base/geom"
	"lintel/internal/level"
)

// planeBytes is the length of a board or a layer before it is compressed: its number, the low byte of each tile, and
// then the high bytes.
const planeBytes = 1 + 2*level.TileCount

// Tiles is a level's board and layers, compressed. Two Tiles are equal if they were packed from the same boards.
type Tiles struct {
	packed string
	sum    uint64
}

func tilesOf(packed string) Tiles {
	hash := fnv.New64a()
	_, _ = io.WriteString(hash, packed) // A hash does not fail.
	return Tiles{packed, hash.Sum64()}
}

// Packed returns the tiles as they are stored.
func (t Tiles) Packed() []byte { return []byte(t.packed) }

// Sum returns a hash of the tiles, by which a picture of them can be found again.
func (t Tiles) Sum() uint64 { return t.sum }

// Packer packs and unpacks tiles. It keeps its buffers between calls, so only one goroutine may use it. The zero Packer
// is ready for use.
type Packer struct {
	writer *zlib.Writer
	reader io.ReadCloser
	plane  [planeBytes]byte
}

// Pack compresses a board and its layers.
func (p *Packer) Pack(board *level.Board, layers level.Layers) Tiles {
	var packed strings.Builder
	if p.writer == nil {
		p.writer = zlib.NewWriter(nil)
	}
	p.writer.Reset(&packed)
	for number, tiles := range slices.Concat([]*level.Board{board}, layers[:]) {
		if tiles == nil {
			continue
		}
		p.plane[0] = byte(number)
		for i, id := range tiles {
			p.plane[1+i] = byte(id)
			p.plane[1+level.TileCount+i] = byte(id >> 8)
		}
		_, _ = p.writer.Write(p.plane[:]) // A strings.Builder does not fail.
	}
	_ = p.writer.Close()
	return tilesOf(strings.Clone(packed.String()))
}

// Unpack returns a new copy of the board and the layers. That takes some tens of microseconds.
func (p *Packer) Unpack(t Tiles) (*level.Board, level.Layers) {
	board, layers, _ := p.unpack(strings.NewReader(t.packed)) // Only Pack and Check make Tiles, so these are sound.
	return board, layers
}

// Check returns the tiles that were stored as some bytes, or an error if the bytes are damaged.
func (p *Packer) Check(packed []byte) (Tiles, error) {
	if _, _, err := p.unpack(bytes.NewReader(packed)); err != nil {
		return Tiles{}, fmt.Errorf("its tiles cannot be unpacked: %w", err)
	}
	return tilesOf(string(packed)), nil
}

func (p *Packer) unpack(packed io.Reader) (board *level.Board, layers level.Layers, err error) {
	if reader, ok := p.reader.(zlib.Resetter); ok {
		err = reader.Reset(packed, nil)
	} else {
		p.reader, err = zlib.NewReader(packed)
	}
	if err != nil {
		return nil, layers, err
	}
	for last := -1; ; {
		_, err := io.ReadFull(p.reader, p.plane[:])
		if errors.Is(err, io.EOF) && board != nil {
			return board, layers, nil
		}
		if err != nil {
			return nil, layers, err
		}
		number := int(p.plane[0])
		if number <= last || number > level.MaxLayers || number > 0 && board == nil {
			return nil, layers, errors.New("the layers are out of order")
		}
		last = number
		tiles := new(level.Board)
		for i := range tiles {
			tiles[i] = level.TileID(p.plane[1+i]) | level.TileID(p.plane[1+level.TileCount+i])<<8
		}
		if number == 0 {
			board = tiles
		} else {
			layers[number-1] = tiles
		}
	}
}

// regrown returns a board with the bushes, vases and other things put back that an earlier board had, wherever they
// have only been cut or lifted. A server grows them back, so a later visit will find them there.
func regrown(now, earlier *level.Board) *level.Board {
	board := *now
	for corner := range (geom.Rect{W: geom.LevelTiles, H: geom.LevelTiles}).Tiles() {
		thing, found := earlier.ThingAt(corner)
		if !found || thing.CanBePushed() || !now.IsSquareAt(corner) || now.At(corner) != thing.Leaves()[0] {
			continue
		}
		for tile := range (geom.Rect{X: corner.X, Y: corner.Y, W: 2, H: 2}).Tiles() {
			board[tile.Index()] = earlier.At(tile)
		}
	}
	return &board
}
