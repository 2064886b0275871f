package render

import (
	"image"
	"image/draw"
	"math/bits"

	"lintel/internal/app/ui"
	"lintel/internal/base/geom"
	"lintel/internal/level"
)

const (
	tilePx = int(geom.TileSize)
	// sheetColumns and sheetRows are the size, in tiles, of a tileset. The sheet of stand-ins is no larger.
	sheetColumns = 128
	sheetRows    = 32
)

// swatches has small copies of a sheet's tiles, from which thumbnails are put together. Each is made when it is first
// needed.
type swatches struct {
	// number tells this set from all others.
	number int
	// images has the sheet, and then its patches.
	images []patch
	// types is nil unless the sheet is that of the stand-ins.
	types *level.TileTypes
	tiles [sheetColumns * sheetRows]*swatch
}

// swatch is a tile at 1, 2, 4 and 8 pixels a side.
type swatch struct {
	sizes  [4]*image.RGBA
	opaque bool
}

// at returns the swatch of the tile with a corner on the sheet.
func (s *swatches) at(src image.Point) *swatch {
	kept := &s.tiles[src.Y/tilePx*sheetColumns+src.X/tilePx]
	if *kept != nil {
		return *kept
	}
	tile := image.NewRGBA(image.Rect(0, 0, tilePx, tilePx))
	for _, p := range s.images {
		draw.Draw(tile, tile.Rect, p.image, src.Sub(p.at), draw.Over)
	}
	made := &swatch{opaque: tile.Opaque()}
	for i := len(made.sizes) - 1; i >= 0; i-- {
		tile = halved(tile)
		made.sizes[i] = tile
	}
	*kept = made
	return made
}

// paint returns a picture of a level whose side is a power of two, up to 8 pixels for each tile. It uses scratch
// for the pixels, which must have room for them.
func (s *swatches) paint(b *boards, side int, scratch []uint8) *image.RGBA {
	each := max(side/geom.LevelTiles, 1)
	step := max(geom.LevelTiles/(2*side), 1) // Four tiles are enough for each pixel of a tiny picture.
	whole := each * geom.LevelTiles / step
	picture := &image.RGBA{Pix: scratch[:4*whole*whole], Stride: 4 * whole, Rect: image.Rect(0, 0, whole, whole)}
	night := ui.Night.NRGBA()
	draw.Draw(picture, picture.Rect, image.NewUniform(night), image.Point{}, draw.Src)
	size := bits.TrailingZeros(uint(each))
	board := geom.Rect{W: geom.LevelTiles, H: geom.LevelTiles}
	b.eachSprite(board, step, s.types, func(tile geom.Tile, src image.Point, alpha uint8) {
		small := s.at(src)
		from := small.sizes[size].Pix
		to := picture.Pix[tile.Y/step*each*picture.Stride+4*(tile.X/step)*each:]
		for row := range each {
			line := from[4*each*row:][:4*each]
			if small.opaque && alpha == 0xFF {
				copy(to[row*picture.Stride:], line)
			} else {
				layOver(to[row*picture.Stride:], line, alpha)
			}
		}
	})
	for picture.Rect.Dx() > side {
		picture = halved(picture)
	}
	return picture
}

// layOver blends a row of pixels over an opaque one.
func layOver(below, above []uint8, alpha uint8) {
	share := uint32(alpha)
	for i := 0; i < len(above); i += 4 {
		rest := 0xFF - uint32(above[i+3])*share/0xFF
		for channel := i; channel < i+3; channel++ {
			below[channel] = uint8((uint32(below[channel])*rest + uint32(above[channel])*share) / 0xFF)
		}
	}
}

// halved returns a square picture at half its size, in which each pixel is the mean of four.
func halved(large *image.RGBA) *image.RGBA {
	side := large.Rect.Dx() / 2
	small := image.NewRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		upper := large.Pix[2*y*large.Stride:][:8*side]
		lower := large.Pix[(2*y+1)*large.Stride:][:8*side]
		row := small.Pix[y*small.Stride:][:4*side]
		for i := range row {
			left := 2*i - i&3
			row[i] = uint8((uint(upper[left]) + uint(upper[left+4]) + uint(lower[left]) + uint(lower[left+4]) + 2) / 4)
		}
	}
	return small
}
