package render

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lintel/internal/app/ui"
)

const (
	// Thumbnails come in thumbSizes sizes. The smallest has smallestThumb pixels on a side, and each other is twice the
	// one before.
	smallestThumb = 8
	thumbSizes    = 7
	// keptSizes is how many of the smallest sizes are kept while the map is closed.
	keptSizes = 2
	// thumbPage is the side of the texture that all thumbnails of one size share.
	thumbPage = 2048
	// thumbTime is how long a frame may spend on making thumbnails, once it has made one.
	thumbTime = 3 * time.Millisecond
)

// thumbs has a page for each size of thumbnail.
type thumbs struct {
	pages   [thumbSizes]thumbsOfSize
	scratch []uint8
	// pieces has, while a frame is drawn, the thumbnail that stands for each level.
	pieces []ui.Piece
}

// thumbsOfSize is a texture that is cut into slots of one size. The slots are filled in turn, round and round.
type thumbsOfSize struct {
	texture *ebiten.Image
	slots   []*thumbSlot
	byKey   map[thumbKey]*thumbSlot
	next    int
}

// thumbKey is all that a thumbnail depends on. Levels with the same tiles share one.
type thumbKey struct {
	tiles    uint64
	swatches int
}

type thumbSlot struct {
	key   thumbKey
	src   image.Rectangle
	drawn int
}

func thumbSide(size int) int { return smallestThumb << size }

func slotsOfSize(size int) int { return thumbPage * thumbPage / (thumbSide(size) * thumbSide(size)) }

// sizeFor returns the size that is nearest to a side, or a smaller one if that has too few slots for some levels.
func sizeFor(side, levels int) (size int) {
	for size+1 < thumbSizes && thumbSide(size+1)*2 <= side*3 && slotsOfSize(size+1) >= levels {
		size++
	}
	return size
}

// drawThumbs draws a thumbnail for each level, and makes a few of those that are missing, from the middle outwards.
func (r *Renderer) drawThumbs(c ui.Canvas, levels []Charted, side int) {
	t := &r.charted.thumbs
	size := sizeFor(side, len(levels))
	frame := r.art.frame
	t.pieces = append(t.pieces[:0], make([]ui.Piece, len(levels))...)
	var missing []int
	for i, l := range levels {
		if set := r.swatchesOf(l.Tileset); set != nil {
			t.pieces[i] = t.pages[size].use(thumbKey{l.Tiles.Sum(), set.number}, frame)
			if t.pieces[i].Texture == nil {
				missing = append(missing, i)
			}
		}
	}
	fromMiddle := func(i int) int {
		way := ui.Centre(levels[i].Box).Sub(ui.Centre(c.Bounds()))
		return way.X*way.X + way.Y*way.Y
	}
	slices.SortFunc(missing, func(a, b int) int { return fromMiddle(a) - fromMiddle(b) })
	deadline := time.Now().Add(thumbTime)
	hasTime := true
	for _, i := range missing {
		set := r.swatchesOf(levels[i].Tileset)
		key := thumbKey{levels[i].Tiles.Sum(), set.number}
		if hasTime && t.pages[size].byKey[key] == nil {
			t.add(size, key, frame, func(scratch []uint8) *image.RGBA {
				return set.paint(r.charted.unpack(levels[i].Level), thumbSide(size), scratch)
			})
			hasTime = time.Now().Before(deadline)
		}
		t.pieces[i] = t.nearest(size, key, frame)
	}
	t.draw(c, levels)
}

// draw draws the levels one texture at a time, so that they take few calls.
func (t *thumbs) draw(c ui.Canvas, levels []Charted) {
	for i, piece := range t.pieces {
		if piece.Texture == nil {
			c.Fill(levels[i].Box, ui.Raised.NRGBA())
		}
	}
	for size := range t.pages {
		texture := t.pages[size].texture
		for i := 0; texture != nil && i < len(levels); i++ {
			if t.pieces[i].Texture == texture {
				c.Draw(levels[i].Box, texture, t.pieces[i].Src, ui.White.NRGBA(), ui.Replace)
			}
		}
	}
}

// nearest returns a thumbnail of a size or, if there is none, of the nearest size that has one.
func (t *thumbs) nearest(size int, key thumbKey, frame int) ui.Piece {
	for distance := range thumbSizes {
		for _, other := range [...]int{size + distance, size - distance} {
			if 0 <= other && other < thumbSizes && t.pages[other].byKey[key] != nil {
				return t.pages[other].use(key, frame)
			}
		}
	}
	return ui.Piece{}
}

// use returns a thumbnail, and notes that a frame draws it. The piece has no texture if there is no such thumbnail.
func (page *thumbsOfSize) use(key thumbKey, frame int) ui.Piece {
	slot := page.byKey[key]
	if slot == nil {
		return ui.Piece{}
	}
	slot.drawn = frame
	return ui.Piece{Texture: page.texture, Src: slot.src}
}

// add paints a thumbnail into a free slot. It does nothing if there is none.
func (t *thumbs) add(size int, key thumbKey, frame int, paint func(scratch []uint8) *image.RGBA) {
	page := &t.pages[size]
	slot := page.freeSlot(size, frame)
	if slot == nil {
		return
	}
	if t.scratch == nil {
		largest := thumbSide(thumbSizes - 1)
		t.scratch = make([]uint8, 4*largest*largest)
	}
	if part, ok := page.texture.SubImage(slot.src).(*ebiten.Image); ok {
		part.WritePixels(paint(t.scratch).Pix)
	}
	slot.key = key
	slot.drawn = frame
	page.byKey[key] = slot
}

// freeSlot returns a new slot, or else empties one that neither this frame nor the last has drawn. A slot of the last
// frame will not do, since the painter would not notice that its pixels had changed.
func (page *thumbsOfSize) freeSlot(size, frame int) *thumbSlot {
	if page.texture == nil {
		bounds := image.Rect(0, 0, thumbPage, thumbPage)
		page.texture = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
		page.byKey = map[thumbKey]*thumbSlot{}
	}
	if n := len(page.slots); n < slotsOfSize(size) {
		side := thumbSide(size)
		corner := image.Pt(n%(thumbPage/side), n/(thumbPage/side)).Mul(side)
		page.slots = append(page.slots, &thumbSlot{src: ui.Box(corner, image.Pt(side, side))})
		return page.slots[n]
	}
	for range page.slots {
		slot := page.slots[page.next]
		page.next = (page.next + 1) % len(page.slots)
		if slot.drawn < frame-1 {
			delete(page.byKey, slot.key)
			return slot
		}
	}
	return nil
}

func (t *thumbs) freeLarge() {
	for size := keptSizes; size < thumbSizes; size++ {
		if texture := t.pages[size].texture; texture != nil {
			texture.Deallocate()
		}
		t.pages[size] = thumbsOfSize{}
	}
	t.scratch = nil
}
